package mortise

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/service/definition"
)

// DefinitionKind says what a definition describes.
type DefinitionKind string

// The kinds of definition. One id may name one of each. Alone, it means the
// first in this order; see [OfKind].
const (
	KindProcess  DefinitionKind = "process"
	KindDecision DefinitionKind = "decision"
	KindForm     DefinitionKind = "form"
)

// Definition is one version of a process, a decision or a form. At every moment
// exactly one version is the latest, and at most one is published.
type Definition struct {
	ID string `json:"id"`
	// Tenant is the owner, which may be [SharedTenant].
	Tenant string         `json:"tenant"`
	Kind   DefinitionKind `json:"kind"`
	// Version counts from 1. A number is never used again, even after a deletion.
	Version int `json:"version"`
	// Key identifies the version among those of all definitions.
	Key    Key  `json:"key"`
	Latest bool `json:"latest"`
	// Published marks the version that new instances start on.
	Published bool `json:"published"`
	// Draft marks a version that was never published. The document of any other
	// never changes.
	Draft bool `json:"draft"`
	// PublishedVersion is the number of the definition's published version, or 0.
	PublishedVersion int `json:"publishedVersion,omitempty"`

	Name        string            `json:"name"`
	Description string            `json:"description"`
	Labels      map[string]string `json:"labels"`

	// File is the name of the file that was deployed.
	File string `json:"file,omitempty"`
	// Deployment is 0 for a version that was not deployed, but edited or imported.
	Deployment Key `json:"deployment,omitempty"`
	// VersionTag is the document's own label for this version.
	VersionTag string    `json:"versionTag,omitempty"`
	Created    time.Time `json:"created"`

	// ETag is strong and quoted. That of the latest version covers content,
	// metadata and publication, and is what an edit is based on. Lists leave it out.
	ETag string `json:"etag,omitempty"`
	// Document is the file, byte for byte. Lists and deployments leave it out,
	// and so does a repeat under an idempotency key.
	Document []byte `json:"-"`
}

func definitionOf(v *definition.Version) Definition {
	return Definition{
		ID: v.ID, Tenant: v.Tenant, Kind: DefinitionKind(v.Kind), Version: v.Version, Key: Key(v.Key),
		Latest: v.Latest, Published: v.Published, Draft: v.Draft, PublishedVersion: v.PublishedVersion,
		Name: v.Name, Description: v.Description, Labels: v.Labels,
		File: v.Resource, Deployment: Key(v.Deployment), VersionTag: v.VersionTag, Created: v.Created,
		ETag: v.ETag, Document: v.Document,
	}
}

func (d Definition) version() definition.Version {
	return definition.Version{
		ID: d.ID, Tenant: d.Tenant, Kind: definition.Kind(d.Kind), Version: d.Version, Key: int64(d.Key),
		Latest: d.Latest, Published: d.Published, Draft: d.Draft, PublishedVersion: d.PublishedVersion,
		Name: d.Name, Description: d.Description, Labels: d.Labels,
		Resource: d.File, Deployment: int64(d.Deployment), VersionTag: d.VersionTag, Created: d.Created,
		ETag: d.ETag, Document: d.Document,
	}
}

func oneDefinition(v *definition.Version, err error) (*Definition, error) {
	if err != nil {
		return nil, err
	}
	return new(definitionOf(v)), nil
}

// DefinitionFilter selects definitions by their latest version. A field that is
// left out matches all of them.
type DefinitionFilter struct {
	ID   string
	Kind DefinitionKind
	// Name must be equal, and Search a part of the id or the name. Case counts.
	Name, Search string
	// Labels must all be present, with these values.
	Labels map[string]string
	// Owner narrows a call on [Engine] to one tenant's definitions. A call on a
	// [Tenant] has its scope already, and ignores it.
	Owner string
}

// in scopes f to a tenant, or to all if that is empty.
func (f DefinitionFilter) in(tenant string) definition.Filter {
	return definition.Filter{
		Tenant: cmp.Or(tenant, f.Owner), AllTenants: tenant == "",
		ID: f.ID, Kind: definition.Kind(f.Kind), Name: f.Name, Search: f.Search, Labels: f.Labels,
	}
}

// DefinitionOption says more exactly which definition an id means.
type DefinitionOption func(*definitionConfig)

type definitionConfig = definition.Filter

// OfKind picks among a process, a decision and a form that have the same id.
// The empty kind means the first of them that exists.
func OfKind(kind DefinitionKind) DefinitionOption {
	return func(f *definitionConfig) { f.Kind = definition.Kind(kind) }
}

func (t *Tenant) definitionNamed(id string, options []DefinitionOption) definition.Filter {
	f := definition.Filter{Tenant: t.name, ID: id}
	for _, option := range options {
		option(&f)
	}
	return f
}

// Definition returns the latest version of the tenant's definition with that id,
// or else of the shared one.
func (t *Tenant) Definition(ctx context.Context, id string, options ...DefinitionOption) (*Definition, error) {
	return t.DefinitionVersion(ctx, id, 0, options...)
}

// DefinitionVersion returns one version of a definition: the latest if version is 0.
func (t *Tenant) DefinitionVersion(ctx context.Context, id string, version int, options ...DefinitionOption) (*Definition, error) {
	return oneDefinition(t.definitions().Get(ctx, t.definitionNamed(id, options), version))
}

// DefinitionByKey returns a version that is or was published, such as the one
// that an instance runs on.
func (t *Tenant) DefinitionByKey(ctx context.Context, key Key) (*Definition, error) {
	return oneDefinition(t.definitions().ByKey(ctx, t.name, int64(key)))
}

// DefinitionVersions lists a definition's history, newest first.
func (t *Tenant) DefinitionVersions(ctx context.Context, id string, p Paging, options ...DefinitionOption) (Page[Definition], error) {
	versions, next, err := t.definitions().Versions(ctx, t.definitionNamed(id, options), p.Limit, p.Cursor)
	return pageOf(versions, next, err, definitionOf)
}

// Definitions lists the latest version of each of the tenant's definitions, and
// of each shared one that those do not hide, by id. A page may be short and
// still have a Next.
func (t *Tenant) Definitions(ctx context.Context, f DefinitionFilter, p Paging) (Page[Definition], error) {
	versions, next, err := t.definitions().List(ctx, f.in(t.name), p.Limit, p.Cursor)
	return pageOf(versions, next, err, definitionOf)
}

// Definitions lists the latest versions of every tenant. It is an
// administrator's call.
func (e *Engine) Definitions(ctx context.Context, f DefinitionFilter, p Paging) (Page[Definition], error) {
	versions, next, err := e.definitions.List(ctx, f.in(""), p.Limit, p.Cursor)
	return pageOf(versions, next, err, definitionOf)
}
