package step

import (
	"encoding/binary"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/store"
)

// An instance's newest history entries lie in its own record, which each step
// writes anyway. They move to a page of their own once they pass historyTail
// bytes, so a short instance never needs one, and a step's cost does not grow.
//
// An entry is stored as: its type, with bodyFlag; as varints, the milliseconds
// since the instance's start and the token's number; and the element and a detail,
// each after its length.
const (
	historyTail = 1024
	bodyFlag    = 0x80
	maxDetail   = 1024
	// maxEntryTime is the end of the year 9999, past which a time has no form in JSON.
	maxEntryTime = 253_402_300_799_999
)

// entryType continues interpreter.TraceType. The numbers are stored.
type entryType uint8

const (
	EntryFailed entryType = iota + 32
	EntryIncident
	EntryResolved
	EntryAssigned
	EntryDecided
	EntryEvent
	EntrySuspended
	EntryResumed
)

func (t entryType) String() string {
	names := [...]string{"failed", "incident", "resolved", "assigned", "decided", "event", "suspended", "resumed"}
	if t >= EntryFailed && int(t-EntryFailed) < len(names) {
		return names[t-EntryFailed]
	}
	return interpreter.TraceType(t).String()
}

// HistoryPage holds older entries of one instance.
type HistoryPage struct {
	store.Meta
	Instance int64 `store:"instance,key,partition"`
	// Last is the number of the page's last entry, counting from 1.
	Last    int64  `store:"last,key"`
	Written int64  `store:"written"`
	Entries []byte `store:"entries"`
}

// HistoryPages is the table of the entries that have left their instance's record.
var HistoryPages = store.Declare[HistoryPage]("history", store.On("written", "partition"))

// Entry is one line of an instance's history.
type Entry struct {
	Number  int64
	Time    int64
	Type    string
	Element string
	// Token is the key of the element's activation.
	Token int64
	// Body marks a multi-instance activity or loop as a whole.
	Body   bool
	Detail string

	id interpreter.ID
}

func (s *Step) trace(in *Instance, t interpreter.Traced) {
	kind := entryType(t.Type)
	if t.Body {
		kind |= bodyFlag
	}
	s.AddEntry(in, kind, t.Token, t.Element, strings.Join(t.Names, ", "))
}

// AddWaitEntry adds an entry about a wait.
func (s *Step) AddWaitEntry(in *Instance, kind entryType, w interpreter.Wait, detail string) {
	in.Changed = true
	s.AddEntry(in, kind, w.Token, w.Element.ID, detail)
}

// AddEntry adds an entry to the history of an instance that the step changes.
func (s *Step) AddEntry(in *Instance, kind entryType, token interpreter.ID, element, detail string) {
	if len(detail) > maxDetail {
		detail = strings.ToValidUTF8(detail[:maxDetail], "") + "…"
	}
	h := append(in.History, byte(kind))
	h = binary.AppendVarint(h, s.Now.UnixMilli()-in.Started)
	h = binary.AppendVarint(h, int64(token))
	h = append(binary.AppendVarint(h, int64(len(element))), element...)
	in.History = append(binary.AppendVarint(h, int64(len(detail))), detail...)
}

func (s *Step) pageHistory(in *Instance) {
	if len(in.History) <= historyTail {
		return
	}
	for rest := in.History; len(rest) > 0; in.Paged++ {
		_, rest, _ = readEntry(rest)
	}
	HistoryPages.Insert(s.Batch, &HistoryPage{Meta: s.Meta(), Instance: in.Key, Last: in.Paged, Written: s.Now.UnixMilli(), Entries: in.History})
	in.History = nil
}

// readEntry returns the first entry, with its time since the instance's start.
func readEntry(data []byte) (e Entry, rest []byte, ok bool) {
	kind, rest, ok := entryType(data[0]), data[1:], true
	number := func() int64 {
		v, n := binary.Varint(rest)
		rest, ok = rest[max(n, 0):], ok && n > 0
		return v
	}
	text := func() string {
		n := number()
		ok = ok && n >= 0 && n <= int64(len(rest))
		if !ok {
			return ""
		}
		v := string(rest[:n])
		rest = rest[n:]
		return v
	}
	e = Entry{Type: (kind &^ bodyFlag).String(), Body: kind&bodyFlag != 0, Time: number(), id: interpreter.ID(number()), Element: text(), Detail: text()}
	if !ok {
		rest = nil
	}
	return e, rest, ok
}

// EntryDamaged is the type of an entry that stands for those which cannot be read.
const EntryDamaged = "damaged"

// Entries decodes a page, or the instance's newest entries if its Last is 0. One
// entry of the type [EntryDamaged] stands for all from the first that cannot be read.
func (in *Record) Entries(page *HistoryPage, book *Bookkeeping) (all []Entry) {
	for rest, last := page.Entries, in.Started; len(rest) > 0; {
		e, more, ok := readEntry(rest)
		known := e.id >= 0 && e.id < FirstRange<<len(book.Ranges)
		e.Time += in.Started
		if !ok || !known && !book.LedgerLost || e.Time < 0 || e.Time > maxEntryTime {
			all = append(all, Entry{Type: EntryDamaged, Time: last, Element: in.Process, Token: in.Key, Detail: "some entries cannot be read"})
			break
		}
		if known {
			e.Token = book.globalKey(in.Key, e.id)
		}
		all, rest, last = append(all, e), more, e.Time
	}
	before := book.Paged
	if page.Last != 0 {
		before = page.Last - int64(len(all))
	}
	for i := range all {
		all[i].Number = before + int64(i) + 1
	}
	return all
}
