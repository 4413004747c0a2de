package postgres

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// reader returns the session for a read outside any transaction.
func (d *driver) reader(ctx context.Context) session {
	if store.IsSearch(ctx) {
		return session{d.statements, d.searches}
	}
	return d.session
}

func (d *driver) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	return d.reader(ctx).Find(ctx, q)
}

func (d *driver) Count(ctx context.Context, q store.Query, groupBy string) (map[any]int64, error) {
	return d.reader(ctx).Count(ctx, q, groupBy)
}
