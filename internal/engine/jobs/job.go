// Package jobs keeps the open jobs, leases them to workers and takes their results.
// Package worker runs the handlers.
package jobs

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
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
	// Releases counts the activations that were given back, and so were no try.
	Releases int64 `store:"releases"`
	// Tries is the retry policy's number from which Retries counts down. It is 0 if the
	// model or an operator has named the number.
	Tries int `store:"tries"`
	// Started is when the latest try began, and Expires when it reaches its time limit, or 0.
	// Overdue is Expires while the lease lasts that long, and otherwise 0.
	Started int64 `store:"started"`
	Expires int64 `store:"expires"`
	Overdue int64 `store:"overdue"`
	// Progress is the JSON of the last heartbeat that had any.
	Progress []byte `store:"progress"`

	Priority int `store:"priority"`
	// Rank orders the type's queue, lowest first. It is 0 in a job of format 1.
	Rank int64 `store:"rank"`
	// KeyHash names the job's key, if it waits for one or has its permit. Position says which.
	KeyHash  string `store:"key_hash"`
	Position int64  `store:"position"`
	// Counted is 1 while the lease counts towards the type's limit, or permitLost.
	Counted int `store:"counted"`
}

// The type comes first so that one index serves a tenant's own workers and those
// that work for all tenants. Each further index slows every job, so one serves all lists.
// The last three hold only the jobs of types that have such a limit.
var Records = store.Declare[Job]("jobs",
	store.On("type", "tenant", "rank", "due", "arrival").Where("offered"),
	store.On("tenant", "process", "element", "type", "arrival"),
	store.On("key_hash", "type", "tenant", "position", "arrival").Where("position"),
	store.On("type", "tenant", "counted", "due").Where("counted"),
	store.On("overdue", "partition").Where("overdue"),
)

// rankOf turns a priority, which has 32 bits, into a rank above 0.
func rankOf(priority int) int64 { return 1<<32 - int64(priority) }

// These ranks keep a job from being found in its type's queue.
const (
	rankBehindKey int64 = 1<<40 + iota
	// rankOverdue is that of a try which ends at its time limit, and not with its lease.
	rankOverdue
)

// A job's position among those of its key is one of these, or its priority's rank while it waits.
const (
	positionPermit int64 = 1
	// positionUnconfirmed takes up a permit that no activation has counted. When the job
	// is due, it goes back to wait for one.
	positionUnconfirmed int64 = 2
	// positionAside is that of a waiting job during an incident or a suspension.
	positionAside int64 = 1 << 40
)

// permitLost marks a lease that had run out when its permit went to another job. It cannot be renewed.
const permitLost = -1

func (j *Job) hasPermit() bool {
	return j.Position == positionPermit || j.Position == positionUnconfirmed
}

// WaitsForKey reports whether the job has not had its turn among those of its key.
func (j *Job) WaitsForKey() bool { return j.Position > positionUnconfirmed }

// arrange sets the columns by which the job is found, from the others.
func (j *Job) arrange() {
	if !j.Leased {
		j.Counted, j.Overdue = 0, 0
	}
	j.Rank = rankOf(j.Priority)
	switch {
	case j.WaitsForKey() && j.Offered == 0:
		j.Rank, j.Position = rankBehindKey, positionAside
	case j.WaitsForKey():
		j.Rank, j.Position = rankBehindKey, j.Rank
	case j.Overdue != 0:
		j.Rank = rankOverdue
	}
}

// putOff keeps a job from workers until a later time. The others of its key do not overtake it.
func (j *Job) putOff(due int64) {
	if j.WaitsForKey() {
		j.Position = positionUnconfirmed
	}
	j.Due = due
	j.arrange()
}

func jobTopic(jobType string) string { return tasks.JobTopic(jobType) }

func newJob(r *step.Runner, in *step.Instance, w interpreter.Wait, now time.Time) *Job {
	job := &Job{
		Meta: store.Meta{Tenant: in.Tenant}, Key: in.KeyOf(w.ID), Type: w.Name, Place: r.PlaceOf(in, w, now),
		Due: now.UnixMilli(), Retries: w.Retries, Listener: w.Listener, Priority: w.Priority,
	}
	if leavesTriesOpen(w) {
		job.Tries = w.Retries
	}
	if len(w.Headers) > 0 {
		job.Headers, _ = json.Marshal(w.Headers) // strings always encode
	}
	return job
}

// Kinds lists the package's records.
func Kinds() []*store.Kind {
	return []*store.Kind{Records.Kind, typeRecords.Kind, gates.Kind, keyRecords.Kind, sightings.Kind}
}

// Handler gives each new job to a worker, or else keeps a record through which one finds it.
func (d *Dispatcher) Handler() step.WaitHandler {
	return step.WaitHandler{Open: d.openJob, Close: d.closeJob, Retry: d.retryJob, Suspension: rearmJob, Relabel: relabelJob, Protect: protectJob}
}

