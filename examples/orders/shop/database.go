package shop

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/protocol"
	"github.com/mortise-engine/mortise/protocol/onmongodb"
	"github.com/mortise-engine/mortise/protocol/onpostgres"
	"github.com/mortise-engine/mortise/protocol/onsqlite"
	"github.com/mortise-engine/mortise/store/mongodb"
	"github.com/mortise-engine/mortise/store/postgres"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// Database is one database, which the orders and the engine share. A real
// application would pick one kind, and link only that.
type Database struct {
	Store    mortise.Store
	Entities protocol.DB
	// Transact runs fn in one transaction, and commits if it returns nil.
	Transact func(ctx context.Context, fn func(mortise.Loan) error) error
}

// Open connects to sqlite:FILE, postgres://… or mongodb://….
func Open(ctx context.Context, url string) (*Database, error) {
	scheme, rest, _ := strings.Cut(url, ":")
	switch scheme {
	case "sqlite":
		s, err := sqlite.Open(ctx, rest)
		if err != nil {
			return nil, err
		}
		return &Database{s, onsqlite.New(s.DB()), func(ctx context.Context, fn func(mortise.Loan) error) error {
			return s.Transact(ctx, func(_ *sql.Tx, loan mortise.Loan) error { return fn(loan) })
		}}, nil
	case "postgres", "postgresql":
		s, err := postgres.Open(ctx, url)
		if err != nil {
			return nil, err
		}
		return &Database{s, onpostgres.New(s.Pool()), func(ctx context.Context, fn func(mortise.Loan) error) error {
			return s.Transact(ctx, func(_ pgx.Tx, loan mortise.Loan) error { return fn(loan) })
		}}, nil
	case "mongodb", "mongodb+srv":
		s, err := mongodb.Open(ctx, url)
		if err != nil {
			return nil, err
		}
		return &Database{s, onmongodb.New(s.Database()), func(ctx context.Context, fn func(mortise.Loan) error) error {
			return s.Transact(ctx, func(_ context.Context, loan mortise.Loan) error { return fn(loan) })
		}}, nil
	}
	return nil, errors.New("the database must be sqlite:FILE, postgres://… or mongodb://…")
}
