package mortise

import (
	"context"
	"fmt"

	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Token is one activation of an element that has not ended.
type Token struct {
	Key Key `json:"key"`
	// Parent is the token of the enclosing scope. That of the process has none,
	// and has the instance's key.
	Parent  Key    `json:"parent,omitempty"`
	Element string `json:"element"`
	// Kind is the element's BPMN tag, such as "serviceTask".
	Kind string `json:"kind"`
	// Body marks a multi-instance activity or a loop as a whole. Its iterations
	// are tokens of their own.
	Body bool `json:"body,omitempty"`
}

// Tokens returns where an instance is, oldest first. Up to 500 are of one moment. It reads
// more than that page by page, so use [Tenant.TokenPage] for an instance that may be large.
func (t *Tenant) Tokens(ctx context.Context, instance Key) ([]Token, error) {
	all := []Token{}
	for paging := (Paging{Limit: 500}); ; {
		page, err := t.TokenPage(ctx, instance, paging)
		if err != nil {
			return nil, err
		}
		all, paging.Cursor = append(all, page.Items...), page.Next
		if page.Next == "" {
			return all, nil
		}
	}
}

// TokenPage lists an instance's tokens, oldest first. A page costs the same however
// many there are.
func (t *Tenant) TokenPage(ctx context.Context, instance Key, paging Paging) (Page[Token], error) {
	tokens, next, err := instances.Tokens(ctx, t.runner(), t.name, int64(instance), list.Paging(paging))
	return pageOf(tokens, next, err, func(k instances.Token) Token {
		return Token{Key: Key(k.Key), Parent: Key(k.Parent), Element: k.Element, Kind: k.Kind, Body: k.Body}
	})
}

// ElementCounts says where the active instances of a process are, by element id.
type ElementCounts struct {
	// Waiting counts instances, and Incidents counts incidents.
	Waiting   map[string]int64 `json:"waiting"`
	Incidents map[string]int64 `json:"incidents"`
}

// ElementCounts counts over one version of a process, or over all if version is 0.
func (t *Tenant) ElementCounts(ctx context.Context, process string, version int) (ElementCounts, error) {
	waiting, incidents, err := instances.ElementCounts(ctx, t.runner(), t.name, process, version)
	return ElementCounts{Waiting: waiting, Incidents: incidents}, err
}

// AdHocElement is an element to start in an ad-hoc sub-process.
type AdHocElement struct {
	Element string
	// Variables are local to this activation.
	Variables any
}

func encodeActivations(activations []AdHocElement) ([]step.Activation, error) {
	encoded := make([]step.Activation, len(activations))
	for i, a := range activations {
		data, err := encode(a.Variables)
		if err != nil {
			return nil, fmt.Errorf("activate[%d]: %w", i, err)
		}
		encoded[i] = step.Activation{Element: a.Element, Variables: data}
	}
	return encoded, nil
}

// AdHocStep says what an ad-hoc sub-process does next.
type AdHocStep struct {
	Activate []AdHocElement
	// CancelRemaining first ends what is active in the sub-process.
	CancelRemaining bool
}

// ActivateElements steers the ad-hoc sub-process that has the given token.
func (t *Tenant) ActivateElements(ctx context.Context, token Key, step AdHocStep) error {
	activations, err := encodeActivations(step.Activate)
	if err != nil {
		return err
	}
	return control.ActivateElements(idempotency.For(ctx, "token.activate", token, idempotency.Values{activations, step.CancelRemaining}), t.runner(), t.name, int64(token), activations, step.CancelRemaining)
}
