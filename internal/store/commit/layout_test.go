package commit_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// twoShards has the first partition on a shard of its own, and guesses otherwise while it fails.
type twoShards struct {
	vague
	failing atomic.Bool
	// down makes the first partition's shard fail its reads.
	down atomic.Bool
}

func (d *twoShards) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	if d.down.Load() && kind.PartitionOf(key) == 0 {
		return store.Row{}, false, errors.New("the shard is down")
	}
	return d.vague.Get(ctx, kind, key)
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

func TestAShardThatAnswersAgainIsUsedWithinASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, err := sqlite.Open(t.Context(), ":memory:")
		must(t, err)
		d := &twoShards{vague: vague{Driver: commit.Unwrap(s).Driver()}}
		d.down.Store(true)
		db := commit.New(d, commit.Options{})
		defer func() { must(t, db.Close()); must(t, s.Close()) }()
		must(t, db.Start(t.Context(), upgrade.Schema{Version: 1, Kinds: []*store.Kind{entries.Kind}}))
		before := db.Layout().Silent()
		synctest.Wait()
		d.down.Store(false)
		<-time.After(time.Second) // of the test's own clock
		synctest.Wait()
		if after := db.Layout().Silent(); before != 1 || after != 0 {
			t.Fatalf("the silent partitions went from %b to %b", before, after)
		}
	})
}
