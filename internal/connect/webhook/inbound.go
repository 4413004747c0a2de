package webhook

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// synchronousWait is how long a synchronous answer waits for the instance's end.
const synchronousWait = 30 * time.Second

// InboundPolicy is what the operator has decided about inbound webhooks. If it is nil, none is open.
type InboundPolicy struct {
	Unauthenticated bool
	// Network reaches the issuers of tokens.
	Network *outbound.Network

	mu      sync.Mutex
	issuers map[string]*issuerKeys
}

// Closed says why a webhook takes no request, or returns "".
func (p *InboundPolicy) Closed(w *Inbound) string {
	switch {
	case w.Fault != "":
		return w.Fault
	case p == nil:
		return "this engine serves no inbound webhooks; call HandleInbound, or leave out --no-connector inbound"
	case w.Authentication() == bpmn.Unsigned && !p.Unauthenticated:
		return "it has no authentication; give it HMAC or an authorization, or have the operator allow such webhooks with --inbound-unauthenticated"
	}
	return ""
}

// InboundRequest is a call to an inbound webhook.
type InboundRequest struct {
	ID, Method string
	URL        *url.URL
	Header     http.Header
	Body       []byte
}

// inboundCall is a request that is being received.
type inboundCall struct {
	Service
	policy  *InboundPolicy
	tenant  string
	request InboundRequest
	// value returns the request as FEEL sees it, with its credentials.
	value func() (*feel.Context, error)
}

// match is an element that has admitted a request.
type match struct {
	triggers.Inbound
	webhook *Inbound
	// visible is what its expressions see.
	visible *feel.Context
	// id identifies a repeat of the request, or is empty.
	id string
	// only is the one process that may have the message, or empty.
	only string
	// apply is Service.store, unless the element may only acknowledge a repeat.
	apply effect
}

// ReceiveInbound gives a request to the one element with its webhook's id that admits it and whose condition it meets.
func (s Service) ReceiveInbound(ctx context.Context, policy *InboundPolicy, tenant string, r InboundRequest) (Answer, error) {
	if limit := s.Runtime.Limits.PayloadBytes; len(r.Body) > limit {
		return Answer{}, fault.New(fault.LimitExceeded, "the body is larger than the limit of %d bytes", limit)
	}
	if err := cmp.Or(s.Runtime.Limits.RunningTenant(tenant), s.Runtime.Limits.Identifier("webhook's id", r.ID)); err != nil {
		return Answer{}, err
	}
	elements, err := triggers.FindInbound(ctx, s.Runtime.Conn, s.Definitions, tenant, r.ID)
	if err != nil {
		return Answer{}, err
	}
	s.budgets, s.globals = s.Runtime.Budgets(ctx, tenant), s.Runtime.GlobalsOf(ctx, s.Runtime.Conn, tenant)
	held, err := s.Runtime.AdmitBytes(ctx, tenant, min(2*limits.DecodedSize(r.Body), s.Runtime.Limits.Memory().OnePiece))
	if err != nil {
		return Answer{}, err
	}
	defer held.Close()
	c := &inboundCall{Service: s, policy: policy, tenant: tenant, request: r}
	c.value = sync.OnceValues(c.readRequest)
	release := func() { held.Close() } // the start or the message is admitted anew
	if m, err := c.retiredMatch(ctx, len(elements) == 0); err != nil {
		return Answer{}, err
	} else if m != nil {
		return c.apply(ctx, m, release)
	}
	admitted, refusal, err := c.admit(ctx, elements)
	if len(admitted) == 0 || err != nil {
		return refusal, err
	}
	chosen, answer, err := c.choose(admitted)
	if chosen == nil {
		return answer, err
	}
	return c.apply(ctx, chosen, release)
}

func (c *inboundCall) readRequest() (*feel.Context, error) {
	if strings.HasPrefix(strings.ToLower(c.request.Header.Get("Content-Type")), "multipart/") {
		return nil, fault.New(fault.InvalidRequest, "a webhook takes no multipart body; send JSON, a form or text")
	}
	query := c.request.URL.Query()
	for name, values := range query {
		query[name] = values[:1] // only the first is signed
	}
	body, err := Request{Header: c.request.Header, Body: c.request.Body}.body(c.Runtime.Limits.Nesting)
	v := feel.NewContext()
	v.Set("body", body)
	v.Set("headers", headersOf(c.request.Header))
	v.Set("params", fields(query))
	return v, err
}

