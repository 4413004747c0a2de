package enginetest

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestTenantsSeeNothingOfEachOther(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.As("*").Models(bp.Process("p", bp.Start("start"), bp.Parallel("fork"), bp.Service("job"), bp.User("task"),
			bp.Catch("message", bp.Message("m", `"k"`)), bp.Catch("signal", bp.Signal("s")), bp.Call("call", "missing"),
			bp.Flow("start", "fork", "job"), bp.Flow("fork", "task"), bp.Flow("fork", "message"), bp.Flow("fork", "signal"), bp.Flow("fork", "call")))
		own, other := n.As("acme"), n.As("Acme")
		key := own.Begin("p", "")
		job := Must(own.Jobs(ctx, mortise.JobFilter{}, mortise.Paging{}))(t).Items[0]
		task := Must(own.Tasks(ctx, mortise.TaskFilter{}, mortise.Paging{}))(t).Items[0]
		incident := own.WantIncident(key, "call-failed")

		for _, err := range []error{
			Err(other.Instance(ctx, key)), Err(other.History(ctx, key, mortise.Paging{})), Err(other.Tokens(ctx, key)),
			Err(other.Variables(ctx, key)), Err(other.Task(ctx, task.Key)), other.Cancel(ctx, key), other.Suspend(ctx, key),
			other.SetVariables(ctx, key, nil), other.CompleteJob(ctx, job.Key, nil), other.FailJob(ctx, job.Key, mortise.JobFailure{}),
			other.CompleteTask(ctx, task.Key, nil), other.ResolveIncident(ctx, incident.Key),
		} {
			Refused(t, err, mortise.ErrNotFound)
		}
		other.Send("m", "k", time.Hour, "")
		other.Signal("s", "")
		n.Advance(0)
		Equal(t, len(other.Offered("job"))+len(other.All("p")), 0)
		own.WantActive(key, "job", "task", "message", "signal", "call")
	})
}

func TestTenantsAreThoseWithADefinitionOrAnInstance(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.As(mortise.SharedTenant).Models(Paid("shared"))
		n.As("owns").Models(Paid("p"), Paid("q"))
		n.As("Runs").Begin("shared", "")
		n.As("both").Models(Paid("p"))
		n.As("both").Begin("p", "")
		Equal(t, Must(n.Engine.Tenants(t.Context()))(t), []string{"Runs", "both", "owns"})
	})
}

func TestJobLeadsToItsInstanceAlsoOnceItHasEnded(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Paid("p"))
		key := n.Begin("p", `{"ref":1}`)
		job := n.Job("invoice")
		OK(t, n.CompleteJob(t.Context(), job.Key, nil))
		Equal(t, Must(n.InstanceOf(t.Context(), job.Key))(t), key)
		Refused(t, Err(n.As("other").InstanceOf(t.Context(), job.Key)), mortise.ErrNotFound)
	})
}
