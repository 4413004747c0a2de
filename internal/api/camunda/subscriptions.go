package camunda

import (
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/browse"
)

// SubscriptionOperations are those on waits for messages.
type SubscriptionOperations struct {
	Search           Search[MessageSubscription]
	SearchCorrelated Search[CorrelatedSubscription]
	ByDefinition     Search[SubscriptionStatistics]
}

func subscriptionOperations(b *backend) SubscriptionOperations {
	return SubscriptionOperations{
		Search:           operation(b, mortise.RoleViewer, "", messageSubscriptions().search),
		SearchCorrelated: operation(b, mortise.RoleViewer, "", correlatedSubscriptions().search),
		ByDefinition:     operation(b, mortise.RoleViewer, "", subscriptionStatistics),
	}
}

// MessageWait is what an open and a correlated subscription have in common.
type MessageWait struct {
	Instance       mortise.Key `json:"processInstanceKey"`
	Root           mortise.Key `json:"rootProcessInstanceKey,omitzero"`
	Definition     mortise.Key `json:"processDefinitionKey"`
	Process        string      `json:"processDefinitionId"`
	Element        string      `json:"elementId"`
	Token          mortise.Key `json:"elementInstanceKey,omitzero"`
	Name           string      `json:"messageName"`
	CorrelationKey string      `json:"correlationKey,omitzero"`
	Tenant         string      `json:"tenantId"`
}

// MessageSubscription is an instance's open wait for a message.
type MessageSubscription struct {
	Key mortise.Key `json:"messageSubscriptionKey"`
	MessageWait
	State   string    `json:"messageSubscriptionState"`
	Updated time.Time `json:"lastUpdatedDate"`
}

func messageSubscriptions() records[MessageSubscription] {
	return recordsOf[MessageSubscription](collection{
		name: "message-subscriptions", keyField: "messageSubscriptionKey", order: []SortBy{{Field: "messageSubscriptionKey"}},
		fields: map[string]fieldKind{
			"messageSubscriptionKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text, "elementId": text,
			"elementInstanceKey": number, "messageSubscriptionState": text, "lastUpdatedDate": moment, "messageName": text, "correlationKey": text, "tenantId": text,
		},
		stored: map[string]string{"messageSubscriptionKey": "wait", "processDefinitionId": "process", "messageName": "name", "correlationKey": "key"},
		read:   (*scan).readSubscriptions,
	})
}

