package client_test

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/mortise-engine/mortise"
)

func TestPreconditionsAndWaitsReachTheServer(t *testing.T) {
	var secret atomic.Value
	secret.Store("")
	c, remote, local := connect(t, func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if key := secret.Load().(string); key != "" {
				r.Header.Set("Authorization", "Bearer "+key)
			}
			next.ServeHTTP(w, r)
		})
	})
	ctx, all, failed := t.Context(), mortise.Paging{}, mortise.ErrPreconditionFailed
	key := must(remote.Start(ctx, "order", map[string]int{"n": 1})).Key
	same(t, must(remote.Waits(ctx, key, all)), must(local.Waits(ctx, key, all)))

	for _, stale := range []mortise.Precondition{{Definition: key}, {Tokens: []mortise.Key{}}} {
		wantError(t, remote.CancelIf(ctx, key, stale), failed)
		wantError(t, remote.Migrate(ctx, key, mortise.Migration{If: stale}), failed)
		wantError(t, remote.Modify(ctx, key, mortise.Modification{EndElements: []string{"charge"}, If: stale}), failed)
	}
	wantError(t, remote.ChangeVariables(ctx, key, mortise.VariableChange{IfValues: map[string]int{"n": 2}}), failed)
	wantError(t, remote.ChangeVariables(ctx, key, mortise.VariableChange{IfAbsent: []string{"n"}}), failed)
	wantError(t, errorOf(remote.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionCancel, IfAtMost: new(int64)})), failed)
	same(t, must(remote.CountInstances(ctx, mortise.InstanceFilter{Suspended: true})), 0)

	job := must(remote.Jobs(ctx, mortise.JobFilter{Instance: key}, all)).Items[0]
	wantError(t, remote.ThrowError(ctx, job.Key, &mortise.BPMNError{Code: "unknown"}), nil)
	incident := must(remote.Waits(ctx, key, all)).Items[0].Incident
	same(t, must(remote.StaleInputs(ctx, incident.Key)), must(local.StaleInputs(ctx, incident.Key)))

	wantError(t, remote.InsertSecret(ctx, "s", "one"), nil)
	wantError(t, remote.InsertSecret(ctx, "s", "two"), failed)
	etag := must(remote.Secrets(ctx, all)).Items[0].ETag
	wantError(t, remote.CompareAndSwapSecret(ctx, "s", etag, "two"), nil)
	wantError(t, remote.CompareAndSwapSecret(ctx, "s", etag, "three"), failed)
	wantError(t, remote.CompareAndDeleteSecret(ctx, "s", etag), failed)

	spec := mortise.ResourceSpec{}
	same(t, must(remote.Resources().CreateType(ctx, "t", spec)).Version, 1)
	wantError(t, errorOf(remote.Resources().CreateType(ctx, "t", spec)), failed)
	spec.MultiActive = []string{"live"}
	same(t, must(remote.Resources().UpdateType(ctx, "t", 1, spec)).Version, 2)
	wantError(t, errorOf(remote.Resources().UpdateType(ctx, "t", 1, spec)), failed)
	wantError(t, remote.DeleteDefinitionVersionIf(ctx, "order", 1, `"stale"`), failed)
	wantError(t, remote.DeleteDefinitionVersionIf(ctx, "order", 1, ""), mortise.ErrPreconditionRequired)

	wantError(t, remote.Pause(ctx, "audit", ""), nil)
	wantError(t, c.ResumeIf(ctx, mortise.Pause{Reason: "audit"}), failed)
	wantError(t, remote.ResumeIf(ctx, mortise.Pause{Reason: "audit"}), failed)
	wantError(t, remote.ResumeIf(ctx, must(c.Status(ctx)).PausedTenants[tenantName]), nil)

	admin := must(c.CreateAPIKey(ctx, mortise.APIKeyRequest{Role: mortise.RoleAdmin}))
	secret.Store(admin.Secret)
	wantError(t, c.RevokeAPIKeyUnlessLastAdmin(ctx, admin.ID), failed)
}
