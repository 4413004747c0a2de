package step

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// Standalone is a history entry that belongs to no instance: a decision that a caller
// evaluated, or the opening or the end of an incident of a start event.
type Standalone struct {
	store.Meta
	// Key is the entry's own. That of an evaluation is also in its facts.
	Key     int64 `store:"key,key,partition"`
	Written int64 `store:"written"`
	// Process is that of an incident, if it is known.
	Process string `store:"process"`
	Data    []byte `store:"data"`
	// Projected says that search has read it, so that a rebuild does not export it again.
	Projected bool `store:"projected"`
}

// Standalones is the table of the entries that belong to no instance.
var Standalones = store.Declare[Standalone]("standalone_history", store.On("written", "partition"))

// NewStandalone returns an entry for [Step.AddStandalone], with its key.
func (s *Step) NewStandalone(process string) (*Standalone, error) {
	key, err := s.Conn.Keys(s.Ctx, 1)
	return &Standalone{Meta: s.Meta(), Key: key, Written: s.Now.UnixMilli(), Process: process}, err
}

// KeepStandaloneValue is [Step.KeepValue] for a standalone entry.
func (s *Step) KeepStandaloneValue(rec *Standalone, data []byte, sensitive bool) (Value, error) {
	return s.keepValue(rec.Key, false, new(int), data, sensitive)
}

// AddStandalone stores an entry that belongs to no instance.
func (s *Step) AddStandalone(rec *Standalone, kind EntryType, element, detail string, f Facts) {
	f.Actor, f.Operation = s.Author.Actor, s.Author.Operation
	rec.Data = appendEntry(nil, &Entry{Kind: kind, Time: rec.Written, Element: element, Detail: detail, Facts: f}, origin{rec.Key, rec.Written})
	Standalones.InsertFresh(s.Batch, rec)
	s.Batch.Mark(store.Mark{Tenant: rec.Tenant, Key: rec.Key, Kind: MarkStandalone}, s.Share())
}

// Entry decodes the entry. It has no Token.
func (rec *Standalone) Entry() Entry {
	r := entryReader{data: rec.Data}
	e := r.entry(origin{rec.Key, rec.Written})
	if r.bad || !e.plausible() {
		return Entry{Number: 1, Type: EntryDamaged, Time: rec.Written}
	}
	e.Number = 1
	e.describe()
	return e
}

// ReadValue is as [Record.ReadValue].
func (rec *Standalone) ReadValue(ctx context.Context, reader store.Reader, v Value) ([]byte, error) {
	return (&Record{Meta: rec.Meta, Key: rec.Key}).ReadValue(ctx, reader, v)
}
