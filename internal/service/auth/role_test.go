package auth_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise"
)

// The table is the one in the manual, written out and not computed.
func TestACallerMayDoWhatOneOfItsGrantsAllows(t *testing.T) {
	includes := map[mortise.Role][]mortise.Role{
		"viewer":   {"viewer"},
		"worker":   {"viewer", "worker"},
		"editor":   {"viewer", "worker", "editor"},
		"operator": {"viewer", "worker", "editor", "operator"},
	}
	roles := rapid.SampledFrom([]mortise.Role{"viewer", "worker", "editor", "operator", "monitor", "admin"})
	rapid.Check(t, func(t *rapid.T) {
		role, tenant := roles.Draw(t, "role"), rapid.SampledFrom([]string{"a", "b", "*", ""}).Draw(t, "tenant")
		caller, want := &mortise.Caller{}, false
		for _, held := range rapid.SliceOfN(roles, 0, 3).Draw(t, "held") {
			g := mortise.Grant{Role: held}
			if includes[held] != nil {
				g.Tenant = rapid.SampledFrom([]string{"a", "A", "b"}).Draw(t, "in")
			}
			caller.Grants = append(caller.Grants, g)
			reaches := tenant == g.Tenant || tenant == "" || tenant == "*" && role == "viewer"
			want = want || held == "admin" || reaches && slices.Contains(includes[held], role) || held == "monitor" && role == held && tenant != "*"
		}
		if got := caller.May(tenant, role); got != want {
			t.Fatalf("%v may be %s in %q: %t", caller.Grants, role, tenant, got)
		}
	})
}
