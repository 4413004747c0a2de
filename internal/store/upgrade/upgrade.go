package upgrade

import (
	"context"
	"fmt"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// Upgrade implements commit.Upgrader. A database that is up to date costs one read,
// and takes no lock.
func (s Schema) Upgrade(ctx context.Context, db *commit.DB, join func(context.Context) error) error {
	kinds, shape, err := s.all()
	if err != nil {
		return err
	}
	// This read fails on an empty database. Any other cause fails again below.
	stored, _ := db.ReadSchema(ctx)
	if stored != nil {
		if err := s.canOpen(stored); err != nil {
			return err
		}
		if stored.Version == s.Version && stored.Shape == shape {
			return join(ctx)
		}
	}
	return db.Driver().Exclusive(ctx, func(ctx context.Context) error {
		version, err := s.ensureTables(ctx, db, kinds, shape)
		if err != nil {
			return err
		}
		// The node joins before the steps run, because they commit like any other caller.
		if err := join(ctx); err != nil {
			return err
		}
		return s.runSteps(ctx, db, version, shape)
	})
}

// ensureTables creates the missing tables, columns and indexes, and returns the
// version that the records have, which is 0 in a new database.
func (s Schema) ensureTables(ctx context.Context, db *commit.DB, kinds []*store.Kind, shape string) (version int, err error) {
	if err := db.Ensure(ctx, commit.SchemaKind()); err != nil {
		return 0, err
	}
	stored, err := db.ReadSchema(ctx)
	if err != nil {
		return 0, err
	}
	if stored == nil {
		stored = &commit.StoredSchema{}
	}
	if err := s.canOpen(stored); err != nil {
		return 0, err
	}
	if stored.Shape == shape {
		return stored.Version, nil
	}
	if err := db.Ensure(ctx, kinds...); err != nil {
		return 0, err
	}
	if stored.Rev == 0 {
		return 0, db.WriteSchema(ctx, 0, shape)
	}
	return stored.Version, db.WriteSchema(ctx, stored.Version, shape)
}

// runSteps runs the step of each version after from. It records each version as it
// is reached, so that an interrupted upgrade goes on from there.
func (s Schema) runSteps(ctx context.Context, db *commit.DB, from int, shape string) error {
	for version := from + 1; version <= s.Version; version++ {
		if step := s.Steps[version]; step != nil {
			if err := step(ctx, db); err != nil {
				return fmt.Errorf("migrating the database to schema version %d: %w", version, err)
			}
		}
		if err := db.WriteSchema(ctx, version, shape); err != nil {
			return err
		}
	}
	return nil
}
