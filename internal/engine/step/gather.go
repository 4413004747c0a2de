package step

import "reflect"

// Gather keeps an item until just before the commit. Flush then gets all items of
// that type at once, so that they can share a query.
func Gather[T any](s *Step, item T, flush func(*Step, []T) error) {
	items, _ := s.gathered[reflect.TypeFor[T]()].(*[]T)
	if items == nil {
		if s.gathered == nil {
			s.gathered = map[any]any{}
		}
		items = new([]T)
		s.gathered[reflect.TypeFor[T]()] = items
		s.BeforeCommit(func() error { return flush(s, *items) })
	}
	*items = append(*items, item)
}
