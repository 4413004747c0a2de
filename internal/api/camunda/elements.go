package camunda

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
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
		name: "element-instances", keyField: "elementInstanceKey", order: SortBy{Field: "startDate"},
		fields: map[string]fieldKind{
			"elementInstanceKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text,
			"elementId": text, "elementName": text, "type": text, "state": text, "startDate": moment, "endDate": moment,
			"hasIncident": flag, "incidentKey": number, "tenantId": text,
		},
		states: []string{active, completed, terminated},
		read: func(s *scan, t *mortise.Tenant) error {
			f := mortise.InstanceFilter{OmitVariables: true, WithIncidents: s.filter.only("hasIncident").N == 1}
			if s.filter.only("state").S == active {
				f.State = mortise.Active
			}
			return s.eachInstance(t, f, func(in mortise.Instance) error { return ignoreMissing(s.addElements(t, in)) })
		},
	})
}

// activation is what the history tells about one token, open or ended.
type activation struct {
	element, state string
	body           bool
	started, ended time.Time
}

// activations reads an instance's tokens from its history, without the process's own.
func (s *scan) activations(t *mortise.Tenant, in mortise.Instance) (map[mortise.Key]*activation, error) {
	found, wanted := map[mortise.Key]*activation{}, mortise.Key(s.filter.only("elementInstanceKey").N)
	note := func(token mortise.Key, now activation) error {
		if token == in.Key || wanted != 0 && token != wanted {
			return nil
		}
		earlier := found[token]
		found[token] = &now
		if earlier == nil {
			return s.count()
		}
		now.started = earlier.started
		return nil
	}
	// Tokens are read before the history, so a token that ends between the two reads shows as ended.
	tokens, err := t.Tokens(s.ctx, in.Key)
	if err != nil && !errors.Is(err, mortise.ErrDamaged) { // its history may still tell
		return nil, err
	}
	last := in.Started
	err = all(func(p mortise.Paging) (mortise.Page[mortise.HistoryEntry], error) { return t.History(s.ctx, in.Key, p) }, func(e mortise.HistoryEntry) error {
		last = e.Time
		switch e.Type {
		case "activated":
			return note(e.Token, activation{e.Element, active, e.Body, e.Time, time.Time{}})
		case "completed":
			return note(e.Token, activation{e.Element, completed, e.Body, e.Time, e.Time})
		case "terminated":
			return note(e.Token, activation{e.Element, terminated, e.Body, e.Time, e.Time})
		}
		return nil
	})
	for _, token := range tokens {
		// A token may have an incident before it is activated, or a new element after a migration.
		known := found[token.Key]
		hasIncident := slices.ContainsFunc(in.Incidents, func(i mortise.Incident) bool { return i.Token == token.Key })
		if known == nil && hasIncident || known != nil && known.state == active {
			err = cmp.Or(err, note(token.Key, activation{token.Element, active, token.Body, last, time.Time{}}))
		}
	}
	return found, err
}

func (s *scan) addElements(t *mortise.Tenant, in mortise.Instance) error {
	m, err := s.model(t, in.Definition)
	if err != nil {
		return err
	}
	found, err := s.activations(t, in)
	if err != nil {
		return err
	}
	incidentOf := map[mortise.Key]mortise.Key{}
	for _, incident := range in.Incidents {
		incidentOf[incident.Token] = incident.Key
	}
	for token, a := range found {
		e := m.elements[a.element]
		if a.body {
			e.kind = "MULTI_INSTANCE_BODY"
		}
		s.add(&ElementInstance{
			Key: token, Instance: in.Key, Definition: in.Definition, Process: in.Process,
			Element: a.element, Name: cmp.Or(e.name, a.element), Type: cmp.Or(e.kind, "UNKNOWN"), State: a.state,
			Started: a.started, Ended: a.ended, HasIncident: incidentOf[token] != 0, Incident: incidentOf[token], Tenant: tenantID(t),
		}, nil)
	}
	return nil
}
