package resource

import (
	"cmp"
	"context"
	"encoding/json"
	"strconv"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

// Request holds the arguments of an Op. Each takes those that it needs.
type Request struct {
	ID, Type string
	// Aspects is a JSON object, or empty.
	Aspects                           []byte
	BaseVersion, Version, TypeVersion int
	Channel, From, To                 string
}

// Op decides one change to a resource, and returns the version that it concerns.
// It changes only memory, so a refusal leaves nothing in the batch but checks.
type Op func(*change, Request) (*version, error)

// change is one Op at work on one resource.
type change struct {
	*Service
	ctx    context.Context
	b      *store.Batch
	tenant string
	origin eventlog.Origin

	head *head
	// touched holds the versions whose records may change with the head.
	touched map[int]*version
	claim   *singleton
	marks   []*singleton
	events  []*eventlog.Event
}

func (s *Service) begin(ctx context.Context, b *store.Batch, tenant string, origin eventlog.Origin) *change {
	return &change{Service: s, ctx: ctx, b: b, tenant: tenant, origin: origin, touched: map[int]*version{}}
}

// storedResult is what an idempotency record keeps of a change.
type storedResult struct {
	ID      string
	Version int
}

// AuditName implements audit.Named.
func (p storedResult) AuditName() string { return p.ID + " v" + strconv.Itoa(p.Version) }

// Apply makes a change from outside any instance, in one commit.
func (s *Service) Apply(ctx context.Context, tenant string, op Op, req Request) (*Resource, error) {
	if err := s.limits.RunningTenant(tenant); err != nil {
		return nil, err
	}
	var c *change
	var result *Resource
	var done storedResult
	err := store.Update(ctx, s.conn, func(b *store.Batch) (err error) {
		c, result = s.begin(ctx, b, tenant, eventlog.Origin{}), nil
		done, err = idempotency.Do(ctx, b, tenant, func() (_ storedResult, err error) {
			if result, err = c.apply(op, req); err != nil {
				return storedResult{}, err
			}
			return storedResult{result.ID, result.Version}, nil
		})
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case result == nil:
		return s.repeat(ctx, tenant, done.ID, done.Version)
	case len(c.events) > 0:
		result.Position = c.events[len(c.events)-1].Position
	}
	return result, nil
}

// repeat answers a call that has taken effect before. The idempotency record is written
// before the event has a position, so repeat returns the log's current position, which is no
// earlier.
func (s *Service) repeat(ctx context.Context, tenant, id string, number int) (*Resource, error) {
	c := s.begin(ctx, s.conn.Begin(), tenant, eventlog.Origin{})
	if err := c.loadAny(id); err != nil {
		return nil, err
	}
	v, err := c.version(number)
	if err != nil {
		return nil, err
	}
	result := c.head.at(v)
	result.Position, err = store.Head(ctx, s.conn, tenant)
	return result, err
}

// apply runs op, and writes what it changed. An op that has no event changed nothing.
func (c *change) apply(op Op, req Request) (*Resource, error) {
	v, err := op(c, req)
	if err == nil && len(c.events) > 0 {
		err = c.origin.Admit(c.ctx, c.b, c.tenant, c.limits.Backlog)
		if err == nil {
			c.write()
		}
	}
	if err != nil {
		return nil, err
	}
	return c.head.at(v), nil
}

func (c *change) write() {
	c.head.Channels, _ = json.Marshal(c.head.channels) // texts and numbers always encode
	heads.Save(c.b, c.head)
	for _, v := range c.touched {
		was := *v
		c.head.describe(v)
		if v.Rev == 0 || v.Latest != was.Latest || v.State != was.State || v.Channels != was.Channels {
			versions.Save(c.b, v)
		}
	}
	if c.claim != nil {
		singletons.Save(c.b, c.claim)
	}
	for _, mark := range c.marks {
		singletons.Delete(c.b, mark)
	}
	for _, e := range c.events {
		eventlog.Append(c.b, e)
	}
}

func (c *change) meta() store.Meta { return store.Meta{Tenant: c.tenant} }

func (c *change) emit(kind string, v *version, channel string) {
	c.events = append(c.events, &eventlog.Event{
		Meta: c.meta(), Kind: kind, Time: c.now().UnixMilli(), Type: v.Type, ID: v.ID, Version: int64(v.Version),
		Channel: channel, Instance: c.origin.Instance, Depth: c.origin.Depth, Data: v.Aspects,
	})
}

// readHead reads a resource's head, which may be nil, and makes the commit fail if that
// changes. So a step that reads a resource and then waits for its events misses none.
func (c *change) readHead(id string) (err error) {
	if err := c.limits.Identifier("resource id", id); err != nil {
		return err
	}
	if c.head, err = heads.Get(c.ctx, c.b, c.tenant, id); err != nil {
		return err
	}
	if c.head == nil {
		heads.Verify(c.b, 0, c.tenant, id)
		return nil
	}
	heads.Check(c.b, c.head)
	return c.head.decode()
}

// loadAny is readHead for a resource that must exist, though it may be deleted.
func (c *change) loadAny(id string) error {
	if err := c.readHead(id); err != nil || c.head != nil && c.head.Erasing == 0 {
		return err
	}
	return fault.New(fault.NotFound, "there is no resource %q", id)
}

// load is loadAny for a resource that must not be deleted.
func (c *change) load(id string) error {
	if err := c.loadAny(id); err != nil || !c.head.Deleted {
		return err
	}
	return fault.New(fault.NotFound, "resource %q is deleted, and can be restored", id)
}

// loadCurrent is load for a resource that must not be archived either.
func (c *change) loadCurrent(id string) error {
	if err := c.load(id); err != nil || !c.head.Archived {
		return err
	}
	return fault.New(fault.Conflict, "resource %q is archived; restore it first", id)
}

// version returns a version of the loaded resource, or the latest for 0.
func (c *change) version(number int) (*version, error) {
	number = cmp.Or(number, c.head.Version)
	if v := c.touched[number]; v != nil {
		return v, nil
	}
	v, err := versions.Get(c.ctx, c.b, c.tenant, c.head.ID, number)
	if v == nil || number > c.head.Version {
		return nil, cmp.Or[error](err, fault.New(fault.NotFound, "resource %q has no version %d; its latest is %d", c.head.ID, number, c.head.Version))
	}
	c.touched[number] = v
	return v, nil
}
