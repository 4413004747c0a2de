package control_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/retention"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// everyWait has a wait of each kind, among so many tokens that they lie in parts.
func everyWait() [][]byte {
	waits := []bp.Part{
		bp.Service("job"), bp.User("task"), bp.Catch("timer", bp.After("PT1M")), bp.Catch("message", bp.Message("m", `"k"`)),
		bp.Catch("signal", bp.Signal("s")), bp.Call("call", "child"), bp.Job("incident", "=missing"),
		bp.User("many", bp.ForEach("for i in 1..30 return i")),
	}
	parts := append(waits, bp.Start("start", bp.Message("begin", "")), bp.Parallel("fork"), bp.Flow("start", "fork"))
	for _, id := range []string{"many", "job", "task", "timer", "message", "signal", "call", "incident"} {
		parts = append(parts, bp.Flow("fork", id))
	}
	return [][]byte{bp.Line("child", bp.Service("inner")), bp.Process("p", parts...)}
}

// eachDamage runs fn with each way to make an instance unable to run. Damage
// returns a node that has not cached the instances.
func eachDamage(t *testing.T, fn func(t *testing.T, n *Node, damage func(...mortise.Key) *Node)) {
	for name, at := range map[string]struct{ table, column, key string }{
		"head": {"instances", "head", "key"}, "ledger": {"instances", "ledger", "key"},
		"part": {"instance_parts", "data", "instance"}, "lost part": {"instance_parts", "", "instance"},
	} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				fn(t, n, func(keys ...mortise.Key) *Node {
					for _, key := range keys {
						n.Damage(at.table, at.column, store.Eq(at.key, int64(key)))
					}
					return n.Node(engine.Manual)
				})
			})
		})
	}
}

// settle does all that is due. The damaged instance's own work fails, and is put off.
func settle(n *Node, d time.Duration) {
	n.T.Helper()
	n.Clock.Set(n.Clock.Now().Add(d))
	for range 5 {
		err := n.Engine.Settle(n.T.Context())
		if err == nil {
			return
		}
		Refused(n.T, err, mortise.ErrDamaged)
	}
	n.T.Fatal("the work on a damaged instance is not put off")
}

func waitsAt(n *Node, key mortise.Key, element string) bool {
	return strings.Contains(fmt.Sprint(n.Get(key).Active), element)
}

func TestADamagedInstanceIsListedPassedOverAndCanceledWhole(t *testing.T) {
	eachDamage(t, func(t *testing.T, n *Node, damage func(...mortise.Key) *Node) {
		ctx := t.Context()
		n.Models(everyWait()...)
		damaged, sound := n.Send("begin", "a", 0, "").Instances[0], n.Send("begin", "b", 0, "").Instances[0]
		n = damage(damaged)

		reads := 0
		stop := n.AfterEachRead("instances", func() { reads++ })
		Equal(t, n.Send("m", "k", 0, "").Instances, []mortise.Key{sound})
		stop()
		if reads > 10 {
			t.Errorf("passing over the damaged instance took %d reads", reads)
		}
		n.Signal("s", "")
		settle(n, time.Minute)
		job := n.Job("job")
		Equal(t, job.Instance, sound)
		OK(t, n.CompleteJob(ctx, job.Key, nil))
		for _, element := range []string{"message", "signal", "timer", "job"} {
			Equal(t, waitsAt(n, sound, element), false)
		}
		for _, in := range n.All("p") {
			Equal(t, in.Damage != "", in.Key == damaged)
		}
		Refused(t, Err(n.Tokens(ctx, damaged)), mortise.ErrDamaged)

		OK(t, n.Cancel(ctx, damaged))
		OK(t, n.Cancel(ctx, sound))
		n.Advance(time.Hour)
		for _, in := range append(n.All("p"), n.All("child")...) {
			Equal(t, in.State, mortise.Canceled)
		}
		Equal(t, n.Get(damaged).Damage, "")
		log := n.Log(damaged)
		Equal(t, log[len(log)-1].Type, "terminated")
		Refused(t, n.Cancel(ctx, damaged), mortise.ErrNotFound)
		n.WantNothingLeft()

		for _, sweep := range retention.Sweepers(n.Engine.Core.Runner, retention.Periods{Instances: time.Minute}) {
			for Must(sweep(ctx, store.AllPartitions()))(t) {
			}
		}
		Equal(t, n.Rows(engine.Kinds(), "instances")+n.Rows(engine.Kinds(), "instance_parts"), 0)
	})
}

