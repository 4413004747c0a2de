package operations

import (
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/functions/replay"
)

// The operations on workflow functions and their steps.
var (
	ListSteps = declare(Operation{ID: "listSteps", Route: "GET T/instances/{key}/steps", Role: Viewer, Summary: "List an instance's steps with their results and tries, oldest first"},
		pages((*mortise.Tenant).Steps))

	RetryStep = declare(Operation{ID: "retryStep", Route: "POST T/steps/{key}/retry", Role: Operator, Summary: "Have a step that waits for a try, or has led to an incident, done again now"},
		command((*mortise.Tenant).RetryStep))

	StartFromStep = declare(Operation{ID: "startFromStep", Route: "POST T/steps/{key}/copy", Role: Operator, Status: http.StatusCreated, Summary: "Start a copy of a function's instance that does this step and the later ones anew"},
		func(ctx context.Context, c *Call, step mortise.Key, b StepCopy) (*mortise.Instance, error) {
			return c.Tenant.StartFromStep(ctx, step, b.BusinessID)
		})

	DeclareFunction = declare(Operation{ID: "declareFunction", Route: "PUT T/functions/{name}", Role: Worker, Unguarded: true, Summary: "Publish the process that stands for a workflow function"},
		func(ctx context.Context, c *Call, name string, b FunctionDeclaration) (None, error) {
			return done(replay.BackendOf(c.Tenant).Declare(ctx, name, functions.Declaration(b)))
		})

	WriteJournal = declare(Operation{
		ID: "writeJournal", Route: "POST T/jobs/{key}/journal", Role: Worker, Unaudited: true, Summary: "Read and add to the journal of a leased job, as the Go client's workers do",
		// It must take a result that is a little too large, in order to say which step has it.
		MaxBytes: func(l mortise.Limits) int { return 2*l.PayloadBytes + 1<<20 },
	}, func(ctx context.Context, c *Call, job mortise.Key, b JournalWrite) (*JournalAnswer, error) {
		answer, err := replay.BackendOf(c.Tenant).Write(ctx, c.Tenant.Name(), int64(job), (*functions.Write)(&b))
		return (*JournalAnswer)(answer), err
	})
)

// StepCopy says how to start a copy of an instance.
type StepCopy struct {
	BusinessID string `json:"businessId,omitempty" doc:"The original's if left out, which must then have ended."`
}

// The bodies that a remote worker sends and gets for a function.
type (
	FunctionDeclaration functions.Declaration
	JournalWrite        functions.Write
	JournalAnswer       functions.Written
)
