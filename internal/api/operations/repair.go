package operations

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/fault"
)

// The operations that change running instances, one at a time or in bulk.
var (
	Migrate = declare(Operation{ID: "migrate", Route: "POST T/instances/{key}/migrate", Role: Operator, Summary: "Move an instance to another version"},
		change((*mortise.Tenant).Migrate))

	CheckMigration = declare(Operation{ID: "checkMigration", Route: "POST T/instances/{key}/check-migration", Role: Operator, Summary: "Answer as a migration would, and change nothing"},
		change((*mortise.Tenant).CheckMigration))

	Modify = declare(Operation{ID: "modify", Route: "POST T/instances/{key}/modify", Role: Operator, Summary: "Start and end tokens of an instance"},
		func(ctx context.Context, c *Call, instance mortise.Key, b Modification) (None, error) {
			return done(c.Tenant.Modify(ctx, instance, b.modification()))
		})

	StartOperation = declare(Operation{ID: "startOperation", Route: "POST T/operations", Role: Operator, Status: http.StatusAccepted, Summary: "Cancel, retry, migrate, modify or erase many instances"},
		func(ctx context.Context, c *Call, _ None, b OperationRequest) (*mortise.Operation, error) {
			var businessID *string
			if b.Filter.BusinessID != "" {
				businessID = new(string(b.Filter.BusinessID))
			}
			return c.Tenant.StartOperation(ctx, mortise.OperationRequest{
				Action: b.Action, Filter: b.Filter.filter(), BusinessID: businessID, Where: b.Where, Instances: b.Instances, Migration: b.Migration, Moves: b.Moves,
				All: b.All, IfAtMost: b.IfAtMost, Compensate: b.Compensate,
			})
		})

	ListOperations = declare(Operation{ID: "listOperations", Route: "GET T/operations", Role: Viewer, Summary: "List operations, newest first"},
		allPages((*mortise.Tenant).Operations))

	GetOperation = declare(Operation{ID: "getOperation", Route: "GET T/operations/{key}", Role: Viewer, Summary: "Get an operation's progress"},
		lookup((*mortise.Tenant).Operation))

	StopOperation = declare(Operation{ID: "stopOperation", Route: "POST T/operations/{key}/stop", Role: Operator, Summary: "End an operation where it is"},
		command((*mortise.Tenant).StopOperation))

	SuspendOperation = declare(Operation{ID: "suspendOperation", Route: "POST T/operations/{key}/suspend", Role: Operator, Summary: "Hold an operation where it is"},
		command((*mortise.Tenant).SuspendOperation))

	ResumeOperation = declare(Operation{ID: "resumeOperation", Route: "POST T/operations/{key}/resume", Role: Operator, Summary: "Let a suspended operation go on"},
		command((*mortise.Tenant).ResumeOperation))
)

// Modification is a [mortise.Modification].
type Modification struct {
	Start       []TokenStart         `json:"start,omitempty"`
	End         []mortise.Key        `json:"end,omitempty" doc:"The tokens to end."`
	EndElements []string             `json:"endElements,omitempty" doc:"The elements whose every token ends."`
	If          mortise.Precondition `json:"if,omitzero"`
}

// TokenStart is a [mortise.TokenStart].
type TokenStart struct {
	Element        string            `json:"element"`
	Ancestor       mortise.Key       `json:"ancestor,omitempty" doc:"The token of the scope to start in, if that scope is active more than once."`
	Variables      Object            `json:"variables,omitzero" doc:"Local to the new token."`
	ScopeVariables map[string]Object `json:"scopeVariables,omitempty" doc:"Set in the process or the sub-processes around it, by their ids."`
}

// ModificationOf returns m as it is sent.
func ModificationOf(m mortise.Modification) Modification {
	sent := Modification{End: m.End, EndElements: m.EndElements, If: m.If}
	for _, s := range m.Start {
		start := TokenStart{Element: s.Element, Ancestor: s.Ancestor, Variables: Object{s.Variables}, ScopeVariables: map[string]Object{}}
		for scope, variables := range s.ScopeVariables {
			start.ScopeVariables[scope] = Object{variables}
		}
		sent.Start = append(sent.Start, start)
	}
	return sent
}

func (m Modification) modification() mortise.Modification {
	out := mortise.Modification{End: m.End, EndElements: m.EndElements, If: m.If}
	for _, s := range m.Start {
		start := mortise.TokenStart{Element: s.Element, Ancestor: s.Ancestor, Variables: s.Variables.Value, ScopeVariables: map[string]any{}}
		for scope, variables := range s.ScopeVariables {
			start.ScopeVariables[scope] = variables.Value
		}
		out.Start = append(out.Start, start)
	}
	return out
}

