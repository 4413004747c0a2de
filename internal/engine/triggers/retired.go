package triggers

import (
	"context"
	"errors"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/store"
)

// When a new version drops a webhook, or its process is retracted, instances may still wait at it,
// and senders may still repeat what it has taken.
// Such a webhook is retired: a trigger leads from its address to the last version that had it.
// Earlier versions are left out, so that credentials which have been replaced stay invalid.

const onRetired = "retired"

// InboundAddress names an inbound webhook for [FindRetired].
func InboundAddress(id string) string { return "inbound " + id }

// WebhookAddress names one of Mortise's own webhooks for [FindRetired].
func WebhookAddress(process, element string) string { return "webhook " + process + " " + element }

// callback is a webhook, and the message with which it resumes instances. One that starts its process has none.
type callback struct{ address, message string }

// callbacksOf returns those of each element of a version, which may be nil, by the element's id.
func callbacksOf(model *definition.Compiled) map[string][]callback {
	found := map[string][]callback{}
	if model == nil || model.Process == nil {
		return found
	}
	for _, e := range model.Process.Elements {
		var message string
		if starts := e.Kind == bpmn.KindStartEvent && e.Parent.Parent == nil; !starts {
			if e.Event != nil && e.Event.Type == bpmn.EventMessage {
				message, _ = e.Event.Name.Literal()
			}
			if message == "" {
				continue
			}
		}
		if id := InboundID(e); id != "" {
			found[e.ID] = append(found[e.ID], callback{InboundAddress(id), message})
		}
		if e.Webhook != nil {
			found[e.ID] = append(found[e.ID], callback{WebhookAddress(model.ID, e.ID), message})
		}
	}
	return found
}

// retire keeps a trigger for each callback that old or an earlier version had, and published lacks.
// The former triggers have been deleted.
func (h hooks) retire(b *store.Batch, former []*Trigger, old, published *definition.Compiled) {
	served := map[callback]bool{}
	for _, callbacks := range callbacksOf(published) {
		for _, c := range callbacks {
			served[c] = true
		}
	}
	keep := func(t Trigger) {
		if !served[callback{t.Name, t.ID}] {
			Records.Put(b, &t)
		}
	}
	for _, t := range former {
		if t.Kind == onRetired {
			keep(*t)
		}
	}
	for element, callbacks := range callbacksOf(old) {
		for _, c := range callbacks {
			// An id that is too long was never served, and would not fit an index.
			if len(c.address) > 3*h.Limits.IdentifierBytes || h.Limits.OptionalIdentifier("name", c.message) != nil {
				continue
			}
			keep(Trigger{
				Meta: store.Meta{Tenant: old.Tenant}, Process: old.ID, Element: element + " " + c.address + " " + c.message,
				Definition: old.Key, Kind: onRetired, Name: c.address, ID: c.message,
			})
		}
	}
}

// Retired is an element whose webhook no published version has.
type Retired struct {
	Inbound
	Address, Message string
}

// Starts reports whether it started its process, so that no instance waits at it.
func (r Retired) Starts() bool { return r.Message == "" }

// FindRetired returns the tenant's retired webhooks at an address, or all of them if that is empty.
func FindRetired(ctx context.Context, r store.Reader, definitions *definition.Service, tenant, address string) (all []Retired, _ error) {
	where := []store.Cond{store.Tenant(tenant), store.Eq("kind", onRetired)}
	if address != "" {
		where = append(where, store.Eq("name", address))
	}
	found, err := Records.Find(ctx, r, store.Query{Where: where})
	for _, t := range found {
		model, err := definitions.Load(ctx, r, tenant, t.Definition)
		if errors.Is(err, fault.NotFound) { // the version has been deleted
			continue
		}
		if err != nil {
			return nil, err
		}
		id, _, _ := strings.Cut(t.Element, " ")
		if e := model.Process.Element(id); e != nil {
			all = append(all, Retired{Inbound{model, e}, t.Name, t.ID})
		}
	}
	return all, err
}
