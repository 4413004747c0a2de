package definition

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// Get returns one version with its document: the latest if version is 0.
func (s *Service) Get(ctx context.Context, f Filter, version int) (*Version, error) {
	v, rel, err := s.one(ctx, f)
	if err != nil {
		return nil, err
	}
	if n := v.name(); version != 0 && version != v.Version {
		if v, err = n.version(ctx, s.conn, version); err != nil {
			return nil, err
		}
		if v == nil {
			return nil, noVersion(n, version)
		}
	}
	return v.public(rel.Version)
}

// ByKey returns a version that is or was published, with its document.
func (s *Service) ByKey(ctx context.Context, tenant string, key int64) (*Version, error) {
	if err := s.limits.Tenant(tenant); err != nil {
		return nil, err
	}
	for _, owner := range owners(tenant) {
		p, err := pins.Get(ctx, s.conn, owner, key)
		if err != nil {
			return nil, err
		}
		if p != nil {
			return s.Get(ctx, Filter{AllTenants: true, Tenant: owner, ID: p.ID, Kind: p.Kind}, p.Version)
		}
	}
	return nil, noKey(key)
}

func (s *Service) one(ctx context.Context, f Filter) (*row, *release, error) {
	if err := s.checkOne(f); err != nil {
		return nil, nil, err
	}
	latest, err := f.latest(ctx, s.conn)
	if err != nil {
		return nil, nil, err
	}
	rel, err := latest.name().release(ctx, s.conn)
	return latest, rel, err
}

// Versions returns a page of one definition's history, newest first.
func (s *Service) Versions(ctx context.Context, f Filter, limit int, cursor string) ([]*Version, string, error) {
	latest, _, err := s.one(ctx, f)
	if err != nil {
		return nil, "", err
	}
	page, next, err := rows.Page(ctx, s.conn, store.Query{Where: latest.name().where(), Order: store.Desc("version"), Omit: []string{"document"}}, limit, cursor)
	if err != nil {
		return nil, "", err
	}
	list, err := s.list(ctx, page)
	return list, next, err
}

// List returns a page of latest versions, by id. A page may be short of limit
// and still have a next one.
func (s *Service) List(ctx context.Context, f Filter, limit int, cursor string) ([]*Version, string, error) {
	if err := s.checkFilter(f); err != nil {
		return nil, "", err
	}
	q := store.Query{Where: f.where(), AllTenants: f.AllTenants, Order: store.Asc("id", "kind", "tenant"), Omit: []string{"document"}}
	page, next, err := rows.Page(ctx, s.conn, q, limit, cursor)
	if err != nil {
		return nil, "", err
	}
	if page, err = f.withoutHidden(ctx, s.conn, page); err != nil {
		return nil, "", err
	}
	list, err := s.list(ctx, page)
	return list, next, err
}

// withoutHidden drops the shared definitions of which f's tenant has its own.
func (f Filter) withoutHidden(ctx context.Context, r store.Reader, page []*row) ([]*row, error) {
	var ids []string
	for _, v := range page {
		if v.Tenant == limits.SharedTenant && f.Tenant != v.Tenant && !f.AllTenants {
			ids = append(ids, v.ID)
		}
	}
	if len(ids) == 0 {
		return page, nil
	}
	own, err := rows.Find(ctx, r, store.Query{
		Where: []store.Cond{store.Tenant(f.Tenant), store.Eq("latest", true), store.In("id", ids...)},
		Omit:  []string{"document"},
	})
	return slices.DeleteFunc(page, func(v *row) bool {
		return v.Tenant != f.Tenant && slices.ContainsFunc(own, func(o *row) bool { return o.ID == v.ID && o.Kind == v.Kind })
	}), err
}

func (s *Service) list(ctx context.Context, page []*row) ([]*Version, error) {
	list := make([]*Version, len(page))
	if len(page) == 0 {
		return list, nil
	}
	var tenants, ids []string
	for _, v := range page {
		tenants, ids = append(tenants, v.Tenant), append(ids, v.ID)
	}
	found, err := releases.Find(ctx, s.conn, store.Query{Where: []store.Cond{store.In("tenant", slices.Compact(tenants)...), store.In("id", slices.Compact(ids)...)}})
	if err != nil {
		return nil, err
	}
	published := map[name]int{}
	for _, rel := range found {
		published[name{rel.Tenant, rel.ID, rel.Kind}] = rel.Version
	}
	for i, v := range page {
		if list[i], err = v.public(published[v.name()]); err != nil {
			v.Labels = "" // they are damaged, which reading this one version reports
			list[i], _ = v.public(published[v.name()])
		}
	}
	return list, nil
}
