package camunda

import (
	"cmp"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

func resolveIncident(c *call) (any, error) {
	key, err := c.key()
	if err == nil {
		err = c.decode(&referenced{})
	}
	if err != nil {
		return nil, err
	}
	// An incident of a failed start belongs to no instance that would lead to its tenant.
	t, err := c.find(key, func(t *mortise.Tenant) error {
		found, err := t.Incidents(c.ctx, mortise.IncidentFilter{Key: key}, mortise.Paging{})
		if err == nil && len(found.Items) == 0 {
			err = fault.New(fault.NotFound, "there is no open incident %d", key)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return nil, t.ResolveIncident(c.ctx, key)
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

func incidents() *collection {
	return &collection{
		name: "incidents", keyField: "incidentKey", order: sortBy{Field: "creationTime"}, inOrder: true,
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
					s.add(object{
						"incidentKey": i.Key, "processDefinitionId": i.Process, "elementId": i.Element, "errorType": errorType(i.Code),
						"errorMessage": i.Message, "state": active, "creationTime": i.Created, "tenantId": tenantID(t),
					}.with("processInstanceKey", i.Instance).with("processDefinitionKey", i.Definition).with("elementInstanceKey", i.Token).with("jobKey", i.Job))
					return nil
				})
			})
		},
	}
}
