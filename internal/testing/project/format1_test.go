package project

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestFormat1OpensAndFinishes(t *testing.T) {
	finishEveryWait(t, et.NewCluster(t, "sqlite:"+restore(t, 1)).Node(engine.Manual))
}

// beginEveryWait leaves an instance at each kind of wait. It is all of format 1's fixture, and a part of format 2's.
func beginEveryWait(t *testing.T, n *et.Node) {
	ctx := t.Context()
	work := func(id string) bp.Part { return bp.Job(id, "work") }
	et.Must(n.Resources().PutType(ctx, "note", mortise.ResourceSpec{Aspects: map[string]json.RawMessage{"main": []byte("{}")}}))(t)
	et.Must(n.Resources().Create(ctx, "note", "n-1", mortise.Variables(`{"main":{"text":"first"}}`)))(t)
	et.Must(n.KV().Put(ctx, "colour", "green", 0))(t)
	n.Models(bp.Line("child", bp.User("task")), bp.Process("scheduled", bp.Start("start", bp.Every("R1/PT1H")), bp.End("end"), bp.Flow("start", "end")))
	begin := func(process string, model []byte) mortise.Key {
		n.Models(model)
		return n.Begin(process, `{"id":12345678901234567890,"ref":"r-1"}`)
	}
	line := func(process string, elements ...bp.Part) mortise.Key {
		return begin(process, bp.Line(process, elements...))
	}

	line("incident", work("failing"))
	et.OK(t, n.FailJob(ctx, n.Job("work").Key, mortise.JobFailure{Retries: new(0)}))
	line("leased", work("taken"))
	n.Job("work")
	line("buffered", bp.User("first"), bp.Catch("early", bp.Message("early", "ref")))
	n.Send("early", "r-1", 24*time.Hour, "")
	et.OK(t, n.Suspend(ctx, line("suspended", bp.Catch("missed", bp.Signal("missed")))))
	n.Signal("missed", "")
	n.Advance(0)
	line("timer", bp.Catch("wait", bp.After("PT1H")))
	line("message", bp.Catch("wait", bp.Message("paid", "ref")))
	line("signal", bp.Catch("wait", bp.Signal("go")))
	line("resource", bp.Catch("saved", bp.Signal("mortise:resource.saved"), bp.Properties("id", "n-1")))
	line("call", bp.Call("wait", "child"))
	line("wide", bp.Job("each", "work", bp.ForEach("for i in 1..70 return i")))
	begin("join", bp.Process("join", bp.Start("start"), bp.Parallel("fork"), work("slow"), bp.Parallel("both"), bp.Flow("start", "fork", "slow", "both"), bp.Flow("fork", "both")))
	begin("race", bp.Process("race", bp.Start("start"), bp.Element("eventBasedGateway", "first", ""), bp.Catch("soon", bp.After("PT1M")),
		bp.Catch("never", bp.Message("never", "ref")), bp.Flow("start", "first", "soon"), bp.Flow("first", "never")))
}

func finishEveryWait(t *testing.T, n *et.Node) {
	ctx := t.Context()
	for _, in := range n.All("") {
		et.Equal(t, in.State, mortise.Active)
		et.OK(t, n.Unsuspend(ctx, in.Key))
	}
	et.OK(t, n.ResolveIncident(ctx, n.WantIncident(n.All("incident")[0].Key, "job-failed").Key))
	n.Send("paid", "r-1", 0, "")
	n.Signal("go", "")
	et.Must(n.Resources().Update(ctx, "n-1", 1, mortise.Variables(`{"main":{"text":"second"}}`)))(t)
	for _, task := range et.Must(n.Tasks(ctx, mortise.TaskFilter{}, mortise.Paging{}))(t).Items {
		et.Equal(t, len(et.Must(n.Tasks(ctx, mortise.TaskFilter{Key: task.Key, Search: task.Process}, mortise.Paging{}))(t).Items), 1)
		et.OK(t, n.CompleteTask(ctx, task.Key, nil))
	}
	n.Advance(time.Hour)
	for _, job := range n.Offered("work") {
		et.OK(t, n.CompleteJob(ctx, job.Key, nil))
	}

	all := n.All("")
	et.Equal(t, len(all), 14)
	for _, in := range all {
		n.WantState(in.Key, mortise.Completed)
	}
	wide := n.All("wide")[0]
	et.Equal(t, n.Completions(wide.Key, "each"), 70)
	counted := et.Must(n.Statistics(ctx, "wide", mortise.StatisticsFilter{}))(t)
	et.Equal(t, counted.InstanceCounts, mortise.InstanceCounts{Started: 1, Completed: 1})
	et.Equal(t, []int64{counted.Elements[0].Activated, counted.Elements[0].Duration.Count}, []int64{70, 70})
	et.Equal(t, wide.Variables.String(), `{"id":12345678901234567890,"ref":"r-1"}`)
	et.Equal(t, string(et.Must(n.KV().Get(ctx, "colour"))(t).Value), `"green"`)
}
