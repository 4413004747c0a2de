package replay

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/functions"
)

// A race is decided only when the function runs, so its losers may have been given messages by then. Such
// a message is spare, and goes to the function's next wait for the same name and key. What is spare
// follows from the journal alone, so each replay finds the same. A note says which wait has taken it.

// receipt is a message that a branch has waited for.
type receipt struct {
	// id is that of the wait, or of the note by which it took a spare message. Source is the wait that got it.
	id, source string
	name, key  string
}

// noteReceipt tells a branch, and those around it, of a wait for a message.
func (b *branch) noteReceipt(got receipt) {
	for ; b.parent != nil; b = b.parent {
		b.receipts = append(b.receipts, got)
	}
}

// keepSpare finds the losers' messages that came after the winner's last entry, and on which no step has acted.
func (r *run) keepSpare(branches []*branch, winner *branch) {
	for _, b := range branches {
		for _, got := range b.receipts {
			s := r.journal.Step(got.id)
			if b != winner && s != nil && s.State == functions.Completed && s.Last > winner.last && !r.isUsed(s) && !slices.Contains(r.spare, got) {
				r.spare = append(r.spare, got)
			}
		}
	}
	slices.SortStableFunc(r.spare, func(a, b receipt) int { return cmp.Compare(r.arrivalOf(a), r.arrivalOf(b)) })
}

func (r *run) arrivalOf(got receipt) int { return r.journal.Step(got.source).Last }

// handover is the value of a note. From is the id of a receipt.
type handover struct {
	From   string `json:"from"`
	Source string `json:"source"`
}

const handoverPrefix = "mortise:spare:"

func handoverIn(s *functions.Step) (h handover) {
	if _, kind, name, _ := functions.ParseID(s.ID); kind == functions.KindNote && strings.HasPrefix(name, handoverPrefix) {
		_ = json.Unmarshal(s.Value, &h) // one that is malformed hands nothing over
	}
	return h
}

// isUsed reports whether a receipt's branch has completed a step since, or another wait has taken its message.
func (r *run) isUsed(got *functions.Step) bool {
	path, _, _, _ := functions.ParseID(got.ID)
	return slices.ContainsFunc(r.journal.Steps, func(s *functions.Step) bool {
		if s.Last <= got.Last || s.Again || s.State != functions.Completed {
			return false
		}
		_, kind, _, _ := functions.ParseID(s.ID)
		return kind == functions.KindStep && strings.HasPrefix(s.ID, path) || handoverIn(s).From == got.ID
	})
}

// takeSpare returns the spare message that a wait has taken or can take, or else nil.
func (b *branch) takeSpare(id, key string) *functions.Step {
	path, _, name, occurrence := functions.ParseID(id)
	noteID := functions.StepID(path, functions.KindNote, handoverPrefix+name, occurrence)
	note := b.journal.Step(noteID)
	if note == nil {
		i := slices.IndexFunc(b.spare, func(got receipt) bool { return got.name == name && got.key == key })
		if i < 0 || b.journal.Step(id) != nil {
			b.noteReceipt(receipt{id, id, name, key})
			return nil
		}
		b.admit()
		got := b.spare[i]
		b.spare = slices.Delete(b.spare, i, i+1)
		value, _ := json.Marshal(handover{got.id, got.source}) // two strings always encode
		note = b.note(noteID, &change{}, value)
	}
	source := b.journal.Step(handoverIn(note).Source)
	if source == nil { // an operator has dropped it
		b.noteReceipt(receipt{id, id, name, key})
		return nil
	}
	b.last = max(b.last, note.Last)
	b.noteReceipt(receipt{noteID, source.ID, name, key})
	return source
}
