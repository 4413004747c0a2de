package jobs_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// perKey allows each customer so many jobs at once.
func perKey(n int) mortise.JobTypeSettings {
	return mortise.JobTypeSettings{Key: "=customer", ConcurrencyPerKey: n}
}

// queue drives the jobs of type "a", which it knows by names such as "x2": the
// second of customer x. A name that ends in "!" has a higher priority.
type queue struct {
	*Node
	instances map[string]mortise.Key
	leases    map[string]mortise.Job
}

func newQueue(n *Node, s mortise.JobTypeSettings) *queue {
	n.Models(bp.Line("p", bp.Service("a", bp.XML(`<zeebe:jobPriorityDefinition priority="=priority"/>`))))
	q := &queue{n, map[string]mortise.Key{}, map[string]mortise.Job{}}
	q.set(s)
	return q
}

// on returns the same queue, as another node sees it.
func (q *queue) on(n *Node) *queue { return &queue{n, q.instances, q.leases} }

func (q *queue) set(s mortise.JobTypeSettings) {
	q.T.Helper()
	Must(q.PutJobType(q.T.Context(), "a", s))(q.T)
}

func (q *queue) add(names string) {
	q.T.Helper()
	for name := range strings.FieldsSeq(names) {
		q.instances[name] = q.Begin("p", fmt.Sprintf(`{"name":%q,"customer":%q,"priority":%d}`, name, name[:1], strings.Count(name, "!")))
		q.Clock.Set(q.Clock.Now().Add(time.Millisecond)) // the nodes order arrivals by their clocks
	}
}

func nameOf(job mortise.Job) string {
	var v struct{ Name string }
	_ = job.Variables.Decode(&v) // the name is then empty
	return v.Name
}

func (q *queue) take(most int) string {
	q.T.Helper()
	var names []string
	for _, job := range Must(q.ActivateJobs(q.T.Context(), mortise.JobRequest{Type: "a", Max: most}))(q.T) {
		q.leases[nameOf(job)], names = job, append(names, nameOf(job))
	}
	return strings.Join(names, " ")
}

// want takes all that is on offer.
func (q *queue) want(names string) {
	q.T.Helper()
	Equal(q.T, q.take(100), names)
}

// wantSingly takes the jobs one by one.
func (q *queue) wantSingly(names string) {
	q.T.Helper()
	for name := range strings.FieldsSeq(names) {
		Equal(q.T, q.take(1), name)
	}
	q.want("")
}

func (q *queue) done(names string) {
	q.T.Helper()
	for name := range strings.FieldsSeq(names) {
		OK(q.T, q.CompleteJob(q.T.Context(), q.leases[name].Key, nil))
	}
}

func (q *queue) fail(name string, f mortise.JobFailure) {
	q.T.Helper()
	OK(q.T, q.FailJob(q.T.Context(), q.leases[name].Key, f))
}

func (q *queue) renew(name string) error {
	return q.RenewLease(q.T.Context(), q.leases[name].Key, q.leases[name].Activation, time.Minute)
}

func (q *queue) wantNoKeys() {
	q.T.Helper()
	q.want("")
	Equal(q.T, q.Rows(engine.Kinds(), "job_keys"), 0)
}

// handle has a handler with one slot do the jobs, and returns their order so far.
func (q *queue) handle(host mortise.Host, options ...mortise.HandleOption) (order func() string) {
	var names []string
	Must(mortise.Handle(host, "a", func(ctx context.Context, _ struct{}) (any, error) {
		names = append(names, nameOf(*mortise.JobFrom(ctx)))
		return nil, nil
	}, append(options, mortise.WithConcurrency(1))...))(q.T)
	return func() string {
		q.Advance(0)
		return strings.Join(names, " ")
	}
}

func TestPriorityGoesBeforeArrival(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		if n.DB.Layout() != nil {
			t.Skip("shards take turns among jobs of one priority")
		}
		q := newQueue(n, mortise.JobTypeSettings{})
		q.add("a1 b1! a2 c1!! b2!")
		q.wantSingly("c1!! b1! b2! a1 a2")

		// More priorities have only running jobs than are passed over one by one.
		for i := 3; i < 15; i++ {
			name := "d" + strings.Repeat("!", i)
			q.add(name)
			Equal(t, q.take(1), name)
		}
		q.add("e1 e2! e3")
		Equal(t, q.take(1), "e2!")
		q.want("e1 e3")
	})
}

func TestPriorityHoldsAcrossShards(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	n.ActSharded()
	q := newQueue(n, mortise.JobTypeSettings{})
	q.add("a1 a2 a3 a4 a5 a6 a7 a8 b1!! b2!! b3!! b4!! c1! c2!")
	q.wantSingly("b1!! b2!! b3!! b4!! c1! c2! a1 a2 a3 a4 a5 a6 a7 a8")
}

