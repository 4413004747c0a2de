package step

import (
	"context"
	"encoding/json"
	"math/bits"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/store"
)

// The interpreter numbers an instance's tokens and waits from 0, and each number
// has a global key. The first 64 keys follow the instance's own, so most jobs
// and tasks name their instance with no look-up. Further ranges double in size,
// and have a record each that leads back to the instance. On a sharded database they
// are striped, so that all of an instance's keys name its partition.
const FirstRange = store.KeyAlign

type keyRange struct {
	store.Meta
	First    int64 `store:"first,key,partition"`
	Instance int64 `store:"instance"`
	// End is where a striped range ends, and 0 for another.
	End int64 `store:"striped_end"`
}

// KeyRanges leads from each further range of keys to its instance.
var KeyRanges = store.Declare[keyRange]("key_ranges", store.On("tenant", "partition", "first").Where("striped_end"), store.On("first"))

// KeyOf returns the global key of id, for which a range must be reserved.
func (in *Instance) KeyOf(id interpreter.ID) int64 { return in.globalKey(in.Key, id) }

// stride returns the distance from each run of FirstRange keys in a range to the next.
func (book *Bookkeeping) stride(i int) int64 {
	if book.Striped>>i&1 != 0 {
		return store.KeyRound
	}
	return FirstRange
}

// HasOnePartition reports whether all of the instance's keys name its own partition.
func (book *Bookkeeping) HasOnePartition() bool {
	return !book.LedgerLost && bits.OnesCount64(book.Striped) == len(book.Ranges)
}

// RangeEnd returns the key before which all keys of a further range lie.
func (book *Bookkeeping) RangeEnd(i int) int64 { return book.Ranges[i] + book.stride(i)<<i }

func (book *Bookkeeping) globalKey(instance int64, id interpreter.ID) int64 {
	if id < FirstRange {
		return instance + int64(id)
	}
	i := bits.Len64(uint64(id/FirstRange)) - 1
	offset := int64(id) - FirstRange<<i
	return book.Ranges[i] + offset/FirstRange*book.stride(i) + offset%FirstRange
}

// IDOf is the inverse of KeyOf. It gives -1 for a key that is not the instance's.
func (in *Instance) IDOf(key int64) interpreter.ID {
	if offset := key - in.Key; offset >= 0 && offset < FirstRange {
		return interpreter.ID(offset)
	}
	for i, first := range in.Ranges {
		run, offset := (key-first)/in.stride(i), (key-first)%in.stride(i)
		if key >= first && key < in.RangeEnd(i) && offset < FirstRange {
			return interpreter.ID(FirstRange<<i + run*FirstRange + offset)
		}
	}
	return -1
}

// reserveKeys makes sure that every number which in has used has a key.
func (s *Step) reserveKeys(in *Instance) error {
	for {
		size := int64(FirstRange) << len(in.Ranges)
		if int64(in.Interpreter.LastID()) < size {
			return nil
		}
		first, striped, err := s.Conn.KeysIn(s.Ctx, size, store.PartitionOfKey(in.Key))
		if err != nil {
			return err
		}
		i, added := len(in.Ranges), &keyRange{Meta: s.Meta(), First: first, Instance: in.Key}
		in.Ranges = append(in.Ranges, first)
		if striped {
			in.Striped |= 1 << i
			added.End = in.RangeEnd(i)
		}
		KeyRanges.InsertFresh(s.Batch, added)
	}
}

// Address says where the commands for a key go.
type Address struct{ Instance, Root int64 }

// Locate finds the instance that would own key. What names the key in an error.
func (r *Runner) Locate(ctx context.Context, tenant, what string, key int64) (Address, error) {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return Address{}, err
	}
	at, err := r.addressOf(ctx, tenant, key-key%FirstRange)
	if err != nil || at.Instance != 0 {
		return at, err
	}
	owner, err := r.nearestRange(ctx, store.Query{Where: []store.Cond{store.Tenant(tenant)}}, key)
	if err == nil && owner != nil {
		at, err = r.addressOf(ctx, tenant, owner.Instance)
	}
	if err == nil && at.Instance == 0 {
		err = NotFound(what, key)
	}
	return at, err
}

// nearestRange returns the last of q's ranges that begins at or before a key, or nil.
func (r *Runner) nearestRange(ctx context.Context, q store.Query, key int64) (*keyRange, error) {
	q.Where, q.Order = append(q.Where, store.Le("first", key)), store.Desc("first")
	if r.Conn.Layout() != nil { // one shard has it, unless the instance began on another database
		striped := q
		striped.Where = append(q.Where, store.Set("striped_end"), store.Eq(store.PartitionColumn, store.PartitionOfKey(key)))
		if found, err := KeyRanges.First(ctx, r.Conn, striped); err != nil || found != nil && key < found.End {
			return found, err
		}
	}
	return KeyRanges.First(ctx, r.Conn, q)
}

// addressOf returns the zero address if there is no such instance. An instance
// never changes its root, so the cache's answer is always right.
func (r *Runner) addressOf(ctx context.Context, tenant string, instance int64) (Address, error) {
	if root := r.cache.root(tenant, instance); root != 0 {
		return Address{instance, root}, nil
	}
	rec, err := Records.First(ctx, r.Conn, store.Query{
		Where: []store.Cond{store.Tenant(tenant), store.Eq("key", instance)},
		Omit:  LargeColumns(),
	})
	if rec == nil {
		return Address{}, err
	}
	return Address{instance, rec.Root}, nil
}

// InstanceOf returns the key of the instance that a token, job, task or incident
// belongs or belonged to.
func (r *Runner) InstanceOf(ctx context.Context, tenant string, key int64) (int64, error) {
	const what = "record with the key"
	at, err := r.Locate(ctx, tenant, what, key)
	if err != nil || at.Instance == key-key%FirstRange {
		return at.Instance, err
	}
	// What was located is the nearest range, which may end before the key.
	in := &Instance{}
	if in.Record, err = r.ReadRecord(ctx, tenant, at.Instance); err != nil {
		return 0, err
	}
	if err := json.Unmarshal(in.Ledger, &in.Bookkeeping); err != nil {
		return 0, Damaged(in.Key, err)
	}
	if in.IDOf(key) < 0 {
		return 0, NotFound(what, key)
	}
	return in.Key, nil
}
