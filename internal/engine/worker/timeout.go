package worker

import (
	"context"
	"fmt"
	"time"
)

// DefaultTimeout is the time limit of a handler's try if neither its task nor its type has one.
// The pool renews leases, so without it a handler that hangs would keep its job for ever.
const DefaultTimeout = time.Hour

// hungGrace is how long a handler has to return once its time is up.
const hungGrace = time.Second

// TimedOut returns the failure of a try that has reached its time limit.
func TimedOut(limit time.Duration) error {
	return fmt.Errorf("the try reached its time limit of %v", limit)
}

// giveUp fails the try of a handler that ignores its context. Its goroutine cannot be
// ended, but it must not keep the slot.
func (p *Pool[J]) giveUp(r *run[J]) {
	if p.end(r, nil, TimedOut(r.limit)) {
		p.Logger.Warn("a handler has not returned after its time limit; have it watch its context", "job", p.Source.Key(r.job), "limit", r.limit)
	}
}

// Abandon cancels a job's handler and frees its slot, but leaves the job leased.
func (p *Pool[J]) Abandon(key int64) {
	for _, r := range p.runsOf(key) {
		r.cancel(errLeaseLost)
		p.end(r, nil, errLeaseLost)
	}
}

type heartbeatKey struct{}

// Heartbeat stores the progress of the job that a handler is doing.
type Heartbeat func(ctx context.Context, progress []byte) error

// WithHeartbeat returns the context for a handler whose engine is remote.
func WithHeartbeat(ctx context.Context, beat Heartbeat) context.Context {
	return context.WithValue(ctx, heartbeatKey{}, beat)
}

// HeartbeatOf returns what [WithHeartbeat] was given, or nil.
func HeartbeatOf(ctx context.Context) Heartbeat {
	beat, _ := ctx.Value(heartbeatKey{}).(Heartbeat)
	return beat
}
