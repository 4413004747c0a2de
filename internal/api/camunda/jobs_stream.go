package camunda

import (
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/sleep"
)

const (
	// streamWindow bounds the jobs that a stream's worker has yet to answer. A client does
	// not say how many it can take, and its buffers would hold thousands while their leases
	// run out.
	streamWindow = 256
	// streamBatch is small, so that the streams of one type share a backlog.
	streamBatch = 32
	// A stream whose window is full asks the store for answers that other nodes have taken:
	// soon at first, and then less often.
	firstWindowCheck, lastWindowCheck = 20 * time.Millisecond, 2 * time.Second
)

// StreamJobsRequest sends jobs to a worker as they come, until its context ends or the node drains.
type StreamJobsRequest struct {
	Subscription
	// Send is called with no jobs once the request has been accepted, and then with each
	// batch. It may block. If it fails, it gives what it has not sent to [Service.ReturnJobs].
	Send func([]ActivatedJob) error
}

func streamJobs(c *call, req StreamJobsRequest) error {
	if req.Lease < 1 {
		return invalid("timeout must be at least 1")
	}
	w := &window{all: &c.streamed, jobs: map[mortise.Key]sentJob{}, freed: make(chan struct{}, 1)}
	defer w.close()
	ctx := c.ctx
	// The first round does not wait, so that a bad request is refused before the stream opens.
	for wait := time.Duration(0); ; wait = defaultWait {
		c.ctx = ctx // or each round would add to its chain
		room, err := c.awaitRoom(w)
		if err != nil {
			return err
		}
		var leased []mortise.Job
		tenants, err := c.tenantsOf(req.Subscription)
		if err == nil {
			leased, err = c.lease(tenants, req.jobRequest(min(room, streamBatch), wait))
		}
		switch {
		case wait > 0 && (errors.Is(err, fault.StoreUnavailable) || errors.Is(err, fault.CommitUnknown) || errors.Is(err, fault.BacklogFull)):
			// Not every client opens its stream again. The next round notices the end of ctx.
			_ = sleep.For(ctx, time.Second)
		case err != nil:
			return err
		case len(leased) > 0 || wait == 0:
			w.add(leased, time.Now().Add(req.Lease.duration()))
			if err := req.Send(mapped(leased, c.activatedJob)); err != nil {
				return err
			}
		}
	}
}

// awaitRoom returns how many more jobs the window takes, once that is any.
func (c *call) awaitRoom(w *window) (int, error) {
	for pause := firstWindowCheck; ; {
		if room := w.room(); room > 0 || c.ctx.Err() != nil {
			return room, c.ctx.Err()
		}
		select {
		case <-w.freed:
		case <-c.ctx.Done():
		case <-c.engine.Draining():
			return 0, fault.New(fault.Draining, "this node is draining, and takes no new work")
		case <-time.After(pause):
			c.dropAnswered(w)
			pause = min(2*pause, lastWindowCheck)
		}
	}
}

// dropAnswered takes the jobs out of a window that are no longer its worker's.
func (c *call) dropAnswered(w *window) {
	for key, sent := range w.snapshot() {
		if time.Now().Before(sent.until) {
			found, err := c.engine.Tenant(sent.tenant).Jobs(c.ctx, mortise.JobFilter{Key: key}, mortise.Paging{Limit: 1})
			if err != nil {
				return // the next check tries again
			}
			if len(found.Items) == 1 && found.Items[0].Activation == sent.activation && !found.Items[0].Deadline.IsZero() {
				continue
			}
		}
		w.remove(key)
	}
}

// streamedJobs finds the window that a job is in. The zero value is ready.
type streamedJobs struct{ windows sync.Map }

// answered makes room in the window of a job whose result has come to this node.
func (s *streamedJobs) answered(job mortise.Key) {
	if w, ok := s.windows.Load(job); ok {
		w.(*window).remove(job)
	}
}

// window holds the jobs that one stream has sent, and that have had no answer.
type window struct {
	all   *streamedJobs
	freed chan struct{}

	mu   sync.Mutex
	jobs map[mortise.Key]sentJob
}

type sentJob struct {
	tenant     string
	activation int64
	until      time.Time
}

func (w *window) room() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return streamWindow - len(w.jobs)
}

func (w *window) snapshot() map[mortise.Key]sentJob {
	w.mu.Lock()
	defer w.mu.Unlock()
	return maps.Clone(w.jobs)
}

func (w *window) add(jobs []mortise.Job, until time.Time) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, j := range jobs {
		w.jobs[j.Key] = sentJob{j.Tenant, j.Activation, until}
		w.all.windows.Store(j.Key, w)
	}
}

func (w *window) remove(job mortise.Key) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.jobs, job)
	w.all.windows.CompareAndDelete(job, w)
	select {
	case w.freed <- struct{}{}:
	default:
	}
}

func (w *window) close() {
	for job := range w.snapshot() {
		w.remove(job)
	}
}
