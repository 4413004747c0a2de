package jobs

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

// A job for a handler in this process is created already leased, which saves a
// commit. Such a job is "inline": no other worker may find it, so it needs no record
// of its own either, and its lease is kept in the instance. It gets a record when
// anything but its result happens to it: a renewal, a failure, or the end of its
// lease after a crash, for which the instance is due.

// maxInline keeps an instance's record small, however wide it fans out.
const maxInline = 16

// leaseInline makes a new record of the job into the one that its handler has.
func leaseInline(h step.InlineJob, job *Job) *Job {
	job.Created, job.Arrival = h.Created, h.Arrival
	job.Lease, job.Leased, job.Worker, job.Due = 1, true, localWorker, h.Until
	return job
}

// handover is a job on its way to a handler's slot, or to a long poll.
type handover struct {
	to interface {
		Start(*Activated)
		Unreserve()
	}
	job *Activated // nil if the job ended within the step that made it
}

// finish calls the handler, which must not run before the commit, or gives its slot back.
func (h *handover) finish(committed bool) {
	if committed && h.job != nil {
		h.to.Start(h.job)
	} else {
		h.to.Unreserve()
	}
}

// giveToHandler leases a new job to a local handler, if one has a free slot.
func (d *Dispatcher) giveToHandler(s *step.Step, in *step.Instance, w interpreter.Wait, job *Job) (bool, error) {
	if s.Conn.Lent() || len(in.InlineJobs) >= maxInline || in.Suspended != 0 || s.Draining.Err() != nil {
		return false, nil
	}
	worker := d.workers.reserve(s.Tenant, job.Type)
	if worker == nil {
		return false, nil
	}
	if paused, err := s.IsPaused(); paused || err != nil {
		worker.pool.Unreserve()
		return false, err
	}
	inline := step.InlineJob{ID: w.ID, Created: job.Created, Arrival: job.Arrival, Until: step.MillisUp(s.Now.Add(worker.Lease))}
	in.InlineJobs = append(in.InlineJobs, inline)
	pending := &handover{to: worker.pool}
	s.OnOutcome(pending.finish)
	s.BeforeCommit(func() (err error) {
		if slices.ContainsFunc(in.InlineJobs, func(h step.InlineJob) bool { return h.ID == w.ID }) {
			pending.job, err = activated(in, leaseInline(inline, job), w, worker.Variables, s.EnvOf(in))
		}
		return err
	})
	return true, nil
}

func takeInline(in *step.Instance, id interpreter.ID) (step.InlineJob, bool) {
	i := slices.IndexFunc(in.InlineJobs, func(h step.InlineJob) bool { return h.ID == id })
	if i < 0 {
		return step.InlineJob{}, false
	}
	h := in.InlineJobs[i]
	in.InlineJobs, in.Changed = slices.Delete(in.InlineJobs, i, i+1), true
	return h, true
}

// jobRecord returns the record of a job, and first makes one if the job is inline.
// It returns nil if the wait is not an open job.
func jobRecord(s *step.Step, in *step.Instance, id interpreter.ID) (*Job, error) {
	w, open, err := in.Interpreter.Wait(id, s.EnvOf(in))
	if !open || w.Kind != interpreter.WaitJob {
		return nil, err
	}
	h, inline := takeInline(in, id)
	if !inline {
		return Records.Get(s.Ctx, s.Batch, s.Tenant, in.KeyOf(id))
	}
	job := leaseInline(h, newJob(s.Runner, in, w, s.Now))
	saveJob(s, in, job)
	return job, nil
}

// FreeExpired gives each inline job whose lease has run out a record, through
// which any worker can take it.
func FreeExpired(s *step.Step, in *step.Instance) error {
	for _, h := range slices.Clone(in.InlineJobs) {
		if h.Until > s.Now.UnixMilli() {
			continue
		}
		job, err := jobRecord(s, in, h.ID)
		if err != nil {
			return err
		}
		if job != nil {
			s.Batch.Notify(jobTopic(job.Type))
		}
	}
	return nil
}
