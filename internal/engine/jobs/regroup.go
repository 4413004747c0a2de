package jobs

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// When a queue's key or limits change, the records of its open jobs must follow before
// another is handed out. New jobs follow at once. The older ones are regrouped in slices,
// by whoever made the change, and by any activation that finds the work unfinished.

// The stages of a regrouping, as its gate has them.
const (
	stageDone = iota
	stageKeys
	stageJobs
)

const regroupSlice = 250

// regroup returns once the queue's jobs follow u, or u no longer holds.
func regroup(ctx context.Context, r *step.Runner, u *rules) error {
	for attempt := 0; !u.grouped.Load(); {
		err := regroupSome(ctx, r, u)
		switch {
		case errors.Is(err, errAgain):
			return nil
		case store.IsConflict(err) || errors.Is(err, interpreter.ErrStale):
			r.ForgetPauses()
			err = store.Backoff(ctx, r.Conn, attempt)
			attempt++
		default:
			attempt = 0
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func regroupSome(ctx context.Context, r *step.Runner, u *rules) error {
	g, err := readGate(ctx, r.Conn, u.queue)
	if err != nil || g.follows(u) {
		u.grouped.Store(err == nil)
		return err
	}
	if g.Epoch != u.epoch {
		// After this, no commit adds a job by the former settings.
		if err := r.DB.Barrier(ctx); err != nil {
			return err
		}
		if err := recordInlineJobs(ctx, r, u.queue); err != nil {
			return err
		}
		g.Epoch, g.Stage, g.After = u.epoch, stageKeys, ""
	}
	return r.WithAccount(ctx, u.queue.tenant, func(account *limits.Account) error {
		b, g := r.Conn.Begin(), *g
		current, err := rulesOf(ctx, r, b, u.queue.tenant, u.queue.jobType)
		switch {
		case err != nil:
			return err
		case current.epoch != u.epoch:
			return errAgain
		case g.Stage == stageKeys:
			err = dropKeys(ctx, b, u, &g)
		default:
			err = regroupJobs(ctx, r, b, account, u, &g)
		}
		if refused := account.Err(); refused != nil {
			return refused
		} else if err != nil {
			return err
		}
		account.EndTurn()
		gates.Save(b, &g)
		b.Notify(jobTopic(g.Type))
		return r.Conn.Commit(ctx, b)
	})
}

// dropKeys deletes a slice of the keys' records. The next stage makes those that are needed.
func dropKeys(ctx context.Context, b *store.Batch, u *rules, g *gate) error {
	found, err := keyRecords.Find(ctx, b, store.Query{Where: u.queue.where(store.Gt("hash", g.After)), Order: store.Asc("hash"), Limit: regroupSlice})
	for _, q := range found {
		keyRecords.Remove(b, q.Tenant, q.Type, q.Hash)
		g.After = q.Hash
	}
	if len(found) < regroupSlice {
		g.Stage, g.After = stageJobs, ""
	}
	return err
}

func regroupJobs(ctx context.Context, r *step.Runner, b *store.Batch, account *limits.Account, u *rules, g *gate) error {
	after, _ := strconv.ParseInt(g.After, 10, 64)
	// Without the type, every database walks the primary key, and none sorts the queue for each slice.
	page, err := Records.Find(ctx, b, store.Query{Where: []store.Cond{store.Tenant(g.Tenant), store.Gt("key", after)}, Order: store.Asc("key"), Limit: regroupSlice})
	if err != nil {
		return err
	}
	if len(page) < regroupSlice {
		g.Stage, g.After = stageDone, ""
	} else {
		g.After = strconv.FormatInt(page[len(page)-1].Key, 10)
	}
	page = slices.DeleteFunc(page, func(job *Job) bool { return job.Type != g.Type })
	hashes, err := hashesOf(ctx, r, b, account, u, page)
	if err != nil {
		return err
	}
	var keys keyQueues
	for i, job := range page {
		before := *job
		job.regroup(u, hashes[i], r.Clock().UnixMilli())
		if job.KeyHash != before.KeyHash || job.Position != before.Position || job.Counted != before.Counted {
			Records.Replace(b, job)
		}
		if err := keys.adopt(ctx, b, job); err != nil {
			return err
		}
	}
	return nil
}

// adopt puts the key of a regrouped job in turn, by the age of its oldest job.
func (qs *keyQueues) adopt(ctx context.Context, b *store.Batch, job *Job) error {
	if job.KeyHash == "" {
		return nil
	}
	q, err := qs.get(ctx, b, job)
	switch {
	case err != nil:
		return err
	case q == nil:
		qs.create(b, job, job.Arrival, 0)
	default:
		q.Rank, q.Turn, q.Full, q.Only = min(q.Rank, rankOf(job.Priority)), step.Earliest(q.Turn, job.Arrival), false, 0
		keyRecords.Replace(b, q)
	}
	return nil
}

// hashesOf returns the hash of each job's key, which is empty if the queue has none.
func hashesOf(ctx context.Context, r *step.Runner, b *store.Batch, account *limits.Account, u *rules, page []*Job) ([]string, error) {
	hashes := make([]string, len(page))
	var needed []int64
	for i, job := range page {
		if u.key != nil && strings.HasPrefix(job.KeyHash, u.keyPrefix) {
			hashes[i] = job.KeyHash
		} else if u.key != nil {
			needed = append(needed, job.Instance)
		}
	}
	if len(needed) == 0 {
		return hashes, nil
	}
	owners, err := r.ReadAll(ctx, b, u.queue.tenant, needed)
	if err != nil {
		return nil, err
	}
	budgets := func(evaluate func(*feel.Budget) error) error {
		budget := feel.BudgetOf(r.Limits, account)
		defer budget.Close()
		return evaluate(&budget)
	}
	for i, job := range page {
		if hashes[i] != "" {
			continue
		}
		hash, err := withOwner(ctx, r, b, owners, job, func(in *step.Instance) (string, error) {
			in.DrawOn(account)
			return u.hashOf(ctx, r, b, in, in.IDOf(job.Key), r.EnvFor(ctx, b, in, r.Clock()), budgets)
		})
		if step.IsUnloadable(err) {
			hash, err = u.keyPrefix, nil
		}
		hashes[i] = hash
		if err != nil {
			return nil, err
		}
	}
	return hashes, nil
}

// regroup makes a job follow new rules. One that has had a try keeps its key's others
// waiting, but runs again only with a permit that an activation has counted.
func (j *Job) regroup(u *rules, hash string, now int64) {
	// A job that a faster clock has created is not yet due here, although nothing has put it off.
	begun := j.Lease > 0 || j.Due > max(now, j.Created) && !j.WaitsForKey()
	switch {
	case hash == "" || begun && u.ConcurrencyPerKey == 0:
		j.KeyHash, j.Position = "", 0
	case begun:
		j.KeyHash, j.Position = hash, positionUnconfirmed
	default:
		j.KeyHash, j.Position = hash, rankOf(j.Priority)
	}
	if j.Leased && j.Counted != permitLost {
		j.Counted = min(u.Concurrency, 1)
	}
	j.arrange()
}

// inlineJobsOf returns a tenant's instances that have inline jobs, with those jobs. Each is due
// at the end of their leases, so the index of due instances has them all.
func inlineJobsOf(ctx context.Context, r *step.Runner, where ...store.Cond) (map[*step.Record][]step.InlineJob, error) {
	due, err := step.Records.Find(ctx, r.Conn, store.Query{
		AllTenants: true, Where: append(where, store.Set("due")), Order: store.Asc("due"), Omit: []string{"history", "head"},
	})
	found := map[*step.Record][]step.InlineJob{}
	for _, rec := range due {
		var book step.Bookkeeping
		if json.Unmarshal(rec.Ledger, &book) == nil && len(book.InlineJobs) > 0 {
			found[rec] = book.InlineJobs
		}
	}
	return found, err
}

// recordInlineJobs gives the queue's inline jobs records, so that its limits count them.
func recordInlineJobs(ctx context.Context, r *step.Runner, queue queueName) error {
	found, err := inlineJobsOf(ctx, r, store.Tenant(queue.tenant))
	if err != nil {
		return err
	}
	// Format 1 kept no type.
	concerned := func(h step.InlineJob) bool { return h.Type == "" || h.Type == queue.jobType }
	byKey := func(a, b *step.Record) int { return cmp.Compare(a.Key, b.Key) }
	for _, rec := range slices.SortedFunc(maps.Keys(found), byKey) {
		if !slices.ContainsFunc(found[rec], concerned) {
			continue
		}
		err := r.Submit(ctx, rec.Tenant, rec.Root, func(s *step.Step) error {
			in, err := s.Load(rec.Key)
			if err != nil {
				return err
			}
			for _, h := range slices.Clone(in.InlineJobs) {
				if concerned(h) && err == nil {
					_, err = jobRecord(s, in, h.ID)
				}
			}
			return err
		})
		if err != nil && !step.IsOutOfReach(err) {
			return err
		}
	}
	return nil
}
