// Package export reads a tenant's history from a cursor, each entry once.
//
// Steps commit in no order that a reader could follow. But search's projector reads each entry
// exactly once, and in the same commit it appends to a feed which entries those were. The feed
// holds keys and numbers only; the entries themselves stay in their instances' histories.
//
// Each projecting node appends to a lane of its own, named by a partition, so that nodes do not
// conflict. A lane's positions have no gaps, and a cursor holds a position for each lane.
package export

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
)

// Span is a run of one instance's entries on one version: those above After, up to Last.
type Span struct {
	Instance int64  `json:"i"`
	After    int64  `json:"a,omitempty"`
	Last     int64  `json:"l,omitempty"`
	Process  string `json:"p,omitempty"`
	Version  int    `json:"v,omitempty"`
	// Standalone means that Instance is the key of an entry that belongs to no instance.
	Standalone bool `json:"s,omitempty"`
	// Erased stands for no entries, but for the news that the instance was erased.
	Erased bool `json:"e,omitempty"`
}

// lane has the last position that was given out. Its revision orders the appends.
type lane struct {
	store.Meta
	Partition int64 `store:"partition,key"`
	Last      int64 `store:"last"`
}

// row is one append.
type row struct {
	store.Meta
	Partition int64 `store:"partition,key"`
	Position  int64 `store:"position,key"`
	Written   int64 `store:"written"`
	// Checked is the time from which retention counts, before it next looks at the row.
	Checked int64  `store:"checked"`
	Spans   []byte `store:"spans"`
}

// tombstone tells an instance that was erased from one that retention has deleted.
type tombstone struct {
	store.Meta
	Instance int64 `store:"instance,key,partition"`
}

var (
	lanes      = store.Declare[lane]("export_lanes")
	rows       = store.Declare[row]("export_feed", store.On("tenant", "checked"))
	tombstones = store.Declare[tombstone]("export_tombstones")
)

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{lanes.Kind, rows.Kind, tombstones.Kind} }

// Hook has the projector append the entries that it reads to their tenants' feeds.
func Hook(now func() time.Time) search.Hook {
	return func(ctx context.Context, b *store.Batch, partition int64, changes []search.Change) error {
		byTenant := map[string][]Span{}
		for _, c := range changes {
			if rec := c.Standalone; rec != nil {
				byTenant[rec.Tenant] = append(byTenant[rec.Tenant], Span{Instance: rec.Key, Last: 1, Process: rec.Process, Standalone: true})
				continue
			}
			spans := byTenant[c.Record.Tenant]
			for i, e := range c.Entries {
				// Retention may have left a gap in an instance from before an upgrade.
				if i == 0 || e.Version != c.Entries[i-1].Version || e.Number != c.Entries[i-1].Number+1 {
					spans = append(spans, Span{Instance: c.Record.Key, After: e.Number - 1, Process: e.Version.ID, Version: e.Version.Version})
				}
				spans[len(spans)-1].Last = e.Number
			}
			if len(spans) > 0 {
				byTenant[c.Record.Tenant] = spans
			}
		}
		for tenant, spans := range byTenant {
			if err := appendRow(ctx, b, tenant, partition, now(), spans); err != nil {
				return err
			}
		}
		return nil
	}
}

func appendRow(ctx context.Context, b *store.Batch, tenant string, partition int64, now time.Time, spans []Span) error {
	l, err := lanes.Get(ctx, b, tenant, partition)
	if err != nil {
		return err
	}
	if l == nil {
		l = &lane{Meta: store.Meta{Tenant: tenant}, Partition: partition}
	}
	l.Last++
	lanes.Save(b, l)
	data, err := json.Marshal(spans)
	rows.Put(b, &row{Meta: store.Meta{Tenant: tenant}, Partition: partition, Position: l.Last, Written: now.UnixMilli(), Checked: now.UnixMilli(), Spans: data})
	return err
}

func (r *row) spans() (spans []Span, err error) {
	if err := json.Unmarshal(r.Spans, &spans); err != nil {
		return nil, fmt.Errorf("row %d in lane %d of the export's feed cannot be read: %w", r.Position, r.Partition, err)
	}
	return spans, nil
}

