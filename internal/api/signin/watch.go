package signin

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// recheckEvery is how long a long poll or a stream may outlast its credential.
const recheckEvery = time.Second

// watch returns a context that ends when the request would no longer be let in.
// Most requests end before the first look, and pay only for a timer.
func (v *Visit) watch(r *http.Request, endless bool) context.Context {
	// The application's own sign-in is asked once. A token is short-lived by design,
	// and its expiry must not take the answer from a write that waits.
	if v.gate.Custom != nil || !endless && strings.HasPrefix(v.Caller.Credential, "oidc:") {
		return r.Context()
	}
	ctx, cancel := context.WithCancelCause(r.Context())
	timer := time.AfterFunc(recheckEvery, func() {
		ticker := time.NewTicker(recheckEvery)
		defer ticker.Stop()
		for {
			if err := v.gate.recheck(r, v.Caller); errors.Is(err, fault.Unauthenticated) {
				cancel(err)
			}
			select {
			case <-ticker.C:
			case <-ctx.Done():
				return
			}
		}
	})
	v.leave = append(v.leave, func() {
		timer.Stop()
		cancel(nil)
	})
	return ctx
}

func (g *Gate) recheck(r *http.Request, caller *mortise.Caller) error {
	open, err := g.Open(r.Context())
	if open || err != nil {
		return err
	}
	// What was begun with a token of our own goes on for as long as its key does. Not every
	// client opens a stream of jobs again.
	if token, _ := bearer(r); auth.IsToken(token) && r.Method != http.MethodGet {
		return auth.Unwrap(g.Engine).CheckKeyOf(r.Context(), caller.Credential)
	}
	_, err = g.identify(r)
	return err
}

// Leave ends the contexts that [Require] has returned.
func (v *Visit) Leave() {
	for _, end := range v.leave {
		end()
	}
}
