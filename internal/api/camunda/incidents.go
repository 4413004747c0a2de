package camunda

import (
	"cmp"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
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

// Incident is an open incident.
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
		name: "incidents", keyField: "incidentKey", order: SortBy{Field: "creationTime"}, inOrder: true,
		fields: map[string]fieldKind{
			"incidentKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text, "elementId": text,
			"elementInstanceKey": number, "jobKey": number, "errorType": text, "errorMessage": text, "state": text, "creationTime": moment, "tenantId": text,
		},
		states:       []string{active},
		unusedStates: []string{"PENDING"},
		endedStates:  []string{"RESOLVED", "MIGRATED"},
		read: func(s *scan, t *mortise.Tenant) error {
			return s.eachOwner(t, func(instance mortise.Key) (err error) {
				f := mortise.IncidentFilter{Key: mortise.Key(s.filter.only("incidentKey").N), Instance: instance, Element: s.filter.only("elementId").S}
				if f.Process, err = s.process(t); err != nil {
					return err
				}
				return each(s, func(p mortise.Paging) (mortise.Page[mortise.Incident], error) { return t.Incidents(s.ctx, f, p) }, func(i mortise.Incident) error {
					s.add(&Incident{
						Key: i.Key, Instance: i.Instance, Definition: i.Definition, Process: i.Process, Element: i.Element, Token: i.Token, Job: i.Job,
						ErrorType: errorType(i.Code), Message: i.Message, State: active, Created: i.Created, Tenant: tenantID(t),
					}, nil)
					return nil
				})
			})
		},
	})
}
