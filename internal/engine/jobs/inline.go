package jobs

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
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
	job.Lease, job.Leased, job.Worker = 1, true, localWorker
	job.Started, job.Expires = h.Created, h.Expires
	if h.Tries != 0 {
		job.Retries, job.Tries = h.Tries, h.Tries
	}
	job.leaseUntil(h.Until)
	return job
}

// giveInline leases a new job to a local handler, if nothing is ahead of it.
func (d *Dispatcher) giveInline(s *step.Step, n *newJobIn) (bool, error) {
	in, w, job := n.in, &n.w, n.job
	worker := d.workers.serving(s.Tenant, job.Type)
	if worker == nil || n.u.key != nil || in.Suspended != 0 || !mayHandOver(s, n.u) {
		return false, nil
	}
	if paused, err := s.IsPaused(); paused || err != nil {
		return false, err
	}
	if len(in.InlineJobs) < maxInline && worker.reserve(n.u, s.Now) {
		n.slot = beginHandover(s, worker.pool)
	} else if err := d.displace(s, n); err != nil || n.slot == nil {
		return false, err
	}
	inline := step.InlineJob{
		ID: w.ID, Type: job.Type, Created: job.Created, Arrival: job.Arrival,
		Until: step.MillisUp(s.Now.Add(worker.Lease)), Expires: expiryOf(s.Now, n.u.timeoutOf(w.Headers)),
	}
	inline.Until = step.Earliest(inline.Until, inline.Expires)
	if job.Retries != w.Retries {
		inline.Tries = job.Tries
	}
	state := step.Local[stepState](s)
	in.InlineJobs, state.inline = append(in.InlineJobs, inline), append(state.inline, n)
	s.BeforeCommit(func() (err error) {
		if n.isInline() {
			n.slot.job, err = activated(in, leaseInline(inline, job), *w, worker.Variables, s.EnvOf(in))
		}
		return err
	})
	return true, nil
}

func (n *newJobIn) isInline() bool {
	return slices.ContainsFunc(n.in.InlineJobs, func(h step.InlineJob) bool { return h.ID == n.w.ID })
}

// displace gives n the slot of the least job of a lower priority that the step has made inline, and stores that one.
func (d *Dispatcher) displace(s *step.Step, n *newJobIn) error {
	least := n
	for _, other := range slices.Backward(step.Local[stepState](s).inline) {
		fits := other.in == n.in || len(n.in.InlineJobs) < maxInline
		if other.u == n.u && other.job.Priority < least.job.Priority && fits && other.isInline() {
			least = other
		}
	}
	if least == n {
		return nil
	}
	takeInline(least.in, least.w.ID)
	n.slot, least.slot = least.slot, nil
	return d.store(s, least)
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
	step.Local[stepState](s).readJobs = true
	h, inline := takeInline(in, id)
	if !inline {
		return Records.Get(s.Ctx, s.Batch, s.Tenant, in.KeyOf(id))
	}
	job := leaseInline(h, newJob(s.Runner, in, w, s.Now))
	// The type may have got limits since the job began.
	u, err := rulesIn(s, job.Type)
	var hash string
	if err == nil && u.key != nil {
		hash, err = u.hashOf(s.Ctx, s.Runner, s.Batch, in, id, s.EnvOf(in), s.Budgets())
	}
	if err != nil {
		return nil, err
	}
	job.regroup(u, hash, s.Now.UnixMilli())
	s.AnnounceDue(store.PartitionOfKey(job.Key), job.Overdue)
	if err := saveJob(s, in, job); err != nil {
		return nil, err
	}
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
