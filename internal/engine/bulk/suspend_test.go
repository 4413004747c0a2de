package bulk_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestMovesWaitWhileTheirOperationIsSuspended(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	n.Models(bp.Line("p", bp.Service("a"), bp.Service("b")))
	ctx, key, moves := t.Context(), n.Begin("p", ""), []mortise.TokenMove{{From: "a", To: "b"}}
	for _, wrong := range []mortise.OperationRequest{
		{Action: mortise.ActionModify, All: true},
		{Action: mortise.ActionModify, Moves: []mortise.TokenMove{{From: "a"}}, All: true},
		{Action: mortise.ActionCancel, Moves: moves, All: true},
	} {
		Refused(t, Err(n.StartOperation(ctx, wrong)), mortise.ErrInvalidRequest)
	}

	op := Must(n.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionModify, Moves: moves, All: true}))(t)
	Refused(t, n.ResumeOperation(ctx, op.Key), mortise.ErrConflict)
	Refused(t, n.As("other").SuspendOperation(ctx, op.Key), mortise.ErrNotFound)
	once := mortise.WithIdempotencyKey(ctx, "once")
	OK(t, n.SuspendOperation(once, op.Key))
	OK(t, n.SuspendOperation(once, op.Key))
	n.Advance(0)
	Equal(t, Must(n.Operation(ctx, op.Key))(t).State, mortise.OperationSuspended)
	n.WantActive(key, "a")

	OK(t, n.ResumeOperation(ctx, op.Key))
	n.Advance(0)
	wantProgress(n, op, 1, 0)
	n.WantActive(key, "b")
}
