package search_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
	"github.com/mortise-engine/mortise/store/postgres"
)

type field = mortise.Field

// found returns the keys on the first page of a query.
func found(n *Node, where mortise.Filter) (keys []mortise.Key) {
	n.T.Helper()
	for _, in := range Must(n.QueryInstances(n.T.Context(), mortise.InstanceQuery{Where: where, OmitVariables: true}, mortise.Paging{}))(n.T).Items {
		keys = append(keys, in.Key)
	}
	return keys
}

func keys(all ...mortise.Key) []mortise.Key { return all }

func TestALateProjectorDoesNotBringBackAnErasedInstance(t *testing.T) {
	for _, projected := range []bool{false, true} {
		Each(t, func(t *testing.T, n *Node) {
			ctx, slow := t.Context(), n.Node(engine.Manual)
			n.Models(Orders())
			key := n.Begin("order", `{"card":"marker-4711"}`)
			OK(t, n.Cancel(ctx, key))
			if projected {
				// Now only an entry that the other node has not seen makes the row. The slow one's own names the instance too.
				entries := Must(store.Outbox.Find(ctx, n.DB, store.Query{AllTenants: true, Order: store.Asc("time")}))(t)
				b := n.DB.Begin()
				store.Outbox.Delete(b, entries[0])
				OK(t, n.DB.Commit(ctx, b))
				finish := slow.Stall("instances", func() error { return indexOf(slow).CaughtUp(ctx) })
				b = n.DB.Begin()
				entries[0].Meta, entries[0].Time = store.Meta{}, 1
				store.Outbox.Insert(b, entries[0])
				OK(t, n.DB.Commit(ctx, b))
				OK(t, search.HandleUpTo(ctx, indexOf(n), 1))
				OK(t, n.Erase(ctx, key))
				OK(t, finish())
			} else {
				finish := slow.Stall("instances", func() error { return indexOf(slow).CaughtUp(ctx) })
				OK(t, n.Erase(ctx, key))
				OK(t, finish())
			}
			Equal(t, rowsOf(n), nil)
			Equal(t, Must(teststore.ReadDump(ctx, n.URL))(t).Holding("marker-4711"), nil)
		})
	}
}

// A transaction that began first and commits last is what a cursor would miss.
func TestASearchSeesALentTransactionThatCommitsLate(t *testing.T) {
	ctx, url := t.Context(), testdb.URL(t, testdb.Postgres)
	c := NewCluster(t, url)
	n, s := c.Node(engine.Manual), Must(postgres.Open(ctx, url))(t)
	defer s.Close()
	lender := Must(NewVirtualEngine(ctx, s, c.Clock, engine.Manual))(t)
	defer lender.Close()
	n.Models(Orders())
	tx := Must(s.Pool().Begin(ctx))(t)
	defer func() { _ = tx.Rollback(ctx) }()
	lent := lender.Tenant("").In(s.Lend(tx))
	first := Must(lent.Start(ctx, "order", nil))(t).Key
	Refused(t, Err(lent.QueryInstances(ctx, mortise.InstanceQuery{}, mortise.Paging{})), mortise.ErrInvalidRequest)
	c.Clock.Set(c.Clock.Now().Add(time.Second))
	second := n.Begin("order", "")
	Equal(t, found(n, mortise.Filter{}), keys(second))
	OK(t, tx.Commit(ctx)) // and nobody wakes the engine
	Equal(t, found(n, mortise.Filter{}), keys(second, first))
}

