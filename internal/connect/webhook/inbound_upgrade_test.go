package webhook_test

import (
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestTheUpgradeOpensTheWebhooksOfPublishedVersions(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		var paths []string
		for tenant, count := range map[string]int{"a": 22, "b": 1} {
			var models []mortise.Document
			for i := range count {
				id := fmt.Sprint("p", i)
				hook := bp.Properties("inbound.type", triggers.InboundWebhook, "inbound.context", id)
				models = append(models, mortise.Document{Name: id + ".bpmn", Data: bp.Process(id, bp.Start("hook", hook))})
				paths = append(paths, "POST /inbound/"+tenant+"/"+id)
			}
			Must(n.Engine.Tenant(tenant).Deploy(ctx, models...))(t)
		}
		opened(n).Models(starter(inbound()...))
		commit := func(b *store.Batch) error { return n.DB.Commit(ctx, b) }
		b := n.DB.Begin()
		for _, trigger := range Must(triggers.Records.Find(ctx, b, store.Query{AllTenants: true}))(t) {
			triggers.Records.Delete(b, trigger) // format 1 has none for webhooks
		}
		OK(t, commit(b))
		wantOrder(n, 404, "{}")
		wantText(t, Must(n.Webhooks(ctx, mortise.Paging{}))(t).Items[0].Closed, "upgrade")

		replaced := false
		for cursor, first := []byte(nil), true; first || cursor != nil; first = false {
			b := n.DB.Begin()
			next, _, err := triggers.Upgrade().Batch(ctx, b, cursor)
			OK(t, err)
			if len(next) > 0 && string(next[:1]) == "d" && !replaced {
				// The batch has read a version whose webhook is now taken away.
				replaced = true
				n.Models(starter())
				Equal(t, commit(b) != nil, true)
				continue
			}
			OK(t, commit(b))
			cursor = next
		}
		Equal(t, replaced, true)
		wantOrder(n, 404, "{}")
		for _, path := range paths {
			Equal(t, callInbound(n, path, "{}").Code, 200)
		}
	})
}
