package postgres

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// A round trip costs both ends far more than a row does. So the reads by key that arrive during
// one statement share the next, as commits share a flush. That statement is sent after each of
// them was asked for, so it sees whatever a statement of their own would have.

const (
	maxSharedGets = 128
	// maxGetWait is how long reads wait for the statement before them, which may hang.
	maxGetWait = 5 * time.Millisecond
)

// getter gathers the reads of one kind.
type getter struct {
	mu      sync.Mutex
	running int
	next    *sharedGet
}

// sharedGet is one statement for several keys. The caller with the first key sends it.
type sharedGet struct {
	keys [][]any
	// turn is closed when it may be sent, and done when it has its rows or has failed.
	turn, done chan struct{}
	// rows has one for each key, without values if there is no record. It is nil after a failure.
	rows []store.Row
}

func (d *driver) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	if err := ctx.Err(); err != nil {
		return store.Row{}, false, classify(err)
	}
	known, found := d.getters.Load(kind)
	if !found {
		known, _ = d.getters.LoadOrStore(kind, new(getter))
	}
	g := known.(*getter)
	shared, place := g.join(key)
	if shared == nil {
		defer g.leave()
		return d.session.Get(ctx, kind, key)
	}
	if place == 0 {
		g.send(shared, func() ([]store.Row, error) { return d.getMany(ctx, kind, shared.keys) })
	}
	select {
	case <-shared.done:
	case <-ctx.Done():
	}
	if ctx.Err() != nil || shared.rows == nil { // the failure may be the sender's own, such as the end of its context
		return d.session.Get(ctx, kind, key)
	}
	return shared.rows[place], shared.rows[place].Values != nil, nil
}

// join adds a key to the next statement. It returns nil if the caller is to read alone, and then to leave.
func (g *getter) join(key []any) (shared *sharedGet, place int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.running == 0 {
		g.running++
		return nil, 0
	}
	if g.next == nil {
		g.next = &sharedGet{turn: make(chan struct{}), done: make(chan struct{})}
	}
	shared = g.next
	shared.keys = append(shared.keys, key)
	if len(shared.keys) == maxSharedGets {
		g.release()
	}
	return shared, len(shared.keys) - 1
}

// leave notes that a statement has ended.
func (g *getter) leave() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.running--
	if g.next != nil {
		g.release()
	}
}

// release closes the next statement to further keys, and lets it be sent. It needs the lock.
func (g *getter) release() {
	close(g.next.turn)
	g.running, g.next = g.running+1, nil
}

func (g *getter) send(shared *sharedGet, read func() ([]store.Row, error)) {
	patience := time.AfterFunc(maxGetWait, func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		if g.next == shared {
			g.release()
		}
	})
	<-shared.turn
	patience.Stop()
	defer close(shared.done)
	defer g.leave()
	if rows, err := read(); err == nil {
		shared.rows = rows
	}
}

// getMany returns a row for each key, which has no values if there is no such record.
func (s session) getMany(ctx context.Context, kind *store.Kind, keys [][]any) ([]store.Row, error) {
	if len(keys) == 1 {
		row, _, err := s.Get(ctx, kind, keys[0])
		return []store.Row{row}, err
	}
	args := make([]any, kind.KeyLen)
	for c := range args {
		args[c] = array(kind.Columns[c].Type, len(keys), func(i int) any { return keys[i][c] })
	}
	rows := make([]store.Row, len(keys))
	return rows, s.query(ctx, s.statements.getMany(kind), args, func(values []any) {
		last := len(values) - 1
		rows[values[last].(int64)-1] = rowOf(kind, slices.Clip(values[:last]))
	})
}

// getMany takes an array for each column of the key. After a record's revision it selects the key's place in those, from 1.
func (s *statements) getMany(k *store.Kind) string {
	type many struct{ *store.Kind }
	return cached(s, many{k}, func(k many) string {
		key := k.Columns[:k.KeyLen]
		// OFFSET keeps it a subquery, which is run for each key.
		return fmt.Sprintf(`SELECT %s, t.revision, v."key's place" FROM unnest(%s) WITH ORDINALITY v(%s, "key's place"), LATERAL (SELECT * FROM %s t WHERE %s OFFSET 0) t`,
			each(k.Columns, "t.%s", ", "), parameters(key, "[]"), each(key, "%s", ", "), s.table(k.Kind), each(key, "t.%[1]s = v.%[1]s", " AND "))
	})
}
