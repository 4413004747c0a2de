// Package jobs keeps the open jobs, leases them to workers and takes their results.
// Package worker runs the handlers.
package jobs

import (
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// DefaultLease is how long a worker has a job, unless it says otherwise.
const DefaultLease = 30 * time.Second

// Job is the record through which workers find a job, and which holds its lease.
// Whether the job is still open is for its instance to say.
type Job struct {
	store.Meta
	Key  int64  `store:"key,key,partition"`
	Type string `store:"type"`
	step.Place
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
	// Lapsed holds the tries whose lease ran out, until the history has them.
	Lapsed []byte `store:"lapsed"`
}

// The type comes first so that one index serves a tenant's own workers and those
// that work for all tenants. Each further index slows every job, so one serves all lists.
var Records = store.Declare[Job]("jobs",
	store.On("type", "tenant", "due", "arrival").Where("offered"),
	store.On("tenant", "process", "element", "type", "arrival"),
)

func jobTopic(jobType string) string { return "job/" + jobType + "\n" }

func newJob(r *step.Runner, in *step.Instance, w interpreter.Wait, now time.Time) *Job {
	job := &Job{
		Meta: store.Meta{Tenant: in.Tenant}, Key: in.KeyOf(w.ID), Type: w.Name, Place: r.PlaceOf(in, w, now),
		Due: now.UnixMilli(), Retries: w.Retries, Listener: w.Listener,
	}
	if len(w.Headers) > 0 {
		job.Headers, _ = json.Marshal(w.Headers) // strings always encode
	}
	return job
}

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{Records.Kind} }

// Handler gives each new job to a worker, or else keeps a record through which one finds it.
func (d *Dispatcher) Handler() step.WaitHandler {
	return step.WaitHandler{Open: d.openJob, Close: d.closeJob, Retry: d.retryJob, Suspension: rearmJob, Relabel: relabelJob}
}

// rearmJob makes an activation that is under way meet a conflict on the job.
func rearmJob(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	job, err := jobRecord(s, in, w.ID)
	if job != nil {
		saveJob(s, in, job)
		s.Batch.Notify(jobTopic(job.Type))
	}
	return err
}

func relabelJob(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	return step.Rewrite(s, Records, in.KeyOf(w.ID), func(job *Job) { job.Relabel(in, w) })
}

// Block keeps a job from workers for an incident, and returns the job's key. It
// returns 0 if the wait is no job.
func Block(s *step.Step, in *step.Instance, incident interpreter.Wait) (int64, error) {
	job, err := jobRecord(s, in, incident.Of)
	if job == nil {
		return 0, err
	}
	if job.Leased { // the try ends with this, as when nothing catches its error
		w := interpreter.Wait{ID: incident.Of, Token: incident.Token, Element: incident.Element, Name: job.Type, Listener: job.Listener}
		recordFailure(s, in, w, job, step.Storable(incident.Code), step.Storable(incident.Message))
	}
	job.Leased, job.Incident = false, in.KeyOf(incident.ID)
	saveJob(s, in, job)
	return job.Key, nil
}

func (d *Dispatcher) openJob(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	if builtin := s.Builtins[w.Name]; builtin != nil {
		s.FollowUp(func() error { return runBuiltin(s, in, w, builtin) })
		return nil
	}
	job := newJob(s.Runner, in, w, s.Now)
	recordCreation(s, in, w)
	s.CountOnCommit(s.Meter.JobsCreated, w.Name, "")
	given, err := d.giveToHandler(s, in, w, job)
	if !given && err == nil {
		job.setOffered(in)
		Records.InsertFresh(s.Batch, job)
		s.BeforeCommit(func() error { return d.giveToPoll(s, in, w) })
	}
	return err
}

func (j *Job) leaseTo(req ActivateRequest, now time.Time) {
	j.noteLapse()
	j.Lease, j.Leased, j.Worker, j.Due = j.Lease+1, true, req.Worker, step.MillisUp(now.Add(req.Lease))
}

func (j *Job) setOffered(in *step.Instance) {
	j.Offered = 0
	if j.Incident == 0 && in.Suspended == 0 {
		j.Offered = 1
	}
}

func saveJob(s *step.Step, in *step.Instance, job *Job) {
	job.setOffered(in)
	Records.Save(s.Batch, job)
}

func (d *Dispatcher) closeJob(s *step.Step, in *step.Instance, w interpreter.Wait, withdrawn bool) error {
	if s.Builtins[w.Name] == nil {
		if err := recordEnd(s, in, w, withdrawn); err != nil {
			return err
		}
	}
	key := in.KeyOf(w.ID)
	if _, inline := takeInline(in, w.ID); !inline && s.Builtins[w.Name] == nil {
		Records.Remove(s.Batch, s.Tenant, key)
	}
	outcome := "completed"
	if withdrawn {
		outcome = "withdrawn"
		s.Batch.OnCommit(func() { d.workers.withdraw(w.Name, key) })
	}
	if s.Builtins[w.Name] == nil {
		s.CountOnCommit(s.Meter.JobsEnded, w.Name, outcome)
	}
	return nil
}

// retryJob offers a job again after its incident.
func (d *Dispatcher) retryJob(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	if s.Builtins[w.Name] != nil {
		return d.openJob(s, in, w)
	}
	job, err := jobRecord(s, in, w.ID)
	if job != nil {
		job.Retries, job.Incident = max(job.Retries, 1), 0
		offer(s, in, job, s.Now)
	}
	return err
}

// offer ends a job's lease, and lets workers have it from the given time on.
func offer(s *step.Step, in *step.Instance, job *Job, from time.Time) {
	job.Due, job.Leased = s.DueAt(from), false
	saveJob(s, in, job)
	s.Batch.Notify(jobTopic(job.Type))
}

func (j *Job) leasedUnder(lease int64) bool { return j.Leased && (lease == 0 || lease == j.Lease) }

// Discard deletes the jobs of an abandoned instance.
func Discard(s *step.Step, in *step.Instance) (all bool, err error) {
	return step.Discard(s, in, Records, "key", nil)
}
