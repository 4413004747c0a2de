package camunda

import (
	"context"
	"errors"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
)

func TestLargeSearchesTakeTurnsAndSmallOnesPass(t *testing.T) {
	b := newBackend(nil)
	grow := func(ctx context.Context, bytes int) (*scan, error) {
		s := &scan{call: &call{backend: b, ctx: ctx}, keptBytes: bytes}
		return s, s.count()
	}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	var last *scan
	for range largeSearches {
		last, _ = grow(t.Context(), 2*smallSearchBytes)
	}
	if _, err := grow(gone, 2*smallSearchBytes); !errors.Is(err, context.Canceled) {
		t.Errorf("one more large search did not wait: %v", err)
	}
	if _, err := grow(gone, 100); err != nil {
		t.Errorf("a small search: %v", err)
	}
	b.searches.present.Add(waitingSearches)
	if _, err := grow(t.Context(), 2*smallSearchBytes); !errors.Is(err, fault.BacklogFull) {
		t.Errorf("a search behind a full line: %v", err)
	}
	last.end()
	if _, err := grow(t.Context(), 2*smallSearchBytes); err != nil {
		t.Errorf("a search after another has ended: %v", err)
	}
}
