package scenario

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// reader keeps the first mistake in a file, and gives zero values from then on.
// So the code that reads a step needs no error checks.
type reader struct {
	err error
	// budget is how many more nodes may be visited, aliases expanded.
	budget int
}

func (r *reader) fail(line int, format string, args ...any) {
	if r.err == nil {
		r.err = at(line, fmt.Errorf(format, args...))
	}
}

// fields is a YAML mapping. It notes the names that it is asked for, and done
// refuses all others.
type fields struct {
	*reader
	what    string
	start   int
	entries []entry
	asked   []string
}

type entry struct {
	name  string
	line  int
	value *yaml.Node
}

func (r *reader) fields(node *yaml.Node, what string) *fields {
	return &fields{reader: r, what: what, start: node.Line, entries: r.entries(node, what, 0)}
}

func (f *fields) find(name string) (entry, bool) {
	if !slices.Contains(f.asked, name) {
		f.asked = append(f.asked, name)
	}
	if i := slices.IndexFunc(f.entries, func(e entry) bool { return e.name == name }); i >= 0 {
		return f.entries[i], true
	}
	return entry{line: f.start}, false
}

func (f *fields) has(name string) bool {
	_, found := f.find(name)
	return found
}

// line returns the line of a field, or else of the mapping.
func (f *fields) line(name string) int {
	e, _ := f.find(name)
	return e.line
}

// text returns a scalar as it was written, or "" if the field is left out.
func (f *fields) text(name string) string {
	e, found := f.find(name)
	if !found {
		return ""
	}
	return f.scalar(e.value, name)
}

// identifier is text for a field that the HTTP API also takes as a number. There
// and in a model, 42.0 means "42". What JSON has no number for, such as 007, stays.
func (f *fields) identifier(name string) string {
	text := f.text(name)
	if e, found := f.find(name); found && e.value.Style == 0 && json.Valid([]byte(text)) {
		if n, err := feel.ParseNumber(text); err == nil {
			return n.String()
		}
	}
	return text
}

func (r *reader) scalar(node *yaml.Node, name string) string {
	if node.Kind != yaml.ScalarNode || isNull(node) {
		r.fail(node.Line, "%s must be a text or a number, not %s", name, describe(node))
	}
	return node.Value
}

// count returns a whole number that is not negative.
func (f *fields) count(name string) int {
	n, err := strconv.Atoi(f.text(name))
	if f.has(name) && (err != nil || n < 0) {
		f.fail(f.line(name), "%s must be a count, such as 0 or 2", name)
	}
	return n
}

func (f *fields) list(name string) (items []*yaml.Node) {
	e, found := f.find(name)
	if !found {
		return nil
	}
	if e.value.Kind != yaml.SequenceNode {
		f.fail(e.line, "%s must be a list, such as [a, b] or [], not %s", name, describe(e.value))
		return nil
	}
	for _, item := range e.value.Content {
		items = append(items, f.visit(item, 0))
	}
	return items
}

func (f *fields) texts(name string) (texts []string) {
	for _, item := range f.list(name) {
		texts = append(texts, f.scalar(item, "each item of "+name))
	}
	return texts
}

// nested returns a field that is a mapping itself, which is empty if it is left out.
func (f *fields) nested(name string) *fields {
	e, found := f.find(name)
	if !found {
		return &fields{reader: f.reader, what: name, start: f.start}
	}
	return f.fields(e.value, name)
}

// object returns a mapping as variables, which are empty if it is left out.
func (f *fields) object(name string) *feel.Context { return f.context(f.nested(name).entries, 0) }

// done refuses any field that nobody asked for.
func (f *fields) done() {
	for _, e := range f.entries {
		if !slices.Contains(f.asked, e.name) {
			f.fail(e.line, "%s has no field %q%s; it takes %s", f.what, e.name, suggest(e.name, f.asked), strings.Join(f.asked, ", "))
		}
	}
}

// suggest names the known word that a wrong one may stand for.
func suggest(wrong string, known []string) string {
	hint, nearest := "", min(3, len(wrong))
	for _, word := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(wrong), strings.ToLower(word)); d < nearest {
			hint, nearest = fmt.Sprintf(" (did you mean %q?)", word), d
		}
	}
	return hint
}
