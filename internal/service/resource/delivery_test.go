package resource_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestEachKindStartsAndResumes(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		ctx, kinds := t.Context(), []string{"saved", "activated", "deactivated", "archived", "deleted", "restored"}
		var waits []bp.Part
		for _, kind := range kinds {
			s.Models(reactor(kind, kind, "type", "doc"))
			waits = append(waits, bp.Catch(kind, on(kind, "id", "=name")...))
		}
		s.Models(bp.Line("all", waits...))
		key := s.Begin("all", `{"name":"d"}`)
		s.create("d", `{"a":1}`)
		s.activate("d", "live", 0)
		Must(s.docs.Deactivate(ctx, "d", "live", 0))(t)
		Must(s.docs.Archive(ctx, "d"))(t)
		Must(s.docs.Delete(ctx, "d"))(t)
		Must(s.docs.Restore(ctx, "d"))(t)
		s.WantActive(key, "saved") // nothing is delivered within the writer's call

		s.Advance(0)
		s.WantState(key, mortise.Completed)
		for _, kind := range kinds {
			Equal(t, len(s.All(kind)), 1)
		}
		started := s.All("activated")[0].Key
		Equal(t, s.variable(started, "event"), `{"position":2,"kind":"resource.activated","type":"doc","id":"d","version":1,"channel":"live","aspects":{"a":1}}`)
		Equal(t, Must(s.EventEffects(ctx, 2, mortise.Paging{}))(t).Items, []mortise.EventEffect{
			{Instance: key, Process: "all", Element: "activated"}, {Instance: started, Process: "activated", Element: "start", Started: true},
		})
	})
}

func TestFilters(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.define("memo", `{}`)
		filters := map[string][]string{
			"type": {"type", "memo"}, "channel": {"channel", "live"}, "id": {"id", "e"}, "condition": {"condition", "=event.aspects.a = 2"},
		}
		waiting := map[string]mortise.Key{}
		for name, filter := range filters {
			s.Models(reactor(name, "activated", filter...), bp.Line("wait_"+name, bp.Catch("wait", on("activated", filter...)...)))
			waiting[name] = s.Begin("wait_"+name, "")
		}
		s.create("d", `{"a":1}`)
		s.create("e", "")
		s.create("f", `{"a":2}`)
		Must(s.docs.Create(t.Context(), "memo", "m", nil))(t)
		other := openShop(s.As("other"))
		other.create("e", `{"a":2}`)
		other.activate("e", "live", 0)
		s.activate("d", "preview", 0)
		want := map[string]*mortise.Resource{
			"type": s.activate("m", "preview", 0), "channel": s.activate("d", "live", 0), "id": s.activate("e", "preview", 0), "condition": s.activate("f", "preview", 0),
		}
		s.Advance(0)
		for name, r := range want {
			Equal(t, len(s.All(name)), 1)
			Equal(t, s.variable(waiting[name], "event"), s.variable(s.All(name)[0].Key, "event"))
			Equal(t, len(Must(s.EventEffects(t.Context(), r.Position, mortise.Paging{}))(t).Items), 2)
		}
	})
}

func TestOneEventNeverStartsAndResumesNorResumesAPathTwice(t *testing.T) {
	for name, filters := range map[string][3][]string{
		"same":        {{"id", "d"}, {"id", "d"}, {"id", "d"}},
		"overlapping": {{"type", "doc"}, {"id", "=event.id"}, {"condition", "=event.version > 0"}},
	} {
		t.Run(name, func(t *testing.T) {
			eachShop(t, func(t *testing.T, s *shop) {
				s.Models(bp.Process("p", bp.Start("start", on("saved", filters[0]...)...), bp.Catch("first", on("saved", filters[1]...)...),
					bp.Catch("second", on("saved", filters[2]...)...), bp.Flow("start", "first", "second")))
				s.create("d", "")
				s.update("d", "")
				s.update("d", "")
				s.Advance(0)
				var states []string
				for _, in := range s.All("p") {
					states = append(states, fmt.Sprint(in.State, in.Active))
				}
				Equal(t, states, []string{"completed[]", "active[second]", "active[first]"})
			})
		})
	}
}

