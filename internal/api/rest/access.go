package rest

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/signin"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// Guard is the [Middleware] that holds each operation to its role, and has its
// change audited. Requests must have entered through a [signin.Gate].
func (c Config) Guard(op Operation, next http.Handler) http.Handler {
	if op.Role == Anyone {
		return next
	}
	action := op.ID
	if strings.HasPrefix(op.Route, "GET ") || isJobWork(op) {
		action = ""
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, err := signin.Require(r, signin.Need{Tenant: r.PathValue("tenant"), Role: mortise.Role(op.Role), Action: action})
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

// isJobWork picks the calls that are too many to audit. An instance's history has
// their outcome.
func isJobWork(op Operation) bool {
	return slices.Contains([]string{"activateJobs", "renewLease", "releaseJob", "completeJob", "failJob", "throwError"}, op.ID)
}

// AuditQuery selects entries of the audit trail.
type AuditQuery struct {
	Paged
	Actor  string    `query:"actor"`
	Action string    `query:"action" doc:"An operation's id."`
	Target string    `query:"target" doc:"The start of a path."`
	Since  time.Time `query:"since"`
	Until  time.Time `query:"until"`
}

func (q AuditQuery) filter(tenant string) mortise.AuditFilter {
	return mortise.AuditFilter{Tenant: tenant, Actor: q.Actor, Action: q.Action, Target: q.Target, Since: q.Since, Until: q.Until}
}

func (a *API) access() {
	handle(a, Operation{ID: "getCaller", Route: "GET /api/v1/me", Role: Viewer, Summary: "Say who the caller is, and with which roles"},
		func(ctx context.Context, _ *struct{}) (*reply[*mortise.Caller], error) {
			if caller := signin.Identified(ctx); caller != nil {
				return answer(caller, nil)
			}
			return answer(signin.Anonymous(), nil)
		})

	handle(a, Operation{ID: "createKey", Route: "POST /api/v1/keys", Role: Admin, Status: http.StatusCreated, Summary: "Create an API key, whose secret is shown once"},
		func(ctx context.Context, in *struct{ Body mortise.APIKeyRequest }) (*reply[*mortise.APIKey], error) {
			return answer(a.Engine.CreateAPIKey(ctx, in.Body))
		})
	handle(a, Operation{ID: "listKeys", Route: "GET /api/v1/keys", Role: Admin, Summary: "List API keys, oldest first"},
		func(ctx context.Context, in *Paged) (*page[mortise.APIKey], error) {
			return answer(a.Engine.APIKeys(ctx, in.paging()))
		})
	handle(a, Operation{ID: "revokeKey", Route: "DELETE /api/v1/keys/{id}", Role: Admin, Summary: "Revoke an API key on every node"},
		func(ctx context.Context, in *struct {
			ID              string `path:"id"`
			UnlessLastAdmin bool   `query:"unlessLastAdmin" doc:"Refuses the last admin key that works."`
		}) (*none, error) {
			if in.UnlessLastAdmin {
				return done(a.Engine.RevokeAPIKeyUnlessLastAdmin(ctx, in.ID))
			}
			return done(a.Engine.RevokeAPIKey(ctx, in.ID))
		})

	handle(a, Operation{ID: "listAudit", Route: "GET T/audit", Role: Operator, Summary: "List who changed what, newest first"},
		func(ctx context.Context, in *struct {
			InTenant
			AuditQuery
		}) (*page[mortise.AuditEntry], error) {
			return answer(a.tenant(in.Tenant).Audit(ctx, in.filter(""), in.paging()))
		})
	handle(a, Operation{ID: "listAllAudit", Route: "GET /api/v1/audit", Role: Admin, Summary: "List the changes to the cluster and to every tenant"},
		func(ctx context.Context, in *struct {
			AuditQuery
			Tenant string `query:"tenant"`
		}) (*page[mortise.AuditEntry], error) {
			return answer(a.Engine.Audit(ctx, in.filter(in.Tenant), in.paging()))
		})
}

// recordDrain is a best effort: a node must drain even if its store is down.
func (a *API) recordDrain(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	if err := auth.Unwrap(a.Engine).RecordAct(ctx); err != nil {
		a.Logger.WarnContext(ctx, "a drain is missing from the audit trail", "error", err)
	}
}