func (s *scan) readSubscriptions(t *mortise.Tenant) error {
	if states, limited := s.filter.among("messageSubscriptionState"); limited && !slices.Contains(states, scalarOf(created)) {
		return Unsupported("a search for subscriptions that are not CREATED; search correlated-message-subscriptions for those that took a message")
	}
	q, instances, err := s.narrowed(t)
	if err != nil {
		return err
	}
	q = s.inOrder(q, "wait")
	read := func(q browse.Query) error {
		return s.rows().Subscriptions(s.ctx, t.Name(), q, func(sub *messages.Subscription) (bool, error) {
			err := s.addSubscription(t, sub)
			return q.By == "" || s.wantsMore(mortise.Key(sub.Wait)), err
		})
	}
	if instances == nil {
		return read(q)
	}
	// The table has no index on the instance, which would slow every message. The instance knows the keys.
	for _, instance := range instances {
		waits, err := s.messageWaits(t, instance)
		for some := range slices.Chunk(waits, keysAtOnce) {
			if err == nil {
				err = read(browse.Query{}.With("wait", browse.Is, mapped(some, func(w mortise.Wait) any { return int64(w.Key) })...))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// keysAtOnce is how many values a hint may have.
const keysAtOnce = 200

func (c *call) eachWait(t *mortise.Tenant, instance mortise.Key, visit func(mortise.Wait)) error {
	list := func(p mortise.Paging) (mortise.Page[mortise.Wait], error) { return t.Waits(c.ctx, instance, p) }
	return ignoreMissing(all(list, func(w mortise.Wait) error {
		visit(w)
		return nil
	}))
}

func (c *call) messageWaits(t *mortise.Tenant, instance mortise.Key) (waits []mortise.Wait, err error) {
	err = c.eachWait(t, instance, func(w mortise.Wait) {
		if w.Kind == "message" {
			waits = append(waits, w)
		}
	})
	return waits, err
}

func (s *scan) addSubscription(t *mortise.Tenant, sub *messages.Subscription) error {
	at := MessageWait{
		Instance: mortise.Key(sub.Instance), Root: mortise.Key(sub.Root), Definition: mortise.Key(sub.Definition), Process: sub.Process,
		Element: sub.Element, Token: mortise.Key(sub.Token), Name: sub.Name, CorrelationKey: sub.Key, Tenant: tenantID(t),
	}
	if sub.Token == 0 { // the first release made it
		in, err := t.Instance(s.ctx, at.Instance)
		if err == nil {
			at.Definition = in.Definition
			at.Root, err = s.rootOf(at.Tenant, at.Instance)
		}
		if err == nil {
			err = s.eachWait(t, at.Instance, func(w mortise.Wait) {
				if w.Key == mortise.Key(sub.Wait) {
					at.Element, at.Token = w.Element, w.Token
				}
			})
		}
		if err != nil || at.Token == 0 {
			return ignoreMissing(err)
		}
	}
	return s.add(&MessageSubscription{Key: mortise.Key(sub.Wait), MessageWait: at, State: created, Updated: timeOf(sub.Arrival / 1000)}, nil)
}

// CorrelatedSubscription is a message that an instance has taken. Messages have no keys, so Message repeats Key.
type CorrelatedSubscription struct {
	Key     mortise.Key `json:"subscriptionKey"`
	Message mortise.Key `json:"messageKey"`
	MessageWait
	Time      time.Time `json:"correlationTime"`
	Partition int       `json:"partitionId"`
}

func correlatedSubscriptions() records[CorrelatedSubscription] {
	return recordsOf[CorrelatedSubscription](collection{
		// A subscription that stays open takes several messages, so its key does not name a record.
		name: "correlated-message-subscriptions", keyField: "entry", order: []SortBy{{Field: "correlationTime"}},
		fields: map[string]fieldKind{
			"subscriptionKey": number, "messageKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text, "elementId": text,
			"elementInstanceKey": number, "correlationTime": moment, "messageName": text, "correlationKey": text, "partitionId": number, "tenantId": text,
		},
		stored: map[string]string{
			"subscriptionKey": "wait", "messageKey": "wait", "processDefinitionKey": "definition", "processDefinitionId": "process", "elementId": "element",
			"correlationTime": "time", "messageName": "name", "correlationKey": "correlation_key",
		},
		read: (*scan).readCorrelations,
	})
}

func (s *scan) readCorrelations(t *mortise.Tenant) error {
	q, _, err := s.narrowed(t)
	if err != nil {
		return err
	}
	q = s.inOrder(q, "time")
	return s.rows().Correlations(s.ctx, t.Name(), q, func(m *search.Correlation) (bool, error) {
		record := &CorrelatedSubscription{Key: mortise.Key(m.Wait), Message: mortise.Key(m.Wait), Time: timeOf(m.Time), Partition: 1, MessageWait: MessageWait{
			Instance: mortise.Key(m.Instance), Root: mortise.Key(m.Root), Definition: mortise.Key(m.Definition), Process: m.Process,
			Element: m.Element, Token: mortise.Key(m.Token), Name: m.Name, CorrelationKey: m.Key, Tenant: tenantID(t),
		}}
		if m.Wait == m.Instance { // a start event had no element instance to wait in
			record.Token = 0
		}
		err := s.add(record, hiddenFields{"entry": fmt.Sprintf("%019d-%010d", m.Instance, m.Entry)})
		return s.wantsAfter(q, 0, m.Time, 0), err
	})
}

// SubscriptionStatistics counts the open subscriptions of one version.
type SubscriptionStatistics struct {
	Definition    mortise.Key `json:"processDefinitionKey"`
	Process       string      `json:"processDefinitionId"`
	Instances     int         `json:"processInstancesWithActiveSubscriptions"`
	Subscriptions int         `json:"activeSubscriptions"`
	Tenant        string      `json:"tenantId"`
}

func subscriptionStatistics(c *call, req SearchRequest) (*SearchResult[SubscriptionStatistics], error) {
	sums := recordsOf[SubscriptionStatistics](collection{
		name: "statistics", keyField: "processDefinitionKey", order: []SortBy{{Field: "processDefinitionKey"}},
		read: func(s *scan, t *mortise.Tenant) error {
			sums, counted := groups[mortise.Key, SubscriptionStatistics]{}, map[mortise.Key]bool{}
			err := messageSubscriptions().each(c, req.Filter, func(sub *MessageSubscription) error {
				sum, err := sums.of(sub.Definition)
				if err != nil {
					return err
				}
				sum.Definition, sum.Process, sum.Tenant, sum.Subscriptions = sub.Definition, sub.Process, sub.Tenant, sum.Subscriptions+1
				if !counted[sub.Instance] {
					counted[sub.Instance], sum.Instances = true, sum.Instances+1
				}
				return nil
			}, inTenant(t))
			return sums.addTo(s, err)
		},
	})
	return sums.search(c, SearchRequest{Sort: req.Sort, Page: req.Page})
}
