package jobs

import (
	"fmt"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

const (
	defaultBackoff = time.Second
	// maxBackoff ends the doubling. A longer first wait stays as it is.
	maxBackoff = 10 * time.Minute
)

// autoBackoff returns the wait after a job's present try. It doubles with each try
// that was spent, and gains up to a quarter at random, so that the jobs which one
// outage hit do not return together. The error describes a header that it could not read.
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
	for ; spent > 0 && wait > 0 && wait < maxBackoff; spent-- {
		wait = min(2*wait, maxBackoff)
	}
	jitter := time.Duration(s.Rand() % uint64(wait/4+1))
	return max(wait, wait+jitter), err // the sum may overflow
}
