package rest

import (
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// live registers what changes running instances, one at a time or in bulk.
func (a *API) live() {
	handle(a, Operation{ID: "migrate", Route: "POST T/instances/{key}/migrate", Role: Operator, Summary: "Move an instance to another version"},
		func(ctx context.Context, in *toKey[mortise.Migration]) (*none, error) {
			return done(a.tenant(in.Tenant).Migrate(ctx, in.Key, in.Body))
		})
	handle(a, Operation{ID: "checkMigration", Route: "POST T/instances/{key}/check-migration", Role: Operator, Summary: "Answer as a migration would, and change nothing"},
		func(ctx context.Context, in *toKey[mortise.Migration]) (*none, error) {
			return done(a.tenant(in.Tenant).CheckMigration(ctx, in.Key, in.Body))
		})
	handle(a, Operation{ID: "modify", Route: "POST T/instances/{key}/modify", Role: Operator, Summary: "Start and end tokens of an instance"},
		func(ctx context.Context, in *toKey[operations.Modification]) (*none, error) {
			return done(a.tenant(in.Tenant).Modify(ctx, in.Key, in.Body.Engine()))
		})

	handle(a, Operation{ID: "startOperation", Route: "POST T/operations", Role: Operator, Status: http.StatusAccepted, Summary: "Cancel, retry or migrate many instances"},
		func(ctx context.Context, in *toTenant[operations.OperationRequest]) (*reply[*mortise.Operation], error) {
			b := in.Body
			return answer(a.tenant(in.Tenant).StartOperation(ctx, mortise.OperationRequest{
				Action: b.Action, Filter: mortise.InstanceFilter(b.Filter), Instances: b.Instances, Migration: b.Migration, IfAtMost: b.IfAtMost,
			}))
		})
	handle(a, Operation{ID: "listOperations", Route: "GET T/operations", Role: Viewer, Summary: "List operations, newest first"},
		func(ctx context.Context, in *struct {
			InTenant
			Paged
		}) (*page[mortise.Operation], error) {
			return answer(a.tenant(in.Tenant).Operations(ctx, in.paging()))
		})
	handle(a, Operation{ID: "getOperation", Route: "GET T/operations/{key}", Role: Viewer, Summary: "Get an operation's progress"},
		func(ctx context.Context, in *ByKey) (*reply[*mortise.Operation], error) {
			return answer(a.tenant(in.Tenant).Operation(ctx, in.Key))
		})
	handle(a, Operation{ID: "stopOperation", Route: "POST T/operations/{key}/stop", Role: Operator, Summary: "End an operation where it is"},
		a.command((*mortise.Tenant).StopOperation))
}
