package runtime

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// DefaultLease is how long a worker has a job, unless it says otherwise.
const DefaultLease = 30 * time.Second

// Job is the record through which workers find a job, and which holds its lease.
// Whether the job is still open is for its instance to say.
type Job struct {
	store.Meta
	Key  int64  `store:"key,key"`
	Type string `store:"type"`
	Place
	// Due is when the job can next be activated: at its creation, after a back-off
	// or when its lease runs out.
	Due int64 `store:"due"`
	// Offered is 1, or 0 while an incident or a suspension keeps the job from workers.
	Offered int `store:"offered"`
	// Lease counts the activations, and so names the latest holder. Leased is
	// cleared when that holder gives the job back, but not when its time runs out.
	Lease  int64  `store:"lease"`
	Leased bool   `store:"leased"`
	Worker string `store:"worker"`
	// Retries is the number of tries left, and Failure the last one's message.
	Retries  int    `store:"retries"`
	Failure  string `store:"failure"`
	Incident int64  `store:"incident"`
	// Listener is the event that a listener's job is for, or empty.
	Listener string `store:"listener"`
	Headers  []byte `store:"headers"`
}

// The type comes first so that one index serves a tenant's own workers and those
// that work for all tenants.
var jobs = store.Declare[Job]("jobs", store.On("type", "tenant", "due", "arrival").Where("offered"))

func jobTopic(jobType string) string { return "job/" + jobType + "\n" }

func newJob(r *Runtime, in *live, w exec.Wait, now time.Time) *Job {
	job := &Job{
		Meta: store.Meta{Tenant: in.Tenant}, Key: in.key(w.ID), Type: w.Name, Place: r.place(in, w, now),
		Due: now.UnixMilli(), Retries: w.Retries, Listener: w.Listener,
	}
	if len(w.Headers) > 0 {
		job.Headers, _ = json.Marshal(w.Headers) // strings always encode
	}
	return job
}

// jobKinds lists the package's records.
func jobKinds() []*store.Kind { return []*store.Kind{jobs.Kind} }

// Handler gives each new job to a worker, or else keeps a record through which one finds it.
func (d *dispatcher) Handler() waitHandler {
	return waitHandler{Open: d.openJob, Close: d.closeJob, Retry: d.retryJob, Rearm: rearmJob, Relabel: relabelJob}
}

// rearmJob makes an activation that is under way meet a conflict on the job.
func rearmJob(s *step, in *live, w exec.Wait) error {
	job, err := s.jobRecord(in, w.ID)
	if job != nil {
		s.saveJob(in, job)
		s.b.Notify(jobTopic(job.Type))
	}
	return err
}

func relabelJob(s *step, in *live, w exec.Wait) error {
	return rewrite(s, jobs, in.key(w.ID), func(job *Job) { job.Relabel(in, w) })
}

// blockJob keeps a job from workers for an incident, and returns the job's key. It
// returns 0 if the wait is no job.
func blockJob(s *step, in *live, wait exec.ID, incident int64) (int64, error) {
	job, err := s.jobRecord(in, wait)
	if job == nil {
		return 0, err
	}
	job.Leased, job.Incident = false, incident
	s.saveJob(in, job)
	return job.Key, nil
}

func (d *dispatcher) openJob(s *step, in *live, w exec.Wait) error {
	if builtin := s.Builtins[w.Name]; builtin != nil {
		s.later(func() error { return s.runBuiltin(in, w, builtin) })
		return nil
	}
	job := newJob(s.Runtime, in, w, s.now)
	s.tally(s.Meter.JobsCreated, w.Name, "")
	held, err := d.holdJob(s, in, w, job)
	if !held && err == nil {
		job.setOffered(in)
		jobs.InsertFresh(s.b, job)
		s.atEnd(func() error { return d.offerJob(s, in, w) })
	}
	return err
}

func (j *Job) leaseTo(req ActivateRequest, now time.Time) {
	j.Lease, j.Leased, j.Worker, j.Due = j.Lease+1, true, req.Worker, millisUp(now.Add(req.Lease))
}

func (j *Job) setOffered(in *live) {
	if j.Offered = 0; j.Incident == 0 && in.Suspended == 0 {
		j.Offered = 1
	}
}

func (s *step) saveJob(in *live, job *Job) {
	job.setOffered(in)
	jobs.Save(s.b, job)
}

