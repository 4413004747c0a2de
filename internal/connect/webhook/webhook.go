// Package webhook turns a signed HTTP request into a start or a message.
//
// It also serves Camunda's inbound webhooks, in the files named for them.
//
// It owns no records. A webhook is an element of a process's published version,
// so it comes and goes with that version, on every node at once.
package webhook

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/service/secret"
)

// keepIDs outlasts senders' retries, which go on for up to three days at Stripe.
const keepIDs = 7 * 24 * time.Hour

// errClosed is the cause of the error of a webhook that lacks its secret.
var errClosed = errors.New("closed")

// Service receives requests. It takes its clock and its limits from Runtime.
type Service struct {
	Definitions *definition.Service
	Runtime     *step.Runner
	Secrets     *secret.Service

	// budgets and globals are those of the request that is being received.
	budgets feel.Budgets
	globals *step.Globals
}

// Result is what became of a request.
type Result struct {
	// Instance is what it started or resumed, or 0 if its message waits.
	Instance int64
	// State is the instance's after a wait, and else empty.
	State string
	// Response is the JSON of webhook.response, once the instance has completed.
	Response []byte
	// Ignored says that it does not meet webhook.condition.
	Ignored bool
}

// Receive checks a request, and stores its effect together with its id.
func (s Service) Receive(ctx context.Context, tenant string, r Request) (Result, error) {
	if limit := s.Runtime.Limits.PayloadBytes; len(r.Body) > limit {
		return Result{}, fault.New(fault.LimitExceeded, "the body is larger than the limit of %d bytes", limit)
	}
	if err := s.Runtime.Limits.RunningTenant(tenant); err != nil {
		return Result{}, err
	}
	model, w, findErr := s.find(ctx, tenant, r)
	if result, taken, err := s.receiveRetired(ctx, tenant, r, w == nil); taken || err != nil {
		return result, err
	}
	if findErr != nil {
		return Result{}, findErr
	}
	return s.receiveAt(ctx, model, w, r, s.store)
}

// effect does what an admitted request asks, under the claim in its context, and returns the instance that it reached.
type effect func(context.Context, *definition.Compiled, messages.Message) (int64, error)

// receiveAt gives a request to one webhook.
func (s Service) receiveAt(ctx context.Context, model *definition.Compiled, w *bpmn.Webhook, r Request, apply effect) (Result, error) {
	tenant := model.Tenant
	s.budgets, s.globals = s.Runtime.Budgets(ctx, tenant), s.Runtime.GlobalsOf(ctx, s.Runtime.Conn, tenant)
	// Hiding the secret makes a copy of the decoded body.
	held, err := s.Runtime.AdmitBytes(ctx, tenant, min(2*limits.DecodedSize(r.Body), s.Runtime.Limits.Memory().OnePiece))
	if err != nil {
		return Result{}, err
	}
	defer held.Close()
	request, id, err := s.admit(ctx, tenant, w, r)
	if err != nil {
		return Result{}, err
	}
	visible := feel.NewContext()
	visible.Set("request", request)
	// This comes first, since a request of another kind need not have an id or a key.
	wanted, err := s.meets(w.Condition, visible)
	if err != nil || !wanted {
		return Result{Ignored: err == nil}, err
	}
	var key string
	var badID, badKey error
	if w.ID != nil {
		id, badID = s.text("webhook.id", w.ID, visible)
	}
	if w.Key != nil {
		key, badKey = s.text("webhook.key", w.Key, visible)
	}
	variables, err := s.variables(w, request, visible)
	if err := cmp.Or(badID, badKey, err); err != nil {
		return Result{}, err
	}
	var claim idempotency.Claim
	if id != "" {
		// The version is left out, so that a repeat after a deployment is still one.
		sum := sha256.Sum256([]byte(r.Process + "\x00" + r.Element + "\x00" + id))
		claim = idempotency.Claim{Key: fmt.Sprintf("webhook %x", sum), Fingerprint: "webhook", Keep: keepIDs}
	}
	held.Close() // the start or the message is admitted anew
	instance, err := apply(idempotency.With(ctx, claim), model, messages.Message{Name: w.Message, Key: key, TimeToLive: w.TimeToLive, Variables: variables})
	if err != nil || instance == 0 || w.Wait == 0 {
		return Result{Instance: instance}, err
	}
	return s.await(ctx, tenant, model, w, instance), nil
}

