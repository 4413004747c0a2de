package runtime

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise/internal/store"
)

const (
	dueTopic = "due"
	// duePage bounds the steps that due work has under way, so that a flood of
	// timers leaves room in each flush for everybody else.
	duePage = 128
	// troublePause is how long due work that failed is left alone.
	troublePause = 5 * time.Second
)

// chore is something that a node does unasked when its time has come.
type chore struct {
	due int64
	do  func(context.Context) error
	// table and id tell the chore's record from the others.
	table *store.Kind
	id    int64
}

// alarm is what a node knows of its next chore.
type alarm struct {
	ring chan struct{}
	// at is when the node will look next, or 0 while it is looking.
	at atomic.Int64

	mu sync.Mutex
	// troubled holds chores that failed, so that they cannot crowd out the rest.
	troubled map[*store.Kind]map[int64]time.Time
}

// dueAt returns the stored form of a time before which nothing may happen.
func (s *step) dueAt(t time.Time) int64 {
	if t.After(s.now) {
		return millisUp(t)
	}
	return t.UnixMilli()
}

// announceDue wakes this node for a chore that its next look would be late for.
func (s *step) announceDue(due int64) {
	if due == 0 || due > s.now.Add(pollInterval).UnixMilli() {
		return
	}
	if s.conn.Lent() {
		s.b.Notify(dueTopic)
		return
	}
	s.b.OnCommit(func() {
		if at := s.alarm.at.Load(); at == 0 || due < at {
			s.alarm.wake()
		}
	})
}

func (a *alarm) wake() {
	select {
	case a.ring <- struct{}{}:
	default:
	}
}

// watchDue does chores as they fall due, until the node drains.
func (r *Runtime) watchDue() {
	announced, stop := r.DB.Watch(dueTopic)
	defer stop()
	for r.draining.Err() == nil {
		r.alarm.at.Store(0)
		done, next, err := r.doChores(r.life)
		if err != nil && r.life.Err() == nil {
			r.Logger.Warn("due work failed, and will be tried again", "error", err)
		}
		if done > 0 {
			continue
		}
		pause := r.until(next)
		r.alarm.at.Store(r.Now().Add(pause).UnixMilli())
		timer := time.NewTimer(pause)
		select {
		case <-timer.C:
		case <-announced:
		case <-r.alarm.ring:
		case <-r.draining.Done():
		}
		timer.Stop()
	}
}

// doChores does a page of the chores that are due, and counts those that
// succeeded. Next is when the first of the others is due, or 0.
func (r *Runtime) doChores(ctx context.Context) (done int, next int64, err error) {
	now := r.Now().UnixMilli()
	chores, err := r.chores(ctx, now+pollInterval.Milliseconds(), duePage)
	if err != nil {
		return 0, 0, err
	}
	var (
		group     errgroup.Group
		succeeded atomic.Int64
	)
	if r.Manual {
		group.SetLimit(1)
	}
	for _, c := range chores {
		if c.due > now {
			next = c.due
			break
		}
		group.Go(func() error {
			err := c.do(ctx)
			if err == nil {
				succeeded.Add(1)
			} else if !isOutage(err) && ctx.Err() == nil {
				r.alarm.trouble(c, r.Now())
			}
			return err
		})
	}
	err = group.Wait()
	return int(succeeded.Load()), next, err
}

// chores returns the first chores of each kind that are due by a time, earliest first.
func (r *Runtime) chores(ctx context.Context, by int64, limit int) ([]chore, error) {
	control, err := r.readControl(ctx, r.conn)
	if err != nil || control.Cluster != nil || r.draining.Err() != nil {
		return nil, err
	}
	c := choreFinder{Runtime: r, ctx: ctx, by: by, limit: limit, paused: slices.Collect(maps.Keys(control.Tenants))}
	findChores(&c, instances, "key", blobs(),
		func(in *Instance) (int64, int64) { return in.Key, in.Due }, r.attend)
	findChores(&c, timers, "key", nil,
		func(t *timer) (int64, int64) { return t.Key, t.Due }, r.fireTimer)
	findChores(&c, triggers, "definition", nil,
		func(t *trigger) (int64, int64) { return t.Definition, t.Due }, r.fireStartTimer)
	findChores(&c, messages, "arrival", []string{"variables"},
		func(m *message) (int64, int64) { return m.Arrival, m.Due }, r.expireMessage)
	slices.SortStableFunc(c.found, func(a, b chore) int { return cmp.Compare(a.due, b.due) })
	return c.found, c.err
}

type choreFinder struct {
	*Runtime
	ctx    context.Context
	by     int64
	limit  int
	paused []string
	found  []chore
	err    error
}

// findChores looks in one table, which has a sparse index on its column "due".
func findChores[T any](f *choreFinder, table *store.Table[T], idColumn string, omit []string,
	describe func(*T) (id, due int64), do func(context.Context, *T) error,
) {
	if f.err != nil {
		return
	}
	where := []store.Cond{store.Set("due"), store.Le("due", f.by)}
	if ids := f.alarm.troubledIn(table.Kind, f.Now()); len(ids) > 0 {
		where = append(where, store.Not(store.In(idColumn, ids...)))
	}
	if f.Confine != "" {
		where = append(where, store.Tenant(f.Confine))
	}
	if len(f.paused) > 0 {
		where = append(where, store.Not(store.In("tenant", f.paused...)))
	}
	var records []*T
	records, f.err = table.Find(f.ctx, f.conn, store.Query{AllTenants: true, Where: where, Order: store.Asc("due"), Limit: f.limit, Omit: omit})
	for _, rec := range records {
		id, due := describe(rec)
		f.found = append(f.found, chore{due: due, table: table.Kind, id: id, do: func(ctx context.Context) error { return do(ctx, rec) }})
	}
}

func (a *alarm) trouble(c chore, now time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.troubled == nil {
		a.troubled = map[*store.Kind]map[int64]time.Time{}
	}
	if a.troubled[c.table] == nil {
		a.troubled[c.table] = map[int64]time.Time{}
	}
	a.troubled[c.table][c.id] = now.Add(troublePause)
}

func (a *alarm) troubledIn(table *store.Kind, now time.Time) (ids []int64) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for id, until := range a.troubled[table] {
		if until.After(now) {
			ids = append(ids, id)
		} else {
			delete(a.troubled[table], id)
		}
	}
	return ids
}

// submitChore is submit for new work that nobody waits for, which a pause puts off.
func (r *Runtime) submitChore(ctx context.Context, tenant string, root int64, decide func(*step) error) error {
	return r.submit(ctx, tenant, root, func(s *step) error {
		if paused, err := s.isPaused(); paused || err != nil {
			return err
		}
		return decide(s)
	})
}

// attend gives an instance that is due its next slice, and frees its held jobs
// whose leases have run out.
func (r *Runtime) attend(ctx context.Context, rec *Instance) error {
	return r.submitChore(ctx, rec.Tenant, rec.Root, func(s *step) error {
		in, err := s.load(rec.Key)
		if err != nil || in.Due == 0 || in.Due > s.now.UnixMilli() {
			return err
		}
		s.schedule(in)
		return s.freeExpired(in)
	})
}
