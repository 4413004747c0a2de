package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Schedules is as [mortise.Tenant.Schedules].
func (t *Tenant) Schedules(ctx context.Context, f mortise.ScheduleFilter, p mortise.Paging) (mortise.Page[mortise.Schedule], error) {
	return list(ctx, t, operations.ListSchedules, operations.ScheduleQuery(f), p)
}

// Schedule is as [mortise.Tenant.Schedule].
func (t *Tenant) Schedule(ctx context.Context, process, element string) (*mortise.Schedule, error) {
	return get(ctx, t, operations.GetSchedule, bySchedule(process, element))
}

// PauseSchedule is as [mortise.Tenant.PauseSchedule].
func (t *Tenant) PauseSchedule(ctx context.Context, process, element string) error {
	return do(ctx, t, operations.PauseSchedule, bySchedule(process, element), none{})
}

// ResumeSchedule is as [mortise.Tenant.ResumeSchedule].
func (t *Tenant) ResumeSchedule(ctx context.Context, process, element string) error {
	return do(ctx, t, operations.ResumeSchedule, bySchedule(process, element), none{})
}

// TriggerSchedule is as [mortise.Tenant.TriggerSchedule].
func (t *Tenant) TriggerSchedule(ctx context.Context, process, element string) (mortise.ScheduleRun, error) {
	return call(ctx, t, operations.TriggerSchedule, bySchedule(process, element), none{})
}

// BackfillSchedule is as [mortise.Tenant.BackfillSchedule].
func (t *Tenant) BackfillSchedule(ctx context.Context, process, element string, b mortise.Backfill) (runs int, err error) {
	out, err := call(ctx, t, operations.BackfillSchedule, bySchedule(process, element), b)
	return out.Runs, err
}

// ClearSchedule is as [mortise.Tenant.ClearSchedule].
func (t *Tenant) ClearSchedule(ctx context.Context, process, element string) error {
	return do(ctx, t, operations.ClearSchedule, bySchedule(process, element), none{})
}

// SetSchedulePolicy is as [mortise.Tenant.SetSchedulePolicy].
func (t *Tenant) SetSchedulePolicy(ctx context.Context, process, element string, p mortise.SchedulePolicy) error {
	return do(ctx, t, operations.SetSchedulePolicy, operations.SchedulePolicyWrite{Process: process, Element: element}, p)
}

// CompareAndSwapSchedulePolicy is as [mortise.Tenant.CompareAndSwapSchedulePolicy].
func (t *Tenant) CompareAndSwapSchedulePolicy(ctx context.Context, process, element, etag string, p mortise.SchedulePolicy) error {
	if etag == "" {
		return errNoETag()
	}
	return do(ctx, t, operations.SetSchedulePolicy, operations.SchedulePolicyWrite{Process: process, Element: element, IfMatch: etag}, p)
}

func bySchedule(process, element string) operations.BySchedule {
	return operations.BySchedule{Process: process, Element: element}
}
