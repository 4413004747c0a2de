package step

// Local returns the T that a package keeps for this attempt. It is zero at first.
func Local[T any](s *Step) *T {
	for _, kept := range s.locals {
		if local, ok := kept.(*T); ok {
			return local
		}
	}
	local := new(T)
	s.locals = append(s.locals, local)
	return local
}

type gathered[T any] struct{ items []T }

// Gather keeps an item until just before the commit. Flush then gets all items of
// that type at once, so that they can share a query.
func Gather[T any](s *Step, item T, flush func(*Step, []T) error) {
	all := Local[gathered[T]](s)
	if all.items == nil {
		s.BeforeCommit(func() error { return flush(s, all.items) })
	}
	all.items = append(all.items, item)
}
