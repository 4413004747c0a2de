package enginetest

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func (n *Node) seen(key mortise.Key) mortise.Precondition {
	n.T.Helper()
	p := mortise.Precondition{Definition: n.Get(key).Definition}
	for _, token := range Must(n.Tokens(n.T.Context(), key))(n.T) {
		p.Tokens = append(p.Tokens, token.Key)
	}
	return p
}

func TestACommandIsRefusedOnceTheInstanceHasMoved(t *testing.T) {
	for name, command := range map[string]func(*Node, mortise.Key, mortise.Precondition) error{
		"modify": func(n *Node, key mortise.Key, p mortise.Precondition) error {
			return n.Modify(n.T.Context(), key, mortise.Modification{Start: []mortise.TokenStart{{Element: "pay"}}, If: p})
		},
		"migrate": func(n *Node, key mortise.Key, p mortise.Precondition) error {
			return n.Migrate(n.T.Context(), key, mortise.Migration{Version: 3, If: p})
		},
		"cancel": func(n *Node, key mortise.Key, p mortise.Precondition) error { return n.CancelIf(n.T.Context(), key, p) },
	} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(bp.Line("p", bp.Service("check"), bp.Service("pay")))
				key := n.Begin("p", "")
				n.Models(bp.Line("p", bp.Service("check"), bp.Service("pay"), bp.Service("two")))
				n.Models(bp.Line("p", bp.Service("check"), bp.Service("pay"), bp.Service("three")))

				// The other node has read the instance for its step when the job completes.
				other, before := n.Node(engine.Manual), n.seen(key)
				finish := other.Stall("instances", other.Stall("instances", func() error { return command(other, key, before) }))
				n.Do("check", "")
				Refused(t, finish(), mortise.ErrPreconditionFailed)
				n.WantActive(key, "pay")

				before = n.seen(key)
				OK(t, n.Migrate(t.Context(), key, mortise.Migration{Version: 2}))
				Refused(t, command(other, key, before), mortise.ErrPreconditionFailed)
				Refused(t, n.CheckMigration(t.Context(), key, mortise.Migration{If: before}), mortise.ErrPreconditionFailed)
				Equal(t, n.Get(key).Version, 2)

				// What moves no token does not count, and the other node's cache is behind by now.
				before = n.seen(key)
				OK(t, n.SetVariables(t.Context(), key, map[string]int{"a": 1}))
				entries := len(n.Log(key))
				OK(t, command(other, key, before))
				Equal(t, len(n.Log(key)) > entries, true)
			})
		})
	}
}

func TestAVariableIsChangedOnlyFromTheValueThatWasSeen(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a", bp.Inputs("day", `date("2030-01-02")`))))
		key := n.Begin("p", `{"n":1,"o":{"a":1.0,"b":null},"z":null}`)
		change := func(on *Node, scope mortise.Key, local bool, to, from string, absent ...string) error {
			return on.ChangeVariables(t.Context(), scope, mortise.VariableChange{Variables: json.RawMessage(to), Local: local, IfValues: json.RawMessage(from), IfAbsent: absent})
		}
		other := n.Node(engine.Manual)
		finish := other.Stall("instances", other.Stall("instances", func() error { return change(other, key, false, `{"n":3}`, `{"n":1}`) }))
		OK(t, change(n, key, false, `{"n":2}`, `{"n":1}`))
		Refused(t, finish(), mortise.ErrPreconditionFailed)

		Refused(t, change(n, key, false, `{"z":1}`, `{}`, "z"), mortise.ErrPreconditionFailed)
		Refused(t, change(n, key, false, `{"new":1}`, `{"new":null}`), mortise.ErrPreconditionFailed)
		OK(t, change(other, key, false, `{"o":1,"new":1}`, `{"o":{"b":null,"a":1},"z":null}`, "new"))
		n.WantVariables(key, `{"n":2,"new":1,"o":1,"z":null}`)

		token := n.Job("a").Token
		Refused(t, change(n, token, true, `{"n":5}`, `{"n":2}`), mortise.ErrPreconditionFailed)
		OK(t, change(n, token, true, `{"n":5}`, `{"day":"2030-01-02"}`, "n"))
		Equal(t, Must(n.LocalVariables(t.Context(), token))(t).String(), `{"day":"2030-01-02","n":5}`)
	})
}

func TestAnOperationIsRefusedIfItWouldReachMore(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		key := n.Begin("p", "")
		n.Begin("p", "")
		req := mortise.OperationRequest{Action: mortise.ActionCancel, IfAtMost: new(int64(1))}
		Refused(t, Err(n.StartOperation(t.Context(), req)), mortise.ErrPreconditionFailed)
		Refused(t, Err(n.StartOperation(t.Context(), mortise.OperationRequest{
			Action: mortise.ActionMigrate, Filter: mortise.InstanceFilter{Process: "p"}, Migration: mortise.Migration{If: n.seen(key)},
		})), mortise.ErrInvalidRequest)
		Equal(t, len(Must(n.Operations(t.Context(), mortise.Paging{}))(t).Items), 0)
		OK(t, n.Cancel(t.Context(), key))
		Equal(t, Must(n.StartOperation(t.Context(), req))(t).Total, 1)
	})
}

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
