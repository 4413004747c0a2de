package simulation

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// jobLease is short, so that a run of a few seconds sees leases renewed and run out.
	jobLease = 900 * time.Millisecond
	// orderTimer is what an order waits for.
	orderTimer = 700 * time.Millisecond
)

// action is a move of a run with real loops.
type action struct {
	weight int
	do     func(*cluster)
}

// caller is a goroutine that makes calls for one tenant, through any node.
type caller struct {
	*cluster
	*book
	random *rand.Rand
}

// spawn starts a caller, unless no tenant is open yet.
func (c *cluster) spawn(fn func(*caller)) {
	if books := guarded(c, func() []*book { return c.books }); len(books) > 0 {
		c.spawnFor(books[c.random.IntN(len(books))], fn)
	}
}

func (c *cluster) spawnFor(b *book, fn func(*caller)) {
	k := &caller{c, b, rand.New(rand.NewPCG(c.seed, c.random.Uint64()))}
	c.update(func() { c.callers++ })
	c.goroutines.Go(func() {
		defer c.update(func() { c.callers-- })
		defer c.catch()
		fn(k)
	})
	c.admit() // so that callers begin in a fixed order
}

// try makes one call through some node. One whose node has died gets no answer.
func (k *caller) try(what string, call func(context.Context, *member, *mortise.Tenant) error) outcome {
	serving := k.serving()
	if len(serving) == 0 {
		return refused
	}
	m := serving[k.random.IntN(len(serving))]
	ctx := m.ctx
	if k.random.IntN(10) == 0 { // an impatient caller
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, time.Duration(1+k.random.IntN(100))*time.Millisecond)
		defer cancel()
	}
	k.say(m.port, "is asked by ", k.tenant, " to ", what)
	err := call(ctx, m, m.Tenant(k.tenant))
	result := judge(err)
	switch {
	case m.dead.Load():
		result = unknown
	case result == unexpected:
		k.fail("%s: unexpected error: %v", what, err)
	case result == unknown:
		k.count(outcomeUnknown)
	}
	k.say(m.port, "answers that \"", what, "\" is ", result, ": ", err)
	return result
}

// insist makes a call until it succeeds, or the run is over.
func (k *caller) insist(what string, call func(context.Context, *member, *mortise.Tenant) error) {
	for k.try(what, call) != done && guarded(k.cluster, func() bool { return k.violation == "" }) {
		time.Sleep(100 * time.Millisecond)
	}
}

func (k *caller) newRecord(into *[]*record) *record {
	r := &record{outcome: unknown, began: k.now()}
	k.update(func() {
		k.written++
		r.id, *into = fmt.Sprint(k.tenant, k.written), append(*into, r)
	})
	return r
}

// write makes a call. Half of the callers use an idempotency key, and try again through any node.
func (k *caller) write(what string, into *[]*record, call func(ctx context.Context, t *mortise.Tenant, id string) error) *record {
	r, keyed, result := k.newRecord(into), k.random.IntN(2) == 0, refused
	for try := 0; result != done && (try == 0 || keyed && try < 3); try++ {
		now := k.try(what+" "+r.id, func(ctx context.Context, _ *member, t *mortise.Tenant) error {
			if keyed {
				ctx = mortise.WithIdempotencyKey(ctx, r.id)
			}
			return call(ctx, t, r.id)
		})
		if result != unknown || now == done {
			result = now
		}
	}
	ended := k.now()
	k.update(func() { r.outcome, r.ended = result, ended })
	return r
}

func traffic() []action {
	by := func(weight int, fn func(*caller)) action { return action{weight, func(c *cluster) { c.spawn(fn) }} }
	return []action{
		by(14, (*caller).order), by(8, (*caller).work), by(10, (*caller).publish), by(8, (*caller).signal), by(8, (*caller).save),
		by(5, (*caller).search), by(4, (*caller).suspend), by(2, (*caller).limit), by(5, (*caller).add),
		{2, (*cluster).pause},
	}
}

