package definition

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/dmn"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// file is a document that could be read, whether or not it can run.
type file struct {
	kind      Kind
	entries   []entry
	problems  []fault.Problem
	namespace string

	bpmn *bpmn.Document
	dmn  *dmn.Model
	form []byte
}

// entry is a definition that a file holds.
type entry struct {
	id, name, tag string
	line          int
	executable    bool
	// bound says that a process uses what was deployed together with it.
	bound bool
}

// read tells a document's kind from its content, and reads it.
func read(data []byte, l limits.Limits) (*file, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil && bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return readAs(Form, data, l)
	}
	root, err := xmldoc.Parse(data, l)
	if err != nil {
		return nil, err
	}
	if strings.Contains(root.Space, "/DMN/") {
		return readAs(Decision, data, l)
	}
	return readAs(Process, data, l)
}

func readAs(kind Kind, data []byte, l limits.Limits) (*file, error) {
	if len(data) > l.ModelBytes {
		return nil, fault.New(fault.LimitExceeded, "the document has %d bytes, and the limit is %d", len(data), l.ModelBytes)
	}
	switch kind {
	case Process:
		return readProcesses(data, l)
	case Decision:
		return readDecisions(dmn.Read, data, l)
	default:
		return readForm(data, l)
	}
}

func readProcesses(data []byte, l limits.Limits) (*file, error) {
	doc, err := bpmn.Read(data, l)
	if err != nil {
		return nil, err
	}
	f := &file{kind: Process, bpmn: doc, problems: doc.Problems}
	for _, p := range doc.Processes {
		f.entries = append(f.entries, entry{
			id: p.ID, name: p.Name, tag: p.VersionTag, line: p.Root.Line,
			executable: p.Executable, bound: slices.ContainsFunc(p.Elements, bindsDeployment),
		})
	}
	return f, nil
}

func bindsDeployment(e *bpmn.Element) bool {
	return e.Call != nil && e.Call.Binding.Type == bpmn.BindDeployment ||
		e.Decision != nil && e.Decision.Binding.Type == bpmn.BindDeployment ||
		e.Form != nil && e.Form.Binding.Type == bpmn.BindDeployment
}

func readDecisions(read func([]byte, limits.Limits) (*dmn.Model, error), data []byte, l limits.Limits) (*file, error) {
	model, err := read(data, l)
	if err != nil {
		return nil, err
	}
	f := &file{kind: Decision, dmn: model, problems: model.Problems, namespace: model.Namespace}
	for _, d := range model.Decisions {
		f.entries = append(f.entries, entry{id: cmp.Or(d.ID, d.Name), name: d.Name, tag: d.VersionTag, line: d.Line, executable: true})
	}
	if len(f.entries) == 0 {
		// A file of types and knowledge models is kept for others to import.
		f.entries = []entry{{id: cmp.Or(model.ID, model.Name), name: model.Name, executable: true}}
	}
	return f, nil
}

func readForm(data []byte, l limits.Limits) (*file, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, invalid(fault.Problem{Code: "form-unreadable", Message: "the form is not text: " + err.Error()})
	}
	l.PayloadBytes = len(text)
	if err := l.Payload("the form", text); err != nil {
		return nil, err
	}
	var form struct {
		ID         string            `json:"id"`
		Name       string            `json:"name"`
		VersionTag string            `json:"versionTag"`
		Components []json.RawMessage `json:"components"`
	}
	if err := json.Unmarshal(text, &form); err != nil {
		p := fault.Problem{Code: "form-unreadable", Message: "the form is not valid JSON: " + err.Error()}
		var offset int64
		if e, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = e.Offset
		} else if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			offset, p.Message = e.Offset, fmt.Sprintf("a JSON %s is not allowed as %s", e.Value, cmp.Or(e.Field, "a form"))
		}
		p.Line = 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n"))
		return nil, invalid(p)
	}
	f := &file{kind: Form, form: text, entries: []entry{{id: form.ID, name: form.Name, tag: form.VersionTag, executable: true}}}
	if form.Components == nil {
		f.problems = []fault.Problem{{Element: form.ID, Code: "form-incomplete", Message: `the form has no "components" list; save it with a form editor`}}
	}
	return f, nil
}

func invalid(problems ...fault.Problem) error {
	return fault.New(fault.ModelInvalid, "the document cannot be used").With(problems...)
}

// entry returns the definition with that id, which the file must hold.
func (f *file) entry(id string) (entry, error) {
	var ids []string
	for _, e := range f.entries {
		if e.id == id {
			if err := checkText("name, version tag or namespace", e.name+e.tag+f.namespace); err != nil {
				return e, invalid(fault.Problem{Element: id, Line: e.line, Code: "invalid-text", Message: err.Error()})
			}
			return e, nil
		}
		ids = append(ids, e.id)
	}
	return entry{}, invalid(fault.Problem{Element: id, Code: "id-mismatch", Message: fmt.Sprintf(
		"the document has no %s with this id, only %q; keep the id, or save the document as a definition of its own", f.kind, ids)})
}

// runnable says why the definition with that id cannot be published.
func (f *file) runnable(id string) error {
	e, err := f.entry(id)
	problems := f.problems
	switch {
	case err != nil:
		return err
	case len(problems) > 0:
	case !e.executable:
		problems = []fault.Problem{{Element: id, Line: e.line, Code: "not-executable", Message: `the process is not executable; set isExecutable="true"`}}
	default:
		return nil
	}
	return fault.New(fault.ModelInvalid, "%s %q cannot run", f.kind, id).With(problems...)
}

// title is the name that a definition takes from its document.
func (e entry) title() string {
	if name := strings.TrimSpace(e.name); name != "" && len(name) <= 1024 {
		return name
	}
	return e.id
}
