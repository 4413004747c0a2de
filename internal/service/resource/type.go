package resource

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

// Type is one version of a type.
type Type struct {
	Tenant, Name string
	Version      int
	Created      time.Time
	// Damaged marks, in a list, a type whose Spec cannot be read.
	Damaged bool
	// Spec is shared with the service's cache, and must not be changed.
	Spec
}

// boundType is a stored version of a type, with its rules.
type boundType struct {
	*typeRecord
	*rules
}

func (s *Service) bind(rec *typeRecord) (*boundType, error) {
	r, err := s.compile(rec.Spec)
	return &boundType{rec, r}, err
}

func (t *boundType) view() *Type {
	return &Type{Tenant: t.Tenant, Name: t.Name, Version: t.Version, Created: timeOf(t.Created), Spec: t.rules.Spec}
}

// latestType returns the newest version of the tenant's own type, or else of the shared one.
func (s *Service) latestType(ctx context.Context, r store.Reader, tenant, name string) (*boundType, error) {
	if err := s.limits.Identifier("resource type", name); err != nil {
		return nil, err
	}
	for _, owner := range slices.Compact([]string{tenant, limits.SharedTenant}) {
		if rec, err := newestType(ctx, r, owner, name); err != nil {
			return nil, err
		} else if rec != nil {
			return s.bind(rec)
		}
	}
	return nil, fault.New(fault.NotFound, "there is no resource type %q", name)
}

// verify has b commit only while t is what latestType gives the tenant.
func (t *boundType) verify(b *store.Batch, tenant string) {
	types.Verify(b, t.Rev, t.Tenant, t.Name, t.Version)
	if t.Tenant != tenant {
		types.Verify(b, 0, tenant, t.Name, 1)
	}
}

func newestType(ctx context.Context, r store.Reader, owner, name string) (*typeRecord, error) {
	return types.First(ctx, r, store.Query{Where: []store.Cond{store.Tenant(owner), store.Eq("name", name)}, Order: store.Desc("version")})
}

// typeAt returns a version of a type. The known one often is it, and saves the read.
func (s *Service) typeAt(ctx context.Context, r store.Reader, known *boundType, owner string, number int) (*boundType, error) {
	if known.Tenant == owner && known.Version == number {
		return known, nil
	}
	rec, err := types.Get(ctx, r, owner, known.Name, number)
	if rec == nil {
		return nil, cmp.Or[error](err, fault.New(fault.NotFound, "resource type %q of tenant %q has no version %d", known.Name, owner, number))
	}
	return s.bind(rec)
}

// Type returns a version of a type, or the latest for 0.
func (s *Service) Type(ctx context.Context, tenant, name string, number int) (*Type, error) {
	if err := s.limits.Tenant(tenant); err != nil {
		return nil, err
	}
	t, err := s.latestType(ctx, s.conn, tenant, name)
	if err == nil && number != 0 {
		t, err = s.typeAt(ctx, s.conn, t, t.Tenant, number)
	}
	if err != nil {
		return nil, err
	}
	return t.view(), nil
}

// Types lists the latest version of each type that the tenant sees, by name.
func (s *Service) Types(ctx context.Context, tenant string, limit int, cursor string) (page []*Type, next string, err error) {
	if err := s.limits.Tenant(tenant); err != nil {
		return nil, "", err
	}
	// The cursor is a name, so a page never ends between a type and the shared one that it hides.
	found, next, err := types.Page(ctx, s.conn, store.Query{
		Where: []store.Cond{store.In("tenant", tenant, limits.SharedTenant), store.Eq("latest", true)},
		Order: store.Asc("name"),
		Omit:  []string{"spec"},
	}, limit, cursor)
	for _, rec := range slices.CompactFunc(found, func(a, b *typeRecord) bool { return a.Name == b.Name }) {
		t, err := s.latestType(ctx, s.conn, tenant, rec.Name)
		if t != nil && err != nil { // the record was read, and its spec cannot be
			page = append(page, &Type{Tenant: t.Tenant, Name: t.Name, Version: t.Version, Created: timeOf(t.Created), Damaged: true})
			continue
		} else if err != nil {
			return nil, "", err
		}
		page = append(page, t.view())
	}
	return page, next, err
}

// PutType adds a version of a type, unless the latest says the same. It returns
// once the stored resources are indexed as that version asks.
func (s *Service) PutType(ctx context.Context, tenant, name string, spec Spec) (*Type, error) {
	return s.putType(ctx, tenant, name, spec, func(*store.Batch, *typeRecord) error { return nil })
}

// CreateType is PutType for a name that the tenant does not see yet.
func (s *Service) CreateType(ctx context.Context, tenant, name string, spec Spec) (*Type, error) {
	return s.putType(ctx, tenant, name, spec, func(b *store.Batch, latest *typeRecord) error {
		if latest != nil {
			return fault.New(fault.PreconditionFailed, "resource type %q exists already; change that one, or choose another name", name)
		}
		shared, err := newestType(ctx, b, limits.SharedTenant, name)
		if shared != nil {
			return fault.New(fault.PreconditionFailed, "resource type %q exists already as a shared type, which this would hide; choose another name", name)
		}
		return err
	})
}

// UpdateType is PutType for a type of the tenant's own whose latest version is base.
func (s *Service) UpdateType(ctx context.Context, tenant, name string, base int, spec Spec) (*Type, error) {
	if base < 1 {
		return nil, fault.New(fault.InvalidRequest, "an update needs the version of resource type %q that it was made from", name)
	}
	return s.putType(ctx, tenant, name, spec, func(_ *store.Batch, latest *typeRecord) error {
		switch {
		case latest == nil:
			return fault.New(fault.PreconditionFailed, "tenant %q has no resource type %q of its own", tenant, name)
		case latest.Version != base:
			return fault.New(fault.PreconditionFailed, "resource type %q is at version %d, not %d; read it again, and make the change on that", name, latest.Version, base)
		}
		return nil
	})
}

// putType asks check about the tenant's latest version, which may be nil. Of two
// writers that read the same one, only one can insert the next.
func (s *Service) putType(ctx context.Context, tenant, name string, spec Spec, check func(*store.Batch, *typeRecord) error) (*Type, error) {
	if err := cmp.Or(s.limits.Tenant(tenant), s.limits.Identifier("resource type", name)); err != nil {
		return nil, err
	}
	data, err := s.canonical(spec)
	if err != nil {
		return nil, err
	}
	number, err := idempotency.Update(ctx, s.conn, tenant, func(b *store.Batch) (int, error) {
		latest, err := newestType(ctx, b, tenant, name)
		if err == nil {
			err = check(b, latest)
		}
		switch {
		case err != nil:
			return 0, err
		case latest != nil && bytes.Equal(latest.Spec, data):
			return latest.Version, nil
		case spec.Singleton:
			if err := s.prepareSingleton(ctx, b, tenant, name); err != nil {
				return 0, err
			}
		}
		return appendType(b, latest, &typeRecord{Meta: store.Meta{Tenant: tenant}, Name: name, Created: s.now().UnixMilli(), Spec: data}), nil
	})
	if err == nil {
		err = s.reindexType(ctx, tenant, name)
	}
	if err != nil {
		return nil, err
	}
	return s.Type(ctx, tenant, name, number)
}

// appendType stores next as the version after latest, which may be nil.
func appendType(b *store.Batch, latest, next *typeRecord) int {
	next.Version, next.Latest = 1, true
	if latest != nil {
		next.Version, latest.Latest = latest.Version+1, false
		types.Replace(b, latest)
	}
	types.Insert(b, next)
	return next.Version
}
