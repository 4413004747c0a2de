// Package upgrade brings a database to the schema of this release, and copies one
// database to another.
//
// A database records its schema's version, and a digest of its kinds. If either
// differs at a start, one node creates what is missing and runs the steps of the
// newer versions, while the other nodes wait.
package upgrade

import (
	"context"
	"crypto/sha256"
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
	// Steps holds, for each version that needs one, the change of records that
	// leads to it. They run in order, after the tables have their new shape. A
	// step that was interrupted runs again, so it must be safe to repeat.
	Steps map[int]func(context.Context, store.Conn) error
}

// Format implements commit.Upgrader.
func (s Schema) Format() int { return s.Version }

// all returns the kinds by name, each once, and their digest.
func (s Schema) all() (kinds []*store.Kind, shape string, err error) {
	kinds = append(commit.Kinds(), s.Kinds...)
	slices.SortStableFunc(kinds, func(a, b *store.Kind) int { return strings.Compare(a.Name, b.Name) })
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

// canOpen refuses a database that this release must not run on.
func (s Schema) canOpen(stored *commit.StoredSchema) error {
	if stored.Shape == unfinishedCopy {
		return fault.New(fault.StoreUnavailable, "the database is an unfinished copy of another; let the copy end, or run it again")
	}
	if stored.Version > s.Version {
		return fault.New(fault.StoreUnavailable, "the database has schema version %d, and this release of Mortise knows only up to %d; run a newer release", stored.Version, s.Version)
	}
	return nil
}
