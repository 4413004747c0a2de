package resource

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// line is one line of an export: a version of a type, or a resource with its history.
type line struct {
	Type     *exportedType     `json:"type,omitempty"`
	Resource *exportedResource `json:"resource,omitempty"`
}

type exportedType struct {
	Name    string    `json:"name"`
	Version int       `json:"version"`
	Created time.Time `json:"created"`
	Spec
}

type exportedResource struct {
	ID       string            `json:"id"`
	Type     string            `json:"type"`
	Channels Channels          `json:"channels"`
	Archived bool              `json:"archived,omitempty"`
	Deleted  bool              `json:"deleted,omitempty"`
	Versions []exportedVersion `json:"versions"`
}

type exportedVersion struct {
	TypeVersion int             `json:"typeVersion"`
	SharedType  bool            `json:"sharedType,omitempty"`
	Updated     time.Time       `json:"updated"`
	Aspects     json.RawMessage `json:"aspects"`
}

// Transfer counts the versions of types and the resources that were exported or
// imported, and the lines of an import that were stored already.
type Transfer struct{ Types, Resources, Unchanged int }

const (
	// maxLineBytes bounds one resource's history, which is imported in one commit.
	maxLineBytes = 256 << 20
	// One commit of an import takes lines until it has this many, or this many bytes.
	importLines, importBytes = 100, 1 << 20
)

// Export writes the tenant's own types and its resources as JSON Lines: those of
// one type, or all.
func (s *Service) Export(ctx context.Context, tenant, name string, w io.Writer) (count Transfer, err error) {
	if err := cmp.Or(s.limits.Tenant(tenant), s.limits.OptionalIdentifier("resource type", name)); err != nil {
		return count, err
	}
	ofTypes, ofHeads := []store.Cond{store.Tenant(tenant)}, []store.Cond{store.Tenant(tenant)}
	if name != "" {
		if _, err := s.latestType(ctx, s.conn, tenant, name); err != nil {
			return count, err
		}
		ofTypes, ofHeads = append(ofTypes, store.Eq("name", name)), append(ofHeads, store.Eq("type", name))
	}
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	err = each(ctx, s.conn, types, store.Query{Where: ofTypes, Order: store.Asc("name", "version")}, func(rec *typeRecord) error {
		t, err := s.bind(rec)
		if err != nil {
			return err
		}
		count.Types++
		return out.Encode(line{Type: &exportedType{Name: t.Name, Version: t.Version, Created: timeOf(t.Created), Spec: t.rules.Spec}})
	})
	if err != nil {
		return count, err
	}
	err = each(ctx, s.conn, heads, store.Query{Where: ofHeads, Order: store.Asc("id")}, func(h *head) error {
		r, err := exported(ctx, s.conn, h)
		if err != nil || h.Erasing != 0 || h.Deleted && len(r.Versions) < h.Version { // its erasure has begun
			return err
		}
		count.Resources++
		return out.Encode(line{Resource: r})
	})
	return count, err
}

func each[T any](ctx context.Context, r store.Reader, table *store.Table[T], q store.Query, fn func(*T) error) error {
	for cursor := ""; ; {
		page, next, err := table.Page(ctx, r, q, 100, cursor)
		for i := 0; i < len(page) && err == nil; i++ {
			err = fn(page[i])
		}
		cursor = next
		if err != nil || next == "" {
			return err
		}
	}
}

func exported(ctx context.Context, r store.Reader, h *head) (*exportedResource, error) {
	if err := h.decode(); err != nil {
		return nil, err
	}
	out := &exportedResource{ID: h.ID, Type: h.Type, Channels: h.channels, Archived: h.Archived, Deleted: h.Deleted}
	return out, each(ctx, r, versions, store.Query{Where: h.history(), Order: store.Asc("version")}, func(v *version) error {
		out.Versions = append(out.Versions, v.exported())
		return nil
	})
}

func (v *version) exported() exportedVersion {
	return exportedVersion{TypeVersion: v.TypeVersion, SharedType: v.TypeOwner == limits.SharedTenant, Updated: timeOf(v.Updated), Aspects: v.Aspects}
}

// Import stores what Export wrote, and appends no events. Each line takes effect
// whole or not at all, and one that is stored already is passed over, so an import
// that failed can be run again.
func (s *Service) Import(ctx context.Context, tenant string, r io.Reader) (count Transfer, err error) {
	if err := s.limits.Tenant(tenant); err != nil {
		return count, err
	}
	in := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	in.Buffer(nil, maxLineBytes)
	changed := map[string]bool{}
	for read := 0; ; {
		var lines [][]byte
		for size := 0; len(lines) < importLines && size < importBytes && in.Scan(); size += len(in.Bytes()) {
			lines = append(lines, bytes.Clone(bytes.TrimSpace(in.Bytes())))
		}
		if errors.Is(in.Err(), bufio.ErrTooLong) {
			return count, fault.New(fault.LimitExceeded, "line %d is longer than %d bytes", read+len(lines)+1, maxLineBytes)
		} else if in.Err() != nil {
			return count, fmt.Errorf("reading line %d: %w", read+len(lines)+1, in.Err())
		} else if len(lines) == 0 {
			break
		}
		var total Transfer
		err := store.Update(ctx, s.conn, func(b *store.Batch) error {
			total = count
			for i, text := range lines {
				if err := s.begin(ctx, b, tenant, eventlog.Origin{}).importLine(text, &total, changed); err != nil {
					return atLine(err, read+i+1, read)
				}
			}
			if total.Types+total.Resources > count.Types+count.Resources {
				audit.Record(ctx, b, tenant, total)
			}
			return nil
		})
		if err != nil {
			return count, err
		}
		count, read = total, read+len(lines)
	}
	for name := range changed {
		err = cmp.Or(err, s.reindexType(ctx, tenant, name))
	}
	return count, err
}

