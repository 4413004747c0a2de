package runtime

import (
	"cmp"
	"context"
	"maps"
	"slices"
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
	// troublePause is how long due work that failed is left alone at first.
	troublePause = 5 * time.Second
	// duePatience is how long other tenants' chores wait for one that is stuck,
	// as behind a lent transaction.
	duePatience = 250 * time.Millisecond
	// roundLimit ends background work on a connection that has gone silent.
	roundLimit = time.Minute
)

// chore is something that a node does unasked when its time has come.
type chore struct {
	tenant string
	due    int64
	do     func(context.Context) error
	// table and id tell the chore's record from the others.
	table *store.Kind
	id    int64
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

// watchDue does chores as they fall due, until the node drains.
func (r *Runtime) watchDue() {
	announced, stop := r.DB.Watch(dueTopic)
	defer stop()
	for r.draining.Err() == nil {
		r.alarm.at.Store(0)
		done, next, err := r.startChores()
		if err != nil && r.life.Err() == nil {
			r.Logger.Warn("due work failed, and will be tried again", "error", err)
		}
		if done {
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

// startChores starts a page of the chores that are due, and waits a little for
// them. It reports whether to look again at once, and else when the next is due.
func (r *Runtime) startChores() (again bool, next int64, err error) {
	ctx, cancel := context.WithTimeout(r.life, roundLimit)
	now := r.Now().UnixMilli()
	chores, err := r.chores(ctx, now+pollInterval.Milliseconds(), duePage, r.alarm.busyTenants())
	if i := slices.IndexFunc(chores, func(c chore) bool { return c.due > now }); i >= 0 {
		chores, next = chores[:i], chores[i].due
	}
	if len(chores) == 0 || err != nil {
		cancel()
		return false, next, err
	}
	var group errgroup.Group
	for _, c := range chores {
		r.alarm.count(c.tenant, 1)
		group.Go(func() error {
			defer r.alarm.count(c.tenant, -1)
			return r.doChore(ctx, c)
		})
	}
	ended, abandoned := make(chan error), make(chan struct{})
	r.background.Go(func() {
		defer cancel()
		err := group.Wait()
		select {
		case ended <- err:
		case <-abandoned:
			if !isOutage(err) {
				r.alarm.wake()
			}
		}
	})
	select {
	case err = <-ended:
	case <-time.After(duePatience):
		close(abandoned)
	}
	return !isOutage(err), next, err
}

func (r *Runtime) doChore(ctx context.Context, c chore) error {
	err := c.do(ctx)
	if err != nil && !isOutage(err) && ctx.Err() == nil {
		r.alarm.trouble(c, r.Now())
	}
	return err
}

// doChores does a page of the chores that are due, and reports whether any succeeded.
func (r *Runtime) doChores(ctx context.Context) (done bool, err error) {
	now := r.Now().UnixMilli()
	chores, err := r.chores(ctx, now, duePage, nil)
	if err != nil {
		return false, err
	}
	var (
		group     errgroup.Group
		succeeded atomic.Bool
	)
	if r.Manual {
		group.SetLimit(1)
	}
	for _, c := range chores {
		group.Go(func() error {
			err := r.doChore(ctx, c)
			if err == nil {
				succeeded.Store(true)
			}
			return err
		})
	}
	err = group.Wait()
	return succeeded.Load(), err
}

// chores returns the first chores of each kind that are due by a time, earliest first,
// but none of the given tenants or of paused ones.
func (r *Runtime) chores(ctx context.Context, by int64, limit int, skip []string) ([]chore, error) {
	control, err := r.readControl(ctx, r.conn)
	if err != nil || control.Cluster != nil || r.draining.Err() != nil {
		return nil, err
	}
	c := choreFinder{Runtime: r, ctx: ctx, by: by, limit: limit, skip: slices.AppendSeq(skip, maps.Keys(control.Tenants))}
	findChores(&c, instances, "key", blobs(),
		func(in *Instance) (string, int64, int64) { return in.Tenant, in.Key, in.Due }, r.attend)
	findChores(&c, timers, "key", nil,
		func(t *timer) (string, int64, int64) { return t.Tenant, t.Key, t.Due }, r.fireTimer)
	findChores(&c, triggers, "definition", nil,
		func(t *trigger) (string, int64, int64) { return t.Tenant, t.Definition, t.Due }, r.fireStartTimer)
	findChores(&c, messages, "arrival", []string{"variables"},
		func(m *message) (string, int64, int64) { return m.Tenant, m.Arrival, m.Due }, r.expireMessage)
	slices.SortStableFunc(c.found, func(a, b chore) int { return cmp.Compare(a.due, b.due) })
	return c.found, c.err
}

type choreFinder struct {
	*Runtime
	ctx   context.Context
	by    int64
	limit int
	skip  []string
	found []chore
	err   error
}

// findChores looks in one table, which has a sparse index on its column "due".
func findChores[T any](f *choreFinder, table *store.Table[T], idColumn string, omit []string,
	describe func(*T) (tenant string, id, due int64), do func(context.Context, *T) error,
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
	if len(f.skip) > 0 {
		where = append(where, store.Not(store.In("tenant", f.skip...)))
	}
	var records []*T
	records, f.err = table.Find(f.ctx, f.conn, store.Query{AllTenants: true, Where: where, Order: store.Asc("due"), Limit: f.limit, Omit: omit})
	for _, rec := range records {
		tenant, id, due := describe(rec)
		f.found = append(f.found, chore{tenant: tenant, due: due, table: table.Kind, id: id, do: func(ctx context.Context) error { return do(ctx, rec) }})
	}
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
		return broken(s.afterwards(in.Cause, func() error {
			s.schedule(in)
			s.owe(in)
			if err := s.retryPostponed(in); err != nil {
				return err
			}
			return s.freeExpired(in)
		}))
	})
}
