package jobs

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/mortise-engine/mortise/internal/engine/step"
)

// A node remembers the records of the jobs that it has leased, and of the keys that it has
// written. A step uses them in place of a read only where it goes on to write them on
// condition of their revisions. So one that is out of date costs a conflict, and nothing else.

const (
	recentRecords = 4096
	// maxRecentBytes keeps the jobs with large headers, failures or progress out.
	maxRecentBytes = 1 << 10
	// Such a conflict holds up a whole flush, so the queue's records are then read for a while. That
	// time doubles as long as the next conflict follows within maxDistrust.
	minDistrust = 100 * time.Millisecond
	maxDistrust = 10 * time.Second
)

type keyName struct {
	queueName
	hash string
}

func (j *Job) keyName() keyName { return keyName{queueName{j.Tenant, j.Type}, j.KeyHash} }

type recent struct {
	mu   sync.Mutex
	jobs *simplelru.LRU[int64, *Job]
	keys *simplelru.LRU[keyName, *keyQueue]
}

func (r *recent) lock() (unlock func()) {
	r.mu.Lock()
	if r.jobs == nil { // these fail only for a size of 0
		r.jobs, _ = simplelru.NewLRU[int64, *Job](recentRecords, nil)
		r.keys, _ = simplelru.NewLRU[keyName, *keyQueue](recentRecords, nil)
	}
	return r.mu.Unlock
}

// noteJob remembers a job as it was just committed.
func (r *recent) noteJob(job *Job) {
	if len(job.Headers)+len(job.Failure)+len(job.Progress)+len(job.Lapsed) <= maxRecentBytes {
		defer r.lock()()
		r.jobs.Add(job.Key, new(*job))
	}
}

// noteKey is noteJob for a key. Its record is nil if it was deleted.
func (r *recent) noteKey(name keyName, q *keyQueue) {
	defer r.lock()()
	if q == nil {
		r.keys.Remove(name)
	} else {
		r.keys.Add(name, new(*q))
	}
}

// takeJob forgets a job, and returns it or nil.
func (r *recent) takeJob(key int64) *Job {
	defer r.lock()()
	job, _ := r.jobs.Peek(key)
	r.jobs.Remove(key)
	return job
}

func (r *recent) key(name keyName) *keyQueue {
	defer r.lock()()
	if q, known := r.keys.Get(name); known {
		return new(*q)
	}
	return nil
}

// distrust is a time, in milliseconds, in which a queue's recent records are not used.
type distrust struct{ from, until int64 }

// after returns the distrust that follows a failed step. It accepts nil.
func (last *distrust) after(now int64) *distrust {
	switch {
	case last == nil || now > last.until+maxDistrust.Milliseconds():
		return &distrust{now, now + minDistrust.Milliseconds()}
	case now < last.until: // the steps that were under way together count once
		return last
	}
	return &distrust{now, now + min(2*(last.until-last.from), maxDistrust.Milliseconds())}
}

// trusts reports whether a step may use what the node remembers of a queue. If that step then fails, none may for a while.
func (d *Dispatcher) trusts(s *step.Step, queue queueName) bool {
	latest, now := &d.traits.of(queue).distrusted, s.Now.UnixMilli()
	if last := latest.Load(); s.Attempt > 0 || s.Conn.Lent() || last != nil && now < last.until {
		return false
	}
	s.OnOutcome(func(committed bool) {
		if !committed {
			latest.Store(latest.Load().after(now))
		}
	})
	return true
}

// recallJob returns the record of a job that is ending, or nil if it must be read. The
// caller deletes it on condition of its revision.
func (d *Dispatcher) recallJob(s *step.Step, key int64) *Job {
	job := d.recent.takeJob(key)
	if job == nil || job.Tenant != s.Tenant || step.Local[stepState](s).readJobs || !d.trusts(s, queueName{job.Tenant, job.Type}) {
		return nil
	}
	return job
}

// recallKey spares the step the read of a job's key, which the caller goes on to write or check. A node
// that is alone assumes that a key which it does not remember has no record. If it has one, the insert conflicts.
func (d *Dispatcher) recallKey(s *step.Step, job *Job, isNew bool) {
	keys, name := &step.Local[stepState](s).keys, job.keyName()
	if _, known := (*keys)[[2]string{job.Type, job.KeyHash}]; known || s.Conn.Lent() {
		return
	}
	if q := d.recent.key(name); (q != nil || isNew && s.Share().Others == 0) && d.trusts(s, name.queueName) {
		keys.set(job, q)
	}
	s.Batch.OnCommit(func() { d.recent.noteKey(name, (*keys)[[2]string{name.jobType, name.hash}]) })
}
