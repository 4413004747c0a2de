package store

import (
	"context"
	"encoding/base64"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/mortise-engine/mortise/internal/fault"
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

	mu     sync.Mutex
	proved time.Time // when the last trial succeeded
	// room is how many bytes the next trial must write. A full disk often still
	// takes a small write, into space that the database already has.
	room int
}

// Ping reports whether the database takes this node's writes. Before Start, it
// reports whether the database answers.
func (db *DB) Ping(ctx context.Context) error {
	if db.node.Load() == nil {
		_, err := db.driver.Describe(ctx)
		return err
	}
	if _, err := schemas.Get(ctx, db, Cluster); err != nil {
		return err
	}
	select {
	case result := <-db.ready.trials.DoChan("", func() (any, error) { return nil, db.tryWriting() }):
		return result.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// doubt notes a commit's failure, if the database is the cause.
func (r *readiness) doubt(b *Batch, err error) {
	if !errors.Is(err, fault.StoreUnavailable) && !isUnknown(err) {
		return
	}
	size := 0
	for _, w := range b.writes {
		size += w.size
	}
	for _, w := range b.events {
		size += w.size
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.room = min(max(r.room, size, minTrial), maxTrial)
}

func (db *DB) tryWriting() error {
	if err := db.enter(); err != nil {
		return err
	}
	defer db.calls.Done()
	r := &db.ready
	r.mu.Lock()
	room, fresh := r.room, time.Since(r.proved) < trustFor
	r.mu.Unlock()
	if room == 0 && fresh {
		return nil
	}
	ctx, cancel := context.WithTimeout(db.ctx, trialTimeout)
	defer cancel()
	for _, w := range db.trialWrites(room) {
		if err := db.insist(ctx, func(tx Tx) error { return tx.Apply(ctx, []*Write{w}) }); err != nil {
			return notWritten(err)
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.proved = time.Now()
	if r.room == room {
		r.room = 0
	}
	return nil
}

// trialWrites returns writes that need room bytes, and leave nothing behind. Each
// is for a transaction of its own.
func (db *DB) trialWrites(room int) []*Write {
	if room == 0 {
		return []*Write{db.presence(*db.node.Load())}
	}
	noise := make([]byte, room) // which no database can compress
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	// Only the cluster's own record in this table is ever read.
	filler := []any{"trial", int64(0), base64.StdEncoding.EncodeToString(noise)}
	return []*Write{fixed(Put, schemas.Kind, filler...), fixed(Remove, schemas.Kind, filler...)}
}
