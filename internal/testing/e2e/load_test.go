package e2e_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// outcome is what a client knows of its call.
type outcome string

const (
	done    outcome = "done"
	refused outcome = "refused"
	unknown outcome = "unknown"
)

// load runs instances over HTTP on several servers, and records each answer.
// An instance has a job, a timer and a message to wait for.
type load struct {
	t       *testing.T
	servers []*e2e.Server
	tenants []atomic.Pointer[client.Tenant]
	// graceful means that a server answers every request that it has begun.
	graceful bool
	// cutOff is a server to which the load sends no new call, plus 1. Its callers would all end up waiting there.
	cutOff atomic.Int64
	// paced has the starts slow down while nobody waits for progress, so that a long run stays small.
	paced   bool
	awaited atomic.Bool
	ids     atomic.Int64

	stopStarting, stopWorking func()
	starting, working         sync.WaitGroup

	mu                          sync.Mutex
	changed                     chan struct{} // closed and replaced by each answer
	starts, completions, unpaid map[string]outcome
	acknowledged, failed        int
}

func newLoad(t *testing.T, database string, servers int) *load {
	return newLoadOn(t, slices.Repeat([]string{database}, servers))
}

// newLoadOn starts a server for each way to one database.
func newLoadOn(t *testing.T, urls []string) *load {
	l := &load{
		t: t, tenants: make([]atomic.Pointer[client.Tenant], len(urls)), changed: make(chan struct{}),
		starts: map[string]outcome{}, completions: map[string]outcome{}, unpaid: map[string]outcome{},
	}
	for i, url := range urls {
		l.servers = append(l.servers, e2e.Serve(t, url))
		l.tenants[i].Store(l.servers[i].Client.Tenant("default"))
	}
	model := bp.Line("load", bp.Service("work"), bp.Catch("timer", bp.After("PT0.05S")), bp.Catch("paid", bp.Message("paid", "id")))
	must(l.tenant().Deploy(t.Context(), mortise.Document{Name: "load.bpmn", Data: model}))(t)
	return l
}

func (l *load) tenant() *client.Tenant {
	for {
		if i := rand.N(len(l.tenants)); int64(i+1) != l.cutOff.Load() {
			return l.tenants[i].Load()
		}
	}
}

func (l *load) nextID() string { return fmt.Sprint("n", l.ids.Add(1)) }

func (l *load) start(through *client.Tenant, id string) error {
	_, err := through.Start(l.t.Context(), "load", map[string]string{"id": id})
	if l.record(l.starts, id, err) == refused {
		return err
	}
	return errors.Join(err, l.pay(id))
}

func (l *load) restart(i int) {
	l.servers[i].Restart()
	l.tenants[i].Store(l.servers[i].Client.Tenant("default"))
}

func (l *load) run() {
	repeat := func(group *sync.WaitGroup, n int, call func(id string) error) (stop func()) {
		ctx, cancel := context.WithCancel(l.t.Context())
		for range n {
			group.Go(func() {
				for ctx.Err() == nil {
					if call(l.nextID()) != nil {
						time.Sleep(20 * time.Millisecond) // a client's back-off
					}
				}
			})
		}
		l.t.Cleanup(group.Wait)
		return cancel
	}
	l.stopStarting = repeat(&l.starting, 3, func(id string) error {
		if l.paced && !l.awaited.Load() {
			time.Sleep(rand.N(200 * time.Millisecond))
		}
		return l.start(l.tenant(), id)
	})
	l.stopWorking = repeat(&l.working, 3, func(id string) error {
		jobs, err := l.tenant().ActivateJobs(l.t.Context(), mortise.JobRequest{Type: "work", Max: 4, Lease: time.Second, Wait: 100 * time.Millisecond})
		for i, job := range jobs {
			// Two completions race, mostly through different servers. Each sets a variable of its own, so that
			// one applied twice, or both, would show.
			var rivals sync.WaitGroup
			for rival := range 2 {
				name := fmt.Sprint(id, "_", i, "_", rival)
				rivals.Go(func() {
					l.record(l.completions, name, l.tenant().CompleteJob(l.t.Context(), job.Key, map[string]bool{"by_" + name: true}))
				})
			}
			rivals.Wait()
		}
		return err
	})
}

// pay publishes an instance's message. One that was acknowledged is never sent again.
func (l *load) pay(id string) error {
	_, err := l.tenant().PublishMessage(l.t.Context(), mortise.Message{Name: "paid", Key: id, TTL: time.Hour})
	l.record(l.unpaid, id, err)
	return err
}

func (l *load) record(book map[string]outcome, id string, err error) outcome {
	l.mu.Lock()
	defer l.mu.Unlock()
	problem, answered := errors.AsType[*mortise.Error](err)
	switch {
	case err == nil:
		book[id] = done
		l.acknowledged++
	case !answered && l.graceful:
		book[id] = refused
	case !answered, problem.Code == mortise.ErrCommitUnknown && !l.graceful:
		book[id] = unknown
	case problem.Code == mortise.ErrNotFound, problem.Code == mortise.ErrDraining, problem.Code == mortise.ErrStoreUnavailable && !l.graceful:
		book[id] = refused
	default:
		book[id] = unknown
		l.t.Errorf("%s failed with %s: %v", id, problem.Code, err)
	}
	if err != nil && !errors.Is(err, mortise.ErrNotFound) {
		l.failed++
	}
	close(l.changed)
	l.changed = make(chan struct{})
	return book[id]
}

// await returns once a count of answers has grown by n.
func (l *load) await(count *int, n int) {
	l.t.Helper()
	l.awaited.Store(true)
	defer l.awaited.Store(false)
	l.mu.Lock()
	goal, patience := *count+n, time.After(2*time.Minute)
	for *count < goal {
		changed := l.changed
		l.mu.Unlock()
		select {
		case <-changed:
		case <-patience:
			l.t.Fatal("the load has come to a halt")
		}
		l.mu.Lock()
	}
	l.mu.Unlock()
}

