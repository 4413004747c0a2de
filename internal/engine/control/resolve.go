package control

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/events"
	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

// ResolveIncident closes an incident, and tries again what failed. A job that has no
// tries left gets one. In a suspension or a pause, the retry waits for the resume.
func ResolveIncident(ctx context.Context, r *step.Runner, tenant string, key int64) error {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	rec, err := incidents.Records.Get(ctx, r.Conn, tenant, key)
	if err != nil {
		return err
	}
	if rec != nil && rec.Instance == 0 {
		return events.Resolve(ctx, r, rec)
	}
	return r.RequestWait(ctx, tenant, interpreter.WaitIncident, key, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		return incidents.Resolve(s, in, w)
	})
}
