package camunda

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// InstanceOperations are those that look into one instance, steer it or delete it.
type InstanceOperations struct {
	CallHierarchy          Operation[mortise.Key, *[]CallHierarchyEntry]
	SequenceFlows          Get[Items[SequenceFlow]]
	SearchIncidents        Operation[KeyedSearch, *SearchResult[Incident]]
	SearchElementIncidents Operation[KeyedSearch, *SearchResult[Incident]]
	ActivateElements       Operation[ActivateElementsRequest, None]
	Delete                 Operation[KeyCommand, None]
}

func instanceOperations(b *backend) InstanceOperations {
	return InstanceOperations{
		CallHierarchy:          operation(b, mortise.RoleViewer, "", callHierarchy),
		SequenceFlows:          operation(b, mortise.RoleViewer, "", sequenceFlows),
		SearchIncidents:        operation(b, mortise.RoleViewer, "", searchInstanceIncidents),
		SearchElementIncidents: operation(b, mortise.RoleViewer, "", searchElementIncidents),
		ActivateElements:       command(b, mortise.RoleWorker, "activateElements", activateElements),
		Delete:                 command(b, mortise.RoleOperator, "eraseInstance", deleteInstance),
	}
}

// instance returns the instance with a key, and its tenant.
func (c *call) instance(key mortise.Key) (t *mortise.Tenant, in *mortise.Instance, err error) {
	t, err = c.tenantOf(key)
	if err == nil {
		in, err = t.Instance(c.ctx, key)
	}
	return t, in, err
}

// CallHierarchyEntry is an instance or one of its callers.
type CallHierarchyEntry struct {
	Key         mortise.Key `json:"processInstanceKey"`
	Definition  mortise.Key `json:"processDefinitionKey"`
	ProcessName string      `json:"processDefinitionName"`
}

// callHierarchy begins at the root, or below a caller that retention has deleted.
func callHierarchy(c *call, key mortise.Key) (*[]CallHierarchyEntry, error) {
	t, in, err := c.instance(key)
	if err != nil {
		return nil, err
	}
	var chain []CallHierarchyEntry
	for seen := map[mortise.Key]bool{}; err == nil && !seen[in.Key]; {
		var m *model
		if m, err = c.model(t, in.Definition); err != nil {
			return nil, err
		}
		seen[in.Key], chain = true, append(chain, CallHierarchyEntry{Key: in.Key, Definition: in.Definition, ProcessName: cmp.Or(m.name, in.Process)})
		if in.Parent != 0 {
			in, err = t.Instance(c.ctx, in.Parent)
		}
	}
	slices.Reverse(chain)
	return &chain, ignoreMissing(err)
}

// SequenceFlow is a flow that an instance has taken, once or more.
type SequenceFlow struct {
	ID         string      `json:"sequenceFlowId"`
	Element    string      `json:"elementId"`
	Instance   mortise.Key `json:"processInstanceKey"`
	Root       mortise.Key `json:"rootProcessInstanceKey,omitzero"`
	Definition mortise.Key `json:"processDefinitionKey"`
	Process    string      `json:"processDefinitionId"`
	Tenant     string      `json:"tenantId"`
}

func sequenceFlows(c *call, key mortise.Key) (*Items[SequenceFlow], error) {
	t, in, err := c.instance(key)
	if err != nil {
		return nil, err
	}
	root, err := c.rootOf(tenantID(t), key)
	if err != nil {
		return nil, err
	}
	flows, seen := &Items[SequenceFlow]{}, map[string]bool{}
	history := func(p mortise.Paging) (mortise.Page[mortise.HistoryEntry], error) { return t.History(c.ctx, key, p) }
	return flows, all(history, func(e mortise.HistoryEntry) error {
		if e.Type == "flow" && !seen[e.Element] {
			seen[e.Element] = true
			flows.Items = append(flows.Items, &SequenceFlow{
				ID: fmt.Sprintf("%d_%s", key, e.Element), Element: e.Element, Instance: key, Root: root, Definition: in.Definition, Process: in.Process, Tenant: tenantID(t),
			})
		}
		return nil
	})
}

// searchInstanceIncidents includes those of the instances that it has called.
func searchInstanceIncidents(c *call, req KeyedSearch) (*SearchResult[Incident], error) {
	t, _, err := c.instance(req.Key)
	if err != nil {
		return nil, err
	}
	called, err := c.rows().Called(c.ctx, t.Name(), []int64{int64(req.Key)})
	if err != nil {
		return nil, err
	}
	return c.searchIncidentsOf(t, req.SearchRequest, append(called, int64(req.Key)), func(*Incident) bool { return true })
}