// progress returns after about n more acknowledgements, so that a fault comes at a random moment.
func (l *load) progress(n int) {
	l.t.Helper()
	l.await(&l.acknowledged, n/2+rand.N(n))
}

// verify lets every instance end, and compares what is stored with the record.
func (l *load) verify() {
	t := l.t
	l.progress(20)
	l.stopStarting()
	l.starting.Wait()
	for id, was := range l.unpaid {
		for tries := 0; was != done; tries++ {
			if err := l.pay(id); err == nil {
				break
			} else if tries == 20 { // each connection that a fault broke may fail once
				t.Fatal(err)
			}
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	for _, in := range instances(t, l.tenant(), mortise.InstanceFilter{State: mortise.Active}) {
		if err := l.finish(ctx, in.Key); err != nil {
			t.Fatalf("an instance never ended: %+v: %v", must(l.tenant().Instance(t.Context(), in.Key))(t), err)
		}
	}
	l.stopWorking()
	l.working.Wait()

	started, applied := map[string]int{}, map[string]int{}
	all := instances(t, l.tenant(), mortise.InstanceFilter{})
	for _, in := range all {
		var variables map[string]any
		check(t, in.Variables.Decode(&variables))
		started[variables["id"].(string)]++
		for name := range variables {
			if id, found := strings.CutPrefix(name, "by_"); found {
				applied[id]++
			}
		}
		if n := completions(t, l.tenant(), in.Key); len(variables) != 2 || n["work"] != 1 || n["timer"] != 1 || n["paid"] != 1 || n["end"] != 1 {
			t.Errorf("instance %s has the variables %v and completed %v", in.Key, variables, n)
		}
	}
	agree(t, l.starts, started)
	agree(t, l.completions, applied)
	l.verifySearch(all)
	t.Logf("%d instances, %d acknowledged calls, %d failed calls", len(all), l.acknowledged, l.failed)
}

// finish waits for an instance to end. A job that has spent its tries on leases that ran out gets more.
func (l *load) finish(ctx context.Context, key mortise.Key) error {
	for {
		brief, cancel := context.WithTimeout(ctx, 2*time.Second)
		_, err := l.tenant().Wait(brief, key)
		cancel()
		if err == nil || ctx.Err() != nil {
			return err
		}
		for _, incident := range must(l.tenant().Incidents(ctx, mortise.IncidentFilter{Code: "job-failed"}, mortise.Paging{}))(l.t).Items {
			if err := l.tenant().ResolveIncident(ctx, incident.Key); !errors.Is(err, mortise.ErrNotFound) {
				check(l.t, err)
			}
		}
	}
}

// verifySearch checks that search and the statistics have each instance once, with its final state.
func (l *load) verifySearch(all []mortise.Instance) {
	t, ctx := l.t, l.t.Context()
	find := func(where mortise.Filter) (keys []mortise.Key) {
		for paging := (mortise.Paging{Limit: 500}); ; {
			page := must(l.tenant().QueryInstances(ctx, mortise.InstanceQuery{Where: where, OmitVariables: true}, paging))(t)
			for _, in := range page.Items {
				keys = append(keys, in.Key)
			}
			paging.Cursor = page.Next
			if page.Next == "" {
				return slices.Sorted(slices.Values(keys))
			}
		}
	}
	for some := range slices.Chunk(all, 50) {
		var keys []mortise.Key
		var ids []mortise.Filter
		for _, in := range some {
			var variables struct{ ID string }
			check(t, in.Variables.Decode(&variables))
			keys, ids = append(keys, in.Key), append(ids, mortise.Field("variables.id").Equals(variables.ID))
		}
		enginetest.Equal(t, find(mortise.Or(ids...)), slices.Sorted(slices.Values(keys)))
	}
	enginetest.Equal(t, len(find(mortise.Field("state").Equals("completed"))), len(all))
	s, n := must(l.tenant().Statistics(ctx, "load", mortise.StatisticsFilter{}))(t), int64(len(all))
	counted := map[string][2]int64{"load": {s.Started, s.Completed}}
	for _, e := range s.Elements {
		counted[e.Element] = [2]int64{e.Activated, e.Completed}
	}
	enginetest.Equal(t, counted, map[string][2]int64{"load": {n, n}, "start": {n, n}, "work": {n, n}, "timer": {n, n}, "paid": {n, n}, "end": {n, n}})
}

func agree(t *testing.T, told map[string]outcome, effects map[string]int) {
	t.Helper()
	for id, was := range told {
		if n := effects[id]; n > 1 || n == 0 && was == done || n == 1 && was == refused {
			t.Errorf("%s was %s, and took effect %d times", id, was, n)
		}
	}
	for id := range effects {
		if told[id] == "" {
			t.Errorf("%s took effect, and was never sent", id)
		}
	}
}

func instances(t *testing.T, tenant *client.Tenant, filter mortise.InstanceFilter) (all []mortise.Instance) {
	t.Helper()
	for paging := (mortise.Paging{Limit: 500}); ; {
		page := must(tenant.Instances(t.Context(), filter, paging))(t)
		all, paging.Cursor = append(all, page.Items...), page.Next
		if page.Next == "" {
			return all
		}
	}
}

func completions(t *testing.T, tenant *client.Tenant, instance mortise.Key) map[string]int {
	t.Helper()
	counts := map[string]int{}
	for _, entry := range must(tenant.History(t.Context(), instance, mortise.Paging{Limit: 500}))(t).Items {
		if entry.Type == "completed" {
			counts[entry.Element]++
		}
	}
	return counts
}
