package operations

import (
	"time"

	"github.com/mortise-engine/mortise"
)

// Modification is a [mortise.Modification].
type Modification struct {
	Start       []TokenStart         `json:"start,omitempty"`
	End         []mortise.Key        `json:"end,omitempty" doc:"The tokens to end."`
	EndElements []string             `json:"endElements,omitempty" doc:"The elements whose every token ends."`
	If          mortise.Precondition `json:"if,omitzero" required:"false"`
}

// TokenStart is a [mortise.TokenStart].
type TokenStart struct {
	Element        string                       `json:"element"`
	Ancestor       mortise.Key                  `json:"ancestor,omitempty" doc:"The token of the scope to start in, if that scope is active more than once."`
	Variables      mortise.Variables            `json:"variables,omitempty" doc:"Local to the new token."`
	ScopeVariables map[string]mortise.Variables `json:"scopeVariables,omitempty" doc:"Set in the process or the sub-processes around it, by their ids."`
}

// Engine returns the modification as the engine takes it.
func (m Modification) Engine() mortise.Modification {
	out := mortise.Modification{End: m.End, EndElements: m.EndElements, If: m.If}
	for _, s := range m.Start {
		start := mortise.TokenStart{Element: s.Element, Ancestor: s.Ancestor, Variables: s.Variables, ScopeVariables: map[string]any{}}
		for scope, variables := range s.ScopeVariables {
			start.ScopeVariables[scope] = variables
		}
		out.Start = append(out.Start, start)
	}
	return out
}

// Cancellation cancels an instance.
type Cancellation struct {
	If mortise.Precondition `json:"if,omitzero" required:"false"`
}

// OperationRequest is a [mortise.OperationRequest].
type OperationRequest struct {
	Action    mortise.OperationAction `json:"action" enum:"cancel,retry,migrate"`
	Filter    InstanceFilter          `json:"filter,omitzero" required:"false" doc:"Selects among the active instances: all of them if left out."`
	Instances []mortise.Key           `json:"instances,omitzero" required:"false" doc:"Narrows the filter to at most 1,000 instances. An empty list selects none."`
	Migration mortise.Migration       `json:"migration,omitzero" required:"false"`
	IfAtMost  *int64                  `json:"ifAtMost,omitempty" doc:"Refuses an operation whose total would be greater."`
}

// InstanceFilter converts to and from a [mortise.InstanceFilter].
type InstanceFilter struct {
	Process       string        `json:"process,omitempty"`
	Version       int           `json:"version,omitempty"`
	State         mortise.State `json:"state,omitempty" enum:"active"`
	BusinessID    string        `json:"businessId,omitempty"`
	Parent        mortise.Key   `json:"parent,omitempty"`
	Roots         bool          `json:"roots,omitempty"`
	WithIncidents bool          `json:"withIncidents,omitempty"`
	Suspended     bool          `json:"suspended,omitempty"`
	Element       string        `json:"element,omitempty"`
	StartedAfter  time.Time     `json:"startedAfter,omitzero" required:"false"`
	StartedBefore time.Time     `json:"startedBefore,omitzero" required:"false"`
	OmitVariables bool          `json:"-"`
}
