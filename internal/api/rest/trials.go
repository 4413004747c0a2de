package rest

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/scenario"
)

const (
	// trialsAtOnce bounds the processors and the memory that trials take from real work.
	trialsAtOnce = 2
	// trialTime ends a trial whose model never comes to rest.
	trialTime = 10 * time.Second
)

// TryProcess implements [operations.Server].
func (a *API) TryProcess(ctx context.Context, tenant *mortise.Tenant, request operations.TryProcess) (*operations.ProcessTrial, error) {
	select {
	case a.trials <- struct{}{}:
		defer func() { <-a.trials }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if a.TrialStore == nil {
		return nil, fault.New(fault.NotFound, "this server cannot try a process; its program must pass server.WithTrialStore")
	}
	draft := mortise.Document{Name: cmp.Or(request.File, "model.bpmn"), Data: request.Document}
	used, err := tenant.DocumentsUsedBy(ctx, draft)
	if err != nil {
		return nil, err
	}
	// The request's values stay behind: its idempotency key would make each step a repeat of the first.
	apart, cancel := context.WithTimeout(context.Background(), trialTime)
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()

	store, err := a.TrialStore(apart)
	if err != nil {
		return nil, err
	}
	defer store.Close()
	bounds := a.Engine.Limits()
	bounds.MemoryBytes /= 2 * trialsAtOnce
	trial, err := scenario.Trial{Draft: draft, Used: used, Clock: request.Clock, Steps: request.Steps, Limits: bounds}.Run(apart, store)
	if err != nil && apart.Err() != nil {
		return nil, cmp.Or(ctx.Err(), error(fault.New(fault.LimitExceeded, "the trial has not come to rest after %s; look for a loop of signals, messages or timers", trialTime)))
	}
	return trial, err
}
