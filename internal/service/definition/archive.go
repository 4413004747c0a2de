package definition

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	archiveFormat = "mortise.definition/1"
	// archiveModels bounds an archive, in models of the largest size, because
	// it is imported in one commit.
	archiveModels = 16
)

// archive is a definition with its history, as it is exported. It names no
// tenant and no key, so it can be imported anywhere.
type archive struct {
	Format   string     `json:"format"`
	ID       string     `json:"id"`
	Kind     Kind       `json:"kind"`
	Versions []archived `json:"versions"`
}

type archived struct {
	Version     int               `json:"version"`
	Published   bool              `json:"published"`
	Draft       bool              `json:"draft"`
	Name        string            `json:"name"`
	Description string            `json:"description,omitempty"`
	Labels      map[string]string `json:"labels,omitempty"`
	Resource    string            `json:"file,omitempty"`
	Created     time.Time         `json:"created"`
	// Reading is missing from the archives of format 1, which makes it theirs.
	Reading int `json:"reading,omitempty"`
	// Document is in base64, which keeps every byte whatever the encoding.
	Document []byte `json:"document"`
}

// Export returns a definition with all its versions, as JSON for Import.
func (s *Service) Export(ctx context.Context, f Filter) ([]byte, error) {
	for attempt := 0; ; attempt++ {
		latest, _, err := s.one(ctx, f)
		if err != nil {
			return nil, err
		}
		a, err := s.export(ctx, latest.name())
		if err != nil {
			return nil, err
		}
		// Every change rewrites the latest version, so if that is unchanged
		// the pages were of one history.
		after, err := latest.name().version(ctx, s.conn, latest.Version)
		if err != nil {
			return nil, err
		}
		if after != nil && after.Rev == latest.Rev {
			data, err := json.MarshalIndent(a, "", "  ")
			return append(data, '\n'), cmp.Or(err, s.checkArchiveSize(len(data)+1))
		}
		if err := store.Backoff(ctx, s.conn, attempt); err != nil {
			return nil, err
		}
	}
}

func (s *Service) export(ctx context.Context, n name) (*archive, error) {
	a := &archive{Format: archiveFormat, ID: n.id, Kind: n.kind}
	for size, cursor := 0, ""; ; {
		page, next, err := rows.Page(ctx, s.conn, store.Query{Where: n.where(), Order: store.Asc("version")}, archiveModels, cursor)
		if err != nil {
			return nil, err
		}
		for _, r := range page {
			size += len(r.Document)
			v, err := r.public(0)
			if err := cmp.Or(err, s.checkArchiveSize(size)); err != nil {
				return nil, err
			}
			a.Versions = append(a.Versions, archived{v.Version, v.Published, v.Draft, v.Name, v.Description, v.Labels, v.Resource, v.Created, r.Reading, v.Document})
		}
		cursor = next
		if cursor == "" {
			return a, nil
		}
	}
}

func (s *Service) checkArchiveSize(size int) error {
	if limit := archiveModels * s.limits.ModelBytes; size > limit {
		return fault.New(fault.LimitExceeded, "the history has more than %d bytes, the limit for an archive; delete old versions first", limit)
	}
	return nil
}

// Import adds an exported history to the tenant's definition with that id, in
// one commit, and returns its latest version. It overwrites nothing. A version
// that is there already is skipped, and any other keeps its number unless that
// was used before. The version that was published at the export is published.
func (s *Service) Import(ctx context.Context, tenant string, data []byte) (*Version, error) {
	if err := s.limits.Tenant(tenant); err != nil {
		return nil, err
	}
	a, entries, err := s.readArchive(data)
	if err != nil {
		return nil, err
	}
	key, err := s.conn.Keys(ctx, int64(len(entries)))
	if err != nil {
		return nil, err
	}
	return commitAgain(ctx, s.conn, tenant, func(b *store.Batch) (*Version, error) {
		c, err := s.changeOrCreate(ctx, b, name{tenant, a.ID, a.Kind})
		if err != nil {
			return nil, err
		}
		for i, old := range a.Versions {
			if err := c.restore(ctx, key+int64(i), entries[i], old); err != nil {
				return nil, err
			}
		}
		c.write()
		return c.latest.public(c.release.Version)
	})
}

func (c *change) restore(ctx context.Context, key int64, e entry, old archived) error {
	// A version is known by its time and its bytes, since its number may differ.
	created := old.Created.UnixMilli()
	twins, err := rows.Find(ctx, c.b, store.Query{Where: c.where(store.Eq("created", created)), Order: store.Asc("version"), Snapshot: true})
	if err != nil {
		return err
	}
	var v *row
	for _, twin := range twins {
		if bytes.Equal(twin.Document, old.Document) && (v == nil || twin.Version == old.Version) {
			v = cmp.Or(c.rows[twin.Version], twin)
		}
	}
	if v == nil {
		v = c.add(old.Version, key, e, old.Document)
		v.Created, v.Resource, v.Reading = created, old.Resource, old.Reading
		if err := c.s.describe(v, old.Name, old.Description, old.Labels); err != nil {
			return err
		}
		v.Renamed = v.Name != e.title()
	}
	if !old.Draft && !v.Sealed {
		c.seal(v)
	}
	if old.Published {
		return c.publish(ctx, v)
	}
	return nil
}

// readArchive returns an archive and, for each version, what its document says.
func (s *Service) readArchive(data []byte) (*archive, []entry, error) {
	if err := s.checkArchiveSize(len(data)); err != nil {
		return nil, nil, err
	}
	var a archive
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		err = json.Unmarshal(text, &a)
	}
	switch {
	case err != nil:
		return nil, nil, fault.New(fault.InvalidRequest, "this is not an exported definition (%w); a model file is deployed, not imported", err)
	case a.Format != archiveFormat:
		return nil, nil, fault.New(fault.InvalidRequest, "the archive's format is %q, and only %q can be imported", a.Format, archiveFormat)
	case a.Kind.rank() < 0 || len(a.Versions) == 0:
		return nil, nil, fault.New(fault.InvalidRequest, "the archive must hold at least one version of a process, decision or form")
	}
	if err := s.limits.Identifier("definition id", a.ID); err != nil {
		return nil, nil, err
	}
	entries := make([]entry, len(a.Versions))
	last, published := 0, false
	for i, v := range a.Versions {
		if v.Version <= last || v.Version > 1<<30 || v.Published && (published || v.Draft) {
			return nil, nil, fault.New(fault.InvalidRequest, "version %d of the archive: numbers must rise from 1, and only one version, which is no draft, may be published", v.Version)
		}
		if v.Reading < 0 || v.Reading > currentReading {
			return nil, nil, fault.New(fault.InvalidRequest, "version %d of the archive has the reading %d, which this release does not know; import it with a newer one", v.Version, v.Reading)
		}
		last, published = v.Version, published || v.Published
		f, err := readStored(a.Kind, v.Reading, v.Document, s.limits)
		if err == nil {
			entries[i], err = f.entry(a.ID)
		}
		if err := cmp.Or(err, checkText("file name", v.Resource)); err != nil {
			return nil, nil, fmt.Errorf("version %d of the archive: %w", v.Version, err)
		}
	}
	return &a, entries, nil
}
