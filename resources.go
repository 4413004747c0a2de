package mortise

import (
	"context"
	"io"
	"time"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/service/resource"
)

// Resources is one tenant's versioned resources. Each change commits together
// with its events, which then start and resume instances exactly once. A change
// past the tenant's backlog limit fails with [ErrBacklogFull].
//
// Aspects are given as variables are: an object with a member for each aspect.
type Resources struct {
	service *resource.Service
	tenant  string
	owner   *Tenant
}

// Resources returns the tenant's resources.
func (t *Tenant) Resources() *Resources {
	return &Resources{service: t.engine.resources.On(t.conn), tenant: t.name, owner: t}
}

// Resource is one version of a resource. Its channels, and whether it is archived
// or deleted, belong to the resource as a whole.
type Resource struct {
	ID            string    `json:"id"`
	Type          string    `json:"type"`
	TypeVersion   int       `json:"typeVersion"`
	Version       int       `json:"version"`
	LatestVersion int       `json:"latestVersion"`
	Aspects       Variables `json:"aspects"`
	// Channels holds each channel's active versions, in ascending order.
	Channels map[string][]int `json:"channels"`
	Archived bool             `json:"archived"`
	Deleted  bool             `json:"deleted"`
	// Created is when version 1 was saved, and Updated when this one was.
	Created time.Time `json:"created"`
	Updated time.Time `json:"updated"`
	// Position is that of a write's last event, for [Tenant.WaitDelivered]. It is 0
	// after a read, and after a write that changed nothing. A repeat under an
	// idempotency key gets a position that is no earlier than the first call's.
	Position int64 `json:"position,omitempty"`
	// Damaged marks, in a list, a resource whose stored aspects or channels cannot be read, and are left out.
	Damaged bool `json:"damaged,omitempty"`
}

func resourceOf(r *resource.Resource) Resource {
	return Resource{
		ID: r.ID, Type: r.Type, TypeVersion: r.TypeVersion, Version: r.Version, LatestVersion: r.LatestVersion, Aspects: Variables(r.Aspects),
		Channels: r.Channels, Archived: r.Archived, Deleted: r.Deleted, Created: r.Created, Updated: r.Updated, Position: r.Position,
	}
}

func listedResource(r *resource.Resource) Resource {
	listed := resourceOf(r)
	if isDamaged(listed.Aspects) {
		listed.Aspects, listed.Damaged = nil, true
	}
	if listed.Channels == nil {
		listed.Channels, listed.Damaged = map[string][]int{}, true
	}
	return listed
}

func oneResource(r *resource.Resource, err error) (*Resource, error) {
	if err != nil {
		return nil, err
	}
	return new(resourceOf(r)), nil
}

func (s *Resources) apply(ctx context.Context, call string, op resource.Op, req resource.Request, aspects any) (_ *Resource, err error) {
	if req.Aspects, err = encode(aspects); err != nil {
		return nil, err
	}
	ctx = idempotency.For(ctx, "resource."+call, req.ID, req.Type, req.Channel, req.From, req.To, idempotency.Values{req.Aspects, req.Version, req.TypeVersion})
	// The aspects are decoded once to merge them, and again to check them against their schemas.
	return withMemory(ctx, s.owner, 5*limits.DecodedSize(req.Aspects), func() (*Resource, error) {
		return oneResource(s.service.Apply(ctx, s.tenant, op, req))
	})
}

// Create stores version 1 of a resource, on the latest version of its type. For
// the empty id it makes one up. It fails with [ErrDuplicateResourceID],
// [ErrSingletonViolation] or [ErrAspectInvalid].
func (s *Resources) Create(ctx context.Context, resourceType, id string, aspects any) (*Resource, error) {
	return s.apply(ctx, "create", resource.Create, resource.Request{Type: resourceType, ID: id}, aspects)
}

// Update adds a version in which the given aspects are replaced whole, those given
// as null are removed, and the others are kept. It fails with [ErrConflict] unless
// baseVersion is still the latest, and the resource is not archived.
func (s *Resources) Update(ctx context.Context, id string, baseVersion int, aspects any) (*Resource, error) {
	return s.apply(ctx, "update", resource.Update, resource.Request{ID: id, BaseVersion: baseVersion}, aspects)
}

