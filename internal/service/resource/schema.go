package resource

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/mortise-engine/mortise/internal/fault"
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
	schemas map[string]*jsonschema.Schema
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
		schema, err := jsonschema.UnmarshalJSON(bytes.NewReader(given[name]))
		if err == nil {
			_, err = project(map[string]any{name: schema}, store.MaxRecordBytes) // for its bounds on numbers
		}
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "%s cannot be read: %v", what, err)
		}
		spec.Aspects[name], _ = json.Marshal(schema) // it was JSON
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

// noLoader keeps a schema from reaching files and the network.
type noLoader struct{}

// Load implements jsonschema.URLLoader.
func (noLoader) Load(string) (any, error) {
	return nil, errors.New("a schema may refer only to its own parts; put that one under $defs")
}

// The compiler wants an address for each schema. It means nothing to the schema's author.
const (
	schemaBase = "mortise:///"
	schemaURL  = schemaBase + "aspect"
)

// badSchema names each keyword that is wrong by its path, as for a bad value.
func badSchema(aspect string, err error) error {
	summary := fmt.Sprintf("the schema of aspect %q is not valid", aspect)
	if refusal, ok := errors.AsType[*jsonschema.SchemaValidationError](err); ok {
		if failure, ok := errors.AsType[*jsonschema.ValidationError](refusal.Err); ok {
			return invalid(fault.InvalidRequest, summary, appendCauses(nil, filter.Child(aspectsField, aspect), failure, message.NewPrinter(language.English)))
		}
	}
	return fault.New(fault.InvalidRequest, "%s: %s", summary, strings.NewReplacer(schemaURL+"#", "#", schemaBase, "").Replace(err.Error()))
}

func (s *Service) compile(spec []byte) (*rules, error) {
	key := sha256.Sum256(spec)
	if r, ok := s.compiled.Get(key); ok {
		return r, nil
	}
	r := &rules{schemas: map[string]*jsonschema.Schema{}}
	if err := json.Unmarshal(spec, &r.Spec); err != nil {
		return nil, fmt.Errorf("a stored resource type cannot be read: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Aspects)) {
		compiler := jsonschema.NewCompiler()
		compiler.UseLoader(noLoader{})
		compiler.DefaultDraft(jsonschema.Draft2020)
		compiler.AssertFormat()
		schema, err := jsonschema.UnmarshalJSON(bytes.NewReader(r.Aspects[name]))
		if err == nil {
			err = compiler.AddResource(schemaURL, schema)
		}
		if err == nil {
			r.schemas[name], err = compiler.Compile(schemaURL)
		}
		if err != nil {
			return nil, badSchema(name, err)
		}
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
	decoded, err := jsonschema.UnmarshalJSON(bytes.NewReader(v.Aspects))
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
		if schema := t.schemas[name]; schema == nil {
			problems = append(problems, fault.Problem{
				Element: field, Code: "unknown-aspect",
				Message: fmt.Sprintf("the type has no such aspect; it has %q", slices.Sorted(maps.Keys(t.schemas))),
			})
		} else if failure, ok := errors.AsType[*jsonschema.ValidationError](schema.Validate(value)); ok {
			problems = appendCauses(problems, field, failure, message.NewPrinter(language.English))
		}
	}
	if len(problems) > 0 {
		return invalid(fault.AspectInvalid, fmt.Sprintf("resource %q does not fit version %d of type %q", v.ID, t.Version, t.Name), problems)
	}
	v.Type, v.TypeOwner, v.TypeVersion = t.Name, t.Tenant, t.Version
	return nil
}

// appendCauses adds the innermost reasons of a failure, each at its field.
func appendCauses(problems []fault.Problem, aspect string, failure *jsonschema.ValidationError, printer *message.Printer) []fault.Problem {
	for _, cause := range failure.Causes {
		problems = appendCauses(problems, aspect, cause, printer)
	}
	if len(failure.Causes) > 0 {
		return problems
	}
	p := fault.Problem{Element: aspect, Code: "schema", Message: fmt.Sprintf("%.300s", failure.ErrorKind.LocalizedString(printer))}
	for _, name := range failure.InstanceLocation {
		p.Element = filter.Child(p.Element, name)
	}
	if keywords := failure.ErrorKind.KeywordPath(); len(keywords) > 0 {
		p.Code = keywords[0]
	}
	return append(problems, p)
}

func invalid(code fault.Code, summary string, problems []fault.Problem) error {
	slices.SortFunc(problems, func(a, b fault.Problem) int {
		return cmp.Or(strings.Compare(a.Element, b.Element), strings.Compare(a.Message, b.Message))
	})
	problems = slices.Compact(problems)
	return fault.New(code, "%s", summary).With(problems[:min(len(problems), maxProblems)]...)
}