// admit returns the elements whose own checks the request passes, or else its refusal.
func (c *inboundCall) admit(ctx context.Context, elements []triggers.Inbound) (admitted []*match, _ Answer, refusal error) {
	var methods []string
	for _, e := range elements {
		w := ReadInbound(e.Element, c.Runtime.Limits)
		if c.policy.Closed(w) != "" {
			continue
		}
		if w.Method != "" && w.Method != c.request.Method {
			methods = append(methods, w.Method)
			continue
		}
		a := &admission{inboundCall: c, Inbound: w}
		id, err := a.authenticate(ctx)
		if errors.Is(err, fault.Unauthenticated) || errors.Is(err, fault.Forbidden) {
			refusal = cmp.Or(refusal, err)
			continue
		}
		if err != nil {
			return nil, Answer{}, err // the request may be for this element, so no other may consume it
		}
		visible, err := a.visible()
		if err != nil {
			return nil, Answer{}, err
		}
		admitted = append(admitted, &match{Inbound: e, webhook: w, visible: visible, apply: c.store, id: cmp.Or(id, c.request.Header.Get("Idempotency-Key"))})
	}
	switch {
	case len(admitted) > 0:
		return admitted, Answer{}, nil
	case refusal != nil:
		return nil, Answer{}, refusal
	case len(methods) > 0:
		answer := message(http.StatusMethodNotAllowed, "this webhook takes only "+strings.Join(methods, ", "))
		answer.Header["Allow"] = methods
		return nil, answer, nil
	}
	// A closed webhook looks like none, so that a caller learns nothing of the models.
	return nil, Answer{}, fault.New(fault.NotFound, "no published process has an open webhook with this id")
}

// visible returns what expressions see of an admitted request, which is without credentials.
func (a *admission) visible() (*feel.Context, error) {
	whole, err := a.value()
	if err != nil {
		return nil, err
	}
	request, signature := whole.Clone(), ""
	if a.hmac != nil {
		signature = a.hmac.header
	}
	request.Set("headers", withoutCredentials(headersOf(a.request.Header), signature))
	visible := feel.NewContext()
	visible.Set("request", a.redactor.Value(request))
	return visible, nil
}

// choose returns the element that takes the request, or else the answer to it.
func (c *inboundCall) choose(admitted []*match) (chosen *match, _ Answer, _ error) {
	consume := true
	for _, m := range admitted {
		if v, err := c.evalInbound(m.webhook.verification, m.visible); v != nil || err != nil {
			answer, invalid := answerOf(m.webhook.verification, v)
			return nil, answer, cmp.Or(err, invalid)
		}
	}
	for _, m := range admitted {
		consume = consume && m.webhook.consumeUnmatched
		// As in Camunda, null is not true. Senders post events of many shapes to one address.
		met, err := c.evalInbound(m.webhook.condition, m.visible)
		switch {
		case err != nil:
			return nil, Answer{}, err
		case m.webhook.condition != nil && met != true:
		case chosen == nil:
			chosen = m
		case !sameEffect(chosen, m):
			return nil, Answer{}, fault.New(fault.Conflict, "several elements have this webhook's id and would take the request; give them other ids, or activation conditions that exclude each other")
		}
	}
	switch {
	case chosen != nil:
		return chosen, Answer{}, nil
	case consume:
		return nil, jsonAnswer(http.StatusOK, feel.WithMember(nil, []string{"ignored"}, true)), nil
	}
	return nil, message(http.StatusUnprocessableEntity, "the request does not meet the webhook's activation condition"), nil
}

// sameEffect reports whether two elements would publish the same message, as the boundary events of several tasks may.
func sameEffect(a, b *match) bool {
	for _, name := range []string{"correlationKeyExpression", "resultVariable", "resultExpression", "inbound.variableMapping"} {
		if a.Element.Properties[name] != b.Element.Properties[name] {
			return false
		}
	}
	return a.webhook.Message != "" && a.webhook.Message == b.webhook.Message
}