// published returns the tenant's own published version, or nil. A shared
// definition starts only when a tenant asks.
func (s Service) published(ctx context.Context, tenant, process string) (*definition.Compiled, error) {
	model, err := s.Definitions.Lookup(ctx, tenant, definition.Ref{Kind: definition.Process, ID: process})
	if errors.Is(err, fault.NotFound) || err == nil && model.Tenant != tenant {
		return nil, nil
	}
	return model, err
}

// noWebhook is the one error for every wrong path, so that a caller cannot learn which processes exist.
func noWebhook() error { return fault.New(fault.NotFound, "no published process has this webhook") }

func (s Service) find(ctx context.Context, tenant string, r Request) (*definition.Compiled, *bpmn.Webhook, error) {
	model, err := s.published(ctx, tenant, r.Process)
	if model != nil {
		if e := model.Process.Element(r.Element); e != nil && e.Webhook != nil {
			return model, e.Webhook, nil
		}
	}
	return nil, nil, cmp.Or(err, noWebhook())
}

// admit returns a request as FEEL sees it, and its id if it has one. The body is
// parsed only once the signature holds.
func (s Service) admit(ctx context.Context, tenant string, w *bpmn.Webhook, r Request) (_ *feel.Context, id string, err error) {
	var redactor secret.Redactor
	if w.Signature != bpmn.Unsigned {
		value, err := s.Secrets.Reveal(ctx, tenant, w.Secret)
		if errors.Is(err, fault.NotFound) {
			// Only the operator can fix this, so the details go to the log. The sender will
			// retry.
			err = fmt.Errorf("the webhook %s of process %q is %w: %s", r.Element, r.Process, errClosed, err.Error())
		}
		if err != nil {
			return nil, "", err
		}
		if id, err = verify(w, value, r, s.Runtime.Clock()); err != nil {
			return nil, "", err
		}
		redactor.Hide(value, bpmn.SecretReference(w.Secret))
	}
	request, err := r.value(readSignedHeaders(w, r.Header).header, s.Runtime.Limits.Nesting)
	// A signed id is preferred, because whoever replays a request can change an unsigned
	// one.
	return redactor.Value(request).(*feel.Context), cmp.Or(id, r.Header.Get("Idempotency-Key")), err
}

// formula is an expression of either kind of webhook.
type formula interface {
	Eval(feel.Env) (feel.Value, error)
	Source() string
}

func (s Service) eval(property string, e formula, visible *feel.Context) (feel.Value, error) {
	v, err := e.Eval(feel.Env{Vars: visible, Globals: s.globals, Now: s.Runtime.Clock(), Rand: s.Runtime.Rand, Budgets: s.budgets})
	if err := s.globals.Err(); err != nil {
		return nil, err
	}
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "%s failed: %w", property, err)
	}
	return v, nil
}

// meets does not take null for false, or a typo would drop every request in silence.
func (s Service) meets(condition *bpmn.Expr, visible *feel.Context) (bool, error) {
	if condition == nil {
		return true, nil
	}
	v, err := s.eval("webhook.condition", condition, visible)
	met, ok := v.(bool)
	if !ok && err == nil {
		err = fault.New(fault.InvalidRequest, "webhook.condition must give true or false, and gives %s for this request", feel.TypeName(v))
	}
	return met, err
}

