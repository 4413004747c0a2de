package sqlite

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// reader returns the session for a read outside any transaction.
func (f *file) reader(ctx context.Context) session {
	if store.IsSearch(ctx) {
		return session{f, f.searches}
	}
	return f.session
}

func (f *file) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	return f.reader(ctx).Find(ctx, q)
}

func (f *file) Count(ctx context.Context, q store.Query, groupBy string) (map[any]int64, error) {
	return f.reader(ctx).Count(ctx, q, groupBy)
}
