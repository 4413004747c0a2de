package events_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestADamagedPartHoldsUpNoOtherAndLosesNoEvent(t *testing.T) {
	for name, event := range map[string]bp.Part{"signal": bp.Signal("s"), "held message": bp.Message("m", "key")} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(bp.Line("p", bp.Catch("go", event), bp.Script("read", "length", "string length(text)")))
				damaged := n.Begin("p", fmt.Sprintf(`{"key":"a","text":%q}`, strings.Repeat("x", 4000)))
				sound := n.Begin("p", `{"key":"b","text":""}`)
				n = n.Node(engine.Manual)
				table := StoredParts()
				part := Must(table.First(t.Context(), n.DB, store.Query{AllTenants: true}))(t)
				whole := part.Data
				set := func(data []byte) {
					part.Data = data
					OK(t, store.Update(t.Context(), n.DB, func(b *store.Batch) error { table.Put(b, part); return nil }))
				}
				set(whole[:10])
				OK(t, n.Engine.Pause(t.Context(), "", ""))
				n.Signal("s", "")
				n.Send("m", "a", 0, "")
				n.Send("m", "b", 0, "")
				OK(t, n.Engine.Resume(t.Context()))
				// Settling reports the failure of the damaged instance's own slice, if it has one.
				for range 3 {
					_ = n.Engine.Advance(t.Context(), 0)
				}
				n.WantState(sound, mortise.Completed)

				set(whole)
				n.Advance(time.Hour)
				n.WantState(damaged, mortise.Completed)
				n.WantNothingLeft()
			})
		})
	}
}

func TestAnUnreadableInstanceHoldsUpNoOtherAndLosesNoEvent(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start"), bp.Parallel("fork"), bp.Service("a"), bp.Catch("go", bp.Signal("s")), bp.Flow("start", "fork", "a"), bp.Flow("fork", "go")))
		broken, sound := n.Begin("p", ""), n.Begin("p", "")
		n = n.Node(engine.Manual)
		head := n.SetHead(broken, []byte{126})
		n.Signal("s", "")
		n.Advance(0)
		n.WantActive(sound, "a")
		jobs := Must(n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a", Wait: time.Minute}))(t)
		Equal(t, jobs[0].Instance, sound)

		n.SetHead(broken, head)
		n.Advance(0)
		n.WantActive(broken, "a")
	})
}

func onlyIncident(n *Node, code string) mortise.Incident {
	n.T.Helper()
	found := Must(n.Incidents(n.T.Context(), mortise.IncidentFilter{}, mortise.Paging{}))(n.T).Items
	if len(found) != 1 || found[0].Code != code {
		n.T.Fatalf("the incidents are %+v, want one with the code %s", found, code)
	}
	return found[0]
}

// route is a kind of event, with a way to send it through the log.
type route struct {
	start, catch bp.Part
	send         func(n *Node, variables string)
}

func viaTheLog() map[string]route {
	return map[string]route{
		"signal": {bp.Signal("s"), bp.Signal("s"), func(n *Node, variables string) { n.Signal("s", variables) }},
		"held message": {bp.Message("m", ""), bp.Message("m", `""`), func(n *Node, variables string) {
			OK(n.T, n.Pause(n.T.Context(), "", ""))
			n.Engine.Core.ForgetPauses() // or it would first try to publish
			n.Send("m", "", 0, variables)
			OK(n.T, n.Resume(n.T.Context()))
		}},
	}
}

func TestADamagedEventIsAnIncidentAndDeliveryGoesOn(t *testing.T) {
	for name, via := range viaTheLog() {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(Collector(via.catch), bp.Process("p", bp.Start("start", via.start), bp.User("u"), bp.Flow("start", "u")))
				key := n.Begin("collect", `{"seen":[]}`)
				via.send(n, `{"n":1}`)
				via.send(n, `{"n":2}`)
				n.Damage("events", "data")
				n.Advance(0)
				n.WantSeen(key, 2)
				OK(t, n.ResolveIncident(t.Context(), onlyIncident(n, "event-damaged").Key)) // which drops it
				n.Advance(0)
				Equal(t, len(n.All("p")), 1)

				via.send(n, `{"n":3}`)
				restore := n.Damage("events", "data", store.Eq("position", int64(3)))
				n.Advance(0)
				restore()
				OK(t, n.ResolveIncident(t.Context(), onlyIncident(n, "event-damaged").Key))
				via.send(n, `{"n":4}`)
				n.Advance(0)
				n.WantSeen(key, 2, 3, 4)
				Equal(t, len(n.All("p")), 3)
				Equal(t, n.Rows(engine.Kinds(), "incidents"), 0)
			})
		})
	}
}

func TestAnEventThatIsDamagedAfterItsTurnIsPassedInAReplayAndStartsNothingTwice(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Collector(bp.Signal("s")), bp.Process("p", bp.Start("start", bp.Signal("s")), bp.User("u"), bp.Flow("start", "u")))
		key := n.Begin("collect", `{"seen":[]}`)
		OK(t, n.Suspend(t.Context(), key))
		n.Signal("s", `{"n":1}`)
		n.Signal("s", `{"n":2}`)
		n.Advance(0)
		restore := n.Damage("events", "data")
		OK(t, n.Unsuspend(t.Context(), key))
		n.Advance(0)
		n.WantSeen(key, 2)
		restore()
		OK(t, n.ResolveIncident(t.Context(), onlyIncident(n, "event-damaged").Key))
		Equal(t, len(n.All("p")), 2)
	})
}

func TestAPanicAsAnEventStartsAnInstanceIsAnIncidentAndDeliveryGoesOn(t *testing.T) {
	for name, via := range viaTheLog() {
		t.Run(name, func(t *testing.T) {
			testdb.Each(t, func(t *testing.T, url string) {
				var mended atomic.Bool
				n := NewCluster(t, url).Node(engine.Manual, func(s *engine.Settings) {
					s.Rand = func() uint64 {
						if !mended.Load() {
							panic("a fault in the engine")
						}
						return 1
					}
				})
				n.Models(Collector(via.catch), bp.Process("p", bp.Start("start", via.start), bp.Script("draw", "r", "if n = 1 then random number() else 0"), bp.Flow("start", "draw")))
				key := n.Begin("collect", `{"seen":[]}`)
				via.send(n, `{"n":1}`)
				via.send(n, `{"n":2}`)
				n.Advance(time.Minute)
				Equal(t, len(n.All("p")), 1)
				incident := onlyIncident(n, "event-failed")
				if err := n.ResolveIncident(t.Context(), incident.Key); err == nil {
					t.Fatal("the incident was resolved, though the start still fails")
				}
				mended.Store(true)
				OK(t, n.ResolveIncident(t.Context(), incident.Key))
				n.Advance(0)
				Equal(t, len(n.All("p")), 2)
				Equal(t, n.Completions(key, "next"), 2)
			})
		})
	}
}

func TestADamagedModelOfOneStartEventHoldsUpNoOtherReceiver(t *testing.T) {
	for name, via := range viaTheLog() {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(Collector(via.catch), bp.Process("p", bp.Start("start", via.start)))
				key := n.Begin("collect", `{"seen":[]}`)
				n.Damage("definitions", "document", store.Eq("id", "p"))
				n = n.Node(engine.Manual)
				via.send(n, `{"n":1}`)
				n.Advance(0)
				n.WantSeen(key, 1)
				Equal(t, onlyIncident(n, "model-invalid").Process, "p")
			})
		})
	}
}
