// Package httptask makes the call that a service task describes in its input
// mappings, and says what is to become of its job.
//
// It is the one place where a secret meets a request. All that comes back, from a
// server or from the network, passes a redactor before anything else reads it.
package httptask

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/service/secret"
)

// The job types.
const (
	Type        = "mortise:http"
	CamundaType = "io.camunda:http-json:1"
)

// Config is what the operator decides.
type Config struct {
	Allow         []string
	Proxy         *url.URL
	TLS           *tls.Config
	ResponseBytes int
	Limits        limits.Limits
	Now           func() time.Time
}

// Caller does jobs. It is safe for concurrent use.
type Caller struct {
	Config
	client *http.Client
	// camundaClient makes the calls of CamundaType.
	camundaClient *http.Client
	tokens        tokenCache
}

// New returns a Caller.
func New(c Config) (*Caller, error) {
	r, err := parseRule(c.Allow)
	if err != nil {
		return nil, err
	}
	if c.ResponseBytes < 0 {
		return nil, fault.New(fault.InvalidRequest, "the limit on a response's size is negative")
	}
	c.ResponseBytes = min(cmp.Or(c.ResponseBytes, 1<<20), c.Limits.PayloadBytes)
	recording := newTransport(r, c.Proxy, c.TLS)
	recordSpelling(recording)
	return &Caller{Config: c, client: newClient(newTransport(r, c.Proxy, c.TLS)), camundaClient: newClient(recording)}, nil
}

// Close ends the connections that are kept for later calls.
func (c *Caller) Close() {
	c.client.CloseIdleConnections()
	c.camundaClient.CloseIdleConnections()
}

// Job is one try of a job.
type Job struct {
	Tenant, Type string
	// ID identifies the job, and is the same for each try.
	ID      string
	Created time.Time
	// Retries counts the tries that are left, this one included.
	Retries   int
	Element   *bpmn.Element
	Variables *feel.Context
	// Budgets, if set, has its expressions draw on the node's memory.
	Budgets feel.Budgets
	// Outer returns the variables of the scope around the element.
	Outer func(context.Context) (*feel.Context, error)
	// Secret returns the value of one of the tenant's secrets.
	Secret    func(ctx context.Context, name string) (string, error)
	Documents Documents
}

// Outcome is what becomes of a job. With neither Throw nor Failure it is completed.
type Outcome struct {
	Variables *feel.Context
	// Throw is the code of a BPMN error.
	Throw   string
	Failure bool
	Message string
	// Retry says that another try may succeed. It comes as the job's retry policy says, but not
	// before Backoff. If that is Exact, the policy has no say.
	Retry, Exact bool
	Backoff      time.Duration
}

// failure is a try that went wrong. Only one with a code is the model's to handle.
type failure struct {
	code, message string
	retry         bool
	after         time.Duration // as the server asked
}

func (f *failure) Error() string { return f.message }

// invalid is a fault of the model or its variables.
func invalid(format string, args ...any) error {
	return &failure{message: fmt.Sprintf(format, args...)}
}

// call is the state of one try.
type call struct {
	*Caller
	Job
	markers  markers
	redactor secret.Redactor
	// revealed holds the secrets that the request has, by name.
	revealed map[string]string
	// target is the method and the URL, fit for a message.
	target string
	grant  [32]byte
	// answer is set for CamundaType.
	answer *recording
}

// Do makes one try.
func (c *Caller) Do(ctx context.Context, job Job) Outcome {
	try := &call{Caller: c, Job: job, markers: markers{}, revealed: map[string]string{}}
	outcome, err := try.do(ctx)
	if err != nil {
		f, ok := errors.AsType[*failure](err)
		if !ok {
			f = &failure{message: err.Error(), retry: !errors.Is(err, fault.NotFound)}
		}
		return try.failed(try.describe(f))
	}
	return outcome
}

