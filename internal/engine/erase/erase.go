// Package erase deletes ended instances on request, with every copy of their values.
//
// An erasure first commits a mark, together with its line in the audit trail. The deletion
// follows in as many commits as it needs, and the mark goes last. So if the node dies, another
// finds the mark and finishes. What is deleted is up to each package's [step.Cleanup].
package erase

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/store"
)

// mark names an instance that is being erased.
type mark struct {
	store.Meta
	Instance int64 `store:"instance,key,partition"`
	// Operation is the bulk operation that waits for it, or 0.
	Operation int64 `store:"operation"`
}

var marks = store.Declare[mark]("erasures")

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{marks.Kind} }

// Audited returns a context whose erasure is in the audit trail even if the caller has not asked
// for that. The path is that of the HTTP operation, below the tenant.
func Audited(ctx context.Context, tenant, action, path string) context.Context {
	act := audit.From(ctx)
	act.Action, act.Target = cmp.Or(act.Action, action), cmp.Or(act.Target, "/api/v1/tenants/"+url.PathEscape(tenant)+path)
	return audit.With(ctx, act)
}

func auditedInstance(ctx context.Context, tenant string, key int64) context.Context {
	return Audited(ctx, tenant, "eraseInstance", "/instances/"+strconv.FormatInt(key, 10))
}

// Instance erases an ended instance and all that it has called, and returns when they are gone.
func Instance(ctx context.Context, r *step.Runner, tenant string, key int64) error {
	if err := cmp.Or(r.Limits.RunningTenant(tenant), RefuseLent(r.Conn)); err != nil {
		return err
	}
	_, err := step.Request(auditedInstance(ctx, tenant, key), r, tenant, max(key, 0), func(s *step.Step) (none struct{}, err error) {
		return none, addMark(s, key, 0)
	})
	if err != nil {
		return err
	}
	return finish(ctx, r, tenant, []int64{key})
}

// RefuseLent refuses an erasure in a caller's transaction.
func RefuseLent(c store.Conn) error {
	if c.Lent() {
		return fault.New(fault.InvalidRequest, "an erasure takes several commits, and cannot be part of your transaction")
	}
	return nil
}

// Begin begins an erasure for a bulk operation, which must then call [FinishOperation].
func Begin(s *step.Step, key, operation int64) error {
	if err := addMark(s, key, operation); err != nil {
		return err
	}
	ctx := audit.With(s.Ctx, audit.Act{Actor: s.Author.Actor})
	audit.Record(auditedInstance(ctx, s.Tenant, key), s.Batch, s.Tenant, operation)
	return nil
}

// addMark needs no guard against a change of the instance, since one that has ended stays so.
func addMark(s *step.Step, key, operation int64) error {
	rec, err := step.Records.First(s.Ctx, s.Batch, store.Query{Where: []store.Cond{store.Tenant(s.Tenant), store.Eq("key", key)}, Omit: step.LargeColumns()})
	switch {
	case rec == nil:
		return step.OrNotFound(err, "instance", key)
	case rec.State == step.Active:
		return fault.New(fault.Conflict, "instance %d is active; let it end or cancel it, and then erase it", key)
	case isBusy(rec):
		return fault.New(fault.Conflict, "instance %d has ended, but still has something to hand over; try again shortly", key)
	}
	busy, err := called(s.Ctx, s.Batch, s.Tenant, []int64{key}, 1, store.Or(store.Eq("ended", int64(0)), store.Set("due")))
	if len(busy) > 0 {
		return fault.New(fault.Conflict, "instance %d has called instance %d, which is still ending; try again shortly", key, busy[0].Key)
	}
	if err == nil {
		marks.Put(s.Batch, &mark{Meta: s.Meta(), Instance: key, Operation: operation})
	}
	return err
}

func isBusy(rec *step.Record) bool { return rec.State == step.Active || rec.Due != 0 }

func begunBy(tenant string, operation int64) store.Query {
	return store.Query{Where: []store.Cond{store.Tenant(tenant), store.Eq("operation", operation)}, Limit: store.PurgePiece}
}

// IsPending reports whether an operation has begun an erasure that is not finished.
func IsPending(ctx context.Context, reader store.Reader, tenant string, operation int64) (bool, error) {
	m, err := marks.First(ctx, reader, begunBy(tenant, operation))
	return m != nil, err
}

// FinishOperation finishes the erasures that an operation has begun.
func FinishOperation(ctx context.Context, r *step.Runner, tenant string, operation int64) error {
	begun, err := marks.Find(ctx, r.Conn, begunBy(tenant, operation))
	if len(begun) == 0 {
		return err
	}
	keys := make([]int64, len(begun))
	for i, m := range begun {
		keys[i] = m.Instance
	}
	return finish(ctx, r, tenant, keys)
}

