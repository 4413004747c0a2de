package commit

import (
	"context"
	"log/slog"

	"github.com/mortise-engine/mortise/internal/store"
)

// Upgrader prepares a database for [DB.Start]. Package upgrade implements it.
type Upgrader interface {
	// Upgrade brings db's tables and records up to date. It calls join once the
	// tables exist, and from then on db can commit.
	Upgrade(ctx context.Context, db *DB, join func(context.Context) error) error
	// Format is the schema's version. Joining stops the nodes that have an older one.
	Format() int
}

// StoredSchema is the record that says which schema a database has. Package upgrade
// decides what it holds.
type StoredSchema struct {
	store.Meta
	Version int `store:"version"`
	// Shape is a digest of the kinds. If it matches, no table, column or index is missing.
	// The column "shape" belongs to format 1.
	Shape string `store:"digest"`
}

var schemas = store.Declare[StoredSchema]("schema")

// Schemas returns the table of [StoredSchema].
func Schemas() *store.Table[StoredSchema] { return schemas }

// NodeKinds lists the kinds that describe the running nodes.
func NodeKinds() []*store.Kind { return []*store.Kind{nodes.Kind, lanes.Kind, leases.Kind} }

// Kinds lists all the kinds that the commit path needs.
func Kinds() []*store.Kind {
	return []*store.Kind{schemas.Kind, store.Counters(), store.Outbox.Kind, nodes.Kind, lanes.Kind, leases.Kind, slots.Kind}
}

// Background runs fn until it returns, or until its context ends because db closes.
// It is for an [Upgrader], once it has joined.
func (db *DB) Background(fn func(context.Context)) { db.workers.Go(func() { fn(db.ctx) }) }

// Logger returns where db reports what no caller sees.
func (db *DB) Logger() *slog.Logger { return db.logger() }

// ReadSchema returns nil if no schema is recorded, and fails if its table is missing.
func (db *DB) ReadSchema(ctx context.Context) (*StoredSchema, error) {
	return schemas.Get(ctx, db, store.Cluster)
}

// WriteSchema records the database's schema. It replaces a record that exists, which
// leaves its key's columns as the seal of format 1 has set them.
func (db *DB) WriteSchema(ctx context.Context, version int, shape string) error {
	for {
		stored, err := db.ReadSchema(ctx)
		if err != nil {
			return err
		}
		w := db.put(schemas.Kind, schemas.Values(&StoredSchema{Version: version, Shape: shape}))
		if stored != nil {
			w.Op, w.Expect = store.Replace, stored.Rev
		}
		// The caller holds the driver's lock, so a conflict is with an attempt whose answer was lost.
		if err := db.Apply(ctx, w); !store.IsConflict(err) {
			return err
		}
	}
}
