package agent

import (
	"fmt"
	"regexp"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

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
	if err := l.format.Check(feel.AppendJSON(nil, value)); err != nil {
		return nil, fmt.Errorf("it does not fit the schema: %w", err)
	}
	return value, nil
}
