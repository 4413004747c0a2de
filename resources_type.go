package mortise

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/service/resource"
)

// ResourceSpec is what one version of a resource type says.
type ResourceSpec struct {
	// Aspects holds a JSON Schema for each aspect that a resource may have. A schema
	// can refer to its own parts only, and never loads anything.
	Aspects map[string]json.RawMessage `json:"aspects"`
	// Singleton allows one resource in each tenant, not counting deleted ones.
	Singleton bool `json:"singleton" required:"false"`
	// Indexes marks up to 8 fields, written as for [Field], that queries can then
	// sort by and look up in an index.
	Indexes []string `json:"indexes,omitempty"`
	// MultiActive names the channels in which several versions may be active.
	MultiActive []string `json:"multiActive,omitempty"`
}

// ResourceType is one version of a type. A resource is checked against the version
// that it is on. All else in the spec is taken from the latest.
type ResourceType struct {
	Name string `json:"name"`
	// Tenant is the owner, which may be [SharedTenant].
	Tenant  string    `json:"tenant"`
	Version int       `json:"version"`
	Created time.Time `json:"created"`
	// Damaged marks, in a list, a type whose stored spec cannot be read, and is left out.
	Damaged bool `json:"damaged,omitempty"`
	ResourceSpec
}

func resourceTypeOf(t *resource.Type) ResourceType {
	spec := ResourceSpec{Aspects: map[string]json.RawMessage{}, Singleton: t.Singleton, Indexes: slices.Clone(t.Indexes), MultiActive: slices.Clone(t.MultiActive)}
	for name, schema := range t.Aspects {
		spec.Aspects[name] = bytes.Clone(schema)
	}
	return ResourceType{Name: t.Name, Tenant: t.Tenant, Version: t.Version, Created: t.Created, Damaged: t.Damaged, ResourceSpec: spec}
}

func oneResourceType(t *resource.Type, err error) (*ResourceType, error) {
	if err != nil {
		return nil, err
	}
	return new(resourceTypeOf(t)), nil
}

// PutType adds a version of a type, unless the latest says the same, so it is safe
// to call at every start. If the spec marks other fields than before, the call
// returns once the stored resources are indexed by them.
func (s *Resources) PutType(ctx context.Context, name string, spec ResourceSpec) (*ResourceType, error) {
	return oneResourceType(s.service.PutType(idempotency.For(ctx, "resource.putType", name, idempotency.Values{spec}), s.tenant, name, resource.Spec(spec)))
}

// CreateType is [Resources.PutType] for a new type. If the tenant has a type of that
// name, or a shared one has it, it fails with [ErrPreconditionFailed].
func (s *Resources) CreateType(ctx context.Context, name string, spec ResourceSpec) (*ResourceType, error) {
	return oneResourceType(s.service.CreateType(idempotency.For(ctx, "resource.createType", name, idempotency.Values{spec}), s.tenant, name, resource.Spec(spec)))
}

// UpdateType is [Resources.PutType] for a change that was made from baseVersion. Unless
// that is the latest version of the tenant's own type, it fails with [ErrPreconditionFailed].
func (s *Resources) UpdateType(ctx context.Context, name string, baseVersion int, spec ResourceSpec) (*ResourceType, error) {
	ctx = idempotency.For(ctx, "resource.updateType", name, baseVersion, idempotency.Values{spec})
	return oneResourceType(s.service.UpdateType(ctx, s.tenant, name, baseVersion, resource.Spec(spec)))
}

// Type returns one version of a type, or the latest for 0. The tenant's own type
// hides a shared one of the same name.
func (s *Resources) Type(ctx context.Context, name string, version int) (*ResourceType, error) {
	return oneResourceType(s.service.Type(ctx, s.tenant, name, version))
}

// Types lists the latest version of each type, by name.
func (s *Resources) Types(ctx context.Context, p Paging) (Page[ResourceType], error) {
	found, next, err := s.service.Types(ctx, s.tenant, p.Limit, p.Cursor)
	return pageOf(found, next, err, resourceTypeOf)
}
