package messages

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Audience is the instances of one process that wait for a message of one name.
type Audience struct{ Tenant, Process, Name string }

func (a Audience) where(more ...store.Cond) []store.Cond {
	return append(more, store.Tenant(a.Tenant), store.Eq("name", a.Name), store.Eq("process", a.Process))
}

// Next returns the instance that would get a message with the key, or nil.
func (a Audience) Next(ctx context.Context, r *step.Runner, key string) (*step.Record, error) {
	first, err := subscriptions.First(ctx, r.Conn, store.Query{Where: a.where(store.Eq("key", key)), Order: store.Asc("arrival")})
	if first == nil {
		return nil, err
	}
	return step.Records.Get(ctx, r.Conn, a.Tenant, first.Instance)
}

// HasOtherThan reports whether one of them runs another version than the one with the given key. With 0, any counts.
func (a Audience) HasOtherThan(ctx context.Context, r *step.Runner, definition int64) (bool, error) {
	where := a.where()
	if definition != 0 {
		where = append(where, store.Ne("definition", definition))
	}
	waiting, err := subscriptions.Count(ctx, r.Conn, store.Query{Where: where, Limit: 1})
	return waiting > 0, err
}
