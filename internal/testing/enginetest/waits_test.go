package enginetest

import (
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// waits returns an instance's waits by element, read in small pages.
func (n *Node) waits(key mortise.Key) map[string]mortise.Wait {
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

func (n *Node) failForGood(jobType string) {
	n.T.Helper()
	OK(n.T, n.FailJob(n.T.Context(), n.Job(jobType).Key, mortise.JobFailure{Message: "broken", Retries: new(0)}))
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

		w := n.waits(key)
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
		n.failForGood("deep")
		w = n.waits(key)
		Equal(t, fmt.Sprint(w["job"].Leased, w["job"].Retries, w["job"].Failure), "false 2busy")
		Equal(t, w["job"].Due, now.Add(time.Minute))
		deep := n.All("grandchild")[0]
		Equal(t, w["call"].Incident, &deep.Incidents[0])
		Equal(t, n.waits(deep.Key)["deep"].Incident, &deep.Incidents[0])

		OK(t, n.Cancel(t.Context(), key))
		Equal(t, len(n.waits(key)), 0)
		Refused(t, Err(n.As("other").Waits(t.Context(), key, mortise.Paging{})), mortise.ErrNotFound)
	})
}

func TestStaleInputsAreThoseThatARetryWouldKeep(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		inputs := bp.Inputs("total", "total * 2", "same", "name")
		n.Models(bp.Line("p", bp.Service("a", inputs)), bp.Line("q", bp.Call("c", "missing", inputs)))
		stale := func(key mortise.Key) string {
			s := Must(n.StaleInputs(t.Context(), n.Get(key).Incidents[0].Key))(t)
			return s.Values.String() + s.Fresh.String()
		}
		job, call := n.Begin("p", `{"total":1,"name":"x"}`), n.Begin("q", `{"total":1,"name":"x"}`)
		n.failForGood("a")
		Equal(t, stale(job), "{}{}")
		for _, key := range []mortise.Key{job, call} {
			OK(t, n.SetVariables(t.Context(), key, map[string]int{"total": 5}))
		}
		Equal(t, stale(job), `{"total":2}{"total":10}`)
		Equal(t, stale(call), "{}{}") // a retry maps them again by itself
		Refused(t, Err(n.StaleInputs(t.Context(), job)), mortise.ErrNotFound)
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

func TestAnOperationAccountsForEveryInstance(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.Service("work")), bp.Line("p", bp.Call("call", "child")), bp.Line("q", bp.Service("a"), bp.Service("b")))
		run := func(req mortise.OperationRequest, meanwhile func()) (counts string, reasons map[mortise.Key]string) {
			op := Must(n.StartOperation(t.Context(), req))(t)
			meanwhile()
			n.Advance(0)
			op, reasons = Must(n.Operation(t.Context(), op.Key))(t), map[mortise.Key]string{}
			for _, skip := range op.Skips {
				reasons[skip.Instance] = skip.Message
			}
			return fmt.Sprintf("%d = %d + %d + %d", op.Total, op.Done, op.Failed, op.Skipped), reasons
		}
		root := n.Begin("p", "")
		child := n.All("child")[0].Key
		counts, reasons := run(mortise.OperationRequest{Action: mortise.ActionCancel, Filter: mortise.InstanceFilter{Process: "child"}}, func() {})
		Equal(t, counts, "1 = 0 + 0 + 1")
		Equal(t, reasons[child], fmt.Sprintf("it was called by another; cancel instance %d, which started it all", root))

		counts, reasons = run(mortise.OperationRequest{Action: mortise.ActionCancel, Instances: []mortise.Key{root, child}}, func() {})
		Equal(t, counts, "2 = 1 + 0 + 1")
		Equal(t, reasons[child], fmt.Sprintf("it ends with instance %d, which is part of this operation", root))
		n.WantState(child, mortise.Canceled)

		moves := n.Begin("q", "")
		job, stays := n.Job("a"), n.Begin("q", "")
		named := []mortise.Key{root, moves, stays, stays, 7}
		counts, reasons = run(mortise.OperationRequest{Action: mortise.ActionCancel, Filter: mortise.InstanceFilter{Element: "a"}, Instances: named},
			func() { OK(t, n.CompleteJob(t.Context(), job.Key, nil)) })
		Equal(t, counts, "4 = 1 + 0 + 3")
		Equal(t, reasons, map[mortise.Key]string{
			root: "it was canceled before its turn", moves: "it did not match the filter when its turn came", 7: "there is no such instance",
		})
		n.WantActive(moves, "b")

		counts, _ = run(mortise.OperationRequest{Action: mortise.ActionCancel}, func() { n.Do("b", "") })
		Equal(t, counts, "1 = 0 + 0 + 1")
	})
}
