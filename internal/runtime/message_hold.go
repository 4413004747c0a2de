package runtime

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/mortise-engine/mortise/internal/eventlog"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// During a pause, a message goes into the tenant's log, and is published when
// delivery reaches it. Later messages follow it through the log until that is
// empty, so that none overtakes.

// hold marks a tenant whose log may have messages. Each of those rewrites it, so
// delivery cannot delete it while one is on its way.
type hold struct{ store.Meta }

var holds = store.Declare[hold]("message_holds")

// heldMessage is the data of an event of KindMessage. It is a message, or else
// the end of an instance whose key may start the next from a buffered message.
type heldMessage struct {
	Message
	Frees *startLock `json:"frees,omitempty"`
}

// messagesHeld reports whether a message must go through the log.
func (s *step) messagesHeld() (bool, error) {
	// What an event causes is in that event's turn.
	if paused, err := s.isPaused(); paused || err != nil || s.cause.Position != 0 {
		return paused, err
	}
	held, err := holds.Get(s.ctx, s.b, s.tenant)
	return held != nil, err
}

// publishInTurn publishes a message now, or appends it to the log.
func (s *step) publishInTurn(origin eventlog.Origin, m Message, variables *feel.Context) (Delivery, error) {
	switch held, err := s.messagesHeld(); {
	case err != nil:
		return Delivery{}, err
	case !held:
		return s.publish(m, variables)
	case m.Urgent:
		return Delivery{}, fault.New(fault.Paused, "messages wait in line because of a pause; try again later, or publish this one")
	}
	if origin.Instance == 0 {
		if err := origin.Admit(s.ctx, s.b, s.tenant, s.Limits.Backlog); err != nil {
			return Delivery{}, err
		}
	}
	return Delivery{Held: true}, s.holdMessage(origin, heldMessage{Message: m.with(variables)})
}

// with returns m with its variables as JSON, for storing.
func (m Message) with(variables *feel.Context) Message {
	if m.Variables = nil; variables.Len() > 0 {
		m.Variables = feel.AppendJSON(nil, variables)
	}
	return m
}

func (s *step) holdMessage(origin eventlog.Origin, m heldMessage) error {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // which could make six times a payload of one
	err := encoder.Encode(m)
	if err == nil {
		s.appendEvent(origin, eventlog.KindMessage, m.Name, data.Bytes())
		holds.Put(s.b, &hold{s.meta()})
	}
	return err
}

// freeStartKey releases an ended instance's key, or puts that off during a pause.
func (s *step) freeStartKey(lock startLock) error {
	if paused, err := s.isPaused(); err != nil {
		return err
	} else if paused {
		return s.holdMessage(eventlog.Origin{Instance: lock.Instance}, heldMessage{Frees: &lock})
	}
	return s.releaseStartKey(lock)
}

// publishHeld publishes a message from the log. Its time to live starts now.
func (s *step) publishHeld(e *eventlog.Event) error {
	var m heldMessage
	if err := json.Unmarshal(e.Data, &m); err != nil {
		return fmt.Errorf("the message at position %d cannot be read: %w", e.Position, err)
	}
	if m.Frees != nil {
		return s.releaseStartKey(*m.Frees)
	}
	return s.publishStored(m.Message)
}

func (s *step) publishStored(m Message) error {
	variables, err := storedVariables(m.Variables)
	if err == nil {
		_, err = s.publish(m, variables)
	}
	return err
}

// endStartKey lets the next message with the key that started in, if one did, start its process again.
func endStartKey(s *step, in *live) {
	if in.StartKey != "" {
		lock := startLock{Process: in.Process, Key: in.StartKey, Instance: in.Key}
		s.later(func() error { return s.freeStartKey(lock) })
	}
}