// Sweep finishes the erasures in a share that were interrupted. One's failure does not hold up the others.
func Sweep(ctx context.Context, r *step.Runner, share store.Share) error {
	var failure error
	q := store.Query{AllTenants: true, Where: []store.Cond{share.Cond()}, Order: store.Asc("tenant", "instance")}
	for cursor := ""; ; {
		begun, next, err := marks.Page(ctx, r.Conn, q, 0, cursor)
		for _, m := range begun {
			if failed := finish(ctx, r, m.Tenant, []int64{m.Instance}); !errors.Is(failed, errStillEnding) {
				failure = cmp.Or(failure, failed)
			}
		}
		cursor = next
		if next == "" {
			return cmp.Or(err, failure)
		}
	}
}

// finish may run on several nodes at once. Of two that delete the same record, one starts again.
func finish(ctx context.Context, r *step.Runner, tenant string, keys []int64) error {
	for attempt := 0; ; attempt++ {
		err := eraseWithCalled(ctx, r, tenant, keys, 0)
		if err == nil {
			break
		}
		if !store.IsConflict(err) {
			return err
		}
		if err := store.Backoff(ctx, r.Conn, attempt); err != nil {
			return err
		}
	}
	if err := r.Wiring.Erased(ctx, tenant); err != nil {
		return err
	}
	return store.Update(ctx, r.Conn, func(b *store.Batch) error {
		for _, key := range keys {
			marks.Remove(b, tenant, key)
		}
		return nil
	})
}

// maxDepth ends the descent through records whose damage makes them each other's callers.
const maxDepth = 10_000

var errStillEnding = errors.New("the erasure finishes by itself once that has ended")

// eraseWithCalled erases the called instances first, so that each is found until it is gone.
func eraseWithCalled(ctx context.Context, r *step.Runner, tenant string, keys []int64, depth int) error {
	if depth > max(maxDepth, r.Limits.CallDepth) {
		return step.Damaged(keys[0], errors.New("it is among its own callers"))
	}
	for {
		children, err := called(ctx, r.Conn, tenant, keys, store.PurgePiece)
		if err != nil {
			return err
		}
		if len(children) == 0 {
			return erase(ctx, r, tenant, keys)
		}
		for _, child := range children {
			if isBusy(child) {
				return fault.New(fault.Conflict, "the called instance %d is still ending; %w", child.Key, errStillEnding)
			}
		}
		if err := eraseWithCalled(ctx, r, tenant, step.KeysOf(children), depth+1); err != nil {
			return err
		}
	}
}

// called returns some instances that the given ones have called. It also looks by the root,
// because retention may have deleted an instance in between.
func called(ctx context.Context, reader store.Reader, tenant string, keys []int64, limit int, where ...store.Cond) (found []*step.Record, err error) {
	for _, column := range []string{"parent", "root"} {
		found, err = step.Records.Find(ctx, reader, store.Query{
			Where: append([]store.Cond{store.Tenant(tenant), store.Set("parent"), store.In(column, keys...)}, where...),
			Omit:  step.LargeColumns(),
			Limit: limit,
		})
		if len(found) > 0 || err != nil {
			break
		}
	}
	return found, err
}

// erase goes through the packages also for an instance that retention has deleted meanwhile.
func erase(ctx context.Context, r *step.Runner, tenant string, keys []int64) error {
	records, err := step.Records.Find(ctx, r.Conn, store.Query{Where: []store.Cond{store.Tenant(tenant), store.In("key", keys...)}, Omit: []string{"history", "head"}})
	if err == nil {
		err = r.PrepareDeletion(ctx, tenant, records)
	}
	if err != nil {
		return err
	}
	for _, cleanup := range r.Wiring.Cleanups {
		if cleanup.Erase == nil {
			continue
		}
		if err := cleanup.Erase(ctx, r, tenant, keys); err != nil {
			return err
		}
	}
	if len(records) == 0 {
		return nil
	}
	return r.DeleteEnded(ctx, tenant, records, func(b *store.Batch) {
		for _, rec := range records {
			b.Notify(fmt.Sprintf("%s%d/%s", topic, rec.Key, tenant))
		}
	})
}

// topic starts the announcement of an erasure. The instance's key and its tenant follow.
const topic = "erased/"

// Follow keeps erased instances out of the node's cache, until stop is called.
func Follow(r *step.Runner) (stop func()) {
	return r.DB.Follow(func(announced string) {
		if rest, ok := strings.CutPrefix(announced, topic); ok {
			number, tenant, _ := strings.Cut(rest, "/")
			key, _ := strconv.ParseInt(number, 10, 64) // 0 names no instance
			r.Uncache(tenant, key)
		}
	})
}
