package mcp

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// pageSize is small, since an assistant pays for each item that it reads.
const pageSize = 20

const pagingSchema = `"limit": {"type": "integer", "description": "20 by default."},
	"cursor": {"type": "string", "description": "The next of the previous answer."}`

type paging struct {
	Limit  int
	Cursor string
}

func (p paging) page() mortise.Paging {
	return mortise.Paging{Limit: cmp.Or(p.Limit, pageSize), Cursor: p.Cursor}
}

// addReadingTools adds those that any viewer may call.
func (x *request) addReadingTools() {
	addTool(x, "search_instances", `Finds process instances, newest first. A filter is {"field": NAME, TEST: VALUE}, or {"and": [FILTER]}, {"or": [FILTER]} or {"not": FILTER}. `+
		`The tests are equals, in, contains, startsWith, exists and range, which takes {gte, gt, lte, lt}. The fields are key, process, version, `+
		`state (active, completed or canceled), businessId, started, ended, endEvent, incidents (the number of open ones), tags, `+
		`active (the elements at which it waits), and paths such as variables.customer.id.`,
		`"properties": {"where": {"type": "object", "description": "A filter. Without one, all match."},
			"sort": {"type": "array", "items": {"type": "string"}, "description": "Fields, each with - before it to descend."},
			"count": {"type": "boolean", "description": "Adds the total of all pages."}, "omitVariables": {"type": "boolean"}, `+pagingSchema+`}`,
		func(in struct {
			mortise.InstanceQuery
			paging
		}) (any, error) {
			return x.tenant.QueryInstances(x.reading(), in.InstanceQuery, in.page())
		})

	addTool(x, "get_instance", "Gives one process instance: its state, variables, open incidents, and the elements at which it waits.",
		`"properties": {"instance": {"type": "string", "description": "Its key."}}, "required": ["instance"]`,
		func(in struct{ Instance mortise.Key }) (any, error) {
			return x.tenant.Instance(x.reading(), in.Instance)
		})

	addTool(x, "list_incidents", "Lists open incidents, oldest first. An incident is a failure that stops an instance until an operator resolves it.",
		`"properties": {"instance": {"type": "string", "description": "An instance's key."}, "process": {"type": "string"}, "element": {"type": "string"},
			"code": {"type": "string", "description": "Such as job-failed."}, `+pagingSchema+`}`,
		func(in struct {
			Instance               mortise.Key
			Process, Element, Code string
			paging
		}) (any, error) {
			return x.tenant.Incidents(x.reading(), mortise.IncidentFilter{Instance: in.Instance, Process: in.Process, Element: in.Element, Code: in.Code}, in.page())
		})

	addTool(x, "check_model", "Finds what would keep a BPMN, DMN or form file from running here, with each problem's element, line and remedy. It stores nothing.",
		`"properties": {"model": {"type": "string", "description": "The whole text of the file."}}, "required": ["model"]`,
		func(in struct{ Model string }) (any, error) {
			return x.tenant.Check(x.reading(), mortise.Document{Data: []byte(in.Model)})
		})
}

// addTool takes the members of a schema for In. The SDK's typed tools would read numbers as floats, and so change keys.
func addTool[In any](x *request, name, description, schema string, do func(In) (any, error)) {
	x.server.AddTool(&sdk.Tool{
		Name: name, Description: description, Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)},
		InputSchema: json.RawMessage(`{"type": "object", "additionalProperties": false, ` + schema + `}`),
	}, func(_ context.Context, call *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		return x.answer(func() (any, error) {
			var in In
			decoder := json.NewDecoder(bytes.NewReader(call.Params.Arguments))
			decoder.DisallowUnknownFields()
			if err := decoder.Decode(&in); err != nil && len(call.Params.Arguments) > 0 {
				return nil, fault.New(fault.InvalidRequest, "the arguments do not fit the tool's schema: %.300s", err.Error())
			}
			return do(in)
		}), nil
	})
}
