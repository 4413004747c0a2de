package incidents

import (
	"context"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// Resolve closes an incident at once. If its instance may not move, the retry waits.
func Resolve(s *step.Step, in *step.Instance, incident interpreter.Wait) error {
	if slices.Contains(in.PostponedRetries, incident.ID) {
		return step.NotFound("open incident", in.KeyOf(incident.ID))
	}
	stopped, err := s.IsStopped(in)
	if err != nil {
		return err
	}
	if !stopped {
		return s.ApplyExternal(in, interpreter.Resolve{Incident: incident.ID})
	}
	if incident.Of != 0 {
		blocked, _, err := in.Interpreter.Wait(incident.Of, s.EnvOf(in))
		if err != nil {
			return err
		}
		// The job goes back to its queue, from which no worker gets it meanwhile.
		if blocked.Kind == interpreter.WaitJob && s.Builtins[blocked.Name] == nil {
			return s.ApplyRepair(in, interpreter.Resolve{Incident: incident.ID})
		}
	}
	err = closeIncident(s, in, incident, false)
	in.PostponedRetries = append(in.PostponedRetries, incident.ID)
	return err
}

// postponedSlice is how many postponed retries one commit does.
const postponedSlice = 128

// RetryPostponed does a slice of the retries that waited for a suspension or a pause to end.
// The instance stays due for the rest.
func RetryPostponed(s *step.Step, in *step.Instance) error {
	if in.Suspended != 0 {
		return nil
	}
	count := min(len(in.PostponedRetries), postponedSlice>>min(s.Attempt, 5))
	for _, id := range slices.Clone(in.PostponedRetries[:count]) {
		if err := s.ApplyIfOpen(in, interpreter.Resolve{Incident: id}); err != nil {
			return err
		}
	}
	return nil
}

// StaleInputs returns the inputs that an incident's element would keep at a retry,
// although their mappings would now give other values.
func StaleInputs(ctx context.Context, r *step.Runner, tenant string, key int64) ([]interpreter.StaleInput, error) {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return nil, err
	}
	incident, err := Records.Get(ctx, r.Conn, tenant, key)
	if incident == nil {
		return nil, step.OrNotFound(err, "open incident", key)
	}
	if incident.Instance == 0 {
		return nil, nil
	}
	rec, err := r.ReadRecord(ctx, tenant, incident.Instance)
	if err != nil {
		return nil, err
	}
	stale, err := step.Inspect(ctx, r, rec, func(in *step.Instance) ([]interpreter.StaleInput, error) {
		return in.Interpreter.StaleInputs(in.IDOf(key), r.EnvFor(ctx, r.Conn, in, r.Clock()))
	})
	if errors.Is(err, fault.NotFound) {
		return nil, step.NotFound("open incident", key)
	}
	return stale, err
}
