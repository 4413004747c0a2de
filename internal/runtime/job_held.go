package runtime

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/exec"
)

// A job for a handler in this process is created already leased, which saves a
// commit. Such a job is "held": no other worker may find it, so it needs no record
// of its own either, and its lease is kept in the instance. It gets a record when
// anything but its result happens to it: a renewal, a failure, or the end of its
// lease after a crash, for which the instance is due.

// maxHeld keeps an instance's record small, however wide it fans out.
const maxHeld = 16

// heldJob is the lease of a job that has no record, as its instance keeps it.
type heldJob struct {
	ID      exec.ID `json:"id"`
	Created int64   `json:"created"`
	Arrival int64   `json:"arrival"`
	Until   int64   `json:"until"`
}

// lease makes a new record of the job into the one that its handler has.
func (h heldJob) lease(job *Job) *Job {
	job.Created, job.Arrival = h.Created, h.Arrival
	job.Lease, job.Leased, job.Due = 1, true, h.Until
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

// holdJob leases a new job to a local handler, if one has a free slot.
func (d *dispatcher) holdJob(s *step, in *live, w exec.Wait, job *Job) (bool, error) {
	if s.conn.Lent() || len(in.Held) >= maxHeld || in.Suspended != 0 || s.draining.Err() != nil {
		return false, nil
	}
	worker := d.workers.reserve(s.tenant, job.Type)
	if worker == nil {
		return false, nil
	}
	if paused, err := s.isPaused(); paused || err != nil {
		worker.pool.Unreserve()
		return false, err
	}
	held := heldJob{ID: w.ID, Created: job.Created, Arrival: job.Arrival, Until: millisUp(s.now.Add(worker.Lease))}
	in.Held = append(in.Held, held)
	pending := &handover{to: worker.pool}
	s.onOutcome(pending.finish)
	s.atEnd(func() (err error) {
		if slices.ContainsFunc(in.Held, func(h heldJob) bool { return h.ID == w.ID }) {
			pending.job, err = activated(in, held.lease(job), w, worker.Variables, s.envOf(in))
		}
		return err
	})
	return true, nil
}

func (in *live) unhold(id exec.ID) (heldJob, bool) {
	i := slices.IndexFunc(in.Held, func(h heldJob) bool { return h.ID == id })
	if i < 0 {
		return heldJob{}, false
	}
	h := in.Held[i]
	in.Held, in.changed = slices.Delete(in.Held, i, i+1), true
	return h, true
}

// jobRecord returns the record of a job, and first makes one if the job is held.
// It returns nil if the wait is not an open job.
func (s *step) jobRecord(in *live, id exec.ID) (*Job, error) {
	w, open, err := in.state.Wait(id, s.envOf(in))
	if !open || w.Kind != exec.WaitJob {
		return nil, err
	}
	h, held := in.unhold(id)
	if !held {
		return jobs.Get(s.ctx, s.b, s.tenant, in.key(id))
	}
	job := h.lease(newJob(s.Runtime, in, w, s.now))
	s.saveJob(in, job)
	return job, nil
}

// freeExpired gives each held job whose lease has run out a record, through
// which any worker can take it.
func (s *step) freeExpired(in *live) error {
	for _, h := range slices.Clone(in.Held) {
		if h.Until > s.now.UnixMilli() {
			continue
		}
		job, err := s.jobRecord(in, h.ID)
		if err != nil {
			return err
		}
		if job != nil {
			s.b.Notify(jobTopic(job.Type))
		}
	}
	return nil
}
