package step

import "github.com/mortise-engine/mortise/internal/store"

// MarkStandalone is the kind of the marks that name a [Standalone]. Those of the kind 0 name an instance.
const MarkStandalone = 1

// MarkChanged has the projector of package search read an instance, once b has committed.
func (n *node) MarkChanged(b *store.Batch, tenant string, instance int64) {
	b.Mark(store.Mark{Tenant: tenant, Key: instance}, n.Share())
}