func (d *dispatcher) closeJob(s *step, in *live, w exec.Wait, withdrawn bool) error {
	key := in.key(w.ID)
	if _, held := in.unhold(w.ID); !held && s.Builtins[w.Name] == nil {
		jobs.Remove(s.b, s.tenant, key)
	}
	outcome := "completed"
	if withdrawn {
		outcome = "withdrawn"
		s.b.OnCommit(func() { d.workers.withdraw(w.Name, key) })
	}
	if s.Builtins[w.Name] == nil {
		s.tally(s.Meter.JobsEnded, w.Name, outcome)
	}
	return nil
}

// retryJob offers a job again after its incident.
func (d *dispatcher) retryJob(s *step, in *live, w exec.Wait) error {
	if s.Builtins[w.Name] != nil {
		return d.openJob(s, in, w)
	}
	job, err := s.jobRecord(in, w.ID)
	if job != nil {
		job.Retries, job.Incident = max(job.Retries, 1), 0
		s.offer(in, job, s.now)
	}
	return err
}

// offer ends a job's lease, and lets workers have it from the given time on.
func (s *step) offer(in *live, job *Job, from time.Time) {
	job.Due, job.Leased = s.dueAt(from), false
	s.saveJob(in, job)
	s.b.Notify(jobTopic(job.Type))
}

// JobRef names a job, and optionally the lease under which a worker has it.
type JobRef struct {
	Tenant string
	Key    int64
	// Lease is 0 if the caller does not say which holder it is.
	Lease int64
	// at saves the look-up of the instance, if it is known.
	at address
}

// callJob makes a request of an open job.
func (r *Runtime) callJob(ctx context.Context, ref JobRef, decide func(*step, *live, exec.Wait) error) (err error) {
	defer func() {
		// To a worker, a conflict means that the job is no longer its own.
		if errors.Is(err, store.ErrContended) && !r.conn.Lent() {
			err = fault.New(fault.StoreUnavailable, "%v", err)
		}
	}()
	if ref.at.instance == 0 {
		return r.callWait(ctx, ref.Tenant, exec.WaitJob, ref.Key, decide)
	}
	return r.callAt(ctx, ref.Tenant, ref.at, func(s *step, in *live) error {
		w, err := s.wait(in, exec.WaitJob, ref.Key)
		if err != nil {
			return err
		}
		return decide(s, in, w)
	})
}

// callJobRecord is callJob for a request that concerns the lease or the tries.
func (r *Runtime) callJobRecord(ctx context.Context, ref JobRef, decide func(*step, *live, exec.Wait, *Job) error) error {
	return r.callJob(ctx, ref, func(s *step, in *live, w exec.Wait) error {
		job, err := s.jobRecord(in, w.ID)
		if err != nil {
			return err
		}
		if job == nil { // it ended after the instance was read
			in.doubtful = true
			return notFound("open job", ref.Key)
		}
		return decide(s, in, w, job)
	})
}

// JobResult is what a worker made of a job.
type JobResult struct {
	Variables []byte
	// Activate, Done and CancelRemaining steer an ad-hoc sub-process, if AdHoc is set.
	AdHoc, Done, CancelRemaining bool
	Activate                     []Activation
	// Denied and Corrections are a task listener's answer.
	Denied      bool
	Corrections *exec.TaskCorrections
}

// CompleteJob applies a job's result. The first completion wins, whoever holds
// the lease, and any later one gets fault.NotFound.
func (r *Runtime) CompleteJob(ctx context.Context, ref JobRef, result JobResult) error {
	c := exec.Complete{Denied: result.Denied, Corrections: result.Corrections}
	var err error
	if c.Variables, err = r.parseVariables(result.Variables); err != nil {
		return err
	}
	if result.Corrections != nil {
		if err := r.checkTaskChanges(*result.Corrections); err != nil {
			return err
		}
	}
	if result.AdHoc {
		c.AdHoc = &exec.AdHocResult{Done: result.Done, CancelRemaining: result.CancelRemaining}
		if c.AdHoc.Activate, err = r.parseActivations(result.Activate); err != nil {
			return err
		}
	}
	return r.callJob(ctx, ref, func(s *step, in *live, w exec.Wait) error {
		c.Wait = w.ID
		return s.resume(in, c)
	})
}

