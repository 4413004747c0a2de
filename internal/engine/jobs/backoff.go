package jobs

import (
	"fmt"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

const defaultBackoff = time.Second

// autoBackoff returns the wait after a job's present try. It grows with the tries that
// were spent before. The error describes a header that it could not read.
func autoBackoff(s *step.Step, w interpreter.Wait, job *Job) (wait time.Duration, err error) {
	wait = defaultBackoff
	if header := strings.TrimSpace(w.Headers["retryBackoff"]); header != "" {
		wait, err = schedule.ParseWait(header)
		if err != nil || wait < 0 {
			wait = defaultBackoff
			err = fmt.Errorf("the task header retryBackoff is %.40q, which is not a duration such as PT5S, so the default back-off applies", header)
		}
	}
	spent := int64(w.Retries - job.Retries)
	if spent < 0 { // an operator has given it more tries than the model
		spent = job.Lease - 1
	}
	return schedule.Backoff(wait, spent, s.Rand()), err
}