func (c *call) do(ctx context.Context) (Outcome, error) {
	// The response rules are read first, so that a typo in them fails the job before any
	// request is sent.
	rules, err := c.readResponseRules()
	if err != nil {
		return Outcome{}, err
	}
	marked, err := c.inputs(ctx)
	if err != nil {
		return Outcome{}, err
	}
	inputs, err := c.reveal(ctx, marked)
	if err != nil {
		return Outcome{}, err
	}
	if shown := shownURL(field(marked, "url")); shown != "" {
		c.target = c.markers.unmark(methodOf(marked) + " " + shown)
	}
	response, err := c.exchange(ctx, inputs)
	f, ok := errors.AsType[*failure](err)
	if err != nil && (!ok || f.code == "" || ctx.Err() != nil) {
		return Outcome{}, err
	}
	return rules.outcome(c, response, c.describe(f))
}

// exchange returns the response, which a failure may have too.
func (c *call) exchange(ctx context.Context, inputs *feel.Context) (*feel.Context, error) {
	timeout, err := timeoutOf(inputs)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	req, err := c.request(ctx, inputs)
	if err != nil {
		return nil, err
	}
	if err := c.authenticate(req, inputs); err != nil {
		return nil, err
	}
	client := *c.client
	if c.Type == CamundaType {
		respell(req.Header, inputs)
		client, req = *c.camundaClient, c.recorded(req)
	}
	if field(inputs, "followRedirects") == "false" {
		client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	}
	res, err := client.Do(req)
	if err != nil {
		return nil, connectionFailure(err, !strings.Contains(c.target, "//"+req.URL.Host))
	}
	defer res.Body.Close()
	if field(inputs, "storeResponse") == "true" && res.StatusCode/100 == 2 {
		return c.store(ctx, res, inputs)
	}
	return c.read(res, inputs)
}

// shownURL leaves out the query and any password, which may be private.
func shownURL(text string) string {
	text, _, _ = strings.Cut(text, "?")
	if scheme, rest, ok := strings.Cut(text, "//"); ok {
		authority, _, _ := strings.Cut(rest, "/")
		return scheme + "//" + rest[strings.LastIndex(authority, "@")+1:]
	}
	return text
}

// describe makes a failure's message fit to be stored. F may be nil.
func (c *call) describe(f *failure) *failure {
	if f == nil {
		return nil
	}
	f.message = c.redactor.Text(f.message)
	if c.target != "" {
		f.message = fmt.Sprintf("%.300s: %s", c.target, f.message)
	}
	f.message = fmt.Sprintf("%.1000s", f.message)
	return f
}

const maxRetryAfter = 24 * time.Hour

// failed backs off for at least as long as the server asked.
func (c *call) failed(f *failure) Outcome {
	return Outcome{Failure: true, Message: f.message, Retry: f.retry, Backoff: min(f.after, maxRetryAfter)}
}

func (c *call) checkBackoff() error {
	if d, err := schedule.ParseWait(cmp.Or(c.header("retryBackoff"), "PT1S")); err != nil || d < 0 {
		return invalid("the task header retryBackoff is not a duration such as PT5S")
	}
	return nil
}

func (c *call) header(name string) string { return strings.TrimSpace(c.Element.Headers[name]) }

func (c *call) env(vars *feel.Context) feel.Env {
	return feel.Env{Vars: vars, Now: c.Now(), Rand: rand.Uint64, MaxSteps: c.Limits.ExpressionSteps, Budgets: c.Budgets}
}

// compile takes FEEL with or without its "=".
func (c *call) compile(source string) (*feel.Expr, error) {
	return feel.Compile(strings.TrimPrefix(source, "="), feel.Options{MaxDepth: c.Limits.Nesting})
}

func (c *call) eval(source string, env feel.Env) (feel.Value, error) {
	e, err := c.compile(source)
	if err != nil {
		return nil, err
	}
	return e.Eval(env)
}
