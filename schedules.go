package mortise

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Schedule is a timer start event of a published process. Each instance that it starts has the
// variable scheduledAt, which is the time of its occurrence, in RFC 3339 and UTC.
type Schedule struct {
	Process string `json:"process"`
	Element string `json:"element"`
	// Cycle is a cron expression or a repeating interval. It is empty for a timer that fires once.
	Cycle string `json:"cycle"`
	// Next is the timer's next occurrence. It is zero while the schedule is paused, and after its last.
	Next time.Time `json:"next,omitzero"`
	// Last is when the schedule last started an instance, and LastRun is that run.
	Last    time.Time   `json:"last,omitzero"`
	LastRun ScheduleRun `json:"lastRun,omitzero"`
	Paused  bool        `json:"paused"`
	// Missed and Overlap are in force. Override has those that [Tenant.SetSchedulePolicy] has set.
	Missed   MissedPolicy   `json:"missed" enum:"once,each,none"`
	Overlap  OverlapPolicy  `json:"overlap" enum:"allow,skip,queue"`
	Override SchedulePolicy `json:"override,omitzero"`
	// ETag changes with Override. It is for [Tenant.CompareAndSwapSchedulePolicy].
	ETag string `json:"etag"`
	// Waiting counts the runs that are queued or backfilled, and have not started yet.
	Waiting int `json:"waiting"`
	// Damage says why the stored schedule cannot be read. Publishing the process again replaces it.
	Damage string `json:"damage,omitempty"`
}

// ScheduleRun is one run of a schedule.
type ScheduleRun struct {
	ScheduledAt time.Time `json:"scheduledAt"`
	// Instance is zero for a run that waits for its turn.
	Instance Key `json:"instance,omitempty"`
}

// MissedPolicy says which occurrences run after the engine was down or paused.
type MissedPolicy string

// The policies for missed occurrences. Those that do not run can be backfilled.
const (
	// MissedOnce runs the latest. It is the default.
	MissedOnce MissedPolicy = schedule.Once
	// MissedEach runs them all, oldest first.
	MissedEach MissedPolicy = schedule.Each
	// MissedNone runs none that is later than a tenth of the period. That allowance is at
	// least a second, and at most a minute.
	MissedNone MissedPolicy = schedule.None
)

// OverlapPolicy says what becomes of an occurrence while the schedule's previous run is active.
type OverlapPolicy string

// The policies for overlap.
const (
	// OverlapAllow starts it. It is the default.
	OverlapAllow OverlapPolicy = schedule.Allow
	// OverlapSkip drops it. It can be backfilled.
	OverlapSkip OverlapPolicy = schedule.Skip
	// OverlapQueue starts it when the runs before it have ended.
	OverlapQueue OverlapPolicy = schedule.Queue
)

// SchedulePolicy replaces what a model says in the properties schedule.missed and
// schedule.overlap. An empty field follows the model.
type SchedulePolicy struct {
	Missed  MissedPolicy  `json:"missed,omitempty" enum:"once,each,none"`
	Overlap OverlapPolicy `json:"overlap,omitempty" enum:"allow,skip,queue"`
}

// ETag names the policy for [Tenant.CompareAndSwapSchedulePolicy]. The zero policy has one too.
func (p SchedulePolicy) ETag() string { return triggers.ETagOf(p.internal()) }

func (p SchedulePolicy) internal() schedule.Policy {
	return schedule.Policy{Missed: string(p.Missed), Overlap: string(p.Overlap)}
}

func scheduleOf(s *triggers.Schedule) Schedule {
	override := SchedulePolicy{Missed: MissedPolicy(s.Override.Missed), Overlap: OverlapPolicy(s.Override.Overlap)}
	return Schedule{
		Process: s.Process, Element: s.Element, Cycle: s.Cycle, Next: s.Next, Last: s.Last.Started, LastRun: scheduleRunOf(s.Last),
		Paused: s.Paused, Missed: MissedPolicy(s.Policy.Missed), Overlap: OverlapPolicy(s.Policy.Overlap), Waiting: s.Waiting, Damage: s.Damage,
		Override: override, ETag: override.ETag(),
	}
}

func scheduleRunOf(r triggers.Run) ScheduleRun {
	return ScheduleRun{ScheduledAt: r.ScheduledAt, Instance: Key(r.Instance)}
}

func (t *Tenant) schedule(process, element string) triggers.Ref {
	return triggers.Ref{Tenant: t.name, Process: process, Element: element}
}

