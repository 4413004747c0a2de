package jobs

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// codeJobFailed is the code of the incident that follows a job's last try.
const codeJobFailed = "job-failed"

// defaultTries is what the model's reader gives a job that names no number.
const defaultTries = 3

// Attempt is the number of the try that is running, or else of the next. A try that was
// given back does not count.
func (j *Job) Attempt() int {
	if j.Leased {
		return j.try()
	}
	return int(j.Lease-j.Releases) + 1
}

// leavesTriesOpen reports whether the model names no number of tries for a job.
func leavesTriesOpen(w interpreter.Wait) bool {
	e := w.Element
	if w.Listener == "" {
		return e.Job != nil && e.Job.DefaultRetries
	}
	listeners := slices.Concat(e.StartListeners, e.EndListeners)
	if e.UserTask != nil {
		listeners = append(listeners, e.UserTask.Listeners...)
	}
	return w.Retries == defaultTries && slices.ContainsFunc(listeners, func(l *bpmn.Listener) bool {
		jobType, literal := l.Type.Literal()
		return l.DefaultRetries && l.Event == w.Listener && (!literal || jobType == w.Name)
	})
}

// followTries applies a change of the policy's tries to a job whose tries come from it.
func (j *Job) followTries(u *rules) {
	if tries := cmp.Or(u.Retry.Tries, defaultTries); j.Tries != 0 && j.Tries != tries {
		j.Retries, j.Tries = max(j.Retries+tries-j.Tries, 1), tries
	}
}

// fail ends a job's try. The next follows by the failure's own terms, or else by the
// policy of the task's headers and the type.
func fail(s *step.Step, in *step.Instance, w interpreter.Wait, job *Job, f Failure) error {
	u, err := rulesIn(s, job.Type)
	if err != nil {
		return err
	}
	headers := schedule.ReadTaskHeaders(w.Headers)
	policy := headers.Retry.Or(u.Retry)
	// Camunda's workers read the header retryBackoff themselves, so that alone does not speak for them.
	followsPolicy := !f.fromCamunda || u.Retry.SetsWait() || headers.Retry.Factor != 0 || headers.Retry.MaxBackoff != 0
	message, err := s.Redact(in, w.ID, f.Message, nil)
	if err != nil {
		return step.RetryStep(err)
	}
	backoff := max(f.Backoff, 0)
	if f.Backoff == 0 && followsPolicy {
		backoff = max(policy.Wait(int64(job.try()-1), s.Rand()), f.AtLeast)
		for _, h := range headers.Unreadable {
			if h.Name != "jobTimeout" {
				message += fmt.Sprintf(" (the task header %s is %.40q, which is not %s, so the default back-off applies)", h.Name, h.Value, h.Want)
			}
		}
	}
	job.followTries(u)
	job.Retries, job.Failure = job.Retries-1, step.Storable(message)
	if f.Retries != nil {
		job.Retries = *f.Retries
	}
	recordFailure(s, in, w, job, "", job.Failure)
	s.CountOnCommit(s.Meter.JobsFailed, w.Name, "")
	if err := offer(s, in, job, s.Now.Add(backoff)); err != nil || job.Retries > 0 {
		return err
	}
	message = cmp.Or(job.Failure, "the job has no tries left")
	if policy.Error != "" {
		err := s.ApplyExternal(in, interpreter.Throw{Wait: w.ID, Code: step.Storable(policy.Error), Message: message})
		if err == nil || !step.IsRefusal(err) { // a job that cannot throw gets its incident
			return err
		}
	}
	return s.ApplyExternal(in, interpreter.Fail{Wait: w.ID, Code: codeJobFailed, Message: message})
}

// timeoutOf returns the time limit of each try of a job with these headers, or 0.
func (u *rules) timeoutOf(headers map[string]string) time.Duration {
	return cmp.Or(schedule.ReadTaskHeaders(headers).Timeout, u.Timeout)
}