func TestANewJobDoesNotJumpAheadOfStoredOnes(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, mortise.JobTypeSettings{})
		q.add("a1")
		order := q.handle(n.Engine)
		q.add("a2")
		Equal(t, order(), "a1 a2")

		OK(t, n.PauseJobType(t.Context(), "a"))
		q.add("a3")
		Equal(t, order(), "a1 a2")
		OK(t, n.ResumeJobType(t.Context(), "a"))
		q.add("a4")
		Equal(t, order(), "a1 a2 a3 a4")

		// With nothing ahead of it, a job needs no activation.
		before := n.DB.Stats().Commits
		q.add("a5")
		Equal(t, order(), "a1 a2 a3 a4 a5")
		Equal(t, n.DB.Stats().Commits-before, 2)
	})
}

func TestTheBestJobOfAStepGetsTheOnlySlot(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a", bp.ForEach("[1, 3, 2]"), bp.XML(`<zeebe:jobPriorityDefinition priority="=item"/>`))))
		var order []int
		Must(mortise.Handle(n.Engine, "a", func(ctx context.Context, _ struct{}) (any, error) {
			order = append(order, mortise.JobFrom(ctx).Priority)
			return nil, nil
		}, mortise.WithConcurrency(1)))(t)
		key := n.Begin("p", "")
		n.Advance(0)
		Equal(t, order, []int{3, 2, 1})
		n.WantState(key, mortise.Completed)
	})
}

func TestTenantsTakeTurns(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		if n.DB.Layout() != nil {
			t.Skip("they take turns within each shard")
		}
		flood := newQueue(n.As("flood"), mortise.JobTypeSettings{})
		flood.add("f1!! f2!! f3!! f4!!")
		newQueue(n.As("quiet"), perKey(1)).add("q1 q2")
		Equal(t, flood.handle(n.Engine)(), "f1!! q1 f2!! q2 f3!! f4!!")
	})
}

func TestKeysTakeTurns(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		for _, limit := range []int{0, 5, 50} {
			q := newQueue(n.As(fmt.Sprint(limit)), perKey(limit))
			q.add("x1 x2 x3 y1 z1 z2")
			q.wantSingly("x1 y1 z1 x2 z2 x3")
			q.done("x1 x2 x3 y1 z1 z2")
			q.add("x4 x5 x6 y2 z3 z4! z5!")
			q.want("z4! z5! x4 y2 z3 x5 x6")
			q.done("x4 x5 x6 y2 z3 z4! z5!")
			q.wantNoKeys()
		}
	})
}

func TestAKeyHasSoManyPermits(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		for _, limit := range []int{2, 10} { // the permits of the second are counted, and not read
			q := newQueue(n.As(fmt.Sprint(limit)), perKey(limit))
			for i := range limit + 3 {
				q.add(fmt.Sprint("x", i))
			}
			Equal(t, len(strings.Fields(q.take(100))), limit)
			q.want("")
			q.done("x0 x1")
			q.wantSingly(fmt.Sprint("x", limit, " x", limit+1))
		}
	})
}

func TestAKeyKeepsItsOrder(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q, ctx := newQueue(n, perKey(1)), t.Context()
		q.add("x1 x2 x3 x4 x5")
		q.want("x1")

		t.Log("through a back-off, which a higher priority does not pass either")
		q.fail("x1", mortise.JobFailure{Backoff: time.Minute})
		q.add("x6! y1")
		q.want("y1")
		q.done("y1")
		n.Advance(time.Minute)
		q.want("x1")

		t.Log("through a lost lease")
		n.Advance(time.Minute)
		q.want("x1")

		t.Log("through an incident")
		q.fail("x1", mortise.JobFailure{Retries: new(0)})
		q.want("")
		OK(t, n.ResolveIncident(ctx, n.WantIncident(q.instances["x1"], "job-failed").Key))

		t.Log("through the suspension of a job that has begun")
		OK(t, n.Suspend(ctx, q.instances["x1"]))
		q.want("")
		OK(t, n.Unsuspend(ctx, q.instances["x1"]))
		q.want("x1")
		q.done("x1")
		q.want("x6!")

		t.Log("a suspended job that has not begun is passed over, and then gets its place back")
		OK(t, n.Suspend(ctx, q.instances["x2"]))
		OK(t, n.Cancel(ctx, q.instances["x6!"]))
		q.want("x3")
		OK(t, n.Unsuspend(ctx, q.instances["x2"]))
		q.want("")
		q.done("x3")
		q.want("x2")
		OK(t, n.Cancel(ctx, q.instances["x4"]))
		q.done("x2")
		q.want("x5")
		Equal(t, q.leases["x5"].Activation, 1)
		q.done("x5")
		Equal(t, n.Rows(engine.Kinds(), "job_keys"), 0)
	})
}

