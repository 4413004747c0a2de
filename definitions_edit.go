package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// UpdateLatest is the compare-and-swap behind every edit of a definition. It
// reads the one latest version that f selects, and calls predicate, which may be
// nil, and then update with that same snapshot. Update may change Document,
// Name, Description and Labels. A new document replaces a draft in place, and
// follows any other version as a new draft. The write needs every stored field
// to be as it was read.
//
// It returns the latest version as updated, or fails with:
//   - [ErrNotFound] if f selects nothing, and [ErrInvalidRequest] if it selects
//     several definitions or update changes another field;
//   - [ErrConflict] if the predicate is false, or another writer came first;
//   - [ErrForbidden] if the version is a shared one;
//   - a callback's own error, unchanged.
//
// Each callback runs at most once. To try again, call UpdateLatest again.
func (t *Tenant) UpdateLatest(ctx context.Context, f DefinitionFilter, predicate func(Definition) (bool, error), update func(*Definition) error) (*Definition, error) {
	return updateLatest(ctx, t.definitions(), f.in(t.name), predicate, update)
}

// UpdateLatest is [Tenant.UpdateLatest] across all tenants, the shared one
// included. The definition keeps its owner. It is an administrator's call.
func (e *Engine) UpdateLatest(ctx context.Context, f DefinitionFilter, predicate func(Definition) (bool, error), update func(*Definition) error) (*Definition, error) {
	return updateLatest(ctx, e.definitions, f.in(""), predicate, update)
}

func updateLatest(ctx context.Context, s *definition.Service, f definition.Filter, predicate func(Definition) (bool, error), update func(*Definition) error) (*Definition, error) {
	var ask func(definition.Version) (bool, error)
	var edit func(*definition.Version) error
	if predicate != nil {
		ask = func(v definition.Version) (bool, error) { return predicate(definitionOf(&v)) }
	}
	if update != nil {
		edit = func(v *definition.Version) error {
			d := definitionOf(v)
			err := update(&d)
			*v = d.version()
			return err
		}
	}
	return oneDefinition(s.UpdateLatest(idempotency.For(ctx, "definition.updateLatest", f.ID), f, ask, edit))
}

// CreateDraft stores the first version of a definition, unpublished. The id may
// be empty if the document holds just one definition. If the tenant has that
// definition already, it fails with [ErrPreconditionFailed].
func (t *Tenant) CreateDraft(ctx context.Context, id string, document []byte) (*Definition, error) {
	return withModels(ctx, t, func() (*Definition, error) {
		return oneDefinition(t.definitions().Create(idempotency.For(ctx, "definition.create", id, idempotency.Values{document}), t.name, id, document))
	}, document)
}

// SaveDraft stores a document, which must be readable and hold a definition with
// that id, but may be unfinished. It replaces a draft in place, and follows any
// other version as a new draft with the same metadata.
//
// Like each edit that takes an etag, it needs the [Definition.ETag] of the latest
// version, and returns the latest version with its new one. Without an ETag it
// fails with [ErrPreconditionRequired], and with a stale one, or after a lost
// race, with [ErrPreconditionFailed]. The value of an If-Match header will do.
func (t *Tenant) SaveDraft(ctx context.Context, id, etag string, document []byte, options ...DefinitionOption) (*Definition, error) {
	return withModels(ctx, t, func() (*Definition, error) {
		return oneDefinition(t.definitions().SaveDraft(idempotency.For(ctx, "definition.saveDraft", id, idempotency.Values{document}), t.definitionNamed(id, options), etag, document))
	}, document)
}

// AddDraft is [Tenant.SaveDraft] that always adds a version. A draft before it
// stays in the history, where [Tenant.RevertDefinition] finds it.
func (t *Tenant) AddDraft(ctx context.Context, id, etag string, document []byte, options ...DefinitionOption) (*Definition, error) {
	return withModels(ctx, t, func() (*Definition, error) {
		return oneDefinition(t.definitions().AddDraft(idempotency.For(ctx, "definition.addDraft", id, idempotency.Values{document}), t.definitionNamed(id, options), etag, document))
	}, document)
}

// DefinitionMetadata is a change to a definition's metadata. A field that is nil
// stays as it is.
type DefinitionMetadata struct {
	Name        *string `json:"name,omitempty"`
	Description *string `json:"description,omitempty"`
	// Labels replaces all labels. An empty map removes them.
	Labels map[string]string `json:"labels,omitzero"`
}

// SetDefinitionMetadata changes the latest version's name, description or labels. It adds
// no version, and later versions inherit the change.
func (t *Tenant) SetDefinitionMetadata(ctx context.Context, id, etag string, m DefinitionMetadata, options ...DefinitionOption) (*Definition, error) {
	return oneDefinition(t.definitions().Describe(idempotency.For(ctx, "definition.describe", id, idempotency.Values{m}), t.definitionNamed(id, options), etag, definition.Metadata(m)))
}

// PublishDefinition makes the latest version the one that new instances start on. If it
// cannot run, PublishDefinition fails with [ErrModelInvalid].
//
// The other decisions or executable processes in its file are published in the same
// commit. Each gets a new version unless it has these bytes, so no draft is overwritten.
func (t *Tenant) PublishDefinition(ctx context.Context, id, etag string, options ...DefinitionOption) (*Definition, error) {
	return oneDefinition(t.definitions().Publish(idempotency.For(ctx, "definition.publish", id), t.definitionNamed(id, options), etag))
}

// RetractDefinition leaves a definition without a published version. Running instances go on.
func (t *Tenant) RetractDefinition(ctx context.Context, id, etag string, options ...DefinitionOption) (*Definition, error) {
	return oneDefinition(t.definitions().Retract(idempotency.For(ctx, "definition.retract", id), t.definitionNamed(id, options), etag))
}

// RevertDefinition is [Tenant.SaveDraft] with the document of an earlier version. It
// publishes nothing.
func (t *Tenant) RevertDefinition(ctx context.Context, id, etag string, version int, options ...DefinitionOption) (*Definition, error) {
	return oneDefinition(t.definitions().Revert(idempotency.For(ctx, "definition.revert", id, idempotency.Values{version}), t.definitionNamed(id, options), etag, version))
}

// DeleteDefinition deletes all versions of a definition in one commit. It needs the
// ETag of the latest. While an instance of any tenant runs on one of them, it fails
// with [ErrConflict] and deletes none. It cannot be part of a lent transaction.
func (t *Tenant) DeleteDefinition(ctx context.Context, id, etag string, options ...DefinitionOption) error {
	return t.definitions().Delete(idempotency.For(ctx, "definition.delete", id), t.definitionNamed(id, options), etag)
}

// DeleteDefinitionVersion deletes one version, and retracts it if it is published. While
// an instance of any tenant runs on it, it fails with [ErrConflict]. It cannot
// be part of a lent transaction.
func (t *Tenant) DeleteDefinitionVersion(ctx context.Context, id string, version int, options ...DefinitionOption) error {
	return t.definitions().DeleteVersion(idempotency.For(ctx, "definition.deleteVersion", id, version), t.definitionNamed(id, options), version)
}

// DeleteDefinitionVersionIf is [Tenant.DeleteDefinitionVersion] for a definition whose
// latest version still has that ETag. Otherwise it fails with [ErrPreconditionFailed].
func (t *Tenant) DeleteDefinitionVersionIf(ctx context.Context, id string, version int, etag string, options ...DefinitionOption) error {
	return t.definitions().DeleteVersionIf(idempotency.For(ctx, "definition.deleteVersion", id, version), t.definitionNamed(id, options), version, etag)
}
