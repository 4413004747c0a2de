package cli

import (
	"context"
	"log/slog"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/store/mongodb"
	"github.com/mortise-engine/mortise/store/postgres"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// openStore opens any of the three stores by its URL. The logger gets what goes
// wrong in the background.
func openStore(ctx context.Context, url string, logger *slog.Logger) (mortise.Store, error) {
	scheme, rest, _ := strings.Cut(url, ":")
	switch scheme {
	case "sqlite":
		// sqlite://FILE and sqlite:///FILE are how other tools spell it.
		rest = strings.TrimPrefix(rest, "//")
		if rest == "" {
			return nil, fault.New(fault.InvalidRequest, "the database URL names no file; write sqlite:FILE")
		}
		return asStore(sqlite.Open(ctx, rest, sqlite.WithLogger(logger)))
	case "postgres", "postgresql":
		return asStore(postgres.Open(ctx, url, postgres.WithLogger(logger)))
	case "mongodb", "mongodb+srv":
		return asStore(mongodb.Open(ctx, url, mongodb.WithLogger(logger)))
	}
	// The URL is not quoted, since it may hold a password.
	return nil, fault.New(fault.InvalidRequest, "the database URL must be sqlite:FILE, postgres://… or mongodb://…")
}

// asStore keeps a failed Open from returning a nil pointer in an interface.
func asStore[S mortise.Store](s S, err error) (mortise.Store, error) {
	if err != nil {
		return nil, err
	}
	return s, nil
}
