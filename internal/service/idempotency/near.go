package idempotency

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// A key's record lies in the partition of its hash, and the call's effect may lie on
// another shard. To commit both would take two phases. So there the call first reserves the
// key, with a record that has no result. That only serves to refuse the key to another
// request. The result commits with the effect, in a record in the effect's partition, which
// every repeat of the call finds, since it names the same target.

// nearRecord is a record that lies with its call's effect.
type nearRecord struct {
	store.Meta
	Key       string `store:"key,key"`
	Partition int64  `store:"partition,key"`
	outcome
}

var nearRecords = store.Declare[nearRecord]("near_receipts", store.On("created", "partition"))

// InPartition runs a call that writes in one partition. That must follow from the request
// alone, and may be store.AnyPartition.
func InPartition(ctx context.Context, c store.Conn, tenant string, partition int64, call func(context.Context) error) error {
	claim, _ := ctx.Value(claimKey{}).(Claim)
	layout := c.Layout()
	if claim.Key == "" || layout == nil || partition == store.AnyPartition {
		return call(ctx)
	}
	own := store.PartitionOfName(tenant, claim.Key)
	if own == partition {
		return call(ctx)
	}
	claim.near = &partition
	ctx = context.WithValue(ctx, claimKey{}, claim)
	// Nodes may disagree on the layout, so it decides only whether the key is reserved first.
	if c.Lent() || layout[own] == layout[partition] {
		return call(ctx)
	}
	b := c.Begin()
	reservation := &record{Meta: store.Meta{Tenant: tenant}, Key: claim.Key, outcome: claim.outcome(b, nil)}
	records.Insert(b, reservation)
	if err := c.Commit(ctx, b); store.IsConflict(err) {
		return call(ctx)
	} else if err != nil {
		return err
	}
	err := call(ctx)
	if err != nil && store.IsRefusal(err) && ctx.Err() == nil {
		b = c.Begin()
		records.Delete(b, reservation)
		_ = c.Commit(ctx, b) // if this fails, the key is still good for the same request
	}
	return err
}

// find returns what an earlier call with the claim's key has stored, or nil. It also
// reports whether the key has its usual record.
func (c Claim) find(ctx context.Context, b *store.Batch, tenant string) (_ *outcome, reserved bool, _ error) {
	usual, err := records.Get(ctx, b, tenant, c.Key)
	if err != nil {
		return nil, false, err
	}
	reserved = usual != nil
	if reserved && (len(usual.Result) > 0 || !c.matches(b, usual.Fingerprint)) {
		return &usual.outcome, true, nil
	}
	if c.near == nil {
		return nil, false, nil
	}
	near, err := nearRecords.Get(ctx, b, tenant, c.Key, *c.near)
	if near == nil {
		return nil, reserved, err
	}
	return &near.outcome, reserved, nil
}

// keep adds the call's outcome to b.
func (c Claim) keep(b *store.Batch, tenant string, reserved bool, o outcome) {
	meta := store.Meta{Tenant: tenant}
	if c.near != nil {
		nearRecords.Insert(b, &nearRecord{Meta: meta, Key: c.Key, Partition: *c.near, outcome: o})
	}
	if !reserved {
		records.Insert(b, &record{Meta: meta, Key: c.Key, outcome: o})
	}
}
