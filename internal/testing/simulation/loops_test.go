package simulation

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// settleWithin is how long the nodes get, after the last fault, to finish all by themselves.
const settleWithin = 30 * time.Second

// inBubble runs a story with real loops, on a virtual clock that begins at a given time.
func inBubble(t *testing.T, d *database, seed uint64, counts map[string]int, at time.Time, story func(*cluster)) (r result) {
	synctest.Test(t, func(*testing.T) {
		time.Sleep(time.Until(at))
		random := rand.New(rand.NewPCG(seed, 1))
		c := &cluster{seed: seed, runs: map[mortise.Key][]*handlerRun{}, gate: &gate{
			journal: &journal{began: at, counts: counts}, database: d, random: random, arrived: make(chan struct{}, 1),
		}}
		c.lanes, c.deaf, c.skew = min(1+random.IntN(4), 2), c.chance(20), 50*time.Millisecond
		c.sharded = c.chance(12)
		if c.chance(15) {
			c.skew = 2 * time.Second
		}
		defer func() {
			r = result{c.violation, c.trace}
			c.fail("the run is over") // which ends the callers that insist
			c.shutDown()
		}()
		defer c.catch()
		story(c)
	})
	return r
}

// play makes so many moves, with faults, about one in each gap or in bursts.
func (c *cluster) play(nodes, moves int, gap time.Duration, actions []action) {
	c.faults = []int{0, 8, 15, 25, 40}[c.random.IntN(5)]
	total := 0
	for i := range actions {
		if c.chance(15) { // each run has its favorites, whose calls then meet each other
			actions[i].weight *= 8
		}
		total += actions[i].weight
	}
	for range moves {
		if len(c.running()) < nodes && c.chance(30) || len(c.running()) == 0 {
			c.join()
		}
		if c.chance(55) {
			c.wait(time.Millisecond, c.random.IntN(12))
		} else if c.chance(50) { // the next move falls into the middle of what the loops do then
			c.wait(c.upTo(4*gap), -1)
			c.wait(gap, c.random.IntN(40))
		} else {
			c.wait(c.upTo(4*gap), -1)
		}
		n := c.random.IntN(total)
		actions[slices.IndexFunc(actions, func(a action) bool { n -= a.weight; return n < 0 })].do(c)
	}
	c.wait(c.upTo(10*gap), -1)
	c.faults = 0
}

// until lets time pass until nothing is wanting, or else fails the run with what is.
func (c *cluster) until(limit time.Duration, wanting func() string) {
	for end := time.Now().Add(limit); ; c.wait(250*time.Millisecond, -1) {
		if len(c.running()) == 0 {
			c.join()
		}
		if what := wanting(); what == "" {
			return
		} else if time.Now().After(end) {
			panic(violation(fmt.Sprintf("after %s without a fault, %s", limit, what)))
		}
	}
}

func unless(holds bool, wanting string) string {
	if holds {
		return ""
	}
	return wanting
}

// calm waits for the last faults to end and the callers to finish, and undoes what stops work on purpose.
func (c *cluster) calm() {
	idle := func() string {
		return unless(guarded(c, func() bool { return c.callers == 0 }), "a caller still waits")
	}
	c.until(settleWithin, func() string { return unless(time.Now().UnixNano() > c.troubled.Load(), "nodes are still held up") })
	// docs/scaling.md promises five seconds.
	c.until(5*time.Second, func() string {
		return unless(c.divided() || len(c.serving()) == 0, "the nodes have not divided the partitions")
	})
	c.until(settleWithin, idle)
	if c.paused { // a pause whose outcome was unknown may have landed after its resume
		c.spawn((*caller).resume)
	}
	c.until(settleWithin, idle)
	for _, b := range c.books {
		c.spawnFor(b, func(k *caller) {
			for _, key := range b.instances {
				k.insist("unsuspend", func(ctx context.Context, _ *member, t *mortise.Tenant) error { return t.Unsuspend(ctx, key) })
			}
		})
	}
	c.until(settleWithin, idle)
}

// unfinished says what the loops have left to do. It only reads, and so does none of their work.
func (c *cluster) unfinished() string {
	var backlogs map[string]eventlog.Backlog
	ok(c.database.outside(func(ctx context.Context) (err error) {
		backlogs, err = eventlog.Backlogs(ctx, c.database, store.AllPartitions())
		return err
	}))
	for tenant, b := range backlogs {
		if b.Depth() > 0 {
			return fmt.Sprintf("%s has %d events undelivered", tenant, b.Depth())
		}
	}
	active := c.database.rows(step.Records.Kind, store.Eq("state", step.Active), store.Not(store.In("process", "messages", "signals", "saves")))
	if len(active) > 0 {
		return fmt.Sprintf("%d instances have not ended, such as %v", len(active), active[0].Values[:5])
	}
	return unless(len(c.database.rows(store.Outbox.Kind)) == 0 && len(c.serving()) > 0, "the projector has not emptied the outbox")
}

// resolveIncidents gives further tries to the jobs that have spent theirs on leases that ran out.
func (c *cluster) resolveIncidents() {
	kind := incidents.Records.Kind
	for _, row := range c.database.rows(kind, store.Eq("code", "job-failed")) {
		c.spawnFor(&book{tenant: row.Values[0].(string)}, func(k *caller) {
			k.try("resolve an incident", func(ctx context.Context, _ *member, t *mortise.Tenant) error {
				return t.ResolveIncident(ctx, mortise.Key(row.Values[kind.Column("key")].(int64)))
			})
		})
	}
}

