package shop

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/connstring"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/protocol"
	"github.com/mortise-engine/mortise/protocol/onmongodb"
	"github.com/mortise-engine/mortise/protocol/onpostgres"
	"github.com/mortise-engine/mortise/protocol/onsqlite"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// Database is one database, which the orders and the engine share. A real
// application would pick one kind, and link only that.
type Database struct {
	// Store and Transact are nil where the orders run without an engine.
	Store    mortise.Store
	Entities protocol.DB
	// Transact runs fn in one transaction, and commits if it returns nil.
	Transact func(ctx context.Context, fn func(mortise.Tx) error) error
}

// Open connects to sqlite:FILE, postgres://… or mongodb://….
func Open(ctx context.Context, url string) (*Database, error) {
	switch scheme, rest, _ := strings.Cut(url, ":"); scheme {
	case "sqlite":
		s, err := sqlite.Open(ctx, rest)
		if err != nil {
			return nil, err
		}
		return &Database{s, onsqlite.New(s.DB()), func(ctx context.Context, fn func(mortise.Tx) error) error {
			return s.Transact(ctx, func(_ *sql.Tx, tx mortise.Tx) error { return fn(tx) })
		}}, nil
	case "postgres", "postgresql":
		pool, err := pgxpool.New(ctx, url)
		if err != nil {
			return nil, err
		}
		return &Database{Entities: onpostgres.New(pool)}, nil
	case "mongodb", "mongodb+srv":
		address, err := connstring.ParseAndValidate(url)
		if err != nil {
			return nil, err
		}
		client, err := mongo.Connect(options.Client().ApplyURI(url))
		if err != nil {
			return nil, err
		}
		return &Database{Entities: onmongodb.New(client.Database(cmp.Or(address.Database, "mortise")))}, nil
	}
	return nil, errors.New("the database must be sqlite:FILE, postgres://… or mongodb://…")
}
