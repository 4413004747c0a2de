package camunda

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/fault"
)

// defaultWait is for a request that waits, and does not say for how long.
const defaultWait = 10 * time.Second

// StartRequest starts an instance of the process with either an ID or a Key.
type StartRequest struct {
	ID                string             `json:"processDefinitionId"`
	Version           int                `json:"processDefinitionVersion"`
	Key               OptionalKey        `json:"processDefinitionKey"`
	Tenant            string             `json:"tenantId"`
	Variables         Variables          `json:"variables"`
	StartInstructions []StartInstruction `json:"startInstructions"`
	// Await waits up to Timeout for the end, and returns the variables in Fetch, or all.
	Await   bool         `json:"awaitCompletion"`
	Fetch   []string     `json:"fetchVariables"`
	Timeout Milliseconds `json:"requestTimeout"`

	Reference
	RuntimeInstructions []RuntimeInstruction `json:"runtimeInstructions"`
	Tags                []string             `json:"tags"`
	BusinessID          string               `json:"businessId"`
}

// RuntimeInstruction cancels an instance as soon as an element has completed or was terminated.
type RuntimeInstruction struct {
	Type  string `json:"type"`
	After string `json:"afterElementId"`
}

// StartInstruction names an element to start before, instead of the start event.
type StartInstruction struct {
	Element string `json:"elementId"`
}

// StartedInstance answers a [StartRequest].
type StartedInstance struct {
	Key        mortise.Key                `json:"processInstanceKey"`
	Definition mortise.Key                `json:"processDefinitionKey"`
	Process    string                     `json:"processDefinitionId"`
	Version    int                        `json:"processDefinitionVersion"`
	Tenant     string                     `json:"tenantId"`
	Variables  map[string]json.RawMessage `json:"variables"`
	Tags       []string                   `json:"tags"`
	BusinessID string                     `json:"businessId,omitzero"`
}

func (req *StartRequest) option(r *instances.StartRequest) {
	r.Version, r.Definition = max(req.Version, 0), int64(req.Key.key())
	r.BusinessID, r.Tags = req.BusinessID, req.Tags
	for _, instruction := range req.StartInstructions {
		r.Before = append(r.Before, instruction.Element)
	}
	for _, instruction := range req.RuntimeInstructions {
		r.CancelAfter = append(r.CancelAfter, instruction.After)
	}
	if req.Await {
		r.Wait = cmp.Or(max(req.Timeout.duration(), 0), defaultWait)
	}
}

func start(c *call, req StartRequest) (*StartedInstance, error) {
	for _, instruction := range req.RuntimeInstructions {
		if instruction.Type != "" && instruction.Type != "TERMINATE_PROCESS_INSTANCE" {
			return nil, Unsupported("a runtime instruction of the type %.80q", instruction.Type)
		}
	}
	t, err := c.tenant(req.Tenant)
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
		return nil, &TimeoutError{fault.New(fault.LimitExceeded, "instance %d has not ended within the requestTimeout, and goes on", in.Key)}
	case in.State == mortise.Canceled:
		return nil, fault.New(fault.Conflict, "instance %d was canceled", in.Key)
	default:
		result, err = byName(in.Variables)
		if err != nil {
			return nil, err
		}
		maps.DeleteFunc(result, func(name string, _ json.RawMessage) bool {
			return len(req.Fetch) > 0 && !slices.Contains(req.Fetch, name)
		})
	}
	return &StartedInstance{
		Key: in.Key, Definition: in.Definition, Process: in.Process, Version: in.Version, Tenant: tenantID(t), Variables: result,
		Tags: in.Tags, BusinessID: in.BusinessID,
	}, nil
}

func cancel(c *call, req KeyCommand) error {
	t, err := c.tenantOf(req.Key)
	if err != nil {
		return err
	}
	return t.Cancel(c.ctx, req.Key)
}

// SetVariablesRequest sets variables in the instance or element instance with a key.
type SetVariablesRequest struct {
	Key       mortise.Key `json:"-"`
	Variables Variables   `json:"variables"`
	Local     bool        `json:"local"`
	Reference
}

func setVariables(c *call, req SetVariablesRequest) error {
	t, err := c.tenantOf(req.Key)
	switch {
	case err != nil:
		return err
	case req.Variables == nil:
		return invalid(`"variables" is missing`)
	}
	// The element may be a user task that has updating listeners.
	return c.changeTask(t, req.Key, "", func(ctx context.Context) error {
		return t.ChangeVariables(ctx, req.Key, mortise.VariableChange{Variables: req.Variables.value(), Local: req.Local})
	})
}

// MigrateRequest moves an instance to another version.
type MigrateRequest struct {
	Key      mortise.Key      `json:"-"`
	Target   OptionalKey      `json:"targetProcessDefinitionKey"`
	Mappings []ElementMapping `json:"mappingInstructions"`
	Reference
}

// ElementMapping pairs an element with its successor in the other version.
type ElementMapping struct {
	From string `json:"sourceElementId"`
	To   string `json:"targetElementId"`
}

func migrate(c *call, req MigrateRequest) error {
	t, err := c.tenantOf(req.Key)
	if err != nil {
		return err
	}
	if req.Target <= 0 {
		return invalid(`"targetProcessDefinitionKey" is missing`)
	}
	target, err := c.versionOfKind(t, mortise.KindProcess, req.Target.key())
	if err != nil {
		return err
	}
	mapping, err := bySource(req.Mappings)
	if err != nil {
		return err
	}
	return t.Migrate(c.ctx, req.Key, mortise.Migration{Process: target.ID, Version: target.Version, Mapping: mapping})
}
