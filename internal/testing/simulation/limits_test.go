package simulation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// maxSkew is how far a node's clock may be from the world's.
const maxSkew = 10 * time.Second

// jobLimits checks after each commit that no limit of a job type is exceeded, and at the
// end that every job can still be done within the limits.
func jobLimits(w *world) {
	w.books, w.moves = []*book{w.openQueue()}, queueMoves()
	(&client{w, w.nodes[0], w.nodes[0].Tenant("a"), w.books[0]}).configure()
	w.afterCommit = (&referee{world: w, leases: map[int64]lease{}}).check
	last := w.play(2*steps, (*client).finishQueue)
	(&client{w, last, last.Tenant("a"), w.books[0]}).checkQueue()
}

func (w *world) openQueue() *book {
	priority := bp.XML(`<zeebe:jobPriorityDefinition priority="=priority"/>`)
	t := w.nodes[0].Tenant("a")
	for _, process := range []string{"old", "new"} {
		must(t.Deploy(w.ctx, mortise.Document{Name: "model.bpmn", Data: bp.Line(process, bp.Job("each", "work", priority, bp.ForEach("items")))}))
	}
	return &book{tenant: "a", completions: map[mortise.Key][]*record{}}
}

func queueMoves() []move {
	ofInstance := func(do func(*client, mortise.Key) error) func(*client) {
		return func(c *client) {
			if job, found := c.someJob(); found && c.chance(50) {
				c.judge(do(c, job.Instance))
			} else if len(c.instances) > 0 {
				c.judge(do(c, c.instances[c.random.IntN(len(c.instances))]))
			}
		}
	}
	ofJob := func(do func(*client, mortise.Job) error) func(*client) {
		return func(c *client) {
			if job, found := c.someJob(); found {
				c.judge(do(c, job))
			}
		}
	}
	return []move{
		{"start", 16, (*client).enqueue}, {"activate", 20, (*client).activate}, {"complete", 16, (*client).complete},
		{"handlers poll", 5, func(c *client) { c.judge(c.node.runtime.Dispatcher.Tick(c.ctx)) }},
		{"fail", 6, ofJob(func(c *client, job mortise.Job) error {
			backoff := []time.Duration{mortise.NoBackoff, 20 * time.Second}[c.random.IntN(2)]
			return c.tenant.FailJob(c.ctx, job.Key, mortise.JobFailure{Activation: job.Activation, Backoff: backoff, Retries: new(c.random.IntN(4))})
		})},
		{"renew", 7, ofJob(func(c *client, job mortise.Job) error {
			return c.tenant.RenewLease(c.ctx, job.Key, job.Activation, time.Minute)
		})},
		{"release", 2, ofJob(func(c *client, job mortise.Job) error { return c.tenant.ReleaseJob(c.ctx, job.Key, job.Activation, 0) })},
		{"cancel", 3, ofInstance(func(c *client, key mortise.Key) error { return c.tenant.Cancel(c.ctx, key) })},
		{"migrate", 3, ofInstance(func(c *client, key mortise.Key) error {
			if in, err := c.tenant.Instance(c.ctx, key); err != nil || in.Process == "new" {
				return err
			}
			return c.tenant.Migrate(c.ctx, key, mortise.Migration{Process: "new"})
		})},
		{"suspend", 2, ofInstance(func(c *client, key mortise.Key) error { return c.tenant.Suspend(c.ctx, key) })},
		{"unsuspend", 4, ofInstance(func(c *client, key mortise.Key) error { return c.tenant.Unsuspend(c.ctx, key) })},
		{"configure", 2, (*client).configure}, {"background", 4, (*client).tick}, {"time passes", 5, (*client).sleep},
		{"crash", 1, func(c *client) { c.node.link.dead = true }},
	}
}

