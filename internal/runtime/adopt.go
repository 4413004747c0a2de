package runtime

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/kv"
	"github.com/mortise-engine/mortise/internal/store"
)

// AdoptLegacyPauses turns the pause keys that are stored into the cluster's pause.
// A node calls it as it starts, for those that a copy, a restore or an earlier
// version has left. A key that the engine writes is adopted in that commit.
//
// Taking the keys and writing the pause are one commit, which fails unless this
// node's own deletes counted. The control record is read before the keys, so a
// resume in between is a conflict too, and the next attempt finds the keys gone.
// That is why a pause which an operator cleared cannot come back.
func (r *Runtime) AdoptLegacyPauses(ctx context.Context, entries *kv.Service) error {
	adopted := false
	err := store.Update(ctx, r.conn, func(b *store.Batch) error {
		c, err := r.readControl(ctx, b)
		if err != nil {
			return err
		}
		keys, err := takeLegacyPauses(ctx, b, entries)
		adopted = len(keys) > 0
		if err != nil || !adopted {
			return err
		}
		return r.pauseFor(b, c, keys[0])
	})
	if err != nil || !adopted {
		return err
	}
	return r.DB.Barrier(ctx)
}

// adoptWrittenKey adds the cluster's pause to a batch that writes a pause key.
func (r *Runtime) adoptWrittenKey(ctx context.Context, b *store.Batch, key *kv.Entry) error {
	c, err := r.readControl(ctx, b)
	if err != nil {
		return err
	}
	return r.pauseFor(b, c, key)
}

// pauseFor leaves a pause that holds already as it is.
func (r *Runtime) pauseFor(b *store.Batch, c *control, key *kv.Entry) error {
	if c.Cluster == nil {
		c.Cluster = &Pause{Reason: legacyReason(key), By: key.Key, Since: r.Now().UTC().Truncate(time.Millisecond)}
		b.OnCommit(func() {
			r.Logger.Warn("adopted Elsa's pause key; the cluster is paused until it is resumed", "key", key.Key)
		})
	}
	return c.save(b)
}

func takeLegacyPauses(ctx context.Context, b *store.Batch, entries *kv.Service) ([]*kv.Entry, error) {
	keys, err := entries.PauseKeys(ctx, b)
	for _, entry := range keys {
		entries.Take(b, entry.Tenant, entry.Key)
	}
	return keys, err
}

// legacyReason reads a key's value, which is the reason, or an object that has one.
func legacyReason(entry *kv.Entry) string {
	var object struct{ Reason string }
	if json.Unmarshal(entry.Value, &object) != nil {
		_ = json.Unmarshal(entry.Value, &object.Reason) // any other value gives no reason
	}
	if strings.TrimSpace(object.Reason) == "" {
		return "adopted from a legacy pause key"
	}
	return storable(object.Reason)
}
