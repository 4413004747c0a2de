package runtime

import (
	"context"
	"math/bits"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/store"
)

// The interpreter numbers an instance's tokens and waits from 0, and each number
// has a global key. The first 64 keys follow the instance's own, so most jobs
// and tasks name their instance with no look-up. Further ranges double in size,
// and have a record each that leads back to the instance.
const firstRange = store.KeyAlign

type keyRange struct {
	store.Meta
	First    int64 `store:"first,key"`
	Instance int64 `store:"instance"`
}

var keyRanges = store.Declare[keyRange]("key_ranges")

// key returns the global key of id, for which a range must be reserved.
func (in *live) key(id exec.ID) int64 { return globalKey(in.Key, in.Ranges, id) }

func globalKey(instance int64, ranges []int64, id exec.ID) int64 {
	if id < firstRange {
		return instance + int64(id)
	}
	i := bits.Len64(uint64(id/firstRange)) - 1
	return ranges[i] + int64(id) - firstRange<<i
}

// id is the inverse of key. It gives -1 for a key that is not the instance's.
func (in *live) id(key int64) exec.ID {
	if offset := key - in.Key; offset >= 0 && offset < firstRange {
		return exec.ID(offset)
	}
	for i, first := range in.Ranges {
		if size := int64(firstRange) << i; key >= first && key < first+size {
			return exec.ID(size + key - first)
		}
	}
	return -1
}

// reserveKeys makes sure that every number which in has used has a key.
func (s *step) reserveKeys(in *live) error {
	for {
		size := int64(firstRange) << len(in.Ranges)
		if int64(in.state.LastID()) < size {
			return nil
		}
		first, err := s.conn.Keys(s.ctx, size)
		if err != nil {
			return err
		}
		in.Ranges = append(in.Ranges, first)
		keyRanges.InsertFresh(s.b, &keyRange{Meta: s.meta(), First: first, Instance: in.Key})
	}
}

// address says where the commands for a key go.
type address struct{ instance, root int64 }

// locate finds the instance that would own key. What names the key in an error.
func (r *Runtime) locate(ctx context.Context, tenant, what string, key int64) (address, error) {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return address{}, err
	}
	at, err := r.addressOf(ctx, tenant, key-key%firstRange)
	if err != nil || at.instance != 0 {
		return at, err
	}
	owner, err := keyRanges.First(ctx, r.conn, store.Query{
		Where: []store.Cond{store.Tenant(tenant), store.Le("first", key)},
		Order: store.Desc("first"),
	})
	if err == nil && owner != nil {
		at, err = r.addressOf(ctx, tenant, owner.Instance)
	}
	if err == nil && at.instance == 0 {
		err = notFound(what, key)
	}
	return at, err
}

// addressOf returns the zero address if there is no such instance. An instance
// never changes its root, so the cache's answer is always right.
func (r *Runtime) addressOf(ctx context.Context, tenant string, instance int64) (address, error) {
	if root := r.cache.root(tenant, instance); root != 0 {
		return address{instance, root}, nil
	}
	rec, err := instances.First(ctx, r.conn, store.Query{
		Where: []store.Cond{store.Tenant(tenant), store.Eq("key", instance)},
		Omit:  blobs(),
	})
	if rec == nil {
		return address{}, err
	}
	return address{instance, rec.Root}, nil
}
