package messages

import (
	"context"
	"fmt"
	"strconv"

	"github.com/mortise-engine/mortise/internal/engine/due"
	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// bufferedMessage is a message that is kept for waits that open later.
type bufferedMessage struct {
	store.Meta
	Name    string `store:"name,key"`
	Key     string `store:"key,key,partition"`
	Arrival int64  `store:"arrival,key"`
	ID      string `store:"id"`
	// Due is when its time to live ends.
	Due int64 `store:"due"`
	// Reached holds the processes and the instances that have had it, as list.Names makes them.
	Reached string `store:"reached"`
	// Only is the one process that may have it, or empty.
	Only      string `store:"only_process"`
	Variables []byte `store:"variables"`
	// From and Allowance are as in Message.
	From      int64 `store:"from_instance"`
	Allowance int   `store:"allowance"`

	// variables are the decoded Variables, of a message that oldestFor has returned.
	variables *feel.Context
}

var buffer = store.Declare[bufferedMessage]("messages", store.On("due", "partition").Where("due"), store.On("tenant", "name", "key", "id").Where("id"))

// instanceName stands for an instance in Reached, so that it does not take a message
// again after a migration to another process. No process's id starts with "#".
func instanceName(key int64) string { return "#" + strconv.FormatInt(key, 10) }

// keep buffers a message for its time to live.
func keep(s *step.Step, m Message, variables *feel.Context, reached []*step.Instance) error {
	box, err := changeCounts(s, m.Name, m.Key, 0, 1)
	if err != nil {
		return err
	}
	data, err := s.EncodePayload(variables)
	if err != nil {
		return err
	}
	rec := &bufferedMessage{
		Meta: s.Meta(), Name: m.Name, Key: m.Key, Arrival: box.Latest, ID: m.ID,
		Due: step.MillisUp(s.Now.Add(m.TimeToLive)), Only: m.Only, Variables: data, From: m.From, Allowance: m.Allowance,
	}
	rec.reach(reached...)
	buffer.Insert(s.Batch, rec)
	return nil
}

func (m *bufferedMessage) reach(instances ...*step.Instance) {
	names := list.SplitNames(m.Reached)
	for _, in := range instances {
		names = append(names, in.Process, instanceName(in.Key))
	}
	m.Reached = list.Names(names...)
}

// oldestFor returns the oldest unexpired message that neither a process nor an instance, which may be 0,
// has had. It returns nil if there is none. It moves the process's place in the
// mailbox past the others, so that no later search reads them again.
func oldestFor(s *step.Step, name, key, process string, instance int64) (*bufferedMessage, error) {
	for {
		box, err := readMailbox(s, name, key)
		if err != nil || box.Messages <= 0 {
			return nil, err
		}
		place := box.placeOf(process)
		if place >= box.Latest {
			return nil, nil
		}
		m, err := buffer.First(s.Ctx, s.Batch, store.Query{
			Where: inBox(s, name, key, store.Gt("arrival", place), store.Gt("due", s.Now.UnixMilli()), store.In("only_process", "", process),
				store.Not(store.Contains("reached", list.Names(process))), store.Not(store.Contains("reached", list.Names(instanceName(instance))))),
			Order: store.Asc("arrival"),
		})
		if err != nil {
			return nil, err
		}
		if m == nil {
			box.movePlace(s, process, box.Latest)
			return nil, nil
		}
		if err := s.CountStored(m.Variables); err != nil {
			return nil, err
		}
		m.variables, err = step.StoredVariables(m.Variables)
		if err == nil {
			if m.variables, err = s.DecryptPayload(m.variables); err != nil {
				return nil, err
			}
			return m, nil
		}
		// It stays until it expires, so that its data can be looked at.
		m.Only = noProcess
		buffer.Replace(s.Batch, m)
		cause := fmt.Errorf("the buffered message %q with the key %q cannot be read, and was passed over: %w", name, key, err)
		if err := incidents.Raise(s, &incidents.Incident{Place: step.Place{Process: process}, Code: codeDamaged}, cause); err != nil {
			return nil, err
		}
	}
}

// codeDamaged is the code of the incident for a stored message that cannot be read.
const codeDamaged = "message-damaged"

// markTaken notes that an instance has had the message that oldestFor returned.
func markTaken(s *step.Step, m *bufferedMessage, in *step.Instance) error {
	spend(s, m.Name, m.Key, len(m.Variables))
	box, err := readMailbox(s, m.Name, m.Key)
	if err != nil {
		return err
	}
	box.movePlace(s, in.Process, m.Arrival)
	if m.Only != "" { // nobody else can have it
		buffer.Delete(s.Batch, m)
		_, err = changeCounts(s, m.Name, m.Key, 0, -1)
		return err
	}
	m.reach(in)
	buffer.Replace(s.Batch, m)
	return nil
}

// Due finds the buffered messages whose time to live has ended, and deletes them.
func Due() due.Source {
	describe := func(m *bufferedMessage) (string, int64, int64) { return m.Tenant, m.Arrival, m.Due }
	return due.Table(buffer, "arrival", []string{"variables"}, describe, expireMessage)
}

// expireMessage deletes a message after its time to live. Readers ignore it from
// then on anyway.
func expireMessage(ctx context.Context, r *step.Runner, found *bufferedMessage) error {
	// Messages of one mailbox share a step, or each would make the others conflict.
	return r.Submit(ctx, found.Tenant, mailboxQueue(found.Name, found.Key), func(s *step.Step) error {
		if _, err := readMailbox(s, found.Name, found.Key); err != nil {
			return err
		}
		m, err := buffer.Get(ctx, s.Batch, s.Tenant, found.Name, found.Key, found.Arrival)
		if m == nil || m.Due > s.Now.UnixMilli() {
			return err
		}
		buffer.Delete(s.Batch, m)
		_, err = changeCounts(s, m.Name, m.Key, 0, -1)
		return err
	})
}