// ThrowError throws a BPMN error from a job. Like a completion, it is a result.
func (r *Runtime) ThrowError(ctx context.Context, ref JobRef, code, message string, data []byte) error {
	if err := r.Limits.Identifier("error code", code); err != nil {
		return err
	}
	variables, err := r.parseVariables(data)
	if err != nil {
		return err
	}
	return r.callJob(ctx, ref, func(s *step, in *live, w exec.Wait) error {
		return s.resume(in, exec.Throw{Wait: w.ID, Code: code, Message: storable(message), Variables: variables})
	})
}

// Failure says why a try failed, and what is to follow.
type Failure struct {
	Message string
	Backoff time.Duration
	// AutoBackoff has the engine choose the back-off.
	AutoBackoff bool
	// Retries is the number of tries left. Nil means one less than before.
	Retries *int
	// Variables are set locally at the job's element, for the next try to see.
	Variables []byte
}

// FailJob spends one try, and raises an incident if it was the last. The failure
// of a holder whose lease has ended is ignored.
func (r *Runtime) FailJob(ctx context.Context, ref JobRef, f Failure) error {
	if f.Backoff < 0 {
		return fault.New(fault.InvalidRequest, "the back-off is negative")
	}
	if f.Backoff > 0 && f.AutoBackoff {
		return fault.New(fault.InvalidRequest, "a failure cannot both give a back-off and ask for the automatic one")
	}
	variables, err := r.parseVariables(f.Variables)
	if err != nil {
		return err
	}
	return r.callJobRecord(ctx, ref, func(s *step, in *live, w exec.Wait, job *Job) error {
		ranOut := job.Leased && job.Due <= s.now.UnixMilli()
		if ranOut || job.Incident != 0 || ref.Lease != 0 && !job.heldUnder(ref.Lease) {
			return nil
		}
		if variables.Len() > 0 {
			if err := s.resume(in, exec.SetVariables{Scope: w.ID, Variables: variables, Local: true}); err != nil {
				return err
			}
		}
		backoff, message := f.Backoff, f.Message
		if f.AutoBackoff {
			var unreadable error
			if backoff, unreadable = s.autoBackoff(w, job); unreadable != nil {
				message = fmt.Sprintf("%s (%v)", message, unreadable)
			}
		}
		job.Retries, job.Failure = job.Retries-1, storable(message)
		if f.Retries != nil {
			job.Retries = max(*f.Retries, 0)
		}
		s.note(in, entryFailed, w, job.Failure)
		s.tally(s.Meter.JobsFailed, w.Name, "")
		s.offer(in, job, s.now.Add(backoff))
		if job.Retries > 0 {
			return nil
		}
		message = cmp.Or(job.Failure, "the job has no tries left")
		return s.resume(in, exec.Fail{Wait: w.ID, Code: codeJobFailed, Message: message})
	})
}

func (j *Job) heldUnder(lease int64) bool { return j.Leased && (lease == 0 || lease == j.Lease) }

// UpdateJob sets how many tries a job has left, and makes its lease end after a time
// from now: both or neither, where nil leaves one as it is. It resolves no incident.
// A lease that ran out can be renewed until another worker takes the job.
func (r *Runtime) UpdateJob(ctx context.Context, ref JobRef, retries *int, lease *time.Duration) error {
	switch {
	case retries != nil && *retries < 1:
		return fault.New(fault.InvalidRequest, "a job needs at least one try, not %d", *retries)
	case lease != nil && *lease <= 0:
		return fault.New(fault.InvalidRequest, "the lease must be longer than zero")
	}
	return r.callJobRecord(ctx, ref, func(s *step, _ *live, _ exec.Wait, job *Job) error {
		if lease != nil {
			if !job.heldUnder(ref.Lease) {
				return fault.New(fault.Conflict, "job %d is not leased to this worker", ref.Key)
			}
			job.Due = millisUp(s.now.Add(*lease))
		}
		if retries != nil {
			job.Retries = *retries
		}
		jobs.Replace(s.b, job)
		return nil
	})
}

// ReleaseJob ends a lease without spending a try, and offers the job again after
// a delay.
func (r *Runtime) ReleaseJob(ctx context.Context, ref JobRef, delay time.Duration) error {
	if delay < 0 {
		return fault.New(fault.InvalidRequest, "the delay is negative")
	}
	return r.callJobRecord(ctx, ref, func(s *step, in *live, _ exec.Wait, job *Job) error {
		if job.heldUnder(ref.Lease) {
			s.offer(in, job, s.now.Add(delay))
		}
		return nil
	})
}

// codeJobFailed is the code of the incident that follows a job's last try.
const codeJobFailed = "job-failed"
