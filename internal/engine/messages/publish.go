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
	"github.com/mortise-engine/mortise/internal/engine/list"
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
	var reached []*step.Instance
	if box.Subscriptions > 0 {
		if reached, err = correlate(s, m, variables); err != nil {
			return d, step.RetryStep(err)
		}
	}
	if reached, err = startByMessage(s, m, variables, reached); err != nil {
		return d, step.RetryStep(err)
	}
	processes := make([]string, len(reached))
	for i, in := range reached {
		processes[i] = in.Process
		d.Instances = append(d.Instances, in.Key)
	}
	if len(reached) == 0 {
		m.TimeToLive = cmp.Or(m.TimeToLive, m.KeepUnmatched)
	}
	if m.TimeToLive > 0 {
		d.KeptUntil = step.MillisUp(s.Now.Add(m.TimeToLive))
		return d, keep(s, m, variables, processes)
	}
	if m.ID != "" && m.KeepUnmatched > 0 {
		// Only its id is kept. Otherwise a sender's repeat would find no wait, and be kept for the next.
		return d, keep(s, Message{Name: m.Name, Key: m.Key, ID: m.ID, TimeToLive: m.KeepUnmatched, Only: noProcess}, nil, nil)
	}
	return d, nil
}

func (m Message) audience() store.Cond {
	if m.Only == "" {
		return store.And()
	}
	return store.Eq("process", m.Only)
}

// correlate gives a message to the instance of each process that has waited
// longest, and returns those.
func correlate(s *step.Step, m Message, variables *feel.Context) (reached []*step.Instance, err error) {
	for beyond := store.Set("process"); ; {
		sub, err := subscriptions.First(s.Ctx, s.Batch, store.Query{Where: inBox(s, m.Name, m.Key, beyond, m.audience()), Order: store.Asc("process", "arrival")})
		if sub == nil {
			return reached, err
		}
		in, err := s.Load(sub.Instance)
		beyond = store.Gt("process", sub.Process)
		nextWaiter := store.Or(beyond, store.And(store.Eq("process", sub.Process), store.Gt("arrival", sub.Arrival)))
		// A caller can be told, and try another node. A held message must not stop the log.
		if step.IsUnloadable(err) && s.Cause.Position != 0 {
			s.Logger.Error("a message passed over an instance that cannot run here", "tenant", s.Tenant, "instance", sub.Instance, "error", err)
			beyond = nextWaiter
			continue
		} else if err != nil {
			return nil, err
		}
		unable := in.Suspended != 0 || slices.Contains(s.RecentlyFailed, in.Key)
		if !unable {
			s.Receiver = in.Key
		}
		// A new message does not overtake those that a resumed instance has yet to take.
		if unable || in.Taken < in.Deferred && m.Only == "" {
			if err := deferMessage(s, in, m, variables); err != nil {
				return nil, err
			}
			reached = append(reached, in)
			if !unable {
				TakeDeferredLater(s, in) // or a steady flow of these could keep the instance's own slices from committing
			}
			continue
		}
		err = s.ApplyExternal(in, interpreter.Complete{Wait: in.IDOf(sub.Wait), Variables: variables})
		switch {
		case err == nil:
			reached = append(reached, in)
		case step.IsRefusal(err): // its scope is being ended, slice by slice
			in.Unverified = true
			beyond = nextWaiter
		default:
			return nil, err
		}
	}
}

func keep(s *step.Step, m Message, variables *feel.Context, reached []string) error {
	box, err := changeCounts(s, m.Name, m.Key, 0, 1)
	if err != nil {
		return err
	}
	rec := &bufferedMessage{
		Meta: s.Meta(), Name: m.Name, Key: m.Key, Arrival: box.Latest, ID: m.ID,
		Due: step.MillisUp(s.Now.Add(m.TimeToLive)), Reached: list.Names(reached...), Only: m.Only,
	}
	if variables.Len() > 0 {
		rec.Variables = feel.AppendJSON(nil, variables)
	}
	buffer.Insert(s.Batch, rec)
	return nil
}

// PublishFrom publishes a message that an instance throws.
func PublishFrom(s *step.Step, in *step.Instance, e interpreter.Published) {
	s.FollowUp(func() error {
		_, err := publishInTurn(s, s.Origin(in), Message{Name: e.Name, Key: e.Key, ID: e.ID, TimeToLive: e.TimeToLive}, e.Variables)
		return err
	})
}