// verify waits until the loops have done everything, and what is stored agrees with the record.
// Nothing here calls Tick or Settle, and no search begins while the projector has work.
func (c *cluster) verify(check func(*member)) {
	c.until(settleWithin, func() string {
		if what := c.unfinished(); what != "" {
			c.resolveIncidents()
			return what
		}
		verdict := make(chan violation, 1)
		c.goroutines.Go(func() {
			w := &world{}
			defer func() { verdict <- w.violation }()
			defer w.catch()
			check(c.serving()[0])
		})
		for len(verdict) == 0 {
			c.wait(time.Second, 1)
		}
		return string(<-verdict)
	})
}

func (c *cluster) checkBooks(m *member) {
	for _, b := range c.books {
		copied := guarded(c, func() book { return *b })
		copied.completions = map[mortise.Key][]*record{0: copied.results}
		k := &client{world: &world{ctx: m.ctx}, tenant: m.Tenant(b.tenant), book: &copied}
		k.check()
		var list []string
		ok(must(k.tenant.KV().Get(m.ctx, "list")).Decode(&list))
		k.once("the list", b.additions, list)
		k.checkSearch(c.database)
	}
}

// openTenant gives a tenant its models and collectors. Each call may be made again.
func openTenant(tenant string, insist func(func(context.Context, *mortise.Tenant) error)) *book {
	b := &book{tenant: tenant, collectors: map[string]mortise.Key{}}
	insist(func(ctx context.Context, t *mortise.Tenant) error {
		brief := mortise.Document{Name: "brief.bpmn", Data: bp.Line(briefProcess, bp.Job("brief", "work"))}
		_, err := t.Deploy(ctx, append(models(orderTimer), brief)...)
		return err
	})
	insist(func(ctx context.Context, t *mortise.Tenant) error {
		_, err := t.Resources().PutType(ctx, "note", mortise.ResourceSpec{Aspects: map[string]json.RawMessage{"main": []byte("{}")}})
		return err
	})
	insist(func(ctx context.Context, t *mortise.Tenant) error {
		_, err := t.KV().Put(mortise.WithIdempotencyKey(ctx, "list"), "list", []string{}, 0)
		return err
	})
	for _, process := range []string{"messages", "signals", "saves"} {
		insist(func(ctx context.Context, t *mortise.Tenant) error {
			in, err := t.Start(mortise.WithIdempotencyKey(ctx, process), process, mortise.Variables(`{"seen":[]}`))
			if err == nil {
				b.collectors[process] = in.Key
			}
			return err
		})
	}
	return b
}

// withTenants returns a runner for a story that begins with two tenants, and a few nodes that serve.
func withTenants(story func(c *cluster, nodes int)) func(*testing.T, string) runner {
	return func(t *testing.T, name string) runner {
		var books []*book
		d := prepare(t, name, func(e *mortise.Engine) {
			for _, tenant := range []string{"a", "b"} {
				books = append(books, openTenant(tenant, func(call func(context.Context, *mortise.Tenant) error) { ok(call(t.Context(), e.Tenant(tenant))) }))
				ok(e.Tenant(tenant).SetRetention(t.Context(), briefProcess, mortise.RetentionPolicy{Instances: time.Second}))
				must(e.Tenant(tenant).QueryInstances(t.Context(), mortise.InstanceQuery{}, mortise.Paging{}))
			}
		})
		return func(seed uint64, counts map[string]int) result {
			defer d.reset()
			return inBubble(t, d, seed, counts, epoch, func(c *cluster) {
				for _, b := range books[:1+c.random.IntN(4)/3] { // one tenant's calls meet each other more often
					c.books = append(c.books, new(*b))
				}
				nodes := 2 + c.random.IntN(3)/2
				for range nodes {
					c.join()
					c.wait(c.upTo(200*time.Millisecond), -1)
				}
				story(c, nodes)
			})
		}
	}
}

// loops is traffic and faults. Most runs are short, since many beginnings find more than a few long runs.
func loops(c *cluster, nodes int) {
	moves := 4 + c.random.IntN(5)
	if c.chance(8) {
		moves = 30
	}
	c.play(nodes, moves, 100*time.Millisecond, append(traffic(), mishaps()...))
	c.calm()
	c.verify(c.checkBooks)
}

// briefProcess has instances that retention deletes a second after their end.
const briefProcess = "short"

// retention lasts until the nodes sweep, which they do after ten seconds, and has the faults fall around that time.
func retention(c *cluster, nodes int) {
	start := action{60, func(c *cluster) {
		c.spawn(func(k *caller) {
			k.write("start", &k.briefs, func(ctx context.Context, t *mortise.Tenant, id string) error {
				_, err := t.Start(ctx, briefProcess, map[string]string{"id": id})
				return err
			})
		})
	}}
	c.wait(step.SweepInterval-3500*time.Millisecond, -1)
	c.play(nodes, 24, 150*time.Millisecond, slices.Concat(traffic(), mishaps(), []action{start}))
	c.calm()
	c.until(settleWithin, func() string {
		return unless(len(c.database.rows(step.Records.Kind, store.Eq("process", briefProcess))) == 0, "retention has left instances")
	})
	c.verify(c.checkBooks)
}