// order starts an instance and pays for it. A payment that was acknowledged is never sent again.
func (k *caller) order() {
	r := k.write("start", &k.orders, func(ctx context.Context, t *mortise.Tenant, id string) error {
		_, err := t.Start(ctx, "order", map[string]string{"id": id})
		return err
	})
	if r.outcome != refused {
		k.insist("pay "+r.id, func(ctx context.Context, _ *member, t *mortise.Tenant) error {
			_, err := t.PublishMessage(ctx, mortise.Message{Name: "paid", Key: r.id})
			return err
		})
	}
}

func (k *caller) publish() {
	k.write("publish", &k.messages, func(ctx context.Context, t *mortise.Tenant, id string) error {
		_, err := t.PublishMessage(ctx, mortise.Message{Name: "note", Key: "all", Variables: map[string]string{"id": id}})
		return err
	})
}

func (k *caller) signal() {
	k.write("signal", &k.signals, func(ctx context.Context, t *mortise.Tenant, id string) error {
		_, err := t.BroadcastSignal(ctx, "ping", map[string]string{"id": id})
		return err
	})
}

func (k *caller) save() {
	k.write("save", &k.saves, func(ctx context.Context, t *mortise.Tenant, id string) error {
		_, err := t.Resources().Create(ctx, "note", "", map[string]any{"main": map[string]string{"id": id}})
		return err
	})
}

// add puts its id on a list in the key-value store, on condition that nobody else has meanwhile.
func (k *caller) add() {
	var entry *mortise.KVEntry
	var list []string
	if k.try("read the list", func(ctx context.Context, _ *member, t *mortise.Tenant) (err error) {
		entry, err = t.KV().Get(ctx, "list")
		return err
	}) == done {
		ok(entry.Decode(&list))
		k.write("add", &k.additions, func(ctx context.Context, t *mortise.Tenant, id string) error {
			_, err := t.KV().CompareAndSwap(ctx, "list", entry.ETag, append(slices.Clip(list), id), 0)
			return err
		})
	}
}

// work is a remote worker with a long poll. It may die with its jobs, or be late with them.
func (k *caller) work() {
	var jobs []mortise.Job
	if k.try("poll", func(ctx context.Context, _ *member, t *mortise.Tenant) (err error) {
		jobs, err = t.ActivateJobs(ctx, mortise.JobRequest{Type: "work", Max: 2, Lease: jobLease, Wait: 500 * time.Millisecond})
		return err
	}) != done {
		return
	}
	for _, job := range jobs {
		k.begin(&job, nil)
	}
	for _, job := range jobs {
		if fate := k.random.IntN(5); fate == 0 {
			return
		} else if fate == 1 {
			time.Sleep(jobLease + 100*time.Millisecond)
		}
		results := &k.results
		if job.Element == "brief" { // retention deletes what it sets
			results = new([]*record)
		}
		k.write(fmt.Sprint("complete ", job.Key, " as"), results, func(ctx context.Context, t *mortise.Tenant, id string) error {
			return t.CompleteJob(ctx, job.Key, resultOf(id))
		})
	}
}

// resultOf has a variable that is named after a completion, so each that took effect shows, and one that changes.
func resultOf(id string) map[string]any { return map[string]any{"by_" + id: true, "last": id} }

// search must find an order whose start has returned, and helps the projector as it does.
func (k *caller) search() {
	id := guarded(k.cluster, func() string {
		for _, r := range slices.Backward(k.orders) {
			if r.outcome == done {
				return r.id
			}
		}
		return ""
	})
	var page mortise.InstancePage
	if k.try("search for "+id, func(ctx context.Context, _ *member, t *mortise.Tenant) (err error) {
		where := mortise.And(mortise.Field("process").Equals("order"), mortise.Field("variables.id").Equals(id))
		page, err = t.QueryInstances(ctx, mortise.InstanceQuery{Where: where, OmitVariables: true}, mortise.Paging{})
		return err
	}) == done && id != "" && len(page.Items) != 1 {
		k.fail("a search finds the order %s %d times", id, len(page.Items))
	}
}

func (k *caller) suspend() {
	key := k.collectors[[]string{"messages", "signals", "saves"}[k.random.IntN(3)]]
	k.update(func() { k.instances = append(k.instances, key) })
	k.try("suspend", func(ctx context.Context, _ *member, t *mortise.Tenant) error { return t.Suspend(ctx, key) })
	time.Sleep(time.Duration(k.random.IntN(1000)) * time.Millisecond)
	k.try("unsuspend", func(ctx context.Context, _ *member, t *mortise.Tenant) error { return t.Unsuspend(ctx, key) })
}

