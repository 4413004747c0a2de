package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// SubmitTask is as [mortise.Tenant.SubmitTask].
func (t *Tenant) SubmitTask(ctx context.Context, task mortise.Key, changes []mortise.Change) (*mortise.Submission, error) {
	body, err := operations.SubmitOf(changes)
	if err != nil {
		return nil, err
	}
	return call(ctx, t, operations.SubmitTask, task, body)
}

// StartForm is as [mortise.Tenant.StartForm].
func (t *Tenant) StartForm(ctx context.Context, process string) (*mortise.Form, error) {
	found, err := get(ctx, t, operations.GetStartForm, operations.ByProcess{Process: process})
	return found.Form, err
}
