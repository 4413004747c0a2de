// Package messages brings messages and the instances that wait for them together,
// whichever comes first.
//
// A message can be kept in three ways. It is buffered for its time to live, for waits that
// open later. It is held in the tenant's log during a pause. It is deferred for one
// instance that waits for it and cannot take it yet, such as a suspended one.
package messages

import (
	"cmp"
	"context"
	"encoding/json"
	"hash/fnv"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// Message is a message to publish.
type Message struct {
	Name string `json:"name"`
	// Key is the correlation key, and may be empty.
	Key string `json:"key,omitempty"`
	// ID, if set, drops the message while another with the same name, key and id
	// is buffered.
	ID         string          `json:"id,omitempty"`
	TimeToLive time.Duration   `json:"ttl,omitempty"`
	Variables  json.RawMessage `json:"variables,omitempty"`
	// KeepUnmatched is the time to live if the message reaches no instance at once.
	KeepUnmatched time.Duration `json:"keepUnmatched,omitempty"`

	// FailIfPaused refuses the message where a pause would hold it.
	FailIfPaused bool `json:"-"`

	// Only is the one process that may have it, or empty.
	Only string `json:"only,omitempty"`
	// From is the instance that published it, or 0.
	From int64 `json:"from,omitempty"`
	// Allowance is that of an instance which it starts. See step.Chain.
	Allowance int `json:"allowance,omitempty"`
	// holder is the instance for which it was deferred until now, or 0.
	holder int64
}

// noProcess is a value of Only that lets no process take a message. No id can be blank.
const noProcess = " "

// Delivery says what became of a message when it was published.
type Delivery struct {
	// Instances are those that it started or resumed.
	Instances []int64
	// KeptUntil is when it expires, or 0 if it is not buffered.
	KeptUntil int64
	Duplicate bool
	// Held means that it waits in the log for a pause to end.
	Held bool
}

// Publish gives a message to those that wait for it, and buffers it for its time
// to live, in one commit.
func Publish(ctx context.Context, r *step.Runner, tenant string, m Message) (Delivery, error) {
	err := cmp.Or(r.Limits.RunningTenant(tenant), r.Limits.Identifier("message name", m.Name),
		r.Limits.OptionalIdentifier("correlation key", m.Key), r.Limits.OptionalIdentifier("message id", m.ID))
	if err != nil {
		return Delivery{}, err
	}
	if m.TimeToLive < 0 {
		return Delivery{}, fault.New(fault.InvalidRequest, "the time to live is negative")
	}
	variables, held, err := r.ReadPayload(ctx, tenant, m.Variables)
	if err != nil {
		return Delivery{}, err
	}
	defer held.Close()
	return step.Request(ctx, r, tenant, mailboxQueue(m.Name, m.Key), func(s *step.Step) (Delivery, error) {
		return publishInTurn(s, eventlog.Origin{}, m, variables)
	})
}

// mailboxQueue names the queue in which commands for one mailbox take turns. It
// is negative, and so no instance's.
func mailboxQueue(name, key string) int64 {
	h := fnv.New64a()
	h.Write([]byte(name + "\x00" + key))
	return -1 - int64(h.Sum64()>>1)
}

func publish(s *step.Step, m Message, variables *feel.Context) (d Delivery, err error) {
	box, err := readMailbox(s, m.Name, m.Key)
	if err != nil {
		return d, err
	}
	if m.ID != "" && box.Messages > 0 {
		twin, err := buffer.First(s.Ctx, s.Batch, store.Query{
			Where: inBox(s, m.Name, m.Key, store.Set("id"), store.Eq("id", m.ID), store.Gt("due", s.Now.UnixMilli())),
			Omit:  []string{"variables"},
		})
		if err != nil || twin != nil {
			return Delivery{Duplicate: true}, err
		}
	}
	ahead, err := deferBehindHolders(s, box, m, variables)
	if err != nil {
		return d, step.RetryStep(err)
	}
	var (
		reached []*step.Instance
		stuck   []string
	)
	if box.Subscriptions > 0 {
		if reached, stuck, err = correlate(s, m, variables, box, ahead); err != nil {
			return d, step.RetryStep(err)
		}
	}
	if reached, err = startByMessage(s, m, variables, slices.Concat(ahead, reached)); err != nil {
		return d, step.RetryStep(err)
	}
	for _, in := range reached[len(ahead):] {
		d.Instances = append(d.Instances, in.Key)
	}
	if len(reached) == 0 {
		m.TimeToLive = cmp.Or(m.TimeToLive, m.KeepUnmatched)
	}
	// One that is for a single process is of no use once that has had it.
	if m.TimeToLive > 0 && (m.Only == "" || len(reached) == 0) {
		d.KeptUntil = step.MillisUp(s.Now.Add(m.TimeToLive))
		err = keep(s, m, variables, reached)
	} else if m.ID != "" && m.KeepUnmatched > 0 {
		// Only its id is kept. Otherwise a sender's repeat would find no wait, and be kept for the next.
		err = keep(s, Message{Name: m.Name, Key: m.Key, ID: m.ID, TimeToLive: m.KeepUnmatched, Only: noProcess}, nil, reached)
	}
	for _, process := range stuck {
		if err != nil || hasProcess(reached, process) {
			continue
		}
		if d.KeptUntil == 0 {
			err = keepFor(s, process, m, variables)
		}
		if err == nil && box.Due == 0 {
			err = setBacklog(s, m.Name, m.Key, s.Now.Add(step.DamageRetry).UnixMilli())
		}
	}
	if box.Due != 0 && box.Subscriptions > 0 {
		s.OnceIdle(func() error { return workOff(s, m.Name, m.Key) })
	}
	return d, err
}

// keepFor buffers a copy of a message for one process, which waits for it and cannot take it yet.
func keepFor(s *step.Step, process string, m Message, variables *feel.Context) error {
	m.ID, m.Only, m.TimeToLive = "", process, max(m.TimeToLive, keepInLine)
	return keep(s, m, variables, nil)
}

func (m Message) audience() store.Cond {
	if m.Only == "" {
		return store.And()
	}
	return store.Eq("process", m.Only)
}

// correlate gives a message to the instance of each process that has waited longest, and
// returns those. It passes over damaged instances, and returns their processes as stuck.
// The processes of the holders ahead get the message from those, and their instances are only named.
func correlate(s *step.Step, m Message, variables *feel.Context, box *mailbox, ahead []*step.Instance) (reached []*step.Instance, stuck []string, err error) {
	line := waiters{Step: s, name: m.Name, key: m.Key, only: m.Only}
	for seen := 0; seen < box.Subscriptions && line.next(); seen++ {
		if line.in == nil {
			stuck = slices.Compact(append(stuck, line.sub.Process))
			continue
		}
		taken := hasProcess(ahead, line.sub.Process)
		if !taken {
			if taken, err = offer(s, line.in, line.sub, m, variables, box.Due != 0); err != nil {
				return nil, nil, err
			}
		}
		if taken {
			reached = append(reached, line.in)
			line.skipProcess()
		}
	}
	return reached, stuck, line.err
}

// offer gives a message to a subscription, or keeps it for its turn there. It reports false if the wait takes none.
func offer(s *step.Step, in *step.Instance, sub *subscription, m Message, variables *feel.Context, backlog bool) (taken bool, err error) {
	unable := in.Suspended != 0 || slices.Contains(s.RecentlyFailed, in.Key)
	if !unable {
		s.Receiver = in.Key
	}
	// A new message does not overtake those that a resumed instance has yet to take: the deferred
	// ones, and the buffered ones for which its waits look in slices.
	if unable || (in.Taken < in.Deferred || in.Rearm != nil) && m.Only == "" {
		if !unable {
			TakeDeferredLater(s, in) // or a steady flow of these could keep the instance's own slices from committing
		}
		return true, deferMessage(s, in, m, variables)
	}
	// Nor does it overtake the buffered ones.
	if backlog {
		older, err := oldestFor(s, m.Name, m.Key, sub.Process, in.Key)
		if err != nil {
			return false, err
		}
		if older != nil {
			return true, keepFor(s, sub.Process, m, variables)
		}
	}
	err = answer(s, in, in.IDOf(sub.Wait), m.From, variables)
	if err != nil && step.IsRefusal(err) { // its scope is being ended, slice by slice
		in.Unverified = true
		return false, nil
	}
	return true, err
}

// answer completes a wait with a message. One from the instance itself is nothing
// that it has waited for, or a loop that sends itself messages would escape the loop limit.
func answer(s *step.Step, in *step.Instance, wait interpreter.ID, from int64, variables *feel.Context) error {
	c := interpreter.Complete{Wait: wait, Variables: variables}
	w, _, err := in.Interpreter.Wait(wait, s.EnvOf(in)) // if it is not open, the command is refused
	switch {
	case err != nil:
	case from == in.Key:
		err = s.Apply(in, c)
	default:
		err = s.ApplyExternal(in, c)
	}
	if err == nil {
		s.AddCorrelation(in, w)
	}
	return err
}

// PublishFrom publishes a message that an instance throws.
func PublishFrom(s *step.Step, in *step.Instance, e interpreter.Published) {
	in.Chain.Sent++
	s.FollowUp(func() error {
		m := Message{Name: e.Name, Key: e.Key, ID: e.ID, TimeToLive: e.TimeToLive, From: in.Key, Allowance: s.PassOn(in)}
		_, err := publishInTurn(s, s.Origin(in), m, e.Variables)
		return err
	})
}
