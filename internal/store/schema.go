package store

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
)

// Schema is what a release needs the database to hold.
type Schema struct {
	Version int
	// Kinds need not include the store's own.
	Kinds []*Kind
	// Steps holds, for each version that needs one, the change of records that
	// leads to it. They run in order, after the tables have their new shape. A
	// step that was interrupted runs again, so it must be safe to repeat.
	Steps map[int]func(context.Context, Conn) error
}

type schemaRecord struct {
	Meta
	Version int `store:"version"`
	// Shape is a digest of the kinds, which tells a start that none is missing.
	Shape string `store:"shape"`
}

var schemas = Declare[schemaRecord]("schema")

// Kinds lists the store's own kinds.
func Kinds() []*Kind { return []*Kind{schemas.Kind, counters.Kind, nodes.Kind, lanes.Kind, slots.Kind} }

// all returns the kinds by name, each once, and their digest.
func (s Schema) all() (kinds []*Kind, shape string, err error) {
	kinds = append(Kinds(), s.Kinds...)
	slices.SortStableFunc(kinds, func(a, b *Kind) int { return strings.Compare(a.Name, b.Name) })
	kinds = slices.Compact(kinds)
	digest := sha256.New()
	for i, k := range kinds {
		if i > 0 && kinds[i-1].Name == k.Name {
			return nil, "", fmt.Errorf("store: two kinds are named %s", k.Name)
		}
		fmt.Fprintln(digest, k.Name, k.Columns, k.KeyLen, k.Indexes)
	}
	return kinds, fmt.Sprintf("%x", digest.Sum(nil)[:12]), nil
}

func (s Schema) admits(stored *schemaRecord) error {
	if stored.Shape == unfinishedCopy {
		return fault.New(fault.StoreUnavailable, "the database is an unfinished copy of another; let the copy end, or run it again")
	}
	if stored.Version > s.Version {
		return fault.New(fault.StoreUnavailable, "the database has schema version %d, and this release of Mortise knows only up to %d; run a newer release", stored.Version, s.Version)
	}
	return nil
}

// migrate leaves db running on the schema. The node joins before the steps run,
// because they commit like any other caller.
func (db *DB) migrate(ctx context.Context, s Schema) error {
	kinds, shape, err := s.all()
	if err != nil {
		return err
	}
	// This read fails on an empty database. Any other cause fails again below.
	if stored, _ := schemas.Get(ctx, db, Cluster); stored != nil {
		if err := s.admits(stored); err != nil {
			return err
		}
		if stored.Version == s.Version && stored.Shape == shape {
			return db.run(ctx)
		}
	}
	return db.driver.Exclusive(ctx, func(ctx context.Context) error {
		if err := db.driver.Ensure(ctx, []*Kind{schemas.Kind}); err != nil {
			return unavailable(err)
		}
		stored, err := schemas.Get(ctx, db, Cluster)
		if err != nil {
			return err
		}
		if stored == nil {
			stored = &schemaRecord{}
		}
		if err := s.admits(stored); err != nil {
			return err
		}
		if stored.Shape != shape {
			if err := db.driver.Ensure(ctx, kinds); err != nil {
				return unavailable(err)
			}
		}
		record := func(version int, more ...*Write) error {
			w := schemas.write(db.Begin(), Put, &schemaRecord{Version: version, Shape: shape})
			return db.insist(ctx, func(tx Tx) error { return tx.Apply(ctx, append([]*Write{w}, more...)) })
		}
		if stored.Rev == 0 {
			err = record(0, db.slotWrites()...)
		} else if stored.Shape != shape {
			err = record(stored.Version)
		}
		if err == nil {
			err = db.run(ctx)
		}
		for version := stored.Version + 1; err == nil && version <= s.Version; version++ {
			if step := s.Steps[version]; step != nil {
				if err := step(ctx, db); err != nil {
					return fmt.Errorf("migrating the database to schema version %d: %w", version, err)
				}
			}
			err = record(version)
		}
		return err
	})
}
