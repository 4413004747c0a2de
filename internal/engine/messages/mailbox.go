package messages

import (
	"context"
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/due"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// mailbox is where messages and subscriptions with one name and key meet. Each
// side reads it before it looks for the other, and writes it if it leaves
// something behind. So of two that race, one meets a conflict and then sees the
// other. It exists exactly while it has something to count.
type mailbox struct {
	store.Meta
	Name          string `store:"name,key"`
	Key           string `store:"key,key,partition"`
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
	Key      string `store:"key,partition"`
	Process  string `store:"process"`
	Arrival  int64  `store:"arrival"`
	Instance int64  `store:"instance"`
}

// bufferedMessage is a message that is kept for waits that open later.
type bufferedMessage struct {
	store.Meta
	Name    string `store:"name,key"`
	Key     string `store:"key,key,partition"`
	Arrival int64  `store:"arrival,key"`
	ID      string `store:"id"`
	// Due is when its time to live ends.
	Due int64 `store:"due"`
	// Reached holds the ids of the processes that have had it, as list.Names makes them.
	Reached string `store:"reached"`
	// Only is the one process that may have it, or empty.
	Only      string `store:"only_process"`
	Variables []byte `store:"variables"`
}

var (
	mailboxes     = store.Declare[mailbox]("mailboxes")
	subscriptions = store.Declare[subscription]("subscriptions", store.On("tenant", "name", "key", "process", "arrival"))
	buffer        = store.Declare[bufferedMessage]("messages", store.On("due", "partition").Where("due"), store.On("tenant", "name", "key", "id").Where("id"))
)

// readMailbox reads a mailbox, and makes the step depend on what it read.
func readMailbox(s *step.Step, name, key string) (*mailbox, error) {
	box, err := mailboxes.Get(s.Ctx, s.Batch, s.Tenant, name, key)
	if err != nil {
		return nil, err
	}
	if box == nil {
		box = &mailbox{Meta: s.Meta(), Name: name, Key: key}
	}
	mailboxes.Verify(s.Batch, box.Rev, s.Tenant, name, key)
	return box, nil
}

// changeCounts changes what a mailbox holds, and returns it. Its Latest is then the
// arrival of what was added, which follows all before it whatever the nodes' clocks say.
func changeCounts(s *step.Step, name, key string, subscriptions, messages int) (*mailbox, error) {
	box, err := readMailbox(s, name, key)
	if err != nil {
		return nil, err
	}
	box.Subscriptions += subscriptions
	box.Messages += messages
	box.Latest = max(box.Latest+1, s.Now.UnixMicro())
	if box.Subscriptions > 0 || box.Messages > 0 {
		mailboxes.Save(s.Batch, box)
	} else if box.Rev != 0 {
		mailboxes.Delete(s.Batch, box)
	}
	return box, nil
}

func inBox(s *step.Step, name, key string, more ...store.Cond) []store.Cond {
	return append([]store.Cond{store.Tenant(s.Tenant), store.Eq("name", name), store.Eq("key", key)}, more...)
}

// Kinds lists the package's records.
func Kinds() []*store.Kind {
	return []*store.Kind{mailboxes.Kind, buffer.Kind, subscriptions.Kind, startLocks.Kind, holds.Kind, deferrals.Kind}
}

// Handler keeps a subscription for each open wait for a message.
func Handler() step.WaitHandler {
	return step.WaitHandler{Open: subscribe, Close: unsubscribe, Suspension: rearmSubscription, Relabel: relabelSubscription}
}

// Due finds the buffered messages whose time to live has ended, and deletes them.
func Due() due.Source {
	describe := func(m *bufferedMessage) (string, int64, int64) { return m.Tenant, m.Arrival, m.Due }
	return due.Table(buffer, "arrival", []string{"variables"}, describe, expireMessage)
}

func rearmSubscription(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	s.FollowUp(func() error { return takeBuffered(s, in, w) })
	return nil
}

func relabelSubscription(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	return step.Rewrite(s, subscriptions, in.KeyOf(w.ID), func(sub *subscription) { sub.Process = in.Process })
}

func subscribe(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	box, err := changeCounts(s, w.Name, w.Key, 1, 0)
	if err != nil {
		return err
	}
	subscriptions.InsertFresh(s.Batch, &subscription{
		Meta: s.Meta(), Wait: in.KeyOf(w.ID), Name: w.Name, Key: w.Key,
		Process: in.Process, Arrival: box.Latest, Instance: in.Key,
	})
	if box.Messages > 0 {
		s.FollowUp(func() error { return takeBuffered(s, in, w) })
	}
	return nil
}

func unsubscribe(s *step.Step, in *step.Instance, w interpreter.Wait, _ bool) error {
	subscriptions.RemoveLike(s.Batch, &subscription{Meta: s.Meta(), Wait: in.KeyOf(w.ID), Key: w.Key})
	_, err := changeCounts(s, w.Name, w.Key, -1, 0)
	return err
}

// takeBuffered gives a new subscription the oldest message that its process has
// not had, and a subscription that stays open each later one too.
func takeBuffered(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	if open, err := s.IsOpen(in, w.ID); !open || in.Suspended != 0 {
		return err
	}
	m, variables, err := buffered(s, w.Name, w.Key, in.Process)
	if m == nil {
		return err
	}
	if err := s.Apply(in, interpreter.Complete{Wait: w.ID, Variables: variables}); errors.Is(err, fault.NotFound) {
		return nil
	} else if err != nil {
		return err
	}
	markReached(s, m, in.Process)
	// The buffer is finite, so the cap on a step's extra work need not apply.
	s.FollowUpUncapped(func() error { return takeBuffered(s, in, w) })
	return nil
}

// buffered returns the oldest unexpired message that a process has not had, or nil.
func buffered(s *step.Step, name, key, process string) (*bufferedMessage, *feel.Context, error) {
	m, err := buffer.First(s.Ctx, s.Batch, store.Query{
		Where: inBox(s, name, key, store.Gt("due", s.Now.UnixMilli()), store.In("only_process", "", process), store.Not(store.Contains("reached", list.Names(process)))),
		Order: store.Asc("arrival"),
	})
	if m == nil {
		return nil, nil, err
	}
	variables, err := step.StoredVariables(m.Variables)
	if err != nil {
		return nil, nil, err
	}
	return m, variables, nil
}

func markReached(s *step.Step, m *bufferedMessage, process string) {
	m.Reached = list.Names(append(list.SplitNames(m.Reached), process)...)
	buffer.Replace(s.Batch, m)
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
