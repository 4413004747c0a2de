// Package mongodb stores an engine's records in a MongoDB replica set or sharded cluster.
//
// Every commit is a transaction with a majority write, and every read sees only
// what a majority has. Any number of engines may share the database.
package mongodb

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"go.mongodb.org/mongo-driver/v2/mongo"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/mongo/readconcern"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/connstring"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

type handle = commit.Handle

// Store is an open MongoDB database. Close it after the engine.
type Store struct {
	handle
	database *mongo.Database
	driver   *driver
}

// Option changes how a store works.
type Option func(*options)

type options = commit.Options

// WithLogger reports what goes wrong in the background. The default is the
// engine's logger.
func WithLogger(logger *slog.Logger) Option { return func(o *options) { o.Logger = logger } }

// Open connects to a mongodb:// URL. Its path names the database, which is
// "mortise" if there is none. A standalone server is refused.
func Open(ctx context.Context, url string, opts ...Option) (*Store, error) {
	parsed, err := connstring.ParseAndValidate(url)
	if err != nil {
		// The parser's own message may quote the password.
		return nil, fault.New(fault.InvalidRequest, "the MongoDB URL cannot be read or resolved; its form is mongodb://USER:PASSWORD@HOST:PORT/DATABASE?replicaSet=NAME")
	}
	settings := func() *mongooptions.ClientOptions {
		return mongooptions.Client().SetAppName(appName).SetServerSelectionTimeout(5 * time.Second).ApplyURI(url)
	}
	client, err := mongo.Connect(settings())
	if err != nil {
		return nil, classify(ctx, err)
	}
	s, err := New(ctx, client.Database(cmp.Or(parsed.Database, "mortise")), opts...)
	if err != nil {
		_ = disconnect(client) // it has done nothing
		return nil, err
	}
	s.driver.ownsClient = true
	if s.driver.mongos {
		if client, err = mongo.Connect(settings().SetAppName(flushAppName)); err != nil {
			return nil, errors.Join(classify(ctx, err), s.Close())
		}
		s.driver.flushes = durableDatabase(client, s.database.Name())
	}
	return s, nil
}

// New uses a database whose client stays yours to disconnect.
func New(ctx context.Context, database *mongo.Database, opts ...Option) (*Store, error) {
	o := options{Lanes: 2}
	for _, opt := range opts {
		opt(&o)
	}
	d, err := connect(ctx, database)
	if err != nil {
		return nil, err
	}
	return &Store{handle: commit.Wrap(commit.New(d, o)), database: database, driver: d}, nil
}

// Database returns the database, for your own collections.
func (s *Store) Database() *mongo.Database { return s.database }

// Close finishes the commits under way, and releases the database. Close the engine
// first.
func (s *Store) Close() error { return s.handle.Close() }

// Loan is the type [github.com/mortise-engine/mortise.Loan]: a transaction that the
// engine may work in.
type Loan = commit.Loan

// Lend lets the engine work in the transaction that a session of this store's
// client has started, with snapshot reads and a majority write. You commit or
// abort, and after a commit you call the loan's Wake.
//
// MongoDB aborts the whole transaction if it meets another writer. The engine's
// call then gives a conflict, and you run the transaction again.
func (s *Store) Lend(tx *mongo.Session) Loan {
	return commit.NewLoan(commit.Unwrap(s).Lend(&session{driver: s.driver, database: s.driver.database, tx: tx}), tx)
}

// Transact runs fn once, in a transaction that it lends to the engine. Calls on
// your own collections join it by using fn's context. If fn returns nil it commits
// and wakes the engine, and otherwise it aborts.
func (s *Store) Transact(ctx context.Context, fn func(context.Context, Loan) error) error {
	if err := s.driver.hearFromShards(ctx); err != nil {
		return err
	}
	tx, err := s.driver.begin(ctx, s.driver.database, readconcern.Snapshot())
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback(ctx) }() // does nothing after a commit
	loan := s.Lend(tx.tx)
	if err := fn(mongo.NewSessionContext(ctx, tx.tx), loan); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := tx.Commit(context.WithoutCancel(ctx)); errors.Is(err, store.ErrBusy) {
		return fault.New(fault.Conflict, "the transaction met another writer; run it again: %w", err)
	} else if err != nil {
		return err
	}
	loan.Wake()
	return nil
}
