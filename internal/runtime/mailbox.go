package runtime

import (
	"context"
	"errors"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// mailbox is where messages and subscriptions with one name and key meet. Each
// side reads it before it looks for the other, and writes it if it leaves
// something behind. So of two that race, one meets a conflict and then sees the
// other. It exists exactly while it has something to count.
type mailbox struct {
	store.Meta
	Name          string `store:"name,key"`
	Key           string `store:"key,key"`
	Subscriptions int    `store:"subscriptions"`
	Messages      int    `store:"messages"`
	// Latest is the last arrival that it gave out.
	Latest int64 `store:"latest"`
}

// subscription is an instance's wait for a message.
type subscription struct {
	store.Meta
	Wait     int64  `store:"wait,key"`
	Name     string `store:"name"`
	Key      string `store:"key"`
	Process  string `store:"process"`
	Arrival  int64  `store:"arrival"`
	Instance int64  `store:"instance"`
}

// message is a buffered message.
type message struct {
	store.Meta
	Name    string `store:"name,key"`
	Key     string `store:"key,key"`
	Arrival int64  `store:"arrival,key"`
	ID      string `store:"id"`
	// Due is when its time to live ends.
	Due int64 `store:"due"`
	// Reached holds the ids of the processes that have had it, as Names makes them.
	Reached string `store:"reached"`
	// Only is the one process that may have it, or empty.
	Only      string `store:"only_process"`
	Variables []byte `store:"variables"`
}

var (
	mailboxes     = store.Declare[mailbox]("mailboxes")
	subscriptions = store.Declare[subscription]("subscriptions", store.On("tenant", "name", "key", "process", "arrival"))
	messages      = store.Declare[message]("messages", store.On("due").Where("due"), store.On("tenant", "name", "key", "id").Where("id"))
)

// mailbox reads a mailbox, and makes the step depend on what it read.
func (s *step) mailbox(name, key string) (*mailbox, error) {
	box, err := mailboxes.Get(s.ctx, s.b, s.tenant, name, key)
	if err != nil {
		return nil, err
	}
	if box == nil {
		box = &mailbox{Meta: s.meta(), Name: name, Key: key}
	}
	mailboxes.Verify(s.b, box.Rev, s.tenant, name, key)
	return box, nil
}

// count changes what a mailbox holds, and returns it. Its Latest is then the
// arrival of what was added, which follows all before it whatever the nodes' clocks say.
func (s *step) count(name, key string, subscriptions, messages int) (*mailbox, error) {
	box, err := s.mailbox(name, key)
	if err != nil {
		return nil, err
	}
	box.Subscriptions += subscriptions
	box.Messages += messages
	box.Latest = max(box.Latest+1, s.now.UnixMicro())
	if box.Subscriptions > 0 || box.Messages > 0 {
		mailboxes.Save(s.b, box)
	} else if box.Rev != 0 {
		mailboxes.Delete(s.b, box)
	}
	return box, nil
}

func (s *step) inBox(name, key string, more ...store.Cond) []store.Cond {
	return append([]store.Cond{store.Tenant(s.tenant), store.Eq("name", name), store.Eq("key", key)}, more...)
}

// messageKinds lists the package's records.
func messageKinds() []*store.Kind {
	return []*store.Kind{mailboxes.Kind, messages.Kind, subscriptions.Kind, startLocks.Kind, holds.Kind, deferrals.Kind}
}

// messageHandler keeps a subscription for each open wait for a message.
func messageHandler() waitHandler {
	return waitHandler{Open: subscribe, Close: unsubscribe, Rearm: rearmSubscription, Relabel: relabelSubscription}
}

// dueMessages finds the buffered messages whose time to live has ended, and deletes them.
func dueMessages() dueSource {
	describe := func(m *message) (string, int64, int64) { return m.Tenant, m.Arrival, m.Due }
	return dueTable(messages, "arrival", []string{"variables"}, describe, func(ctx context.Context, r *Runtime, m *message) error { return r.expireMessage(ctx, m) })
}

func rearmSubscription(s *step, in *live, w exec.Wait) error {
	s.later(func() error { return s.takeBuffered(in, w) })
	return nil
}

func relabelSubscription(s *step, in *live, w exec.Wait) error {
	return rewrite(s, subscriptions, in.key(w.ID), func(sub *subscription) { sub.Process = in.Process })
}

func subscribe(s *step, in *live, w exec.Wait) error {
	box, err := s.count(w.Name, w.Key, 1, 0)
	if err != nil {
		return err
	}
	subscriptions.InsertFresh(s.b, &subscription{
		Meta: s.meta(), Wait: in.key(w.ID), Name: w.Name, Key: w.Key,
		Process: in.Process, Arrival: box.Latest, Instance: in.Key,
	})
	if box.Messages > 0 {
		s.later(func() error { return s.takeBuffered(in, w) })
	}
	return nil
}

func unsubscribe(s *step, in *live, w exec.Wait, _ bool) error {
	subscriptions.Remove(s.b, s.tenant, in.key(w.ID))
	_, err := s.count(w.Name, w.Key, -1, 0)
	return err
}

// takeBuffered gives a new subscription the oldest message that its process has
// not had, and a subscription that stays open each later one too.
func (s *step) takeBuffered(in *live, w exec.Wait) error {
	if open, err := s.isOpen(in, w.ID); !open || in.Suspended != 0 {
		return err
	}
	m, variables, err := s.buffered(w.Name, w.Key, in.Process)
	if m == nil {
		return err
	}
	if err := s.apply(in, exec.Complete{Wait: w.ID, Variables: variables}); errors.Is(err, fault.NotFound) {
		return nil
	} else if err != nil {
		return err
	}
	s.reach(m, in.Process)
	// This chain ends with the messages, so no overdraft keeps their paths from going ahead.
	s.laterWithoutOverdraft(func() error { return s.takeBuffered(in, w) })
	return nil
}

// buffered returns the oldest live message that a process has not had, or nil.
func (s *step) buffered(name, key, process string) (*message, *feel.Context, error) {
	m, err := messages.First(s.ctx, s.b, store.Query{
		Where: s.inBox(name, key, store.Gt("due", s.now.UnixMilli()), store.In("only_process", "", process), store.Not(store.Contains("reached", Names(process)))),
		Order: store.Asc("arrival"),
	})
	if m == nil {
		return nil, nil, err
	}
	variables, err := storedVariables(m.Variables)
	if err != nil {
		return nil, nil, err
	}
	return m, variables, nil
}

func (s *step) reach(m *message, process string) {
	m.Reached = Names(append(SplitNames(m.Reached), process)...)
	messages.Replace(s.b, m)
}

// storedVariables reads variables that were checked when they were stored, and
// so are not held to limits that may have been lowered since.
func storedVariables(data []byte) (*feel.Context, error) {
	if len(data) == 0 {
		return nil, nil
	}
	value, err := feel.FromJSON(data, len(data))
	variables, _ := value.(*feel.Context)
	return variables, err
}

// expireMessage deletes a message after its time to live. Readers ignore it from
// then on anyway.
func (r *Runtime) expireMessage(ctx context.Context, found *message) error {
	// Messages of one mailbox share a step, or each would make the others conflict.
	return r.submit(ctx, found.Tenant, mailboxQueue(found.Name, found.Key), func(s *step) error {
		if _, err := s.mailbox(found.Name, found.Key); err != nil {
			return err
		}
		m, err := messages.Get(ctx, s.b, s.tenant, found.Name, found.Key, found.Arrival)
		if m == nil || m.Due > s.now.UnixMilli() {
			return err
		}
		messages.Delete(s.b, m)
		_, err = s.count(m.Name, m.Key, 0, -1)
		return err
	})
}
