package step

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/mortise-engine/mortise/internal/store"
)

// maxEntryTime is the end of the year 9999, past which a time has no form in JSON.
const maxEntryTime = 253_402_300_799_999

// EntriesAfter returns the instance's entries with numbers above after, oldest first: all
// up to the record's own newest, or else at least limit of them. It asks the store only for
// entries that have left the record. Those that retention has deleted leave a gap.
func (in *Record) EntriesAfter(ctx context.Context, reader store.Reader, after int64, limit int) (entries []Entry, err error) {
	book, err := in.SalvageLedger(ctx, reader)
	if err != nil {
		return nil, err
	}
	for at := after; len(entries) < limit; {
		page := &HistoryPage{Entries: in.History}
		if at < book.Paged {
			stored, err := HistoryPages.First(ctx, reader, store.Query{
				Where: []store.Cond{store.Tenant(in.Tenant), store.Eq("instance", in.Key), store.Gt("last", at), store.Le("last", book.Paged)},
				Order: store.Asc("last"),
			})
			if err != nil {
				return nil, err
			}
			page = cmp.Or(stored, page)
		}
		all := in.Entries(page, &book)
		for len(all) > 0 && all[0].Number <= after {
			all = all[1:]
		}
		if entries == nil {
			entries = all
		} else {
			entries = append(entries, all...)
		}
		at = page.Last
		if at == 0 {
			break
		}
	}
	return entries, nil
}

// Entries decodes a page, or the instance's newest entries if its Last is 0. One
// entry of the type [EntryDamaged] stands for all from the first that cannot be read.
func (in *Record) Entries(page *HistoryPage, book *Bookkeeping) []Entry {
	return in.AppendEntries(nil, page, book)
}

// AppendEntries is Entries for a caller that reads many, and has a buffer for them.
func (in *Record) AppendEntries(all []Entry, page *HistoryPage, book *Bookkeeping) []Entry {
	first := len(all)
	r := entryReader{data: page.Entries}
	if len(r.data) <= historyTail { // one text must not keep a large page in memory
		r.shared = string(r.data)
	}
	for last := in.Started; len(r.data) > 0; {
		e := r.entry(origin{in.Key, in.Started})
		known := e.id >= 0 && e.id < FirstRange<<len(book.Ranges)
		if r.bad || !known && !book.LedgerLost || !e.plausible() {
			all = append(all, Entry{Type: EntryDamaged, Time: last, Element: in.Process, Token: in.Key, Detail: "some entries cannot be read"})
			break
		}
		if known {
			e.Token = book.globalKey(in.Key, e.id)
		}
		e.describe()
		all, last = append(all, e), e.Time
	}
	before := book.Paged
	if page.Last != 0 {
		before = page.Last - int64(len(all)-first)
	}
	for i := range all[first:] {
		all[first+i].Number = before + int64(i) + 1
	}
	return all
}

func (e *Entry) plausible() bool {
	return min(e.Time, e.Since) >= 0 && max(e.Time, e.Since) <= maxEntryTime
}

// describe sets the Type of an entry that was read, and the Detail that its facts stand for.
func (e *Entry) describe() {
	e.Type = e.Kind.String()
	if e.Detail != "" {
		return
	}
	switch e.Kind {
	case EntryVariables:
		names := make([]string, len(e.Changes))
		for i, c := range e.Changes {
			names[i] = c.Name
		}
		e.Detail = strings.Join(names, ", ")
	case EntryMigrated:
		if e.To.ID != "" {
			e.Detail = fmt.Sprintf("from %s version %d to %s version %d", e.From.ID, e.From.Version, e.To.ID, e.To.Version)
		}
	case EntryIncident, EntryCaught, EntryJobThrew:
		e.Detail = strings.TrimSuffix(e.Code+": "+e.Message, ": ")
	case EntryFailed:
		e.Detail = e.Message
	case EntryAssigned, EntryTaskCreated:
		e.Detail = e.Assignee
	case EntryJobCreated, EntryJobCompleted, EntryJobCanceled, EntryTimedOut, EntryCorrelated:
		e.Detail = e.Name
	}
	e.Detail = shorten(e.Detail)
}
