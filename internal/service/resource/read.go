package resource

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// Get returns req.Version of a resource, or the newest that is active in
// req.Channel, or else the latest.
func (s *Service) Get(ctx context.Context, tenant string, req Request) (*Resource, error) {
	if err := s.limits.RunningTenant(tenant); err != nil {
		return nil, err
	}
	return s.begin(ctx, s.conn.Begin(), tenant, eventlog.Origin{}).apply(get, req)
}

// Active is Get for a channel that must be named.
func (s *Service) Active(ctx context.Context, tenant, id, channel string) (*Resource, error) {
	if err := s.limits.Identifier("channel", channel); err != nil {
		return nil, err
	}
	return s.Get(ctx, tenant, Request{ID: id, Channel: channel})
}

func get(c *change, req Request) (*version, error) {
	if err := c.limits.OptionalIdentifier("channel", req.Channel); err != nil {
		return nil, err
	}
	if req.Channel != "" && req.Version != 0 {
		return nil, fault.New(fault.InvalidRequest, "name a version or a channel, not both")
	}
	if err := c.load(req.ID); err != nil {
		return nil, err
	}
	if req.Channel != "" {
		active := c.head.channels[req.Channel]
		if len(active) == 0 {
			return nil, fault.New(fault.NotFound, "resource %q has no active version in channel %q", req.ID, req.Channel)
		}
		req.Version = slices.Max(active)
	}
	return c.version(req.Version)
}

// Versions lists a resource's versions, newest first.
func (s *Service) Versions(ctx context.Context, tenant, id string, limit int, cursor string) (page []*Resource, next string, err error) {
	if err := s.limits.RunningTenant(tenant); err != nil {
		return nil, "", err
	}
	c := s.begin(ctx, s.conn.Begin(), tenant, eventlog.Origin{})
	if err := c.load(id); err != nil {
		return nil, "", err
	}
	found, next, err := versions.Page(ctx, s.conn, store.Query{Where: c.head.history(), Order: store.Desc("version")}, limit, cursor)
	for _, v := range found {
		page = append(page, c.head.at(v))
	}
	return page, next, err
}

// history selects the versions that h knows of.
func (h *head) history() []store.Cond {
	return []store.Cond{store.Tenant(h.Tenant), store.Eq("id", h.ID), store.Le("version", int64(h.Version))}
}
