package instances_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// waits returns an instance's waits by element, read in small pages.
func waits(n *Node, key mortise.Key) map[string]mortise.Wait {
	n.T.Helper()
	all, paging := map[string]mortise.Wait{}, mortise.Paging{Limit: 3}
	for {
		page := Must(n.Waits(n.T.Context(), key, paging))(n.T)
		for _, w := range page.Items {
			all[w.Element] = w
		}
		if page.Next == "" {
			return all
		}
		paging.Cursor = page.Next
	}
}

func TestEachWaitSaysWhy(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		parts := []bp.Part{
			bp.Start("start"), bp.Parallel("fork"), bp.Parallel("join"), bp.Flow("start", "fork", "join"),
			bp.Service("job"), bp.User("task"), bp.Catch("timer", bp.After("PT1H")), bp.Catch("message", bp.Message("paid", "order")),
			bp.Call("call", "child"), bp.Catch("condition", bp.XML(`<conditionalEventDefinition><condition>=ready</condition></conditionalEventDefinition>`)),
		}
		for _, id := range []string{"job", "task", "timer", "message", "call", "condition"} {
			parts = append(parts, bp.Flow("fork", id, "join"))
		}
		n.Models(bp.Line("grandchild", bp.Service("deep")), bp.Line("child", bp.Call("on", "grandchild")), bp.Process("p", parts...))
		key := n.Begin("p", `{"order":"o-1","ready":false}`)
		now := n.Get(key).Started
		job := n.Job("job")

		w := waits(n, key)
		Equal(t, len(w), 7)
		for element, wait := range w {
			Equal(t, wait.Kind, element)
		}
		Equal(t, w["message"].Name+" "+w["message"].CorrelationKey, "paid o-1")
		Equal(t, w["timer"].Due, now.Add(time.Hour))
		Equal(t, w["condition"].Name, "=ready")
		Equal(t, fmt.Sprint(w["job"].Key, w["job"].Token, w["job"].Leased), fmt.Sprint(job.Key, job.Token, true))
		Equal(t, w["call"].Child, n.All("child")[0].Key)
		Equal(t, w["call"].Incident, nil)

		OK(t, n.FailJob(t.Context(), job.Key, mortise.JobFailure{Message: "busy", Backoff: time.Minute}))
		n.FailForGood("deep")
		w = waits(n, key)
		Equal(t, fmt.Sprint(w["job"].Leased, w["job"].Retries, w["job"].Failure), "false 2busy")
		Equal(t, w["job"].Due, now.Add(time.Minute))
		deep := n.All("grandchild")[0]
		Equal(t, w["call"].Incident, &deep.Incidents[0])
		Equal(t, waits(n, deep.Key)["deep"].Incident, &deep.Incidents[0])

		OK(t, n.Cancel(t.Context(), key))
		Equal(t, len(waits(n, key)), 0)
		Refused(t, Err(n.As("other").Waits(t.Context(), key, mortise.Paging{})), mortise.ErrNotFound)
	})
}

func TestSuspendedInstancesAreListedAlone(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		n.Begin("p", "")
		key := n.Begin("p", "")
		OK(t, n.Suspend(t.Context(), key))
		found := Must(n.Instances(t.Context(), mortise.InstanceFilter{Suspended: true}, mortise.Paging{}))(t).Items
		Equal(t, fmt.Sprint(len(found), found[0].Key), fmt.Sprint(1, key))
	})
}
