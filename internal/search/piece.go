package search

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// piece is one commit of the projector.
type piece struct {
	*Index
	ctx   context.Context
	batch *store.Batch
	// done gains each mark that is handled in full.
	done    map[store.Mark]bool
	changes []Change
	// overwrite has the terms of new rows replace any that are there, which is slower.
	overwrite bool
	// size is roughly what has been read and written, in bytes.
	size int
	// digests has the shape of each of the traits in one tenant's rows.
	digests map[sharedTraits]int64
	// pack is room for the first pack of one instance after another.
	pack Pack
	// unread has those of the records at hand that have no row yet, and firstPages some of their history.
	unread     []*step.Record
	firstPages map[int64]*step.HistoryPage
}

func (p *piece) emptyPack() *Pack {
	p.pack = Pack{p.pack.Runs[:0], p.pack.Tries[:0], p.pack.Changes[:0]}
	return &p.pack
}

// rowBytes is what a small row counts for in a piece's size.
const rowBytes = 512

func (p *piece) isFull() bool { return p.size >= pieceBytes }

// project handles marks until the piece is full.
func (p *piece) project(marks map[store.Mark]bool) error {
	instances, standalones := map[string][]int64{}, map[string][]int64{}
	for m := range marks {
		if m.Kind == step.MarkStandalone {
			standalones[m.Tenant] = append(standalones[m.Tenant], m.Key)
		} else {
			instances[m.Tenant] = append(instances[m.Tenant], m.Key)
		}
	}
	for _, tenant := range slices.Sorted(maps.Keys(standalones)) {
		if err := p.projectStandalones(tenant, slices.Sorted(slices.Values(standalones[tenant]))); err != nil {
			return err
		}
	}
	for _, tenant := range slices.Sorted(maps.Keys(instances)) {
		if err := p.projectTenant(tenant, slices.Sorted(slices.Values(instances[tenant]))); err != nil {
			return err
		}
	}
	return nil
}

// projectTenant reads only as many instances at once as are likely to fit.
func (p *piece) projectTenant(tenant string, keys []int64) error {
	p.digests = map[sharedTraits]int64{}
	for len(keys) > 0 && !p.isFull() {
		n, before := min((pieceBytes-p.size)/max(p.usualSize, rowBytes)+1, len(keys)), p.size
		handled, err := p.projectInstances(tenant, keys[:n])
		if err != nil {
			return err
		}
		p.usualSize, keys = (p.size-before)/handled, keys[n:]
	}
	return p.addShapes(tenant)
}

func byKeys(tenant string, keys []int64) store.Query {
	return store.Query{Where: []store.Cond{store.Tenant(tenant), store.In("key", keys...)}}
}

func keyed[T any](records []*T, key func(*T) int64) map[int64]*T {
	byKey := make(map[int64]*T, len(records))
	for _, rec := range records {
		byKey[key(rec)] = rec
	}
	return byKey
}

// projectInstances reads the rows before the records. So a row never goes back to an older
// record, and never returns for an instance that was deleted. See [Index.Read].
func (p *piece) projectInstances(tenant string, keys []int64) (handled int, err error) {
	rows, err := Instances.Find(p.ctx, p.Conn, byKeys(tenant, keys))
	if err != nil {
		return 0, err
	}
	records, err := step.Records.Find(p.ctx, p.Conn, byKeys(tenant, keys))
	if err != nil {
		return 0, err
	}
	rowOf, recordOf := keyed(rows, func(in *Instance) int64 { return in.Key }), keyed(records, func(rec *step.Record) int64 { return rec.Key })
	p.unread, p.firstPages = slices.DeleteFunc(records, func(rec *step.Record) bool { return rowOf[rec.Key] != nil }), nil
	for ; handled < len(keys) && !p.isFull(); handled++ {
		all, rec, row := true, recordOf[keys[handled]], rowOf[keys[handled]]
		if rec != nil && (row == nil || row.Seen != rec.Rev) {
			if all, err = p.projectInstance(rec, row); err != nil {
				return 0, err
			}
		}
		p.done[store.Mark{Tenant: tenant, Key: keys[handled]}] = all
	}
	return handled, nil
}

// pagesAtOnce bounds the memory for pages of history that are read ahead.
const pagesAtOnce = 32

// firstPage returns the oldest page of an instance's history, or nil. It reads those of the next
// new instances too, which likely have one as well.
func (p *piece) firstPage(rec *step.Record) (*step.HistoryPage, error) {
	if page, known := p.firstPages[rec.Key]; known {
		return page, nil
	}
	keys := slices.DeleteFunc(step.KeysOf(p.unread), func(key int64) bool { return key <= rec.Key })
	slices.Sort(keys)
	keys = append(keys[:min(len(keys), pagesAtOnce-1)], rec.Key)
	pages, err := step.HistoryPages.Find(p.ctx, p.Conn, store.Query{
		Where: []store.Cond{store.Tenant(rec.Tenant), store.In("instance", keys...)}, Order: store.Asc("instance", "last"), Limit: 2 * pagesAtOnce,
	})
	p.firstPages = map[int64]*step.HistoryPage{}
	for _, page := range slices.Backward(pages) {
		p.firstPages[page.Instance] = page
	}
	return p.firstPages[rec.Key], err
}

// shapeOf returns the digest of some traits, and notes that a row has them.
func (p *piece) shapeOf(t sharedTraits) int64 {
	digest, known := p.digests[t]
	if !known {
		sum := sha256.Sum256(packer(nil).text(t.Process).text(t.State).flag(t.Suspended).text(t.EndEvent).flag(t.WasCompensated).
			list(t.Active).list(t.Elements).list(t.Codes).list(t.Outcomes))
		digest = int64(binary.BigEndian.Uint64(sum[:]) >> 1)
		if t.partial {
			digest = ^digest
		}
		p.digests[t] = digest
	}
	return digest
}

func (p *piece) addShapes(tenant string) error {
	if len(p.digests) == 0 {
		return nil
	}
	stored, err := shapes.CountBy(p.ctx, p.Conn, store.Query{Where: []store.Cond{store.Tenant(tenant), store.In("shape", slices.Sorted(maps.Values(p.digests))...)}}, "shape")
	for traits, digest := range p.digests {
		if stored[digest] == 0 {
			shapes.Insert(p.batch, &shape{Meta: store.Meta{Tenant: tenant}, Shape: digest, Traits: traits.Traits})
		}
	}
	return err
}

func (p *piece) projectStandalones(tenant string, keys []int64) error {
	records, err := step.Standalones.Find(p.ctx, p.Conn, byKeys(tenant, keys))
	recordOf := keyed(records, func(rec *step.Standalone) int64 { return rec.Key })
	for i := 0; i < len(keys) && err == nil && !p.isFull(); i++ {
		if rec := recordOf[keys[i]]; rec != nil {
			e := rec.Entry()
			if !rec.Projected {
				rec.Projected, p.changes = true, append(p.changes, Change{Standalone: rec})
			}
			step.Standalones.Replace(p.batch, rec) // so that a deletion which has not seen its rows meets a conflict
			err = p.addEnded(tenant, Origin{Source: rec.Key, Process: rec.Process}, &e, rec.ReadValue)
		}
		p.done[store.Mark{Tenant: tenant, Key: keys[i], Kind: step.MarkStandalone}] = true
	}
	return err
}
