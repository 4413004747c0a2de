package project

import (
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/store"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// These subjects have an operator's work that takes several commits, stopped between two of them.

// members is more than one commit of an operation takes.
const members = 34

func writeOperation(_ *testing.T, n *et.Node) {
	n.Models(bp.Process("p", bp.Start("s"), bp.Catch("w", bp.After("P9D")), bp.Flow("s", "w")))
}

func interruptOperation(t *testing.T, n *et.Node) {
	ctx, core := t.Context(), n.Engine.Core
	for range members {
		n.Begin("p", "")
	}
	op := et.Must(n.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionCancel, Filter: mortise.InstanceFilter{Process: "p"}}))(t)
	et.Must(bulk.Tick(ctx, core.Runner, core.Search, store.AllPartitions()))(t)
	op = et.Must(n.Operation(ctx, op.Key))(t)
	et.Equal(t, op.Done > 0 && op.Done < members, true)
}

func checkOperation(t *testing.T, n *et.Node) {
	ctx := t.Context()
	op := &et.Must(n.Operations(ctx, mortise.Paging{}))(t).Items[0]
	et.Equal(t, op.State, mortise.OperationRunning)
	later := n.Begin("p", "") // is no member
	n.Advance(0)
	op = et.Must(n.Operation(ctx, op.Key))(t)
	et.Equal(t, op.State, mortise.OperationCompleted)
	et.Equal(t, []int64{op.Total, op.Done, op.Failed, op.Skipped}, []int64{members, members, 0, 0})
	et.OK(t, n.Cancel(ctx, later))
}

func writeErasure(t *testing.T, n *et.Node) {
	ctx := t.Context()
	n.Models(bp.Line("brief"), bp.Line("kept"), bp.Line("tell", bp.Throw("news", bp.Signal("news"), bp.Inputs("address", `"Quay 4"`))),
		bp.Line("listen", bp.Catch("news", bp.Signal("news"))))
	et.OK(t, n.SetRetention(ctx, "", mortise.RetentionPolicy{Instances: 90 * 24 * time.Hour}))
	et.OK(t, n.SetRetention(ctx, "brief", mortise.RetentionPolicy{Instances: time.Second}))
	et.Must(n.Resources().PutType(ctx, "settings", mortise.ResourceSpec{Singleton: true}))(t)
	et.Must(n.Resources().Create(ctx, "settings", "only", mortise.Variables(`{}`)))(t)

	n.Begin("brief", "")
	n.Begin("kept", "")
	// The suspended instance still needs the signal, so its data outlasts the erasure of its sender.
	et.OK(t, n.Suspend(ctx, n.Begin("listen", "")))
	n.Begin("listen", "")
	sender := n.Begin("tell", "")
	n.Advance(0)
	et.OK(t, n.Erase(ctx, sender))
	remember(t, n, "erased", sender)
	remember(t, n, "half erased", n.Begin("kept", ""))
}

func interruptErasure(t *testing.T, n *et.Node) {
	defer n.FailQueries("task_comments")()
	et.Refused(t, n.Erase(t.Context(), recall[mortise.Key](t, n, "half erased")), mortise.ErrStoreUnavailable)
}

func checkErasure(t *testing.T, n *et.Node) {
	ctx, listener := t.Context(), n.All("listen")[0].Key
	et.Equal(t, et.Must(n.Retention(ctx))(t).Tenant, mortise.RetentionPolicy{Instances: 90 * 24 * time.Hour})
	et.Refused(t, et.Err(n.Resources().Create(ctx, "settings", "second", mortise.Variables(`{}`))), mortise.ErrSingletonViolation)
	news := func() mortise.Event {
		return et.Must(n.Events(ctx, mortise.EventFilter{Kind: "signal"}, mortise.Paging{}))(t).Items[0]
	}
	et.Equal(t, et.Must(n.EventEffects(ctx, news().Position, mortise.Paging{}))(t).Items,
		[]mortise.EventEffect{{Instance: n.All("listen")[1].Key, Process: "listen", Element: "news"}})
	et.OK(t, n.Unsuspend(ctx, listener))
	n.Advance(0)
	n.WantVariables(listener, `{"address":"Quay 4"}`)

	et.Equal(t, exportsErasure(t, n, "erased"), true)
	et.OK(t, n.Engine.Core.Sweep(ctx))
	et.Equal(t, each(n.All(""), func(in mortise.Instance) string { return in.Process }), []string{"kept", "listen", "listen"})
	et.Equal(t, n.Rows(engine.Kinds(), "erasures"), 0)
	et.Equal(t, strings.Contains(string(news().Variables), "Quay"), false)
	et.Equal(t, exportsErasure(t, n, "half erased"), true)
}

// exportsErasure reports whether the export says that a remembered instance was erased.
func exportsErasure(t *testing.T, n *et.Node, name string) bool {
	instance := recall[mortise.Key](t, n, name)
	for line, err := range n.ExportHistory(t.Context(), mortise.ExportRequest{}) {
		et.OK(t, err)
		if line.Instance == instance {
			return line.Type == "erased"
		}
	}
	return false
}
