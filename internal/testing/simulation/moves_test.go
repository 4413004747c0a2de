package simulation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func models(timer time.Duration) (documents []mortise.Document) {
	collector := func(id, value string, event ...bp.Part) []byte {
		return bp.Process(id, bp.Start("start"), bp.Catch("next", event...), bp.Script("add", "seen", "append(seen, "+value+")"), bp.Flow("start", "next", "add", "next"))
	}
	saved := bp.Signal("mortise:resource.saved")
	for i, model := range [][]byte{
		bp.Process("order", bp.Start("start"), bp.Parallel("fork"), bp.Job("first", "work"), bp.Job("second", "work"),
			bp.Catch("paid", bp.Message("paid", "id")), bp.Catch("timer", bp.After(fmt.Sprintf("PT%gS", timer.Seconds()))), bp.Call("call", "child"),
			bp.Parallel("join"), bp.End("end"), bp.Flow("start", "fork", "first", "second", "join", "end"),
			bp.Flow("fork", "paid", "join"), bp.Flow("fork", "timer", "join"), bp.Flow("fork", "call", "join")),
		bp.Line("child", bp.Job("inner", "work", bp.ForEach("[1, 2]"))),
		collector("messages", "id", bp.Message("note", `"all"`)),
		collector("signals", "id", bp.Signal("ping")),
		collector("saves", "event.aspects.main.id", saved),
		bp.Process("by-signal", bp.Start("start", bp.Signal("ping")), bp.End("end"), bp.Flow("start", "end")),
		bp.Process("by-save", bp.Start("start", saved), bp.Script("read", "id", "event.aspects.main.id"), bp.Flow("start", "read")),
	} {
		documents = append(documents, mortise.Document{Name: fmt.Sprint(i, ".bpmn"), Data: model})
	}
	return documents
}

// outcome is what a client knows of its call.
type outcome string

const (
	done    outcome = "done"
	refused outcome = "refused"
	unknown outcome = "unknown"
	// unexpected is an error that no fault explains.
	unexpected outcome = "unexpected"
)

// record is one write, named by an id that no other write has, in any tenant.
type record struct {
	id      string
	outcome outcome
	// began and ended place the call in the run.
	began, ended int
}

// book is all that one tenant's clients were told.
type book struct {
	tenant                           string
	collectors                       map[string]mortise.Key
	orders, messages, signals, saves []*record
	completions                      map[mortise.Key][]*record
	jobs                             []mortise.Job // every lease so far, live or not
	instances                        []mortise.Key
	paid                             map[string]bool
	functionBook

	// Only runs with real loops have these. Written counts the records.
	results, additions, briefs []*record
	written                    int
}

// client makes one call through one node.
type client struct {
	*world
	node   *node
	tenant *mortise.Tenant
	*book
}

// write makes a call. Half of the callers use an idempotency key and try again.
func (c *client) write(into *[]*record, call func(ctx context.Context, id string) error) {
	r := &record{id: fmt.Sprint(c.book.tenant, len(c.trace)), began: len(c.trace)}
	*into = append(*into, r)
	ctx, tries := c.ctx, 1
	if c.chance(50) {
		ctx, tries = mortise.WithIdempotencyKey(ctx, r.id), 3
	}
	for ; tries > 0 && r.outcome != done; tries-- {
		if now := c.judge(call(ctx, r.id)); r.outcome != unknown || now == done {
			r.outcome = now
		}
	}
	c.note("%s is %s", r.id, r.outcome)
	r.ended = len(c.trace)
}

func judge(err error) outcome {
	switch mortise.CodeOf(err) {
	case mortise.ErrCommitUnknown:
		return unknown
	case mortise.ErrStoreUnavailable, mortise.ErrPaused, mortise.ErrNotFound, mortise.ErrConflict, mortise.ErrDraining, mortise.ErrPreconditionFailed:
		return refused
	}
	switch {
	case err == nil:
		return done
	case errors.Is(err, context.DeadlineExceeded):
		return refused
	}
	return unexpected
}

func (c *client) judge(err error) outcome {
	if judge(err) == unexpected {
		ok(err)
	}
	return judge(err)
}

type move struct {
	name   string
	weight int
	do     func(*client)
}

func moves() []move {
	return []move{
		{"start", 8, (*client).start}, {"activate", 10, (*client).activate}, {"complete", 22, (*client).complete},
		{"fail", 4, (*client).fail}, {"pay", 6, (*client).pay}, {"publish", 8, (*client).publish}, {"signal", 7, (*client).signal},
		{"save", 7, (*client).save}, {"background", 14, (*client).tick}, {"time passes", 5, (*client).sleep},
		{"pause", 1, (*client).pause}, {"resume", 4, (*client).resume}, {"suspend", 2, (*client).suspend},
		{"start a function", 7, (*client).startTrip}, {"run a function", 16, (*client).runTrip}, {"cancel a function", 6, (*client).cancelTrip},
		{"unsuspend", 4, (*client).unsuspend}, {"crash", 1, func(c *client) { c.node.link.dead = true }},
	}
}

func (w *world) move() move {
	for all := w.moves; ; {
		if m := all[w.random.IntN(len(all))]; w.random.IntN(22) < m.weight {
			return m
		}
	}
}

// unpaused fails if work was done although a pause held from before the call until after it.
func (c *client) unpaused(pausedBefore bool, resumesBefore int, what string) {
	if pausedBefore && c.resumes == resumesBefore {
		c.failf("%s during a pause", what)
	}
}

