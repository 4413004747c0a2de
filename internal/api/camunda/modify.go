package camunda

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/mortise-engine/mortise"
)

// ModifyRequest starts and ends tokens of an instance.
type ModifyRequest struct {
	Key       mortise.Key            `json:"-"`
	Activate  []ActivateInstruction  `json:"activateInstructions"`
	Terminate []TerminateInstruction `json:"terminateInstructions"`
	Move      []MoveInstruction      `json:"moveInstructions"`
	Reference
}

// ActivateInstruction starts a token before an element.
type ActivateInstruction struct {
	Element   string                `json:"elementId"`
	Ancestor  OptionalKey           `json:"ancestorElementInstanceKey"`
	Variables []VariableInstruction `json:"variableInstructions"`
}

// VariableInstruction sets variables in the element with the id Scope, or else in the process.
type VariableInstruction struct {
	Variables Variables `json:"variables"`
	Scope     string    `json:"scopeId"`
}

// TerminateInstruction ends either one token, or all at an element.
type TerminateInstruction struct {
	Token   OptionalKey `json:"elementInstanceKey"`
	Element string      `json:"elementId"`
}

// MoveInstruction ends tokens, and starts one before Target for each.
type MoveInstruction struct {
	Source    MoveSource            `json:"sourceElementInstruction"`
	Target    string                `json:"targetElementId"`
	Ancestor  MoveAncestor          `json:"ancestorScopeInstruction"`
	Variables []VariableInstruction `json:"variableInstructions"`
}

// MoveSource names either one token, or all at an element. Its Type only repeats which.
type MoveSource struct {
	Type    string      `json:"sourceType"`
	Token   OptionalKey `json:"sourceElementInstanceKey"`
	Element string      `json:"sourceElementId"`
}

// MoveAncestor chooses the scope of a moved token.
type MoveAncestor struct {
	// Type is "direct" for Token, "sourceParent" for the scope that the token was in, or
	// "inferred" for the one that is active around the target.
	Type  string      `json:"ancestorScopeType"`
	Token OptionalKey `json:"ancestorElementInstanceKey"`
}

// tokenStart merges the variables that several instructions give to one scope.
func (a ActivateInstruction) tokenStart(process string) (mortise.TokenStart, error) {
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

func modify(c *call, req ModifyRequest) error {
	t, err := c.tenantOf(req.Key)
	if err != nil {
		return err
	}
	in, err := t.Instance(c.ctx, req.Key)
	if err != nil {
		return err
	}
	var m mortise.Modification
	for _, instruction := range req.Activate {
		start, err := instruction.tokenStart(in.Process)
		if err != nil {
			return err
		}
		m.Start = append(m.Start, start)
	}
	for _, instruction := range req.Terminate {
		switch token := instruction.Token.key(); {
		case instruction.Element == "":
			m.End = append(m.End, token)
		case token == 0:
			m.EndElements = append(m.EndElements, instruction.Element)
		default:
			return invalid("name what to terminate by either elementInstanceKey or elementId")
		}
	}
	if len(req.Move) > 0 {
		tokens, err := t.Tokens(c.ctx, req.Key)
		if err != nil {
			return err
		}
		for _, instruction := range req.Move {
			if err := instruction.addTo(&m, in.Process, tokens); err != nil {
				return err
			}
		}
	}
	return t.Modify(c.ctx, req.Key, m)
}

// addTo ends each token by its key, so that the modification fails if one has moved on
// since tokens was read.
func (move MoveInstruction) addTo(m *mortise.Modification, process string, tokens []mortise.Token) error {
	source, ancestor := move.Source, move.Ancestor
	switch {
	case (source.Token.key() == 0) == (source.Element == ""):
		return invalid("name what to move by either sourceElementInstanceKey or sourceElementId")
	case !slices.Contains([]string{"", "direct", "inferred", "sourceParent"}, ancestor.Type):
		return Unsupported("the ancestorScopeType %.80q", ancestor.Type)
	}
	start, err := ActivateInstruction{Element: move.Target, Ancestor: ancestor.Token, Variables: move.Variables}.tokenStart(process)
	if err != nil {
		return err
	}
	matched := map[mortise.Key]bool{}
	for _, token := range tokens {
		if token.Key != source.Token.key() && token.Element != source.Element {
			continue
		}
		matched[token.Key] = true
		if matched[token.Parent] { // an iteration ends with its multi-instance body, which is older
			continue
		}
		if ancestor.Type == "sourceParent" {
			start.Ancestor = token.Parent
		}
		m.Start, m.End = append(m.Start, start), append(m.End, token.Key)
	}
	switch {
	case len(matched) > 0:
		return nil
	case source.Element != "":
		return invalid("the instance has no token at %.80q to move", source.Element)
	}
	return invalid("the instance has no element instance %d to move", source.Token)
}
