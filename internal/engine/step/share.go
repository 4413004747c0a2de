package step

import (
	"github.com/mortise-engine/mortise/internal/store"
)

// Share returns the partitions whose background work this node does. Any node still
// takes any request, and Settle works on all partitions.
func (n *node) Share() store.Share {
	if share := n.share.Load(); share != nil {
		return *share
	}
	return store.Share{}
}

// HoldShare takes a share of the partitions, and keeps it until the node drains. A node
// that works for one tenant leaves the others' shares as they are.
func (n *node) HoldShare() {
	if n.OnlyTenant != "" {
		n.share.Store(new(store.AllPartitions()))
		return
	}
	n.Background.Go(func() {
		n.DB.Share(n.Draining, func(share store.Share) {
			n.share.Store(&share)
			n.Logger.Debug("this node's share of the background work has changed", "first", share.First, "partitions", share.End-share.First)
		})
	})
}
