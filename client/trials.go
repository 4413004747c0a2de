package client

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

type (
	// ProcessTrial is where [Tenant.TryProcess] stands after its steps.
	ProcessTrial = operations.ProcessTrial
	// TrialInstance is an instance of a trial.
	TrialInstance = operations.TrialInstance
	// TrialChoice is something that a trial waits for.
	TrialChoice = operations.TrialChoice
	// TrialFile is a published file that a trial used.
	TrialFile = operations.TrialFile
)

// TryDecision is as [mortise.Tenant.TryDecision].
func (t *Tenant) TryDecision(ctx context.Context, document mortise.Document, decision string, variables any) (*mortise.DecisionTrial, error) {
	return call(ctx, t, operations.TryDecisionFile, none{}, operations.TryDecision{Document: document.Data, Decision: decision, Variables: operations.Object{Value: variables}})
}

// TryProcess runs a BPMN file on a virtual clock that starts at clock, and stores
// nothing. Each step is one of a scenario file, such as
// map[string]any{"start": "order"}. A zero clock is a scenario's default.
func (t *Tenant) TryProcess(ctx context.Context, document mortise.Document, clock time.Time, steps ...any) (*ProcessTrial, error) {
	request := operations.TryProcess{Document: document.Data, File: document.Name, Clock: clock}
	for _, step := range steps {
		data, err := operations.Marshal(step)
		if err != nil {
			return nil, err
		}
		request.Steps = append(request.Steps, data)
	}
	return call(ctx, t, operations.TryProcessFile, none{}, request)
}
