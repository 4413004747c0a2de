package jobs

import (
	"context"
	"encoding/json"
	"errors"
	"time"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/store"
)

// Ref names a job, and optionally the lease under which a worker has it.
type Ref struct {
	Tenant string
	Key    int64
	// Lease is 0 if the caller does not say which holder it is.
	Lease int64
	// at saves the look-up of the instance, if it is known.
	at step.Address
	// fenced lets only the holder of Lease complete the job.
	fenced bool
}

// request makes a request of an open job.
func request(ctx context.Context, r *step.Runner, ref Ref, decide func(*step.Step, *step.Instance, interpreter.Wait) error) (err error) {
	if ref.Lease < 0 {
		return fault.New(fault.InvalidRequest, "the activation is %d, and must not be negative", ref.Lease)
	}
	defer func() {
		// To a worker, a conflict means that the job is no longer its own.
		if errors.Is(err, store.ErrContended) && !r.Conn.Lent() {
			err = fault.New(fault.StoreUnavailable, "%v", err)
		}
	}()
	if ref.at.Instance == 0 {
		return r.RequestWait(ctx, ref.Tenant, interpreter.WaitJob, ref.Key, decide)
	}
	return r.RequestAt(ctx, ref.Tenant, ref.at, func(s *step.Step, in *step.Instance) error {
		w, err := s.WaitByKey(in, interpreter.WaitJob, ref.Key)
		if err != nil {
			return err
		}
		return decide(s, in, w)
	})
}

// requestRecord is request for a request that concerns the lease or the tries.
func requestRecord(ctx context.Context, r *step.Runner, ref Ref, decide func(*step.Step, *step.Instance, interpreter.Wait, *Job) error) error {
	return request(ctx, r, ref, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		job, err := jobRecord(s, in, w.ID)
		if err != nil {
			return err
		}
		if job == nil { // it ended after the instance was read
			in.Unverified = true
			return step.NotFound("open job", ref.Key)
		}
		return decide(s, in, w, job)
	})
}

// Result is what a worker made of a job.
type Result struct {
	Variables []byte
	// Activate, Done and CancelRemaining steer an ad-hoc sub-process, if AdHoc is set.
	AdHoc, Done, CancelRemaining bool
	Activate                     []step.Activation
	// Denied with its Reason, and Corrections, are a task listener's answer.
	Denied      bool
	Reason      string `json:",omitempty"`
	Corrections *interpreter.TaskCorrections
}

// Complete applies a job's result. The first completion wins, whoever holds
// the lease, and any later one gets fault.NotFound.
func Complete(ctx context.Context, r *step.Runner, ref Ref, result Result) error {
	if result.Reason != "" && !result.Denied {
		return fault.New(fault.InvalidRequest, "the result gives a reason for a denial, and does not deny")
	}
	c := interpreter.Complete{Denied: result.Denied, Reason: result.Reason, Corrections: result.Corrections}
	held, err := r.AdmitPayload(ctx, ref.Tenant, append(step.PayloadsOf(result.Activate), result.Variables)...)
	if err != nil {
		return err
	}
	defer held.Close()
	if c.Variables, err = r.ParseVariables(result.Variables); err != nil {
		return err
	}
	if result.Corrections != nil {
		if err := tasks.CheckChanges(r, *result.Corrections); err != nil {
			return err
		}
	}
	if result.AdHoc {
		c.AdHoc = &interpreter.AdHocResult{Done: result.Done, CancelRemaining: result.CancelRemaining}
		if c.AdHoc.Activate, err = r.ParseActivations(result.Activate); err != nil {
			return err
		}
	}
	return request(ctx, r, ref, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		if ref.fenced {
			if err := fence(s, in, w, ref.Lease); err != nil {
				return err
			}
		}
		c.Wait, s.Lease = w.ID, ref.Lease
		noteReportPolls(ctx, s)
		return s.ApplyExternal(in, c)
	})
}

