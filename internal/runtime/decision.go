package runtime

import "github.com/mortise-engine/mortise/internal/exec"

// decide answers a business rule task.
func (s *step) decide(in *live, w exec.Wait) error {
	return s.answer(in, exec.Fail{Wait: w.ID, Code: codeDecisionFailed, Message: "decisions cannot be evaluated yet"})
}
