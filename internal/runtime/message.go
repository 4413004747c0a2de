package runtime

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"hash/fnv"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/eventlog"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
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

	// Urgent refuses the message where a pause would hold it.
	Urgent bool `json:"-"`

	// Only is the one process that may have it, or empty.
	Only string `json:"only,omitempty"`
}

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

// startLock keeps a second message with the same key from starting a process
// while the first one's instance is active.
type startLock struct {
	store.Meta
	Process  string `store:"process,key" json:"process"`
	Key      string `store:"key,key" json:"key"`
	Instance int64  `store:"instance" json:"instance"`
}

var startLocks = store.Declare[startLock]("start_locks")

// Publish gives a message to those that wait for it, and buffers it for its time
// to live, in one commit.
func (r *Runtime) Publish(ctx context.Context, tenant string, m Message) (Delivery, error) {
	err := cmp.Or(r.Limits.RunningTenant(tenant), r.Limits.Identifier("message name", m.Name),
		r.Limits.OptionalIdentifier("correlation key", m.Key), r.Limits.OptionalIdentifier("message id", m.ID))
	if err != nil {
		return Delivery{}, err
	}
	if m.TimeToLive < 0 {
		return Delivery{}, fault.New(fault.InvalidRequest, "the time to live is negative")
	}
	variables, err := r.parseVariables(m.Variables)
	if err != nil {
		return Delivery{}, err
	}
	return call(ctx, r, tenant, mailboxQueue(m.Name, m.Key), func(s *step) (Delivery, error) {
		return s.publishInTurn(eventlog.Origin{}, m, variables)
	})
}

// mailboxQueue names the queue in which commands for one mailbox take turns. It
// is negative, and so no instance's.
func mailboxQueue(name, key string) int64 {
	h := fnv.New64a()
	h.Write([]byte(name + "\x00" + key))
	return -1 - int64(h.Sum64()>>1)
}

func (s *step) publish(m Message, variables *feel.Context) (d Delivery, err error) {
	box, err := s.mailbox(m.Name, m.Key)
	if err != nil {
		return d, err
	}
	if m.ID != "" && box.Messages > 0 {
		twin, err := messages.First(s.ctx, s.b, store.Query{
			Where: s.inBox(m.Name, m.Key, store.Set("id"), store.Eq("id", m.ID), store.Gt("due", s.now.UnixMilli())),
			Omit:  []string{"variables"},
		})
		if err != nil || twin != nil {
			return Delivery{Duplicate: true}, err
		}
	}
	var reached []*live
	if box.Subscriptions > 0 {
		if reached, err = s.correlate(m, variables); err != nil {
			return d, broken(err)
		}
	}
	if reached, err = s.startByMessage(m, variables, reached); err != nil {
		return d, broken(err)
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
		d.KeptUntil = millisUp(s.now.Add(m.TimeToLive))
		err = s.buffer(m, variables, processes)
	}
	return d, err
}

func (m Message) audience() store.Cond {
	if m.Only == "" {
		return store.And()
	}
	return store.Eq("process", m.Only)
}

// broken hides the code of an error that arose after the step was changed, so
// that it does not pass for a refusal. What was read has most likely changed
// meanwhile, and the step is made again.
func broken(err error) error {
	if err != nil && isRefusal(err) {
		return errors.Join(exec.ErrStale, errors.New(err.Error()))
	}
	return err
}

// correlate gives a message to the instance of each process that has waited
// longest, and returns those.
func (s *step) correlate(m Message, variables *feel.Context) (reached []*live, err error) {
	for beyond := store.Set("process"); ; {
		sub, err := subscriptions.First(s.ctx, s.b, store.Query{Where: s.inBox(m.Name, m.Key, beyond, m.audience()), Order: store.Asc("process", "arrival")})
		if sub == nil {
			return reached, err
		}
		in, err := s.load(sub.Instance)
		beyond = store.Gt("process", sub.Process)
		nextWaiter := store.Or(beyond, store.And(store.Eq("process", sub.Process), store.Gt("arrival", sub.Arrival)))
		// A caller can be told, and try another node. A held message must not stop the log.
		if unloadable(err) && s.cause.Position != 0 {
			s.Logger.Error("a message passed over an instance that cannot run here", "tenant", s.tenant, "instance", sub.Instance, "error", err)
			beyond = nextWaiter
			continue
		} else if err != nil {
			return nil, err
		}
		unable := in.Suspended != 0 || slices.Contains(s.shunned, in.Key)
		if !unable {
			s.receiver = in.Key
		}
		// A new message does not overtake those that a resumed instance has yet to take.
		if unable || in.Taken < in.Deferred && m.Only == "" {
			if err := s.deferMessage(in, m, variables); err != nil {
				return nil, err
			}
			if reached = append(reached, in); !unable {
				owe(s, in) // or a steady flow of these could keep the instance's own slices from committing
			}
			continue
		}
		switch err := s.resume(in, exec.Complete{Wait: in.id(sub.Wait), Variables: variables}); {
		case err == nil:
			reached = append(reached, in)
		case isRefusal(err): // its scope is being ended, slice by slice
			in.doubtful = true
			beyond = nextWaiter
		default:
			return nil, err
		}
	}
}

