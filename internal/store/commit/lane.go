package commit

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

// lane sends flushes, one at a time. Each begins by writing the lane's record.
type lane struct {
	db     *DB
	node   int64
	number int64
	sent   int64 // the number of the last flush that was attempted
	// joined says in which partitions the lane has made a record.
	joined [store.Partitions]bool
}

// newLane returns a lane. Those that every node has get a record in partition 0 as it joins.
func (db *DB) newLane(node, number int64) *lane {
	l := &lane{db: db, node: node, number: number, sent: 1}
	l.joined[0] = number <= int64(db.opts.Lanes)
	return l
}

// run flushes whatever queued during the last flush, until the DB closes.
func (l *lane) run() {
	for f := l.db.nextFlush(); f != nil; f = l.db.nextFlush() {
		f.committed = l.commitGroup(f.group)
		close(f.ended)
		signal(l.db.pending.freed)
		// Let the callers that were just answered run. They are queued on this thread,
		// and a driver that never blocks, such as SQLite's, would not give it up.
		runtime.Gosched()
	}
}

// flushAll commits the requests in as few transactions as they fit in.
func (l *lane) flushAll(waiting []*request) {
	for waiting = l.db.expire(waiting, store.ErrBusy); len(waiting) > 0; waiting = l.db.expire(waiting, store.ErrBusy) {
		var f *flush
		f, waiting = pick(waiting, l.db.opts.MaxGroup)
		waiting = l.db.rejectOverwritten(waiting, l.commitGroup(f.group), math.MaxInt64)
	}
}

// commitGroup answers each request of the group or moves it to the blocked queue, and
// returns those that committed. It sends a request again only when it knows that the last
// attempt wrote nothing.
func (l *lane) commitGroup(group []*request) (committed []*request) {
	db := l.db
	for retries := 0; len(group) > 0; {
		home := group[0].home
		if !l.joined[home] {
			if err := l.join(home); err != nil {
				db.finishAll(group, err)
				return nil
			}
		}
		began := time.Now()
		lock, err := l.send(group, home)
		conflict, _ := errors.AsType[*store.ConflictError](err)
		head, _ := errors.AsType[*headError](err)
		_, atBegin := errors.AsType[*beginError](err)
		busy := errors.Is(err, store.ErrBusy)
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
			_ = sleep.Jitter(db.ctx, 3) // db.ctx outlives every request
		case busy && retries < 4 && time.Since(began) < 10*time.Millisecond:
			// The database did not wait, and the holder is most likely another flush.
			retries++
			_ = sleep.Jitter(db.ctx, retries+1)
		case busy && head != nil:
			group = slices.DeleteFunc(group, func(r *request) bool {
				needs := slices.Contains(r.Heads, head.tenant)
				if needs {
					db.blocked.add(r, headID(head.tenant))
				}
				return needs
			})
		case busy && len(group) == 1:
			db.blocked.add(group[0], store.RecordID{})
			return nil
		case db.lostLock(db.ctx, db, lock, err):
			if err := l.join(home); err != nil {
				db.finishAll(group, err)
				return nil
			}
		case len(group) == 1, atBegin, isUnknown(err), errors.Is(err, fault.StoreUnavailable):
			db.finishAll(group, err)
			return nil
		default:
			size := len(group)
			if conflict != nil && conflict.Exact {
				group = l.rejectConflicting(group, conflict)
			}
			if len(group) == size {
				return slices.Concat(l.commitGroup(group[:size/2]), l.commitGroup(group[size/2:]))
			}
		}
	}
	return nil
}

// rejectConflicting answers the requests whose writes the conflict names, and returns the others.
func (l *lane) rejectConflicting(group []*request, conflict *store.ConflictError) []*request {
	return slices.DeleteFunc(group, func(r *request) bool {
		for _, failed := range conflict.Writes {
			if own := r.WriteOf(failed.ID()); own != nil {
				l.db.finish(r, conflictOn(own))
				return true
			}
		}
		return false
	})
}

// errNotCommitted says that a flush's answer was lost, and that the lane's record
// shows that it did not commit.
var errNotCommitted = errors.New("nothing was written")

// send makes one attempt at the group. No caller's context can end it.
func (l *lane) send(group []*request, home int64) (lock *store.Write, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), max(l.db.opts.LockTimeout, time.Minute))
	defer cancel()
	l.sent++
	lock = l.record(store.Replace, home)
	err = l.db.transact(ctx, func(tx store.Tx) error { return apply(ctx, tx, lock, group) })
	switch {
	case isUnknown(err):
		err = l.resolveUnknown(lock, err)
	case err != nil && ctx.Err() != nil:
		err = fault.New(fault.StoreUnavailable, "the database did not answer in time, and nothing was written: %v", err)
	}
	return lock, err
}

// resolveUnknown finds out whether the last flush committed. That flush locked the lane's
// record, so it has ended once this call gets the lock. If the record has the flush's
// number, it committed. The check itself commits, so that what it read is durable.
func (l *lane) resolveUnknown(lock *store.Write, lost error) error {
	ctx, cancel := context.WithTimeout(context.Background(), l.db.opts.LockTimeout/6)
	defer cancel()
	for attempt := 0; ; attempt++ {
		var last int64
		err := l.db.transact(ctx, func(tx store.Tx) (err error) {
			last, err = tx.Add(ctx, lanes.Kind, lock.Key(), 0)
			return err
		})
		switch {
		case err == nil && last == l.sent:
			return nil
		case err == nil && last > 0:
			return fault.New(fault.StoreUnavailable, "the connection to the database broke during a commit, and %w", errNotCommitted)
		case err == nil: // 0 means that another node removed the record
			return l.giveUp(lost)
		}
		if err := sleep.Jitter(ctx, attempt+3); err != nil {
			return l.giveUp(lost)
		}
	}
}

func (l *lane) giveUp(lost error) error {
	l.db.logger().Error("the outcome of a commit is unknown", "error", lost)
	return lost
}

func (db *DB) finish(r *request, err error) {
	db.blocked.unmark(r)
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