// ScheduleFilter selects schedules. A zero field selects all.
type ScheduleFilter struct {
	Process string
}

// Schedules lists schedules by process and element.
func (t *Tenant) Schedules(ctx context.Context, f ScheduleFilter, paging Paging) (Page[Schedule], error) {
	found, next, err := triggers.List(ctx, t.runner(), t.name, f.Process, list.Paging(paging))
	return pageOf(found, next, err, scheduleOf)
}

// Schedule returns the schedule of one timer start event.
func (t *Tenant) Schedule(ctx context.Context, process, element string) (*Schedule, error) {
	found, err := triggers.Get(ctx, t.runner(), t.schedule(process, element))
	if err != nil {
		return nil, err
	}
	return new(scheduleOf(found)), nil
}

// PauseSchedule keeps a schedule's timer from starting instances, also in later versions of
// the process. [Tenant.TriggerSchedule] and [Tenant.BackfillSchedule] still work.
func (t *Tenant) PauseSchedule(ctx context.Context, process, element string) error {
	return triggers.Pause(idempotency.For(ctx, "schedule.pause", process, element), t.runner(), t.schedule(process, element))
}

// ResumeSchedule lets the timer go on with its next occurrence. Those of the pause run only if
// they are backfilled.
func (t *Tenant) ResumeSchedule(ctx context.Context, process, element string) error {
	return triggers.Resume(idempotency.For(ctx, "schedule.resume", process, element), t.runner(), t.schedule(process, element))
}

// TriggerSchedule starts an extra run, whose scheduledAt is now. While the previous run is
// active, [OverlapQueue] has it wait for its turn, and [OverlapSkip] gives [ErrConflict].
func (t *Tenant) TriggerSchedule(ctx context.Context, process, element string) (ScheduleRun, error) {
	run, err := triggers.RunNow(idempotency.For(ctx, "schedule.trigger", process, element), t.runner(), t.schedule(process, element))
	if err != nil {
		return ScheduleRun{}, err
	}
	return scheduleRunOf(run), nil
}

// Backfill is a range of a schedule's past. It includes both From and To.
type Backfill struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
	// DryRun only counts the runs.
	DryRun bool `json:"dryRun,omitempty"`
}

// BackfillSchedule has each occurrence in a range run that has not run yet, and returns their
// number. They start oldest first, in the background, and one at a time unless the policy is
// [OverlapAllow]. It gives [ErrLimitExceeded] if more than 100,000 runs would be waiting.
func (t *Tenant) BackfillSchedule(ctx context.Context, process, element string, b Backfill) (runs int, err error) {
	ctx = idempotency.For(ctx, "schedule.backfill", process, element, idempotency.Values{b.From.UnixMilli(), b.To.UnixMilli()})
	if runs, err = triggers.Backfill(ctx, t.runner(), t.schedule(process, element), b.From, b.To, b.DryRun); err != nil {
		return 0, err
	}
	return runs, nil
}

// ClearSchedule drops the runs that wait, which stops a backfill. They can be backfilled again.
func (t *Tenant) ClearSchedule(ctx context.Context, process, element string) error {
	return triggers.Clear(idempotency.For(ctx, "schedule.clear", process, element), t.runner(), t.schedule(process, element))
}

// SetSchedulePolicy sets both policies of a schedule. Each lasts until it is set again, or a
// new version changes that property in the model.
func (t *Tenant) SetSchedulePolicy(ctx context.Context, process, element string, p SchedulePolicy) error {
	ctx = idempotency.For(ctx, "schedule.setPolicy", process, element, idempotency.Values{p})
	return triggers.SetPolicy(ctx, t.runner(), t.schedule(process, element), "", p.internal())
}

// CompareAndSwapSchedulePolicy is SetSchedulePolicy for a schedule that still has
// the ETag. Otherwise it gives [ErrPreconditionFailed].
func (t *Tenant) CompareAndSwapSchedulePolicy(ctx context.Context, process, element, etag string, p SchedulePolicy) error {
	if etag == "" {
		return fault.New(fault.PreconditionRequired, "a conditional change to a schedule's policies needs the ETag that it is based on")
	}
	ctx = idempotency.For(ctx, "schedule.setPolicy", process, element, idempotency.Values{p, etag})
	return triggers.SetPolicy(ctx, t.runner(), t.schedule(process, element), etag, p.internal())
}
