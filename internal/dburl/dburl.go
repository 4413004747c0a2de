// Package dburl opens any of the three stores by URL. It links all their drivers,
// so it is for the binary and for tests.
package dburl

import (
	"context"
	"log/slog"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/store/mongodb"
	"github.com/mortise-engine/mortise/store/postgres"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// OpenStore returns a *sqlite.Store, a *postgres.Store or a *mongodb.Store.
func OpenStore(ctx context.Context, url string) (store.Holder, error) {
	return OpenLogged(ctx, url, nil)
}

// OpenLogged is OpenStore, with a logger for what goes wrong in the background.
func OpenLogged(ctx context.Context, url string, logger *slog.Logger) (store.Holder, error) {
	scheme, rest, _ := strings.Cut(url, ":")
	switch scheme {
	case "sqlite":
		// sqlite://FILE and sqlite:///FILE are how other tools spell it.
		rest = strings.TrimPrefix(rest, "//")
		if rest == "" {
			return nil, fault.New(fault.InvalidRequest, "the database URL names no file; write sqlite:FILE")
		}
		return opened(sqlite.Open(ctx, rest, sqlite.WithLogger(logger)))
	case "postgres", "postgresql":
		return opened(postgres.Open(ctx, url, postgres.WithLogger(logger)))
	case "mongodb", "mongodb+srv":
		return opened(mongodb.Open(ctx, url, mongodb.WithLogger(logger)))
	}
	// The URL is not quoted, since it may hold a password.
	return nil, fault.New(fault.InvalidRequest, "the database URL must be sqlite:FILE, postgres://… or mongodb://…")
}

func opened[S store.Holder](s S, err error) (store.Holder, error) {
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Open returns a store's DB, which has not been started.
func Open(ctx context.Context, url string) (*store.DB, error) {
	s, err := OpenStore(ctx, url)
	return store.Unwrap(s), err
}
