package jobs

import (
	"context"
	"sync"
)

// instanceLocks lets one handler at a time on this node have a transaction for an instance.
type instanceLocks struct {
	mu    sync.Mutex
	byKey map[int64]*instanceLock
}

type instanceLock struct {
	held chan struct{}
	// users counts the holder and those that wait.
	users int
}

// LockInstance waits until no other handler of this node has locked the instance. It is
// for a database on which two transactions that write one record abort each other, and do not
// wait. Only time depends on it.
func (d *Dispatcher) LockInstance(ctx context.Context, instance int64) (unlock func(), err error) {
	l := d.locks.use(instance, 1)
	select {
	case l.held <- struct{}{}:
		return func() { <-l.held; d.locks.use(instance, -1) }, nil
	case <-ctx.Done():
		d.locks.use(instance, -1)
		return nil, ctx.Err()
	}
}

func (all *instanceLocks) use(instance int64, delta int) *instanceLock {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.byKey == nil {
		all.byKey = map[int64]*instanceLock{}
	}
	l := all.byKey[instance]
	if l == nil {
		l = &instanceLock{held: make(chan struct{}, 1)}
		all.byKey[instance] = l
	}
	l.users += delta
	if l.users == 0 {
		delete(all.byKey, instance)
	}
	return l
}
