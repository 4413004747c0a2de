package commit

import (
	"context"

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
	Shape string `store:"shape"`
}

var schemas = store.Declare[StoredSchema]("schema")

// SchemaKind returns the kind of [StoredSchema].
func SchemaKind() *store.Kind { return schemas.Kind }

// NodeKinds lists the kinds that describe the running nodes.
func NodeKinds() []*store.Kind { return []*store.Kind{nodes.Kind, lanes.Kind, leases.Kind} }

// Kinds lists all the kinds that the commit path needs.
func Kinds() []*store.Kind {
	return []*store.Kind{schemas.Kind, store.Counters(), nodes.Kind, lanes.Kind, leases.Kind, slots.Kind}
}

// Ensure creates whichever of the kinds' tables, columns and indexes are missing.
func (db *DB) Ensure(ctx context.Context, kinds ...*store.Kind) error {
	return unavailable(db.driver.Ensure(ctx, kinds))
}

// ReadSchema returns nil if no schema is recorded, and fails if its table is missing.
func (db *DB) ReadSchema(ctx context.Context) (*StoredSchema, error) {
	return schemas.Get(ctx, db, store.Cluster)
}

// WriteSchema records the database's schema.
func (db *DB) WriteSchema(ctx context.Context, version int, shape string) error {
	return db.Apply(ctx, db.schemaWrite(version, shape))
}

func (db *DB) schemaWrite(version int, shape string) *store.Write {
	return db.put(schemas.Kind, schemas.Values(&StoredSchema{Version: version, Shape: shape}))
}
