package messages

import (
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// subscription is an instance's wait for a message.
type subscription struct {
	store.Meta
	Wait     int64  `store:"wait,key"`
	Name     string `store:"name"`
	Key      string `store:"key,partition"`
	Process  string `store:"process"`
	Arrival  int64  `store:"arrival"`
	Instance int64  `store:"instance"`
	// These are only for searches. Format 1 has none of them.
	Root       int64  `store:"root"`
	Definition int64  `store:"definition"`
	Element    string `store:"element"`
	Token      int64  `store:"token"`
}

// Subscription is the record of an open wait for a message.
type Subscription = subscription

// Subscriptions returns their table, for searches.
func Subscriptions() *store.Table[Subscription] { return subscriptions }

var subscriptions = store.Declare[subscription]("subscriptions", store.On("tenant", "name", "key", "process", "arrival"))

// Handler keeps a subscription for each open wait for a message.
func Handler() step.WaitHandler {
	return step.WaitHandler{Open: subscribe, Close: unsubscribe, Retry: rearmSubscription, Suspension: rearmSubscription, Relabel: relabelSubscription}
}

func rearmSubscription(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	s.FollowUp(func() error { return takeBuffered(s, in, w) })
	return nil
}

func relabelSubscription(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	return step.Rewrite(s, subscriptions, in.KeyOf(w.ID), func(sub *subscription) {
		sub.Process, sub.Definition, sub.Element = in.Process, in.Definition, w.Element.ID
	})
}

func subscribe(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	box, err := changeCounts(s, w.Name, w.Key, 1, 0)
	if err != nil {
		return err
	}
	subscriptions.InsertFresh(s.Batch, &subscription{
		Meta: s.Meta(), Wait: in.KeyOf(w.ID), Name: w.Name, Key: w.Key,
		Process: in.Process, Arrival: box.Latest, Instance: in.Key,
		Root: in.Root, Definition: in.Definition, Element: w.Element.ID, Token: in.KeyOf(w.Token),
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

// Discard deletes the subscriptions of an abandoned instance. If its ledger is lost,
// it first finds what the instance's end must let go of.
func Discard(s *step.Step, in *step.Instance) (all bool, err error) {
	if in.LedgerLost && in.State == step.Active {
		if err := recoverLedger(s, in); err != nil {
			return false, err
		}
	}
	return step.Discard(s, in, subscriptions, "wait", func(sub *subscription) error {
		_, err := changeCounts(s, sub.Name, sub.Key, -1, 0)
		return err
	})
}

func recoverLedger(s *step.Step, in *step.Instance) error {
	own := []store.Cond{store.Tenant(s.Tenant), store.Eq("instance", in.Key)}
	last, err := deferrals.First(s.Ctx, s.Batch, store.Query{Where: own, Order: store.Desc("number"), Omit: []string{"message"}})
	if err != nil {
		return err
	}
	if last != nil {
		in.Deferred = last.Number
	}
	lock, err := startLocks.First(s.Ctx, s.Batch, store.Query{Where: append(own, store.Eq("process", in.Process))})
	if lock != nil {
		in.StartKey = lock.Key
	}
	return err
}

// waiters goes through a mailbox's subscriptions, by process and in each from the one that has waited longest.
type waiters struct {
	*step.Step
	name, key string
	// only is the one process to look at, or empty.
	only string

	sub *subscription
	// in is the subscription's instance, or nil if that is damaged or missing.
	in  *step.Instance
	err error
	// processDone has next leave the process of sub.
	processDone bool
}

// next moves to the next subscription, and reports false after the last or an error.
func (w *waiters) next() bool {
	where := inBox(w.Step, w.name, w.key)
	if w.only != "" {
		where = append(where, store.Eq("process", w.only))
	}
	switch {
	case w.sub == nil:
	case w.processDone:
		where = append(where, store.Gt("process", w.sub.Process))
	default:
		where = append(where, store.Ge("process", w.sub.Process), store.Or(store.Gt("process", w.sub.Process), store.Gt("arrival", w.sub.Arrival)))
	}
	w.processDone = false
	w.sub, w.err = subscriptions.First(w.Ctx, w.Batch, store.Query{Where: where, Order: store.Asc("process", "arrival")})
	if w.sub == nil {
		return false
	}
	w.in, w.err = w.Load(w.sub.Instance)
	if step.IsOutOfReach(w.err) {
		w.Logger.Warn("a message passes over an instance that cannot run here", "tenant", w.Tenant, "instance", w.sub.Instance, "error", w.err)
		w.err = nil
	}
	return w.err == nil
}

// skipProcess leaves out the other subscriptions of the present one's process.
func (w *waiters) skipProcess() { w.processDone = true }
