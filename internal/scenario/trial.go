package scenario

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

const maxTrialSteps = 200

// Trial is a scenario that somebody is still making, one step after another.
type Trial struct {
	Draft mortise.Document
	// Used are the files that Draft needs.
	Used []mortise.Document
	// Clock may be zero.
	Clock time.Time
	// Steps are those of a scenario file, as JSON.
	Steps  []json.RawMessage
	Limits mortise.Limits
}

// Run does the steps on an empty store, which is of no use afterwards. The same trial
// always has the same outcome, so a caller goes back by leaving out the last step.
func (t Trial) Run(ctx context.Context, store mortise.Store) (*operations.ProcessTrial, error) {
	if t.Clock.IsZero() {
		t.Clock = defaultClock()
	}
	if t.Clock.Year() < 1971 {
		return nil, fault.New(fault.InvalidRequest, "the clock must be a time after 1970")
	}
	nodes, actions, err := t.readSteps()
	if err != nil {
		return nil, err
	}
	w, err := newWorld(ctx, store, t.Clock, []mortise.Option{mortise.WithLimits(t.Limits), mortise.WithLogger(slog.New(slog.DiscardHandler))})
	if err != nil {
		return nil, err
	}
	defer w.engine.Close()

	documents := append([]mortise.Document{t.Draft}, t.Used...)
	if err := w.do(ctx, func(ctx context.Context, w *world) error { return w.deployDocuments(ctx, documents) }); err != nil {
		return nil, err
	}
	for i, do := range actions {
		if err := w.do(ctx, do); err != nil {
			return nil, stepFailed(i, err)
		}
	}
	outcome, expectation, err := w.outcome(ctx, documents)
	if err != nil {
		return nil, err
	}
	for _, d := range t.Used {
		outcome.Files = append(outcome.Files, operations.TrialFile(d))
	}
	if len(nodes) > 0 {
		outcome.Scenario, err = write(documents, t.Clock, nodes, expectation)
	}
	return outcome, err
}

// readSteps reads the steps from the very nodes that the scenario file is written from.
func (t Trial) readSteps() (nodes []*yaml.Node, actions []action, err error) {
	if len(t.Steps) > maxTrialSteps {
		return nil, nil, fault.New(fault.LimitExceeded, "the trial has %d steps, and the limit is %d", len(t.Steps), maxTrialSteps)
	}
	r := &reader{budget: maxValues}
	for i, data := range t.Steps {
		value, err := feel.FromJSON(data, maxDepth)
		if err != nil {
			return nil, nil, stepFailed(i, err)
		}
		nodes = append(nodes, nodeOf(value))
		actions = append(actions, r.step(nodes[i]))
		if r.err != nil {
			return nil, nil, stepFailed(i, r.err)
		}
	}
	return nodes, actions, nil
}

func stepFailed(index int, err error) error {
	if failure, ok := errors.AsType[*Failure](err); ok {
		err = failure.Err
	}
	return fault.New(fault.InvalidRequest, "step %d: %s", index+1, err.Error())
}
