package camunda

import (
	"encoding/json"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// Resource is a version of a process, a decision or a form.
type Resource struct {
	Key        mortise.Key `json:"resourceKey"`
	ID         string      `json:"resourceId"`
	File       string      `json:"resourceName"`
	Version    int         `json:"version"`
	VersionTag string      `json:"versionTag,omitzero"`
	Tenant     string      `json:"tenantId"`
	// Content is the file as it was deployed.
	Content []byte `json:"-"`
}

// versionIn returns the version with a key, and the first of the caller's tenants that sees it.
func (c *call) versionIn(key mortise.Key) (t *mortise.Tenant, d *mortise.Definition, err error) {
	t, err = c.findTenant(key, func(t *mortise.Tenant) (err error) {
		d, err = t.DefinitionByKey(c.ctx, key)
		return err
	})
	return t, d, err
}

func getResource(c *call, key mortise.Key) (*Resource, error) {
	t, d, err := c.versionIn(key)
	if err != nil {
		return nil, err
	}
	return &Resource{Key: d.Key, ID: d.ID, File: d.File, Version: d.Version, VersionTag: d.VersionTag, Tenant: tenantID(t), Content: d.Document}, nil
}

// startForm answers nil for a version without one.
func startForm(c *call, key mortise.Key) (*TaskForm, error) {
	t, _, err := c.versionIn(key)
	if err != nil {
		return nil, err
	}
	lookup := func(ref definition.Ref) (*definition.Compiled, error) {
		return c.rows().Defs.Lookup(c.ctx, t.Name(), ref)
	}
	process, err := lookup(definition.Ref{Kind: definition.Process, Key: int64(key)})
	if err != nil {
		return nil, err
	}
	found, err := tasks.StartFormOf(process, lookup)
	if found == nil {
		return nil, err
	}
	if !json.Valid(found.Schema) {
		return nil, invalid("the form %q in the model is not JSON", found.ID)
	}
	form := &TaskForm{ID: found.ID, Schema: found.Schema, Tenant: tenantID(t)}
	if d := found.Definition; d != nil {
		form.Key, form.Version = mortise.Key(d.Key), d.Version
	}
	return form, nil
}
