package tasks_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestSettingATasksVariablesAsksItsUpdatingListeners(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	ctx := t.Context()
	n.Models(processOf(bp.User("review", bp.XML(`<zeebe:taskListeners><zeebe:taskListener eventType="updating" type="judge"/></zeebe:taskListeners>`))))
	instance := n.Begin("p", `{"a":1}`)
	task := openTasks(t, n, instance)[0].Key

	OK(t, n.SetVariables(ctx, task, map[string]int{"a": 2}))
	n.WantVariables(instance, `{"a":1}`)
	Equal(t, mortise.CodeOf(n.SetVariables(ctx, task, map[string]int{"a": 3})), "invalid-request")
	job := n.Job("judge")
	Equal(t, job.TaskEvent.Changed, []string{"variables"})
	Equal(t, string(job.Variables), `{"a":2}`)
	OK(t, n.CompleteJob(ctx, job.Key, mortise.JobResult{Deny: true}))
	Equal(t, seenAt(t, n, task), map[string]any{"a": 1.0})

	OK(t, n.SetVariables(ctx, task, map[string]int{"a": 4}))
	n.Do("judge", "")
	OK(t, n.SetLocalVariables(ctx, task, map[string]int{"b": 5}))
	n.Do("judge", "")
	n.WantVariables(instance, `{"a":4}`)
	Equal(t, seenAt(t, n, task), map[string]any{"a": 4.0, "b": 5.0})

	// A condition must still hold when the listeners have agreed.
	OK(t, n.ChangeVariables(ctx, task, mortise.VariableChange{Variables: map[string]int{"a": 6}, IfValues: map[string]int{"a": 4}}))
	OK(t, n.SetVariables(ctx, instance, map[string]int{"a": 7}))
	n.Do("judge", "")
	n.WantVariables(instance, `{"a":7}`)
}