func TestNodesProjectInTheBackgroundAndEachSearchSeesItsOwnWrite(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		c, counted := NewCluster(t, url), tally{seen: map[[2]int64]int{}}
		count := func(s *engine.Settings) {
			attach := s.Inspect
			s.Inspect = func(e *engine.Engine) { attach(e); e.Search.AddHook(counted.hook) }
		}
		nodes := []*Node{c.Node(count), c.Node(count)}
		nodes[0].Models(bp.Line("p", bp.User("wait")))
		var callers []func() error
		for caller := range 4 {
			callers = append(callers, func() error {
				for i := range 8 {
					id := caller*100 + i
					in, err := nodes[i%2].Start(t.Context(), "p", where{"id": id})
					if err != nil {
						return err
					}
					page, err := nodes[caller%2].QueryInstances(t.Context(), mortise.InstanceQuery{Where: field("variables.id").Equals(id)}, mortise.Paging{})
					if err != nil || len(page.Items) != 1 || page.Items[0].Key != in.Key {
						return fmt.Errorf("the search for %d gives %v and %w", id, page.Items, err)
					}
				}
				return nil
			})
		}
		OK(t, errors.Join(Race(callers...)...))

		// Nobody searches for these.
		projected := make(chan struct{}, 1)
		for _, n := range nodes {
			defer n.AfterEachRead("outbox", func() {
				select {
				case projected <- struct{}{}:
				default:
				}
			})()
		}
		for range 64 {
			nodes[0].Begin("p", "")
		}
		for nodes[0].Rows(search.Kinds(), "search_instances") < 96 {
			<-projected
		}
		for _, n := range nodes {
			OK(t, n.Engine.Close())
		}
		Equal(t, len(counted.seen), 96*len(nodes[0].Log(nodes[0].All("p")[95].Key))+32)
		for entry, times := range counted.seen {
			if times != 1 {
				t.Fatalf("the hook got the entry %v %d times", entry, times)
			}
		}
	})
}

func TestTheProjectorMeetsNoStep(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Orders())
		key, other := n.Begin("order", ""), n.Node(engine.Manual)
		job := n.Job("review").Key
		finish := other.Stall("instances", func() error { return indexOf(other).CaughtUp(t.Context()) })
		OK(t, n.CompleteJob(t.Context(), job, where{"approved": true}))
		OK(t, finish())
		Equal(t, found(other, field("active").Contains("ship")), keys(key))
		n.Do("ship", "")
		Equal(t, n.DB.Stats().Conflicts+other.DB.Stats().Conflicts, 0)
	})
}

func TestALargeInstanceIsProjectedInBoundedCommits(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, size, counted := t.Context(), 4500, tally{seen: map[[2]int64]int{}}
		n.Models(bp.Line("wide", bp.Element("task", "each", "", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", size)))))
		key := n.Begin("wide", "")
		n.Advance(0)
		var ends, commits int
		indexOf(n).AddHook(counted.hook)
		indexOf(n).AddHook(func(_ context.Context, _ *store.Batch, _ int64, changes []search.Change) error {
			commits++
			if c := changes[0]; c.After.Ended != 0 && (c.Before == nil || c.Before.Ended == 0) {
				ends++
				Equal(t, c.After.EndEvent, "end")
			}
			return nil
		})
		Equal(t, found(n, field("endEvent").Equals("end")), keys(key))
		if commits < 2 || ends != 1 {
			t.Errorf("it took %d commits, of which %d showed its end", commits, ends)
		}
		Equal(t, len(counted.seen), len(n.Log(key)))
		runs := map[string]int{}
		OK(t, indexOf(n).Packs(ctx, Must(search.Instances.Get(ctx, n.DB, n.Name(), int64(key)))(t), func(p *search.Pack) error {
			for _, r := range p.Runs {
				runs[fmt.Sprint(r.Element, " ", r.State, " ", r.Body)]++
			}
			return nil
		}))
		Equal(t, runs, map[string]int{"start completed false": 1, "each completed true": 1, "each completed false": size, "end completed false": 1})
		before := rowsOf(n)
		rebuild(t, n)
		Equal(t, rowsOf(n), before)
		OK(t, n.Erase(ctx, key))
		Equal(t, rowsOf(n), nil)
	})
}

func TestSensitiveVariablesStayOut(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node(engine.Manual, mortise.WithSecretKeys(bytes.Repeat([]byte{1}, 32)))
		n.Models(bp.Line("p", bp.Service("a", bp.Properties("sensitiveVariables", "card, scan")), bp.Script("copy", "derived", "card"), bp.User("wait")))
		key := n.Begin("p", fmt.Sprintf(`{"card":"marker-4711","scan":{"id":"marker-4711","data":%q},"name":"Ann","photo":%[1]q}`, strings.Repeat("x", 200<<10)))
		n.Do("a", "")
		Equal(t, found(n, field("variables.name").Equals("Ann")), keys(key))
		Equal(t, found(n, field("variables.photo").StartsWith("xxx")), keys(key))
		for _, name := range []field{"variables.card", "variables.derived", "variables.scan", "variables.scan.id"} {
			Equal(t, found(n, mortise.Or(name.Exists(), name.StartsWith(""))), nil)
		}
		Equal(t, len(Must(n.FindInstances(t.Context(), "marker-4711", 0))(t)), 0)
		Equal(t, Must(teststore.ReadDump(t.Context(), url))(t).Holding("marker-4711"), nil)
	})
}

