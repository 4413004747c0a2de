package step

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/store"
)

// An instance's newest history entries lie in its own record, which each step
// writes anyway. They move to pages of their own once they pass historyTail
// bytes, so a short instance never needs one, and a step's cost does not grow.
const (
	historyTail = 2048
	// pageBytes is where a page ends, after the entry that passes it.
	pageBytes = 256 << 10
)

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

// Author is whom the entries of a command name.
type Author struct {
	Actor string
	// Operation is the key of the bulk operation that gives the command, or 0.
	Operation int64
}

// authorOf names the person for whom a call is made, or else its caller.
func authorOf(ctx context.Context) Author {
	return Author{Actor: cmp.Or(auth.NameOf(ctx), audit.From(ctx).Actor)}
}

func (s *Step) trace(in *Instance, t interpreter.Traced) error {
	e := Entry{Kind: EntryType(t.Type), id: t.Token, Element: t.Element, Body: t.Body}
	if t.Source != t.Element {
		e.Source = t.Source
	}
	switch e.Kind {
	case EntryActivated:
		if t.Parent != 0 {
			e.Scope = in.KeyOf(t.Parent)
		}
	case EntryVariables:
		return s.traceChanges(in, e, t.Set)
	case EntryCaught:
		e.Code, e.Message = Storable(t.Code), Storable(t.Message)
	case EntryMigrated:
		e.From, e.To = in.MigratedFrom, Version{in.Process, in.Version, in.Definition}
	}
	s.writeEntry(in, &e)
	return nil
}

// traceChanges writes several entries if one would not fit a page.
func (s *Step) traceChanges(in *Instance, e Entry, set []interpreter.Assignment) (err error) {
	e.Changes = s.changes[:0]
	size := 0
	for i, a := range set {
		c := Change{a.Name, Value{form: formShared, ref: a.Digest, sensitive: in.IsSensitive(a.Name)}}
		if a.Digest == "" {
			if c.Value, err = s.KeepValue(in, a.JSON, c.sensitive); err != nil {
				return err
			}
		}
		e.Changes, size = append(e.Changes, c), size+len(c.Name)+len(c.JSON)+len(c.ref)
		if size > pageBytes || i == len(set)-1 {
			s.writeEntry(in, &e)
			e.Changes, size = e.Changes[:0], 0
		}
	}
	s.changes = e.Changes
	return nil
}

// AddFacts adds an entry about a job, a task or an incident, with the wait's key.
func (s *Step) AddFacts(in *Instance, kind EntryType, w interpreter.Wait, f Facts) {
	s.AddDescribed(in, kind, w, "", f)
}

// AddDescribed is AddFacts for an entry whose detail does not follow from its facts.
func (s *Step) AddDescribed(in *Instance, kind EntryType, w interpreter.Wait, detail string, f Facts) {
	in.Changed, f.Key = true, in.KeyOf(w.ID)
	s.writeEntry(in, &Entry{Kind: kind, id: w.Token, Element: w.Element.ID, Detail: detail, Facts: f})
}

// AddDiscarded is AddFacts for the wait of an abandoned instance, of which only a record tells.
func (s *Step) AddDiscarded(in *Instance, kind EntryType, key int64, at Place, f Facts) {
	f.Key, f.Since = key, at.Created
	// With its ledger, an instance may have lost the way from a token's key to its number.
	s.writeEntry(in, &Entry{Kind: kind, id: max(in.IDOf(at.Token), 0), Element: at.Element, Facts: f})
}

// AddEntry adds an entry to the history of an instance that the step changes.
func (s *Step) AddEntry(in *Instance, kind EntryType, token interpreter.ID, element, detail string) {
	s.writeEntry(in, &Entry{Kind: kind, id: token, Element: element, Detail: detail})
}

func (s *Step) writeEntry(in *Instance, e *Entry) {
	e.Time = s.Now.UnixMilli()
	onPath := e.Kind == EntryFlow || e.Kind == EntryCompleted || e.Kind == EntryActivated && e.id != 0
	if !onPath || in.signed != s.command {
		e.Actor, e.Operation = s.Author.Actor, s.Author.Operation
	}
	in.signed = s.command
	in.History = appendEntry(in.History, e, origin{in.Key, in.Started})
}

func (s *Step) pageHistory(in *Instance) {
	in.signed = nil // the cache must not keep the command
	if len(in.History) <= historyTail {
		return
	}
	for rest := in.History; len(rest) > 0; {
		r := entryReader{data: rest}
		for ; len(r.data) > 0 && len(rest)-len(r.data) < pageBytes; in.Paged++ {
			r.entry(origin{})
		}
		page := rest[:len(rest)-len(r.data)]
		HistoryPages.Insert(s.Batch, &HistoryPage{Meta: s.Meta(), Instance: in.Key, Last: in.Paged, Written: s.Now.UnixMilli(), Entries: page})
		rest = r.data
	}
	in.History = nil
}
