package triggers

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/store"
)

// Ref names a schedule.
type Ref struct{ Tenant, Process, Element string }

// Schedule is a timer start event as an operator sees it.
type Schedule struct {
	Ref
	// Cycle is empty for a timer that fires once.
	Cycle string
	// Next is zero if the schedule is paused or has no occurrence left.
	Next   time.Time
	Last   Run
	Paused bool
	// Policy is the one in force, and Override the part of it that an operator has set.
	Policy, Override schedule.Policy
	Waiting          int
	// Damage says why the stored schedule cannot be read, or is empty.
	Damage string
}

func scheduleOf(t *Trigger) *Schedule {
	view := &Schedule{Ref: Ref{t.Tenant, t.Process, t.Element}}
	timer, err := t.timer()
	if err != nil {
		view.Damage, timer = err.Error(), &startTimer{Spent: true, Runs: new(runs)}
	}
	view.Last, view.Paused, view.Waiting = timer.Runs.Last, timer.Paused, timer.Runs.waiting()
	view.Policy, view.Override = timer.policy(), timer.Override
	if timer.repeats() {
		view.Cycle = cmp.Or(timer.Text, timer.Cron, "R/"+timer.Start.Format(time.RFC3339)+"/"+timer.Period)
	}
	if !timer.Spent && !timer.Paused {
		view.Next = timer.Due.UTC().Truncate(time.Millisecond)
	}
	return view
}

// List lists the schedules of published processes, or of one, by process and element.
func List(ctx context.Context, r *step.Runner, tenant, process string, p list.Paging) ([]*Schedule, string, error) {
	f := list.InTenant(r, tenant).Text("process", process).When(true, store.Eq("kind", onTimer))
	found, next, err := list.Page(ctx, f, Records, store.Asc("process", "element"), p)
	views := make([]*Schedule, len(found))
	for i, t := range found {
		views[i] = scheduleOf(t)
	}
	return views, next, err
}

// Get returns one schedule.
func Get(ctx context.Context, r *step.Runner, ref Ref) (*Schedule, error) {
	t, err := ref.read(ctx, r, r.Conn)
	if err != nil {
		return nil, err
	}
	return scheduleOf(t), nil
}

func (ref Ref) check(r *step.Runner) error {
	return cmp.Or(r.Limits.RunningTenant(ref.Tenant), r.Limits.Identifier("process id", ref.Process), r.Limits.Identifier("element id", ref.Element))
}

func (ref Ref) read(ctx context.Context, r *step.Runner, reader store.Reader) (*Trigger, error) {
	if err := ref.check(r); err != nil {
		return nil, err
	}
	t, err := Records.Get(ctx, reader, ref.Tenant, ref.Process, ref.Element)
	if err == nil && (t == nil || t.Kind != onTimer) {
		err = fault.New(fault.NotFound, "no published process %q has a timer start event %q", ref.Process, ref.Element)
	}
	return t, err
}

// change makes a caller's request of a schedule.
func change[T any](ctx context.Context, r *step.Runner, ref Ref, decide func(*opened) (T, error)) (result T, err error) {
	if err := ref.check(r); err != nil {
		return result, err
	}
	return step.Request(ctx, r, ref.Tenant, 0, func(s *step.Step) (result T, err error) {
		t, err := ref.read(ctx, r, s.Batch)
		if err != nil {
			return result, err
		}
		sc, err := open(s, t)
		if err == nil {
			result, err = decide(sc)
		}
		if err == nil {
			err = sc.save()
		}
		return result, err
	})
}

func update(ctx context.Context, r *step.Runner, ref Ref, edit func(*opened)) error {
	_, err := change(ctx, r, ref, func(sc *opened) (struct{}, error) {
		edit(sc)
		return struct{}{}, nil
	})
	return err
}

// Pause stops a schedule's timer. Runs that somebody asks for still start.
func Pause(ctx context.Context, r *step.Runner, ref Ref) error {
	return update(ctx, r, ref, func(sc *opened) {
		sc.passDue(sc.step.Now, sc.busy, overdue)
		sc.Paused = true
	})
}

// Resume lets the timer go on from now.
func Resume(ctx context.Context, r *step.Runner, ref Ref) error {
	return update(ctx, r, ref, func(sc *opened) {
		if now := sc.step.Now; sc.Paused && !sc.Due.After(now) {
			sc.Reached = now.UTC()
			sc.skipThrough(now)
		}
		sc.Paused = false
	})
}

// ETagOf names what an operator has set in place of the model's policy.
func ETagOf(p schedule.Policy) string {
	return `"` + cmp.Or(p.Missed, "model") + "-" + cmp.Or(p.Overlap, "model") + `"`
}