// Upgrade is [Resources.Update] that also moves the resource to a later version of
// its type, or to the latest for 0.
func (s *Resources) Upgrade(ctx context.Context, id string, baseVersion, typeVersion int, aspects any) (*Resource, error) {
	return s.apply(ctx, "upgrade", resource.Upgrade, resource.Request{ID: id, BaseVersion: baseVersion, TypeVersion: typeVersion}, aspects)
}

// Activate makes a version active in a channel, or the latest for 0. The version
// that was active there is deactivated, unless the type allows several.
func (s *Resources) Activate(ctx context.Context, id, channel string, version int) (*Resource, error) {
	return s.apply(ctx, "activate", resource.Activate, resource.Request{ID: id, Channel: channel, Version: version}, nil)
}

// Deactivate takes a version out of a channel, or all for 0.
func (s *Resources) Deactivate(ctx context.Context, id, channel string, version int) (*Resource, error) {
	return s.apply(ctx, "deactivate", resource.Deactivate, resource.Request{ID: id, Channel: channel, Version: version}, nil)
}

// Promote moves a version from one channel to another, in one commit. For 0 that is
// the newest in the first channel. Name the version that was reviewed, and the call
// fails with [ErrConflict] if another has taken its place.
func (s *Resources) Promote(ctx context.Context, id, from, to string, version int) (*Resource, error) {
	return s.apply(ctx, "promote", resource.Promote, resource.Request{ID: id, From: from, To: to, Version: version}, nil)
}

// Archive makes a resource read-only, and leaves it out of queries that do not ask
// for it. It keeps its channels, and can still be deactivated.
func (s *Resources) Archive(ctx context.Context, id string) (*Resource, error) {
	return s.apply(ctx, "archive", resource.Archive, resource.Request{ID: id}, nil)
}

// Delete hides a resource until it is restored. Its id stays taken.
func (s *Resources) Delete(ctx context.Context, id string) (*Resource, error) {
	return s.apply(ctx, "delete", resource.Delete, resource.Request{ID: id}, nil)
}

// Restore brings back a resource that is archived or deleted.
func (s *Resources) Restore(ctx context.Context, id string) (*Resource, error) {
	return s.apply(ctx, "restore", resource.Restore, resource.Request{ID: id}, nil)
}

// Get returns the latest version of a resource.
func (s *Resources) Get(ctx context.Context, id string) (*Resource, error) {
	return s.Version(ctx, id, 0)
}

// Version returns one version of a resource, or the latest for 0.
func (s *Resources) Version(ctx context.Context, id string, version int) (*Resource, error) {
	return oneResource(s.service.Get(ctx, s.tenant, resource.Request{ID: id, Version: version}))
}

// Active returns the newest version that is active in a channel.
func (s *Resources) Active(ctx context.Context, id, channel string) (*Resource, error) {
	return oneResource(s.service.Active(ctx, s.tenant, id, channel))
}

// Versions lists the versions of a resource, newest first.
func (s *Resources) Versions(ctx context.Context, id string, p Paging) (Page[Resource], error) {
	found, next, err := s.service.Versions(ctx, s.tenant, id, p.Limit, p.Cursor)
	return pageOf(found, next, err, listedResource)
}

// ResourceTransfer counts the lines of an export or an import.
type ResourceTransfer struct {
	// Types counts versions of types.
	Types     int `json:"types"`
	Resources int `json:"resources"`
	// Unchanged counts the lines that an import found stored already.
	Unchanged int `json:"unchanged"`
}

// Export writes one type and its resources, or all for the empty name, with their
// history, as JSON Lines. Shared types are exported from [SharedTenant]. Each
// resource is consistent in itself, but the whole is no snapshot of a store in use.
func (s *Resources) Export(ctx context.Context, w io.Writer, resourceType string) (ResourceTransfer, error) {
	count, err := s.service.Export(ctx, s.tenant, resourceType, w)
	return ResourceTransfer(count), err
}

// Import stores what [Resources.Export] wrote, and appends no events. It never
// changes a stored resource, and stops at the first line that it must refuse. Lines
// that are stored already are passed over, so it can be run again.
func (s *Resources) Import(ctx context.Context, r io.Reader) (ResourceTransfer, error) {
	count, err := s.service.Import(ctx, s.tenant, r)
	return ResourceTransfer(count), err
}