func TestJobsWithoutAKeyShareOne(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, mortise.JobTypeSettings{Key: "=custommer", ConcurrencyPerKey: 1})
		q.add("x1 y1")
		q.want("x1")

		q = newQueue(n.As("numbers"), perKey(1))
		for i, customer := range []string{`42`, `"42"`, `42.0`, `43`} {
			q.Begin("p", fmt.Sprintf(`{"name":"n%d","priority":0,"customer":%s}`, i, customer))
		}
		q.want("n0 n3")
	})
}

func TestADamagedInstanceFreesItsKeyWhenCanceled(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, perKey(1))
		q.add("x1 x2 y1")
		n.SetHead(q.instances["x1"], []byte("damaged"))
		q.want("y1")
		q.want("")
		OK(t, n.Node(engine.Manual).Cancel(t.Context(), q.instances["x1"]))
		n.Advance(0)
		q.want("x2")
	})
}

func TestAJobWhoseKeyIsFreeNeedsNoActivation(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, perKey(1))
		b := Block(n, "a")
		before := n.DB.Stats().Commits
		q.add("x1 x2")
		Equal(t, nameOf(*mortise.JobFrom(<-b.Called)), "x1")
		Equal(t, n.DB.Stats().Commits-before, 2)
		q.on(n.Node(engine.Manual)).want("")
		close(b.Proceed)
		n.Advance(0)
		Equal(t, nameOf(*mortise.JobFrom(<-b.Called)), "x2")
		q.wantNoKeys()
	})
}

func TestABlockedKeyCostsNothing(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, perKey(1))
		n.Models(bp.Line("flood", bp.Service("a", bp.ForEach("for i in 1..count return i"))))
		rowsBehind := func(blocked int, name string) int {
			n.Begin("flood", fmt.Sprintf(`{"customer":"x","count":%d}`, blocked))
			n.Advance(0)
			q.take(1)
			q.add(name)
			defer q.done(name)
			return n.Measure(func() { Equal(t, q.take(10), name) }).RowsRead
		}
		few := rowsBehind(2, "y1")
		Equal(t, rowsBehind(600, "y2"), few)
	})
}

func TestConcurrencyHoldsAcrossNodes(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, mortise.JobTypeSettings{Concurrency: 2, Key: "=name"})
		other := q.on(n.Node(engine.Manual))
		q.add("a1 a2 a3 a4 a5 a6")
		Equal(t, q.take(1), "a1")
		other.want("a2")
		q.want("")
		other.done("a1")
		q.want("a3")
		q.fail("a2", mortise.JobFailure{Backoff: time.Hour})
		other.want("a4")
		q.fail("a3", mortise.JobFailure{Retries: new(0)})
		other.want("a5")

		t.Log("a lease that has run out frees its permit, even while no worker can take the job")
		OK(t, n.Suspend(t.Context(), q.instances["a4"]))
		OK(t, q.renew("a5"))
		n.Advance(30 * time.Second)
		other.want("a6")
		Refused(t, q.renew("a4"), mortise.ErrConflict)
	})
}

// Each node has decided to give out the last permit, for another job than the other.
func TestTwoNodesDoNotShareTheLastPermit(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		second := n.Node(engine.Manual)
		for name, s := range map[string]mortise.JobTypeSettings{
			"concurrency": {Concurrency: 1}, "key": perKey(1), "rate": {Rate: mortise.Rate{Count: 1, Per: time.Hour}},
		} {
			q := newQueue(n.As(name), s)
			other := q.on(second.As(name))
			q.add("x1")
			Must(second.Engine.Core.Mark(t.Context(), true))(t) // or it would lose its commit for that
			var late string
			finish := other.Stall("instances", func() error { late = other.take(1); return nil })
			q.add("x2!")
			q.want("x2!")
			OK(t, finish())
			Equal(t, name+late, name)
		}
	})
}

// The activation has read the key's jobs before the other's commit, which leaves the key's record as it is.
func TestAQuietChangeToAKeyIsNotLost(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, perKey(3))
		other := q.on(n.Node(engine.Manual))
		stalled := func(want string, meanwhile func()) {
			t.Helper()
			var got string
			finish := other.Stall("instances", func() error { got = other.take(10); return nil })
			meanwhile()
			OK(t, finish())
			Equal(t, got, want)
		}
		q.add("x1 x2")
		stalled("x1 x2", func() { q.add("x3") })
		q.want("x3")

		q.add("x4 x5 x6 x7")
		q.done("x1 x2")
		stalled("x4 x5", func() { q.done("x3") })
		q.want("x6")
	})
}