// SetPolicy replaces what an operator has set in place of the model's policy. Unless etag is
// empty, it must be that of what is set now.
func SetPolicy(ctx context.Context, r *step.Runner, ref Ref, etag string, p schedule.Policy) error {
	if err := p.Check(); err != nil {
		return fault.New(fault.InvalidRequest, "the policy's %v", err)
	}
	_, err := change(ctx, r, ref, func(sc *opened) (none struct{}, _ error) {
		if etag != "" && etag != ETagOf(sc.Override) {
			return none, fault.New(fault.PreconditionFailed, "the schedule's policies have changed since they were read")
		}
		sc.Override = p
		return none, nil
	})
	return err
}

// Clear drops the runs that wait.
func Clear(ctx context.Context, r *step.Runner, ref Ref) error {
	return update(ctx, r, ref, func(sc *opened) { sc.Runs.drop(func(backlog) bool { return true }) })
}

// maxBacklogs bounds a schedule's record, against requests that each leave runs waiting.
const maxBacklogs = 2 * maxSpans

func (sc *opened) checkRoom() error {
	if len(sc.Runs.Waiting) > maxBacklogs {
		return fault.New(fault.LimitExceeded, "the schedule has runs of more than %d requests waiting; let them start, or clear them", maxBacklogs)
	}
	return nil
}

// RunNow starts an extra run, or queues it if the policy says so.
func RunNow(ctx context.Context, r *step.Runner, ref Ref) (Run, error) {
	return change(ctx, r, ref, func(sc *opened) (Run, error) {
		if err := sc.step.Admit(); err != nil {
			return Run{}, err
		}
		now, overlap := sc.step.Now.UTC().Truncate(time.Millisecond), sc.policy().Overlap
		sc.passDue(sc.step.Now, sc.busy, byTimer)
		switch {
		case sc.busy && overlap == schedule.Skip:
			return Run{}, fault.New(fault.Conflict, "instance %d, the previous run, is still active, and this schedule skips a run that would overlap", sc.Runs.Last.Instance)
		case overlap == schedule.Queue && (sc.busy || sc.nextBacklog() >= 0):
			sc.Runs.Waiting = append(sc.Runs.Waiting, backlog{Schedule: schedule.Schedule{Due: now}, Count: 1, Origin: byHand})
			return Run{ScheduledAt: now}, sc.checkRoom()
		}
		err := sc.start(now)
		return sc.Runs.Last, err
	})
}

// Backfill has each occurrence from one time to another run, unless it has run or is waiting.
// It returns their number. With dryRun it only counts them.
func Backfill(ctx context.Context, r *step.Runner, ref Ref, from, to time.Time, dryRun bool) (int, error) {
	switch {
	case from.IsZero() || to.IsZero():
		return 0, fault.New(fault.InvalidRequest, "a backfill needs both from and to")
	case to.Before(from):
		return 0, fault.New(fault.InvalidRequest, "the backfill's to, %s, is before its from, %s", to.Format(time.RFC3339), from.Format(time.RFC3339))
	case from.Year() < 1970:
		return 0, fault.New(fault.InvalidRequest, "the backfill's from, %s, is before 1970", from.Format(time.RFC3339))
	}
	if dryRun {
		t, err := ref.read(ctx, r, r.Conn)
		if err != nil {
			return 0, err
		}
		timer, err := t.timer()
		if err != nil {
			return 0, err
		}
		return timer.backfill(from, to, r.Clock())
	}
	return change(ctx, r, ref, func(sc *opened) (int, error) {
		n, err := sc.backfill(from, to, sc.step.Now)
		if err = cmp.Or(err, sc.checkRoom()); err != nil {
			return 0, err
		}
		// During a pause of the tenant, or on a node that drains, the runs wait.
		if paused, err := sc.step.IsPaused(); paused || err != nil || sc.step.Draining.Err() != nil {
			return n, err
		}
		return n, sc.startWaiting()
	})
}

// backfill claims the past occurrences in a range. Later ones are the timer's.
func (t *startTimer) backfill(from, to, now time.Time) (int, error) {
	if from.After(now) {
		return 0, fault.New(fault.InvalidRequest, "the backfill's from, %s, is in the future; only past occurrences can be backfilled", from.Format(time.RFC3339))
	}
	if to.After(now) {
		to = now
	}
	n, left := t.claim(from, to, max(maxWaiting-t.Runs.waiting(), 0), byBackfill)
	if !left.IsZero() {
		return 0, fault.New(fault.LimitExceeded, "the backfill would leave more than %d runs waiting; end it before %s, and ask for the rest when those have started",
			maxWaiting, left.Format(time.RFC3339Nano))
	}
	return n, nil
}
