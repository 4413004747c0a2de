package resource

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// claimSingleton refuses a further resource of a singleton type. For any other type, it has
// the commit notice one that is becoming a singleton: see prepareSingleton.
func (c *change) claimSingleton(t *boundType) (err error) {
	t.verify(c.b, c.tenant)
	if !t.Singleton {
		return c.clearMarks(t)
	}
	// The claim is read first: whoever commits after that has changed it.
	if c.claim, err = singletons.Get(c.ctx, c.b, c.tenant, t.Name); err != nil {
		return err
	}
	c.claim = cmp.Or(c.claim, &singleton{Meta: c.meta(), Type: t.Name})
	found, err := undeleted(c.ctx, c.b, c.tenant, t.Name)
	if len(found) > 0 {
		heads.Check(c.b, found[0])
		return fault.New(fault.SingletonViolation, "type %q is a singleton, and has the resource %q", t.Name, found[0].ID)
	}
	return err
}

func (c *change) clearMarks(t *boundType) error {
	for _, owner := range slices.Compact([]string{c.tenant, t.Tenant}) {
		mark, err := singletons.Get(c.ctx, c.b, owner, t.Name)
		switch {
		case err != nil:
			return err
		case mark == nil:
			singletons.Verify(c.b, 0, owner, t.Name)
		default:
			c.marks = append(c.marks, mark)
		}
	}
	return nil
}

// prepareSingleton prepares b to store a version of a type that is a singleton, or refuses.
//
// It leaves a mark, waits for the commits in flight, counts, and has b rewrite the
// mark. A creation that saw no mark has either committed, and is counted, or fails
// to verify that. One that saw the mark deletes it, so only one of the two commits.
func (s *Service) prepareSingleton(ctx context.Context, b *store.Batch, owner, name string) error {
	former, err := s.latestType(ctx, s.conn, owner, name)
	switch {
	case errors.Is(err, fault.NotFound):
		return atMostOne(ctx, b, owner, name) // an import may have added some to b
	case err != nil:
		return err
	case former.Singleton:
		former.verify(b, owner)
		return atMostOne(ctx, b, owner, name)
	case s.conn.Lent():
		return fault.New(fault.InvalidRequest, "type %q cannot become a singleton in a lent transaction, because that waits for every other commit", name)
	}
	var mark *singleton
	err = store.Update(ctx, s.conn, func(marking *store.Batch) (err error) {
		mark, err = singletons.Get(ctx, marking, owner, name)
		if mark == nil && err == nil {
			mark = &singleton{Meta: store.Meta{Tenant: owner}, Type: name}
			singletons.Insert(marking, mark)
		}
		return err
	})
	if err == nil {
		err = s.db.Barrier(ctx)
	}
	if err != nil {
		return err
	}
	singletons.Replace(b, mark)
	return atMostOne(ctx, b, owner, name)
}

// atMostOne fails if a tenant that uses the owner's type has several resources of it.
func atMostOne(ctx context.Context, r store.Reader, owner, name string) error {
	users, err := usersOf(ctx, r, owner, name)
	if err != nil {
		return err
	}
	for _, tenant := range users {
		if tenant != owner {
			if own, err := newestType(ctx, r, tenant, name); err != nil {
				return err
			} else if own != nil {
				continue
			}
		}
		found, err := undeleted(ctx, r, tenant, name)
		switch {
		case err != nil:
			return err
		case len(found) > 1 && tenant == owner:
			return fault.New(fault.SingletonViolation, "type %q cannot be a singleton, as it has the resources %q and %q; delete all but one", name, found[0].ID, found[1].ID)
		case len(found) > 1:
			return fault.New(fault.SingletonViolation, "type %q cannot be a singleton, as tenant %q has several resources of it", name, tenant)
		}
	}
	return nil
}

// usersOf lists the tenants that may have resources of the owner's type.
func usersOf(ctx context.Context, r store.Reader, owner, name string) (users []string, err error) {
	if owner != limits.SharedTenant {
		return []string{owner}, nil
	}
	counts, err := heads.CountBy(ctx, r, store.Query{AllTenants: true, Where: []store.Cond{store.Eq("type", name)}}, "tenant")
	for tenant := range counts {
		users = append(users, tenant.(string))
	}
	slices.Sort(users)
	return users, err
}

// undeleted returns up to two resources of a type.
func undeleted(ctx context.Context, r store.Reader, tenant, name string) ([]*head, error) {
	return heads.Find(ctx, r, store.Query{
		Where: []store.Cond{store.Tenant(tenant), store.Eq("type", name), store.Eq("deleted", false)},
		Order: store.Asc("id"),
		Limit: 2,
	})
}