func (c *client) isPaused() bool { return c.paused == c.resumes+1 }

func (c *client) start() {
	paused, resumes := c.isPaused(), c.resumes
	c.write(&c.orders, func(ctx context.Context, id string) error {
		in, err := c.tenant.Start(ctx, "order", map[string]string{"id": id})
		if err == nil {
			c.unpaused(paused, resumes, "an instance started")
			c.instances = append(c.instances, in.Key)
		}
		return err
	})
}

func (c *client) activate() {
	paused, resumes := c.isPaused(), c.resumes
	jobs, err := c.tenant.ActivateJobs(c.ctx, mortise.JobRequest{Type: "work", Max: 3})
	c.judge(err)
	if len(jobs) > 0 {
		c.unpaused(paused, resumes, "a job was handed out")
	}
	c.jobs = append(c.jobs, jobs...)
}

// someJob mostly picks a recent lease, and sometimes one that is long over.
func (c *client) someJob() (job mortise.Job, found bool) {
	if len(c.jobs) == 0 {
		return job, false
	}
	from := 0
	if c.chance(80) {
		from = max(0, len(c.jobs)-4)
	}
	return c.jobs[from+c.random.IntN(len(c.jobs)-from)], true
}

func (c *client) complete() {
	if job, found := c.someJob(); found {
		c.completeJob(job)
	}
}

// completeJob sets a variable that is named after the call, so each completion that took effect shows.
func (c *client) completeJob(job mortise.Job) {
	var records []*record
	c.write(&records, func(ctx context.Context, id string) error {
		return c.tenant.CompleteJob(ctx, job.Key, map[string]bool{"by_" + id: true})
	})
	c.completions[job.Key] = append(c.completions[job.Key], records...)
}

func (c *client) fail() {
	if job, found := c.someJob(); found {
		c.judge(c.tenant.FailJob(c.ctx, job.Key, mortise.JobFailure{Activation: job.Activation, Backoff: mortise.NoBackoff, Retries: new(c.random.IntN(3))}))
	}
}

// pay may come before its order has started.
func (c *client) pay() {
	if len(c.orders) > 0 {
		c.payFor(c.orders[c.random.IntN(len(c.orders))].id)
	}
}

func (c *client) payFor(id string) {
	_, err := c.tenant.PublishMessage(c.ctx, mortise.Message{Name: "paid", Key: id, TTL: 24 * time.Hour})
	if c.judge(err) == done {
		c.paid[id] = true
	}
}

func (c *client) publish() {
	c.write(&c.messages, func(ctx context.Context, id string) error {
		_, err := c.tenant.PublishMessage(ctx, mortise.Message{Name: "note", Key: "all", Variables: map[string]string{"id": id}})
		return err
	})
}

func (c *client) signal() {
	c.write(&c.signals, func(ctx context.Context, id string) error {
		_, err := c.tenant.BroadcastSignal(ctx, "ping", map[string]string{"id": id})
		return err
	})
}

func (c *client) save() {
	c.write(&c.saves, func(ctx context.Context, id string) error {
		// The engine names the resource, so that a write made twice would show twice.
		_, err := c.tenant.Resources().Create(ctx, "note", "", map[string]any{"main": map[string]string{"id": id}})
		return err
	})
}

func (c *client) tick() {
	_, err := c.node.runtime.Tick(c.ctx)
	c.judge(err)
}

func (c *client) sleep() { c.now = c.now.Add(time.Duration(c.random.IntN(40_000)) * time.Millisecond) }

func (c *client) pause() {
	resumes := c.resumes
	if c.judge(c.node.Pause(c.ctx, "simulated", "")) == done && resumes%2 == 0 && resumes == c.resumes {
		c.paused = resumes + 1
	}
}

// resume counts its beginning and its end, so the count is odd while one is under way.
func (c *client) resume() {
	if c.resumes%2 == 0 {
		c.resumes++
		c.judge(c.node.Resume(c.ctx))
		c.resumes++
	}
}

func (c *client) someInstance() mortise.Key {
	if c.chance(60) {
		return c.collectors[c.pick("messages", "signals", "saves")]
	}
	return c.instances[c.random.IntN(len(c.instances))]
}

func (c *client) suspend()   { c.judge(c.tenant.Suspend(c.ctx, c.someInstance())) }
func (c *client) unsuspend() { c.judge(c.tenant.Unsuspend(c.ctx, c.someInstance())) }

// finish does what is left, without faults, and reports whether there was any.
// It sends no payment again that was acknowledged, so a lost one stops its order.
func (c *client) finish() (more bool) {
	for _, key := range slices.Clone(c.instances) {
		if err := c.tenant.Unsuspend(c.ctx, key); !errors.Is(err, mortise.ErrNotFound) {
			ok(err)
		}
	}
	for _, order := range c.orders {
		if !c.paid[order.id] {
			c.payFor(order.id)
		}
	}
	for _, incident := range must(c.tenant.Incidents(c.ctx, mortise.IncidentFilter{Code: "job-failed"}, mortise.Paging{Limit: 500})).Items {
		ok(c.tenant.ResolveIncident(c.ctx, incident.Key))
	}
	for rounds := 0; must(c.node.runtime.Tick(c.ctx)); rounds++ {
		more = true
		if rounds == 200 {
			c.failf("the background work never ends")
		}
	}
	for _, job := range must(c.tenant.ActivateJobs(c.ctx, mortise.JobRequest{Type: "work", Max: 500})) {
		c.completeJob(job)
		more = true
	}
	return c.finishTrips() || more
}
