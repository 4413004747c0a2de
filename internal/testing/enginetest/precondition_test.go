package enginetest

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
)

func TestASecretIsChangedOnlyAsItWasSeen(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, other := t.Context(), n.Node(engine.Manual)
		etag := func() string { return Must(n.Secrets(ctx, mortise.Paging{}))(t).Items[0].ETag }
		finish := other.Stall("secrets", func() error { return other.InsertSecret(ctx, "s", "late") })
		OK(t, n.InsertSecret(ctx, "s", "one"))
		Refused(t, finish(), mortise.ErrPreconditionFailed)

		first := etag()
		finish = other.Stall("secrets", func() error { return other.CompareAndSwapSecret(ctx, "s", first, "late") })
		OK(t, n.CompareAndSwapSecret(ctx, "s", first, "two"))
		Refused(t, finish(), mortise.ErrPreconditionFailed)
		Refused(t, n.CompareAndDeleteSecret(ctx, "s", first), mortise.ErrPreconditionFailed)
		Refused(t, n.CompareAndDeleteSecret(ctx, "s", ""), mortise.ErrPreconditionRequired)
		OK(t, n.CompareAndDeleteSecret(ctx, "s", etag()))
		Refused(t, n.CompareAndSwapSecret(ctx, "s", first, "three"), mortise.ErrPreconditionFailed)
	})
}

func TestTwoRevocationsLeaveOneAdminKey(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, other := t.Context(), n.Node(engine.Manual)
		create := func(req mortise.APIKeyRequest) *mortise.APIKey { return Must(n.Engine.CreateAPIKey(ctx, req))(t) }
		a, b := create(mortise.APIKeyRequest{Role: mortise.RoleAdmin}), create(mortise.APIKeyRequest{Role: mortise.RoleAdmin})
		create(mortise.APIKeyRequest{Role: mortise.RoleOperator})
		create(mortise.APIKeyRequest{Role: mortise.RoleAdmin, Expires: a.Created.Add(time.Hour)})
		n.Advance(2 * time.Hour)

		finish := other.Stall("api_keys", other.Stall("api_keys", func() error { return other.Engine.RevokeAPIKeyUnlessLastAdmin(ctx, b.ID) }))
		OK(t, n.Engine.RevokeAPIKeyUnlessLastAdmin(ctx, a.ID))
		Refused(t, finish(), mortise.ErrPreconditionFailed)
		OK(t, Err(n.Engine.Authenticate(ctx, b.Secret)))
	})
}
