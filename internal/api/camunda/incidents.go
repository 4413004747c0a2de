package camunda

import (
	"cmp"
	"time"

	"github.com/mortise-engine/mortise"
	engineincidents "github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/browse"
)

func resolveIncident(c *call, req KeyCommand) error {
	// tenantOf would miss the incident of a failed start, which has no instance.
	t, err := c.findTenant(req.Key, func(t *mortise.Tenant) error {
		found, err := t.Incidents(c.ctx, mortise.IncidentFilter{Key: req.Key}, mortise.Paging{})
		if err == nil && len(found.Items) == 0 {
			err = fault.New(fault.NotFound, "there is no open incident %d", req.Key)
		}
		return err
	})
	if err != nil {
		return err
	}
	return t.ResolveIncident(c.ctx, req.Key)
}

func errorType(code string) string {
	return cmp.Or(map[string]string{
		"job-failed":        "JOB_NO_RETRIES",
		"expression-failed": "EXTRACT_VALUE_ERROR",
		"no-flow":           "CONDITION_ERROR",
		"unhandled-error":   "UNHANDLED_ERROR_EVENT",
		"call-failed":       "CALLED_ELEMENT_ERROR",
		"decision-failed":   "DECISION_EVALUATION_ERROR",
	}[code], "UNKNOWN")
}

// Incident is an incident, open or ended.
type Incident struct {
	Key        mortise.Key `json:"incidentKey"`
	Instance   mortise.Key `json:"processInstanceKey,omitzero"`
	Root       mortise.Key `json:"rootProcessInstanceKey,omitzero"`
	Definition mortise.Key `json:"processDefinitionKey,omitzero"`
	Process    string      `json:"processDefinitionId"`
	Element    string      `json:"elementId"`
	Token      mortise.Key `json:"elementInstanceKey,omitzero"`
	Job        mortise.Key `json:"jobKey,omitzero"`
	ErrorType  string      `json:"errorType"`
	Message    string      `json:"errorMessage"`
	State      string      `json:"state"`
	Created    time.Time   `json:"creationTime"`
	Tenant     string      `json:"tenantId"`
}

func incidents() records[Incident] {
	return recordsOf[Incident](collection{
		name: "incidents", keyField: "incidentKey", order: []SortBy{{Field: "creationTime"}},
		fields: map[string]fieldKind{
			"incidentKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text, "elementId": text,
			"elementInstanceKey": number, "jobKey": number, "errorType": text, "errorMessage": text, "state": text, "creationTime": moment, "tenantId": text,
		},
		stored: map[string]string{
			"incidentKey": "key", "processInstanceKey": "instance", "processDefinitionKey": "definition", "processDefinitionId": "process", "elementId": "element",
			"creationTime": "created",
		},
		states: []string{active, resolved, "PENDING", "MIGRATED"},
		read:   (*scan).readIncidents,
	})
}

// resolved is also the state of an incident whose element has ended.
const resolved = "RESOLVED"

func (s *scan) readIncidents(t *mortise.Tenant) error {
	q, _, err := s.narrowed(t)
	q = s.inOrder(q, "key", "created")
	add := func(q browse.Query, i *search.Incident, state string) (bool, error) {
		err := s.add(&Incident{
			Key: mortise.Key(i.Key), Instance: mortise.Key(i.Instance), Root: mortise.Key(i.Root), Definition: mortise.Key(i.Definition), Process: i.Process, Element: i.Element,
			Token: mortise.Key(i.Token), Job: mortise.Key(i.Job), ErrorType: errorType(i.Code), Message: i.Message, State: state, Created: timeOf(i.Created), Tenant: tenantID(t),
		}, nil)
		return s.wantsAfter(q, i.Key, i.Created, 0), err
	}
	if err == nil && s.allows(active) {
		err = s.rows().OpenIncidents(s.ctx, t.Name(), byArrival(q), func(i *engineincidents.Incident) (bool, error) {
			at := search.Origin{Instance: i.Instance, Root: i.Root, Definition: i.Definition, Process: i.Process, Element: i.Element, Token: i.Token}
			return add(byArrival(q), &search.Incident{Key: i.Key, Origin: at, Job: i.Job, Code: i.Code, Message: i.Message, Created: i.Created}, active)
		})
	}
	if err != nil || !s.allows(resolved) {
		return err
	}
	// An incident that has ended since the search began must be in the rows by now.
	if err := s.rows().CaughtUp(s.ctx); err != nil {
		return err
	}
	return s.rows().EndedIncidents(s.ctx, t.Name(), q, func(i *search.Incident) (bool, error) { return add(q, i, resolved) })
}
