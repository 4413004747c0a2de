package mortise

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/engine/documents"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/document"
)

type connecting = outbound.Starter[*Worker]

func (e *Engine) startConnector(c outbound.Config, connector func(*outbound.Network) outbound.Connector) (*Worker, error) {
	network, err := outbound.NewNetwork(c, e.settings.Limits, e.settings.Now)
	if err != nil {
		return nil, err
	}
	h := &connectorHandler{engine: e, network: network, connector: connector(network)}
	for _, jobType := range h.connector.Types {
		w, err := Handle(e, jobType, h.do, WithConcurrency(network.Concurrency))
		if err != nil {
			h.stop(context.Background())
			return nil, err
		}
		h.workers = append(h.workers, w)
	}
	return &Worker{h.stop}, nil
}

// connectorHandler hands jobs to a connector, with all that it needs of the engine.
type connectorHandler struct {
	engine    *Engine
	network   *outbound.Network
	connector outbound.Connector
	workers   []*Worker
}

func (h *connectorHandler) stop(ctx context.Context) {
	var stopping sync.WaitGroup
	for _, w := range h.workers {
		stopping.Go(func() { w.Stop(ctx) })
	}
	stopping.Wait()
	h.network.Client.CloseIdleConnections()
	if h.connector.Close != nil {
		h.connector.Close()
	}
}

func (h *connectorHandler) do(ctx context.Context, _ struct{}) (any, error) {
	job := JobFrom(ctx)
	if job.Listener != "" {
		return nil, Permanent(errors.New("a listener has no input mappings to describe a call; use a service task"))
	}
	try, err := h.engine.Tenant(job.Tenant).outboundJob(ctx, job, job.Variables)
	if err != nil {
		return nil, err
	}
	outcome := h.network.Run(try, func(try *outbound.Try) (outbound.Outcome, error) { return h.connector.Do(ctx, try) })
	if err := errorOf(outcome); err != nil || outcome.Result != nil {
		return outcome.Result, err
	}
	return variablesOf(outcome), nil
}

func variablesOf(o outbound.Outcome) Variables {
	return feel.AppendJSON(nil, cmp.Or(o.Variables, feel.NewContext()))
}

// errorOf returns an outcome as a handler's error, which is nil if the job is completed.
func errorOf(o outbound.Outcome) error {
	switch {
	case o.Throw != "":
		return &BPMNError{Code: o.Throw, Message: o.Message, Variables: variablesOf(o)}
	case o.Failure && o.Retry && o.Exact:
		return RetryAfter(o.Backoff, errors.New(o.Message))
	case o.Failure && o.Retry:
		return &notBefore{errors.New(o.Message), o.Backoff}
	case o.Failure:
		return Permanent(errors.New(o.Message))
	}
	return nil
}

// outboundJob describes a job whose element sees those variables.
func (t *Tenant) outboundJob(ctx context.Context, job *Job, visible []byte) (outbound.Job, error) {
	process, element, err := t.elementOf(ctx, job)
	variables, err := t.engine.readVariables(visible, err)
	return outbound.Job{
		Tenant: job.Tenant, Type: job.Type, Process: process, Element: element, Variables: variables, Budgets: t.engine.core.Budgets(ctx, job.Tenant),
		// The time tells jobs apart whose keys come from two databases.
		ID:      fmt.Sprint(job.Key, " ", job.Created.UnixMilli(), " ", job.Tenant),
		Created: job.Created, Retries: job.Retries, Globals: t.runner().GlobalsOf(ctx, t.runner().Conn, job.Tenant),
		Outer: func(ctx context.Context) (*feel.Context, error) { return t.engine.readVariables(t.outer(ctx, job)) },
		Secret: func(ctx context.Context, name string) (string, error) {
			return t.engine.secrets.Reveal(ctx, job.Tenant, name)
		},
		Documents: instanceDocuments{t.runner(), job.Tenant, int64(job.Instance)},
	}, err
}

// instanceDocuments implements outbound.Documents.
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

func (t *Tenant) elementOf(ctx context.Context, job *Job) (*bpmn.Process, *bpmn.Element, error) {
	model, err := t.definitions().Lookup(ctx, job.Tenant, definition.Ref{Kind: definition.Process, Key: int64(job.Definition)})
	if err != nil {
		return nil, nil, err
	}
	element := model.Process.Element(job.Element)
	if element == nil {
		return nil, nil, fmt.Errorf("version %d of process %q has no element %q", job.Version, job.Process, job.Element)
	}
	return model.Process, element, nil
}

// outer returns the variables of the scope around a job's element.
func (t *Tenant) outer(ctx context.Context, job *Job) ([]byte, error) {
	scopes, err := instances.Scopes(ctx, t.runner(), job.Tenant, int64(job.Instance), int64(job.Token))
	if len(scopes) < 2 {
		return nil, cmp.Or(err, errors.New("the job was withdrawn"))
	}
	return instances.Variables(ctx, t.runner(), job.Tenant, scopes[1], false)
}

func (e *Engine) readVariables(data []byte, err error) (*feel.Context, error) {
	if err != nil {
		return nil, err
	}
	// A mapping may nest a value deeper than a caller could have sent it.
	value, err := feel.FromJSON(data, 4*e.settings.Limits.Nesting)
	variables, _ := value.(*feel.Context)
	return variables, err
}
