package messages

import (
	"errors"
	"fmt"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// startLock keeps a second message with the same key from starting a process
// while the first one's instance is active.
type startLock struct {
	store.Meta
	Process  string `store:"process,key" json:"process"`
	Key      string `store:"key,key,partition" json:"key"`
	Instance int64  `store:"instance" json:"instance"`
}

var startLocks = store.Declare[startLock]("start_locks")

func startsBy(s *step.Step, m Message) ([]*triggers.Trigger, error) {
	return triggers.Records.Find(s.Ctx, s.Batch, store.Query{
		Where: []store.Cond{store.Tenant(s.Tenant), store.Eq("kind", triggers.OnMessage), store.Eq("name", m.Name), m.audience()},
		Order: store.Asc("process", "element"),
	})
}

// StartsProcess reports whether any process begins with a message.
func StartsProcess(s *step.Step, name string) (bool, error) {
	starts, err := startsBy(s, Message{Name: name})
	return len(starts) > 0, err
}

// startByMessage starts each process that begins with the message and has not
// had it yet, and adds the instances to reached.
func startByMessage(s *step.Step, m Message, variables *feel.Context, reached []*step.Instance) ([]*step.Instance, error) {
	starts, err := startsBy(s, m)
	if err != nil {
		return nil, err
	}
	for _, t := range starts {
		if hasProcess(reached, t.Process) {
			continue
		}
		if m.Key != "" {
			lock, err := startLocks.Get(s.Ctx, s.Batch, s.Tenant, t.Process, m.Key)
			if err != nil {
				return nil, err
			}
			if lock != nil {
				// Writing the lock makes its holder's end notice this message.
				startLocks.Replace(s.Batch, lock)
				continue
			}
		}
		in, err := startWithKey(s, t, m.Key, variables)
		if err != nil {
			return nil, err
		}
		if in != nil {
			if m.Allowance != 0 {
				in.Chain.Allowance = max(m.Allowance/len(starts), 1)
			}
			reached = append(reached, in)
		}
	}
	return reached, nil
}

// startWithKey returns nil, and raises an incident, if the model cannot be loaded. The
// message still reaches its other receivers.
func startWithKey(s *step.Step, t *triggers.Trigger, key string, variables *feel.Context) (*step.Instance, error) {
	model, err := triggers.ModelOf(s, t)
	if errors.Is(err, fault.ModelInvalid) || errors.Is(err, fault.NotFound) {
		place := step.Place{Process: t.Process, Definition: t.Definition, Element: t.Element}
		cause := fmt.Errorf("the message %q with the key %q started no instance: %w", t.Name, key, err)
		return nil, incidents.Raise(s, &incidents.Incident{Place: place, Code: string(fault.ModelInvalid)}, cause)
	} else if err != nil {
		return nil, err
	}
	s.PlaceBy(key)
	in, err := s.Create(model, model.Process.Element(t.Element), variables, nil)
	if err == nil {
		taken := interpreter.Wait{Element: model.Process.Element(t.Element), Name: t.Name}
		if len(in.Sensitive) == 0 { // no model has vouched for the key, which may be a sensitive value
			taken.Key = key
		}
		s.AddCorrelation(in, taken)
	}
	if err == nil && key != "" {
		in.StartKey = key
		startLocks.Insert(s.Batch, &startLock{Meta: s.Meta(), Process: t.Process, Key: key, Instance: in.Key})
	}
	return in, err
}

// releaseStartKey lets the oldest buffered message with an ended instance's key
// start the next one.
func releaseStartKey(s *step.Step, ended startLock) error {
	lock, err := startLocks.Get(s.Ctx, s.Batch, s.Tenant, ended.Process, ended.Key)
	if lock == nil || lock.Instance != ended.Instance {
		return err
	}
	startLocks.Delete(s.Batch, lock)
	starts, err := triggers.Records.Find(s.Ctx, s.Batch, store.Query{
		Where: []store.Cond{store.Tenant(s.Tenant), store.Eq("process", ended.Process), store.Eq("kind", triggers.OnMessage)},
	})
	if err != nil {
		return err
	}
	var (
		oldest *bufferedMessage
		start  *triggers.Trigger
	)
	for _, t := range starts {
		m, err := oldestFor(s, t.Name, ended.Key, ended.Process, 0)
		if err != nil {
			return err
		}
		if m != nil && (oldest == nil || m.Arrival < oldest.Arrival) {
			oldest, start = m, t
		}
	}
	if oldest == nil {
		return nil
	}
	// Instances that end at once would start one after the other. This one then runs in a step of its own.
	if !hasRoom(s, oldest.Name, oldest.Key, sliceSize(s)) {
		s.Budget = min(s.Budget, 0)
	}
	in, err := startWithKey(s, start, ended.Key, oldest.variables)
	if in == nil {
		return step.RetryStep(err)
	}
	in.Chain.Allowance = oldest.Allowance
	return markTaken(s, oldest, in)
}

// freeStartKey releases an ended instance's key, or puts that off during a pause.
func freeStartKey(s *step.Step, lock startLock) error {
	if paused, err := s.IsPaused(); err != nil {
		return err
	} else if paused {
		return holdMessage(s, eventlog.Origin{Instance: lock.Instance}, heldMessage{Frees: &lock})
	}
	return releaseStartKey(s, lock)
}

// EndStartKey lets the next message with the key that started in, if one did, start its process again.
func EndStartKey(s *step.Step, in *step.Instance) {
	if in.StartKey != "" {
		lock := startLock{Process: in.Process, Key: in.StartKey, Instance: in.Key}
		s.FollowUp(func() error { return freeStartKey(s, lock) })
	}
}
