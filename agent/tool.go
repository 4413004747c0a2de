package agent

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent/llm"
)

// Tool is something that an [Agent] may do. The tools of one answer run at once.
type Tool struct {
	described llm.Tool
	run       func(context.Context, json.RawMessage) (llm.ToolResult, error)
	err       error
}

// StepTool returns a tool that runs fn as a [mortise.Step] of the same name. In is a struct whose fields
// are the parameters. A field is optional if its json tag has omitempty, and its jsonschema tag describes it.
//
// If the step has no tries left, the model is told its error and may try something else. So keep secrets out of errors.
func StepTool[In, Out any](name, description string, fn func(context.Context, In) (Out, error), options ...mortise.StepOption) Tool {
	return WaitingTool(name, description, func(ctx context.Context, in In) (Out, error) {
		return mortise.Step(ctx, name, func(ctx context.Context) (Out, error) { return fn(ctx, in) }, options...)
	})
}

// WaitingTool returns a tool whose fn is part of the workflow function. It may wait, as for a person with
// [mortise.Ask], and it runs again after each wait, so it must put its effects in steps.
//
// The model is told of a [*mortise.StepError], a [*mortise.BPMNError] or a [mortise.ErrTimeout]. Any other error ends the agent.
func WaitingTool[In, Out any](name, description string, fn func(context.Context, In) (Out, error)) Tool {
	schema, err := schemaOf[In]()
	var shape struct{ Type any }
	if err == nil && (json.Unmarshal(schema, &shape) != nil || shape.Type != "object") {
		err = errors.New("they must be a struct or a map")
	}
	if err != nil {
		err = fmt.Errorf("the parameters of the tool %q: %w", name, err)
	}
	return Tool{llm.Tool{Name: name, Description: description, Schema: schema}, func(ctx context.Context, arguments json.RawMessage) (llm.ToolResult, error) {
		var in In
		if err := json.Unmarshal(arguments, &in); err != nil { // a type may ask for more than its schema says
			return llm.ToolResult{Content: "The tool was not run: " + err.Error(), IsError: true}, nil
		}
		out, err := fn(ctx, in)
		_, failed := errors.AsType[*mortise.StepError](err)
		if _, thrown := errors.AsType[*mortise.BPMNError](err); failed || thrown || errors.Is(err, mortise.ErrTimeout) {
			return llm.ToolResult{Content: err.Error(), IsError: true}, nil
		}
		if text, isText := any(out).(string); isText || err != nil {
			return llm.ToolResult{Content: text}, err
		}
		data, err := json.Marshal(out)
		return llm.ToolResult{Content: string(data)}, err
	}, err}
}

func schemaOf[T any]() (json.RawMessage, error) {
	schema, err := jsonschema.For[T](nil)
	if err != nil {
		return nil, err
	}
	if schema.Type == "object" && schema.Properties == nil {
		schema.Properties = map[string]*jsonschema.Schema{} // OpenAI wants the member
	}
	return json.Marshal(schema)
}
