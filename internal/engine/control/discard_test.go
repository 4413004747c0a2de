package control_test

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestTheHistoryOfADamagedInstanceSaysWhatItsCancellationEnded(t *testing.T) {
	eachDamage(t, func(t *testing.T, n *Node, damage func(...mortise.Key) *Node) {
		ctx := t.Context()
		n.Models(everyWait()...)
		key := n.Send("begin", "a", 0, "").Instances[0]
		job, incident := n.Job("job"), n.Get(key).Incidents[0]
		n = damage(key)
		OK(t, n.Cancel(ctx, key))
		n.Advance(time.Hour)

		count := map[string]int{}
		for _, e := range n.Log(key) {
			count[e.Type]++
		}
		Equal(t, []int{count["job-canceled"], count["task-canceled"], count["incident-canceled"], count["damaged"]}, []int{1, 31, 1, 0})
		jobs := Must(n.Jobs(ctx, mortise.JobFilter{Instance: key, State: mortise.JobCanceled}, mortise.Paging{}))(t).Items
		Equal(t, len(jobs), 1)
		Equal(t, []any{jobs[0].Key, jobs[0].Type, jobs[0].Element}, []any{job.Key, "job", "job"})
		incidents := Must(n.Incidents(ctx, mortise.IncidentFilter{Instance: key, State: mortise.IncidentCanceled}, mortise.Paging{}))(t).Items
		Equal(t, len(incidents), 1)
		Equal(t, []any{incidents[0].Key, incidents[0].Message}, []any{incident.Key, incident.Message})
	})
}

func TestAJobThatAHandlerHoldsEndsWithItsDamagedInstance(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		dying := n.Node(engine.Manual)
		b := Block(dying, "a")
		key := dying.Begin("p", "")
		held := mortise.JobFrom(<-b.Called)
		dying.Kill()
		n.SetHead(key, []byte("nonsense"))
		OK(t, n.Cancel(t.Context(), key))
		jobs := Must(n.Jobs(t.Context(), mortise.JobFilter{State: mortise.JobCanceled}, mortise.Paging{}))(t).Items
		Equal(t, len(jobs), 1)
		Equal(t, []any{jobs[0].Key, jobs[0].Element, jobs[0].Token}, []any{held.Key, "a", held.Token})
	})
}
