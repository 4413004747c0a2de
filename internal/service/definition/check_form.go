package definition

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// formWarnings finds what keeps a browser from showing a form as it was meant. The
// engine only hands a form out, so none of it is a reason to refuse one.
func formWarnings(form []byte, l limits.Limits) []fault.Problem {
	var root map[string]any
	if json.Unmarshal(form, &root) != nil {
		return nil // the document is no form
	}
	c := formCheck{limits: l, ids: map[string]bool{}}
	c.field(root)
	return c.warnings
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