func TestTheRateHoldsInEverySpan(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, mortise.JobTypeSettings{Rate: mortise.Rate{Count: 3, Per: 10 * time.Second}, Key: "=name"})
		other := q.on(n.Node(engine.Manual))
		q.add("a1 a2 a3 a4 a5 a6 a7")
		Equal(t, q.take(1), "a1")
		n.Advance(6 * time.Second)
		other.want("a2 a3")
		q.done("a1 a2 a3")
		n.Advance(4*time.Second - time.Millisecond)
		q.want("")
		n.Advance(time.Millisecond)
		q.want("a4")
		q.done("a4")

		// The virtual clock stops when the rate next allows a job.
		order := q.handle(n.Engine)
		n.Advance(6*time.Second - time.Millisecond)
		Equal(t, order(), "")
		n.Advance(4*time.Second + time.Millisecond)
		Equal(t, order(), "a5 a6 a7")
		Equal(t, n.Get(q.instances["a7"]).Ended.Sub(n.Get(q.instances["a6"]).Ended), 4*time.Second)
	})
}

func TestAPauseHoldsOnANodeThatHasNotHeardOfIt(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, mortise.JobTypeSettings{})
		operator := n.Node(engine.Manual)
		order := q.handle(n.Tenant)
		q.add("a1")
		Equal(t, order(), "a1")
		OK(t, operator.PauseJobType(t.Context(), "a"))
		q.add("a2")
		Equal(t, order(), "a1")
		q.want("")

		free := newQueue(n.As("free"), mortise.JobTypeSettings{})
		free.add("b1")
		free.want("b1")
		OK(t, operator.ResumeJobType(t.Context(), "a"))
		Equal(t, order(), "a1 a2")
	})
}

func TestNewSettingsApplyToTheJobsThatAreThere(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, mortise.JobTypeSettings{})
		operator := q.on(n.Node(engine.Manual))
		q.add("x1 x2")
		Equal(t, len(strings.Fields(q.take(2))), 2)
		q.add("x3 y1 y2 z1")

		operator.set(perKey(1))
		q.want("y1 z1")
		t.Log("two jobs of one key were running, and their next tries take turns")
		q.fail("x1", mortise.JobFailure{Backoff: mortise.NoBackoff})
		q.want("")
		q.fail("x2", mortise.JobFailure{Backoff: mortise.NoBackoff})
		q.want("x1")
		q.done("x1 z1")
		q.want("x2")

		operator.set(mortise.JobTypeSettings{Key: "=substring(name, 2)", ConcurrencyPerKey: 1})
		q.want("x3") // y2 waits for x2
		operator.set(mortise.JobTypeSettings{Concurrency: 3})
		q.want("")
		q.done("y1")
		q.want("y2")
		Equal(t, n.Rows(engine.Kinds(), "job_keys"), 0)
	})
}

func TestANewLimitCountsTheJobsThatHandlersHave(t *testing.T) {
	for name, s := range map[string]mortise.JobTypeSettings{"concurrency": {Concurrency: 1}, "key": perKey(1)} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				q := newQueue(n, mortise.JobTypeSettings{})
				b := Block(n, "a")
				q.add("x1")
				<-b.Called
				other := q.on(n.Node(engine.Manual))
				Must(other.As("*").PutJobType(t.Context(), "a", s))(t)
				q.add("x2")
				other.want("")
				close(b.Proceed)
				n.Advance(0)
				n.WantState(q.instances["x2"], mortise.Completed)
			})
		})
	}
}

func TestARegroupingGoesOnAfterACrash(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a", bp.ForEach("for i in 0..599 return modulo(i, 3)"))))
		n.Begin("p", "")
		n.Advance(0)
		dying, slices := n.Node(engine.Manual), 0
		dying.AfterEachRead("job_gates", func() {
			slices++
			if slices == 4 {
				dying.Kill()
			}
		})
		Refused(t, Err(dying.PutJobType(t.Context(), "a", mortise.JobTypeSettings{Key: "=item", ConcurrencyPerKey: 2})), mortise.ErrStoreUnavailable)
		Equal(t, n.Rows(engine.Kinds(), "job_keys"), 3)
		Equal(t, len(n.Offered("a")), 6)
		OK(t, n.ResetJobType(t.Context(), "a"))
		Equal(t, len(n.Offered("a"))+len(n.Offered("a")), 594)
	})
}
