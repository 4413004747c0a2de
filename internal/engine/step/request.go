package step

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// Request is Submit for a caller's request, which may carry an idempotency key.
func Request[T any](ctx context.Context, r *Runner, tenant string, root int64, decide func(*Step) (T, error)) (T, error) {
	partition := int64(store.AnyPartition)
	if root > 0 {
		partition = store.PartitionOfKey(root)
	}
	return request(ctx, r, tenant, root, partition, decide)
}

// RequestNamed is Request for a start whose instance is to lie in the partition of a name,
// such as its business id. The name may be empty.
func RequestNamed[T any](ctx context.Context, r *Runner, tenant, name string, decide func(*Step) (T, error)) (T, error) {
	if name == "" {
		return Request(ctx, r, tenant, 0, decide)
	}
	return request(ctx, r, tenant, 0, store.PartitionOfName(tenant, name), func(s *Step) (T, error) {
		s.PlaceBy(name)
		return decide(s)
	})
}

func request[T any](ctx context.Context, r *Runner, tenant string, root, partition int64, decide func(*Step) (T, error)) (result T, err error) {
	err = idempotency.InPartition(ctx, r.Conn, tenant, partition, func(ctx context.Context) error {
		return r.Submit(ctx, tenant, root, func(s *Step) (err error) {
			s.traceParent, s.placeBy = telemetry.Parent(ctx), idempotency.KeyOf(ctx)
			result, err = idempotency.Do(ctx, s.Batch, tenant, func() (T, error) { return decide(s) })
			return err
		})
	})
	return result, err
}

// RequestAt makes a request of the instance at an address.
func (r *Runner) RequestAt(ctx context.Context, tenant string, at Address, decide func(*Step, *Instance) error) error {
	_, err := Request(ctx, r, tenant, at.Root, func(s *Step) (struct{}, error) {
		in, err := s.Load(at.Instance)
		if err == nil {
			err = decide(s, in)
		}
		return struct{}{}, err
	})
	return err
}

// RequestInstance makes a request of an instance that is still active.
func (r *Runner) RequestInstance(ctx context.Context, tenant string, key int64, decide func(*Step, *Instance) error) error {
	at, err := r.Locate(ctx, tenant, "instance", key)
	if err != nil {
		return err
	}
	return r.RequestAt(ctx, tenant, at, func(s *Step, in *Instance) error {
		switch {
		case in.Key != key:
			return NotFound("instance", key)
		case in.State != Active:
			return fault.New(fault.NotFound, "instance %d is not active: it is %s", key, in.State)
		}
		return decide(s, in)
	})
}

// RequestWait makes a request of the open wait that has the given key and kind.
func (r *Runner) RequestWait(ctx context.Context, tenant string, kind interpreter.WaitKind, key int64, decide func(*Step, *Instance, interpreter.Wait) error) error {
	at, err := r.Locate(ctx, tenant, "open "+kind.String(), key)
	if err != nil {
		return err
	}
	return r.RequestAt(ctx, tenant, at, func(s *Step, in *Instance) error {
		w, err := s.WaitByKey(in, kind, key)
		if err != nil {
			return err
		}
		return decide(s, in, w)
	})
}

// WaitByKey returns an open wait by its key, or fault.NotFound.
func (s *Step) WaitByKey(in *Instance, kind interpreter.WaitKind, key int64) (interpreter.Wait, error) {
	if id := in.IDOf(key); id > 0 {
		if w, open, err := in.Interpreter.Wait(id, s.EnvOf(in)); err != nil || open && w.Kind == kind {
			return w, err
		}
	}
	return interpreter.Wait{}, NotFound("open "+kind.String(), key)
}
