package definition

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/store"
)

// change is one definition while a batch changes it. Its methods work in
// memory, and write turns the outcome into conditional writes.
type change struct {
	name
	s       *Service
	b       *store.Batch
	release *release
	// latest is nil for a definition without versions.
	latest *row
	// rows holds every version that write will store, by number. The latest
	// one as it was read is always among them: that is the compare-and-swap.
	rows map[int]*row
	// isNew says that the definition had no version.
	isNew          bool
	releaseChanged bool
}

// change starts from a latest version that was read with its snapshot. The
// release is read after it, so whatever changed the release meanwhile has also
// changed that version, and the commit will fail.
func (s *Service) change(ctx context.Context, b *store.Batch, latest *row) (*change, error) {
	rel, err := latest.name().release(ctx, b)
	return &change{name: latest.name(), s: s, b: b, release: rel, latest: latest, rows: map[int]*row{latest.Version: latest}}, err
}

// changeOrCreate is change for a definition that may have no version yet.
func (s *Service) changeOrCreate(ctx context.Context, b *store.Batch, n name) (*change, error) {
	// There is no version to compare, so the commit compares the release record, which every
	// writer that creates a definition writes. It must therefore be read first.
	rel, err := n.release(ctx, b)
	if err != nil {
		return nil, err
	}
	latest, err := rows.First(ctx, b, store.Query{Where: n.where(store.Eq("latest", true)), Order: store.Desc("version"), Snapshot: true})
	if err != nil {
		return nil, err
	}
	if latest != nil {
		return s.change(ctx, b, latest)
	}
	return &change{name: n, s: s, b: b, release: rel, rows: map[int]*row{}, isNew: true, releaseChanged: true}, nil
}

// find reads the highest version that meets conds, with its snapshot, or returns nil.
func (c *change) find(ctx context.Context, conds ...store.Cond) (*row, error) {
	v, err := rows.First(ctx, c.b, store.Query{Where: c.where(conds...), Order: store.Desc("version"), Snapshot: true})
	if v != nil && c.rows[v.Version] != nil {
		return c.rows[v.Version], nil
	}
	return v, err
}

// published returns the published version, or nil.
func (c *change) published(ctx context.Context) (*row, error) {
	if v := c.rows[c.release.Version]; v != nil || c.release.Version == 0 {
		return v, nil
	}
	return c.find(ctx, store.Eq("version", int64(c.release.Version)))
}

// add makes a new draft the latest version, under the lowest number from atLeast
// on that is above all that were ever used. It takes over the metadata of the
// one before, in which nothing changes but the mark.
func (c *change) add(atLeast int, key int64, e entry, document []byte) *row {
	v := &row{
		Meta: store.Meta{Tenant: c.tenant}, ID: c.id, Kind: c.kind, Version: max(atLeast, c.release.Deleted+1), Key: key, Latest: true,
		Name: e.title(), VersionTag: e.tag, Created: c.s.now().UnixMilli(), Reading: c.readingOf(document), Document: document,
	}
	if old := c.latest; old != nil {
		old.Latest = false
		v.Version = max(v.Version, old.Version+1)
		v.Name, v.Renamed, v.Description, v.Labels, v.Resource = old.Name, old.Renamed, old.Description, old.Labels, old.Resource
	}
	c.latest, c.rows[v.Version] = v, v
	return v
}

// readingOf returns the rules for a document that is to follow the latest version's.
func (c *change) readingOf(document []byte) int {
	if c.latest != nil && bytes.Equal(c.latest.Document, document) {
		return c.latest.Reading
	}
	return currentReading
}

// draft gives the definition a new document: in place if the latest version was
// never published, and else as a new version with the given key.
func (c *change) draft(key int64, document []byte) error {
	e, err := c.entryIn(document)
	switch {
	case err != nil:
		return err
	case c.latest == nil || c.latest.Sealed:
		c.add(1, key, e, document)
	default:
		c.latest.Reading = c.readingOf(document)
		c.latest.Document, c.latest.VersionTag = document, e.tag
	}
	return nil
}

// entryIn returns what document, which must hold the definition, says of it.
func (c *change) entryIn(document []byte) (entry, error) {
	f, err := readAs(c.kind, document, c.s.limits)
	if err != nil {
		return entry{}, err
	}
	return f.entry(c.id)
}

// seal makes v a version that instances can run on.
func (c *change) seal(v *row) {
	if !v.Sealed {
		v.Sealed = true
		pins.Put(c.b, &pin{Meta: store.Meta{Tenant: c.tenant}, Key: v.Key, ID: c.id, Kind: c.kind, Version: v.Version})
	}
	c.rows[v.Version] = v
}

// publish makes v the published version, or none if v is nil.
func (c *change) publish(ctx context.Context, v *row) error {
	old, err := c.published(ctx)
	if err != nil || old == v || old != nil && v != nil && old.Version == v.Version {
		return err
	}
	var before, after *Compiled
	if old != nil {
		old.Published, c.rows[old.Version] = false, old
		if before, err = c.s.compile(old); err != nil {
			// A version that no longer compiles must not block its own repair.
			before = identify(old)
			before.Process = &bpmn.Process{ID: c.id, Root: &bpmn.Element{ID: c.id}}
			before.Document = &bpmn.Document{Processes: []*bpmn.Process{before.Process}}
		}
	}
	rel := c.release
	rel.Version, rel.Key, rel.Namespace, rel.Since = 0, 0, "", c.s.now().UnixMilli()
	c.releaseChanged = true
	if v != nil {
		if after, err = c.s.compile(v); err != nil {
			return err
		}
		c.seal(v)
		v.Published, rel.Version, rel.Key = true, v.Version, v.Key
		if after.Decisions != nil {
			rel.Namespace = after.Decisions.Namespace
			if err := c.s.limits.OptionalIdentifier("DMN namespace", rel.Namespace); err != nil {
				return err
			}
		}
	}
	if c.kind != Process || c.s.hooks == nil {
		return nil
	}
	if after != nil && c.s.admit != nil {
		if err := c.s.admit(c.b, c.tenant, after.Process); err != nil {
			return err
		}
	}
	return c.s.hooks.Published(ctx, c.b, before, after)
}

// write adds the change to its batch.
func (c *change) write() {
	for _, version := range slices.Sorted(maps.Keys(c.rows)) {
		v := c.rows[version]
		switch {
		case v.Rev != 0:
			rows.ReplaceSnapshot(c.b, v)
		case c.isNew:
			rows.Insert(c.b, v)
		default:
			// Only the writer that replaces the latest version can add higher numbers. An
			// existing record with such a number means corrupt data, so a retry would not
			// help.
			rows.InsertFresh(c.b, v)
		}
	}
	if c.releaseChanged {
		releases.Save(c.b, c.release)
		c.b.OnCommit(func() { c.s.current.remove(c.name) })
	}
}