func TestAWorkflowMayWriteWhatItWaitsOn(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		s := openShop(NewCluster(t, url).Node())
		// The loop never hears its own write. The wait beside it was open, and does.
		s.Models(bp.Process("p", bp.Start("start"), task("create", "create", "type", `"doc"`, "id", `"d"`), bp.Parallel("fork"),
			bp.Catch("saved", on("saved", "id", "d")...), task("stamp", "update", "id", `"d"`, "aspects", "{b: event.version}"),
			bp.Catch("stamped", on("saved", "id", "d", "condition", "=event.aspects.b != null")...),
			bp.Flow("start", "create", "fork", "saved", "stamp", "saved"), bp.Flow("fork", "stamped")))
		key := s.Begin("p", "")
		OK(t, s.WaitDelivered(t.Context(), 1))
		s.WantActive(key, "saved", "stamped")
		OK(t, s.WaitDelivered(t.Context(), s.update("d", `{"a":1}`).Position+1))
		s.WantActive(key, "saved")
		Equal(t, s.read("d").Aspects.String(), `{"a":1,"b":2}`)
		s.wantEvents(0, "saved d@1", "saved d@2", "saved d@3")
	})
}

func TestARunawayChainStopsAtTheCausationLimit(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(bp.Process("p", bp.Start("start", on("saved")...), task("again", "update", "id", "event.id"),
			bp.Boundary("any", "again", true, bp.XML("<errorEventDefinition/>")), bp.Flow("start", "again"), bp.Flow("any", "again")))
		s.create("d", "")
		s.Advance(0)
		Equal(t, s.read("d").Version, 65)
		s.WantIncident(s.All("p")[64].Key, "causation-limit")
	})
}

// flood creates resources from eight writers, and returns once all are stored.
func (s *shop) flood(prefix string, count int) {
	writers := make([]func() error, 8)
	for w := range writers {
		writers[w] = func() (err error) {
			for i := w; i < count && err == nil; i += len(writers) {
				_, err = s.docs.Create(s.T.Context(), "doc", fmt.Sprint(prefix, i), nil)
			}
			return err
		}
	}
	OK(s.T, errors.Join(Race(writers...)...))
}

func TestALoopSeesAThousandEventsOnceEachInOrder(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(bp.Process("p", bp.Start("start"), bp.Catch("next", on("saved")...), bp.Script("add", "seen", "append(seen, event.position)"), bp.Flow("start", "next", "add", "next")))
		key := s.Begin("p", `{"seen":[]}`)
		events := 1000
		if strings.HasPrefix(s.URL, "mongodb") {
			events = testdb.Size(300, events) // still more than one page of the log
		}
		s.flood("d", events)
		other := s.Node.Node(engine.Manual)
		OK(t, errors.Join(Race(func() error { return s.Engine.Settle(t.Context()) }, func() error { return other.Engine.Settle(t.Context()) })...))
		want := make([]string, events)
		for i := range want {
			want[i] = fmt.Sprint(i + 1)
		}
		Equal(t, s.variable(key, "seen"), "["+strings.Join(want, ",")+"]")
	})
}

