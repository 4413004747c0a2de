package runtime

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/kv"
	"github.com/mortise-engine/mortise/internal/store"
)

// watchLegacyPauses adopts legacy pause keys as they appear, until the node drains.
func (r *Runtime) watchLegacyPauses() {
	woken, stop := r.DB.Watch(kv.PauseTopic)
	defer stop()
	for r.doze(r.life, woken, sweepInterval) {
		if err := r.AdoptLegacyPauses(r.life); err != nil && r.life.Err() == nil {
			r.Logger.Warn("could not look for legacy pause keys", "error", err)
		}
	}
}

// AdoptLegacyPauses turns the pause keys that Elsa left into the cluster's pause.
//
// Taking the keys and writing the pause are one commit, which fails unless this
// node's own deletes counted. The control record is read before the keys, so a
// resume in between is a conflict too, and the next attempt finds the keys gone.
// That is why a pause which an operator cleared cannot come back.
func (r *Runtime) AdoptLegacyPauses(ctx context.Context) error {
	adopted := false
	err := store.Update(ctx, r.conn, func(b *store.Batch) error {
		c, err := r.readControl(ctx, b)
		if err != nil {
			return err
		}
		keys, err := r.takeLegacyPauses(ctx, b)
		if adopted = len(keys) > 0; !adopted {
			return err
		}
		if c.Cluster == nil {
			c.Cluster = &Pause{Reason: legacyReason(keys[0]), By: keys[0].Key, Since: r.Now().UTC().Truncate(time.Millisecond)}
		}
		return c.save(b)
	})
	if err != nil || !adopted {
		return err
	}
	r.Logger.Warn("adopted a legacy pause key; the cluster is paused until it is resumed")
	return r.DB.Barrier(ctx)
}

func (r *Runtime) takeLegacyPauses(ctx context.Context, b *store.Batch) ([]*kv.Entry, error) {
	keys, err := r.KV.PauseKeys(ctx, b)
	for _, entry := range keys {
		r.KV.Take(b, entry.Tenant, entry.Key)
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
