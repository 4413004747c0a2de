package mongodb

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// orphans holds the sessions that lost the server in mid-transaction. MongoDB
// does not end a transaction with its connection, so such a one would keep its
// locks, this node's lane among them, for a minute after the server is back.
//
// The sessions stay checked out, so that none serves other work when it is killed.
type orphans struct {
	mu       sync.Mutex
	sessions []*mongo.Session
}

func (o *orphans) add(sessions ...*mongo.Session) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.sessions = append(o.sessions, sessions...)
}

func (o *orphans) any() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return len(o.sessions) > 0
}

func (o *orphans) take() []*mongo.Session {
	o.mu.Lock()
	defer o.mu.Unlock()
	sessions := o.sessions
	o.sessions = nil
	return sessions
}

// observe returns err. It notes a lost connection, which makes this session an
// orphan, and a busy record, which a dead node's transaction may have locked.
func (s *session) observe(err error) error {
	// A shard ends a transaction that has waited too long for a collection to be sharded or moved.
	if server, ok := errors.AsType[mongo.ServerError](err); ok && s.driver.mongos && server.HasErrorLabel("TransientTransactionError") &&
		(server.HasErrorCode(exceededTimeLimit) || server.HasErrorCode(noSuchTransaction)) && !errors.Is(err, fault.CommitUnknown) {
		err = fmt.Errorf("%w: %w", store.ErrBusy, server)
	}
	if errors.Is(err, fault.StoreUnavailable) || errors.Is(err, fault.CommitUnknown) {
		s.disconnected = true
	}
	if errors.Is(err, store.ErrBusy) {
		s.driver.sawBusy.Store(true)
	}
	return err
}

// freeLocks ends the transactions that this node has lost, and those of dead nodes. Through
// mongos that asks every shard. So there it works in the background, or one shard that is
// down would hold up the transactions of all the others.
func (d *driver) freeLocks(ctx context.Context) error {
	free := func(ctx context.Context) error {
		d.abortDeadIfBusy(ctx)
		return d.killOrphans(ctx)
	}
	if !d.mongos {
		return free(ctx)
	}
	if (d.sawBusy.Load() || d.orphans.any()) && d.freeing.TryLock() {
		go func() {
			defer d.freeing.Unlock()
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
			defer cancel()
			_ = free(ctx) // a later transaction tries again
		}()
	}
	return nil
}

// killOrphans aborts those of the orphans' transactions that have not committed.
// It fails only if the server cannot be reached, and then keeps them.
func (d *driver) killOrphans(ctx context.Context) error {
	sessions := d.orphans.take()
	if len(sessions) == 0 {
		return nil
	}
	ids := make(bson.A, len(sessions))
	for i, s := range sessions {
		ids[i] = s.ID()
	}
	err := classify(ctx, d.admin().RunCommand(d.withSession(ctx), bson.D{{Key: "killSessions", Value: ids}}).Err())
	if errors.Is(err, fault.StoreUnavailable) || err != nil && ctx.Err() != nil {
		d.orphans.add(sessions...)
		return err
	}
	for _, s := range sessions { // after a refusal, the server's own limit ends them
		s.EndSession(ctx)
	}
	return nil
}
