package operations

import (
	"context"

	"github.com/mortise-engine/mortise"
)

// The operations on schedules.
var (
	ListSchedules = declare(Operation{ID: "listSchedules", Route: "GET T/schedules", Role: Viewer, Summary: "List the timer start events, with their last and next runs"},
		func(ctx context.Context, c *Call, p Paged[ScheduleQuery], _ None) (mortise.Page[mortise.Schedule], error) {
			return c.Tenant.Schedules(ctx, mortise.ScheduleFilter(p.Of), p.paging())
		})

	GetSchedule = declare(Operation{ID: "getSchedule", Route: "GET T/schedules/{process}/{element}", Role: Viewer, Summary: "Get a schedule"},
		func(ctx context.Context, c *Call, p BySchedule, _ None) (*mortise.Schedule, error) {
			return c.Tenant.Schedule(ctx, p.Process, p.Element)
		})

	PauseSchedule = declare(Operation{ID: "pauseSchedule", Route: "POST T/schedules/{process}/{element}/pause", Role: Operator, Summary: "Keep a schedule's timer from starting instances"},
		scheduleCommand((*mortise.Tenant).PauseSchedule))

	ResumeSchedule = declare(Operation{ID: "resumeSchedule", Route: "POST T/schedules/{process}/{element}/resume", Role: Operator, Summary: "Let a schedule go on with its next occurrence"},
		scheduleCommand((*mortise.Tenant).ResumeSchedule))

	TriggerSchedule = declare(Operation{ID: "triggerSchedule", Route: "POST T/schedules/{process}/{element}/trigger", Role: Operator, Summary: "Start an extra run now"},
		func(ctx context.Context, c *Call, p BySchedule, _ None) (mortise.ScheduleRun, error) {
			return c.Tenant.TriggerSchedule(ctx, p.Process, p.Element)
		})

	BackfillSchedule = declare(Operation{ID: "backfillSchedule", Route: "POST T/schedules/{process}/{element}/backfill", Role: Operator, Summary: "Run the occurrences in a range that have not run"},
		func(ctx context.Context, c *Call, p BySchedule, b mortise.Backfill) (Backfilled, error) {
			runs, err := c.Tenant.BackfillSchedule(ctx, p.Process, p.Element, b)
			return Backfilled{Runs: runs}, err
		})

	ClearSchedule = declare(Operation{ID: "clearSchedule", Route: "POST T/schedules/{process}/{element}/clear", Role: Operator, Summary: "Drop a schedule's runs that wait"},
		scheduleCommand((*mortise.Tenant).ClearSchedule))

	SetSchedulePolicy = declare(Operation{ID: "setSchedulePolicy", Route: "PUT T/schedules/{process}/{element}/policy", Role: Operator, Unguarded: true, Summary: "Set a schedule's policies in place of the model's"},
		func(ctx context.Context, c *Call, p SchedulePolicyWrite, b mortise.SchedulePolicy) (None, error) {
			if p.IfMatch != "" {
				return done(c.Tenant.CompareAndSwapSchedulePolicy(ctx, p.Process, p.Element, p.IfMatch, b))
			}
			return done(c.Tenant.SetSchedulePolicy(ctx, p.Process, p.Element, b))
		})
)

// ScheduleQuery converts to and from a [mortise.ScheduleFilter].
type ScheduleQuery struct {
	Process string `query:"process"`
}

// BySchedule names a schedule.
type BySchedule struct {
	Process string `path:"process"`
	Element string `path:"element" doc:"The id of the timer start event."`
}

// SchedulePolicyWrite says which schedule's policies are set, and on what condition.
type SchedulePolicyWrite struct {
	Process string `path:"process"`
	Element string `path:"element" doc:"The id of the timer start event."`
	IfMatch string `header:"If-Match" doc:"Sets the policies only if the schedule still has this etag."`
}

// Backfilled says how many runs a backfill has added.
type Backfilled struct {
	Runs int `json:"runs"`
}

func scheduleCommand(method func(t *mortise.Tenant, ctx context.Context, process, element string) error) func(context.Context, *Call, BySchedule, None) (None, error) {
	return func(ctx context.Context, c *Call, p BySchedule, _ None) (None, error) {
		return done(method(c.Tenant, ctx, p.Process, p.Element))
	}
}
