package camunda

import (
	"cmp"
	"reflect"
	"time"

	"github.com/mortise-engine/mortise"
	engineincidents "github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/browse"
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
		name: "process-instances", keyField: "processInstanceKey", order: []SortBy{{Field: "startDate", Order: descending}},
		fields: map[string]fieldKind{
			"processInstanceKey": number, "parentProcessInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text,
			"processDefinitionName": text, "processDefinitionVersion": number, "processDefinitionVersionTag": text, "tenantId": text,
			"startDate": moment, "endDate": moment, "state": text, "hasIncident": flag, "errorMessage": texts, "variables": values,
			"businessId": text, "tags": allTexts, "parentElementInstanceKey": number,
			"elementId": text, "elementInstanceState": text, "hasElementInstanceIncident": flag, "hasRetriesLeft": flag,
			"batchOperationKey": texts, "batchOperationId": texts, "incidentErrorHashCode": number,
		},
		stored: map[string]string{
			"processInstanceKey": "instance", "parentProcessInstanceKey": "parent", "processDefinitionKey": "definition", "processDefinitionId": "process",
			"processDefinitionVersion": "version", "startDate": "started", "endDate": "ended", "hasIncident": "incidents", "variables": "variables",
			"businessId": "businessId", "tags": "tags", "elementId": "elements",
		},
		states: []string{active, completed, terminated},
		read:   (*scan).readInstances,
	})
}

func (s *scan) readInstances(t *mortise.Tenant) error {
	q, _, err := s.narrowed(t)
	if err != nil {
		return err
	}
	batches, err := s.batchesByInstance(t)
	if err != nil {
		return err
	}
	var allowed []any
	for state, name := range states() {
		if s.allows(name) {
			allowed = append(allowed, string(state))
		}
	}
	if len(allowed) < len(states()) {
		q = q.With("state", browse.Is, allowed...)
	}
	read := s.rows().Instances
	if s.filter.uses("variables") || s.asksForElements() {
		read = s.rows().WholeInstances
	}
	readPart := func(q browse.Query, wanted bool) error {
		if !wanted {
			return nil
		}
		return read(s.ctx, t.Name(), q, func(in *search.Instance) (bool, error) {
			err := s.addInstance(t, in, batches[in.Key])
			return s.wantsAfter(q, in.Key, in.Started, in.Ended), err
		})
	}
	q = s.inOrder(q, "instance", "started", "ended")
	if q.By != "ended" {
		return readPart(q, true)
	}
	// The active ones come first, so that none is missed which ends meanwhile.
	if err := readPart(s.unended(q.With("state", browse.Is, string(mortise.Active)), "instance")); err != nil {
		return err
	}
	return readPart(s.ended(q.With("ended", browse.AtLeast, int64(1))))
}

func (s *scan) addInstance(t *mortise.Tenant, in *search.Instance, batches []string) error {
	record, err := s.named(t, &ProcessInstance{
		Key: mortise.Key(in.Key), Root: mortise.Key(in.Root), BusinessID: in.BusinessID, Parent: mortise.Key(in.Parent), ParentToken: mortise.Key(in.ParentToken), Definition: mortise.Key(in.Definition), Process: in.Process, Version: in.Version,
		State: states()[mortise.State(in.State)], Started: timeOf(in.Started), Ended: timeOf(in.Ended), HasIncident: in.Incidents > 0, Tags: in.Tags.Names(),
	})
	hidden := hiddenFields{}
	if batches != nil {
		hidden["batchOperationKey"], hidden["batchOperationId"] = batches, batches
	}
	if err == nil && s.filter.uses("incidentErrorHashCode") {
		err = s.addErrorHash(t, in, hidden)
	}
	if err == nil && s.filter.uses("errorMessage") {
		var messages []string
		err = s.eachIncidentOf(t, in, func(i *engineincidents.Incident) { messages = append(messages, i.Message) })
		hidden["errorMessage"] = messages
	}
	if err == nil && s.filter.uses("variables") {
		hidden["variables"], err = s.rootVariables(t, in)
	}
	if err == nil && s.filter.uses("hasRetriesLeft") {
		err = s.addRetriesLeft(t, in, hidden)
	}
	if err == nil && s.asksForElements() {
		err = s.addElement(t, in, row{record: reflect.ValueOf(record), columns: s.columns, hidden: hidden})
	}
	if err != nil {
		return err
	}
	return s.add(record, hidden)
}

// named adds to an instance what its model and its tenant tell.
func (c *call) named(t *mortise.Tenant, in *ProcessInstance) (*ProcessInstance, error) {
	m, err := c.model(t, in.Definition)
	if err != nil {
		return nil, err
	}
	in.ProcessName, in.VersionTag, in.Tags, in.Tenant = cmp.Or(m.name, in.Process), m.versionTag, append([]string{}, in.Tags...), tenantID(t)
	return in, nil
}

// getInstance reads the instance itself, so that a client which polls it never waits for a search.
func getInstance(c *call, key mortise.Key) (*ProcessInstance, error) {
	var in *mortise.Instance
	t, err := c.findTenant(key, func(t *mortise.Tenant) (err error) {
		in, err = t.Instance(c.ctx, key)
		return err
	})
	if err != nil {
		return nil, err
	}
	root, token := in.Key, int64(0)
	if in.Parent != 0 {
		if root, err = c.rootOf(tenantID(t), key); err != nil {
			return nil, err
		}
		if token, err = c.rows().CallTokenOf(c.ctx, t.Name(), int64(key)); err != nil {
			return nil, err
		}
	}
	return c.named(t, &ProcessInstance{
		Key: in.Key, Root: root, BusinessID: in.BusinessID, Parent: in.Parent, ParentToken: mortise.Key(token), Definition: in.Definition, Process: in.Process, Version: in.Version,
		State: states()[in.State], Started: in.Started, Ended: in.Ended, HasIncident: len(in.Incidents) > 0, Tags: in.Tags,
	})
}

// rootOf returns an instance's outermost caller, or 0 if the instance has just been deleted.
func (c *call) rootOf(tenantID string, instance mortise.Key) (mortise.Key, error) {
	if c.located != instance { // a page often has many records of one instance in a row
		at, err := c.rows().Locate(c.ctx, tenantName(tenantID), "instance", int64(instance))
		if ignoreMissing(err) != nil {
			return 0, err
		}
		c.located, c.root = instance, mortise.Key(at.Root)
	}
	return c.root, nil
}

func (s *scan) eachIncidentOf(t *mortise.Tenant, in *search.Instance, visit func(*engineincidents.Incident)) error {
	if in.Incidents == 0 {
		return nil
	}
	return s.rows().OpenIncidents(s.ctx, t.Name(), browse.Query{By: "arrival"}.With("instance", browse.Is, in.Key), func(i *engineincidents.Incident) (bool, error) {
		visit(i)
		return true, nil
	})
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
