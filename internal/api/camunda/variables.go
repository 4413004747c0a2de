package camunda

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise"
)

const (
	truncateValues = "truncateValues"
	// previewBytes is where a search cuts a value, unless it is told not to.
	previewBytes = 8191
)

// A variable has no key in the engine, so it gets one that leads back to it and
// fits a signed 64-bit number. From the top, that is the number of bits in its scope's
// key, then that key, and in what remains of keyBits, a hash of its name.
const keyBits = 57

func variableKey(scope mortise.Key, name string) mortise.Key {
	length, hash := bits.Len64(uint64(scope)), sha256.Sum256([]byte(name))
	rest := keyBits - length
	return mortise.Key(length)<<keyBits | scope<<rest | mortise.Key(binary.BigEndian.Uint64(hash[:])>>(64-rest))
}

func scopeOf(variable mortise.Key) mortise.Key {
	return variable & (1<<keyBits - 1) >> max(keyBits-variable>>keyBits, 0)
}

func variableRows(read func(*scan, *mortise.Tenant) error) *collection {
	return &collection{
		name: "variables", keyField: "variableKey", order: sortBy{Field: "name"}, read: read,
		fields: map[string]fieldKind{
			"variableKey": number, "scopeKey": number, "processInstanceKey": number, "name": text, "value": text, "tenantId": text, "isTruncated": flag,
		},
	}
}

func allVariables() *collection {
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

// addVariables adds those that a scope holds itself and that are not seen yet.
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
		s.add(object{
			"variableKey": variableKey(scope, name), "scopeKey": scope, "processInstanceKey": instance, "tenantId": tenantID(t),
			"name": name, "value": string(value), "isTruncated": len(value) > previewBytes,
		})
		if err := s.count(); err != nil {
			return err
		}
	}
	return err
}

func getVariable(c *call) (any, error) {
	col := allVariables()
	col.hidden = []string{"isTruncated"}
	return col.get(c)
}

func searchVariables(c *call) (any, error) { return c.previews(allVariables(), (*scan).readAll) }

// searchTaskVariables lists what a task sees: of each name, the innermost.
func searchTaskVariables(c *call) (any, error) {
	return c.previews(variableRows(nil), func(s *scan) error {
		key, err := c.key()
		if err != nil {
			return err
		}
		t, err := c.owner(key)
		if err != nil {
			return err
		}
		task, err := t.Task(c.ctx, key)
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

// previews is a search for variables, whose long values it cuts.
func (c *call) previews(col *collection, read func(*scan) error) (any, error) {
	truncate := true
	if query := c.URL.Query(); query.Has(truncateValues) {
		var err error
		if truncate, err = strconv.ParseBool(query.Get(truncateValues)); err != nil {
			return nil, invalid("%s must be true or false", truncateValues)
		}
	}
	found, err := col.find(c, read)
	if err != nil {
		return nil, err
	}
	for _, row := range found.Items {
		value, _ := row["value"].(string)
		cut := truncate && len(value) > previewBytes
		row["isTruncated"] = cut
		if cut {
			row["value"] = strings.ToValidUTF8(value[:previewBytes], "")
		}
	}
	return found, nil
}
