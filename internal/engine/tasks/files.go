package tasks

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/form"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/document"
)

// Result is what a form gives to an instance.
type Result struct {
	Variables *feel.Context
	// uploads are the documents that Variables newly refer to, and that would otherwise expire.
	uploads map[string]*document.Document
}

// KeepFiles makes the uploaded documents last as long as the instance. Call it once nothing can refuse the step.
func (r Result) KeepFiles(s *step.Step, in *step.Instance) {
	for _, d := range r.uploads {
		d.Attach(in.Root)
		d.Save(s.Batch)
	}
}

// findUploads refuses a reference that is not exactly that of a document which the person may
// put in this instance. Root is 0 for an instance that is yet to start.
func findUploads(s *step.Step, person *auth.Person, root int64, files []form.File) (map[string]*document.Document, error) {
	uploads := map[string]*document.Document{}
	for _, file := range files {
		var d *document.Document
		err := document.NotFound(file.ID())
		if s.Limits.Identifier("document id", file.ID()) == nil {
			d, err = document.Get(s.Ctx, s.Batch, s.Tenant, file.ID(), s.Now)
		}
		if err != nil && !errors.Is(err, fault.NotFound) {
			return nil, err
		}
		if err != nil || !refersTo(file, d) || person.IsClerk() && d.Person != person.Name || d.Instance != 0 && d.Instance != root {
			return nil, fault.New(fault.FormInvalid, "the values do not fit the form").With(fault.Problem{
				Element: file.Field, Code: "file", Message: "holds a file that is not stored or not yours; upload it again",
			})
		}
		if d.Expires != 0 {
			uploads[d.ID] = d
		}
	}
	return uploads, nil
}

// unchecked is the result of variables that no form has checked. They keep the forms' uploads
// that they refer to, as when an application completes a task with a person's file.
func unchecked(s *step.Step, root int64, variables *feel.Context) (Result, error) {
	r := Result{Variables: variables}
	ids := appendDocumentIDs(nil, variables)
	if len(ids) == 0 {
		return r, nil
	}
	slices.Sort(ids)
	r.uploads = map[string]*document.Document{}
	for _, id := range slices.Compact(ids) {
		if s.Limits.Identifier("document id", id) != nil {
			continue
		}
		d, err := document.Get(s.Ctx, s.Batch, s.Tenant, id, s.Now)
		if err != nil && !errors.Is(err, fault.NotFound) {
			return r, err
		}
		if err == nil && d.Pending && (d.Instance == 0 || d.Instance == root) {
			r.uploads[id] = d
		}
	}
	return r, nil
}

func appendDocumentIDs(ids []string, value feel.Value) []string {
	switch value := value.(type) {
	case []feel.Value:
		for _, item := range value {
			ids = appendDocumentIDs(ids, item)
		}
	case *feel.Context:
		if kind, _ := value.Get("camunda.document.type"); kind == "camunda" {
			id, _ := value.Get("documentId")
			text, _ := id.(string)
			return append(ids, text)
		}
		for _, member := range value.All() {
			ids = appendDocumentIDs(ids, member)
		}
	}
	return ids
}

func refersTo(file form.File, d *document.Document) bool {
	data, _ := json.Marshal(d.Reference()) // text and numbers always encode
	want, err := feel.FromJSON(data, 0)
	return err == nil && feel.Equal(file.Reference, want)
}
