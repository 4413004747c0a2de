package camunda

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"strings"

	"github.com/mortise-engine/mortise"
)

// Variable is a variable of one scope. Its Value is JSON text.
type Variable struct {
	Key      mortise.Key `json:"variableKey"`
	Scope    mortise.Key `json:"scopeKey"`
	Instance mortise.Key `json:"processInstanceKey"`
	Root     mortise.Key `json:"rootProcessInstanceKey,omitzero"`
	Name     string      `json:"name"`
	Value    string      `json:"value"`
	Tenant   string      `json:"tenantId"`
}

// VariablePreview is a variable in a search, whose value may be cut short.
type VariablePreview struct {
	Variable
	Truncated bool `json:"isTruncated"`
}

// VariableSearchRequest is a search for variables.
type VariableSearchRequest struct {
	SearchRequest
	// WholeValues turns off the cutting of long values.
	WholeValues bool
}

// TaskVariableSearchRequest is a search among the variables that a user task sees.
type TaskVariableSearchRequest struct {
	VariableSearchRequest
	Task mortise.Key
}

// previewBytes is where a search cuts a value, unless it is told not to.
const previewBytes = 8191

// The engine gives variables no keys, so variableKey makes one from which scopeOf can
// recover the scope. The bits above keyBits say how many bits the scope's key has. The
// lower keyBits hold that key, followed by as much of the name's hash as fits.
const keyBits = 57

func variableKey(scope mortise.Key, name string) mortise.Key {
	length, hash := bits.Len64(uint64(scope)), sha256.Sum256([]byte(name))
	rest := keyBits - length
	return mortise.Key(length)<<keyBits | scope<<rest | mortise.Key(binary.BigEndian.Uint64(hash[:])>>(64-rest))
}

func scopeOf(variable mortise.Key) mortise.Key {
	return variable & (1<<keyBits - 1) >> max(keyBits-variable>>keyBits, 0)
}

func variableRows(read func(*scan, *mortise.Tenant) error) records[VariablePreview] {
	return recordsOf[VariablePreview](collection{
		name: "variables", keyField: "variableKey", order: SortBy{Field: "name"}, read: read,
		fields: map[string]fieldKind{
			"variableKey": number, "scopeKey": number, "processInstanceKey": number, "name": text, "value": text, "tenantId": text, "isTruncated": flag,
		},
	})
}

func allVariables() records[VariablePreview] {
	return variableRows(func(s *scan, t *mortise.Tenant) error {
		return s.eachInstance(t, mortise.InstanceFilter{OmitVariables: true}, func(in mortise.Instance) error {
			scopes := []mortise.Key{in.Key}
			tokens, err := t.Tokens(s.ctx, in.Key)
			for _, token := range tokens {
				if token.Key != in.Key {
					scopes = append(scopes, token.Key)
				}
			}
			wanted := mortise.Key(s.filter.only("scopeKey").N)
			for _, scope := range scopes {
				if err == nil && (wanted == 0 || wanted == scope) {
					err = s.addVariables(t, in.Key, scope, map[string]bool{})
				}
			}
			return ignoreMissing(err)
		})
	})
}

// addVariables adds a scope's own variables, except those whose names are in seen.
func (s *scan) addVariables(t *mortise.Tenant, instance, scope mortise.Key, seen map[string]bool) error {
	own, err := t.LocalVariables(s.ctx, scope)
	if err != nil {
		return ignoreMissing(err)
	}
	named, err := byName(own)
	for name, value := range named {
		if seen[name] {
			continue
		}
		seen[name] = true
		s.add(&VariablePreview{
			Variable:  Variable{Key: variableKey(scope, name), Scope: scope, Instance: instance, Name: name, Value: string(value), Tenant: tenantID(t)},
			Truncated: len(value) > previewBytes,
		}, nil)
		if err := s.count(); err != nil {
			return err
		}
	}
	return err
}

func getVariable(c *call, key mortise.Key) (*Variable, error) {
	found, err := allVariables().get(c, key)
	if err != nil {
		return nil, err
	}
	return &found.Variable, nil
}

func searchVariables(c *call, req VariableSearchRequest) (*SearchResult[VariablePreview], error) {
	return c.previews(req, allVariables(), (*scan).readAll)
}

// searchTaskVariables lists the variables that a task sees. If several of its scopes
// have the same name, the innermost wins.
func searchTaskVariables(c *call, req TaskVariableSearchRequest) (*SearchResult[VariablePreview], error) {
	return c.previews(req.VariableSearchRequest, variableRows(nil), func(s *scan) error {
		t, err := c.tenantOf(req.Task)
		if err != nil {
			return err
		}
		task, err := t.Task(c.ctx, req.Task)
		if err != nil {
			return err
		}
		tokens, err := t.Tokens(c.ctx, task.Instance)
		parents, seen := map[mortise.Key]mortise.Key{}, map[string]bool{}
		for _, token := range tokens {
			parents[token.Key] = token.Parent
		}
		for scope := task.Token; scope != 0 && err == nil; scope = parents[scope] {
			err = s.addVariables(t, task.Instance, scope, seen)
		}
		return err
	})
}

// previews runs a search for variables, and cuts long values.
func (c *call) previews(req VariableSearchRequest, variables records[VariablePreview], read func(*scan) error) (*SearchResult[VariablePreview], error) {
	found, err := variables.searchWith(c, req.SearchRequest, read)
	if err != nil {
		return nil, err
	}
	for _, v := range found.Items {
		v.Truncated = v.Truncated && !req.WholeValues
		if v.Truncated {
			v.Value = strings.ToValidUTF8(v.Value[:previewBytes], "")
		}
	}
	return found, nil
}