// limit has the handlers take their jobs by keys or through a gate, which must still hand out all of them.
func (k *caller) limit() {
	settings := []mortise.JobTypeSettings{{}, {Concurrency: 3}, {Key: "=id", ConcurrencyPerKey: 1}}[k.random.IntN(3)]
	k.try(fmt.Sprintf("set %+v", settings), func(ctx context.Context, _ *member, t *mortise.Tenant) error {
		_, err := t.PutJobType(ctx, "work", settings)
		return err
	})
}

// pause races a start, and no order may appear once it has returned. A run has one at most, since a resume can land late.
func (c *cluster) pause() {
	if c.paused {
		return
	}
	c.paused = true
	c.spawn((*caller).order)
	c.spawn(func(k *caller) {
		orders := func() int { return len(c.database.rows(step.Records.Kind, store.Eq("process", "order"))) }
		if k.try("pause", func(ctx context.Context, m *member, _ *mortise.Tenant) error { return m.Pause(ctx, "simulated", "") }) == done {
			before := orders()
			time.Sleep(400 * time.Millisecond)
			c.count(pauseHolds)
			if orders() != before {
				c.fail("an order has started during a pause")
			}
		}
		k.resume()
	})
}

func (k *caller) resume() {
	k.insist("resume", func(ctx context.Context, m *member, _ *mortise.Tenant) error { return m.Resume(ctx) })
}

// handlerRun is one lease of a job that has reached a handler, or with no node a remote worker.
type handlerRun struct {
	activation int64
	node       *member
	began      time.Time
	ended      bool
}

// begin checks that no lease is given twice, and that a handler which nothing has held up keeps its job.
func (c *cluster) begin(job *mortise.Job, m *member) *handlerRun {
	run := &handlerRun{activation: job.Activation, node: m, began: time.Now()}
	var earlier []handlerRun
	c.update(func() {
		for _, r := range c.runs[job.Key] {
			earlier = append(earlier, *r)
		}
		c.runs[job.Key] = append(c.runs[job.Key], run)
	})
	for _, r := range earlier {
		switch {
		case r.activation == run.activation:
			c.fail("lease %d of job %d was given twice", r.activation, job.Key)
		case r.ended:
		case r.node != nil && c.skew < jobLease/6 && r.began.Add(-jobLease/3).UnixNano() > c.troubled.Load(): // a late commit shortens a lease
			c.fail("job %d was leased again while its handler ran undisturbed on node %d", job.Key, r.node.id)
		default:
			c.count(jobIsTakenOver)
		}
	}
	return run
}

// handler does a job in the node's own process. It does not learn whether its result was stored.
func (c *cluster) handler(m *member) func(context.Context, struct{}) (map[string]any, error) {
	return func(ctx context.Context, _ struct{}) (map[string]any, error) {
		job := mortise.JobFrom(ctx)
		if m.dead.Load() {
			return nil, errors.New("the process has died")
		}
		c.happen(m.port, handlerRuns, ": job ", job.Key, ", lease ", job.Activation)
		run, random := c.begin(job, m), rand.New(rand.NewPCG(c.seed, uint64(job.Key)<<8+uint64(job.Activation)))
		defer c.update(func() { run.ended = !m.dead.Load() })
		switch fate := random.IntN(100); {
		case fate < 8 && job.Activation == 1:
			return nil, mortise.RetryAfter(100*time.Millisecond, io.EOF)
		case fate < 16:
			if err := sleep.For(ctx, jobLease*3/2); err != nil {
				return nil, err
			}
			c.count(leaseIsRenewed)
		case fate < 40:
			time.Sleep(time.Duration(random.IntN(100)) * time.Millisecond)
		}
		b := guarded(c, func() *book {
			if i := slices.IndexFunc(c.books, func(b *book) bool { return b.tenant == job.Tenant }); i >= 0 && job.Element != "brief" {
				return c.books[i]
			}
			return nil
		})
		if b == nil {
			return nil, nil
		}
		return resultOf((&caller{cluster: c, book: b}).newRecord(&b.results).id), nil
	}
}
