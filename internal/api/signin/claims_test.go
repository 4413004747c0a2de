package signin

import "testing"

// A value of a provider's claim grants exactly what it spells out.
func FuzzGrant(f *testing.F) {
	for _, text := range []string{"admin", "editor", "editor:acme", "editor:", "admin:acme", "viewer:*", "worker:a:b"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := ParseGrant(text)
		role := string(g.Role)
		if spelt := text == role+":"+g.Tenant && g.Tenant != "" || text == role && (g.Tenant == "" || g.Tenant == "default"); err == nil && !spelt {
			t.Errorf("%q grants %+v", text, g)
		}
	})
}
