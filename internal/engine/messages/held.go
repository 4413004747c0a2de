package messages

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// During a pause, a message goes into the tenant's log, and is published when
// delivery reaches it. Later messages follow it through the log until that is
// empty, so that none overtakes.

// Hold marks a tenant whose log may have messages. Each of those rewrites it, so
// delivery cannot delete it while one is on its way.
type Hold struct {
	store.Meta `store:",partition"`
}

var holds = store.Declare[Hold]("message_holds")

// ReadHold returns the hold of the step's tenant, or nil.
func ReadHold(s *step.Step) (*Hold, error) { return holds.Get(s.Ctx, s.Batch, s.Tenant) }

// Release lets messages bypass the log again, unless another was held since h was read.
func (h *Hold) Release(s *step.Step) { holds.Delete(s.Batch, h) }

// TenantsWithHold returns 1 for the name of each tenant in a share that has a hold.
func TenantsWithHold(ctx context.Context, r store.Reader, share store.Share) (map[any]int64, error) {
	return holds.CountBy(ctx, r, store.Query{AllTenants: true, Where: []store.Cond{share.Cond()}}, "tenant")
}

// heldMessage is the data of an event of KindMessage. It is a message, or else
// the end of an instance whose key may start the next from a buffered message.
type heldMessage struct {
	Message
	Frees *startLock `json:"frees,omitempty"`
}

// messagesHeld reports whether a message must go through the log.
func messagesHeld(s *step.Step) (bool, error) {
	// What an event causes is in that event's turn.
	if paused, err := s.IsPaused(); paused || err != nil || s.Cause.Position != 0 {
		return paused, err
	}
	held, err := ReadHold(s)
	return held != nil, err
}

// publishInTurn publishes a message now, or appends it to the log.
func publishInTurn(s *step.Step, origin eventlog.Origin, m Message, variables *feel.Context) (Delivery, error) {
	held, err := messagesHeld(s)
	switch {
	case err != nil:
		return Delivery{}, err
	case !held:
		return publish(s, m, variables)
	case m.FailIfPaused:
		return Delivery{}, fault.New(fault.Paused, "messages wait in line because of a pause; try again later, or publish this one")
	}
	if origin.Instance == 0 {
		if err := origin.Admit(s.Ctx, s.Batch, s.Tenant, s.Limits.Backlog); err != nil {
			return Delivery{}, err
		}
	}
	if m.Variables, err = s.EncodePayload(variables); err != nil {
		return Delivery{}, err
	}
	return Delivery{Held: true}, holdMessage(s, origin, heldMessage{Message: m})
}

func holdMessage(s *step.Step, origin eventlog.Origin, m heldMessage) error {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // which could make six times a payload of one
	err := encoder.Encode(m)
	if err == nil {
		s.AppendEvent(origin, eventlog.KindMessage, m.Name, data.Bytes())
		holds.Put(s.Batch, &Hold{s.Meta()})
	}
	return err
}

// CheckHeld returns why a message in the log cannot be read, or nil.
func CheckHeld(e *eventlog.Event) error {
	var m heldMessage
	_, err := readStored(e.Data, &m, &m.Message)
	return err
}

// PublishHeld publishes a message from the log. Its time to live starts now.
func PublishHeld(s *step.Step, e *eventlog.Event) error {
	var m heldMessage
	variables, err := readStored(e.Data, &m, &m.Message)
	switch {
	case err != nil:
		return err
	case m.Frees != nil:
		return releaseStartKey(s, *m.Frees)
	}
	variables, err = s.DecryptPayload(variables)
	if err == nil {
		_, err = publish(s, m.Message, variables)
	}
	return err
}

// readStored decodes data into a value that is or holds m, and returns m's variables.
func readStored(data []byte, into any, m *Message) (*feel.Context, error) {
	if err := json.Unmarshal(data, into); err != nil {
		return nil, err
	}
	return step.StoredVariables(m.Variables)
}
