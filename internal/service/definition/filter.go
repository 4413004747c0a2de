package definition

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// Filter selects definitions by their latest version. A field that is left out
// matches all of them.
type Filter struct {
	// Tenant sees its own definitions, and the shared ones that those do not hide.
	Tenant string
	// AllTenants is an administrator's scope: it sees, and may change, every
	// tenant's definitions. Tenant then narrows it to one owner.
	AllTenants bool
	ID         string
	Kind       Kind
	Name       string
	// Search is a part of the id or the name.
	Search string
	// Labels must all be present, with these values.
	Labels map[string]string
}

func (s *Service) checkFilter(f Filter) error {
	if !f.AllTenants || f.Tenant != "" {
		if err := s.limits.Tenant(f.Tenant); err != nil {
			return err
		}
	}
	if f.Kind != "" && f.Kind.rank() < 0 {
		return fault.New(fault.InvalidRequest, "the kind is %q, and must be process, decision or form", f.Kind)
	}
	return cmp.Or(s.limits.OptionalIdentifier("definition id", f.ID), checkText("name", f.Name), checkText("search", f.Search))
}

// checkOne is checkFilter for a call that names its definition.
func (s *Service) checkOne(f Filter) error {
	return cmp.Or(s.checkFilter(f), s.limits.Identifier("definition id", f.ID))
}

func (k Kind) rank() int { return slices.Index([]Kind{Process, Decision, Form}, k) }

func kindOrAny(k Kind) Kind { return cmp.Or(k, "definition") }

func (f Filter) byMetadata() bool { return f.Name != "" || f.Search != "" || len(f.Labels) > 0 }

func (f Filter) where() []store.Cond {
	where := []store.Cond{store.Eq("latest", true)}
	switch {
	case !f.AllTenants:
		where = append(where, store.In("tenant", owners(f.Tenant)...))
	case f.Tenant != "":
		where = append(where, store.Tenant(f.Tenant))
	}
	for _, c := range []store.Cond{store.Eq("id", f.ID), store.Eq("kind", string(f.Kind)), store.Eq("name", f.Name)} {
		if c.Value != "" {
			where = append(where, c)
		}
	}
	if f.Search != "" {
		where = append(where, store.Or(store.Contains("id", f.Search), store.Contains("name", f.Search)))
	}
	for label, value := range f.Labels {
		pair := encodeLabels(map[string]string{label: value})
		pair = pair[1 : len(pair)-1]
		where = append(where, store.Or(store.HasPrefix("labels", "{"+pair), store.Contains("labels", ","+pair)))
	}
	return where
}

// latest reads the one latest version that f selects, with its snapshot.
func (f Filter) latest(ctx context.Context, r store.Reader) (*row, error) {
	// One id can match six rows: three kinds, each the tenant's own or shared.
	const several = 7
	found, err := rows.Find(ctx, r, store.Query{Where: f.where(), AllTenants: f.AllTenants, Limit: several, Snapshot: true})
	if err == nil && f.byMetadata() && len(found) < several { // the tenant's own definition hides a shared one even if it does not match the filter
		found, err = f.withoutHidden(ctx, r, found)
	}
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, notFound(ctx, r, f)
	}
	shared := func(v *row) int {
		if v.Tenant == limits.SharedTenant {
			return 1
		}
		return 0
	}
	best := slices.MinFunc(found, func(a, b *row) int {
		return cmp.Or(a.Kind.rank()-b.Kind.rank(), shared(a)-shared(b), b.Version-a.Version)
	})
	for _, v := range found {
		if v.ID != best.ID || v.Kind != best.Kind && f.ID == "" || v.Tenant != best.Tenant && f.AllTenants {
			return nil, fault.New(fault.InvalidRequest, "the filter matches several definitions, such as %s of tenant %q and %s of tenant %q; narrow it to one",
				best.name(), best.Tenant, v.name(), v.Tenant)
		}
	}
	return best, nil
}

// writable refuses a tenant's change to a shared definition.
func (f Filter) writable(v *row) error {
	if f.AllTenants || v.Tenant == f.Tenant {
		return nil
	}
	return fault.New(fault.Forbidden, "%s is shared, so tenant %q cannot change it; change it as tenant %q, or deploy a copy of your own", v.name(), f.Tenant, v.Tenant)
}

func noVersion(n name, version int) error {
	return fault.New(fault.NotFound, "%s has no version %d", n, version)
}

func noKey(key int64) error {
	return fault.New(fault.NotFound, "no version that is or was published has the key %d", key)
}

// notFound says that f matches nothing, and suggests an id that is near.
func notFound(ctx context.Context, r store.Reader, f Filter) error {
	if f.ID == "" || f.byMetadata() {
		return fault.New(fault.NotFound, "no definition matches the filter")
	}
	near := Filter{Tenant: f.Tenant, AllTenants: f.AllTenants, Kind: f.Kind}
	others, err := rows.Find(ctx, r, store.Query{Where: near.where(), AllTenants: f.AllTenants, Limit: 500, Omit: []string{"document"}})
	if err != nil {
		return err
	}
	hint, least := "", min(len(f.ID)/3, 3)+1
	for _, v := range others {
		if d := levenshtein.ComputeDistance(strings.ToLower(v.ID), strings.ToLower(f.ID)); d < least && v.ID != f.ID {
			hint, least = fmt.Sprintf("; did you mean %q?", v.ID), d
		}
	}
	return fault.New(fault.NotFound, "there is no %s %q%s", kindOrAny(f.Kind), f.ID, hint)
}
