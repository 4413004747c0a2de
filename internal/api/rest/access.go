package rest

import (
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/api/signin"
)

// Guard is the [Middleware] that holds each operation to its role, and has its
// change audited. Requests must have entered through a [signin.Gate].
func (c Config) Guard(op *operations.Operation, next http.Handler) http.Handler {
	if op.Role == operations.Anyone {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, err := signin.Require(r, signin.Need{Tenant: r.PathValue("tenant"), Role: mortise.Role(op.Role), Clerk: op.Clerk, Action: op.Action()})
		if err != nil {
			(&API{Config: c}).fail(w, r, err)
			return
		}
		if caller := signin.Identified(ctx); caller != nil {
			ctx = WithCaller(ctx, Caller{Name: caller.Name, Admin: caller.May("", mortise.RoleAdmin)})
		}
		next.ServeHTTP(w, r.WithContext(ctx))
	})
}

// Caller implements [operations.Server].
func (a *API) Caller(ctx context.Context) *mortise.Caller {
	if caller := signin.Identified(ctx); caller != nil {
		return caller
	}
	return signin.Anonymous()
}
