package idempotency

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// A key's record lies in the partition of its hash, and the call's effect may lie on
// another shard. To commit both would take two phases. So there the effect commits with a
// record in its own partition, which every repeat of the call finds, since it names the same
// target. The usual record follows in a commit of its own. That one only serves to refuse
// the key for another target, so a crash between the two doubles nothing.

// nearRecord is a record that lies with its call's effect.
type nearRecord struct {
	store.Meta
	Key       string `store:"key,key"`
	Partition int64  `store:"partition,key"`
	outcome
}

var nearRecords = store.Declare[nearRecord]("near_receipts", store.On("created", "partition"))

// nearby is where a call's effect lies.
type nearby struct {
	partition int64
	// apart is false if the usual record goes into the same batch.
	apart bool
	// pending is the usual record, if the latest attempt has left it for later.
	pending *record
}

// Near says in which partition the call under ctx writes. That must follow from the request
// alone, and may be store.AnyPartition. Call finish after the call has committed.
func Near(ctx context.Context, c store.Conn, tenant string, partition int64) (_ context.Context, finish func()) {
	claim, _ := ctx.Value(claimKey{}).(Claim)
	layout := c.Layout()
	if claim.Key == "" || layout == nil || partition == store.AnyPartition {
		return ctx, func() {}
	}
	// Nodes may disagree on the layout, so it decides only when the usual record is written.
	own := store.PartitionOfName(tenant, claim.Key)
	if own == partition {
		return ctx, func() {}
	}
	claim.near = &nearby{partition: partition, apart: !c.Lent() && layout[own] != layout[partition]}
	return context.WithValue(ctx, claimKey{}, claim), func() {
		if rec := claim.near.pending; rec != nil {
			b := c.Begin()
			records.Insert(b, rec)
			_ = c.Commit(ctx, b) // the call has succeeded, and its repeats need only the other record
		}
	}
}

// find returns what an earlier call with the claim's key has stored, or nil.
func (c Claim) find(ctx context.Context, b *store.Batch, tenant string) (*outcome, error) {
	if c.near != nil {
		c.near.pending = nil
	}
	usual, err := records.Get(ctx, b, tenant, c.Key)
	if err != nil {
		return nil, err
	}
	// Two requests that overlapped may both have succeeded under one key. Each can be repeated.
	if c.near != nil && (usual == nil || !c.matches(usual.Fingerprint)) {
		if near, err := nearRecords.Get(ctx, b, tenant, c.Key, c.near.partition); err != nil {
			return nil, err
		} else if near != nil {
			return &near.outcome, nil
		}
	}
	if usual == nil {
		return nil, nil
	}
	return &usual.outcome, nil
}

// keep adds the call's outcome to b.
func (c Claim) keep(b *store.Batch, tenant string, o outcome) {
	usual := &record{Meta: store.Meta{Tenant: tenant}, Key: c.Key, outcome: o}
	if c.near != nil {
		nearRecords.Insert(b, &nearRecord{Meta: usual.Meta, Key: c.Key, Partition: c.near.partition, outcome: o})
	}
	if c.near != nil && c.near.apart {
		c.near.pending = usual
	} else {
		records.Insert(b, usual)
	}
}