func TestAFailingFilterOrModelIsAnIncidentAndLaterEventsGoOn(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(reactor("sound", "saved"), reactor("filter", "saved", "condition", "=event.aspects.a"),
			bp.Line("waiter", bp.Catch("wait", on("saved", "condition", "=event.aspects.a")...)),
			bp.Process("model", bp.Start("start", on("saved", "id", "bad")...), task("read", "get", "id", "[]"), bp.Flow("start", "read")),
			bp.Process("padded", bp.Start("start", on("saved", "id", "bad")...), bp.Catch("wait", on("saved", "id", `=" x"`)...), bp.Flow("start", "wait")))
		waiting := s.Begin("waiter", "")
		s.create("bad", `{"a":`+strings.Repeat("[", 125)+"1"+strings.Repeat("]", 125)+"}")
		s.create("good", `{"a":true}`)
		s.Advance(0)
		Equal(t, len(s.All("sound")), 2)
		Equal(t, len(s.All("filter")), 1)
		failed := map[string]int{}
		for _, incident := range Must(s.Incidents(t.Context(), mortise.IncidentFilter{}, mortise.Paging{}))(t).Items {
			failed[incident.Process]++
		}
		Equal(t, failed, map[string]int{"filter": 1, "waiter": 1, "model": 1, "padded": 1})
		s.WantActive(waiting, "wait")
		// The deepest aspects are nested deeper still in the variable event.
		fresh := s.Node.Node(engine.Manual)
		for _, hold := range Must(s.Tasks(t.Context(), mortise.TaskFilter{Process: "sound"}, mortise.Paging{}))(t).Items {
			OK(t, fresh.CompleteTask(t.Context(), hold.Key, nil))
			fresh.WantState(hold.Instance, mortise.Completed)
		}
	})
}

// A node may have lower limits than the one that stored the resource or the model.
func TestWhatANodeCannotHoldIsAnIncidentAndNoLostEvent(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(reactor("starter", "saved", "id", "deep"), bp.Line("waiter", bp.Catch("wait", on("saved", "id", "deep")...)),
			bp.Process("reader", bp.Start("begin", on("saved", "id", "flat")...), task("read", "get", "id", `"deep"`), bp.Flow("begin", "read")))
		deep := bp.Script("deep", "x", strings.Repeat("[", 30)+strings.Repeat("]", 30))
		s.Models(bp.Process("unreadable", bp.Start("start"), bp.Catch("wait", on("saved")...), bp.Start("saved", on("saved", "id", "flat")...),
			deep, bp.Flow("start", "wait"), bp.Flow("saved", "deep")))
		waiting, stranded := s.Begin("waiter", ""), s.Begin("unreadable", "")
		s.create("deep", `{"a":`+strings.Repeat("[", 30)+strings.Repeat("]", 30)+"}")
		s.create("flat", "")
		s.Node.Node(engine.Manual, mortise.WithLimits(mortise.Limits{Nesting: 20})).Advance(0)
		Equal(t, Must(s.Backlog(t.Context()))(t).Depth, 0)
		incidents := Must(s.Incidents(t.Context(), mortise.IncidentFilter{}, mortise.Paging{}))(t).Items
		Equal(t, len(incidents), 4)
		for _, incident := range incidents {
			OK(t, s.ResolveIncident(t.Context(), incident.Key))
		}
		s.Advance(0)
		s.WantState(waiting, mortise.Completed)
		s.WantState(stranded, mortise.Completed)
		Equal(t, len(s.All("unreadable")), 2)
		s.WantState(s.All("reader")[0].Key, mortise.Completed)
		s.WantActive(s.All("starter")[0].Key, "hold")
	})
}

func TestTheBacklogIsBounded(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		ctx := t.Context()
		s := openShop(NewCluster(t, url).Node(engine.Manual, mortise.WithLimits(mortise.Limits{Backlog: 2})))
		s.Models(bp.Line("p", task("write", "update", "id", `"d"`)))
		written := s.create("d", "").Updated
		s.Clock.Set(written.Add(time.Minute))
		s.update("d", "")
		Refused(t, Err(s.docs.Create(ctx, "doc", "e", nil)), mortise.ErrBacklogFull)
		openShop(s.As("other")).create("e", "")
		s.WantState(s.Begin("p", ""), mortise.Completed)
		s.WantState(s.Begin("p", ""), mortise.Completed)
		s.WantIncident(s.Begin("p", ""), "backlog-full")
		Equal(t, Must(s.Engine.Backlogs(ctx))(t)[0], mortise.Backlog{Tenant: "default", Head: 4, Depth: 4, Oldest: written, Age: time.Minute})

		s.Advance(0)
		Equal(t, Must(s.Backlog(ctx))(t), mortise.Backlog{Tenant: "default", Head: 4, Delivered: 4})
		s.create("e", "")
	})
}

