package client

import (
	"slices"
	"sync"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
)

// busyFor is how long after a worker's last job the reports of all types ask for its next.
const busyFor = time.Second

// slots are those that workers have reserved for the jobs in one answer.
type slots struct {
	mu    sync.Mutex
	types []typeSlots
}

type typeSlots struct {
	source *jobSource
	count  int
	// onlyNew leaves the stored jobs to the worker's long poll.
	onlyNew bool
}

// reserveSlots takes over the slots that came with the reports. It adds some of each worker that
// has emptied its queue a moment ago, since the reports may make more jobs for it.
func reserveSlots(batch []*report, sources []*jobSource) *slots {
	s := &slots{}
	for _, r := range batch {
		if !r.hasSlot {
			continue
		}
		if own := s.add(r.source, false); own != nil {
			own.count++
		} else {
			r.source.pool.Unreserve()
		}
	}
	now := time.Now().UnixMilli()
	for _, source := range sources {
		if source.backlog.Load() || now-source.lastJob.Load() > busyFor.Milliseconds() {
			continue
		}
		own := s.add(source, true)
		for own != nil && own.onlyNew && own.count < len(batch) && source.pool.Reserve() {
			own.count++
		}
	}
	s.types = slices.DeleteFunc(s.types, func(t typeSlots) bool { return t.count == 0 })
	return s
}

// add returns a worker's entry. That is nil if there are too many, or if another worker has the type.
func (s *slots) add(source *jobSource, onlyNew bool) *typeSlots {
	own := s.of(source.request.Type)
	if own == nil && len(s.types) < jobs.MaxNextTypes {
		s.types = append(s.types, typeSlots{source: source, onlyNew: onlyNew})
		own = &s.types[len(s.types)-1]
	}
	if own == nil || own.source != source {
		return nil
	}
	return own
}

func (s *slots) of(jobType string) *typeSlots {
	for i := range s.types {
		if s.types[i].source.request.Type == jobType {
			return &s.types[i]
		}
	}
	return nil
}

func (s *slots) requests() []operations.NextJobs {
	next := make([]operations.NextJobs, len(s.types))
	for i, t := range s.types {
		r := t.source.request
		next[i] = operations.NextJobsOf(mortise.NextJobs{Type: r.Type, Max: t.count, Lease: r.Lease, Worker: r.Worker, Variables: r.Variables, OnlyNew: t.onlyNew})
	}
	return next
}

// start runs the jobs, frees the other slots, and returns the jobs for which no slot was left.
func (s *slots) start(leased []mortise.Job) (left []*mortise.Job) {
	defer s.free()
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now().UnixMilli()
	for i := range leased {
		job := &leased[i]
		own := s.of(job.Type)
		if own == nil || own.count == 0 && !own.source.pool.Reserve() {
			left = append(left, job)
			continue
		}
		own.count = max(own.count-1, 0)
		own.source.lastJob.Store(now)
		own.source.pool.Start(job)
	}
	return left
}

func (s *slots) free() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i := range s.types {
		for t := &s.types[i]; t.count > 0; t.count-- {
			t.source.pool.Unreserve()
		}
	}
}
