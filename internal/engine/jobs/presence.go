package jobs

import (
	"cmp"
	"context"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// workerShown is how long a worker is listed after it last asked for a job.
	workerShown = 2 * time.Minute
	// A node stores that a worker has asked at most once in workerStored.
	workerStored = 30 * time.Second
	// maxWorkersNoted bounds a node's memory, as when each request has a name of its own.
	maxWorkersNoted = 2000
)

// Sighting says when a worker last asked for jobs of a type. A handler for all tenants is seen in the shared tenant.
type Sighting struct {
	store.Meta
	Type   string `store:"type,key"`
	Worker string `store:"worker,key"`
	Seen   int64  `store:"seen"`
}

var sightings = store.Declare[Sighting]("job_workers")

type workerName struct {
	queueName
	worker string
}

// presence is the workers that have asked this node lately.
type presence struct {
	mu    sync.Mutex
	noted map[workerName]seenAt
}

type seenAt struct{ seen, stored int64 }

func (p *presence) note(queue queueName, worker string, now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	name := workerName{queue, worker}
	if at, known := p.noted[name]; known || len(p.noted) < maxWorkersNoted {
		if p.noted == nil {
			p.noted = map[workerName]seenAt{}
		}
		p.noted[name] = seenAt{now.UnixMilli(), at.stored}
	}
}

var hostName = sync.OnceValue(func() string {
	name, _ := os.Hostname() // it only helps operators
	return step.Storable(name)
})

// seenHere returns the workers that have asked this node lately, and its own handlers.
func (d *Dispatcher) seenHere(now time.Time) map[workerName]seenAt {
	for _, w := range d.workers.all() {
		d.presence.note(queueName{cmp.Or(w.Tenant, limits.SharedTenant), w.Type}, hostName(), now)
	}
	d.presence.mu.Lock()
	defer d.presence.mu.Unlock()
	maps.DeleteFunc(d.presence.noted, func(_ workerName, at seenAt) bool { return at.seen <= now.Add(-workerShown).UnixMilli() })
	seen := map[workerName]seenAt{} // callers add to it, and noted may be nil
	maps.Copy(seen, d.presence.noted)
	return seen
}

// StoreSightings lets the other nodes know of the workers that this one has seen.
func (d *Dispatcher) StoreSightings(ctx context.Context, r *step.Runner) error {
	fresh := d.seenHere(r.Clock())
	maps.DeleteFunc(fresh, func(_ workerName, at seenAt) bool { return at.seen < at.stored+workerStored.Milliseconds() })
	if len(fresh) == 0 {
		return nil
	}
	b := r.Conn.Begin()
	for name, at := range fresh {
		sightings.Put(b, &Sighting{Meta: store.Meta{Tenant: name.tenant}, Type: name.jobType, Worker: name.worker, Seen: at.seen})
	}
	if err := r.Conn.Commit(ctx, b); err != nil {
		return err
	}
	d.presence.mu.Lock()
	defer d.presence.mu.Unlock()
	for name, stored := range fresh {
		if at, known := d.presence.noted[name]; known {
			d.presence.noted[name] = seenAt{at.seen, stored.seen}
		}
	}
	return nil
}

// SweepSightings deletes some of those that are too old to be listed.
func SweepSightings(ctx context.Context, r *step.Runner) (more bool, err error) {
	return sightings.Purge(ctx, r.Conn, store.Lt("seen", r.Clock().Add(-5*workerShown).UnixMilli()))
}

// workersSeen returns the workers that any node has seen lately, by queue and in the order
// of their names. Without tenants, it returns those of all.
func (d *Dispatcher) workersSeen(ctx context.Context, r *step.Runner, tenants ...string) (map[queueName][]Sighting, error) {
	now := r.Clock()
	q := store.Query{AllTenants: true, Where: []store.Cond{store.Gt("seen", now.Add(-workerShown).UnixMilli())}}
	if len(tenants) > 0 {
		q.Where = append(q.Where, store.In("tenant", tenants...))
	}
	stored, err := sightings.Find(ctx, r.Conn, q)
	if err != nil {
		return nil, err
	}
	all := d.seenHere(now)
	for _, s := range stored {
		name := workerName{queueName{s.Tenant, s.Type}, s.Worker}
		all[name] = seenAt{seen: max(all[name].seen, s.Seen)}
	}
	byQueue := map[queueName][]Sighting{}
	for _, name := range slices.SortedFunc(maps.Keys(all), func(a, b workerName) int { return cmp.Compare(a.worker, b.worker) }) {
		if len(tenants) == 0 || slices.Contains(tenants, name.tenant) {
			byQueue[name.queueName] = append(byQueue[name.queueName], Sighting{Type: name.jobType, Worker: name.worker, Seen: all[name].seen})
		}
	}
	return byQueue, nil
}