func TestADamagedInstanceHoldsUpNoOther(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Orders())
		damaged, whole := n.Begin("order", `{"a":1}`), n.Begin("order", `{"a":1}`)
		head, fresh := n.SetHead(damaged, []byte("nonsense")), n.Node(engine.Manual)
		Equal(t, len(found(fresh, field("process").Equals("order"))), 2)
		Equal(t, found(fresh, field("variables.a").Equals(1)), keys(whole))
		n.SetHead(damaged, head) // as when a node gets the key that it lacked
		Equal(t, len(found(fresh, field("variables.a").Equals(1))), 2)
	})
}

func TestOlderInstancesAreNeverMissedInSilence(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.NewCrowd().GrowTo(600)
		other := n.As("other")
		other.Models(Orders())
		last := other.Begin("order", `{"a":1}`)
		dropRows(n, append(search.Kinds(), store.Outbox.Kind)...)
		OK(t, search.Upgrade(ctx, n.DB))

		hasty := n.Node(engine.Manual)
		indexOf(hasty).SetBackfillHelp(time.Nanosecond)
		_, err := hasty.QueryInstances(ctx, mortise.InstanceQuery{}, mortise.Paging{})
		Refused(t, err, mortise.ErrStoreUnavailable)
		Equal(t, err.Error(), "the instances from before the upgrade are still being made searchable, and 500 are so far; try again later")
		hasty.Kill()

		patient := n.Node(engine.Manual)
		indexOf(patient).SetBackfillHelp(time.Minute)
		Equal(t, found(patient.As("other"), field("variables.a").Equals(1)), keys(last))
		Equal(t, *Must(patient.QueryInstances(ctx, mortise.InstanceQuery{Count: true}, mortise.Paging{}))(t).Total, 604)
	})
}

func TestStartsAreSlowedWhileTheProjectorIsFarBehind(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	n.Models(Orders())
	x, lag := indexOf(n), time.Duration(0)
	x.AddHook(func(context.Context, *store.Batch, int64, []search.Change) error {
		lag += time.Minute
		return nil
	})
	hasty := func() error {
		ctx, cancel := context.WithTimeout(t.Context(), 900*time.Millisecond)
		defer cancel()
		return x.Pace(ctx, n.DB)
	}
	round := func() { OK(t, x.Round(t.Context(), func() time.Time { return time.Time{}.Add(lag) })) }
	n.Begin("order", "")
	round()
	Equal(t, errors.Is(hasty(), context.DeadlineExceeded), true)
	canceled, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	Equal(t, errors.Is(Err(n.Start(canceled, "order", nil)), context.DeadlineExceeded), true)
	round()
	OK(t, hasty())
}

