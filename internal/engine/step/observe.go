package step

import (
	"slices"
	"sync"
)

// observers holds the callers that follow an instance's commits on this node.
type observers struct {
	mu  sync.Mutex
	all map[ref][]*observer
}

type observer struct{ committed func(*Step, *Instance) }

// Observe calls committed after each commit on this node that changes an instance, until
// stop is called or the instance has ended. The call delays the step's caller, and
// must keep nothing of the instance, which the next step changes.
func (n *node) Observe(tenant string, key int64, committed func(*Step, *Instance)) (stop func()) {
	set, at, o := &n.observers, ref{tenant, key}, &observer{committed}
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.all == nil {
		set.all = map[ref][]*observer{}
	}
	set.all[at] = append(set.all[at], o)
	return func() {
		set.mu.Lock()
		defer set.mu.Unlock()
		// The list is copied, because notify reads it without the lock.
		rest := slices.DeleteFunc(slices.Clone(set.all[at]), func(other *observer) bool { return other == o })
		if len(rest) > 0 {
			set.all[at] = rest
		} else {
			delete(set.all, at)
		}
	}
}

func (set *observers) notify(s *Step, in *Instance) {
	at := ref{in.Tenant, in.Key}
	set.mu.Lock()
	observing := set.all[at]
	if in.State != Active {
		delete(set.all, at)
	}
	set.mu.Unlock()
	for _, o := range observing {
		o.committed(s, in)
	}
}
