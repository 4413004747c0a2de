package outbound

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/service/secret"
)

// CredentialsLabel replaces a credential that is derived from a secret, such as an access token.
const CredentialsLabel = "[credentials]"

// Job is one try of a job.
type Job struct {
	Tenant, Type string
	// ID identifies the job, and is the same for each try.
	ID      string
	Created time.Time
	// Retries counts the tries that are left, this one included.
	Retries   int
	Process   *bpmn.Process
	Element   *bpmn.Element
	Variables *feel.Context
	// Budgets, if set, has its expressions draw on the node's memory.
	Budgets feel.Budgets
	// Globals, if set, has the cluster variables. Err says why those could not be read.
	Globals interface {
		feel.Vars
		Err() error
	}
	// Outer returns the variables of the scope around the element.
	Outer func(context.Context) (*feel.Context, error)
	// Secret returns the value of one of the tenant's secrets.
	Secret    func(ctx context.Context, name string) (string, error)
	Documents Documents
}

// Outcome is what becomes of a job. With neither Throw nor Failure it is completed.
type Outcome struct {
	Variables *feel.Context
	// Result, if set, completes the job in place of Variables. It is what a Go handler may return.
	Result any
	// Throw is the code of a BPMN error.
	Throw   string
	Failure bool
	Message string
	// Retry says that another try may succeed. It comes as the job's retry policy says, but not
	// before Backoff. If that is Exact, the policy has no say.
	Retry, Exact bool
	Backoff      time.Duration
}

// Failure is a try that went wrong. Only one with a Code is the model's to handle.
type Failure struct {
	Code, Message string
	Retry         bool
	// After is how long the server has asked to be left alone.
	After time.Duration
}

func (f *Failure) Error() string { return f.Message }

// Invalid is a fault of the model or its variables, which raises an incident at once.
func Invalid(format string, args ...any) error {
	return &Failure{Message: fmt.Sprintf(format, args...)}
}

// Try is the state of one try of a job.
type Try struct {
	*Network
	Job
	// Redactor hides each secret that Reveal has read.
	Redactor secret.Redactor
	// Revealed holds those secrets, by name.
	Revealed map[string]string
	// Target says what is called, and starts each message of a failure. It must hold no secret.
	Target  string
	markers markers
	// grant names the access token that the try has used.
	grant [32]byte
}

// Run makes one try, and turns an error of do into a failure whose message has no secret.
func (n *Network) Run(job Job, do func(*Try) (Outcome, error)) Outcome {
	try := &Try{Network: n, Job: job, markers: markers{}, Revealed: map[string]string{}}
	outcome, err := do(try)
	err = cmp.Or(try.globalsErr(), err)
	if err != nil {
		f, ok := errors.AsType[*Failure](err)
		if !ok {
			f = &Failure{Message: err.Error(), Retry: !errors.Is(err, fault.NotFound)}
		}
		return try.failed(try.describe(f))
	}
	return outcome
}

// globalsErr is set once an expression has taken a cluster variable for null that could not be read.
func (c *Try) globalsErr() error {
	if c.Globals == nil {
		return nil
	}
	return c.Globals.Err()
}

// camunda reports whether the job is for one of Camunda's connectors, whose habits then apply.
func (c *Try) camunda() bool { return !strings.HasPrefix(c.Type, "mortise:") }

// describe makes a failure's message fit to be stored. F may be nil.
func (c *Try) describe(f *Failure) *Failure {
	if f == nil {
		return nil
	}
	f.Message = c.Redactor.Text(c.Unmark(f.Message))
	if c.Target != "" {
		f.Message = fmt.Sprintf("%.300s: %s", c.Target, f.Message)
	}
	f.Message = fmt.Sprintf("%.1000s", f.Message)
	return f
}

const maxRetryAfter = 24 * time.Hour

// failed backs off for at least as long as the server asked.
func (c *Try) failed(f *Failure) Outcome {
	return Outcome{Failure: true, Message: f.Message, Retry: f.Retry, Backoff: min(f.After, maxRetryAfter)}
}

func (c *Try) checkBackoff() error {
	if d, err := schedule.ParseWait(cmp.Or(c.Header("retryBackoff"), "PT1S")); err != nil || d < 0 {
		return Invalid("the task header retryBackoff is not a duration such as PT5S")
	}
	return nil
}

// Header returns one of the task's headers.
func (c *Try) Header(name string) string { return strings.TrimSpace(c.Element.Headers[name]) }

// Env returns what an expression needs to read vars within the node's limits.
func (c *Try) Env(vars *feel.Context) feel.Env {
	return feel.Env{Vars: vars, Globals: c.Globals, Now: c.Now(), Rand: rand.Uint64, MaxSteps: c.Limits.ExpressionSteps, Budgets: c.Budgets}
}

// compile takes FEEL with or without its "=".
func (c *Try) compile(source string) (*feel.Expr, error) {
	return feel.Compile(strings.TrimPrefix(source, "="), feel.Options{MaxDepth: c.Limits.Nesting})
}

func (c *Try) eval(source string, env feel.Env) (feel.Value, error) {
	e, err := c.compile(source)
	if err != nil {
		return nil, err
	}
	return e.Eval(env)
}