// OperationRequest is a [mortise.OperationRequest].
type OperationRequest struct {
	Action     mortise.OperationAction `json:"action" enum:"cancel,retry,migrate,modify,erase"`
	Filter     InstanceFilter          `json:"filter,omitzero" doc:"Selects among the active instances, or for erase among the ended ones."`
	Where      mortise.Filter          `json:"where,omitzero" doc:"Narrows the filter, as in a query for instances."`
	Instances  []mortise.Key           `json:"instances,omitzero" doc:"Narrows the filter to at most 100,000 instances. An empty list selects none."`
	All        bool                    `json:"all,omitempty" doc:"Must be true if there is no filter, where, instances or ifAtMost."`
	Migration  mortise.Migration       `json:"migration,omitzero"`
	Moves      []mortise.TokenMove     `json:"moves,omitempty" doc:"What modify does: 1 to 100 moves."`
	Compensate bool                    `json:"compensate,omitempty" doc:"Has cancel run each instance's compensation first."`
	IfAtMost   *int64                  `json:"ifAtMost,omitempty" doc:"Refuses an operation whose total would be greater."`
}

// OperationRequestOf returns r as it is sent.
func OperationRequestOf(r mortise.OperationRequest) (OperationRequest, error) {
	id, err := bulk.BusinessID(r.Filter.BusinessID, r.BusinessID)
	r.Filter.BusinessID = id
	return OperationRequest{
		Action: r.Action, Filter: instanceFilterOf(r.Filter), Where: r.Where, Instances: r.Instances, Migration: r.Migration, Moves: r.Moves,
		All: r.All, IfAtMost: r.IfAtMost, Compensate: r.Compensate,
	}, err
}

// CheckJSON keeps a value that the caller did not have, such as an unset shell variable, from widening the choice.
// Named instances bound it anyway.
func (r *OperationRequest) CheckJSON(body []byte) error {
	var sent struct {
		Filter                     map[string]json.RawMessage
		Where, Instances, IfAtMost json.RawMessage
	}
	if err := json.Unmarshal(body, &sent); err != nil || r.Instances != nil {
		return err
	}
	fields := map[string]json.RawMessage{"where": sent.Where, "instances": sent.Instances, "ifAtMost": sent.IfAtMost}
	for name, value := range sent.Filter {
		fields["filter."+name] = value
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		what := map[string]string{`""`: "empty", "null": "null", "0": "0", `"0"`: "0"}[string(fields[name])]
		if what == "0" && !strings.EqualFold(name, "filter.version") && !strings.EqualFold(name, "filter.parent") {
			continue // a count, or a name, can be 0
		}
		if what != "" {
			return fault.New(fault.InvalidRequest, "the field %q is %s; give it a value, or leave it out", name, what)
		}
	}
	return nil
}

// InstanceFilter is a [mortise.InstanceFilter] as it is sent.
type InstanceFilter struct {
	Process       string        `json:"process,omitempty"`
	Version       int           `json:"version,omitempty"`
	State         mortise.State `json:"state,omitempty" enum:"active,completed,canceled"`
	BusinessID    Text          `json:"businessId,omitempty"`
	Parent        mortise.Key   `json:"parent,omitempty"`
	Roots         bool          `json:"roots,omitempty"`
	WithIncidents bool          `json:"withIncidents,omitempty"`
	Suspended     bool          `json:"suspended,omitempty"`
	Element       string        `json:"element,omitempty"`
	StartedAfter  time.Time     `json:"startedAfter,omitzero"`
	StartedBefore time.Time     `json:"startedBefore,omitzero"`
}

func instanceFilterOf(f mortise.InstanceFilter) InstanceFilter {
	return InstanceFilter{
		Process: f.Process, Version: f.Version, State: f.State, BusinessID: Text(f.BusinessID), Parent: f.Parent, Roots: f.Roots,
		WithIncidents: f.WithIncidents, Suspended: f.Suspended, Element: f.Element, StartedAfter: f.StartedAfter, StartedBefore: f.StartedBefore,
	}
}

// filter leaves out the business id, which a [mortise.OperationRequest] has a field for.
func (f InstanceFilter) filter() mortise.InstanceFilter {
	return mortise.InstanceFilter{
		Process: f.Process, Version: f.Version, State: f.State, Parent: f.Parent, Roots: f.Roots,
		WithIncidents: f.WithIncidents, Suspended: f.Suspended, Element: f.Element, StartedAfter: f.StartedAfter, StartedBefore: f.StartedBefore,
	}
}