func TestAQuietTenantDoesNotWaitForALoudOnesBacklog(t *testing.T) {
	eachShop(t, func(t *testing.T, loud *shop) {
		// The loud tenant's delivery stands still for as long as the quiet one's takes.
		quiet := openShop(loud.As("quiet"))
		loud.Models(bp.Process("p", bp.Start("start", on("saved")...), task("read", "get", "id", "event.id"), bp.Flow("start", "read")))
		loud.flood("d", 200)
		OK(t, loud.Pause(t.Context(), "", ""))
		node := loud.Node.Node()
		release := make(chan struct{})
		late := node.Stall("resources", func() error {
			defer func() { <-release }()
			return loud.Resume(t.Context())
		})
		OK(t, quiet.WaitDelivered(t.Context(), quiet.create("d", "").Position))
		Equal(t, Must(loud.Backlog(t.Context()))(t).Depth, 200)
		close(release)
		OK(t, late())
		OK(t, loud.WaitDelivered(t.Context(), 200))
	})
}

func TestANodeThatDiesOrClosesLosesNoEvent(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(reactor("p", "saved"))
		dying := shopOn(s.Node.Node(engine.Manual))
		dying.create("d", "")
		delivery := dying.Stall("events", func() error { return dying.Engine.Settle(t.Context()) })
		dying.Kill()
		Refused(t, delivery(), mortise.ErrStoreUnavailable)
		Refused(t, Err(dying.docs.Create(t.Context(), "doc", "lost", nil)), mortise.ErrStoreUnavailable)

		closing := shopOn(s.Node.Node())
		closing.flood("e", 40)
		OK(t, closing.Engine.Close())
		s.Advance(0)
		Equal(t, len(s.All("p")), 41)
	})
}

func TestAFollowerGetsEachEventOnceFromAnyPosition(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.flood("d", 100) // more than one read takes
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		writer, last := shopOn(s.Node.Node(engine.Manual)), int64(10)
		for event, err := range s.FollowEvents(ctx, mortise.EventFilter{After: last, Kind: "resource"}) {
			if last == 101 {
				Equal(t, errors.Is(err, context.Canceled), true)
				continue
			}
			OK(t, err)
			last++
			Equal(t, event.Position, last)
			switch last {
			case 100:
				writer.create("e", "")
			case 101:
				cancel()
			}
		}
		Equal(t, last, 101)
	})
}

func TestPublishingDoesNotConflictWithWritersOfTheLog(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		ctx, writer := t.Context(), shopOn(s.Node.Node(engine.Manual))
		writer.create("early", "")
		done := make(chan struct{})
		OK(t, errors.Join(Race(func() (err error) {
			for {
				select {
				case <-done:
					return nil
				default:
					if _, err := writer.docs.Create(ctx, "doc", "", nil); err != nil {
						return err
					}
				}
			}
		}, func() error {
			defer close(done)
			for i := range 20 {
				id := fmt.Sprint("p", i)
				draft, err := s.CreateDraft(ctx, id, reactor(id, "saved", "id", "early"))
				if err == nil {
					_, err = s.PublishDefinition(ctx, id, draft.ETag)
				}
				if err != nil {
					return err
				}
			}
			return nil
		})...))
		s.update("early", "")
		s.Advance(0)
		Equal(t, Must(s.CountInstances(ctx, mortise.InstanceFilter{}))(t), 20)
	})
}
