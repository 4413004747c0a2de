package export

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// source has the entries of a span. The zero value stands for one that has been deleted.
type source struct {
	// record is the instance. For a standalone entry it has only what leads to the entry's values.
	record     *step.Record
	standalone *step.Standalone
}

// readSources returns those of some spans, by their keys.
func readSources(ctx context.Context, reader store.Reader, tenant string, spans []Span) (map[int64]source, error) {
	where := []store.Cond{store.Tenant(tenant), store.In("key", instancesOf(spans)...)}
	records, err := step.Records.Find(ctx, reader, store.Query{Where: where, Omit: []string{"head"}})
	found := make(map[int64]source, len(records))
	for _, rec := range records {
		found[rec.Key] = source{record: rec}
	}
	if err != nil || !slices.ContainsFunc(spans, func(s Span) bool { return s.Standalone }) {
		return found, err
	}
	standalones, err := step.Standalones.Find(ctx, reader, store.Query{Where: where})
	for _, rec := range standalones {
		found[rec.Key] = source{&step.Record{Meta: rec.Meta, Key: rec.Key, Ledger: []byte("{}")}, rec}
	}
	return found, err
}

func (s source) entriesAfter(ctx context.Context, reader store.Reader, after int64, limit int) ([]step.Entry, error) {
	switch {
	case s.standalone != nil:
		return []step.Entry{s.standalone.Entry()}, nil
	case s.record == nil:
		return nil, nil
	}
	return s.record.EntriesAfter(ctx, reader, after, limit)
}
