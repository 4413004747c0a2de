// Package idempotency makes a call with an idempotency key take effect once. The
// call's result is stored in the same commit as its effect, and a repeat of the
// call gets that result instead of a second effect.
package idempotency

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/store"
)

// Lifetime is the least time for which a key is remembered.
const Lifetime = 24 * time.Hour

type record struct {
	store.Meta
	Key string `store:"key,key,partition"`
	outcome
}

// outcome is what is remembered of a call that succeeded.
type outcome struct {
	Fingerprint string `store:"fingerprint"`
	// Since is when its Lifetime begins: at the call, or later for a claim with Keep.
	Since  int64  `store:"created"`
	Result []byte `store:"result"`
}

// The table is named "receipts" in the stored format.
var records = store.Declare[record]("receipts", store.On("created", "partition"))

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{records.Kind, nearRecords.Kind} }

// Do runs decide, which adds a call's effect to b, unless a call with the same idempotency
// key has already succeeded. Every writing call passes through it exactly once. The result
// must survive JSON, and stay small. A failure stores no record.
//
// Two racing repeats both insert the record, so one of them meets a conflict.
func Do[T any](ctx context.Context, b *store.Batch, tenant string, decide func() (T, error)) (T, error) {
	claim, _ := ctx.Value(claimKey{}).(Claim)
	if claim.Key == "" {
		return audited(ctx, b, tenant, decide)
	}
	claim.repeated.Store(false)
	var result T
	earlier, reserved, err := claim.find(ctx, b, tenant)
	switch {
	case err != nil:
		return result, err
	case earlier != nil && !claim.matches(b, earlier.Fingerprint):
		return result, fault.New(fault.InvalidRequest, "the idempotency key %q was used for another request; give each request a key of its own", claim.Key)
	case earlier != nil:
		if err := json.Unmarshal(earlier.Result, &result); err != nil {
			return result, fault.New(fault.InvalidRequest, "the idempotency key %q was used for another kind of call", claim.Key)
		}
		claim.repeated.Store(true)
		return result, nil
	}
	if result, err = audited(ctx, b, tenant, decide); err != nil {
		// After any failure but a refusal, the batch may hold half of the effect.
		if !store.IsRefusal(err) {
			return result, err
		}
		// A refusal may be caused by a repeat of this call that committed meanwhile, so look
		// for its record.
		earlier, _, _ = claim.find(ctx, b, tenant)
		if earlier != nil {
			return Do(ctx, b, tenant, decide)
		}
		return result, err
	}
	data, err := json.Marshal(result)
	if err != nil {
		return result, fmt.Errorf("storing the result for idempotency key %q: %w", claim.Key, err)
	}
	claim.keep(b, tenant, reserved, claim.outcome(b, data))
	return result, nil
}

func (c Claim) outcome(b *store.Batch, result []byte) outcome {
	return outcome{Fingerprint: c.stored(b), Since: b.Now().Add(max(c.Keep-Lifetime, 0)).UnixMilli(), Result: result}
}

// audited runs decide, and puts the call in the audit trail unless it is refused.
func audited[T any](ctx context.Context, b *store.Batch, tenant string, decide func() (T, error)) (T, error) {
	result, err := decide()
	if err == nil {
		audit.Record(ctx, b, tenant, result)
	}
	return result, err
}

// Update is store.Update for a caller's call: decide runs under Do.
func Update[T any](ctx context.Context, c store.Conn, tenant string, decide func(*store.Batch) (T, error)) (result T, err error) {
	err = store.Update(ctx, c, func(b *store.Batch) (err error) {
		result, err = Do(ctx, b, tenant, func() (T, error) { return decide(b) })
		return err
	})
	return result, err
}

// Sweep deletes some records that have outlived Lifetime, and reports whether there may be
// more.
func Sweep(ctx context.Context, c store.Conn, share store.Share, now time.Time) (bool, error) {
	old := store.Lt("created", now.Add(-Lifetime).UnixMilli())
	more, err := records.Purge(ctx, c, share.Cond(), old)
	if more || err != nil {
		return more, err
	}
	return nearRecords.Purge(ctx, c, share.Cond(), old)
}
