package jobs

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// fewPermits is how many of a key's permits are read with its waiting jobs, and not counted apart.
	fewPermits = 8
	// maxIdleKeys ends an activation's search among keys that turn out to have no job.
	maxIdleKeys = 256
)

// turns chooses the jobs of a type that has a key: by priority, and then key by key.
type turns struct {
	*activation
	b *store.Batch
	u *rules
	// unread are the next keys in turn, and read those whose jobs have been looked at.
	unread    []*keyTurn
	read      []*keyTurn
	exhausted bool
}

// keyTurn is what an activation has found of one key.
type keyTurn struct {
	*keyQueue
	// permits counts those that were taken before. Waiting are the first jobs without one,
	// and more says that there may be others.
	permits int
	waiting []*Job
	more    bool
	chosen  int
	looked  bool
}

// hasNext reports whether the key has a waiting job that it may hand out.
func (t *turns) hasNext(k *keyTurn) bool {
	return k.chosen < len(k.waiting) && k.permits+k.chosen < cmp.Or(t.u.ConcurrencyPerKey, math.MaxInt)
}

// choose returns up to n jobs in their order. Retries are those that are due in the type's own queue.
func (t *turns) choose(ctx context.Context, n int, retries []*Job) (chosen []*Job, err error) {
	if err := t.requeue(ctx, retries); err != nil {
		return nil, err
	}
	var offering []*keyTurn
	for len(chosen) < n {
		if len(t.read) >= n+maxIdleKeys {
			t.unfinished, t.next = true, t.now.UnixMilli()+1
			break
		}
		if len(t.unread) == 0 && !t.exhausted {
			want := max(n-len(chosen), len(t.read)-len(chosen))
			if err := t.readKeys(ctx, want); err != nil {
				return nil, err
			}
		}
		best, from := place{math.MaxInt64, 0}, -1
		for i, k := range offering {
			if p := (place{rankOf(k.waiting[k.chosen].Priority), k.Turn}); p.before(best) {
				best, from = p, i
			}
		}
		retry := len(retries) > 0 && retries[0].place().before(best)
		if retry {
			best = retries[0].place()
		}
		switch {
		case len(t.unread) > 0 && (place{t.unread[0].Rank, t.unread[0].Turn}).before(best):
			k := t.unread[0]
			t.unread, t.read = t.unread[1:], append(t.read, k)
			if err := t.look(ctx, k); err != nil {
				return nil, err
			}
			if t.hasNext(k) {
				offering = append(offering, k)
			}
		case retry:
			chosen, retries = append(chosen, retries[0]), retries[1:]
		case from < 0:
			return chosen, nil
		default:
			k := offering[from]
			chosen = append(chosen, k.waiting[k.chosen])
			k.chosen, k.Turn = k.chosen+1, max(t.runner.Arrival(t.now), t.lastTurn()+1)
			if k.chosen == len(k.waiting) && k.more && len(chosen) < n {
				if err := t.lookFurther(ctx, k, n-len(chosen)+1); err != nil {
					return nil, err
				}
			}
			if !t.hasNext(k) {
				offering = slices.Delete(offering, from, from+1)
			}
		}
	}
	return chosen, nil
}

// readKeys claims the next keys in turn. Nearly all of them will be looked at, so one query does that.
func (t *turns) readKeys(ctx context.Context, n int) error {
	page, err := t.findKeys(ctx, t.b, n)
	t.exhausted = len(page) < n
	for _, q := range page {
		t.unread = append(t.unread, &keyTurn{keyQueue: q})
	}
	if err != nil || len(page) < 2 || t.u.ConcurrencyPerKey > fewPermits {
		return err
	}
	return t.look(ctx, t.unread...)
}

// requeue has those of the due jobs whose permit is unconfirmed wait for one. If there are any, the error is errAgain.
func (t *turns) requeue(ctx context.Context, due []*Job) (err error) {
	var keys keyQueues
	for _, job := range due {
		if job.Position != positionUnconfirmed {
			continue
		}
		job.Position, job.Counted, err = rankOf(job.Priority), permitLost, errAgain
		job.arrange()
		Records.Replace(t.b, job)
		turn := t.runner.Arrival(t.now)
		if err := cmp.Or(keys.wake(ctx, t.b, job, turn), keys.join(ctx, t.b, job, turn)); err != nil {
			return err
		}
	}
	return err
}

// lastTurn is the latest turn that is known to be waiting. Another node's clock may be ahead.
func (t *turns) lastTurn() int64 {
	if len(t.unread) == 0 {
		return 0
	}
	return t.unread[len(t.unread)-1].Turn
}

