package control

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/kv"
	"github.com/mortise-engine/mortise/internal/store"
)

// AdoptElsaPauses turns the pause keys that are stored into the cluster's pause.
// A node calls it as it starts, for those that a copy, a restore or an earlier
// version has left. A key that the engine writes is adopted in that commit.
//
// Taking the keys and writing the pause are one commit, which fails unless this
// node's own deletes counted. The control record is read before the keys, so a
// resume in between is a conflict too, and the next attempt finds the keys gone.
// That is why a pause which an operator cleared cannot come back.
func AdoptElsaPauses(ctx context.Context, r *step.Runner, entries *kv.Service) error {
	adopted := false
	err := store.Update(ctx, r.Conn, func(b *store.Batch) error {
		c, err := r.ReadPauses(ctx, b)
		if err != nil {
			return err
		}
		keys, err := takeElsaPauses(ctx, b, entries)
		adopted = len(keys) > 0
		if err != nil || !adopted {
			return err
		}
		return pauseFor(r, b, c, keys[0])
	})
	if err != nil || !adopted {
		return err
	}
	return r.DB.Barrier(ctx)
}

// AdoptWrittenKey adds the cluster's pause to a batch that writes a pause key.
func AdoptWrittenKey(ctx context.Context, r *step.Runner, b *store.Batch, key *kv.Entry) error {
	c, err := r.ReadPauses(ctx, b)
	if err != nil {
		return err
	}
	return pauseFor(r, b, c, key)
}

// pauseFor leaves a pause that holds already as it is.
func pauseFor(r *step.Runner, b *store.Batch, c *step.PauseRecord, key *kv.Entry) error {
	if c.Cluster == nil {
		c.Cluster = &step.Pause{Reason: elsaReason(key), By: key.Key, Since: r.Clock().UTC().Truncate(time.Millisecond)}
		b.OnCommit(func() {
			r.Logger.Warn("adopted Elsa's pause key; the cluster is paused until it is resumed", "key", key.Key)
		})
	}
	return c.Save(b)
}

func takeElsaPauses(ctx context.Context, b *store.Batch, entries *kv.Service) ([]*kv.Entry, error) {
	keys, err := entries.PauseKeys(ctx, b)
	for _, entry := range keys {
		entries.Take(b, entry.Tenant, entry.Key)
	}
	return keys, err
}

// elsaReason reads a key's value, which is the reason, or an object that has one.
func elsaReason(entry *kv.Entry) string {
	var object struct{ Reason string }
	if json.Unmarshal(entry.Value, &object) != nil {
		_ = json.Unmarshal(entry.Value, &object.Reason) // any other value gives no reason
	}
	if strings.TrimSpace(object.Reason) == "" {
		return "adopted from a legacy pause key"
	}
	return step.Storable(object.Reason)
}
