package mortise

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/secret"
)

// WithSecrets grants a handler the named secrets. Where the input mappings of its job's element
// say {{secrets.NAME}}, it gets the value; the same text in a variable stays text. If its result,
// progress or error quotes the value, the reference is stored in its place.
//
// A handler on a tenant of package client cannot have this option, and gets the secrets
// that its API key is granted.
func WithSecrets(names ...string) HandleOption {
	return func(c *handlerConfig) { c.Secrets = append(c.Secrets, names...) }
}

// jobSecrets are the secrets that a worker gets with one job. Each method takes nil, for none.
type jobSecrets struct {
	engine   *Engine
	values   map[string]string
	redactor secret.Redactor
}

// secretsOf reads those of the granted secrets that the job's input mappings refer to.
func (t *Tenant) secretsOf(ctx context.Context, job *Job, granted []string) (*jobSecrets, error) {
	if len(granted) == 0 || job.Listener != "" {
		return nil, nil
	}
	_, element, err := t.elementOf(ctx, job)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, m := range element.Inputs {
		bpmn.ReplaceSecretReferences(m.Source.Source(), func(name string) string {
			if slices.Contains(granted, name) && !slices.Contains(names, name) {
				names = append(names, name)
			}
			return ""
		})
	}
	if len(names) == 0 {
		return nil, nil
	}
	s := &jobSecrets{engine: t.engine, values: map[string]string{}}
	for _, name := range names {
		value, err := t.engine.secrets.On(t.conn).Reveal(ctx, t.name, name)
		if errors.Is(err, ErrNotFound) {
			continue // which matters only if the mappings give its reference
		}
		if err != nil {
			return nil, err
		}
		s.values[name] = value
		s.redactor.Hide(value, bpmn.SecretReference(name))
	}
	s.redactor.Text("") // after its first use it only reads, and so can be shared
	return s, nil
}

// revealSecrets puts the granted secrets in the inputs of an activated job. Its error is one for [readOutcome].
func (t *Tenant) revealSecrets(ctx context.Context, job *Job, granted []string) (*jobSecrets, error) {
	s, err := t.secretsOf(ctx, job, granted)
	if s == nil {
		return nil, err
	}
	// The worker may have asked for fewer variables than the mappings read.
	all, err := instances.Variables(ctx, t.runner(), t.name, int64(job.Token), false)
	if err != nil {
		return nil, err
	}
	try, err := t.outboundJob(ctx, job, all)
	if err != nil {
		return nil, err
	}
	try.Secret = func(_ context.Context, name string) (string, error) {
		if value, stored := s.values[name]; stored {
			return value, nil
		}
		if slices.Contains(granted, name) {
			return "", fault.New(fault.NotFound, "tenant %q has no secret %s", t.name, name)
		}
		return bpmn.SecretReference(name), nil
	}
	network := outbound.Network{Limits: t.engine.settings.Limits, Now: t.engine.settings.Now}
	inputs := network.Run(try, func(try *outbound.Try) (o outbound.Outcome, err error) {
		o.Variables, err = try.Inputs(ctx)
		if err == nil {
			o.Variables, err = try.Reveal(ctx, o.Variables)
		}
		return o, err
	})
	if err := errorOf(inputs); err != nil {
		return nil, err
	}
	variables, err := t.engine.readVariables(job.Variables, nil)
	if err != nil {
		return nil, err
	}
	for name, value := range inputs.Variables.All() {
		if _, asked := variables.Get(name); asked {
			variables.Set(name, value)
		}
	}
	job.Variables = feel.AppendJSON(nil, variables)
	return s, nil
}

