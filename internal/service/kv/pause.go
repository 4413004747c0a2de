package kv

import (
	"context"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/store"
)

// pausePrefixes start the keys under which Elsa keeps a pause: the current one,
// and then the older one. Such a key, in any tenant, pauses the cluster.
var pausePrefixes = []string{"elsa.quiescence.host-pause.", "elsa.quiescence.pause."}

func isPauseKey(key string) bool {
	return slices.ContainsFunc(pausePrefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

// OnPauseKey has each write of a pause key call pause, which adds the cluster's
// pause to the same batch. The entry itself is then not stored. Call it before any
// other method.
func (s *Service) OnPauseKey(pause func(context.Context, *store.Batch, *Entry) error) {
	s.pause = pause
}

func (s *Service) pauses(r *record) bool { return s.pause != nil && isPauseKey(r.Key) && s.live(r) }

// adopt turns the write of r that b holds into a pause, if r has a pause key.
func (s *Service) adopt(ctx context.Context, b *store.Batch, r *record) error {
	if !s.pauses(r) {
		return nil
	}
	entries.Remove(b, r.Tenant, r.Key)
	return s.pause(ctx, b, r.entry())
}

// awaitPause follows the commit of a write to key. If that has paused the cluster,
// it returns once no node commits new work. A lent transaction is still open, so
// there is nothing to wait for yet.
func (s *Service) awaitPause(ctx context.Context, key string) error {
	if !isPauseKey(key) || s.conn.Lent() {
		return nil
	}
	return s.db.Barrier(ctx)
}

// PauseKeys returns every tenant's stored pause keys, by key and tenant.
func (s *Service) PauseKeys(ctx context.Context, r store.Reader) (list []*Entry, err error) {
	for _, prefix := range pausePrefixes {
		found, err := entries.Find(ctx, r, store.Query{
			AllTenants: true,
			Where:      []store.Cond{store.HasPrefix("key", prefix), s.isLive()},
			Order:      store.Asc("key", "tenant"),
		})
		if err != nil {
			return nil, err
		}
		for _, r := range found {
			list = append(list, r.entry())
		}
	}
	return list, nil
}

// Take adds the deletion of one tenant's entry to b, which then commits only if
// its own statement removed the entry.
func (s *Service) Take(b *store.Batch, tenant, key string) {
	entries.Take(b, []store.Cond{s.isLive()}, tenant, key)
}
