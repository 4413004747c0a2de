package camunda

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/fault"
)

// maxBatch is how many instances the engine lets a bulk operation name.
const maxBatch = 100_000

// BatchRequest selects the instances of a new batch.
type BatchRequest struct {
	Filter Filter `json:"filter"`
	Reference
}

// CreatedBatch answers a [BatchRequest].
type CreatedBatch struct {
	Key  mortise.Key `json:"batchOperationKey"`
	Type string      `json:"batchOperationType"`
}

// MigrateBatchRequest moves instances to another version.
type MigrateBatchRequest struct {
	BatchRequest
	Plan struct {
		Target   OptionalKey      `json:"targetProcessDefinitionKey"`
		Mappings []ElementMapping `json:"mappingInstructions"`
	} `json:"migrationPlan"`
}

// ModifyBatchRequest moves the tokens at some elements.
type ModifyBatchRequest struct {
	BatchRequest
	Moves []ElementMapping `json:"moveInstructions"`
}

// selection is the instances that a batch is for. The filter is Camunda's, so they are chosen here, and the engine gets their keys.
type selection struct {
	tenant string
	keys   []int64
}

func (sel *selection) add(in *ProcessInstance) error {
	switch {
	case sel.tenant != "" && sel.tenant != in.Tenant:
		return invalid("the filter selects instances in the tenants %q and %q, and a batch is for one; add a tenantId", sel.tenant, in.Tenant)
	case len(sel.keys) == maxBatch:
		return fault.New(fault.LimitExceeded, "the filter selects more than %d instances; narrow it, for example by startDate", maxBatch)
	}
	sel.tenant, sel.keys = in.Tenant, append(sel.keys, int64(in.Key))
	return nil
}

// eachOperated visits the instances that match in the tenants where the caller is an operator.
func (c *call) eachOperated(raw Filter, visit func(*ProcessInstance) error, also ...condition) error {
	return processInstances().each(c, raw, func(in *ProcessInstance) error {
		if !c.sender.Caller.May(tenantName(in.Tenant), c.role) {
			return nil
		}
		return visit(in)
	}, also...)
}

func isActive() condition { return equal("state", scalarOf(active)) }

func isRoot() condition {
	return condition{field: "parentProcessInstanceKey", operator: "$exists", operands: []scalar{scalarOf(false)}}
}

// selectActive ignores a filter's state, as Camunda does.
func (c *call) selectActive(raw Filter, also ...condition) (*selection, error) {
	return c.selectInstances(raw, func(sel *selection) error {
		return c.eachOperated(raw.with("state", nil), sel.add, append(also, isActive())...)
	})
}

func (c *call) selectInstances(raw Filter, fill func(*selection) error) (*selection, error) {
	if raw == nil {
		return nil, invalid(`"filter" is missing; {} selects every instance`)
	}
	col, sel := processInstances(), &selection{keys: []int64{}}
	f, err := col.parseFilter(raw, true)
	if err != nil {
		return nil, err
	}
	if err := refuseEmptyTests(raw); err != nil {
		return nil, err
	}
	named := f.only("tenantId").S
	if named != "" && !c.sender.Caller.May(tenantName(named), c.role) {
		_, err := c.tenant(named)
		return nil, err
	}
	err = col.withRows(c, func() error { return fill(sel) })
	// A batch without instances lies in any tenant that will have it.
	own := slices.DeleteFunc(c.grantedTenants(), func(name string) bool { return !c.sender.Caller.May(name, c.role) })
	sel.tenant = cmp.Or(sel.tenant, named, append(own, mortise.DefaultTenant)[0])
	return sel, err
}

// refuseEmptyTests refuses a test without a value, such as an empty $in. A search ignores that, so a program
// which found no instance to cancel would cancel them all. The filter must have been parsed.
func refuseEmptyTests(raw Filter) (err error) {
	for field, data := range raw {
		var operators Filter
		var parts []Filter // the alternatives of $or, or the entries of variables
		empty := false
		if json.Unmarshal(data, &parts) == nil {
			for _, part := range parts {
				empty = empty || len(part) == 0 || string(part["value"]) == "null"
				err = cmp.Or(err, refuseEmptyTests(part))
			}
		} else if json.Unmarshal(data, &operators) == nil {
			excludesNone := len(operators) == 1 && bytes.HasPrefix(operators["$notIn"], []byte("["))
			maps.DeleteFunc(operators, func(_ string, operand json.RawMessage) bool { return isEmpty(operand) && string(operand) != `""` })
			empty = len(operators) == 0 && !excludesNone
		}
		if empty {
			return invalid("the filter %q has a test without a value, such as an empty $in, which would select every instance", field)
		}
	}
	return err
}

