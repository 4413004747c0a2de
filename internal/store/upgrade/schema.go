// Package upgrade brings a database to the schema of this release, and copies one
// database to another.
//
// A database records its schema's version, and a digest of its kinds. If either differs
// from the release's, an upgrade goes through three stages, and can be killed in any:
//
//  1. Prepare adds tables, columns and indexes, while older nodes go on (tables.go).
//     The database's catalog says what is left to do.
//  2. Switch stops the older nodes, and records the new schema (upgrade.go).
//  3. Finish rewrites older records in batches and drops unused indexes, while the
//     new nodes serve (backfill.go). Each batch commits with its progress.
package upgrade

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// Schema is what a release needs the database to hold.
type Schema struct {
	Version int
	// Kinds need not include those of the commit path.
	Kinds []*store.Kind
	// Views are created with the tables. One that exists is left as it is.
	Views []store.View
	// Steps holds, for each version that needs one, a change of records that must be
	// made before a node serves. Nobody writes meanwhile, so it must be short. They
	// run in order, and one that was interrupted runs again.
	Steps map[int]func(context.Context, store.Conn) error
	// Backfills run in order after the switch, unless the database has had them or is new.
	Backfills []store.Backfill
}

// Format implements commit.Upgrader.
func (s Schema) Format() int { return s.Version }

// all returns the kinds by name, each once, and a digest of them and the backfills.
func (s Schema) all() (kinds []*store.Kind, shape string, err error) {
	kinds = slices.Concat(ownKinds(), s.Kinds)
	slices.SortStableFunc(kinds, func(a, b *store.Kind) int { return strings.Compare(a.Name, b.Name) })
	kinds = slices.Compact(kinds)
	digest := sha256.New()
	for i, k := range kinds {
		if i > 0 && kinds[i-1].Name == k.Name {
			return nil, "", fmt.Errorf("store: two kinds are named %s", k.Name)
		}
		text := append([]byte(k.Name), '\n', byte(k.KeyLen))
		for _, c := range k.Columns {
			text = append(append(text, c.Name...), byte(c.Type))
		}
		for _, index := range k.Indexes {
			text = append(text, "\n"+strings.Join(index.Columns, ",")+" "+index.Sparse...)
		}
		digest.Write(append(text, 0))
	}
	for _, view := range s.Views {
		fmt.Fprintln(digest, view.Name)
	}
	for _, backfill := range s.Backfills {
		fmt.Fprintln(digest, backfill.Name)
	}
	return kinds, fmt.Sprintf("%x", digest.Sum(nil)[:12]), nil
}

// ownKinds lists the kinds that every database has.
func ownKinds() []*store.Kind { return append(commit.Kinds(), progress.Kind) }

// state is how far a database has come towards one release's schema.
type state int

const (
	outdated  state = iota
	switching       // the older nodes are stopped, and Schema.Steps are left
	finishing       // nodes can serve
	current
)

// shapeIn returns what the schema's record holds in a state after the first.
func shapeIn(at state, shape string) string {
	return shape + [...]string{switching: " switching", finishing: " finishing", current: ""}[at]
}

func (s Schema) stateOf(stored *commit.StoredSchema, shape string) state {
	for at := switching; at <= current; at++ {
		if stored != nil && stored.Version == s.Version && stored.Shape == shapeIn(at, shape) {
			return at
		}
	}
	return outdated
}

// canOpen refuses a database that this release must not run on.
func (s Schema) canOpen(stored *commit.StoredSchema) error {
	switch {
	case stored == nil:
	case stored.Shape == unfinishedCopy:
		return fault.New(fault.StoreUnavailable, "the database is an unfinished copy of another; let the copy end, or run it again")
	case stored.Version > s.Version:
		return fault.New(fault.StoreUnavailable, "the database has schema version %d, and this release of Mortise knows only up to %d; run a newer release", stored.Version, s.Version)
	}
	return nil
}

// Every format has a versionRecord. Format 1 has a format1Record in its place.
type (
	versionRecord struct {
		store.Meta
		Version int `store:"version"`
	}
	format1Record struct {
		store.Meta
		Shape string `store:"shape"`
	}
)

var (
	versions       = store.Declare[versionRecord]("schema")
	format1Records = store.Declare[format1Record]("schema")
)

// isFormat1 is true until the switch, since format 1 stored no digest.
func isFormat1(stored *commit.StoredSchema) bool {
	return stored != nil && stored.Version <= 1 && stored.Shape == ""
}

// readSchema reads the schema's record in a database of any format, and changes
// nothing. It returns nil for a new database.
func readSchema(ctx context.Context, db *commit.DB) (*commit.StoredSchema, error) {
	v, err := getIfDeclared(ctx, db, versions)
	if v == nil {
		return nil, err
	}
	stored, err := getIfDeclared(ctx, db, commit.Schemas())
	if err != nil {
		return nil, err
	}
	if stored == nil {
		stored = &commit.StoredSchema{Meta: store.Meta{Rev: v.Rev}, Version: v.Version}
	}
	if stored.Shape == "" {
		// The seal makes this read fail.
		if old, err := format1Records.Get(ctx, db, store.Cluster); errors.Is(err, fault.StoreUnavailable) {
			return nil, err
		} else if old != nil && old.Shape == unfinishedCopy {
			stored.Shape = unfinishedCopy
		}
	}
	return stored, nil
}

// getIfDeclared reads a record of the cluster. It returns nil if its table, or a column, is missing.
func getIfDeclared[T any](ctx context.Context, db *commit.DB, table *store.Table[T], key ...any) (*T, error) {
	changes, err := planTables(ctx, db, []*store.Kind{table.Kind})
	if err != nil || slices.ContainsFunc(changes, func(c store.Change) bool { return c.Action <= store.AddColumns }) {
		return nil, err
	}
	return table.Get(ctx, db, store.Cluster, key...)
}