func instancesOf(spans []Span) []int64 {
	keys := make([]int64, len(spans))
	for i, s := range spans {
		keys[i] = s.Instance
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func erasedAmong(ctx context.Context, reader store.Reader, tenant string, instances []int64) (map[int64]bool, error) {
	found, err := tombstones.Find(ctx, reader, store.Query{Where: []store.Cond{store.Tenant(tenant), store.In("instance", instances...)}})
	erased := make(map[int64]bool, len(found))
	for _, t := range found {
		erased[t.Instance] = true
	}
	return erased, err
}

// Cleanup tells the feed's readers of an erasure, so that they can delete their copies. The
// projector has read the instance by then, so the news follows its last entries.
func Cleanup() step.Cleanup {
	return step.Cleanup{Kinds: Kinds(), Erase: func(ctx context.Context, r *step.Runner, tenant string, instances []int64) error {
		return store.Update(ctx, r.Conn, func(b *store.Batch) error {
			known, err := erasedAmong(ctx, b, tenant, instances)
			var news []Span
			for _, key := range instances {
				if !known[key] {
					tombstones.Insert(b, &tombstone{Meta: store.Meta{Tenant: tenant}, Instance: key})
					news = append(news, Span{Instance: key, Erased: true})
				}
			}
			if len(news) == 0 || err != nil {
				return err
			}
			return appendRow(ctx, b, tenant, store.PartitionOfName(tenant, ""), r.Clock(), news)
		})
	}}
}

// purgePiece bounds the rows that one commit of Purge looks at. Each may name hundreds of instances.
const purgePiece = 64

// Purge deletes some rows whose entries are all gone, and reports whether there may be more. Before
// gives the time before which a tenant's retention may have deleted an instance, or 0. A row that
// is still needed is looked at again when its age has doubled.
func Purge(ctx context.Context, r *step.Runner, share store.Share, before func(tenant string) int64) (more bool, err error) {
	inShare, err := lanes.Find(ctx, r.Conn, store.Query{AllTenants: true, Where: []store.Cond{share.Cond()}})
	for _, l := range inShare {
		limit := before(l.Tenant)
		if limit == 0 || err != nil {
			continue
		}
		err = store.Update(ctx, r.Conn, func(b *store.Batch) error {
			old, err := rows.Find(ctx, b, store.Query{
				Where: []store.Cond{store.Tenant(l.Tenant), store.Lt("checked", limit), store.Eq("partition", l.Partition)},
				Order: store.Asc("checked"),
				Limit: purgePiece,
			})
			more = more || len(old) == purgePiece
			if len(old) == 0 {
				return err
			}
			return purge(ctx, b, l.Tenant, old, limit+r.Clock().UnixMilli())
		})
	}
	return more, err
}

// purge sets Checked, in a row that stays, to sum less the time at which it was written.
func purge(ctx context.Context, b *store.Batch, tenant string, old []*row, sum int64) error {
	for _, r := range old {
		spans, _ := r.spans() // one that cannot be read is of no use
		needed, err := hasEntries(ctx, b, tenant, spans)
		if err != nil {
			return err
		}
		if needed {
			r.Checked = sum - r.Written
			rows.Replace(b, r)
			continue
		}
		rows.Delete(b, r)
		for _, s := range spans {
			if s.Erased {
				tombstones.Remove(b, tenant, s.Instance)
			}
		}
	}
	return nil
}

// hasEntries reports whether any of the spans still has an entry. An instance that runs for
// long outlives its older history.
func hasEntries(ctx context.Context, b *store.Batch, tenant string, spans []Span) (bool, error) {
	for some := range slices.Chunk(spans, store.PurgePiece) {
		found, err := readSources(ctx, b, tenant, some)
		if err != nil {
			return false, err
		}
		for _, s := range some {
			next, err := found[s.Instance].entriesAfter(ctx, b, s.After, 1)
			if step.IsOutage(err) {
				return false, err
			}
			if err != nil || len(next) > 0 && next[0].Number <= s.Last { // a damaged instance keeps its rows
				return true, nil
			}
		}
	}
	return false, nil
}
