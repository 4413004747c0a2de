package store

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
)

// lane sends flushes, one at a time. Each begins by writing the lane's record.
type lane struct {
	db     *DB
	node   int64
	number int64
	sent   int64 // the number of the last flush that was attempted
}

// run flushes whatever queued during the last flush, until the DB closes.
func (l *lane) run() {
	for f := l.db.board(); f != nil; f = l.db.board() {
		f.won = l.settle(f.group)
		close(f.ended)
		// The callers that were just answered wait to run on this thread, which
		// a driver that computes rather than waits would otherwise keep.
		runtime.Gosched()
	}
}

// flushAll settles the requests in as few transactions as they fit in.
func (l *lane) flushAll(waiting []*request) {
	for waiting = l.db.expire(waiting, ErrBusy); len(waiting) > 0; waiting = l.db.expire(waiting, ErrBusy) {
		var f *flush
		f, waiting = pick(waiting, l.db.opts.MaxGroup)
		waiting = l.db.dropBeaten(waiting, l.settle(f.group), math.MaxInt64)
	}
}

// settle answers each request of the group or sets it aside, and returns those
// that committed. It sends a request again only when it knows that the last
// attempt wrote nothing.
func (l *lane) settle(group []*request) (won []*request) {
	db := l.db
	for retries := 0; len(group) > 0; {
		began := time.Now()
		lead, err := l.send(group)
		conflict, _ := errors.AsType[*ConflictError](err)
		head, _ := errors.AsType[*headError](err)
		_, atBegin := errors.AsType[*beginError](err)
		busy := errors.Is(err, ErrBusy)
		switch {
		case err == nil:
			db.flushes.Add(1)
			db.commits.Add(int64(len(group)))
			db.finishAll(group, nil)
			return group
		case errors.Is(err, errNotCommitted) && retries < 3:
			retries++
		case busy && atBegin: // the whole database is locked
			group = db.expire(group, err)
			_ = backOff(db.ctx, 3) // db.ctx outlives every request
		case busy && retries < 4 && time.Since(began) < 10*time.Millisecond:
			// The database did not wait, and the holder is most likely another flush.
			retries++
			_ = backOff(db.ctx, retries+1)
		case busy && head != nil:
			group = slices.DeleteFunc(group, func(r *request) bool {
				needs := slices.Contains(r.heads, head.tenant)
				if needs {
					db.aside.add(r, headID(head.tenant))
				}
				return needs
			})
		case busy && len(group) == 1:
			db.aside.add(group[0], recordID{})
			return nil
		case conflict != nil && l.swept(conflict, lead):
			if err := l.rejoin(); err != nil {
				db.finishAll(group, err)
				return nil
			}
		case len(group) == 1, atBegin, isUnknown(err), errors.Is(err, fault.StoreUnavailable):
			db.finishAll(group, err)
			return nil
		default:
			size := len(group)
			if conflict != nil && conflict.Exact {
				group = l.dropLosers(group, conflict)
			}
			if len(group) == size {
				return slices.Concat(l.settle(group[:size/2]), l.settle(group[size/2:]))
			}
		}
	}
	return nil
}

func (l *lane) dropLosers(group []*request, conflict *ConflictError) []*request {
	return slices.DeleteFunc(group, func(r *request) bool {
		for _, failed := range conflict.Writes {
			if own := r.batch.writes[failed.id]; own != nil {
				l.db.finish(r, conflictOn(own))
				return true
			}
		}
		return false
	})
}

// errNotCommitted is what became of a flush whose answer was lost, and which
// the lane's record shows to have ended without effect.
var errNotCommitted = errors.New("nothing was written")

// send makes one attempt at the group. No caller's context can end it.
func (l *lane) send(group []*request) (lead *Write, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), max(l.db.opts.Patience, time.Minute))
	defer cancel()
	l.sent++
	lead = l.record(Replace)
	err = l.db.transact(ctx, func(tx Tx) error { return apply(ctx, tx, lead, group) })
	switch {
	case isUnknown(err):
		err = l.resolve(err)
	case err != nil && ctx.Err() != nil:
		err = fault.New(fault.StoreUnavailable, "the database did not answer in time, and nothing was written: %v", err)
	}
	return lead, err
}

// resolve finds out what became of the last flush. That flush locked the lane's
// record, so whoever gets the lock knows that it has ended, and the number in
// the record says how. The fence commits, so that what it read is durable.
func (l *lane) resolve(lost error) error {
	ctx, cancel := context.WithTimeout(context.Background(), l.db.opts.Patience/6)
	defer cancel()
	for attempt := 0; ; attempt++ {
		var last int64
		err := l.db.transact(ctx, func(tx Tx) (err error) {
			last, err = tx.Add(ctx, lanes.Kind, l.record(Check).Key(), 0)
			return err
		})
		switch {
		case err == nil && last == l.sent:
			return nil
		case err == nil && last > 0:
			return fault.New(fault.StoreUnavailable, "the connection to the database broke during a commit, and %w", errNotCommitted)
		case err == nil, backOff(ctx, attempt+3) != nil: // 0 means that the record was swept
			l.db.logger().Error("the outcome of a commit is unknown", "error", lost)
			return lost
		}
	}
}

func (db *DB) finish(r *request, err error) {
	db.aside.unmark(r)
	r.done <- err
}

func (db *DB) finishAll(group []*request, err error) {
	for _, r := range group {
		db.finish(r, err)
	}
}

// expire answers the blocked requests that are not to wait any longer, and
// returns the others.
func (db *DB) expire(group []*request, cause error) []*request {
	now := time.Now()
	return slices.DeleteFunc(group, func(r *request) bool {
		err := r.ctx.Err()
		select {
		case <-db.closing:
			err = unavailable(cause)
		default:
			if now.After(r.deadline) {
				err = unavailable(cause)
			}
		}
		if err != nil {
			db.finish(r, err)
		}
		return err != nil
	})
}
