package messages

import (
	"encoding/json"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// An instance hands its deferred messages to its process slice by slice, and may have
// ended or stopped waiting meanwhile. So that no message overtakes those, a mailbox
// lists the instances that hold some of its messages. A message goes behind those of
// the first holder, and from there behind those of the next, which are older.

// holder is an instance that has deferred messages of a mailbox, up to the number Last.
type holder struct {
	Instance int64 `json:"instance"`
	Last     int64 `json:"last"`
}

// holders returns none if the list cannot be read. That loses no message.
func (box *mailbox) holders() (all []holder) {
	if box.Holders == "" || json.Unmarshal([]byte(box.Holders), &all) != nil {
		return nil
	}
	return all
}

func indexOf(all []holder, instance int64) int {
	return slices.IndexFunc(all, func(h holder) bool { return h.Instance == instance })
}

func changeHolders(s *step.Step, name, key string, change func([]holder) []holder) error {
	box, err := readMailbox(s, name, key)
	if err != nil {
		return err
	}
	var text []byte
	if all := change(box.holders()); len(all) > 0 {
		text, _ = json.Marshal(all) // numbers always encode
	}
	if string(text) != box.Holders {
		box.Holders = string(text)
		box.saveOrDelete(s)
	}
	return nil
}

// noteDeferred lists the instance of a new deferral as a holder.
func noteDeferred(s *step.Step, d *deferral) error {
	return changeHolders(s, d.Name, d.Key, func(all []holder) []holder {
		if i := indexOf(all, d.Instance); i >= 0 {
			all[i].Last = d.Number
			return all
		}
		return append(all, holder{d.Instance, d.Number})
	})
}

// noteHandedOn takes an instance off the list if d was its last message of the mailbox.
func noteHandedOn(s *step.Step, d *deferral) error {
	if d.Name == "" {
		return nil
	}
	return changeHolders(s, d.Name, d.Key, func(all []holder) []holder {
		return slices.DeleteFunc(all, func(h holder) bool { return h.Instance == d.Instance && h.Last <= d.Number })
	})
}

// deferBehindHolders defers a message for the next holder of each process, and returns
// those. A suspended or damaged holder hands on nothing, and so must hold up no other instance.
func deferBehindHolders(s *step.Step, box *mailbox, m Message, variables *feel.Context) (ahead []*step.Instance, err error) {
	all := box.holders()
	from := indexOf(all, m.holder)
	if m.Only != "" && from < 0 { // it was handed on before any that is still held
		return nil, nil
	}
	for _, h := range all[from+1:] {
		in, err := s.Load(h.Instance)
		if step.IsOutOfReach(err) {
			continue
		} else if err != nil {
			return nil, err
		}
		if in.Suspended != 0 || in.Taken >= h.Last || m.Only != "" && m.Only != in.Process || hasProcess(ahead, in.Process) {
			in.Unverified = true
			continue
		}
		if err := deferMessage(s, in, m, variables); err != nil {
			return nil, err
		}
		if !slices.Contains(s.RecentlyFailed, in.Key) {
			s.Receiver = in.Key
			TakeDeferredLater(s, in) // or a steady flow of messages could keep its own slices from committing
		}
		ahead = append(ahead, in)
	}
	return ahead, nil
}

func hasProcess(instances []*step.Instance, process string) bool {
	return slices.ContainsFunc(instances, func(in *step.Instance) bool { return in.Process == process })
}