// place orders what waits for a worker.
type place struct{ rank, micros int64 }

func (p place) before(other place) bool {
	return cmp.Or(cmp.Compare(p.rank, other.rank), cmp.Compare(p.micros, other.micros)) < 0
}

func (j *Job) place() place { return place{j.Rank, j.Due * 1000} }

// look reads the permits and the first waiting jobs of keys, unless it has done so. The batch has changed no job yet.
func (t *turns) look(ctx context.Context, keys ...*keyTurn) error {
	if keys[0].looked {
		return nil
	}
	limit := t.u.ConcurrencyPerKey
	from, rows := positionPermit, limit+1
	if limit == 0 || limit > fewPermits {
		from, rows = positionUnconfirmed+1, 2
	}
	found, err := t.find(ctx, from, rows, keys...)
	byKey := make(map[string][]*Job, len(keys))
	for _, job := range found {
		byKey[job.KeyHash] = append(byKey[job.KeyHash], job)
	}
	for _, k := range keys {
		k.looked, k.waiting, k.more = true, byKey[k.Hash], len(byKey[k.Hash]) == rows
		for len(k.waiting) > 0 && k.waiting[0].hasPermit() {
			k.permits, k.waiting = k.permits+1, k.waiting[1:]
		}
		if limit > fewPermits && err == nil {
			var held int64
			held, err = Records.Count(ctx, t.runner.Conn, store.Query{Where: k.jobs(store.Le("position", positionUnconfirmed)), Limit: limit})
			k.permits = int(held)
		}
	}
	return err
}

// lookFurther reads up to n more waiting jobs, once all that were read have been chosen.
func (t *turns) lookFurther(ctx context.Context, k *keyTurn, n int) error {
	if limit := t.u.ConcurrencyPerKey; limit > 0 {
		n = min(n, max(limit-k.permits-k.chosen, 0)+1)
	}
	found, err := t.find(ctx, positionUnconfirmed+1, k.chosen+n, k)
	k.more = len(found) == k.chosen+n
	known := k.waiting
	for _, job := range found {
		if !slices.ContainsFunc(known, func(other *Job) bool { return other.Key == job.Key }) {
			k.waiting = append(k.waiting, job)
		}
	}
	return err
}

// find returns up to limit jobs of each key, from a position on.
func (t *turns) find(ctx context.Context, from int64, limit int, keys ...*keyTurn) ([]*Job, error) {
	where := t.queue.where(store.Set("position"), store.Ge("position", from), store.Lt("position", positionAside))
	if len(t.skip) > 0 {
		where = append(where, store.Or(store.Le("position", positionUnconfirmed), store.Not(store.In("instance", t.skip...))))
	}
	hashes := make([]string, len(keys))
	for i, k := range keys {
		hashes[i] = k.Hash
	}
	return Records.Find(ctx, t.runner.Conn, store.Query{Where: where, Each: store.In("key_hash", hashes...), Order: store.Asc("position", "arrival"), Limit: limit})
}

// save rewrites each key that was read, after the chosen jobs have been leased. That is
// what keeps two activations from giving out the same permit.
func (t *turns) save() {
	for _, k := range t.read {
		waiting := slices.DeleteFunc(k.waiting, func(job *Job) bool {
			if job.hasPermit() {
				k.permits++
			}
			return !job.WaitsForKey()
		})
		if len(waiting) > 0 {
			k.Rank = rankOf(waiting[0].Priority)
		}
		limit := t.u.ConcurrencyPerKey
		others := len(waiting) > 0 || k.more
		full := limit > 0 && k.permits >= limit
		switch {
		case full && !k.QuietExits:
			k.Turn = 0
		case others:
			t.b.Notify(jobTopic(k.Type)) // other activations here have passed over the key
		case k.QuietExits || k.QuietJoins || len(t.skip) > 0:
			t.unfinished, t.next = t.unfinished || len(t.skip) == 0, t.now.UnixMilli()+1
		case k.permits == 0 || limit == 0:
			keyRecords.Delete(t.b, k.keyQueue)
			t.b.OnCommit(func() { t.dispatcher.recent.noteKey(keyName{t.queue, k.Hash}, nil) })
			continue
		default:
			k.Turn = 0
		}
		k.Full, k.QuietJoins, k.QuietExits = k.Turn == 0 && full, others && k.Only == 0, false
		keyRecords.Replace(t.b, k.keyQueue)
		t.b.OnCommit(func() { t.dispatcher.recent.noteKey(keyName{t.queue, k.Hash}, k.keyQueue) })
	}
}
