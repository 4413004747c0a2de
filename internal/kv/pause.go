package kv

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// PausePrefix starts the keys under which Elsa keeps a pause. The runtime adopts
// them, from any tenant, into the cluster's pause.
const PausePrefix = "elsa.quiescence.pause."

// PauseTopic is notified by each commit that writes a key with PausePrefix.
const PauseTopic = "kv/pause"

// PauseKeys returns every tenant's entries under PausePrefix, by key and tenant.
func (s *Service) PauseKeys(ctx context.Context, r store.Reader) ([]*Entry, error) {
	found, err := entries.Find(ctx, r, store.Query{
		AllTenants: true,
		Where:      []store.Cond{store.HasPrefix("key", PausePrefix), s.isLive()},
		Order:      store.Asc("key", "tenant"),
	})
	list := make([]*Entry, len(found))
	for i, r := range found {
		list[i] = r.entry()
	}
	return list, err
}

// Take adds the deletion of one tenant's entry to b, which then commits only if
// its own statement removed the entry.
func (s *Service) Take(b *store.Batch, tenant, key string) {
	entries.Take(b, []store.Cond{s.isLive()}, tenant, key)
}
