package operations

import (
	"context"
	"encoding/json"

	"github.com/mortise-engine/mortise"
)

// The operations on forms.
var (
	SubmitTask = declare(Operation{ID: "submitTask", Route: "POST T/tasks/{key}/submit", Role: Worker, Clerk: true, Summary: "Complete a task with what a person changed"},
		func(ctx context.Context, c *Call, task mortise.Key, b Submit) (*mortise.Submission, error) {
			return c.Tenant.SubmitTask(ctx, task, b.Decoded())
		})

	GetStartForm = declare(Operation{ID: "getStartForm", Route: "GET T/start-forms/{process}", Role: Viewer, Clerk: true, Summary: "Get the start form of a published process"},
		func(ctx context.Context, c *Call, p ByProcess, _ None) (StartForm, error) {
			form, err := c.Tenant.StartForm(ctx, p.Process)
			return StartForm{Form: form}, err
		})
)

// Submit carries a person's changes.
type Submit struct {
	Changes []Change `json:"changes,omitempty"`
}

// Change is a [mortise.Change] whose values are still JSON, so that they keep their digits.
type Change struct {
	Path []string        `json:"path" doc:"A variable's name, followed by the names of members."`
	From json.RawMessage `json:"from,omitempty" doc:"The value that the person saw. Null if left out."`
	To   json.RawMessage `json:"to,omitempty" doc:"Null if left out."`
}

// SubmitOf encodes changes.
func SubmitOf(changes []mortise.Change) (b Submit, err error) {
	data, err := Marshal(changes)
	if err == nil {
		err = json.Unmarshal(data, &b.Changes)
	}
	return b, err
}

// Decoded returns the changes as the Go API takes them.
func (b Submit) Decoded() []mortise.Change {
	changes := make([]mortise.Change, len(b.Changes))
	for i, c := range b.Changes {
		changes[i] = mortise.Change{Path: c.Path, From: c.From, To: c.To}
	}
	return changes
}

// ByProcess names a process.
type ByProcess struct {
	Process string `path:"process"`
}

// StartForm holds a process's start form.
type StartForm struct {
	Form *mortise.Form `json:"form,omitempty" doc:"Left out if the process has none."`
}