func (s Service) text(property string, e formula, visible *feel.Context) (string, error) {
	v, err := s.eval(property, e, visible)
	if n, ok := v.(feel.Number); ok {
		return n.String(), nil
	}
	text, _ := v.(string)
	if text == "" && err == nil {
		err = fault.New(fault.InvalidRequest, "the request has no text or number for %s, which is %s", property, e.Source())
	}
	return text, err
}

// variables keeps a request in one variable unless the model says otherwise, so
// that a sender cannot set any other.
func (s Service) variables(w *bpmn.Webhook, request, visible *feel.Context) ([]byte, error) {
	if w.Variables == nil {
		kept := request.Clone()
		kept.Delete("headers")
		return feel.AppendJSON(nil, feel.WithMember(nil, []string{"request"}, kept)), nil
	}
	v, err := s.eval("webhook.variables", w.Variables, visible)
	if _, ok := v.(*feel.Context); !ok && err == nil {
		err = fault.New(fault.InvalidRequest, "webhook.variables must give a context, and gives %s for this request", feel.TypeName(v))
	}
	return feel.AppendJSON(nil, v), err
}

// store publishes a message, or starts the process if that has no name. It returns
// the instance of the webhook's own process that it reached, or 0.
func (s Service) store(ctx context.Context, model *definition.Compiled, m messages.Message) (int64, error) {
	if m.Name == "" {
		// By its key, so that the version which admitted the request is the one that runs.
		started, err := instances.Start(ctx, s.Runtime, model.Tenant, instances.StartRequest{Definition: model.Key, Variables: m.Variables})
		if errors.Is(err, fault.NotFound) { // a repeat, whose instance has been deleted since
			return s.recall(ctx, model, m)
		}
		if err != nil {
			return 0, err
		}
		return started.Key, nil
	}
	d, err := messages.Publish(ctx, s.Runtime, model.Tenant, m)
	return s.reached(ctx, model, d), err
}

// reached returns the instance of the webhook's own process that got a message, or 0.
func (s Service) reached(ctx context.Context, model *definition.Compiled, d messages.Delivery) int64 {
	for _, instance := range d.Instances {
		if reached, _ := instances.Await(ctx, s.Runtime, model.Tenant, instance, 0); reached != nil && reached.Process == model.ID {
			return instance
		}
	}
	return 0
}

// await never fails: the effect is stored, and an error would have it sent again.
func (s Service) await(ctx context.Context, tenant string, model *definition.Compiled, w *bpmn.Webhook, instance int64) Result {
	result := Result{Instance: instance}
	ended, err := instances.Await(ctx, s.Runtime, tenant, instance, w.Wait)
	if err != nil {
		return result
	}
	result.State = ended.State
	if ended.State != step.Completed || w.Response == nil {
		return result
	}
	v, err := feel.FromJSON(ended.Variables, 4*s.Runtime.Limits.Nesting)
	if variables, ok := v.(*feel.Context); ok {
		v, err = s.eval("webhook.response", w.Response, variables)
	}
	if err != nil {
		if name := w.Response.ReadsAny(model.Process.Sensitive); name != "" {
			err = fmt.Errorf("the cause is not shown, because %s is sensitive", name)
		}
		s.Runtime.Logger.ErrorContext(ctx, "a webhook is answered without its response", "tenant", tenant, "instance", instance, "error", err)
		return result
	}
	result.Response = feel.AppendJSON(nil, v)
	return result
}

// List returns the published versions among one page of the tenant's processes.
func (s Service) List(ctx context.Context, tenant string, limit int, cursor string) (models []*definition.Compiled, next string, err error) {
	if err := s.Runtime.Limits.RunningTenant(tenant); err != nil {
		return nil, "", err
	}
	versions, next, err := s.Definitions.List(ctx, definition.Filter{Tenant: tenant, Kind: definition.Process}, limit, cursor)
	for _, v := range versions {
		model, err := s.published(ctx, tenant, v.ID)
		if err != nil {
			return nil, "", err
		}
		if model != nil {
			models = append(models, model)
		}
	}
	return models, next, err
}
