package jobs

import (
	"cmp"
	"context"
	"hash/crc32"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// maxRankSeeks is how many priorities without a due job are passed over one by one. After
// that the database reads past the jobs that are not due, as when each has its own priority.
const maxRankSeeks = 8

// traits is what a node has lately noticed about queues. Several may share an entry, which costs only time.
type traits [256]trait

type trait struct {
	// contended follows a lost commit, and ranked a job with a priority.
	contended, ranked lately
	// distrusted is the latest time in which the queue's recent records are not used.
	distrusted atomic.Pointer[distrust]
}

type lately struct{ at atomic.Int64 }

func (l *lately) note() { l.at.Store(time.Now().UnixMilli()) }

func (l *lately) within(d time.Duration) bool { return time.Since(time.UnixMilli(l.at.Load())) < d }

func (t *traits) of(queue queueName) *trait {
	return &t[crc32.ChecksumIEEE([]byte(queue.tenant+"\x00"+queue.jobType))%uint32(len(t))]
}

// spread returns by what factor to read more than is wanted, and the share to prefer among that. Nodes that
// have lately raced for the same jobs then take different ones. What none prefers moves
// to the front, where it soon fills the page.
func (a *activation) spread() (factor int, share store.Share) {
	share = a.runner.Share()
	if share.End <= share.First || !a.dispatcher.traits.of(a.queue).contended.within(time.Second) {
		return 1, store.AllPartitions()
	}
	return min(store.Partitions/int(share.End-share.First), 8), share
}

func foreign(share store.Share, partition int64) int {
	if share.Has(partition) {
		return 0
	}
	return 1
}

// shardsOf returns the partitions of each shard. One database is one shard, for which that is nil.
func shardsOf(layout *store.Layout) [][]int64 {
	if layout == nil {
		return [][]int64{nil}
	}
	return layout.Groups()
}

func onShard(partitions []int64) store.Cond {
	if partitions == nil {
		return store.And()
	}
	return store.In(store.PartitionColumn, partitions...)
}

// findJobs claims up to n due jobs that wait for no key, in place of all that was claimed before.
//
// On a sharded database it asks one shard after another until it has enough, and begins at a random one.
// So jobs go out in order within a shard, and the shards take turns. If the queue has had a priority, it asks all.
func (a *activation) findJobs(ctx context.Context, b *store.Batch, u *rules, n int) (due []*Job, err error) {
	c := a.claims
	c.set.lock()
	defer c.set.unlock()
	c.drop()
	ranked := &a.dispatcher.traits.of(a.queue).ranked
	if u.ranked {
		ranked.note()
	}
	shards := shardsOf(a.runner.Conn.Layout())
	rand.Shuffle(len(shards), reflect.Swapper(shards))
	if a.shard != nil && !ranked.within(time.Minute) {
		shards = [][]int64{a.shard}
	}
	factor, share := a.spread()
	for _, shard := range shards {
		want := n
		if !ranked.within(time.Minute) {
			want -= len(due)
		}
		if want <= 0 {
			break
		}
		where := a.queue.where(store.Set("offered"), onShard(shard))
		if len(a.skip) > 0 {
			where = append(where, store.Not(store.In("instance", a.skip...)))
		}
		if u.key != nil { // these are mostly running, so one is enough to read
			if first, err := a.scan(ctx, b, where, 0, 1); err != nil {
				return nil, err
			} else if len(first) == 0 {
				continue
			}
		}
		found, err := a.scan(ctx, b, where, 0, want*factor)
		if err != nil {
			return nil, err
		}
		if found, err = a.rankOlderJobs(ctx, b, where, found, want*factor); err != nil {
			return nil, err
		}
		due = append(due, found...)
		if slices.ContainsFunc(found, func(job *Job) bool { return job.Priority != 0 }) {
			ranked.note()
		}
	}
	slices.SortStableFunc(due, func(x, y *Job) int {
		return cmp.Or(cmp.Compare(x.Rank, y.Rank), foreign(share, store.PartitionOfKey(x.Key))-foreign(share, store.PartitionOfKey(y.Key)),
			cmp.Compare(x.Due, y.Due), cmp.Compare(x.Arrival, y.Arrival))
	})
	due = due[:min(n, len(due))]
	for _, job := range due {
		c.set.jobs[job.Key], c.jobs = true, append(c.jobs, job.Key)
	}
	return due, nil
}

// rankOlderJobs gives the jobs of format 1 among those found the default priority. They have
// no rank, and so lead the index. Therefore it adds the first n of the newer ones.
func (a *activation) rankOlderJobs(ctx context.Context, b *store.Batch, where []store.Cond, found []*Job, n int) ([]*Job, error) {
	if len(found) == 0 || found[0].Rank != 0 {
		return found, nil
	}
	found = slices.DeleteFunc(found, func(job *Job) bool { return job.Rank != 0 })
	for _, job := range found {
		job.Rank = rankOf(0)
	}
	newer, err := a.scan(ctx, b, where, 1, n)
	return append(found, newer...), err
}

// scan returns the first n due jobs from the lowest rank on that nobody has claimed. Within each rank the index has the due
// jobs before those that are leased or delayed, so it seeks past those to the next rank.
func (a *activation) scan(ctx context.Context, b *store.Batch, where []store.Cond, lowest int64, n int) (due []*Job, _ error) {
	now, claimed := a.now.UnixMilli(), a.claims.set.jobs
	from := store.And()
	if lowest > 0 {
		from = store.Ge("rank", lowest)
	}
	for seeks := 0; ; seeks++ {
		q := store.Query{Where: append(slices.Clip(where), from), Order: store.Asc("rank", "due", "arrival"), Limit: n - len(due) + len(claimed)}
		if seeks == maxRankSeeks {
			q.Where = append(q.Where, store.Le("due", now))
		}
		page, err := Records.Find(ctx, b, q)
		for _, job := range page {
			switch {
			case job.Rank >= rankBehindKey:
				a.sawKeyed = a.sawKeyed || job.Rank == rankBehindKey
				return due, nil
			case job.Due > now:
				a.next = step.Earliest(a.next, job.Due)
			case len(due) < n && !claimed[job.Key]:
				due = append(due, job)
			}
		}
		if err != nil || len(due) == n || len(page) < q.Limit || seeks == maxRankSeeks {
			return due, err
		}
		last := page[len(page)-1]
		from = store.Gt("rank", last.Rank)
		if last.Due <= now { // its rank is read again, with room for more
			from = store.Ge("rank", last.Rank)
			due = slices.DeleteFunc(due, func(job *Job) bool { return job.Rank == last.Rank })
		}
	}
}

// findKeys claims the next n keys in turn.
func (a *activation) findKeys(ctx context.Context, b *store.Batch, n int) ([]*keyQueue, error) {
	c := a.claims
	c.set.lock()
	defer c.set.unlock()
	factor, share := a.spread()
	page, err := keyRecords.Find(ctx, b, store.Query{Where: a.queue.where(store.Set("turn")), Order: store.Asc("rank", "turn"), Limit: n*factor + len(c.set.keys)})
	page = slices.DeleteFunc(page, func(q *keyQueue) bool {
		if c.set.keys[q.Hash] && c.passed == nil && !slices.Contains(c.keys, q.Hash) {
			if c.set.freed == nil {
				c.set.freed = make(chan struct{})
			}
			c.passed = c.set.freed
		}
		return c.set.keys[q.Hash]
	})
	if factor > 1 {
		slices.SortStableFunc(page, func(x, y *keyQueue) int {
			return cmp.Or(cmp.Compare(x.Rank, y.Rank), foreign(share, store.PartitionOfName(x.Tenant, x.Hash))-foreign(share, store.PartitionOfName(y.Tenant, y.Hash)))
		})
	}
	page = page[:min(n, len(page))]
	for _, q := range page {
		c.set.keys[q.Hash], c.keys = true, append(c.keys, q.Hash)
	}
	return page, err
}