// ThrowError throws a BPMN error from a job. Like a completion, it is a result.
func ThrowError(ctx context.Context, r *step.Runner, ref Ref, code, message string, data []byte) error {
	if err := r.Limits.Identifier("error code", code); err != nil {
		return err
	}
	variables, held, err := r.ReadPayload(ctx, ref.Tenant, data)
	if err != nil {
		return err
	}
	defer held.Close()
	return request(ctx, r, ref, func(s *step.Step, in *step.Instance, w interpreter.Wait) error {
		s.Lease = ref.Lease
		noteReportPolls(ctx, s)
		return s.ApplyExternal(in, interpreter.Throw{Wait: w.ID, Code: code, Message: step.Storable(message), Variables: variables})
	})
}

// Failure says why a try failed, and what is to follow.
type Failure struct {
	Message string
	// Backoff is 0 if the worker names none, and schedule.NoWait if it wants none.
	Backoff time.Duration
	// AtLeast lengthens a back-off that the retry policy chooses.
	AtLeast time.Duration
	// Retries is the number of tries left. Nil means one less than before.
	Retries *int
	// Variables are set locally at the job's element, for the next try to see.
	Variables []byte

	fromCamunda bool
}

type camundaKey struct{}

// FromCamundaClient returns a context in which a failure follows Camunda's rules. Its workers cannot name
// their lease, so a failure counts after that has run out too, and is refused for a job that has an incident.
// They choose their own back-off, so the default one does not apply.
func FromCamundaClient(ctx context.Context) context.Context {
	return context.WithValue(ctx, camundaKey{}, true)
}

// Fail spends one try, and raises an incident if it was the last. The failure
// of a holder whose lease has ended is ignored.
func Fail(ctx context.Context, r *step.Runner, ref Ref, f Failure) error {
	if f.Backoff < schedule.NoWait {
		return fault.New(fault.InvalidRequest, "the back-off is negative")
	}
	if f.Retries != nil && *f.Retries < 0 {
		return fault.New(fault.InvalidRequest, "retries is %d, and must not be negative; 0 leaves the job no try", *f.Retries)
	}
	f.fromCamunda = ctx.Value(camundaKey{}) != nil
	variables, held, err := r.ReadPayload(ctx, ref.Tenant, f.Variables)
	if err != nil {
		return err
	}
	defer held.Close()
	return requestRecord(ctx, r, ref, func(s *step.Step, in *step.Instance, w interpreter.Wait, job *Job) error {
		ranOut := job.Leased && job.Due <= s.Now.UnixMilli() && job.Overdue == 0
		if f.fromCamunda && job.Incident != 0 {
			return fault.New(fault.Conflict, "job %d has failed already, and has the incident %d", job.Key, job.Incident)
		}
		if ranOut && !f.fromCamunda || job.Incident != 0 || ref.Lease != 0 && !job.leasedUnder(ref.Lease) {
			return nil
		}
		if variables.Len() > 0 {
			if err := s.ApplyExternal(in, interpreter.SetVariables{Scope: w.ID, Variables: variables, Local: true}); err != nil {
				return err
			}
		}
		return fail(s, in, w, job, f)
	})
}

// Update sets how many tries a job has left, and makes its lease end after a time
// from now: both or neither, where nil leaves one as it is. It resolves no incident.
// A lease that ran out can be renewed until another worker takes the job, or its permit.
func Update(ctx context.Context, r *step.Runner, ref Ref, retries *int, lease *time.Duration) error {
	switch {
	case retries != nil && *retries < 1:
		return fault.New(fault.InvalidRequest, "a job needs at least one try, not %d", *retries)
	case lease != nil && *lease <= 0:
		return fault.New(fault.InvalidRequest, "the lease must be longer than zero")
	}
	if lease != nil {
		return requestLeased(ctx, r, ref, nil, func(s *step.Step, job *Job) int64 {
			job.setRetries(retries)
			return step.MillisUp(s.Now.Add(*lease))
		})
	}
	return requestRecord(ctx, r, ref, func(s *step.Step, _ *step.Instance, _ interpreter.Wait, job *Job) error {
		job.setRetries(retries)
		Records.Replace(s.Batch, job)
		return nil
	})
}