func TestASearchEndsAtItsTimeLimitAndLeavesATurnForOtherTenants(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	ctx, stop := context.WithCancel(t.Context())
	running := make(chan struct{}, 10)
	var searches sync.WaitGroup
	for range cap(running) {
		searches.Go(func() {
			_ = indexOf(n).Search(ctx, "busy", func(ctx context.Context) error {
				running <- struct{}{}
				<-ctx.Done()
				return nil
			})
		})
	}
	for range store.SearchConnections - 1 {
		<-running
	}
	Equal(t, found(n, mortise.Filter{}), nil)
	Equal(t, len(running), 0)
	stop()
	searches.Wait()

	indexOf(n).SetTimeLimit(300 * time.Millisecond)
	err := indexOf(n).Search(t.Context(), "busy", func(ctx context.Context) error {
		Equal(t, store.IsSearch(ctx), true)
		<-ctx.Done()
		return ctx.Err()
	})
	Refused(t, err, mortise.ErrLimitExceeded)
}

func TestEndEventsCompensationAndMigration(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.Models(
			bp.Process("saga", bp.Start("start"), bp.Service("book"), bp.Boundary("undo", "book", true, bp.XML("<compensateEventDefinition/>")),
				bp.Element("task", "refund", `isForCompensation="true"`), bp.XML(`<association id="link" sourceRef="undo" targetRef="refund"/>`),
				bp.Exclusive("choice", "booked"), bp.End("booked"), bp.End("undone", bp.XML("<compensateEventDefinition/>")),
				bp.Flow("start", "book", "choice"), bp.If("failed", "choice", "undone")),
			bp.Process("split", bp.Start("start"), bp.Sub("inner", bp.Start("in"), bp.End("out"), bp.Flow("in", "out")), bp.End("early"), bp.User("wait"),
				bp.Flow("start", "inner", "early"), bp.Flow("start", "wait")),
			bp.Process("child", bp.Start("start"), bp.End("failing", bp.Error("no")), bp.Flow("start", "failing")),
			bp.Process("parent", bp.Start("start"), bp.Call("call", "child"), bp.Boundary("caught", "call", true, bp.Error("no")), bp.End("end"), bp.Flow("start", "call"), bp.Flow("caught", "end")),
		)
		booked := n.Begin("saga", `{"failed":false}`)
		n.Do("book", "")
		undone := n.Begin("saga", `{"failed":true}`)
		n.Advance(time.Hour)
		n.Do("book", "")
		Equal(t, found(n, field("endEvent").Equals("booked")), keys(booked))
		Equal(t, found(n, field("compensated").Exists()), keys(undone))
		Equal(t, found(n, field("compensated").AtLeast(n.Clock.Now())), keys(undone))
		Equal(t, found(n, field("compensated").AtLeast(n.Clock.Now().Add(time.Microsecond))), nil)

		split := n.Begin("split", "")
		Equal(t, found(n, field("endEvent").In("early", "out")), nil)
		OK(t, n.Cancel(ctx, split))
		Equal(t, found(n, field("endEvent").In("early", "out")), nil)
		parent := n.Begin("parent", "")
		Equal(t, found(n, field("endEvent").Equals("failing")), found(n, field("parent").Equals(parent)))
		Equal(t, len(found(n, field("root").Equals(parent))), 2)

		n.Models(bp.Line("p", bp.User("old")))
		moved := n.Begin("p", "")
		Equal(t, found(n, field("active").Contains("old")), keys(moved))
		n.Models(bp.Line("p", bp.User("new")))
		OK(t, n.Migrate(ctx, moved, mortise.Migration{Mapping: map[string]string{"old": "new"}}))
		Equal(t, found(n, mortise.And(field("version").Equals(2), field("active").Contains("new"), field("elements").Contains("new"))), keys(moved))
		OK(t, indexOf(n).Packs(ctx, Must(search.Instances.Get(ctx, n.DB, n.Name(), int64(moved)))(t), func(p *search.Pack) error {
			Equal(t, slices.ContainsFunc(p.Runs, func(r search.Run) bool { return r.Element == "new" && r.State == "active" }), true)
			return nil
		}))
		before := rowsOf(n)
		rebuild(t, n)
		Equal(t, rowsOf(n), before)
	})
}
