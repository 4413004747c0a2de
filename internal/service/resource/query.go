package resource

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

// Scope says which of each resource's versions a query looks at.
type Scope string

// The scopes. A draft is a latest version that is active in no channel.
const (
	Latest Scope = "latest"
	All    Scope = "all"
	Active Scope = "active"
	Draft  Scope = "draft"
)

// AnyState selects resources in every State.
const AnyState State = "any"

// Query selects versions of resources. Its JSON is what a task takes.
type Query struct {
	Type     string          `json:"type"`
	Versions Scope           `json:"versions"`
	Channel  string          `json:"channel"`
	State    State           `json:"state"`
	Where    json.RawMessage `json:"where"`
	Sort     []string        `json:"sort"`
	Limit    int             `json:"limit"`
	Cursor   string          `json:"cursor"`
}

// plan is a Query as the store takes it.
type plan struct {
	store.Query
	state State
	limit int
	// latest says that each resource has at most one version in the answer.
	latest bool
	// indexed is the type whose slots the plan trusts, or nil.
	indexed *boundType
}

// Query returns one page of the versions that q selects.
func (s *Service) Query(ctx context.Context, tenant string, q Query) (page []*Resource, next string, err error) {
	if err := s.limits.RunningTenant(tenant); err != nil {
		return nil, "", err
	}
	for {
		p, err := s.plan(ctx, s.conn, tenant, q)
		if err == nil && p.indexed != nil {
			err = s.reindexTenant(ctx, tenant, q.Type)
		}
		if err != nil {
			return nil, "", err
		}
		page, next, err = p.run(ctx, s.conn.Begin(), tenant, q.Cursor)
		if err != nil || p.indexed == nil {
			return page, next, err
		}
		// Under another version of the type, the slots may have held other fields.
		if t, err := s.latestType(ctx, s.conn, tenant, q.Type); err != nil {
			return nil, "", err
		} else if t.Tenant == p.indexed.Tenant && t.Version == p.indexed.Version {
			return page, next, nil
		}
	}
}

func (s *Service) plan(ctx context.Context, r store.Reader, tenant string, q Query) (p *plan, err error) {
	p = &plan{state: cmp.Or(q.State, Current)}
	p.limit, err = limits.PageSize(q.Limit)
	if err := cmp.Or(err, s.limits.OptionalIdentifier("channel", q.Channel), s.limits.Payload("the filter", q.Where), p.scope(tenant, q)); err != nil {
		return nil, err
	}
	f := &compiler{}
	var t *boundType
	if q.Type != "" {
		if t, err = s.latestType(ctx, r, tenant, q.Type); err != nil {
			return nil, err
		}
		p.Where, f.indexes = append(p.Where, store.Eq("type", q.Type)), t.Indexes
	}
	node, err := filter.Parse(q.Where, s.limits.FilterDepth)
	if err != nil {
		return nil, err
	}
	cond, err := f.compile(node, true)
	if err != nil {
		return nil, err
	}
	p.Where = append(p.Where, cond)
	if err := p.sort(f, q.Sort); err != nil {
		return nil, err
	}
	if len(f.seeks) > 0 {
		// The slots' indexes hold latest versions apart from others, so name both.
		p.indexed, p.Where = t, append(append(p.Where, store.In("latest", false, true)), f.seeks...)
	}
	return p, nil
}

func (p *plan) scope(tenant string, q Query) error {
	p.Where = []store.Cond{store.Tenant(tenant)}
	if q.Channel != "" {
		q.Versions = cmp.Or(q.Versions, Active)
		if q.Versions != Active {
			return filter.Malformed("channel", "it selects active versions, and does not go with versions %q", q.Versions)
		}
		p.Where = append(p.Where, store.Contains("channels", channelEntry(q.Channel)))
	}
	switch q.Versions {
	case "", Latest:
		p.Where, p.latest = append(p.Where, store.Eq("latest", true)), true
	case Draft:
		p.Where, p.latest = append(p.Where, store.Eq("latest", true), store.Eq("channels", "")), true
	case Active:
		p.Where = append(p.Where, store.Set("channels"))
	case All:
	default:
		return filter.Malformed("versions", "%.80q is not one of latest, all, active and draft", q.Versions)
	}
	if !slices.Contains([]State{Current, Archived, Deleted, AnyState}, p.state) {
		return filter.Malformed("state", "%.80q is not one of current, archived, deleted and any", p.state)
	}
	if p.state != AnyState && q.Versions != All { // older versions do not know the state
		p.Where = append(p.Where, store.Eq("state", string(p.state)))
	}
	return nil
}

// sort breaks ties by id and version, in the direction of the last field, so that
// an index can be read either way.
func (p *plan) sort(f *compiler, fields []string) error {
	descending := false
	by := func(column string) {
		if !slices.ContainsFunc(p.Order, func(s store.Sort) bool { return s.Column == column }) {
			p.Order = append(p.Order, store.Sort{Column: column, Desc: descending})
		}
	}
	for _, field := range fields {
		field, descending = strings.CutPrefix(field, "-")
		if slot := slices.Index(f.indexes, field); slot >= 0 {
			field = slotColumn(slot)
			f.seeks = append(f.seeks, store.Set(field))
		} else if !isColumn(field) {
			return filter.Malformed("sort", "cannot sort by %.80q; use id, version, created or updated, or name a type that has the field among its indexes", field)
		}
		by(field)
	}
	by("id")
	if !p.latest { // or an update would move a resource past the cursor that names it
		by("version")
	}
	return nil
}

// run reads a page, and has b depend on each resource in it.
func (p *plan) run(ctx context.Context, b *store.Batch, tenant, cursor string) (page []*Resource, next string, err error) {
	for {
		found, next, err := versions.Page(ctx, b, p.Query, p.limit, cursor)
		if len(found) == 0 {
			return page, "", err
		}
		owners, err := headsOf(ctx, b, tenant, found)
		if err != nil {
			return nil, "", err
		}
		for i, v := range found {
			h := owners[v.ID]
			if h == nil || p.state != AnyState && h.state() != p.state {
				continue
			}
			// The version's record is checked too: it was read before the head, and a
			// change between the two must not go unnoticed.
			heads.Check(b, h)
			versions.Check(b, v)
			page = append(page, h.at(v))
			if len(page) == p.limit && i+1 < len(found) {
				return page, versions.Cursor(p.Order, v), nil
			}
		}
		cursor = next
		if next == "" || len(page) == p.limit {
			return page, next, nil
		}
	}
}

func headsOf(ctx context.Context, r store.Reader, tenant string, found []*version) (map[string]*head, error) {
	ids := make([]string, len(found))
	for i, v := range found {
		ids[i] = v.ID
	}
	all, err := heads.Find(ctx, r, store.Query{Where: []store.Cond{store.Tenant(tenant), store.In("id", ids...)}})
	byID := make(map[string]*head, len(all))
	for _, h := range all {
		if h.decode() != nil {
			h.channels = nil // which marks it as damaged, and the list goes on
		}
		byID[h.ID] = h
	}
	return byID, err
}
