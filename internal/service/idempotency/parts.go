package idempotency

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/mortise-engine/mortise/internal/store"
)

// A call that makes several commits, of which each may fail alone, begins with Reserve. Then
// it makes each commit under a Part, so that a repeat does only what is left.

// Reserve ties the key of ctx, if there is one, to its request. It refuses a key that another request has.
func Reserve(ctx context.Context, c store.Conn, tenant string) error {
	if KeyOf(ctx) == "" {
		return nil
	}
	_, err := Update(ctx, c, tenant, func(*store.Batch) (struct{}, error) { return struct{}{}, nil })
	return err
}

// Part returns a context whose key follows from that of ctx and the part's name.
func Part(ctx context.Context, name string) context.Context {
	key := KeyOf(ctx)
	if key == "" {
		return ctx
	}
	return With(ctx, Claim{Key: fmt.Sprintf("%.16x %s", sha256.Sum256([]byte(key)), name)})
}
