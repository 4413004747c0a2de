package operations

import (
	"context"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise"
)

// The operations that try a file before it is published.
var (
	TryDecisionFile = declare(Operation{ID: "tryDecision", Route: "POST T/try-decision", Role: Editor, MaxBytes: trialBytes, Summary: "Evaluate a decision of a file, and store nothing"},
		func(ctx context.Context, c *Call, _ None, b TryDecision) (*mortise.DecisionTrial, error) {
			return c.Tenant.TryDecision(ctx, mortise.Document{Data: b.Document}, b.Decision, b.Variables.Value)
		})

	TryProcessFile = declare(Operation{ID: "tryProcess", Route: "POST T/try-process", Role: Editor, MaxBytes: trialBytes, Summary: "Run a file through some steps on a virtual clock, and store nothing"},
		func(ctx context.Context, c *Call, _ None, b TryProcess) (*ProcessTrial, error) {
			return c.Server.TryProcess(ctx, c.Tenant, b)
		})
)

// trialBytes allows for a document, which grows by a third in base64, and its variables.
func trialBytes(l mortise.Limits) int { return 2*l.ModelBytes + l.PayloadBytes }

// TryDecision evaluates a decision of a file that is not stored.
type TryDecision struct {
	Document  []byte `json:"document" doc:"The DMN file."`
	Decision  string `json:"decision" doc:"The id of one of its decisions."`
	Variables Object `json:"variables,omitzero"`
}

// TryProcess runs a file that is not stored, from its beginning.
type TryProcess struct {
	Document []byte            `json:"document" doc:"The BPMN file."`
	File     string            `json:"file,omitempty" doc:"The name by which the scenario refers to it. model.bpmn if left out."`
	Clock    time.Time         `json:"clock,omitzero" doc:"When the run begins. 2026-01-01T00:00:00Z if left out."`
	Steps    []json.RawMessage `json:"steps,omitempty" doc:"Steps as a scenario file has them. At most 200."`
}

// ProcessTrial is where a run stands after its steps.
type ProcessTrial struct {
	Now       time.Time       `json:"now" doc:"The time on the virtual clock."`
	Instances []TrialInstance `json:"instances" doc:"Oldest first."`
	Choices   []TrialChoice   `json:"choices" doc:"What a next step could do."`
	Scenario  string          `json:"scenario" doc:"A scenario file that does the steps, and expects this outcome. Empty if there are no steps."`
	Files     []TrialFile     `json:"files" doc:"The published files that the document uses, which the scenario needs beside it."`
}

// TrialInstance is an instance of a trial.
type TrialInstance struct {
	Process   string            `json:"process"`
	Called    bool              `json:"called" doc:"A call activity started it."`
	State     mortise.State     `json:"state"`
	Variables mortise.Variables `json:"variables"`
	Active    []string          `json:"active" doc:"The elements that wait."`
	Taken     []string          `json:"taken" doc:"The elements that have completed and the flows that were taken, each once."`
}

// TrialChoice is something that a trial waits for.
type TrialChoice struct {
	Kind    string `json:"kind" enum:"start,job,task,message,signal,timer,incident"`
	Process string `json:"process"`
	Element string `json:"element"`
	Label   string `json:"label" doc:"The element's name, or else its id."`
	Name    string `json:"name,omitempty" doc:"A job's type, or the name of a message or signal."`
	Key     string `json:"key,omitempty" doc:"A message's correlation key."`
	After   string `json:"after,omitempty" doc:"How long it is until a timer is due, such as P3D."`
	Message string `json:"message,omitempty" doc:"What an incident says."`
}

// TrialFile is a file that a trial used.
type TrialFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}