// rearmJob makes an activation that is under way meet a conflict on the job.
func rearmJob(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	job, err := jobRecord(s, in, w.ID)
	if job == nil {
		return err
	}
	s.Batch.Notify(jobTopic(job.Type))
	return saveJob(s, in, job)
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
	return job.Key, saveJob(s, in, job)
}

func (d *Dispatcher) openJob(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	if builtin := s.Builtins[w.Name]; builtin != nil {
		w := w // so that only this copy goes to the heap
		s.FollowUp(func() error { return runBuiltin(s, in, w, builtin) })
		return nil
	}
	u, err := rulesIn(s, w.Name)
	if err != nil {
		return err
	}
	job := newJob(s.Runner, in, w, s.Now)
	job.followTries(u)
	if job.Priority != 0 {
		d.traits.of(u.queue).ranked.note()
	}
	recordCreation(s, in, w, job)
	s.CountOnCommit(s.Meter.JobsCreated, w.Name, "")
	return d.place(s, &newJobIn{in: in, w: w, u: u, job: job})
}

func (j *Job) setOffered(in *step.Instance) {
	j.Offered = 0
	if j.Incident == 0 && in.Suspended == 0 {
		j.Offered = 1
	}
	j.arrange()
}

// saveJob writes a job that a step has changed, with what follows for its limits.
func saveJob(s *step.Step, in *step.Instance, job *Job) error {
	wasAside, wasCounted := job.Position == positionAside, job.Counted > 0
	job.setOffered(in)
	Records.Save(s.Batch, job)
	if wasCounted && job.Counted == 0 {
		s.Batch.Notify(jobTopic(job.Type))
	}
	if wasAside && job.Position != positionAside {
		return step.Local[stepState](s).keys.join(s.Ctx, s.Batch, job, s.Arrival(s.Now))
	}
	return nil
}

func (d *Dispatcher) closeJob(s *step.Step, in *step.Instance, w interpreter.Wait, withdrawn bool) (err error) {
	if s.Builtins[w.Name] != nil {
		return nil
	}
	key, outcome := in.KeyOf(w.ID), "completed"
	if withdrawn {
		jobType := w.Name // or the function would move all of w to the heap, for every job
		outcome = "withdrawn"
		s.Batch.OnCommit(func() { d.workers.withdraw(jobType, key) })
	}
	s.CountOnCommit(s.Meter.JobsEnded, w.Name, outcome)
	if h, inline := takeInline(in, w.ID); inline {
		recordEnd(s, in, w, leaseInline(h, &Job{Retries: w.Retries}), withdrawn)
		return nil
	}
	stored := d.recallJob(s, key)
	recalled := stored != nil
	if !recalled {
		stored, err = step.ReadClosing(s, in, Records, w, func(j *Job) int64 { return j.Key })
	}
	if err != nil {
		return err
	}
	recordEnd(s, in, w, cmp.Or(stored, &Job{Retries: w.Retries}), withdrawn)
	if stored == nil {
		return nil
	}
	if !s.Conn.Lent() { // where the rules would cost more reads
		u, err := rulesIn(s, w.Name)
		if err != nil {
			return err
		}
		if u.Key == "" && u.Concurrency > 0 {
			s.Batch.Notify(jobTopic(w.Name))
		}
		// Without a key, nothing depends on what was read, so no activation can get in the way.
		if u.Key == "" && !recalled {
			Records.Remove(s.Batch, s.Tenant, key)
			return nil
		}
	}
	if stored.hasPermit() {
		d.recallKey(s, stored, false)
	}
	Records.Delete(s.Batch, stored)
	return freePermits(s, stored)
}

// freePermits follows the deletion of a job's record.
func freePermits(s *step.Step, job *Job) error {
	if job.Counted > 0 {
		s.Batch.Notify(jobTopic(job.Type))
	}
	if job.KeyHash == "" {
		return nil
	}
	return leaveKey(s, job)
}

// retryJob offers a job again after its incident.
func (d *Dispatcher) retryJob(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	if s.Builtins[w.Name] != nil {
		return d.openJob(s, in, w)
	}
	job, err := jobRecord(s, in, w.ID)
	if job == nil {
		return err
	}
	job.Retries, job.Incident = max(job.Retries, 1), 0
	return offer(s, in, job, s.Now)
}

// offer ends a job's lease, and lets workers have it from the given time on.
func offer(s *step.Step, in *step.Instance, job *Job, from time.Time) error {
	job.Due, job.Leased = s.DueAt(from), false
	if from.After(s.Now) {
		job.putOff(job.Due)
	}
	s.Batch.Notify(jobTopic(job.Type))
	return saveJob(s, in, job)
}

func (j *Job) leasedUnder(lease int64) bool {
	return j.Leased && j.Counted != permitLost && (lease == 0 || lease == j.Lease)
}

// Discard deletes the jobs of an abandoned instance.
func Discard(s *step.Step, in *step.Instance) (all bool, err error) {
	return step.Discard(s, in, Records, "key", func(job *Job) error {
		f := job.facts(interpreter.Wait{Name: job.Type, Listener: job.Listener})
		s.AddDiscarded(in, step.EntryJobCanceled, job.Key, job.Place, f)
		return freePermits(s, job)
	})
}
