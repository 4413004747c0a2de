package functions

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// The newest entries of an instance's journals lie in its own record, as a JSON list. Once they
// pass tailBytes they move to pages. So most steps write one row, and none costs more than the first.
const (
	tailBytes = 1024
	// pageBytes is where a page ends, after the entry that passes it.
	pageBytes = 256 << 10
)

// page holds older entries of one journal.
type page struct {
	store.Meta
	Instance int64  `store:"instance,key,partition"`
	Scope    int64  `store:"scope,key"`
	Last     int64  `store:"last,key"`
	Entries  []byte `store:"entries"`
}

var pages = store.Declare[page]("journal_pages")

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{pages.Kind} }

// Cleanup deletes the journals of an ended instance.
func Cleanup() step.Cleanup { return step.DeleteByInstance(pages) }

// appendJSON adds an entry to a JSON list, which may be nil.
func appendJSON(list []byte, e *Entry) ([]byte, error) {
	data, err := json.Marshal(e)
	if err != nil {
		return list, err
	}
	if len(list) == 0 {
		return slices.Concat([]byte("["), data, []byte("]")), nil
	}
	return slices.Concat(list[:len(list)-1], []byte(","), data, []byte("]")), nil
}

// save stores entries that have their numbers.
func save(s *step.Step, in *step.Instance, entries ...*Entry) (err error) {
	in.Changed = true
	if entries, err = seal(s, in, entries); err != nil {
		return err
	}
	size := len(in.Journal)
	for _, e := range entries {
		size += e.Size() + entryOverhead
	}
	if size <= tailBytes {
		for _, e := range entries {
			if in.Journal, err = appendJSON(in.Journal, e); err != nil {
				return err
			}
		}
		return nil
	}
	tail, err := decode(in.Key, in.Journal)
	if err != nil {
		return err
	}
	in.Journal = nil
	byScope := map[interpreter.ID][]*Entry{}
	for _, e := range append(tail, entries...) {
		byScope[e.Scope] = append(byScope[e.Scope], e)
	}
	for _, scope := range slices.Sorted(maps.Keys(byScope)) {
		if err := savePages(s, in, byScope[scope]); err != nil {
			return err
		}
	}
	return nil
}

// entryOverhead is about what an entry's JSON takes besides its size.
const entryOverhead = 80

func savePages(s *step.Step, in *step.Instance, entries []*Entry) error {
	for len(entries) > 0 {
		n := 0
		for size := 0; n < len(entries) && size < pageBytes; n++ {
			size += entries[n].Size() + entryOverhead
		}
		data, err := json.Marshal(entries[:n])
		if err != nil {
			return err
		}
		last := entries[n-1]
		pages.Put(s.Batch, &page{Meta: s.Meta(), Instance: in.Key, Scope: int64(last.Scope), Last: int64(last.Number), Entries: data})
		entries = entries[n:]
	}
	return nil
}

func decode(instance int64, list []byte) (entries []*Entry, err error) {
	if len(list) == 0 {
		return nil, nil
	}
	err = json.Unmarshal(list, &entries)
	if err == nil && slices.Contains(entries, nil) {
		err = fmt.Errorf("an entry is null")
	}
	if err != nil {
		return nil, step.Damaged(instance, fmt.Errorf("its journal cannot be read: %w", err))
	}
	return entries, nil
}

// stored is where an instance's journals are read from. Its tail must have been read before the pages are.
type stored struct {
	runner *step.Runner
	reader store.Reader
	record *step.Record
	tail   []byte
}

func storedIn(s *step.Step, in *step.Instance) stored {
	return stored{s.Runner, s.Batch, in.Record, in.Journal}
}

func (st stored) ofInstance() []store.Cond {
	return []store.Cond{store.Tenant(st.record.Tenant), store.Eq("instance", st.record.Key)}
}

// read returns a journal's entries after a number. Pages that were written since the tail was read may add later ones.
func (st stored) read(ctx context.Context, scope interpreter.ID, after int) ([]*Entry, error) {
	tail, err := decode(st.record.Key, st.tail)
	if err != nil {
		return nil, err
	}
	tail = slices.DeleteFunc(tail, func(e *Entry) bool { return e.Scope != scope })
	var paged []*page
	if len(tail) == 0 || tail[0].Number > after+1 {
		paged, err = pages.Find(ctx, st.reader, store.Query{
			Where: append(st.ofInstance(), store.Eq("scope", int64(scope)), store.Gt("last", int64(after))), Order: store.Asc("last"),
		})
		if err != nil {
			return nil, err
		}
	}
	var all []*Entry
	for _, p := range paged {
		entries, err := decode(st.record.Key, p.Entries)
		if err != nil {
			return nil, err
		}
		all = append(all, entries...)
	}
	var next []*Entry
	for _, e := range append(all, tail...) {
		switch expected := after + len(next) + 1; {
		case e.Number == expected:
			if err := st.unseal(ctx, e); err != nil {
				return nil, err
			}
			next = append(next, e)
		case e.Number > expected:
			return nil, st.missing(expected)
		}
	}
	return next, nil
}

// missing is the error for a gap. Going on without the entry would run its step again.
func (st stored) missing(number int) error {
	return step.Damaged(st.record.Key, fmt.Errorf("entry %d of its journal is missing", number))
}

// nextScope returns the first journal's scope above a given one, or 0.
func (st stored) nextScope(ctx context.Context, after interpreter.ID) (next interpreter.ID, err error) {
	tail, err := decode(st.record.Key, st.tail)
	if err != nil {
		return 0, err
	}
	p, err := pages.First(ctx, st.reader, store.Query{
		Where: append(st.ofInstance(), store.Gt("scope", int64(after))), Order: store.Asc("scope", "last"), Omit: []string{"entries"},
	})
	if p != nil {
		next = interpreter.ID(p.Scope)
	}
	for _, e := range tail {
		if e.Scope > after && (next == 0 || e.Scope < next) {
			next = e.Scope
		}
	}
	return next, err
}

// Journaled stores an entry that an instance has added to a journal.
func Journaled(s *step.Step, in *step.Instance, added interpreter.Journaled) error {
	e := &Entry{Number: added.Number, Scope: added.Scope, Time: s.Now.UnixMilli(), ID: added.Entry, Value: added.Value, Added: added.Added}
	switch added.Event {
	case interpreter.JournalAnswered:
		e.Event = Completed
	case interpreter.JournalElapsed:
		e.Event = Elapsed
	case interpreter.JournalThrown:
		e.Event, e.Value = Failed, nil
		e.Failure = &Failure{Message: added.Message, Code: added.Code, Variables: added.Value}
	case interpreter.JournalWithdrawn:
		e.Event = Withdrawn
	case interpreter.JournalCanceled:
		e.Event = Canceled
	case interpreter.JournalOverwrote:
		e.Event = Overwrote
	}
	return save(s, in, e)
}