// searchIncidentsOf answers a search from the incidents of some instances that are wanted.
func (c *call) searchIncidentsOf(t *mortise.Tenant, req SearchRequest, instances []int64, wanted func(*Incident) bool) (*SearchResult[Incident], error) {
	return incidents().searchWith(c, req, false, func(s *scan) (err error) {
		for some := range slices.Chunk(instances, keysAtOnce) {
			if err == nil {
				err = incidents().each(c, nil, func(i *Incident) error {
					if !wanted(i) {
						return nil
					}
					return s.add(i, nil)
				}, oneOf("processInstanceKey", some...), inTenant(t))
			}
		}
		return err
	})
}

// searchElementIncidents includes those of the elements inside it, and of the instances that any of them has called.
func searchElementIncidents(c *call, req KeyedSearch) (*SearchResult[Incident], error) {
	t, err := c.tenantOf(req.Key)
	if err != nil {
		return nil, err
	}
	instance, err := t.InstanceOf(c.ctx, req.Key)
	if err != nil {
		return nil, err
	}
	if instance == req.Key {
		return searchInstanceIncidents(c, req)
	}
	inside, children, err := c.inside(t, instance, req.Key)
	if err != nil {
		return nil, err
	}
	called, err := c.rows().Called(c.ctx, t.Name(), children)
	if err != nil {
		return nil, err
	}
	return c.searchIncidentsOf(t, req.SearchRequest, slices.Concat(called, children, []int64{int64(instance)}), func(i *Incident) bool {
		return i.Instance != instance || inside[i.Token]
	})
}

// inside returns a token with those inside it, and the instances that they have called.
func (c *call) inside(t *mortise.Tenant, instance, token mortise.Key) (inside map[mortise.Key]bool, children []int64, err error) {
	tokens, err := t.Tokens(c.ctx, instance)
	if err != nil {
		return nil, nil, err
	}
	inside = map[mortise.Key]bool{token: true}
	for _, token := range tokens { // a scope is older than what is in it
		inside[token.Key] = inside[token.Key] || inside[token.Parent]
	}
	err = elementInstances().withRows(c, func() error {
		if err := c.addEndedInside(t, instance, token, inside); err != nil {
			return err
		}
		return processInstances().each(c, nil, func(child *ProcessInstance) error {
			if inside[child.ParentToken] {
				children = append(children, int64(child.Key))
			}
			return nil
		}, oneOf("parentProcessInstanceKey", instance), inTenant(t))
	})
	return inside, children, err
}

// addEndedInside goes by the model and the order of runs, since an ended run does not name its scope. It leaves
// out those that might belong to another run of the scope's element, which was active at the same time.
func (c *call) addEndedInside(t *mortise.Tenant, instance, token mortise.Key, inside map[mortise.Key]bool) error {
	var runs []*ElementInstance
	err := elementInstances().each(c, nil, func(e *ElementInstance) error {
		runs = append(runs, e)
		return nil
	}, oneOf("processInstanceKey", instance), inTenant(t))
	if err != nil {
		return err
	}
	slices.SortFunc(runs, func(a, b *ElementInstance) int { return cmp.Compare(a.Key, b.Key) })
	at := slices.IndexFunc(runs, func(e *ElementInstance) bool { return e.Key == token })
	if at < 0 {
		return fault.New(fault.NotFound, "there is no element instance %d", token)
	}
	scope := runs[at]
	m, err := c.model(t, scope.Definition)
	isRival := func(e *ElementInstance) bool { return e.Element == scope.Element && e.Type == scope.Type }
	if err != nil || slices.ContainsFunc(runs[:at], func(e *ElementInstance) bool { return isRival(e) && (e.Ended.IsZero() || e.Ended.After(scope.Started)) }) {
		return err
	}
	for _, e := range runs[at+1:] {
		if isRival(e) {
			break
		}
		for id := e.Element; id != "" && !inside[e.Key]; id = m.elements[id].parent {
			inside[e.Key] = id == scope.Element
		}
	}
	return nil
}

// ActivateElementsRequest starts elements in the ad-hoc sub-process whose element instance has a key.
type ActivateElementsRequest struct {
	Key      mortise.Key `json:"-"`
	Elements []struct {
		Element   string    `json:"elementId"`
		Variables Variables `json:"variables"`
	} `json:"elements"`
	CancelRemaining bool `json:"cancelRemainingInstances"`
}

func activateElements(c *call, req ActivateElementsRequest) error {
	t, err := c.tenantOf(req.Key)
	if err != nil {
		return err
	}
	step := mortise.AdHocStep{CancelRemaining: req.CancelRemaining}
	for _, e := range req.Elements {
		step.Activate = append(step.Activate, mortise.AdHocElement{Element: e.Element, Variables: e.Variables.value()})
	}
	return t.ActivateElements(c.ctx, req.Key, step)
}

func deleteInstance(c *call, req KeyCommand) error {
	t, err := c.tenantOf(req.Key)
	if err != nil {
		return err
	}
	return t.Erase(c.ctx, req.Key)
}
