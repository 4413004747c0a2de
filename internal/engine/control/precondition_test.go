package control_test

import (
	"encoding/json"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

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
				other, before := n.Node(engine.Manual), n.Seen(key)
				finish := other.Stall("instances", other.Stall("instances", func() error { return command(other, key, before) }))
				n.Do("check", "")
				Refused(t, finish(), mortise.ErrPreconditionFailed)
				n.WantActive(key, "pay")

				before = n.Seen(key)
				OK(t, n.Migrate(t.Context(), key, mortise.Migration{Version: 2}))
				Refused(t, command(other, key, before), mortise.ErrPreconditionFailed)
				Refused(t, n.CheckMigration(t.Context(), key, mortise.Migration{If: before}), mortise.ErrPreconditionFailed)
				Equal(t, n.Get(key).Version, 2)

				// What moves no token does not count, and the other node's cache is behind by now.
				before = n.Seen(key)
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