func TestARestoredInstanceGetsAllThatItMissed(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(everyWait()...)
		key := n.Send("begin", "a", 0, "").Instances[0]
		restore := n.Damage("instances", "head", store.Eq("key", int64(key)))
		n = n.Node(engine.Manual)
		Equal(t, n.Send("m", "k", 0, "").Instances, nil)
		n.Signal("s", "")
		n.Do("inner", "")
		n.WantState(n.All("child")[0].Key, mortise.Completed)
		settle(n, 2*time.Minute)

		restore()
		n.Advance(10 * time.Minute)
		for _, element := range []string{"message", "signal", "timer", "call"} {
			Equal(t, waitsAt(n, key, element), false)
		}
		Equal(t, n.Get(key).Damage, "")
	})
}

func TestADamagedChildCanBeCanceledAloneOrWithItsCaller(t *testing.T) {
	eachDamage(t, func(t *testing.T, n *Node, damage func(...mortise.Key) *Node) {
		large := fmt.Sprintf(`{"text":%q}`, strings.Repeat("x", 4000))
		n.Models(bp.Line("child", bp.Script("own", "text", `text + "y"`), bp.User("u")), bp.Line("p", bp.Call("call", "child")))
		first, second := n.Begin("p", large), n.Begin("p", large)
		children := n.All("child")
		n = damage(children[0].Key, children[1].Key)

		OK(t, n.Cancel(t.Context(), children[0].Key))
		n.WantIncident(first, "call-failed")
		OK(t, n.Cancel(t.Context(), first))
		OK(t, n.Cancel(t.Context(), second))
		for _, child := range children {
			n.WantState(child.Key, mortise.Canceled)
		}
		n.WantNothingLeft()
	})
}

func TestALargeDamagedInstanceIsDiscardedInSlices(t *testing.T) {
	for _, column := range []string{"head", "page"} {
		t.Run(column, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(bp.Line("p", bp.Service("each", bp.ForEach("for i in 1..3000 return i"))))
				key := n.Begin("p", "")
				n.Advance(0)
				if column == "head" {
					n.Damage("instances", "head")
				} else { // which the cancellation meets only in a later slice
					n.Damage("instance_parts", "data", store.Eq("name", "n85"))
				}
				n = n.Node(engine.Manual)
				OK(t, n.Cancel(t.Context(), key))
				if left := n.Rows(engine.Kinds(), "jobs"); left < 900 {
					t.Fatalf("the first commit left only %d jobs", left)
				}
				n.Node(engine.Manual).Advance(0)
				n.WantState(key, mortise.Canceled)
				n.WantNothingLeft()
			})
		})
	}
}

func TestDamagedHistoryIsShownAndStopsNothing(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Element("task", "many", "", bp.ForEach("for i in 1..200 return i")), bp.Service("a"), bp.Service("b")))
		key := n.Begin("p", "")
		n.Do("a", "")
		n.Damage("history", "entries")
		n.Damage("instances", "history")
		if in := n.All("p")[0]; !strings.Contains(in.Damage, "history") {
			t.Fatalf("the damage is %q", in.Damage)
		}
		log := n.Log(key)
		Equal(t, []string{log[0].Type, log[len(log)-1].Type}, []string{"damaged", "damaged"})
		n.Do("b", "")
		n.WantState(key, mortise.Completed)
	})
}

func TestAVariableThatIsNoLongerJSONSpoilsNoListAndNoPoll(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		damaged, sound := n.Begin("p", `{"v":"intact"}`), n.Begin("p", "")
		head := n.SetHead(damaged, nil)
		n.SetHead(damaged, []byte(strings.Replace(string(head), `"intact"`, `~intact~`, 1)))
		Equal(t, n.Job("a").Instance, sound)
		Equal(t, n.All("p")[0].Damage != "", true)
	})
}

func TestADamagedRecordOfPausesCountsAsAPauseThatCanBeEnded(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		OK(t, n.As("other").Pause(t.Context(), "", ""))
		n.Damage("control", "pauses")
		n = n.Node(engine.Manual)
		Refused(t, Err(n.Start(t.Context(), "p", nil)), mortise.ErrPaused)
		OK(t, n.Engine.Resume(t.Context()))
		n.WantState(n.Begin("p", ""), mortise.Completed)
	})
}
