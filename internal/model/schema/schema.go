// Package schema compiles JSON Schemas that users write, and checks values against them. A schema
// reaches neither a file nor the network, and no number makes a check slow.
package schema

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/mortise-engine/mortise/internal/fault"
)

// defaultDigits is far more than any real number has. The time of a check grows with the square of them.
const defaultDigits = 1000

// Options are the choices in which the users of schemas differ.
type Options struct {
	// Formats makes the keyword "format" a rule, and not only a note.
	Formats bool
	// Digits bounds both the length and the exponent of a number. Zero means 1,000.
	Digits int
}

// Schema is a compiled schema, and is safe to share. Its draft is 2020-12, unless it names another.
type Schema struct {
	compiled *jsonschema.Schema
	digits   int
}

// Mismatch is the error for a value that does not fit a schema, and for a schema that breaks its draft's rules.
type Mismatch []Cause

// Cause is one of the innermost reasons of a [Mismatch].
type Cause struct {
	// Path leads to the value, by the names of members and the indexes of items.
	Path []string
	// Keyword is the rule that is broken, and may be empty.
	Keyword string
	Message string
}

// Error gives the first ten causes, each with its place.
func (m Mismatch) Error() string {
	var texts []string
	for _, c := range m[:min(len(m), 10)] {
		if len(c.Path) > 0 {
			c.Message = fmt.Sprintf("at '/%.200s': %s", strings.Join(c.Path, "/"), c.Message)
		}
		texts = append(texts, c.Message)
	}
	return strings.Join(texts, "; ")
}

// The compiler wants an address for each schema. It means nothing to the schema's author.
const (
	base    = "mortise:///"
	address = base + "schema"
)

type noLoader struct{}

// Load implements jsonschema.URLLoader.
func (noLoader) Load(string) (any, error) {
	return nil, errors.New("a schema may refer only to its own parts; put that one under $defs")
}

// Compile reads a schema from its JSON.
func Compile(data []byte, o Options) (*Schema, error) {
	s := &Schema{digits: cmp.Or(o.Digits, defaultDigits)}
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(noLoader{})
	compiler.DefaultDraft(jsonschema.Draft2020)
	if o.Formats {
		compiler.AssertFormat()
	}
	document, err := Decode(data)
	if err == nil {
		err = s.checkNumbers(document)
	}
	if err != nil {
		return nil, err
	}
	err = compiler.AddResource(address, document)
	if err == nil {
		s.compiled, err = compiler.Compile(address)
	}
	if refusal, ok := errors.AsType[*jsonschema.SchemaValidationError](err); ok {
		return nil, mismatchOf(refusal.Err)
	}
	if err != nil {
		return nil, errors.New(strings.NewReplacer(address+"#", "#", base, "").Replace(err.Error()))
	}
	return s, nil
}

// Decode reads JSON for [Schema.CheckValue], with each number as a json.Number.
func Decode(data []byte) (any, error) { return jsonschema.UnmarshalJSON(bytes.NewReader(data)) }

// Check is [Schema.CheckValue] for JSON.
func (s *Schema) Check(data []byte) error {
	if s == nil {
		return nil
	}
	value, err := Decode(data)
	if err != nil {
		return err
	}
	return s.CheckValue(value)
}

// CheckValue fails with a [Mismatch], or with fault.LimitExceeded for a huge number. A nil schema passes anything.
func (s *Schema) CheckValue(value any) error {
	if s == nil {
		return nil
	}
	if err := s.checkNumbers(value); err != nil {
		return err
	}
	return mismatchOf(s.compiled.Validate(value))
}

func (s *Schema) checkNumbers(v any) error {
	switch v := v.(type) {
	case json.Number:
		exponent := 0
		if i := strings.IndexAny(string(v), "eE"); i >= 0 {
			exponent, _ = strconv.Atoi(string(v[i+1:])) // one that is out of range gives the nearest int
		}
		if len(v) > s.digits || exponent > s.digits || exponent < -s.digits {
			return fault.New(fault.LimitExceeded, "a number has more than %d digits", s.digits)
		}
	case []any:
		for _, item := range v {
			if err := s.checkNumbers(item); err != nil {
				return err
			}
		}
	case map[string]any:
		for _, member := range v {
			if err := s.checkNumbers(member); err != nil {
				return err
			}
		}
	}
	return nil
}

func mismatchOf(err error) error {
	failure, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return err
	}
	causes := appendCauses(nil, failure, message.NewPrinter(language.English))
	slices.SortFunc(causes, func(a, b Cause) int {
		return cmp.Or(slices.Compare(a.Path, b.Path), strings.Compare(a.Message, b.Message))
	})
	return causes
}

func appendCauses(causes Mismatch, failure *jsonschema.ValidationError, printer *message.Printer) Mismatch {
	for _, inner := range failure.Causes {
		causes = appendCauses(causes, inner, printer)
	}
	if len(failure.Causes) > 0 {
		return causes
	}
	c := Cause{Path: failure.InstanceLocation, Message: fmt.Sprintf("%.300s", failure.ErrorKind.LocalizedString(printer))}
	if keywords := failure.ErrorKind.KeywordPath(); len(keywords) > 0 {
		c.Keyword = keywords[0]
	}
	return append(causes, c)
}
