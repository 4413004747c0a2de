package client

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/functions/replay"
)

// Steps is as [mortise.Tenant.Steps].
func (t *Tenant) Steps(ctx context.Context, instance mortise.Key, p mortise.Paging) (mortise.Page[mortise.StepRun], error) {
	return list(ctx, t, operations.ListSteps, instance, p)
}

// RetryStep is as [mortise.Tenant.RetryStep].
func (t *Tenant) RetryStep(ctx context.Context, step mortise.Key) error {
	return do(ctx, t, operations.RetryStep, step, none{})
}

// StartFromStep is as [mortise.Tenant.StartFromStep].
func (t *Tenant) StartFromStep(ctx context.Context, step mortise.Key, businessID string) (*mortise.Instance, error) {
	return call(ctx, t, operations.StartFromStep, step, operations.StepCopy{BusinessID: businessID})
}

// journaling lets a Tenant's handlers keep journals.
type journaling = replay.Connector

func (t *Tenant) journals() replay.Backend {
	return replay.Backend{
		Declare: func(ctx context.Context, name string, d functions.Declaration) error {
			return do(ctx, t, operations.DeclareFunction, name, operations.FunctionDeclaration(d))
		},
		Write: func(ctx context.Context, _ string, job int64, w *functions.Write) (*functions.Written, error) {
			ctx, cancel := context.WithTimeout(ctx, callTimeout)
			defer cancel()
			answer, err := call(ctx, t, operations.WriteJournal, mortise.Key(job), operations.JournalWrite(*w))
			return (*functions.Written)(answer), err
		},
		Now: time.Now,
	}
}
