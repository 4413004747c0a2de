package messages

import (
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/engine/step"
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
	// Due is when to work on its backlog, or 0 if it has none.
	Due int64 `store:"due"`
	// Places holds, as JSON, the arrival for each process up to which no message is left
	// for it. It only shortens searches, so one that cannot be read counts as empty.
	Places string `store:"places"`
	// Holders lists, as JSON, the instances for which its messages are deferred.
	Holders string `store:"holders"`
}

var mailboxes = store.Declare[mailbox]("mailboxes", store.On("due", "partition").Where("due"))

func (box *mailbox) places() map[string]int64 {
	var places map[string]int64
	if box.Places == "" || json.Unmarshal([]byte(box.Places), &places) != nil || places == nil {
		return map[string]int64{}
	}
	return places
}

func (box *mailbox) placeOf(process string) int64 { return box.places()[process] }

func (box *mailbox) movePlace(s *step.Step, process string, arrival int64) {
	places := box.places()
	places[process] = arrival
	text, _ := json.Marshal(places) // numbers by string always encode
	box.Places = string(text)
	mailboxes.Save(s.Batch, box)
}

// readMailbox reads a mailbox, and makes the step depend on what it read.
func readMailbox(s *step.Step, name, key string) (*mailbox, error) {
	box, err := mailboxes.GetVerified(s.Ctx, s.Batch, s.Tenant, name, key)
	if err != nil {
		return nil, err
	}
	if box == nil {
		box = &mailbox{Meta: s.Meta(), Name: name, Key: key}
	}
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
	if box.Messages <= 0 {
		box.Due, box.Places = 0, ""
	}
	box.saveOrDelete(s)
	return box, nil
}

func (box *mailbox) saveOrDelete(s *step.Step) {
	if box.Subscriptions > 0 || box.Messages > 0 || len(box.holders()) > 0 {
		mailboxes.Save(s.Batch, box)
	} else if box.Rev != 0 {
		mailboxes.Delete(s.Batch, box)
	}
}

func inBox(s *step.Step, name, key string, more ...store.Cond) []store.Cond {
	return append([]store.Cond{store.Tenant(s.Tenant), store.Eq("name", name), store.Eq("key", key)}, more...)
}

// Kinds lists the package's records.
func Kinds() []*store.Kind {
	return []*store.Kind{mailboxes.Kind, buffer.Kind, subscriptions.Kind, startLocks.Kind, holds.Kind, deferrals.Kind}
}
