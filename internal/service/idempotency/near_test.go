package idempotency_test

import (
	"context"
	"errors"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// spread puts each partition on a shard of its own.
type spread struct{ store.Conn }

func (spread) Layout() *store.Layout {
	var layout store.Layout
	for p := range layout {
		layout[p] = p
	}
	return &layout
}

func TestAKeyServesOneRequestEvenIfItsEffectLiesOnAnotherShard(t *testing.T) {
	s, err := sqlite.Open(t.Context(), ":memory:")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	db := commit.Unwrap(s)
	if err := db.Start(t.Context(), upgrade.Schema{Version: 1, Kinds: idempotency.Kinds()}); err != nil {
		t.Fatal(err)
	}
	call := func(key string, target int64, effect func() error) (int64, error) {
		ctx := idempotency.For(idempotency.With(context.Background(), idempotency.Claim{Key: key}), "call", target)
		var result int64
		err := idempotency.InPartition(ctx, spread{db}, "shop", (store.PartitionOfName("shop", key)+target)%store.Partitions, func(ctx context.Context) (err error) {
			result, err = idempotency.Update(ctx, db, "shop", func(*store.Batch) (int64, error) { return target, effect() })
			return err
		})
		return result, err
	}
	never := func() error { return errors.New("the effect ran") }

	var overlapping error
	if _, err := call("a", 1, func() error { _, overlapping = call("a", 2, func() error { return nil }); return nil }); err != nil {
		t.Fatal(err)
	}
	if !errors.Is(overlapping, fault.InvalidRequest) {
		t.Errorf("another request with the key, while the first ran: %v", overlapping)
	}
	if result, err := call("a", 1, never); result != 1 || err != nil {
		t.Errorf("a repeat: %v, %v", result, err)
	}

	_, _ = call("b", 1, func() error { return fault.New(fault.NotFound, "refused") })
	if result, err := call("b", 2, func() error { return nil }); result != 2 || err != nil {
		t.Errorf("after a refusal: %v, %v", result, err)
	}

	_, _ = call("c", 1, func() error { return fault.New(fault.StoreUnavailable, "down") })
	if result, err := call("c", 1, func() error { return nil }); result != 1 || err != nil {
		t.Errorf("after an outage: %v, %v", result, err)
	}
}