func atLine(err error, number, stored int) error {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return err
	}
	for i := range refusal.Problems {
		refusal.Problems[i].Line = number
	}
	return fault.New(refusal.Code, "line %d: %s (%d lines are imported)", number, refusal.Message, stored).With(refusal.Problems...)
}

func (c *change) importLine(text []byte, count *Transfer, changedTypes map[string]bool) error {
	if len(text) == 0 {
		return nil
	}
	var l line
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&l)
	var added bool
	counter := &count.Resources
	switch {
	case !utf8.Valid(text): // the decoder would replace such bytes, and so change an id
		return fault.New(fault.InvalidRequest, "the line is not valid UTF-8")
	case err != nil:
		return fault.New(fault.InvalidRequest, "this is not a line of an export: %v", err)
	case (l.Type == nil) == (l.Resource == nil) || decoder.InputOffset() != int64(len(text)):
		return fault.New(fault.InvalidRequest, "a line holds one object, with either a type or a resource")
	case l.Type != nil:
		added, err = c.importType(l.Type)
		counter, changedTypes[l.Type.Name] = &count.Types, true
	default:
		added, err = c.importResource(l.Resource)
	}
	if !added {
		counter = &count.Unchanged
	}
	*counter++
	return err
}

func (c *change) importType(t *exportedType) (added bool, err error) {
	spec, err := c.canonical(t.Spec)
	if err := cmp.Or(c.limits.Identifier("resource type", t.Name), err); err != nil {
		return false, err
	}
	if stored, err := types.Get(c.ctx, c.b, c.tenant, t.Name, t.Version); err != nil || stored != nil && bytes.Equal(stored.Spec, spec) {
		return false, err
	} else if stored != nil {
		return false, fault.New(fault.Conflict, "version %d of type %q exists already, and differs", t.Version, t.Name)
	}
	latest, err := newestType(c.ctx, c.b, c.tenant, t.Name)
	if err == nil && t.Singleton {
		err = c.prepareSingleton(c.ctx, c.b, c.tenant, t.Name)
	}
	if err != nil {
		return false, err
	}
	created := cmp.Or(t.Created, c.now()).UnixMilli()
	if next := appendType(c.b, latest, &typeRecord{Meta: c.meta(), Name: t.Name, Created: created, Spec: spec}); next != t.Version {
		return false, fault.New(fault.InvalidRequest, "the next version of type %q is %d, not %d", t.Name, next, t.Version)
	}
	return true, nil
}

func (c *change) importResource(r *exportedResource) (added bool, err error) {
	if err := cmp.Or(c.limits.RunningTenant(c.tenant), c.readHead(r.ID)); err != nil {
		return false, err
	}
	if len(r.Versions) == 0 {
		return false, fault.New(fault.InvalidRequest, "resource %q has no versions", r.ID)
	}
	if c.head != nil {
		return false, c.sameAsStored(r)
	}
	latest, err := c.latestType(c.ctx, c.b, c.tenant, r.Type)
	if err == nil && !r.Deleted {
		err = c.claimSingleton(latest)
	}
	if err != nil {
		return false, err
	}
	created := cmp.Or(r.Versions[0].Updated, c.now()).UnixMilli()
	c.head = &head{Meta: c.meta(), ID: r.ID, Type: r.Type, Archived: r.Archived, Deleted: r.Deleted, Created: created, channels: Channels{}}
	for _, v := range r.Versions {
		if err := c.importVersion(latest, v); err != nil {
			return false, err
		}
	}
	for channel, active := range r.Channels {
		if err := c.limits.Identifier("channel", channel); err != nil {
			return false, err
		}
		if len(active) == 0 || slices.Min(active) < 1 || slices.Max(active) > c.head.Version {
			return false, fault.New(fault.InvalidRequest, "channel %q must list some of the %d versions of resource %q", channel, c.head.Version, r.ID)
		}
		c.head.channels[channel] = slices.Compact(slices.Sorted(slices.Values(active)))
	}
	c.write()
	return true, c.head.checkActive()
}

func (c *change) importVersion(latest *boundType, v exportedVersion) error {
	owner := c.tenant
	if v.SharedType {
		owner = limits.SharedTenant
	}
	t, err := c.typeAt(c.ctx, c.b, latest, owner, v.TypeVersion)
	if err != nil {
		return err
	}
	aspects, err := c.merge(nil, v.Aspects)
	if err == nil {
		_, err = c.add(t, latest, aspects, cmp.Or(v.Updated, c.now()).UnixMilli())
	}
	return err
}

func (c *change) sameAsStored(r *exportedResource) error {
	stored, err := exported(c.ctx, c.b, c.head)
	if err != nil {
		return err
	}
	sameVersion := func(a, b exportedVersion) bool {
		aspects, _ := c.merge(nil, b.Aspects) // what cannot be read is not what is stored
		return a.TypeVersion == b.TypeVersion && a.SharedType == b.SharedType && bytes.Equal(a.Aspects, aspects)
	}
	if stored.Type != r.Type || stored.Archived != r.Archived || stored.Deleted != r.Deleted ||
		!maps.EqualFunc(stored.Channels, r.Channels, slices.Equal) || !slices.EqualFunc(stored.Versions, r.Versions, sameVersion) {
		return fault.New(fault.DuplicateResourceID, "resource %q exists already, and differs", r.ID)
	}
	return nil
}
