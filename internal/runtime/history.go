package runtime

import (
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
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
)

// entryType continues exec.TraceType. The numbers are stored.
type entryType uint8

const (
	entryFailed entryType = iota + 32
	entryIncident
	entryResolved
	entryAssigned
	entryDecided
	entryEvent
	entrySuspended
	entryResumed
)

func (t entryType) String() string {
	names := [...]string{"failed", "incident", "resolved", "assigned", "decided", "event", "suspended", "resumed"}
	if t >= entryFailed && int(t-entryFailed) < len(names) {
		return names[t-entryFailed]
	}
	return exec.TraceType(t).String()
}

type historyPage struct {
	store.Meta
	Instance int64 `store:"instance,key"`
	// Last is the number of the page's last entry, counting from 1.
	Last    int64  `store:"last,key"`
	Written int64  `store:"written"`
	Entries []byte `store:"entries"`
}

var historyPages = store.Declare[historyPage]("history", store.On("written"))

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

	id exec.ID
}

func (s *step) trace(in *live, t exec.Traced) {
	kind := entryType(t.Type)
	if t.Body {
		kind |= bodyFlag
	}
	s.addEntry(in, kind, t.Token, t.Element, strings.Join(t.Names, ", "))
}

// note adds an entry about a wait.
func (s *step) note(in *live, kind entryType, w exec.Wait, detail string) {
	in.changed = true
	s.addEntry(in, kind, w.Token, w.Element.ID, detail)
}

func (s *step) addEntry(in *live, kind entryType, token exec.ID, element, detail string) {
	if len(detail) > maxDetail {
		detail = strings.ToValidUTF8(detail[:maxDetail], "") + "…"
	}
	h := append(in.History, byte(kind))
	h = binary.AppendVarint(h, s.now.UnixMilli()-in.Started)
	h = binary.AppendVarint(h, int64(token))
	h = append(binary.AppendVarint(h, int64(len(element))), element...)
	in.History = append(binary.AppendVarint(h, int64(len(detail))), detail...)
}

func (s *step) pageHistory(in *live) {
	if len(in.History) <= historyTail {
		return
	}
	for rest := in.History; len(rest) > 0; in.Paged++ {
		_, rest, _ = readEntry(rest)
	}
	historyPages.Insert(s.b, &historyPage{Meta: s.meta(), Instance: in.Key, Last: in.Paged, Written: s.now.UnixMilli(), Entries: in.History})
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
		if ok = ok && n >= 0 && n <= int64(len(rest)); !ok {
			return ""
		}
		v := string(rest[:n])
		rest = rest[n:]
		return v
	}
	e = Entry{Type: (kind &^ bodyFlag).String(), Body: kind&bodyFlag != 0, Time: number(), id: exec.ID(number()), Element: text(), Detail: text()}
	if !ok {
		rest = nil
	}
	return e, rest, ok
}

// History returns a page of an instance's history, oldest first.
func (r *Runtime) History(ctx context.Context, tenant string, key int64, limit int, cursor string) (entries []Entry, next string, err error) {
	if limit, err = limits.PageSize(limit); err != nil {
		return nil, "", err
	}
	var after int64
	if cursor != "" {
		if after, err = strconv.ParseInt(cursor, 10, 64); err != nil || after < 0 {
			return nil, "", fault.New(fault.InvalidRequest, "the cursor does not belong to this list; pass the `next` of the previous page")
		}
	}
	rec, err := r.instance(ctx, tenant, key)
	if err != nil {
		return nil, "", err
	}
	var book ledger
	if err := json.Unmarshal(rec.Ledger, &book); err != nil {
		return nil, "", fmt.Errorf("the stored state of instance %d cannot be read: %w", key, err)
	}
	for at := after; len(entries) <= limit; {
		page := &historyPage{Entries: rec.History}
		if at < book.Paged {
			stored, err := historyPages.First(ctx, r.conn, store.Query{
				Where: []store.Cond{store.Tenant(tenant), store.Eq("instance", key), store.Gt("last", at), store.Le("last", book.Paged)},
				Order: store.Asc("last"),
			})
			if err != nil {
				return nil, "", err
			}
			page = cmp.Or(stored, page) // retention may have removed the pages
		}
		all, err := rec.entries(page, &book)
		if err != nil {
			return nil, "", err
		}
		for _, e := range all {
			if e.Number > after {
				entries = append(entries, e)
			}
		}
		if at = page.Last; at == 0 {
			break
		}
	}
	if len(entries) > limit {
		entries, next = entries[:limit], strconv.FormatInt(entries[limit-1].Number, 10)
	}
	return entries, next, nil
}

// entries decodes a page, or the instance's newest entries if its Last is 0.
func (in *Instance) entries(page *historyPage, book *ledger) (all []Entry, err error) {
	for rest := page.Entries; len(rest) > 0; {
		e, more, ok := readEntry(rest)
		if !ok || e.id < 0 || e.id >= firstRange<<len(book.Ranges) {
			return nil, fmt.Errorf("the stored history of instance %d cannot be read", in.Key)
		}
		e.Time += in.Started
		e.Token = globalKey(in.Key, book.Ranges, e.id)
		all, rest = append(all, e), more
	}
	before := book.Paged
	if page.Last != 0 {
		before = page.Last - int64(len(all))
	}
	for i := range all {
		all[i].Number = before + int64(i) + 1
	}
	return all, nil
}