// startByMessage starts each process that begins with the message and has not
// had it yet, and adds the instances to reached.
func (s *step) startByMessage(m Message, variables *feel.Context, reached []*live) ([]*live, error) {
	starts, err := triggers.Find(s.ctx, s.b, store.Query{
		Where: []store.Cond{store.Tenant(s.tenant), store.Eq("kind", onMessage), store.Eq("name", m.Name), m.audience()},
		Order: store.Asc("process", "element"),
	})
	if err != nil {
		return nil, err
	}
	for _, t := range starts {
		if slices.ContainsFunc(reached, func(in *live) bool { return in.Process == t.Process }) {
			continue
		}
		if m.Key != "" {
			lock, err := startLocks.Get(s.ctx, s.b, s.tenant, t.Process, m.Key)
			if err != nil {
				return nil, err
			}
			if lock != nil {
				// Writing the lock makes its holder's end notice this message.
				startLocks.Replace(s.b, lock)
				continue
			}
		}
		in, err := s.startWithKey(t, m.Key, variables)
		if err != nil {
			return nil, err
		}
		reached = append(reached, in)
	}
	return reached, nil
}

func (s *step) startWithKey(t *trigger, key string, variables *feel.Context) (*live, error) {
	in, err := s.startAt(t, variables)
	if err == nil && key != "" {
		in.StartKey = key
		startLocks.Insert(s.b, &startLock{Meta: s.meta(), Process: t.Process, Key: key, Instance: in.Key})
	}
	return in, err
}

func (s *step) buffer(m Message, variables *feel.Context, reached []string) error {
	box, err := s.count(m.Name, m.Key, 0, 1)
	if err != nil {
		return err
	}
	rec := &message{
		Meta: s.meta(), Name: m.Name, Key: m.Key, Arrival: box.Latest, ID: m.ID,
		Due: millisUp(s.now.Add(m.TimeToLive)), Reached: Names(reached...), Only: m.Only,
	}
	if variables.Len() > 0 {
		rec.Variables = feel.AppendJSON(nil, variables)
	}
	messages.Insert(s.b, rec)
	return nil
}

// releaseStartKey lets the oldest buffered message with an ended instance's key
// start the next one.
func (s *step) releaseStartKey(ended startLock) error {
	lock, err := startLocks.Get(s.ctx, s.b, s.tenant, ended.Process, ended.Key)
	if lock == nil || lock.Instance != ended.Instance {
		return err
	}
	startLocks.Delete(s.b, lock)
	starts, err := triggers.Find(s.ctx, s.b, store.Query{
		Where: []store.Cond{store.Tenant(s.tenant), store.Eq("process", ended.Process), store.Eq("kind", onMessage)},
	})
	if err != nil {
		return err
	}
	var (
		oldest    *message
		start     *trigger
		variables *feel.Context
	)
	for _, t := range starts {
		m, v, err := s.buffered(t.Name, ended.Key, ended.Process)
		if err != nil {
			return err
		}
		if m != nil && (oldest == nil || m.Arrival < oldest.Arrival) {
			oldest, start, variables = m, t, v
		}
	}
	if oldest == nil {
		return nil
	}
	s.reach(oldest, ended.Process)
	_, err = s.startWithKey(start, ended.Key, variables)
	return broken(err)
}

// publishFrom publishes a message that an instance throws.
func publishFrom(s *step, in *live, e exec.Published) {
	s.later(func() error {
		_, err := s.publishInTurn(s.origin(in), Message{Name: e.Name, Key: e.Key, ID: e.ID, TimeToLive: e.TimeToLive}, e.Variables)
		return err
	})
}
