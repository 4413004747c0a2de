package mortise

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/connect/tool"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// ProcessTool is a published process that assistants may start. It opts in with properties of its
// none start event whose names start with "mcp.". Package server/mcp serves these.
type ProcessTool struct {
	Process     string `json:"process"`
	Description string `json:"description"`
	// Input is the JSON Schema of its variables.
	Input json.RawMessage `json:"input"`
}

// toolOf returns nil for a process that is no tool. A check warns of one that tries to be.
func (t *Tenant) toolOf(process *bpmn.Process) *tool.Tool {
	for _, start := range process.Root.Starts {
		if found, _ := tool.Read(process, start, t.engine.settings.Limits); found != nil {
			return found
		}
	}
	return nil
}

// ProcessTools lists the tenant's own processes that are tools. The limit counts processes, so a
// page may have no item and still a next one.
func (t *Tenant) ProcessTools(ctx context.Context, p Paging) (Page[ProcessTool], error) {
	models, next, err := t.webhooks().List(ctx, t.name, p.Limit, p.Cursor)
	page := Page[ProcessTool]{Items: []ProcessTool{}, Next: next}
	for _, model := range models {
		if found := t.toolOf(model.Process); found != nil {
			page.Items = append(page.Items, ProcessTool{model.ID, found.Description, found.Input})
		}
	}
	return page, err
}

// CallProcessTool starts a process that is a tool, if the arguments fit its schema, and waits for as
// long as the tool says. The instance that it returns has only the tool's outputs as its variables,
// with the sensitive ones hidden.
func (t *Tenant) CallProcessTool(ctx context.Context, process string, arguments Variables) (*Instance, error) {
	model, err := t.definitions().Lookup(ctx, t.name, definition.Ref{Kind: definition.Process, ID: process})
	if err != nil {
		return nil, err
	}
	called := t.toolOf(model.Process)
	if called == nil || model.Tenant != t.name {
		return nil, fault.New(fault.NotFound, "the process %q is no tool; give its start event the property mcp.description", process)
	}
	if len(arguments) == 0 {
		arguments = Variables("{}")
	}
	if err := t.engine.settings.Limits.Payload("the arguments", arguments); err != nil {
		return nil, err
	}
	if err := called.Check(arguments); err != nil {
		return nil, err
	}
	// By its version, so that the one whose schema admitted the arguments is the one that runs.
	started, err := t.Start(ctx, process, arguments, WithVersion(model.Version))
	if err != nil {
		return nil, err
	}
	instance, err := oneInstance(instances.Await(auth.AsViewer(ctx), t.runner(), t.name, int64(started.Key), called.Wait))
	if err != nil {
		started.Variables = Variables("{}")
		return started, nil // an error would have the caller start a second instance
	}
	var variables map[string]json.RawMessage
	if called.Outputs != nil {
		_ = instance.Variables.Decode(&variables) // the engine wrote them
		maps.DeleteFunc(variables, func(name string, _ json.RawMessage) bool { return !slices.Contains(called.Outputs, name) })
		instance.Variables, _ = encode(variables)
	}
	return instance, nil
}
