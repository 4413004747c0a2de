package definition

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
)

// formWarnings finds what keeps a browser from showing a form as it was meant. The
// engine only hands a form out, so none of it is a reason to refuse one.
func formWarnings(schema []byte, l limits.Limits) []fault.Problem {
	var root map[string]any
	if json.Unmarshal(schema, &root) != nil {
		return nil // the document is no form
	}
	c := formCheck{limits: l, ids: map[string]bool{}}
	c.field(root)
	return append(c.warnings, clusterVariableWarnings(schema)...)
}

// clusterVariableWarnings is for a form that counts on cluster variables. A browser evaluates it
// for people who may not read those, so a limit taken from one would not hold.
func clusterVariableWarnings(schema []byte) []fault.Problem {
	if parsed, err := form.Parse(schema); err != nil || !slices.Contains(parsed.Reads(), "camunda") {
		return nil
	}
	return []fault.Problem{{
		Code:    "form-cluster-variable",
		Message: "a form does not see cluster variables, so camunda.vars is null in it; map each value to an input of the user task, and read that",
	}}
}

type formCheck struct {
	limits   limits.Limits
	ids      map[string]bool
	warnings []fault.Problem
}

func (c *formCheck) field(field map[string]any) {
	id := textAt(field, "id")
	warn := func(code, format string, args ...any) {
		c.warnings = append(c.warnings, fault.Problem{Element: id, Code: code, Message: fmt.Sprintf(format, args...)})
	}
	if id != "" && c.ids[id] {
		warn("duplicate-id", "another field has the id %q too, so the form cannot be shown; change one", id)
	}
	c.ids[id] = true

	if hide := textAt(field, "conditional.hide"); strings.TrimSpace(hide) != "" && !strings.HasPrefix(hide, "=") {
		warn("invalid-expression", `the condition "Hide if" does not start with "=", so it never holds; write =%.60s`, hide)
	}
	// The names are those of the form editor's fields.
	for _, setting := range []struct{ path, name string }{
		{"conditional.hide", "Hide if"},
		{"readonly", "Read only"},
		{"label", "Field label"},
		{"description", "Field description"},
		{"text", "Text"},
		{"expression", "Target value"},
		{"valuesExpression", "Options expression"},
		{"dataSource", "Data source"},
		{"validate.min", "Minimum"},
		{"validate.max", "Maximum"},
		{"validate.minLength", "Minimum length"},
		{"validate.maxLength", "Maximum length"},
	} {
		source, isExpression := strings.CutPrefix(textAt(field, setting.path), "=")
		if !isExpression || strings.TrimSpace(source) == "" {
			continue
		}
		if _, err := feel.Compile(source, feel.Options{MaxDepth: c.limits.Nesting}); err != nil {
			warn("invalid-expression", "%q is not valid FEEL: %v", setting.name, err)
		}
	}

	children, _ := field["components"].([]any)
	for _, child := range children {
		if inner, ok := child.(map[string]any); ok {
			c.field(inner)
		}
	}
}

// textAt returns the text at a path of names with dots between them, or "".
func textAt(value any, path string) string {
	for name := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		value = object[name]
	}
	text, _ := value.(string)
	return text
}
