package step

import (
	"context"
	"encoding/json"
	"fmt"
	"math/bits"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/store"
)

// The interpreter numbers an instance's tokens and waits from 0, and each number
// has a global key. The first 64 keys follow the instance's own, so most jobs
// and tasks name their instance with no look-up. Further ranges double in size,
// and have a record each that leads back to the instance.
const FirstRange = store.KeyAlign

type keyRange struct {
	store.Meta
	First    int64 `store:"first,key,partition"`
	Instance int64 `store:"instance"`
}

// KeyRanges leads from each further range of keys to its instance.
var KeyRanges = store.Declare[keyRange]("key_ranges")

// KeyOf returns the global key of id, for which a range must be reserved.
func (in *Instance) KeyOf(id interpreter.ID) int64 { return globalKey(in.Key, in.Ranges, id) }

func globalKey(instance int64, ranges []int64, id interpreter.ID) int64 {
	if id < FirstRange {
		return instance + int64(id)
	}
	i := bits.Len64(uint64(id/FirstRange)) - 1
	return ranges[i] + int64(id) - FirstRange<<i
}

// IDOf is the inverse of KeyOf. It gives -1 for a key that is not the instance's.
func (in *Instance) IDOf(key int64) interpreter.ID {
	if offset := key - in.Key; offset >= 0 && offset < FirstRange {
		return interpreter.ID(offset)
	}
	for i, first := range in.Ranges {
		if size := int64(FirstRange) << i; key >= first && key < first+size {
			return interpreter.ID(size + key - first)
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
		first, err := s.Conn.Keys(s.Ctx, size)
		if err != nil {
			return err
		}
		in.Ranges = append(in.Ranges, first)
		KeyRanges.InsertFresh(s.Batch, &keyRange{Meta: s.Meta(), First: first, Instance: in.Key})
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
	owner, err := KeyRanges.First(ctx, r.Conn, store.Query{
		Where: []store.Cond{store.Tenant(tenant), store.Le("first", key)},
		Order: store.Desc("first"),
	})
	if err == nil && owner != nil {
		at, err = r.addressOf(ctx, tenant, owner.Instance)
	}
	if err == nil && at.Instance == 0 {
		err = NotFound(what, key)
	}
	return at, err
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
		return 0, fmt.Errorf("the stored state of instance %d cannot be read: %w", in.Key, err)
	}
	if in.IDOf(key) < 0 {
		return 0, NotFound(what, key)
	}
	return in.Key, nil
}
