package store

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
)

// FindEach answers a query that has [Query.Each] with one query for each value, so many at once.
// It is for a reader that has no better way.
func FindEach(ctx context.Context, r Reader, q Query, atOnce int) ([]Row, error) {
	found := make([][]Row, len(q.Each.Values))
	find := func(i int) (err error) {
		one := q
		one.Each, one.Where = Cond{}, append(slices.Clip(q.Where), Cond{Op: OpEq, Column: q.Each.Column, Value: q.Each.Values[i]})
		found[i], err = r.Find(ctx, one)
		return err
	}
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i := range found {
		if atOnce > 1 {
			group.Go(func() error { return find(i) })
		} else if err := find(i); err != nil {
			return nil, err
		}
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return slices.Concat(found...), nil
}