// enqueue starts an instance whose business id tells the referee its keys.
func (c *client) enqueue() {
	customer, region := c.pick("x", "x", "y", "z"), c.pick("north", "south")
	in, err := c.tenant.Start(c.ctx, "old", map[string]any{
		"customer": customer, "region": region, "priority": c.random.IntN(5) / 3, "items": make([]int, 1+c.random.IntN(4)/3),
	}, mortise.WithBusinessID(fmt.Sprint(customer, " ", region, " ", len(c.trace))))
	if c.judge(err) == done {
		c.instances = append(c.instances, in.Key)
	}
}

func (c *client) configure() {
	var s mortise.JobTypeSettings
	if c.chance(70) {
		s.Key, s.ConcurrencyPerKey = c.pick("=customer", "=region"), []int{1, 1, 1, 2, 0}[c.random.IntN(5)]
	}
	if c.chance(35) {
		s.Concurrency = 1 + c.random.IntN(3)
	}
	if c.chance(20) {
		s.Rate = mortise.Rate{Count: 4, Per: time.Minute}
	}
	if c.chance(20) {
		s.Timeout = 50 * time.Second
	}
	s.Paused = c.chance(8)
	if c.chance(20) { // so that handlers have inline jobs when the next limit comes
		s = mortise.JobTypeSettings{}
	}
	c.note("%+v", s)
	_, err := c.tenant.PutJobType(c.ctx, "work", s)
	c.judge(err)
}

// finishQueue does what is left under the limits that hold, so a permit that has leaked stops its key for good.
func (c *client) finishQueue() (more bool) {
	ok(c.tenant.ResumeJobType(c.ctx, "work"))
	for _, in := range must(c.tenant.Instances(c.ctx, mortise.InstanceFilter{State: mortise.Active}, mortise.Paging{Limit: 500})).Items {
		if err := c.tenant.Unsuspend(c.ctx, in.Key); !errors.Is(err, mortise.ErrNotFound) {
			ok(err)
		}
	}
	for c.finish() {
		more = true
	}
	return more
}

func (c *client) checkQueue() {
	for _, in := range must(c.tenant.Instances(c.ctx, mortise.InstanceFilter{State: mortise.Active}, mortise.Paging{})).Items {
		c.failf("the jobs of %q are never handed out: %+v", in.BusinessID, must(c.tenant.Jobs(c.ctx, mortise.JobFilter{Instance: in.Key}, mortise.Paging{})).Items)
	}
	for _, kind := range engine.Kinds() {
		if kind == jobs.Records.Kind || kind.Name == store.Prefix+"job_keys" {
			if left := must(c.driver.Find(c.ctx, store.Query{Kind: kind, AllTenants: true})); len(left) > 0 {
				c.failf("%s still has %v", kind.Name, left)
			}
		}
	}
}

// referee judges each commit by the leases that are stored, and not by the engine's count of permits.
type referee struct {
	*world
	leases map[int64]lease
	// revision is that of the settings, and starts are the times of the leases given under them.
	revision int64
	starts   []time.Time
	// leasedUnder is the revision under which the last lease was given.
	leasedUnder int64
}

// lease is the latest of an open job.
type lease struct {
	number, until int64
	// keys has the job's key for each expression.
	keys map[string]string
	// first and last are the revisions of the settings under which the job's first and latest lease were given.
	first, last int64
}

// live reports whether the lease holds by every node's clock.
func (r *referee) live(l lease) bool { return l.until > r.now.Add(maxSkew).UnixMilli() }

type storedType struct {
	store.Meta
	Type     string `store:"type,key"`
	Settings []byte `store:"settings"`
}

type storedKey struct {
	store.Meta
	Type string `store:"type,key"`
	Hash string `store:"hash,key"`
	Full bool   `store:"full"`
}

var (
	storedTypes = store.Declare[storedType]("job_types")
	storedKeys  = store.Declare[storedKey]("job_keys")
)

