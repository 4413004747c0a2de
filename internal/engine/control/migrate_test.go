package control_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestInstanceSurvivesMigrationAtEachWait(t *testing.T) {
	for name, c := range map[string]struct {
		wait   func(id string) bp.Part
		finish func(n *Node)
	}{
		"job":      {func(id string) bp.Part { return bp.Job(id, "work") }, func(n *Node) { n.Do("work", "") }},
		"task":     {func(id string) bp.Part { return bp.User(id) }, (*Node).FinishTask},
		"timer":    {func(id string) bp.Part { return bp.Catch(id, bp.After("PT1H")) }, func(n *Node) { n.Advance(30 * time.Minute) }},
		"message":  {func(id string) bp.Part { return bp.Catch(id, bp.Message("m", `"k"`)) }, func(n *Node) { n.Send("m", "k", 0, "") }},
		"signal":   {func(id string) bp.Part { return bp.Catch(id, bp.Signal("s")) }, func(n *Node) { n.Signal("s", "") }},
		"resource": {func(id string) bp.Part { return bp.Catch(id, ResourceSaved()) }, func(n *Node) { n.SaveResource("r") }},
		"call":     {func(id string) bp.Part { return bp.Call(id, "child") }, (*Node).FinishTask},
	} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(bp.Line("child", bp.User("u")), bp.Line("p", c.wait("old")))
				key := n.Begin("p", "")
				n.Advance(30 * time.Minute)
				n.Models(bp.Line("p", c.wait("new"), bp.Service("added")))

				problem, _ := errors.AsType[*mortise.Error](n.CheckMigration(t.Context(), key, mortise.Migration{}))
				Equal(t, problem.Problems[0].Element, "old")
				plan := mortise.Migration{Mapping: map[string]string{"old": "new"}}
				OK(t, n.CheckMigration(t.Context(), key, plan))
				Equal(t, n.Get(key).Version, 1)
				OK(t, n.Node(engine.Manual).Migrate(t.Context(), key, plan))
				OK(t, n.DeleteDefinitionVersion(t.Context(), "p", 1))
				Equal(t, Must(n.ElementCounts(t.Context(), "p", 2))(t).Waiting, map[string]int64{"new": 1})

				c.finish(n)
				n.Advance(0)
				n.Do("added", "")
				n.WantState(key, mortise.Completed)
				n.WantNothingLeft()
			})
		})
	}
}

func TestMigrationInsideMultiInstanceRearmsBoundaries(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		model := func(task string, boundary bp.Part) []byte {
			return bp.Line("p", bp.Sub("each", bp.ForEach("[1, 2, 3]"), bp.Start("in"), bp.Job(task, "work"), bp.Boundary("stop", task, true, boundary),
				bp.End("stopped"), bp.Flow("in", task), bp.Flow("stop", "stopped")))
		}
		n.Models(model("old", bp.Message("stop", "item")))
		key := n.Begin("p", "")
		n.Send("stop", "1", 0, "")
		n.Models(model("new", bp.After("PT1H")))
		OK(t, n.Migrate(t.Context(), key, mortise.Migration{Mapping: map[string]string{"old": "new"}}))

		Equal(t, len(n.Send("stop", "2", 0, "").Instances), 0)
		job := n.Offered("work")[0]
		Equal(t, fmt.Sprint(job.Element, job.Version), "new2")
		OK(t, n.CompleteJob(t.Context(), job.Key, nil))
		n.Advance(time.Hour)
		Equal(t, n.Completions(key, "stopped"), 2)
		n.WantState(key, mortise.Completed)
		n.WantNothingLeft()
	})
}

func TestModifyMovesTokensAllOrNone(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.Service("a"), bp.Service("b")), bp.Line("p", bp.Call("call", "child")))
		parent := n.Begin("p", "")
		child := n.All("child")[0].Key
		move := mortise.Modification{Start: []mortise.TokenStart{{Element: "nowhere"}}, End: []mortise.Key{n.Job("a").Token}}
		Refused(t, n.Modify(t.Context(), child, move), mortise.ErrInvalidRequest)
		n.WantActive(child, "a")

		move.Start = []mortise.TokenStart{{Element: "b", Variables: map[string]int{"local": 1}}}
		OK(t, n.Modify(t.Context(), child, move))
		Equal(t, n.Job("b").Variables.String(), `{"local":1}`)

		OK(t, n.Modify(t.Context(), child, mortise.Modification{EndElements: []string{"b"}}))
		n.WantState(child, mortise.Canceled)
		OK(t, n.ResolveIncident(t.Context(), n.WantIncident(parent, "call-failed").Key))
		OK(t, n.Cancel(t.Context(), parent))
		n.WantNothingLeft()
	})
}

func TestMigrationRefusesAFilterMeantForAnotherEvent(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Catch("wait", ResourceSaved())))
		key := n.Begin("p", "")
		n.Models(bp.Line("p", bp.Catch("wait", bp.Signal("mortise:resource.activated"), bp.Properties("channel", "live"))))
		refusal, ok := errors.AsType[*mortise.Error](n.Migrate(t.Context(), key, mortise.Migration{}))
		if !ok {
			t.Fatal("the instance now waits for a save on a channel, which no save has")
		}
		Equal(t, refusal.Problems[0].Code, "element-changed")

		n.Models(bp.Line("p", bp.Catch("wait", ResourceSaved(), bp.Properties("type", "item"))))
		OK(t, n.Migrate(t.Context(), key, mortise.Migration{}))
		n.SaveResource("r")
		n.Advance(0)
		n.WantState(key, mortise.Completed)
	})
}

func TestMigrationArmsASignalFromThenOn(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		line := []bp.Part{bp.Start("start"), bp.User("u"), bp.Flow("start", "u")}
		n.Models(bp.Process("p", line...))
		key := n.Begin("p", "")
		n.Signal("s", "")
		n.Models(bp.Process("p", append(line, bp.Boundary("stop", "u", true, bp.Signal("s")), bp.End("stopped"), bp.Flow("stop", "stopped"))...))
		OK(t, n.Migrate(t.Context(), key, mortise.Migration{}))
		n.Advance(0)
		n.WantActive(key, "u")
		n.Signal("s", "")
		n.Advance(0)
		n.WantState(key, mortise.Completed)
	})
}

func TestDryRunRefusesAnEndedInstanceToo(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		key := n.Begin("p", "")
		Refused(t, n.Migrate(t.Context(), key, mortise.Migration{}), mortise.ErrNotFound)
		Refused(t, n.CheckMigration(t.Context(), key, mortise.Migration{}), mortise.ErrNotFound)
	})
}
