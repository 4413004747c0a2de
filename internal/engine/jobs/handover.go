package jobs

import (
	"cmp"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

// A new job is leased in the commit that creates it if nothing is ahead of it: a worker on
// this node has room and has found the queue empty, no limit counts all the type's jobs, and its
// key has no other job. Any other job is stored, and announced.

// newJobIn is a job that the step has created.
type newJobIn struct {
	in *step.Instance
	w  interpreter.Wait
	u  *rules
	// job is as it was created, and slot is set if it is inline.
	job  *Job
	slot *handover
}

// taker is a handler's pool, or a long poll. It has promised to take one job.
type taker interface {
	Start(*Activated)
	Unreserve()
}

// handover is a job on its way to a taker.
type handover struct {
	to  taker
	job *Activated // nil if the job ended within the step that made it
}

func beginHandover(s *step.Step, to taker) *handover {
	h := &handover{to: to}
	s.OnOutcome(func(committed bool) {
		if committed && h.job != nil { // a handler must not run before the commit
			h.to.Start(h.job)
		} else {
			h.to.Unreserve()
		}
	})
	return h
}

func mayHandOver(s *step.Step, u *rules) bool {
	return u.allowsHandover() && !s.Conn.Lent() && s.Draining.Err() == nil
}

// place gives a new job to a handler, or stores it.
func (d *Dispatcher) place(s *step.Step, n *newJobIn) error {
	if err := n.u.notePriority(s, n.job); err != nil {
		return err
	}
	if given, err := d.giveInline(s, n); given || err != nil {
		return err
	}
	return d.store(s, n)
}

func (d *Dispatcher) store(s *step.Step, n *newJobIn) (err error) {
	job := n.job
	if n.u.key != nil {
		if job.KeyHash, err = n.u.hashOf(s.Ctx, s.Runner, s.Batch, n.in, n.w.ID, s.EnvOf(n.in), s.Budgets()); err != nil {
			return err
		}
		job.Position = rankOf(job.Priority)
	}
	job.setOffered(n.in)
	Records.InsertFresh(s.Batch, job)
	step.Gather(s, n, d.handOverStored)
	if job.WaitsForKey() && job.Offered != 0 {
		d.recallKey(s, job, true)
		return step.Local[stepState](s).keys.join(s.Ctx, s.Batch, job, job.Arrival)
	}
	return nil
}

// handOverStored leases the stored jobs of a step to those who wait, best first, and announces the rest.
func (d *Dispatcher) handOverStored(s *step.Step, created []*newJobIn) error {
	slices.SortStableFunc(created, func(a, b *newJobIn) int { return cmp.Compare(b.job.Priority, a.job.Priority) })
	for _, n := range created {
		key := step.Local[stepState](s).keys[[2]string{n.job.Type, n.job.KeyHash}]
		if key != nil && key.Turn == 0 { // whoever frees a permit announces it
			continue
		}
		given, err := d.handOver(s, n, key)
		if err != nil {
			return err
		}
		if !given {
			s.Batch.Notify(jobTopic(n.job.Type))
			if w := d.workers.serving(s.Tenant, n.job.Type); w != nil {
				s.Batch.OnCommit(func() { w.unseen.Add(1) })
			}
		}
	}
	return nil
}

func (d *Dispatcher) handOver(s *step.Step, n *newJobIn, key *keyQueue) (bool, error) {
	if !mayHandOver(s, n.u) || n.u.key != nil && (key == nil || key.Only != n.job.Key || n.u.lacksSalt(n.in)) {
		return false, nil
	}
	var pending *handover
	var req ActivateRequest
	if key != nil { // a job without a key has had its chance to be inline
		if w := d.workers.reserve(n.u, s.Now); w != nil {
			pending, req = beginHandover(s, w.pool), w.request(1)
		}
	}
	if pending == nil {
		p := d.polls.promise(n.u.queue, n.u.mark, step.Local[stepState](s).reportPolls)
		if p == nil {
			return false, nil
		}
		pending, req = beginHandover(s, p), p.ActivateRequest
	}
	// The rest of the step may have ended the job, or changed it.
	job, err := jobRecord(s, n.in, n.w.ID)
	if job == nil {
		return true, err
	}
	if paused, err := s.IsPaused(); paused || err != nil || job.Offered == 0 || job.Due > s.Now.UnixMilli() {
		return false, err
	}
	if pending.job, err = activated(n.in, job, n.w, req.Variables, s.EnvOf(n.in)); err != nil {
		return false, err
	}
	pending.job.leaseTo(s.Batch, req, n.u, s.Now)
	s.Batch.OnCommit(func() { d.recent.noteJob(job) })
	switch {
	case key == nil:
	case n.u.ConcurrencyPerKey == 0:
		step.Local[stepState](s).keys.drop(s.Batch, n.job, key)
	default:
		key.Turn, key.Full = 0, n.u.ConcurrencyPerKey == 1
		keyRecords.Replace(s.Batch, key)
	}
	return true, nil
}
