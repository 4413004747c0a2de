package mortise

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/events"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// unmatchedTTL is how long a message without a TTL is kept if no instance takes it.
const unmatchedTTL = time.Hour

// Message is news for the instances that wait for its name and key.
type Message struct {
	Name string
	// Key is the correlation key. The model's number 42 matches the key "42".
	Key       string
	Variables any
	// TTL is how long the message is kept for waits that open later, whether or not
	// an instance takes it now. Without one, it is kept for an hour if none does.
	TTL time.Duration
	// DropUnmatched drops a message that no instance takes now. It excludes a TTL.
	DropUnmatched bool
	// ID, if set, drops the message while another with the same name, key and id is kept.
	// Without a TTL, the id is remembered for an hour even if an instance takes the message.
	ID string
}

// MessageResult says what became of a message as it was stored.
type MessageResult struct {
	// Instances are those that it started or resumed at once.
	Instances []Key `json:"instances"`
	// KeptUntil is when it expires, if it is kept for waits that open later.
	KeptUntil time.Time `json:"keptUntil,omitzero"`
	// Dropped means that no instance took it, and that it is not kept.
	Dropped bool `json:"dropped,omitempty"`
	// Duplicate means that it was dropped for its ID.
	Duplicate bool `json:"duplicate,omitempty"`
	// Held means that it is stored, and will be given out in its turn after a pause.
	Held bool `json:"held,omitempty"`
}

// PublishMessage gives a message to at most one instance of each process: the
// one that has waited longest, or else a new one if the process starts with that
// message and has no active instance for its key. A message that nobody takes is
// no error: the result says until when it is kept.
func (t *Tenant) PublishMessage(ctx context.Context, m Message) (MessageResult, error) {
	return t.publish(ctx, m, false)
}

// CorrelateMessage publishes a message that counts only if an instance takes it
// now. Otherwise it is dropped, with [ErrNotFound] or [ErrPaused].
func (t *Tenant) CorrelateMessage(ctx context.Context, name, key string, variables any) (MessageResult, error) {
	result, err := t.publish(ctx, Message{Name: name, Key: key, Variables: variables, DropUnmatched: true}, true)
	if err == nil && len(result.Instances) == 0 {
		err = fault.New(fault.NotFound, "nothing waits for the message %q with the correlation key %q", name, key)
	}
	return result, err
}

func (t *Tenant) publish(ctx context.Context, m Message, failIfPaused bool) (MessageResult, error) {
	data, err := encode(m.Variables)
	if err != nil {
		return MessageResult{}, err
	}
	message := messages.Message{Name: m.Name, Key: m.Key, ID: m.ID, TimeToLive: m.TTL, Variables: data, FailIfPaused: failIfPaused}
	switch {
	case m.TTL != 0 && m.DropUnmatched:
		return MessageResult{}, fault.New(fault.InvalidRequest, "a message cannot have both a TTL and DropUnmatched")
	case m.TTL == 0 && !m.DropUnmatched:
		message.KeepUnmatched = unmatchedTTL
	}
	m.Variables = Variables(data)
	ctx = idempotency.For(ctx, "message.publish", m.Name, m.Key, m.ID, idempotency.Values{m, failIfPaused})
	d, err := messages.Publish(ctx, t.runner(), t.name, message)
	if err != nil {
		return MessageResult{}, err
	}
	return MessageResult{
		Instances: mapped(d.Instances, func(k int64) Key { return Key(k) }), KeptUntil: timeOf(d.KeptUntil), Duplicate: d.Duplicate, Held: d.Held,
		Dropped: len(d.Instances) == 0 && d.KeptUntil == 0 && !d.Duplicate && !d.Held,
	}, nil
}

// BroadcastSignal appends a signal to the tenant's event log, and returns its
// position there. Soon after, it reaches every wait that is open now, and starts
// every process that begins with it.
func (t *Tenant) BroadcastSignal(ctx context.Context, name string, variables any) (position int64, err error) {
	data, err := encode(variables)
	if err != nil {
		return 0, err
	}
	return events.Signal(idempotency.For(ctx, "signal.broadcast", name, idempotency.Values{data}), t.runner(), t.name, name, data)
}