// checkFullKeys finds a leaked permit at once, before a change of the settings can clear it away.
func (r *referee) checkFullKeys(s jobs.Settings) {
	if r.leasedUnder != r.revision { // the keys may still be those of the former settings
		return
	}
	for _, key := range must(storedKeys.Find(r.ctx, r.driver, store.Query{AllTenants: true, Where: []store.Cond{store.Eq("full", true)}})) {
		begun := must(jobs.Records.Count(r.ctx, r.driver, store.Query{AllTenants: true, Where: []store.Cond{store.Eq("key_hash", key.Hash), store.Set("lease")}}))
		if begun < int64(s.ConcurrencyPerKey) {
			r.failf("a key has %d of %d jobs running, and no permit free", begun, s.ConcurrencyPerKey)
		}
	}
}

func (r *referee) read() (s jobs.Settings, leases map[int64]lease) {
	if rec := must(storedTypes.Get(r.ctx, r.driver, "a", "work")); rec != nil {
		var layers jobs.Layers
		ok(json.Unmarshal(rec.Settings, &layers))
		if rec.Rev != r.revision {
			r.revision, r.starts = rec.Rev, nil
		}
		s = layers.Set
	}
	leases, keys := map[int64]lease{}, map[int64]map[string]string{}
	for _, in := range must(step.Records.Find(r.ctx, r.driver, store.Query{Where: []store.Cond{store.Tenant("a"), store.Eq("state", step.Active)}})) {
		names := strings.Fields(in.BusinessID)
		keys[in.Key] = map[string]string{"=customer": names[0], "=region": names[1]}
		var book step.Bookkeeping
		ok(json.Unmarshal(in.Ledger, &book))
		for _, h := range book.InlineJobs {
			leases[in.Key+int64(h.ID)] = lease{number: 1, until: h.Until, keys: keys[in.Key]}
		}
	}
	for _, job := range must(jobs.Records.Find(r.ctx, r.driver, store.Query{AllTenants: true})) {
		l := lease{number: job.Lease, keys: keys[job.Instance]}
		if job.Leased {
			l.until = job.Due
		}
		leases[job.Key] = l
	}
	return s, leases
}

func (r *referee) check() {
	defer r.catch()
	s, leases := r.read()
	var granted []int64
	for key, l := range leases {
		before := r.leases[key]
		l.first, l.last = before.first, before.last
		switch {
		case l.number > before.number && s.Paused:
			r.failf("job %d was leased during a pause", key)
		case l.number > before.number:
			l.first, l.last = cmp.Or(l.first, r.revision, -1), r.revision
			granted, r.starts, r.leasedUnder = append(granted, key), append(r.starts, r.began), r.revision
		case r.live(l) && !r.live(before) && l.last == r.revision: // a lease that had run out was renewed
			granted = append(granted, key)
		}
		leases[key] = l
	}
	r.leases = leases
	r.checkFullKeys(s)
	for _, key := range granted {
		running, runningOfKey, begunOfKey := 0, 0, 0
		for _, l := range leases {
			ofKey := l.keys[s.Key] == leases[key].keys[s.Key]
			if r.live(l) {
				running++
			}
			if ofKey && r.live(l) {
				runningOfKey++
			}
			if ofKey && l.first == r.revision { // even if it waits for a retry, or has an incident
				begunOfKey++
			}
		}
		r.within("concurrency", running, s.Concurrency)
		r.within("key", max(runningOfKey, begunOfKey), s.ConcurrencyPerKey)
	}
	recent := 0
	for _, start := range r.starts {
		if r.now.Sub(start) < s.Rate.Per-2*maxSkew {
			recent++
		}
	}
	r.within("rate", recent, s.Rate.Count)
}

func (r *referee) within(what string, n, limit int) {
	if limit > 0 && n > limit {
		r.failf("the %s allows %d jobs, and there are %d", what, limit, n)
	} else if limit > 0 && n == limit {
		r.faults["the "+what+" is reached"]++
	}
}
