package resource

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/schema"
	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

// Spec is what one version of a type says.
type Spec struct {
	Aspects     map[string]json.RawMessage `json:"aspects"`
	Singleton   bool                       `json:"singleton,omitempty"`
	Indexes     []string                   `json:"indexes,omitempty"`
	MultiActive []string                   `json:"multiActive,omitempty"`
}

// rules is a compiled Spec.
type rules struct {
	Spec
	schemas map[string]*schema.Schema
	// layout identifies Indexes. It is empty if there are none.
	layout string
}

// wrapping is how much deeper aspects lie in a variable: in a resource, in a list.
// They must fit there too.
const wrapping = 2

// maxProblems is how many findings one error lists.
const maxProblems = 50

// canonical checks a spec, and returns JSON that is the same for all its spellings.
func (s *Service) canonical(spec Spec) ([]byte, error) {
	if len(spec.Indexes) > maxIndexes {
		return nil, fault.New(fault.LimitExceeded, "the type marks %d fields for indexes, and the limit is %d", len(spec.Indexes), maxIndexes)
	}
	for i, field := range spec.Indexes {
		if err := cmp.Or(s.limits.Identifier("indexed field", field), checkField(field)); err != nil {
			return nil, err
		}
		if slices.Contains(spec.Indexes[:i], field) {
			return nil, fault.New(fault.InvalidRequest, "the field %q is marked twice", field)
		}
		if !spec.hasAspectOf(field) {
			return nil, fault.New(fault.InvalidRequest, "the indexed field %q is in none of the type's aspects", field)
		}
	}
	for _, channel := range spec.MultiActive {
		if err := s.limits.Identifier("channel", channel); err != nil {
			return nil, err
		}
	}
	spec.MultiActive = slices.Compact(slices.Sorted(slices.Values(spec.MultiActive)))
	given := spec.Aspects
	spec.Aspects = make(map[string]json.RawMessage, len(given))
	for _, name := range slices.Sorted(maps.Keys(given)) {
		what := fmt.Sprintf("the schema of aspect %q", name)
		if err := cmp.Or(s.limits.Identifier("aspect name", name), s.limits.Payload(what, given[name])); err != nil {
			return nil, err
		}
		document, err := schema.Decode(given[name])
		if err == nil {
			_, err = project(map[string]any{name: document}, store.MaxRecordBytes) // for its bounds on numbers
		}
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "%s cannot be read: %v", what, err)
		}
		spec.Aspects[name], _ = json.Marshal(document) // it was JSON
	}
	data, _ := json.Marshal(spec) // so is all of this
	if err := s.limits.Payload("the type", data); err != nil {
		return nil, err
	}
	_, err := s.compile(data)
	return data, err
}

func (spec Spec) hasAspectOf(field string) bool {
	for name := range spec.Aspects {
		if strings.HasPrefix(field+".", filter.Child(aspectsField, name)+".") {
			return true
		}
	}
	return false
}

// schemaDigits leaves room for every number that a projection can hold.
const schemaDigits = 10_000

// badSchema names each keyword that is wrong by its path, as for a bad value.
func badSchema(aspect string, err error) error {
	summary := fmt.Sprintf("the schema of aspect %q is not valid", aspect)
	if causes, ok := errors.AsType[schema.Mismatch](err); ok {
		return invalid(fault.InvalidRequest, summary, appendCauses(nil, filter.Child(aspectsField, aspect), causes))
	}
	return fault.New(fault.InvalidRequest, "%s: %v", summary, err)
}

func (s *Service) compile(spec []byte) (*rules, error) {
	key := sha256.Sum256(spec)
	if r, ok := s.compiled.Get(key); ok {
		return r, nil
	}
	r := &rules{schemas: map[string]*schema.Schema{}}
	if err := json.Unmarshal(spec, &r.Spec); err != nil {
		return nil, fmt.Errorf("a stored resource type cannot be read: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Aspects)) {
		compiled, err := schema.Compile(r.Aspects[name], schema.Options{Formats: true, Digits: schemaDigits})
		if err != nil {
			return nil, badSchema(name, err)
		}
		r.schemas[name] = compiled
	}
	if len(r.Indexes) > 0 {
		r.layout = fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(r.Indexes, "\x00"))))
	}
	s.compiled.Add(key, r)
	return r, nil
}

// validate checks v's aspects against a type, and sets v's projection.
func (s *Service) validate(t *boundType, v *version) error {
	bounds := s.limits
	bounds.Nesting -= wrapping
	if err := bounds.Payload("the aspects", v.Aspects); err != nil {
		return err
	}
	decoded, err := schema.Decode(v.Aspects)
	aspects, isObject := decoded.(map[string]any)
	if err != nil || !isObject {
		return fault.New(fault.InvalidRequest, "the aspects must be a JSON object")
	}
	const otherColumns = 64 << 10
	if v.Projection, err = project(aspects, store.MaxRecordBytes-otherColumns-len(v.Aspects)); err != nil {
		return err
	}
	var problems []fault.Problem
	for name, value := range aspects {
		field := filter.Child(aspectsField, name)
		if t.schemas[name] == nil {
			problems = append(problems, fault.Problem{
				Element: field, Code: "unknown-aspect",
				Message: fmt.Sprintf("the type has no such aspect; it has %q", slices.Sorted(maps.Keys(t.schemas))),
			})
			continue
		}
		err := t.schemas[name].CheckValue(value)
		causes, mismatched := errors.AsType[schema.Mismatch](err)
		if err != nil && !mismatched {
			return err
		}
		problems = appendCauses(problems, field, causes)
	}
	if len(problems) > 0 {
		return invalid(fault.AspectInvalid, fmt.Sprintf("resource %q does not fit version %d of type %q", v.ID, t.Version, t.Name), problems)
	}
	v.Type, v.TypeOwner, v.TypeVersion = t.Name, t.Tenant, t.Version
	return nil
}

// appendCauses adds a problem for each cause, at its field.
func appendCauses(problems []fault.Problem, aspect string, causes schema.Mismatch) []fault.Problem {
	for _, c := range causes {
		p := fault.Problem{Element: aspect, Code: cmp.Or(c.Keyword, "schema"), Message: c.Message}
		for _, name := range c.Path {
			p.Element = filter.Child(p.Element, name)
		}
		problems = append(problems, p)
	}
	return problems
}

func invalid(code fault.Code, summary string, problems []fault.Problem) error {
	slices.SortFunc(problems, func(a, b fault.Problem) int {
		return cmp.Or(strings.Compare(a.Element, b.Element), strings.Compare(a.Message, b.Message))
	})
	problems = slices.Compact(problems)
	return fault.New(code, "%s", summary).With(problems[:min(len(problems), maxProblems)]...)
}
