package jobs

import (
	"context"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// IsIdle reports whether nothing is active in the ad-hoc sub-process that a job steers. It looks under
// the job's lease: an activation that has just ended has replaced the job, whose variables lack its output.
func IsIdle(ctx context.Context, r *step.Runner, ref Ref) (idle bool, err error) {
	const page = 500
	err = RequestLeased(ctx, r, ref, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		for after := w.Token; ; {
			tokens, err := in.Interpreter.Tokens(after, page, s.EnvOf(in))
			idle = !slices.ContainsFunc(tokens, func(t interpreter.Token) bool { return t.Parent == w.Token })
			if err != nil || !idle || len(tokens) < page {
				return err
			}
			after = tokens[page-1].ID
		}
	})
	if errors.Is(err, fault.NotFound) || errors.Is(err, fault.Conflict) {
		return false, nil
	}
	return idle && err == nil, err
}
