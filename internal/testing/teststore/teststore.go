// Package teststore opens the store at a URL from package testdb. It is apart from
// testdb because it imports the drivers, whose own tests import testdb.
package teststore

import (
	"context"
	"strings"

	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/store/mongodb"
	"github.com/mortise-engine/mortise/store/postgres"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// OpenStore returns a *sqlite.Store, a *postgres.Store or a *mongodb.Store.
func OpenStore(ctx context.Context, url string) (commit.Holder, error) {
	if path, ok := strings.CutPrefix(url, "sqlite:"); ok {
		return sqlite.Open(ctx, path)
	}
	if strings.HasPrefix(url, "mongodb") {
		return mongodb.Open(ctx, url)
	}
	return postgres.Open(ctx, url)
}

// Open returns a store's DB, which has not been started.
func Open(ctx context.Context, url string) (*commit.DB, error) {
	s, err := OpenStore(ctx, url)
	if err != nil {
		return nil, err
	}
	return commit.Unwrap(s), nil
}
