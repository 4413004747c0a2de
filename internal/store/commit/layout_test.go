package commit_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// twoShards has the first partition on a shard of its own, and guesses otherwise while it fails.
type twoShards struct {
	vague
	failing atomic.Bool
}

func (*twoShards) Distribute(context.Context, []*store.Kind) error { return nil }

func (d *twoShards) Layout(context.Context) (*store.Layout, error) {
	if d.failing.Load() {
		return new(store.Layout), errors.New("the list of chunks cannot be read")
	}
	return &store.Layout{1}, nil
}

func TestAFailedReadKeepsTheLastLayout(t *testing.T) {
	s, err := sqlite.Open(t.Context(), ":memory:")
	must(t, err)
	d := &twoShards{vague: vague{Driver: commit.Unwrap(s).Driver()}}
	db := commit.New(d, commit.Options{})
	t.Cleanup(func() { must(t, db.Close()); must(t, s.Close()) })
	must(t, db.Start(t.Context(), upgrade.Schema{Version: 1, Kinds: []*store.Kind{entries.Kind}}))
	d.failing.Store(true)
	if err := db.ReadLayout(t.Context()); err == nil || *db.Layout() != (store.Layout{1}) {
		t.Fatalf("the layout is %v after the error %v", db.Layout(), err)
	}
}
