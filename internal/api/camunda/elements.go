package camunda

import (
	"cmp"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	engineincidents "github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/browse"
)

// ElementInstance is one run of an element, open or ended. The engine calls it a token.
type ElementInstance struct {
	Key         mortise.Key `json:"elementInstanceKey"`
	Instance    mortise.Key `json:"processInstanceKey"`
	Root        mortise.Key `json:"rootProcessInstanceKey,omitzero"`
	Definition  mortise.Key `json:"processDefinitionKey"`
	Process     string      `json:"processDefinitionId"`
	Element     string      `json:"elementId"`
	Name        string      `json:"elementName"`
	Type        string      `json:"type"`
	State       string      `json:"state"`
	Started     time.Time   `json:"startDate"`
	Ended       time.Time   `json:"endDate,omitzero"`
	HasIncident bool        `json:"hasIncident"`
	Incident    mortise.Key `json:"incidentKey,omitzero"`
	Tenant      string      `json:"tenantId"`
}

func elementInstances() records[ElementInstance] {
	return recordsOf[ElementInstance](collection{
		name: "element-instances", keyField: "elementInstanceKey", order: []SortBy{{Field: "startDate"}},
		fields: map[string]fieldKind{
			"elementInstanceKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text,
			"elementId": text, "elementName": text, "type": text, "state": text, "startDate": moment, "endDate": moment,
			"hasIncident": flag, "incidentKey": number, "elementInstanceScopeKey": number, "tenantId": text,
		},
		stored: map[string]string{
			"processInstanceKey": "instance", "processDefinitionKey": "definition", "processDefinitionId": "process", "elementId": "elements",
			"startDate": "started", "endDate": "ended", "hasIncident": "incidents", "elementInstanceKey": "token",
		},
		states: []string{active, completed, terminated},
		read:   (*scan).readElements,
	})
}

func (s *scan) readElements(t *mortise.Tenant) error {
	q, _, err := s.narrowed(t)
	if err != nil {
		return err
	}
	if _, limited := s.filter.among("incidentKey"); limited {
		q = q.With("incidents", browse.AtLeast, int64(1))
	}
	if !s.allows(completed, terminated) {
		q = q.With("state", browse.Is, string(mortise.Active))
	} else if !s.allows(active, completed) {
		q = q.With("runs", browse.Is, search.Terminated)
	}
	byScope := s.filter.uses("elementInstanceScopeKey")
	return s.eachPack(t, q, func(in *search.Instance) (func(*search.Pack) error, error) {
		m, err := s.model(t, mortise.Key(in.Definition))
		if err != nil {
			return nil, err
		}
		incidentOf := map[int64]mortise.Key{}
		return func(pack *search.Pack) (err error) {
			for i := 0; i < len(pack.Runs) && err == nil; i++ {
				run := &pack.Runs[i]
				e := m.elements[run.Element]
				if run.Body {
					e.kind = "MULTI_INSTANCE_BODY"
				}
				var hidden hiddenFields
				if byScope {
					hidden = hiddenFields{"elementInstanceScopeKey": mortise.Key(cmp.Or(run.Scope, in.Key))}
				}
				err = s.add(&ElementInstance{
					Key: mortise.Key(run.Key), Instance: mortise.Key(in.Key), Root: mortise.Key(in.Root), Definition: mortise.Key(in.Definition), Process: in.Process,
					Element: run.Element, Name: cmp.Or(e.name, run.Element), Type: cmp.Or(e.kind, "UNKNOWN"), State: strings.ToUpper(run.State),
					Started: timeOf(run.Started), Ended: timeOf(run.Ended), HasIncident: incidentOf[run.Key] != 0, Incident: incidentOf[run.Key], Tenant: tenantID(t),
				}, hidden)
			}
			return err
		}, s.eachIncidentOf(t, in, func(i *engineincidents.Incident) { incidentOf[i.Token] = mortise.Key(i.Key) })
	})
}