// evalInbound gives null for no expression.
func (c *inboundCall) evalInbound(e *expression, visible *feel.Context) (feel.Value, error) {
	if e == nil {
		return nil, nil
	}
	return c.eval(e.property, e, visible)
}

// variables keeps nothing of a request that the model does not ask for.
func (c *inboundCall) variables(m *match) ([]byte, error) {
	w, variables := m.webhook, feel.NewContext()
	if w.wholeRequest {
		variables = m.visible.Clone()
	}
	if w.resultVariable != "" {
		variables.Set(w.resultVariable, m.visible)
	}
	v, err := c.evalInbound(w.result, m.visible)
	members, ok := v.(*feel.Context)
	if !ok && v != nil {
		err = fault.New(fault.InvalidRequest, "%s must give a context, and gives %s for this request", w.result.property, feel.TypeName(v))
	}
	for name, value := range members.All() {
		variables.Set(name, value)
	}
	return feel.AppendJSON(nil, variables), err
}

// claimOf returns what makes a repeat of the request have no effect. It is zero for a request without an id.
func (c *inboundCall) claimOf(m *match, key string) (_ idempotency.Claim, err error) {
	w, id, keep := m.webhook, m.id, keepIDs
	if w.id != nil {
		id, err = c.text(w.id.property, w.id, m.visible)
		keep = cmp.Or(w.timeToLive, keepIDs) // in Camunda, an id may be used again once its message has expired
	}
	if id == "" {
		return idempotency.Claim{}, err
	}
	sum := sha256.Sum256([]byte(strings.Join([]string{w.ID, w.Message, key, id}, "\x00")))
	return idempotency.Claim{Key: fmt.Sprintf("inbound %x", sum), Fingerprint: "inbound", Keep: keep}, nil
}

// apply stores the request's effect together with its id. It calls release once it has read the request.
func (c *inboundCall) apply(ctx context.Context, m *match, release func()) (Answer, error) {
	w, key := m.webhook, ""
	var badKey error
	if w.key != nil {
		key, badKey = c.text(w.key.property, w.key, m.visible)
	}
	claim, badID := c.claimOf(m, key)
	variables, err := c.variables(m)
	if err := cmp.Or(badKey, badID, err); err != nil {
		return Answer{}, err
	}
	release()
	correlation := feel.NewContext()
	instance, err := m.apply(idempotency.With(ctx, claim), m.Model, messages.Message{
		Name: w.Message, Key: key, TimeToLive: w.timeToLive, KeepUnmatched: w.keepUnmatched, Variables: variables, Only: m.only,
	})
	if err != nil {
		return Answer{}, err
	}
	if w.Message != "" {
		correlation.Set("messageKey", feel.Int(1<<62|rand.Int64N(1<<62))) // as in Camunda's API, it leads to no record
	}
	if instance != 0 {
		correlation.Set("processInstanceKey", feel.Int(instance))
	}
	correlation.Set("tenantId", c.tenant)
	if c.tenant == limits.DefaultTenant {
		correlation.Set("tenantId", "<default>")
	}
	return c.answer(ctx, m, instance, correlation), nil
}

// answer never fails: the effect is stored, and an error would have it sent again.
func (c *inboundCall) answer(ctx context.Context, m *match, instance int64, correlation *feel.Context) Answer {
	w, plain := m.webhook, jsonAnswer(http.StatusOK, correlation)
	if w.synchronous && w.Message == "" {
		ended, err := instances.Await(ctx, c.Runtime, c.tenant, instance, synchronousWait)
		if err != nil || ended.State != step.Completed {
			plain.Status = http.StatusAccepted
			return plain
		}
		variables, _ := feel.FromJSON(ended.Variables, 4*c.Runtime.Limits.Nesting) // the engine wrote them
		correlation.Set("variables", variables)
	}
	m.visible.Set("correlation", correlation)
	v, err := c.evalInbound(w.response, m.visible)
	if v != nil {
		var answer Answer
		answer, err = answerOf(w.response, v)
		if err == nil {
			return answer
		}
	}
	if err != nil { // its text may quote a sensitive variable
		c.Runtime.Logger.ErrorContext(ctx, "a webhook is answered without its response, because inbound.responseExpression failed or gave no valid one",
			"tenant", c.tenant, "process", m.Model.ID, "element", m.Element.ID)
	}
	return plain
}
