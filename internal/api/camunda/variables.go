package camunda

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"math/bits"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/browse"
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

// detach cuts a long value unless it is wanted whole, and lets go of the row that it was read from.
func (v *VariablePreview) detach(whole bool) {
	v.Truncated = v.Truncated && !whole
	if v.Truncated {
		v.Value = strings.ToValidUTF8(v.Value[:previewBytes], "")
	}
	v.Name, v.Value = strings.Clone(v.Name), strings.Clone(v.Value)
}

func allVariables() records[VariablePreview] {
	return recordsOf[VariablePreview](collection{
		name: "variables", keyField: "variableKey", order: []SortBy{{Field: "processInstanceKey"}, {Field: "name"}},
		fields: map[string]fieldKind{
			"variableKey": number, "scopeKey": number, "processInstanceKey": number, "name": text, "value": text, "tenantId": text, "isTruncated": flag,
		},
		stored: map[string]string{"processInstanceKey": "instance"},
		read:   (*scan).readVariables,
	}).withDetails(func(c *call, v *VariablePreview) (err error) {
		v.Root, err = c.rootOf(v.Tenant, v.Instance)
		return err
	})
}

// readVariables reads an active instance itself, since its row has no local variables.
func (s *scan) readVariables(t *mortise.Tenant) error {
	q, instances, err := s.narrowed(t)
	for i := 0; i < len(instances) && err == nil; i++ {
		err = s.addAllScopes(t, instances[i])
	}
	if instances != nil || err != nil {
		return err
	}
	q = s.inOrder(q, "instance")
	err = s.rows().Instances(s.ctx, t.Name(), q.With("state", browse.Is, string(mortise.Active)), func(in *search.Instance) (bool, error) {
		err := s.addAllScopes(t, mortise.Key(in.Key))
		return s.wantsAfter(q, in.Key, 0, 0), err
	})
	if err != nil {
		return err
	}
	if wanted, limited := s.filter.among("value"); limited && s.filter.only("name").Set {
		q = q.With(s.filter.only("name").S, browse.VariableIs, mapped(wanted, func(v scalar) any { return v.S })...)
	}
	return s.rows().WholeInstances(s.ctx, t.Name(), q.With("state", browse.Is, string(mortise.Completed), string(mortise.Canceled)), func(in *search.Instance) (bool, error) {
		named, err := s.rootVariables(t, in)
		if err == nil {
			err = s.addVariables(t, mortise.Key(in.Key), mortise.Key(in.Key), named)
		}
		return s.wantsAfter(q, in.Key, 0, 0), err
	})
}

func (s *scan) addAllScopes(t *mortise.Tenant, instance mortise.Key) error {
	tokens, err := t.Tokens(s.ctx, instance)
	if err != nil {
		return ignoreMissing(err)
	}
	scopes := []mortise.Key{instance}
	for _, token := range tokens {
		if token.Key != instance {
			scopes = append(scopes, token.Key)
		}
	}
	wanted := mortise.Key(s.filter.only("scopeKey").N)
	for _, scope := range scopes {
		if wanted != 0 && wanted != scope {
			continue
		}
		named, err := s.ownVariables(t, scope)
		if err == nil {
			err = s.addVariables(t, instance, scope, named)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ownVariables returns the variables of a scope, which has none once it has ended.
func (s *scan) ownVariables(t *mortise.Tenant, scope mortise.Key) (map[string]json.RawMessage, error) {
	own, err := t.LocalVariables(s.ctx, scope)
	if err != nil {
		return nil, ignoreMissing(err)
	}
	return byName(own)
}

// rootVariables returns an instance's variables from its row, unless that had no room for them all.
func (s *scan) rootVariables(t *mortise.Tenant, in *search.Instance) (map[string]json.RawMessage, error) {
	if in.Oversized != "" {
		return s.ownVariables(t, mortise.Key(in.Key))
	}
	named := map[string]json.RawMessage{}
	for _, v := range in.Variables() {
		named[v.Name] = json.RawMessage(v.JSON)
	}
	return named, nil
}

func (s *scan) addVariables(t *mortise.Tenant, instance, scope mortise.Key, named map[string]json.RawMessage) error {
	for name, value := range named {
		err := s.add(&VariablePreview{
			Variable:  Variable{Key: variableKey(scope, name), Scope: scope, Instance: instance, Name: name, Value: string(value), Tenant: tenantID(t)},
			Truncated: len(value) > previewBytes,
		}, nil)
		if err != nil {
			return err
		}
	}
	return nil
}

func getVariable(c *call, key mortise.Key) (*Variable, error) {
	found, err := allVariables().get(c, key)
	if err != nil {
		return nil, err
	}
	return &found.Variable, nil
}

func searchVariables(c *call, req VariableSearchRequest) (*SearchResult[VariablePreview], error) {
	return allVariables().searchWith(c, req.SearchRequest, req.WholeValues, (*scan).readAll)
}

// searchTaskVariables lists the variables that a task sees. If several of its scopes
// have the same name, the innermost wins.
func searchTaskVariables(c *call, req TaskVariableSearchRequest) (*SearchResult[VariablePreview], error) {
	variables := allVariables()
	variables.unprojected = true
	return variables.searchWith(c, req.SearchRequest, req.WholeValues, func(s *scan) error {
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
			var named map[string]json.RawMessage
			if named, err = s.ownVariables(t, scope); err != nil {
				return err
			}
			for name := range named {
				if seen[name] {
					delete(named, name)
				}
				seen[name] = true
			}
			err = s.addVariables(t, task.Instance, scope, named)
		}
		return err
	})
}
