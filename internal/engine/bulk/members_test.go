package bulk_test

import (
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/bulk"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAnOperationReachesOnlyTheInstancesThatMatchedAtItsStart(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.Models(bp.Line("p", bp.User("pay"), bp.User("ship")))
		move := func(key mortise.Key, from, to string) {
			OK(t, n.Modify(ctx, key, mortise.Modification{EndElements: []string{from}, Start: []mortise.TokenStart{{Element: to}}}))
		}
		enters, stays, moves, ends, migrates := n.Begin("p", ""), n.Begin("p", ""), n.Begin("p", ""), n.Begin("p", ""), n.Begin("p", "")
		move(enters, "pay", "ship")
		n.Models(bp.Line("p", bp.User("pay")))
		op := Must(n.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionCancel, Filter: mortise.InstanceFilter{Process: "p", Version: 1, Element: "pay"}}))(t)
		move(enters, "ship", "pay")
		move(moves, "pay", "ship")
		OK(t, n.Cancel(ctx, ends))
		OK(t, n.Migrate(ctx, migrates, mortise.Migration{}))
		n.Advance(0)

		n.WantActive(enters, "pay")
		n.WantState(stays, mortise.Canceled)
		reasons := map[mortise.Key]string{}
		for _, skip := range wantProgress(n, op, 1, 0).Skips {
			reasons[skip.Instance] = skip.Message
		}
		Equal(t, reasons, map[mortise.Key]string{
			moves: `it was not waiting at "pay" when its turn came`, ends: "it was canceled before its turn", migrates: "it was on version 2 when its turn came",
		})
	})
}

func TestAnOperationNamesMoreInstancesThanOneRecordHolds(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.Models(bp.Line("child", bp.User("work")), bp.Line("p", bp.Call("call", "child", bp.ForEach("for i in 1..520 return i"))))
		root := n.Begin("p", "")
		n.Advance(0)
		named := []mortise.Key{root}
		for paging := (mortise.Paging{Limit: 500}); len(named) == 1 || paging.Cursor != ""; {
			page := Must(n.Instances(ctx, mortise.InstanceFilter{Parent: root, OmitVariables: true}, paging))(t)
			for _, child := range page.Items {
				named = append(named, child.Key)
			}
			paging.Cursor = page.Next
		}
		req := mortise.OperationRequest{Action: mortise.ActionCancel, Instances: named}
		for unknown := range mortise.Key(600) {
			req.Instances = append(req.Instances, -1-unknown)
		}
		stopped := Must(n.StartOperation(ctx, req))(t)
		Equal(t, n.Rows(bulk.Kinds(), "operation_members"), 2)
		OK(t, n.StopOperation(ctx, stopped.Key))
		op := Must(n.StartOperation(ctx, req))(t)
		n.Advance(0)

		op = wantProgress(n, op, 1, 0)
		Equal(t, fmt.Sprint(op.Total, op.Skipped, len(op.Skips)), "1121 1120 1000")
		Equal(t, op.Skips[999].Message, fmt.Sprintf("it ends with instance %d, which is part of this operation", root))
		Equal(t, Must(n.CountInstances(ctx, mortise.InstanceFilter{State: mortise.Canceled}))(t), 521)
		Equal(t, n.Rows(bulk.Kinds(), "operation_members"), 0)

		req.Instances = make([]mortise.Key, 100_001)
		Refused(t, Err(n.StartOperation(ctx, req)), mortise.ErrLimitExceeded)
	})
}
