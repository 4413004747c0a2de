package mortise

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/url"
	"sync"

	"github.com/mortise-engine/mortise/internal/connect/httptask"
	"github.com/mortise-engine/mortise/internal/engine/documents"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/document"
)

// HTTPConfig says what HTTP tasks may do. The zero value lets them call public
// addresses only.
type HTTPConfig struct {
	// Allow lists what else they may call, for every tenant: networks such as
	// "10.0.0.0/8", and addresses or host names, each with or without a port.
	Allow []string
	// Proxy, if set, gets every call. The environment's proxy variables are never
	// read. A proxy resolves names by itself, so give it rules of its own too.
	Proxy *url.URL
	// TLS may add authorities and client certificates.
	TLS *tls.Config
	// ResponseBytes bounds a response's body. The default is 1 MiB, and the most
	// is the engine's PayloadBytes. A response that is stored as a document may
	// have [MaxDocumentBytes].
	ResponseBytes int
	// Concurrency is how many calls of each job type run at once. The default is 100.
	Concurrency int
}

// HandleHTTP has the engine do the jobs of the types mortise:http and
// io.camunda:http-json:1, for all tenants. Without it, an engine calls no server.
func (e *Engine) HandleHTTP(c HTTPConfig) (*Worker, error) {
	caller, err := httptask.New(httptask.Config{
		Allow: c.Allow, Proxy: c.Proxy, TLS: c.TLS, ResponseBytes: c.ResponseBytes, Limits: e.settings.Limits, Now: e.settings.Now,
	})
	if err != nil {
		return nil, err
	}
	h := &httpHandler{engine: e, caller: caller}
	for _, jobType := range []string{httptask.Type, httptask.CamundaType} {
		w, err := Handle(e, jobType, h.do, WithConcurrency(cmp.Or(c.Concurrency, 100)))
		if err != nil {
			h.stop(context.Background())
			return nil, err
		}
		h.workers = append(h.workers, w)
	}
	return &Worker{h.stop}, nil
}

type httpHandler struct {
	engine  *Engine
	caller  *httptask.Caller
	workers []*Worker
}

func (h *httpHandler) stop(ctx context.Context) {
	var stopping sync.WaitGroup
	for _, w := range h.workers {
		stopping.Go(func() { w.Stop(ctx) })
	}
	stopping.Wait()
	h.caller.Close()
}

func (h *httpHandler) do(ctx context.Context, _ struct{}) (Variables, error) {
	job := JobFrom(ctx)
	element, err := h.elementOf(ctx, job)
	if err != nil {
		return nil, err
	}
	variables, err := h.read(job.Variables, nil)
	if err != nil {
		return nil, err
	}
	outcome := h.caller.Do(ctx, httptask.Job{
		Tenant: job.Tenant, Type: job.Type, Element: element, Variables: variables, Budgets: h.engine.core.Budgets(ctx, job.Tenant),
		// The time tells jobs apart whose keys come from two databases.
		ID:      fmt.Sprint(job.Key, " ", job.Created.UnixMilli(), " ", job.Tenant),
		Created: job.Created, Retries: job.Retries,
		Outer: func(ctx context.Context) (*feel.Context, error) { return h.read(h.outer(ctx, job)) },
		Secret: func(ctx context.Context, name string) (string, error) {
			return h.engine.secrets.Reveal(ctx, job.Tenant, name)
		},
		Documents: instanceDocuments{h.engine.core.Runner, job.Tenant, int64(job.Instance)},
	})
	result := Variables(feel.AppendJSON(nil, cmp.Or(outcome.Variables, feel.NewContext())))
	switch {
	case outcome.Throw != "":
		return nil, &BPMNError{Code: outcome.Throw, Message: outcome.Message, Variables: result}
	case outcome.Failure && outcome.Retry && outcome.Exact:
		return nil, RetryAfter(outcome.Backoff, errors.New(outcome.Message))
	case outcome.Failure && outcome.Retry:
		return nil, &notBefore{errors.New(outcome.Message), outcome.Backoff}
	case outcome.Failure:
		return nil, Permanent(errors.New(outcome.Message))
	}
	return result, nil
}

// instanceDocuments implements httptask.Documents.
type instanceDocuments struct {
	runner   *step.Runner
	tenant   string
	instance int64
}

func (d instanceDocuments) Get(ctx context.Context, id string) (*document.Document, error) {
	return documents.GetFor(ctx, d.runner, d.tenant, d.instance, id)
}

func (d instanceDocuments) Content(ctx context.Context, of *document.Document) io.Reader {
	return of.Content(ctx, d.runner.Conn)
}

func (d instanceDocuments) Store(ctx context.Context, name, contentType string, content io.Reader) (*document.Document, error) {
	return documents.Store(ctx, d.runner, d.tenant, documents.Upload{Name: name, ContentType: contentType, Instance: d.instance}, content)
}

func (h *httpHandler) elementOf(ctx context.Context, job *Job) (*bpmn.Element, error) {
	if job.Listener != "" {
		return nil, Permanent(errors.New("a listener has no input mappings to describe an HTTP call; use a service task"))
	}
	model, err := h.engine.definitions.Lookup(ctx, job.Tenant, definition.Ref{Kind: definition.Process, Key: int64(job.Definition)})
	if err != nil {
		return nil, err
	}
	element := model.Process.Element(job.Element)
	if element == nil {
		return nil, fmt.Errorf("version %d of process %q has no element %q", job.Version, job.Process, job.Element)
	}
	return element, nil
}

// outer returns the variables of the scope around a job's element.
func (h *httpHandler) outer(ctx context.Context, job *Job) ([]byte, error) {
	scopes, err := instances.Scopes(ctx, h.engine.core.Runner, job.Tenant, int64(job.Instance), int64(job.Token))
	if len(scopes) < 2 {
		return nil, cmp.Or(err, errors.New("the job was withdrawn"))
	}
	return instances.Variables(ctx, h.engine.core.Runner, job.Tenant, scopes[1], false)
}

func (h *httpHandler) read(data []byte, err error) (*feel.Context, error) {
	if err != nil {
		return nil, err
	}
	// A mapping may nest a value deeper than a caller could have sent it.
	value, err := feel.FromJSON(data, 4*h.engine.settings.Limits.Nesting)
	variables, _ := value.(*feel.Context)
	return variables, err
}
