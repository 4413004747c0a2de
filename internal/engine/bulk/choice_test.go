package bulk_test

import (
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAnOperationOnEveryInstanceMustSaySo(t *testing.T) {
	n, ctx := NewCluster(t, "sqlite::memory:").Node(engine.Manual), t.Context()
	n.Models(bp.Line("p", bp.Service("a"), bp.Service("b")))
	key := n.Begin("p", "")
	for _, req := range []mortise.OperationRequest{
		{Action: mortise.ActionCancel}, {Action: mortise.ActionRetry}, {Action: mortise.ActionErase},
		{Action: mortise.ActionModify, Moves: []mortise.TokenMove{{From: "a", To: "b"}}},
	} {
		empty, anyOne := []mortise.InstanceFilter{{}, {Roots: true}, {OmitVariables: true}}, []mortise.Filter{{}, mortise.And()}
		if req.Action != mortise.ActionErase {
			empty = append(empty, mortise.InstanceFilter{State: mortise.Active})
			anyOne = append(anyOne, mortise.Field("state").Equals("active"), mortise.Field("state").In("canceled", "active"))
		}
		for _, req.Filter = range empty {
			for _, req.Where = range anyOne {
				Refused(t, Err(n.StartOperation(ctx, req)), mortise.ErrInvalidRequest)
			}
		}
	}
	Equal(t, len(Must(n.Operations(ctx, mortise.Paging{}))(t).Items), 0)

	for _, req := range []mortise.OperationRequest{{All: true}, {IfAtMost: new(int64(1))}, {Instances: []mortise.Key{key}}, {Filter: mortise.InstanceFilter{Process: "p"}}} {
		req.Action = mortise.ActionCancel
		Equal(t, Must(n.StartOperation(ctx, req))(t).Total, 1)
	}
	n.Advance(0)
	n.WantState(key, mortise.Canceled)
}

func TestAnOperationAtAnElementThatNoVersionHasIsRefused(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.As(mortise.SharedTenant).Models(bp.Line("p", bp.Service("shared")), bp.Line("q", bp.Service("only")))
		n.Models(bp.Line("p", bp.Service("old")))
		n.Models(bp.Line("p", bp.Service("new")))
		retry := func(process, element string) error {
			return Err(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionRetry, Filter: mortise.InstanceFilter{Process: process, Element: element}}))
		}
		move := func(from, to string) error {
			return Err(n.StartOperation(t.Context(), mortise.OperationRequest{
				Action: mortise.ActionModify, Filter: mortise.InstanceFilter{Process: "p"}, Moves: []mortise.TokenMove{{From: from, To: to}},
			}))
		}
		for _, err := range []error{retry("p", "new"), retry("p", "old"), retry("p", "shared"), retry("q", "only"), retry("", "typo"), move("old", "new")} {
			OK(t, err)
		}
		for _, err := range []error{retry("p", "typo"), move("typo", "new"), move("new", "typo")} {
			Refused(t, err, mortise.ErrInvalidRequest)
			Equal(t, fmt.Sprint(err), `no version of the process "p" has the element "typo"`)
		}
		Equal(t, fmt.Sprint(retry("typo", "new")), `there is no process "typo"`)
		Equal(t, fmt.Sprint(retry("typo", "")), `there is no process "typo"`)
	})
}
