package camunda

import (
	"cmp"
	"time"

	"github.com/mortise-engine/mortise"
)

// The states of instances and element instances.
const (
	active     = "ACTIVE"
	completed  = "COMPLETED"
	terminated = "TERMINATED"
)

func states() map[mortise.State]string {
	return map[mortise.State]string{mortise.Active: active, mortise.Completed: completed, mortise.Canceled: terminated}
}

// ProcessInstance is an instance, running or ended.
type ProcessInstance struct {
	Key         mortise.Key `json:"processInstanceKey"`
	Root        mortise.Key `json:"rootProcessInstanceKey,omitzero"`
	Parent      mortise.Key `json:"parentProcessInstanceKey,omitzero"`
	ParentToken mortise.Key `json:"parentElementInstanceKey,omitzero"`
	BusinessID  string      `json:"businessId,omitzero"`
	Definition  mortise.Key `json:"processDefinitionKey"`
	Process     string      `json:"processDefinitionId"`
	ProcessName string      `json:"processDefinitionName"`
	Version     int         `json:"processDefinitionVersion"`
	VersionTag  string      `json:"processDefinitionVersionTag,omitzero"`
	State       string      `json:"state"`
	Started     time.Time   `json:"startDate"`
	Ended       time.Time   `json:"endDate,omitzero"`
	HasIncident bool        `json:"hasIncident"`
	Tags        []string    `json:"tags"`
	Tenant      string      `json:"tenantId"`
}

func processInstances() records[ProcessInstance] {
	return recordsOf[ProcessInstance](collection{
		name: "process-instances", keyField: "processInstanceKey", order: SortBy{Field: "startDate", Order: descending}, inOrder: true,
		fields: map[string]fieldKind{
			"processInstanceKey": number, "parentProcessInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text,
			"processDefinitionName": text, "processDefinitionVersion": number, "processDefinitionVersionTag": text, "tenantId": text,
			"startDate": moment, "endDate": moment, "state": text, "hasIncident": flag, "errorMessage": texts, "variables": values, "businessId": text,
		},
		states: []string{active, completed, terminated},
		read: func(s *scan, t *mortise.Tenant) error {
			return s.eachInstance(t, s.instanceFilter(), func(in mortise.Instance) error { return s.addInstance(t, in) })
		},
	})
}

// instanceFilter is the part of a search for instances that the engine's list takes.
func (s *scan) instanceFilter() mortise.InstanceFilter {
	f := mortise.InstanceFilter{
		Version: int(s.filter.only("processDefinitionVersion").N), Parent: mortise.Key(s.filter.only("parentProcessInstanceKey").N),
		WithIncidents: s.filter.only("hasIncident").N == 1, OmitVariables: !s.filter.uses("variables"),
	}
	for state, name := range states() {
		if s.filter.only("state").S == name {
			f.State = state
		}
	}
	for _, c := range s.filter.conditions {
		switch {
		case c.field != "startDate":
		case c.operator == "$gt" || c.operator == "$gte":
			f.StartedAfter = time.UnixMicro(c.operands[0].N).Add(-time.Millisecond)
		case c.operator == "$lt" || c.operator == "$lte":
			f.StartedBefore = time.UnixMicro(c.operands[0].N).Add(time.Millisecond)
		}
	}
	return f
}

func (s *scan) addInstance(t *mortise.Tenant, in mortise.Instance) error {
	m, err := s.model(t, in.Definition)
	if err != nil {
		return err
	}
	var messages []string
	for _, incident := range in.Incidents {
		messages = append(messages, incident.Message)
	}
	hidden := hiddenFields{"errorMessage": messages}
	if s.filter.uses("variables") {
		hidden["variables"], err = byName(in.Variables)
	}
	s.add(&ProcessInstance{
		Key: in.Key, Parent: in.Parent, Definition: in.Definition, Process: in.Process, ProcessName: cmp.Or(m.name, in.Process),
		Version: in.Version, VersionTag: m.versionTag, State: states()[in.State], Started: in.Started, Ended: in.Ended,
		HasIncident: len(messages) > 0, Tags: in.Tags, BusinessID: in.BusinessID, Tenant: tenantID(t),
	}, hidden)
	return err
}

// eachInstance visits the instances that a search's rows may belong to.
func (s *scan) eachInstance(t *mortise.Tenant, f mortise.InstanceFilter, visit func(mortise.Instance) error) error {
	return s.eachOwner(t, func(key mortise.Key) (err error) {
		if key != 0 {
			in, err := t.Instance(s.ctx, key)
			if err != nil {
				return err
			}
			return visit(*in)
		}
		if f.Process, err = s.process(t); err != nil {
			return err
		}
		return each(s, func(p mortise.Paging) (mortise.Page[mortise.Instance], error) { return t.Instances(s.ctx, f, p) }, visit)
	})
}

// eachOwner calls visit with each instance that the filter's keys lead to, or once
// with 0 if it has no such keys.
func (s *scan) eachOwner(t *mortise.Tenant, visit func(instance mortise.Key) error) error {
	for _, field := range []string{"processInstanceKey", "elementInstanceKey", "scopeKey", "variableKey", "jobKey", "userTaskKey"} {
		if _, limited := s.filter.among(field); !limited {
			continue
		}
		seen := map[mortise.Key]bool{}
		return s.eachKey(field, func(key mortise.Key) error {
			if field == "variableKey" {
				key = scopeOf(key)
			}
			instance, err := t.InstanceOf(s.ctx, key)
			if err != nil || seen[instance] {
				return err
			}
			seen[instance] = true
			return visit(instance)
		})
	}
	return visit(0)
}

// process returns the one process that the filter allows, or "".
func (s *scan) process(t *mortise.Tenant) (string, error) {
	id, key := s.filter.only("processDefinitionId").S, s.filter.only("processDefinitionKey").N
	if id != "" || key <= 0 {
		return id, nil
	}
	d, err := t.DefinitionByKey(s.ctx, mortise.Key(key))
	if err != nil { // the version may have been deleted while its instances remain
		return "", ignoreMissing(err)
	}
	return d.ID, nil
}
