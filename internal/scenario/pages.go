package scenario

import (
	"context"

	"github.com/mortise-engine/mortise"
)

const largestPage = 500

// PageReader is a method of a tenant or a client that returns one page.
type PageReader[F, T any] func(context.Context, F, mortise.Paging) (mortise.Page[T], error)

// AllPages returns every item that a filter selects.
func AllPages[F, T any](ctx context.Context, list PageReader[F, T], filter F) ([]T, error) {
	page, err := JoinPages(ctx, list, filter, mortise.Paging{})
	return page.Items, err
}

// JoinPages returns the items from a cursor on as one page, of any size. A limit of 0
// means all.
func JoinPages[F, T any](ctx context.Context, list PageReader[F, T], filter F, p mortise.Paging) (mortise.Page[T], error) {
	all := mortise.Page[T]{Items: []T{}, Next: p.Cursor}
	for {
		size := largestPage
		if p.Limit > 0 {
			size = min(size, p.Limit-len(all.Items))
		}
		page, err := list(ctx, filter, mortise.Paging{Limit: size, Cursor: all.Next})
		if err != nil {
			return mortise.Page[T]{}, err
		}
		all.Items, all.Next = append(all.Items, page.Items...), page.Next
		if all.Next == "" || p.Limit > 0 && len(all.Items) >= p.Limit {
			return all, nil
		}
	}
}
