package signin

import (
	"errors"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/testing/oidctest"
)

func TestASigningKeyIsTrustedForALimitedTime(t *testing.T) {
	type step struct {
		wait time.Duration
		down bool
		want error
	}
	for name, steps := range map[string][]step{
		"withdrawn":            {{4 * time.Minute, false, nil}, {time.Minute, false, fault.Unauthenticated}},
		"during a long outage": {{59 * time.Minute, true, nil}, {time.Minute, true, fault.StoreUnavailable}, {0, false, fault.Unauthenticated}},
		"after a short outage": {{5 * time.Minute, true, nil}, {time.Second, false, nil}, {time.Minute, false, fault.Unauthenticated}},
	} {
		t.Run(name, func(t *testing.T) {
			issuer, now := oidctest.Start(t), time.Now()
			p, err := NewProvider(ProviderConfig{Issuer: issuer.URL, ClientID: oidctest.ClientID})
			if err != nil {
				t.Fatal(err)
			}
			p.now = func() time.Time { return now }
			token := issuer.Token(nil)
			for i, s := range append([]step{{}}, steps...) {
				now = now.Add(s.wait)
				issuer.Down.Store(s.down)
				if _, err := p.bearer(t.Context(), token); !errors.Is(err, s.want) {
					t.Fatalf("step %d: got %v, want %v", i, err, s.want)
				}
				issuer.ReplaceKey()
			}
		})
	}
}
