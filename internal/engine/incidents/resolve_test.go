package incidents_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMain(m *testing.M) { Main(m) }

// stop keeps an instance from moving, until the returned function is called.
type stop func(n *Node, instance mortise.Key) (resume func())

var stops = map[string]stop{
	"suspended": func(n *Node, key mortise.Key) func() {
		OK(n.T, n.Suspend(n.T.Context(), key))
		return func() { OK(n.T, n.Unsuspend(n.T.Context(), key)) }
	},
	"paused": func(n *Node, _ mortise.Key) func() {
		OK(n.T, n.Pause(n.T.Context(), "test", ""))
		return func() { OK(n.T, n.Resume(n.T.Context())) }
	},
}

func TestARetryWaitsWhileItsInstanceIsStopped(t *testing.T) {
	models := map[string][]byte{
		"script": bp.Line("p", bp.Script("a", "y", "assert(x, x != null)")),
		"call":   bp.Line("p", bp.Call("a", "child")),
	}
	retries := map[string]func(*Node, mortise.Incident){
		"alone": func(n *Node, i mortise.Incident) { OK(n.T, n.ResolveIncident(n.T.Context(), i.Key)) },
		"in bulk": func(n *Node, _ mortise.Incident) {
			Must(n.StartOperation(n.T.Context(), mortise.OperationRequest{Action: "retry", All: true}))(n.T)
		},
	}
	Each(t, func(t *testing.T, n *Node) {
		for stopped, stop := range stops {
			for element, model := range models {
				for how, retry := range retries {
					t.Log(stopped, element, how)
					n := n.As(stopped + " " + element + " " + how)
					n.Models(model)
					key := n.Begin("p", "")
					incident := n.Get(key).Incidents[0]
					resume := stop(n, key)
					n.Models(bp.Line("child"))
					OK(t, n.SetVariables(t.Context(), key, map[string]int{"x": 1}))
					retry(n, incident)
					n.Advance(0)
					n.WantActive(key, "a")
					Equal(t, len(n.Get(key).Incidents), 0)
					Equal(t, len(n.All("child")), 0)
					Equal(t, Must(n.Waits(t.Context(), key, mortise.Paging{}))(t).Items[0].Kind, "retry")
					Refused(t, n.ResolveIncident(t.Context(), incident.Key), mortise.ErrNotFound)

					resume()
					n.Advance(0)
					n.WantState(key, mortise.Completed)
					Equal(t, n.Completions(key, "a"), 1)
				}
			}
		}
		n.WantNothingLeft()
	})
}

func TestARetryThatWaitedMayFailAgainOrBeCanceled(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.Models(bp.Line("p", bp.Call("a", "missing")))
		key := n.Begin("p", "")
		resume := stops["suspended"](n, key)
		OK(t, n.ResolveIncident(ctx, n.WantIncident(key, "call-failed").Key))
		resume()
		stops["suspended"](n, key)
		OK(t, n.ResolveIncident(ctx, n.WantIncident(key, "call-failed").Key))
		OK(t, n.Cancel(ctx, key))
		n.Advance(0)
		n.WantState(key, mortise.Canceled)
		Equal(t, Must(n.CountInstances(ctx, mortise.InstanceFilter{WithIncidents: true}))(t), 0)
		n.WantNothingLeft()
	})
}

func TestACorrectedVariableMovesNoStoppedInstance(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		for stopped, stop := range stops {
			n := n.As(stopped)
			n.Models(bp.Line("p", bp.Catch("ready", bp.XML(`<conditionalEventDefinition><condition>=x = 1</condition></conditionalEventDefinition>`))))
			key := n.Begin("p", `{"x": 0}`)
			resume := stop(n, key)
			OK(t, n.SetVariables(t.Context(), key, map[string]int{"x": 1}))
			n.Advance(0)
			n.WantState(key, mortise.Active)
			n.WantVariables(key, `{"x":1}`)
			resume()
			n.Advance(0)
			n.WantState(key, mortise.Completed)
		}
	})
}

func TestRacingIncidentsAreAConflictAndNoError(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("each", bp.ForEach("[1, 2]"))))
		key, jobs := n.Begin("p", ""), n.Offered("each")
		other, last := n.Node(engine.Manual), mortise.JobFailure{Retries: new(0)}
		late := other.Stall("jobs", func() error { return other.FailJob(t.Context(), jobs[0].Key, last) })
		OK(t, n.FailJob(t.Context(), jobs[1].Key, last))
		OK(t, late())
		Equal(t, len(n.Get(key).Incidents), 2)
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
		n.FailForGood("a")
		Equal(t, stale(job), "{}{}")
		for _, key := range []mortise.Key{job, call} {
			OK(t, n.SetVariables(t.Context(), key, map[string]int{"total": 5}))
		}
		Equal(t, stale(job), `{"total":2}{"total":10}`)
		Equal(t, stale(call), "{}{}") // a retry maps them again by itself
		Refused(t, Err(n.StaleInputs(t.Context(), job)), mortise.ErrNotFound)
	})
}
