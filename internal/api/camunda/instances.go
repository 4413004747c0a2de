package camunda

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/fault"
)

// defaultWait is for a request that waits, and does not say for how long.
const defaultWait = 10 * time.Second

// referenced is the part that many commands share. The reference would show in
// exported records, which Mortise does not have.
type referenced struct {
	OperationReference refused `json:"operationReference"`
}

type startRequest struct {
	ID                string    `json:"processDefinitionId"`
	Version           int       `json:"processDefinitionVersion"`
	Key               long      `json:"processDefinitionKey"`
	Tenant            string    `json:"tenantId"`
	Variables         variables `json:"variables"`
	StartInstructions []struct {
		Element string `json:"elementId"`
	} `json:"startInstructions"`
	Await   bool     `json:"awaitCompletion"`
	Fetch   []string `json:"fetchVariables"`
	Timeout long     `json:"requestTimeout"`

	OperationReference  refused `json:"operationReference"`
	RuntimeInstructions refused `json:"runtimeInstructions"`
	Tags                refused `json:"tags"`
}

func (req *startRequest) option(r *instances.StartRequest) {
	r.Version, r.Definition = max(req.Version, 0), int64(req.Key.key())
	for _, instruction := range req.StartInstructions {
		r.Before = append(r.Before, instruction.Element)
	}
	if req.Await {
		r.Wait = cmp.Or(max(req.Timeout.duration(), 0), defaultWait)
	}
}

func start(c *call) (any, error) {
	var req startRequest
	t, err := c.within(&req, &req.Tenant)
	switch {
	case err != nil:
		return nil, err
	case (req.ID == "") == (req.Key.key() == 0):
		return nil, invalid("name the process by either processDefinitionId or processDefinitionKey")
	case req.Version < -1, req.Version > 0 && req.ID == "":
		return nil, invalid("processDefinitionVersion must be -1 for the latest, or a version of processDefinitionId")
	}
	in, err := t.Start(c.ctx, req.ID, req.Variables.value(), req.option)
	if err != nil {
		return nil, err
	}
	result := map[string]json.RawMessage{}
	switch {
	case !req.Await:
	case in.State == mortise.Active:
		return nil, withStatus(http.StatusGatewayTimeout, fault.New(fault.LimitExceeded, "instance %d has not ended within the requestTimeout, and goes on", in.Key))
	case in.State == mortise.Canceled:
		return nil, fault.New(fault.Conflict, "instance %d was canceled", in.Key)
	default:
		result, err = byName(in.Variables)
		maps.DeleteFunc(result, func(name string, _ json.RawMessage) bool {
			return len(req.Fetch) > 0 && !slices.Contains(req.Fetch, name)
		})
	}
	return object{
		"processInstanceKey": in.Key, "processDefinitionKey": in.Definition, "processDefinitionId": in.Process,
		"processDefinitionVersion": in.Version, "tenantId": tenantID(t), "variables": result, "tags": []string{},
	}, err
}

func cancel(c *call) (any, error) {
	t, key, err := c.about(&referenced{})
	if err != nil {
		return nil, err
	}
	return nil, t.Cancel(c.ctx, key)
}

func setVariables(c *call) (any, error) {
	var req struct {
		Variables          variables `json:"variables"`
		Local              bool      `json:"local"`
		OperationReference refused   `json:"operationReference"`
	}
	t, key, err := c.about(&req)
	switch {
	case err != nil:
		return nil, err
	case req.Variables == nil:
		return nil, invalid(`"variables" is missing`)
	case req.Local:
		return nil, t.SetLocalVariables(c.ctx, key, req.Variables.value())
	}
	return nil, t.SetVariables(c.ctx, key, req.Variables.value())
}

func migrate(c *call) (any, error) {
	var req struct {
		Target   long `json:"targetProcessDefinitionKey"`
		Mappings []struct {
			From string `json:"sourceElementId"`
			To   string `json:"targetElementId"`
		} `json:"mappingInstructions"`
		OperationReference refused `json:"operationReference"`
	}
	t, key, err := c.about(&req)
	if err != nil {
		return nil, err
	}
	if req.Target <= 0 {
		return nil, invalid(`"targetProcessDefinitionKey" is missing`)
	}
	target, err := c.versionOfKind(t, mortise.KindProcess, req.Target.key())
	if err != nil {
		return nil, err
	}
	mapping := map[string]string{}
	for _, m := range req.Mappings {
		if _, twice := mapping[m.From]; twice {
			return nil, invalid("the element %.80q is mapped twice", m.From)
		}
		mapping[m.From] = m.To
	}
	return nil, t.Migrate(c.ctx, key, mortise.Migration{Process: target.ID, Version: target.Version, Mapping: mapping})
}

type activateInstruction struct {
	Element   string `json:"elementId"`
	Ancestor  long   `json:"ancestorElementInstanceKey"`
	Variables []struct {
		Variables variables `json:"variables"`
		Scope     string    `json:"scopeId"`
	} `json:"variableInstructions"`
}

// tokenStart merges the variables of each scope. One without an id is the process.
func (a activateInstruction) tokenStart(process string) (mortise.TokenStart, error) {
	start := mortise.TokenStart{Element: a.Element, Ancestor: a.Ancestor.key(), ScopeVariables: map[string]any{}}
	for _, instruction := range a.Variables {
		scope := cmp.Or(instruction.Scope, process)
		merged, _ := start.ScopeVariables[scope].(map[string]json.RawMessage)
		if err := instruction.Variables.value().Decode(&merged); err != nil {
			return start, invalid("the variables for %.80q cannot be read: %v", scope, err)
		}
		start.ScopeVariables[scope] = merged
	}
	start.Variables = start.ScopeVariables[a.Element]
	delete(start.ScopeVariables, a.Element)
	return start, nil
}

func modify(c *call) (any, error) {
	var req struct {
		Activate  []activateInstruction `json:"activateInstructions"`
		Terminate []struct {
			Token long `json:"elementInstanceKey"`
		} `json:"terminateInstructions"`
		OperationReference refused `json:"operationReference"`
	}
	t, key, err := c.about(&req)
	if err != nil {
		return nil, err
	}
	in, err := t.Instance(c.ctx, key)
	if err != nil {
		return nil, err
	}
	var m mortise.Modification
	for _, instruction := range req.Activate {
		start, err := instruction.tokenStart(in.Process)
		if err != nil {
			return nil, err
		}
		m.Start = append(m.Start, start)
	}
	for _, instruction := range req.Terminate {
		m.End = append(m.End, instruction.Token.key())
	}
	return nil, t.Modify(c.ctx, key, m)
}