// withGrantedSecrets returns the jobs with the secrets that the caller is granted. A job
// whose secrets cannot be read is failed in place of being handed out.
func (t *Tenant) withGrantedSecrets(ctx context.Context, leased []Job) []Job {
	granted := auth.SecretsOf(ctx)
	if len(granted) == 0 {
		return leased
	}
	ready := leased[:0]
	for _, job := range leased {
		if _, err := t.revealSecrets(ctx, &job, granted); err == nil {
			ready = append(ready, job)
		} else {
			// If this fails too, the job is free again when its lease ends.
			_ = t.engine.report(WithIdempotencyKey(ctx, ""), t.job(job.Key, job.Activation), nil, readOutcome(err))
		}
	}
	return ready
}

// secretsGivenWith returns those that the caller got with a job, if that is open.
func (t *Tenant) secretsGivenWith(ctx context.Context, job Key) (*jobSecrets, error) {
	granted := auth.SecretsOf(ctx)
	if len(granted) == 0 || job <= 0 {
		return nil, nil
	}
	found, err := t.Jobs(ctx, JobFilter{Key: job}, Paging{Limit: 1})
	if len(found.Items) == 0 {
		return nil, err
	}
	return t.secretsOf(ctx, &found.Items[0], granted)
}

type jobSecretsKey struct{}

// secretsFrom returns those of a handler's context.
func secretsFrom(ctx context.Context) *jobSecrets {
	s, _ := ctx.Value(jobSecretsKey{}).(*jobSecrets)
	return s
}

// grantSecrets wraps a handler that runs in this engine.
func (e *Engine) grantSecrets(granted []string, do func(context.Context, *Job) (any, error)) func(context.Context, *Job) (any, error) {
	if len(granted) == 0 {
		return do
	}
	return func(ctx context.Context, job *Job) (any, error) {
		s, err := e.Tenant(job.Tenant).revealSecrets(ctx, job, granted)
		if err != nil {
			return nil, err
		}
		defer func() {
			if v := recover(); v != nil {
				panic(s.text(fmt.Sprint(v))) // the pool stores it as the job's failure
			}
		}()
		result, err := do(context.WithValue(ctx, jobSecretsKey{}, s), job)
		return s.result(result), s.failure(err)
	}
}

func (s *jobSecrets) text(text string) string {
	if s == nil {
		return text
	}
	return s.redactor.Text(text)
}

// data returns JSON without the secrets. It leaves what is not JSON, which the engine refuses.
func (s *jobSecrets) data(data []byte) []byte {
	if s == nil {
		return data
	}
	v, err := feel.FromJSON(data, 4*s.engine.settings.Limits.Nesting)
	if err != nil {
		return data
	}
	return feel.AppendJSON(nil, s.redactor.Value(v))
}

func (s *jobSecrets) variables(v any) any {
	if s == nil || v == nil {
		return v
	}
	data, err := encode(v)
	if err != nil {
		return v
	}
	return Variables(s.data(data))
}

// result takes variables or a [JobResult].
func (s *jobSecrets) result(result any) any {
	full, isFull := worker.ResultAs[JobResult](result)
	if s == nil || !isFull {
		return s.variables(result)
	}
	full.Variables, full.DenyReason = s.variables(full.Variables), s.text(full.DenyReason)
	if step := full.AdHoc; step != nil {
		full.AdHoc = &AdHocStep{CancelRemaining: step.CancelRemaining, Activate: mapped(step.Activate, func(e AdHocElement) AdHocElement {
			e.Variables = s.variables(e.Variables)
			return e
		})}
	}
	return full
}

func (s *jobSecrets) thrown(e *BPMNError) *BPMNError {
	return &BPMNError{Code: s.text(e.Code), Message: s.text(e.Message), Variables: s.variables(e.Variables)}
}

func (s *jobSecrets) failure(err error) error {
	if s == nil || err == nil {
		return err
	}
	if thrown, ok := errors.AsType[*BPMNError](err); ok {
		return s.thrown(thrown)
	}
	return &redactedError{s.text(err.Error()), err}
}

// redactedError steers a job as its cause does, under another message.
type redactedError struct {
	message string
	cause   error
}

func (e *redactedError) Error() string { return e.message }
func (e *redactedError) Unwrap() error { return e.cause }
