package resource

import (
	"cmp"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
)

// maxActive bounds a resource's pairs of channel and active version, all of which
// one commit may have to write.
const maxActive = 256

// Activate makes Version, or else the latest, active in Channel.
func Activate(c *change, req Request) (*version, error) {
	if err := cmp.Or(c.limits.Identifier("channel", req.Channel), c.loadCurrent(req.ID)); err != nil {
		return nil, err
	}
	v, err := c.version(req.Version)
	if err != nil {
		return nil, err
	}
	return v, c.activate(v, req.Channel)
}

// Deactivate takes Version, or else every version, out of Channel. It works on an
// archived resource too, since nothing should keep content online.
func Deactivate(c *change, req Request) (*version, error) {
	if err := cmp.Or(c.limits.Identifier("channel", req.Channel), c.load(req.ID)); err != nil {
		return nil, err
	}
	v, err := c.version(req.Version)
	if err != nil {
		return nil, err
	}
	return v, c.deactivate(req.Channel, req.Version)
}

// Promote moves Version, or else the newest that is active in From, to To.
func Promote(c *change, req Request) (*version, error) {
	if err := cmp.Or(c.limits.Identifier("channel to promote from", req.From), c.limits.Identifier("channel to promote to", req.To), c.loadCurrent(req.ID)); err != nil {
		return nil, err
	}
	active := c.head.channels[req.From]
	switch {
	case req.From == req.To:
		return nil, fault.New(fault.InvalidRequest, "a promotion needs two channels, and both are %q", req.From)
	case len(active) == 0:
		return nil, fault.New(fault.NotFound, "resource %q has no active version in channel %q", req.ID, req.From)
	case req.Version != 0 && !slices.Contains(active, req.Version):
		return nil, fault.New(fault.Conflict, "channel %q holds version %d of resource %q, not %d", req.From, slices.Max(active), req.ID, req.Version)
	}
	v, err := c.version(cmp.Or(req.Version, slices.Max(active)))
	if err == nil {
		err = c.deactivate(req.From, v.Version)
	}
	if err != nil {
		return nil, err
	}
	return v, c.activate(v, req.To)
}

func (c *change) activate(v *version, channel string) error {
	if slices.Contains(c.head.channels[channel], v.Version) {
		return nil
	}
	t, err := c.latestType(c.ctx, c.b, c.tenant, c.head.Type)
	if err == nil && !slices.Contains(t.MultiActive, channel) {
		err = c.deactivate(channel, 0)
	}
	if err != nil {
		return err
	}
	c.head.channels[channel] = append(c.head.channels[channel], v.Version)
	slices.Sort(c.head.channels[channel])
	c.emit(eventlog.KindActivated, v, channel)
	return c.head.checkActive()
}

func (h *head) checkActive() error {
	total := 0
	for _, active := range h.channels {
		total += len(active)
	}
	if total > maxActive {
		return fault.New(fault.LimitExceeded, "resource %q may have %d active versions over all its channels; deactivate some", h.ID, maxActive)
	}
	return nil
}

// deactivate takes one version out of a channel, or all for 0.
func (c *change) deactivate(channel string, only int) error {
	var kept []int
	for _, number := range c.head.channels[channel] {
		if only != 0 && number != only {
			kept = append(kept, number)
			continue
		}
		v, err := c.version(number)
		if err != nil {
			return err
		}
		c.emit(eventlog.KindDeactivated, v, channel)
	}
	c.head.channels[channel] = kept
	if kept == nil {
		delete(c.head.channels, channel)
	}
	return nil
}

// Archive makes a resource read-only, and hides it from queries.
func Archive(c *change, req Request) (*version, error) {
	if err := c.load(req.ID); err != nil {
		return nil, err
	}
	return c.setState(eventlog.KindArchived, true, false)
}

// Delete hides a resource from all but Restore. Its id stays taken.
func Delete(c *change, req Request) (*version, error) {
	if err := c.load(req.ID); err != nil {
		return nil, err
	}
	return c.setState(eventlog.KindDeleted, c.head.Archived, true)
}

// Restore undoes Archive and Delete.
func Restore(c *change, req Request) (*version, error) {
	if err := c.loadAny(req.ID); err != nil {
		return nil, err
	}
	if c.head.Deleted {
		t, err := c.latestType(c.ctx, c.b, c.tenant, c.head.Type)
		if err == nil {
			err = c.claimSingleton(t)
		}
		if err != nil {
			return nil, err
		}
	}
	return c.setState(eventlog.KindRestored, false, false)
}

func (c *change) setState(kind string, archived, deleted bool) (*version, error) {
	latest, err := c.version(0)
	if err != nil || c.head.Archived == archived && c.head.Deleted == deleted {
		return latest, err
	}
	for _, active := range c.head.channels {
		for _, number := range active {
			if _, err := c.version(number); err != nil { // so that its record takes the new state
				return nil, err
			}
		}
	}
	c.head.Archived, c.head.Deleted = archived, deleted
	c.emit(kind, latest, "")
	return latest, nil
}