func (c *call) startBatch(sel *selection, req bulk.Request) (*CreatedBatch, error) {
	t, err := c.tenant(sel.tenant)
	if err != nil {
		return nil, err
	}
	req.Keys, req.Itemized = sel.keys, true
	op, err := bulk.Start(c.ctx, c.rows().Runner, c.rows().Index, t.Name(), req)
	if err != nil {
		return nil, err
	}
	return &batchOf(op).CreatedBatch, nil
}

// cancelInstances keeps a filter's parentProcessInstanceKey, which then selects nothing. Camunda
// drops it, and so cancels more than was asked for.
func cancelInstances(c *call, req BatchRequest) (*CreatedBatch, error) {
	sel, err := c.selectActive(req.Filter, isRoot())
	if err != nil {
		return nil, err
	}
	return c.startBatch(sel, bulk.Request{Action: bulk.ActionCancel})
}

func deleteInstances(c *call, req BatchRequest) (*CreatedBatch, error) {
	ended := condition{field: "state", operator: "$in", operands: []scalar{scalarOf(completed), scalarOf(terminated)}}
	sel, err := c.selectInstances(req.Filter, func(sel *selection) error { return c.eachOperated(req.Filter, sel.add, ended) })
	if err != nil {
		return nil, err
	}
	return c.startBatch(sel, bulk.Request{Action: bulk.ActionErase})
}

// resolveIncidents also takes the instances that a match has called.
func resolveIncidents(c *call, req BatchRequest) (*CreatedBatch, error) {
	sel, err := c.selectInstances(req.Filter, func(sel *selection) error {
		matches, taken := map[string][]int64{}, map[mortise.Key]bool{}
		take := func(in *ProcessInstance) error {
			if !in.HasIncident || taken[in.Key] {
				return nil
			}
			taken[in.Key] = true
			return sel.add(in)
		}
		err := c.eachOperated(req.Filter.with("state", nil), func(in *ProcessInstance) error {
			matches[in.Tenant] = append(matches[in.Tenant], int64(in.Key))
			return take(in)
		}, isActive())
		for tenant, keys := range matches {
			if err == nil {
				keys, err = c.rows().Called(c.ctx, tenantName(tenant), keys)
			}
			for some := range slices.Chunk(keys, keysAtOnce) {
				if err == nil {
					err = c.eachOperated(nil, take, oneOf("processInstanceKey", some...), equal("tenantId", scalarOf(tenant)))
				}
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return c.startBatch(sel, bulk.Request{Action: bulk.ActionRetry})
}

func resolveIncidentsOf(c *call, key mortise.Key) (*CreatedBatch, error) {
	t, _, err := c.instance(key)
	if err != nil {
		return nil, err
	}
	return resolveIncidents(c, BatchRequest{Filter: Filter{}.with("processInstanceKey", key).with("tenantId", tenantID(t))})
}

func migrateInstances(c *call, req MigrateBatchRequest) (*CreatedBatch, error) {
	if req.Plan.Target <= 0 {
		return nil, invalid(`"migrationPlan.targetProcessDefinitionKey" is missing`)
	}
	mapping, err := bySource(req.Plan.Mappings)
	if err != nil {
		return nil, err
	}
	target, err := c.version(req.Plan.Target.key())
	if err != nil {
		return nil, err
	}
	raw := req.Filter
	if raw != nil && raw["tenantId"] == nil && target.Tenant != mortise.SharedTenant { // no other tenant's instances can go there
		raw = raw.with("tenantId", tenantID(c.engine.Tenant(target.Tenant)))
	}
	sel, err := c.selectActive(raw)
	if err == nil {
		target, err = c.versionOfKind(c.engine.Tenant(tenantName(sel.tenant)), mortise.KindProcess, target.Key)
	}
	if err != nil {
		return nil, err
	}
	return c.startBatch(sel, bulk.Request{Action: bulk.ActionMigrate, Migration: control.Migration{Process: target.ID, Version: target.Version, Mapping: mapping}})
}

func bySource(mappings []ElementMapping) (map[string]string, error) {
	targets := map[string]string{}
	for _, m := range mappings {
		if _, twice := targets[m.From]; twice {
			return nil, invalid("the element %.80q is mapped twice", m.From)
		}
		targets[m.From] = m.To
	}
	return targets, nil
}

func modifyInstances(c *call, req ModifyBatchRequest) (*CreatedBatch, error) {
	if len(req.Moves) == 0 || len(req.Moves) > bulk.MaxMoves || slices.ContainsFunc(req.Moves, func(m ElementMapping) bool { return m.From == "" || m.To == "" }) {
		return nil, invalid(`"moveInstructions" must have 1 to %d entries, each with a sourceElementId and a targetElementId`, bulk.MaxMoves)
	}
	sel, err := c.selectActive(req.Filter)
	if err != nil {
		return nil, err
	}
	return c.startBatch(sel, bulk.Request{Action: bulk.ActionModify, Moves: mapped(req.Moves, func(m ElementMapping) control.Move { return control.Move(m) })})
}
