package camunda

import (
	"errors"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// ProcessDefinition is one version of a process.
type ProcessDefinition struct {
	Key          mortise.Key `json:"processDefinitionKey"`
	ID           string      `json:"processDefinitionId"`
	Name         string      `json:"name,omitzero"`
	File         string      `json:"resourceName"`
	Version      int         `json:"version"`
	VersionTag   string      `json:"versionTag,omitzero"`
	State        string      `json:"state"`
	HasStartForm bool        `json:"hasStartForm"`
	Tenant       string      `json:"tenantId"`
}

func processDefinitions() records[ProcessDefinition] {
	return recordsOf[ProcessDefinition](collection{
		name: "process-definitions", keyField: "processDefinitionKey", order: []SortBy{{Field: "processDefinitionKey"}}, unprojected: true,
		fields: map[string]fieldKind{
			"processDefinitionKey": number, "processDefinitionId": text, "name": text, "resourceName": text, "version": number,
			"versionTag": text, "tenantId": text, "hasStartForm": flag, "isLatestVersion": flag,
		},
		read: func(s *scan, t *mortise.Tenant) error {
			// In Camunda, isLatestVersion=false means all versions, the latest included.
			latestOnly := s.filter.only("isLatestVersion").N == 1
			return s.eachVersion(t, mortise.KindProcess, "processDefinitionId", func(d mortise.Definition) error {
				if latestOnly && !d.Published {
					return nil
				}
				m, err := s.model(t, d.Key)
				if err != nil {
					return err
				}
				return s.add(&ProcessDefinition{
					Key: d.Key, ID: d.ID, Name: d.Name, File: d.File, Version: d.Version, VersionTag: d.VersionTag,
					State: active, HasStartForm: m.hasStartForm, Tenant: tenantID(t),
				}, hiddenFields{"isLatestVersion": latestOnly})
			})
		},
	})
}

// eachVersion visits the versions that are or were published. Camunda has no drafts.
func (s *scan) eachVersion(t *mortise.Tenant, kind mortise.DefinitionKind, idField string, visit func(mortise.Definition) error) error {
	return s.eachKey(s.keyField, func(key mortise.Key) error {
		if key != 0 {
			d, err := t.DefinitionByKey(s.ctx, key)
			if err != nil || d.Kind != kind {
				return err
			}
			return visit(*d)
		}
		return all(func(p mortise.Paging) (mortise.Page[mortise.Definition], error) {
			return t.Definitions(s.ctx, mortise.DefinitionFilter{Kind: kind, ID: s.filter.only(idField).S}, p)
		}, func(latest mortise.Definition) error {
			return ignoreMissing(all(s.versionsOf(t, kind, latest.ID), func(d mortise.Definition) error {
				if d.Draft {
					return nil
				}
				return visit(d)
			}))
		})
	})
}

func (c *call) versionsOf(t *mortise.Tenant, kind mortise.DefinitionKind, id string) func(mortise.Paging) (mortise.Page[mortise.Definition], error) {
	return func(p mortise.Paging) (mortise.Page[mortise.Definition], error) {
		return t.DefinitionVersions(c.ctx, id, p, mortise.OfKind(kind))
	}
}

// versionOfKind returns the version with a key, for an engine call that takes an id and
// a version number. It fails if those would name another version in this tenant.
func (c *call) versionOfKind(t *mortise.Tenant, kind mortise.DefinitionKind, key mortise.Key) (*mortise.Definition, error) {
	d, err := t.DefinitionByKey(c.ctx, key)
	if err != nil {
		return nil, err
	}
	if d.Kind != kind {
		return nil, fault.New(fault.NotFound, "the key %d is that of a %s, and not of a %s", key, d.Kind, kind)
	}
	if d.Tenant == t.Name() {
		return d, nil
	}
	named, err := t.DefinitionVersion(c.ctx, d.ID, d.Version, mortise.OfKind(kind))
	if errors.Is(err, fault.NotFound) || err == nil && named.Key != key {
		err = fault.New(fault.Conflict, "the key %d is that of the shared %s %q, which the tenant's own hides", key, kind, d.ID)
	}
	return d, err
}

// XML is a BPMN or DMN file as it was deployed.
type XML []byte

func documentOf(kind mortise.DefinitionKind) func(*call, mortise.Key) (XML, error) {
	return func(c *call, key mortise.Key) (XML, error) {
		d, err := c.version(key)
		if err != nil {
			return nil, err
		}
		if d.Kind != kind {
			return nil, fault.New(fault.NotFound, "there is no %s with the key %d", kind, d.Key)
		}
		return d.Document, nil
	}
}

// all visits every entry of a list.
func all[T any](list func(mortise.Paging) (mortise.Page[T], error), visit func(T) error) error {
	for paging := (mortise.Paging{Limit: listPage}); ; {
		page, err := list(paging)
		for i := 0; i < len(page.Items) && err == nil; i++ {
			err = visit(page.Items[i])
		}
		paging.Cursor = page.Next
		if err != nil || page.Next == "" {
			return err
		}
	}
}
