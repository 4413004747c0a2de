package triggers

import (
	"context"
	"strings"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/store"
)

// The path of one of Camunda's inbound webhooks has an id, and names no process. So each has
// a trigger, which leads from that id to its element. The element need not be a start event.

const (
	// InboundWebhook is the value of the property inbound.type for such a webhook.
	InboundWebhook = "io.camunda:webhook:1"
	onInbound      = "inbound"
	// inboundSuffix keeps it apart from the trigger of a message start event. No id has a space.
	inboundSuffix = " inbound"
)

// InboundID returns the id of an element's inbound webhook, or "".
func InboundID(e *bpmn.Element) string {
	if e.Properties["inbound.type"] != InboundWebhook {
		return ""
	}
	return strings.TrimSpace(e.Properties["inbound.context"])
}

func addInbound(records map[string]*Trigger, process *bpmn.Process, l limits.Limits) {
	for _, e := range process.Elements {
		if id := InboundID(e); id != "" && l.Identifier("id", id) == nil {
			records[e.ID+inboundSuffix] = &Trigger{Kind: onInbound, Name: id}
		}
	}
}

// Upgrade adds the triggers of the webhooks that format 1 published without serving them. It can be repeated.
func Upgrade() store.Backfill {
	return definition.Republish("open the inbound webhooks of older versions", func(b *store.Batch, model *definition.Compiled) bool {
		if model.Tenant == limits.SharedTenant {
			return false
		}
		records := map[string]*Trigger{}
		addInbound(records, model.Process, limits.Limits{}.OrDefault())
		for element, t := range records {
			t.Tenant, t.Process, t.Element, t.Definition = model.Tenant, model.ID, element, model.Key
			Records.Put(b, t)
		}
		return len(records) > 0
	})
}

// Inbound is an element of a published version that has an inbound webhook.
type Inbound struct {
	Model   *definition.Compiled
	Element *bpmn.Element
}

// FindInbound returns the tenant's elements whose webhooks have that id.
func FindInbound(ctx context.Context, r store.Reader, definitions *definition.Service, tenant, id string) (all []Inbound, _ error) {
	found, err := Records.Find(ctx, r, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Eq("kind", onInbound), store.Eq("name", id)}})
	for _, t := range found {
		model, err := definitions.Load(ctx, r, tenant, t.Definition)
		if err != nil {
			return nil, err
		}
		if e := model.Process.Element(strings.TrimSuffix(t.Element, inboundSuffix)); e != nil {
			all = append(all, Inbound{model, e})
		}
	}
	return all, err
}
