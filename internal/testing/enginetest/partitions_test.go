package enginetest

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAFamilysKeysAllNameThePartitionOfItsBusinessID(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.ActSharded()
		n.Models(bp.Line("child", bp.Service("each", bp.ForEach("for i in 1..150 return i"))), bp.Line("p", bp.Call("call", "child")))
		key := Must(n.Start(t.Context(), "p", nil, mortise.WithBusinessID("A-17")))(t).Key
		jobs, other := n.Offered("each"), n.Node(engine.Manual) // which knows of no shards, as after a copy
		Equal(t, len(jobs), 150)
		for i, job := range jobs {
			Equal(t, store.PartitionOfKey(int64(job.Key)), store.PartitionOfName("default", "A-17"))
			OK(t, []*Node{n, other}[i%2].CompleteJob(t.Context(), job.Key, nil))
		}
		n.WantState(key, mortise.Completed)
		n.WantNothingLeft()
	})
}

func TestAnInstanceFromOneDatabaseGoesOnAmongShards(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		each := bp.ForEach("for i in 1..70 return i")
		n.Models(bp.Line("p", bp.Service("before", each), bp.Service("after", each)))
		key := n.Begin("p", "")
		n.ActSharded()
		for _, jobType := range []string{"before", "after"} {
			for _, job := range n.Offered(jobType) {
				OK(t, n.CompleteJob(t.Context(), job.Key, nil))
			}
		}
		n.WantState(key, mortise.Completed)
		Equal(t, n.Completions(key, "after"), 70)
	})
}

func TestAnIdempotencyKeyOnAnotherShardTakesEffectOnce(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		other := n.Node(engine.Manual)
		n.ActSharded()
		other.ActSharded()
		n.Models(bp.Line("p")) // it ends at once, so its business id guards nothing
		start := func(on *Node, businessID string) error {
			return Err(on.Start(mortise.WithIdempotencyKey(t.Context(), "request"), "p", nil, mortise.WithBusinessID(businessID)))
		}
		late := other.Stall("near_receipts", func() error { return start(other, "A-17") })
		OK(t, start(n, "A-17"))
		OK(t, late())
		Refused(t, start(other, "B-18"), mortise.ErrInvalidRequest)

		// As if the reservation had expired before the record that lies with the effect.
		OK(t, n.DB.Apply(t.Context(), &store.Write{Op: store.Remove, Kind: idempotency.Kinds()[0], Row: store.Row{Values: []any{"default", "request"}}}))
		Equal(t, n.Rows(idempotency.Kinds(), "receipts"), 0)
		OK(t, start(other, "A-17"))
		Equal(t, len(n.All("p")), 1)

		// The repeat has reserved the key again.
		Refused(t, start(other, "B-18"), mortise.ErrInvalidRequest)
	})
}