func (j *Job) setRetries(retries *int) {
	if retries != nil {
		j.Retries, j.Tries = *retries, 0
	}
}

// requestLeased changes a job for its holder. Change returns the lease's new end.
func requestLeased(ctx context.Context, r *step.Runner, ref Ref, progress []byte, change func(*step.Step, *Job) int64) error {
	timedOut := false
	err := requestRecord(ctx, r, ref, func(s *step.Step, in *step.Instance, w interpreter.Wait, job *Job) error {
		if !job.leasedUnder(ref.Lease) {
			return fault.New(fault.Conflict, "job %d is not leased to this worker", ref.Key)
		}
		timedOut = job.Expires != 0 && job.Expires <= s.Now.UnixMilli()
		if timedOut {
			return timeOut(s, in, w, job)
		}
		if len(progress) > 0 {
			stored, err := s.Encrypt(in, progress)
			if err != nil {
				return err
			}
			job.Progress = stored
		}
		job.leaseUntil(change(s, job))
		s.AnnounceDue(store.PartitionOfKey(job.Key), job.Overdue)
		return saveJob(s, in, job)
	})
	if timedOut && err == nil {
		return fault.New(fault.Conflict, "the try of job %d has reached its time limit, and has failed", ref.Key)
	}
	return err
}

// MaxProgressBytes bounds a heartbeat's progress, which every read of the job carries.
const MaxProgressBytes = 16 << 10

// Heartbeat makes a job's lease last at least so long from now. It keeps the progress, unless that is empty.
func Heartbeat(ctx context.Context, r *step.Runner, ref Ref, lease time.Duration, progress []byte) error {
	switch {
	case lease < 0:
		return fault.New(fault.InvalidRequest, "the lease is negative")
	case len(progress) > MaxProgressBytes:
		return fault.New(fault.LimitExceeded, "the progress has %d bytes, and the limit is %d", len(progress), MaxProgressBytes)
	case len(progress) > 0 && (!json.Valid(progress) || !utf8.Valid(progress)):
		return fault.New(fault.InvalidRequest, "the progress is not valid JSON")
	}
	if err := r.Limits.Payload("the progress", progress); err != nil {
		return err
	}
	return requestLeased(ctx, r, ref, progress, func(s *step.Step, job *Job) int64 {
		return max(job.Due, step.MillisUp(s.Now.Add(lease)))
	})
}

// Release ends a lease without spending a try, and offers the job again after
// a delay.
func Release(ctx context.Context, r *step.Runner, ref Ref, delay time.Duration) error {
	if delay < 0 {
		return fault.New(fault.InvalidRequest, "the delay is negative")
	}
	return requestRecord(ctx, r, ref, func(s *step.Step, in *step.Instance, _ interpreter.Wait, job *Job) error {
		if !job.leasedUnder(ref.Lease) {
			return nil
		}
		job.Releases++
		return offer(s, in, job, s.Now.Add(delay))
	})
}

// SkipBackoff offers a job that waits for its next try to workers now.
func SkipBackoff(ctx context.Context, r *step.Runner, ref Ref) error {
	return requestRecord(ctx, r, ref, func(s *step.Step, in *step.Instance, _ interpreter.Wait, job *Job) error {
		if job.Incident != 0 {
			return fault.New(fault.Conflict, "job %d has the incident %d; resolve that instead", job.Key, job.Incident)
		}
		if !job.Leased && job.Due > s.Now.UnixMilli() {
			return offer(s, in, job, s.Now)
		}
		return nil
	})
}
