package agent

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

type schema struct{ *jsonschema.Schema }

func compile(data []byte) (*schema, error) {
	const address = "mortise:///schema" // the compiler wants one
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // with no scheme, a reference reaches neither a file nor the network
	compiler.DefaultDraft(jsonschema.Draft2020)
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err == nil {
		err = compiler.AddResource(address, document)
	}
	if err != nil {
		return nil, err
	}
	compiled, err := compiler.Compile(address)
	if refusal, ok := errors.AsType[*jsonschema.SchemaValidationError](err); ok {
		err = causesOf(refusal.Err)
	}
	if err != nil {
		return nil, err
	}
	return &schema{compiled}, nil
}

// check passes anything if s is nil.
func (s *schema) check(data []byte) error {
	if s == nil {
		return nil
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return err
	}
	return causesOf(s.Validate(value))
}

// causesOf keeps the innermost reasons of a failure, each with its place.
func causesOf(err error) error {
	failure, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return err
	}
	var causes []string
	for open := []*jsonschema.ValidationError{failure}; len(open) > 0 && len(causes) < 10; open = open[1:] {
		open = append(open, open[0].Causes...)
		if len(open[0].Causes) == 0 {
			causes = append(causes, clip(strings.TrimPrefix(open[0].Error(), "at '': "), 300))
		}
	}
	slices.Sort(causes)
	return errors.New(strings.Join(causes, "; "))
}

// Models like to put JSON in a block of Markdown.
var fenced = regexp.MustCompile("(?is)^\\s*```(?:json)?(.*)```\\s*$")

// ParseAnswer reads an answer as JSON that fits the schema, if there is one.
func (l *Loop) ParseAnswer(text string) (feel.Value, error) {
	if m := fenced.FindStringSubmatch(text); m != nil {
		text = m[1]
	}
	value, err := feel.FromJSON([]byte(text), l.nesting())
	if err != nil {
		return nil, fmt.Errorf("it is not valid JSON: %w", err)
	}
	value = l.Redactor.Value(value) // an escape may have hidden a secret in the text
	if err := l.format.check(feel.AppendJSON(nil, value)); err != nil {
		return nil, fmt.Errorf("it does not fit the schema: %w", err)
	}
	return value, nil
}
