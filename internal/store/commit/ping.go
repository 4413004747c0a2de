package commit

import (
	"context"
	"encoding/base64"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// A trial write that succeeded counts for trustFor, so that pings add little load.
	trustFor     = time.Second
	trialTimeout = 5 * time.Second
	// After a refused commit, a trial is as large as that was, within these bounds.
	minTrial, maxTrial = 256 << 10, 4 << 20
)

// readiness is what a node knows of its ability to write.
type readiness struct {
	trials singleflight.Group

	mu        sync.Mutex
	succeeded time.Time // when the last trial succeeded
	// trialBytes is how many bytes the next trial must write. A full disk often still
	// takes a small write, into space that the database already has.
	trialBytes int
}

// Ping reports whether the database takes this node's writes. Before Start, it
// reports whether the database answers.
func (db *DB) Ping(ctx context.Context) error {
	if db.node.Load() == nil {
		_, err := db.driver.Describe(ctx)
		return err
	}
	if slot, err := slots.Get(ctx, db, store.Cluster, 0, 0); err != nil {
		return err
	} else if slot != nil && slot.Rev > db.format {
		return db.errOutdated(slot.Rev)
	}
	select {
	case result := <-db.ready.trials.DoChan("", func() (any, error) { return nil, db.tryWriting() }):
		return result.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// noteFailure makes the next trial write about size bytes, if the database caused err.
func (r *readiness) noteFailure(size int, err error) {
	if !errors.Is(err, fault.StoreUnavailable) && !isUnknown(err) {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.trialBytes = min(max(r.trialBytes, size, minTrial), maxTrial)
}

func (db *DB) tryWriting() error {
	if err := db.beginCall(); err != nil {
		return err
	}
	defer db.calls.Done()
	r := &db.ready
	r.mu.Lock()
	trialBytes, fresh := r.trialBytes, time.Since(r.succeeded) < trustFor
	r.mu.Unlock()
	if trialBytes == 0 && fresh {
		return nil
	}
	ctx, cancel := context.WithTimeout(db.ctx, trialTimeout)
	defer cancel()
	for _, w := range db.trialWrites(trialBytes) {
		if err := db.Apply(ctx, w); err != nil {
			return notWritten(err)
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.succeeded = time.Now()
	if r.trialBytes == trialBytes {
		r.trialBytes = 0
	}
	return nil
}

// trialWrites returns writes that need trialBytes of space, and leave nothing behind. Each
// is for a transaction of its own.
func (db *DB) trialWrites(trialBytes int) []*store.Write {
	if trialBytes == 0 {
		return []*store.Write{db.heartbeatWrite(*db.node.Load())}
	}
	noise := make([]byte, trialBytes) // which no database can compress
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	// Only the cluster's own record in this table is ever read.
	filler := []any{"trial", int64(0), base64.StdEncoding.EncodeToString(noise)}
	return []*store.Write{db.put(schemas.Kind, filler), db.remove(schemas.Kind, filler...)}
}
