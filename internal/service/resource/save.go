package resource

import (
	"cmp"
	"crypto/rand"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
)

// Create stores version 1 of a resource of Type, on that type's latest version.
// Without an ID it makes one up.
func Create(c *change, req Request) (*version, error) {
	if req.ID == "" {
		req.ID = strings.ToLower(rand.Text())
	}
	if err := cmp.Or(c.limits.Identifier("resource type", req.Type), c.readHead(req.ID)); err != nil {
		return nil, err
	}
	if c.head != nil {
		return nil, fault.New(fault.DuplicateResourceID, "resource %q exists already, and is %s", req.ID, c.head.state())
	}
	t, err := c.latestType(c.ctx, c.b, c.tenant, req.Type)
	if err == nil {
		err = c.claimSingleton(t)
	}
	if err != nil {
		return nil, err
	}
	c.head = &head{Meta: c.meta(), ID: req.ID, Type: req.Type, Created: c.now().UnixMilli(), channels: Channels{}}
	return c.save(t, t, nil, req.Aspects)
}

// Update adds a version after BaseVersion, with the given Aspects replaced.
func Update(c *change, req Request) (*version, error) {
	base, latest, err := c.base(req)
	if err != nil {
		return nil, err
	}
	t, err := c.typeAt(c.ctx, c.b, latest, base.TypeOwner, base.TypeVersion)
	if err != nil {
		return nil, err
	}
	return c.save(t, latest, base.Aspects, req.Aspects)
}

// Upgrade is Update onto TypeVersion, or else the latest version of the type.
func Upgrade(c *change, req Request) (*version, error) {
	base, latest, err := c.base(req)
	if err != nil {
		return nil, err
	}
	t, err := c.typeAt(c.ctx, c.b, latest, latest.Tenant, cmp.Or(req.TypeVersion, latest.Version))
	if err != nil {
		return nil, err
	}
	if t.Tenant == base.TypeOwner && t.Version < base.TypeVersion {
		return nil, fault.New(fault.InvalidRequest, "resource %q is on version %d of type %q, and cannot go back to version %d", req.ID, base.TypeVersion, t.Name, t.Version)
	}
	return c.save(t, latest, base.Aspects, req.Aspects)
}

// base returns the version that an update builds on, and the latest of its type.
// A task may leave BaseVersion out, since it reads and writes in one commit.
func (c *change) base(req Request) (*version, *boundType, error) {
	if err := c.loadCurrent(req.ID); err != nil {
		return nil, nil, err
	}
	switch {
	case req.BaseVersion < 0, req.BaseVersion == 0 && c.origin.Instance == 0:
		return nil, nil, fault.New(fault.InvalidRequest, "an update needs baseVersion, the version of resource %q that it was made from", req.ID)
	case req.BaseVersion != 0 && req.BaseVersion != c.head.Version:
		return nil, nil, fault.New(fault.Conflict, "resource %q is at version %d, not %d; read it again, and make the change on that", req.ID, c.head.Version, req.BaseVersion)
	}
	v, err := c.version(0)
	if err != nil {
		return nil, nil, err
	}
	t, err := c.latestType(c.ctx, c.b, c.tenant, c.head.Type)
	return v, t, err
}

// save adds a version of type t, with the indexes of the latest.
func (c *change) save(t, latest *boundType, kept, given []byte) (*version, error) {
	aspects, err := c.merge(kept, given)
	if err != nil {
		return nil, err
	}
	updated := c.head.Created // an export has one time for both
	if c.head.Version > 0 {
		updated = c.now().UnixMilli()
	}
	v, err := c.add(t, latest, aspects, updated)
	if err == nil {
		c.emit(eventlog.KindSaved, v, "")
	}
	return v, err
}

func (c *change) add(t, latest *boundType, aspects []byte, updated int64) (*version, error) {
	c.head.Version++
	v := &version{Meta: c.meta(), ID: c.head.ID, Version: c.head.Version, Created: c.head.Created, Updated: updated, Aspects: aspects}
	if err := c.validate(t, v); err != nil {
		return nil, err
	}
	latest.fill(v)
	c.touched[v.Version] = v
	return v, nil
}

// merge lays the given aspects over the kept ones. A null removes its aspect.
func (s *Service) merge(kept, given []byte) ([]byte, error) {
	if err := s.limits.Payload("the aspects", given); err != nil {
		return nil, err
	}
	merged := feel.NewContext()
	for _, data := range [][]byte{kept, given} {
		if len(data) == 0 {
			continue
		}
		value, err := feel.FromJSON(data, s.limits.Nesting)
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "the aspects are not valid JSON: %w", err)
		}
		aspects, isObject := value.(*feel.Context)
		if !isObject && value != nil {
			return nil, fault.New(fault.InvalidRequest, "the aspects must be an object, not a %s", feel.TypeName(value))
		}
		for name, aspect := range aspects.All() {
			if aspect == nil {
				merged.Delete(name)
			} else {
				merged.Set(name, aspect)
			}
		}
	}
	return feel.AppendJSON(nil, merged), nil
}
