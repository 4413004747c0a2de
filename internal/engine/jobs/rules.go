package jobs

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// queueName names the jobs of one tenant and type.
type queueName struct{ tenant, jobType string }

// where selects the queue's records in any table that has a column "type".
func (q queueName) where(more ...store.Cond) []store.Cond {
	return append([]store.Cond{store.Eq("type", q.jobType), store.Tenant(q.tenant)}, more...)
}

// rules are the settings in force for one queue, ready for use.
type rules struct {
	Settings
	queue queueName
	// mark is the revision of the marks at which they were read.
	mark int64
	// key is nil if there is none. KeyPrefix begins each hash that it gives.
	key       *feel.Expr
	keyPrefix string
	// salt, if there is one, goes into each hash. saltError says why this node cannot read it.
	salt      []byte
	saltError error
	// ranked says that the queue has had a job with a priority, on a sharded database.
	ranked bool
	// epoch names the grouping, and is empty if the queue has never had one. Grouped
	// says that every job's record follows it. Until then, none is handed out.
	epoch   string
	grouped atomic.Bool
}

// rulesOf returns a queue's rules. The batch commits only if they still hold.
func rulesOf(ctx context.Context, r *step.Runner, b *store.Batch, tenant, jobType string) (*rules, error) {
	queue := queueName{tenant, jobType}
	return step.Marked(ctx, r, b, queue, func(mark int64) (*rules, error) {
		own, shared, err := readType(ctx, r.Conn, tenant, jobType)
		if err != nil {
			return nil, err
		}
		u := &rules{Settings: own.merged().or(shared.merged()), queue: queue, mark: mark, ranked: own.Ranked}
		if u.key, err = compileKey(u.Key, r.Limits); err != nil {
			r.Logger.Error("this node hands out no job of a type, because it cannot read the type's key", "tenant", tenant, "type", jobType, "error", err)
			u.Paused = true
		}
		if err := u.readSalt(ctx, r, own.Salt); err != nil {
			return nil, err
		}
		if u.Key != "" {
			u.keyPrefix = u.keyDigest([]byte(u.Key))[:8]
		}
		if own.Epoch == 0 && shared.Epoch == 0 {
			u.grouped.Store(true)
			return u, nil
		}
		u.epoch = fmt.Sprint(own.Epoch, " ", shared.Epoch)
		g, err := readGate(ctx, r.Conn, queue)
		u.grouped.Store(err == nil && g.follows(u))
		return u, err
	})
}

// gated reports whether the queue has a limit on all its jobs, which its gate keeps.
func (u *rules) gated() bool { return u.Concurrency > 0 || u.Rate.Count > 0 }

// allowsHandover reports whether a job may be leased in the commit that creates it.
// Steps never write the gate, or they would all have to take turns.
func (u *rules) allowsHandover() bool { return !u.Paused && !u.gated() && u.grouped.Load() }

// stepState is what this package keeps for one attempt at a step.
type stepState struct {
	rules []*rules
	keys  keyQueues
	// inline are the new jobs that have a handler's slot.
	inline []*newJobIn
	// readJobs says that the step has read a job's record, and so may have written it.
	readJobs bool
	// reportPolls take new jobs for a worker whose result the step applies.
	reportPolls reportPolls
}

// rulesIn is rulesOf within a step.
func rulesIn(s *step.Step, jobType string) (*rules, error) {
	state := step.Local[stepState](s)
	for _, u := range state.rules {
		if u.queue.jobType == jobType {
			return u, nil
		}
	}
	u, err := rulesOf(s.Ctx, s.Runner, s.Batch, s.Tenant, jobType)
	if err == nil {
		state.rules = append(state.rules, u)
	}
	return u, err
}
