package search

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/filter"
)

// variablesField is the root of the fields of variables.
const variablesField = "variables"

const (
	// variableRoom bounds a row's projection, and its values. The smallest variables come first.
	// A search for one of the others reads it from the instance itself.
	variableRoom = 128 << 10
	// maxNamed is how many variables a row names as oversized, or as having no terms.
	maxNamed = 32
	// anyVariable stands for more than those.
	anyVariable = variablesField
)

// Variable is a variable of an instance's root scope.
type Variable struct {
	Name string
	// JSON is empty if the row had no room for it. Size is its length even then.
	JSON string
	Size int
}

// Variables returns those of the root scope that are not sensitive, by name.
func (in *Instance) Variables() (all []Variable) {
	for f := range items(in.Values) {
		all = append(all, Variable{Name: f.text(), JSON: f.text(), Size: int(f.number())})
	}
	return all
}

// searchable returns, as a JSON object, the variables by which an instance may be found: those of
// its root scope that are not sensitive.
func (x *Index) searchable(ctx context.Context, in *step.Instance) ([]byte, error) {
	object, err := in.Interpreter.VariablesJSON(0, nil, x.EnvFor(auth.AsViewer(ctx), x.Conn, in, x.Clock()))
	if err != nil || len(in.Sensitive) == 0 {
		return object, err
	}
	var values map[string]json.RawMessage
	_ = json.Unmarshal(object, &values) // damage reads as no variables
	object = []byte{'{'}
	for name, value := range values {
		if !in.IsSensitive(name) {
			object = append(append(append(feel.AppendJSON(object, name), ':'), value...), ',')
		}
	}
	return append(bytes.TrimSuffix(object, []byte{','}), '}'), nil
}

// setVariables takes a JSON object. One that is damaged counts as empty. With unread, a
// search reads the variables from the instance itself.
func (in *Instance) setVariables(object []byte, unread bool) {
	in.Projection, in.Values, in.Oversized = "", "", ""
	if unread {
		in.Oversized = listOf([]string{anyVariable})
	}
	var values map[string]json.RawMessage
	if len(object) <= len("{}") || json.Unmarshal(object, &values) != nil {
		return
	}
	names, room := slices.Sorted(maps.Keys(values)), variableRoom
	entries, oversized := map[string]string{}, []string(nil)
	for _, name := range slices.SortedStableFunc(slices.Values(names), func(a, b string) int { return cmp.Compare(len(values[a]), len(values[b])) }) {
		field := filter.Child(variablesField, name)
		if len(oversized) == 0 && len(values[name]) <= room {
			value, _ := filter.Decode(values[name]) // it was just read
			if p := filter.Project(field, value, room); p.Fits() {
				entries[name] = p.Entries()
				room -= max(len(entries[name]), len(values[name]))
				continue
			}
		}
		oversized = append(oversized, filter.Escape(field))
	}
	var projection strings.Builder
	var w packer
	for _, name := range names {
		projection.WriteString(entries[name])
		if entries[name] != "" {
			w = w.item().text(name).text(string(values[name])).number(int64(len(values[name])))
		} else if len(w) < 8*variableRoom {
			w = w.item().text(name).text("").number(int64(len(values[name])))
		}
	}
	in.Oversized = listOf(oversized)
	if len(oversized) > maxNamed || len(in.Oversized) > 4096 {
		in.Oversized = listOf([]string{anyVariable})
	}
	in.Projection, in.Values = projection.String()+filter.Separator, string(w)
}

// variableOf returns the field of the variable that a field lies in.
func variableOf(field string) string {
	for i := len(variablesField) + 1; i < len(field); i++ {
		switch field[i] {
		case '\\':
			i++
		case '.':
			return field[:i]
		}
	}
	return field
}

// projectFields reads an instance itself, and returns a projection that has the given fields in full.
// One that is damaged, or has just been deleted, has none.
func (x *Index) projectFields(ctx context.Context, row *Instance, fields []string) (projection string, err error) {
	rec, err := x.ReadRecord(ctx, row.Tenant, row.Key)
	if err == nil {
		projection, err = step.Inspect(ctx, x.Runner, rec, func(in *step.Instance) (string, error) {
			object, err := x.searchable(ctx, in)
			if err != nil {
				return "", err
			}
			value, _ := filter.Decode(object) // damage reads as null
			return filter.Project(variablesField, value, math.MaxInt, fields...).Entries() + filter.Separator, nil
		})
	}
	if errors.Is(err, fault.NotFound) || errors.Is(err, fault.Damaged) {
		return "", nil
	}
	return projection, err
}
