package camunda

import (
	"cmp"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// DeployRequest deploys files together.
type DeployRequest struct {
	Documents []mortise.Document
	Tenant    string
}

// Deployment answers a [DeployRequest].
type Deployment struct {
	Key     mortise.Key       `json:"deploymentKey"`
	Tenant  string            `json:"tenantId"`
	Entries []DeploymentEntry `json:"deployments"`
}

// DeploymentEntry has exactly one of its fields set.
type DeploymentEntry struct {
	Process              *DeployedProcess              `json:"processDefinition,omitempty"`
	Form                 *DeployedForm                 `json:"form,omitempty"`
	Decision             *DecisionDefinition           `json:"decisionDefinition,omitempty"`
	DecisionRequirements *DeployedDecisionRequirements `json:"decisionRequirements,omitempty"`
	// Resource would be a file of another kind, which Mortise does not deploy.
	Resource *None `json:"resource,omitempty"`
}

// DeployedProcess is a version of a process in a [Deployment].
type DeployedProcess struct {
	Key     mortise.Key `json:"processDefinitionKey"`
	ID      string      `json:"processDefinitionId"`
	Version int         `json:"processDefinitionVersion"`
	File    string      `json:"resourceName"`
	Tenant  string      `json:"tenantId"`
}

// DeployedForm is a version of a form in a [Deployment].
type DeployedForm struct {
	Key     mortise.Key `json:"formKey"`
	ID      string      `json:"formId"`
	Version int         `json:"version"`
	File    string      `json:"resourceName"`
	Tenant  string      `json:"tenantId"`
}

// DeployedDecisionRequirements is a DMN file in a [Deployment].
type DeployedDecisionRequirements struct {
	Key     mortise.Key `json:"decisionRequirementsKey"`
	ID      string      `json:"decisionRequirementsId"`
	Name    string      `json:"decisionRequirementsName"`
	Version int         `json:"version"`
	File    string      `json:"resourceName"`
	Tenant  string      `json:"tenantId"`
}

func deploy(c *call, req DeployRequest) (*Deployment, error) {
	t, err := c.tenant(req.Tenant)
	if err != nil {
		return nil, err
	}
	deployment, err := t.Deploy(mortise.WithRollback(c.ctx), req.Documents...)
	if err != nil {
		return nil, err
	}
	id, entries, files := tenantID(t), []DeploymentEntry{}, map[mortise.Key]bool{}
	var requirements []DeploymentEntry
	for _, d := range deployment.Definitions {
		switch d.Kind {
		case mortise.KindProcess:
			entries = append(entries, DeploymentEntry{Process: &DeployedProcess{Key: d.Key, ID: d.ID, Version: d.Version, File: d.File, Tenant: id}})
		case mortise.KindForm:
			entries = append(entries, DeploymentEntry{Form: &DeployedForm{Key: d.Key, ID: d.ID, Version: d.Version, File: d.File, Tenant: id}})
		case mortise.KindDecision:
			file, err := c.decisionFile(t, d)
			if err != nil {
				return nil, err
			}
			entries = append(entries, DeploymentEntry{Decision: file.definition(t, d)})
			if first := file.versions[0]; !files[first.Key] {
				files[first.Key] = true
				requirements = append(requirements, DeploymentEntry{DecisionRequirements: &DeployedDecisionRequirements{
					Key: first.Key, ID: file.fileID, Name: file.fileName, Version: first.Version, File: d.File, Tenant: id,
				}})
			}
		}
	}
	// Programs take the first entry of a DMN file's deployment for its decision.
	return &Deployment{Key: deployment.Key, Tenant: id, Entries: append(entries, requirements...)}, nil
}

// version returns the version with a key, from the first of the caller's tenants that sees it.
func (c *call) version(key mortise.Key) (d *mortise.Definition, err error) {
	_, err = c.findTenant(key, func(t *mortise.Tenant) (err error) {
		d, err = t.DefinitionByKey(c.ctx, key)
		return err
	})
	return d, err
}

// DeleteResourceRequest deletes a version of a process, decision or form.
type DeleteResourceRequest struct {
	Key     mortise.Key `json:"-"`
	History bool        `json:"deleteHistory"`
	Reference
}

// DeletedResource answers a [DeleteResourceRequest].
type DeletedResource struct {
	Key mortise.Key `json:"resourceKey"`
	// Batch is the erasure of the history, if that was asked for.
	Batch *CreatedBatch `json:"batchOperation,omitzero"`
}

func deleteResource(c *call, req DeleteResourceRequest) (*DeletedResource, error) {
	d, err := c.version(req.Key)
	if err != nil {
		return nil, err
	}
	erases := req.History && d.Kind != mortise.KindForm // which has none
	if erases {
		c.role = mortise.RoleOperator // as for any erasure
	}
	t, err := c.tenant(d.Tenant) // the owner may be the shared tenant, which needs an administrator
	if err != nil {
		return nil, err
	}
	switch {
	case erases && d.Kind == mortise.KindDecision:
		return nil, Unsupported(`"deleteHistory" for a decision, whose evaluations are erased with their instances`)
	case erases && d.Tenant == mortise.SharedTenant:
		return nil, Unsupported(`"deleteHistory" for a shared process; erase its instances in each tenant`)
	}
	if err := c.deleteVersion(t, d); err != nil {
		return nil, err
	}
	if !erases {
		return &DeletedResource{Key: req.Key}, nil
	}
	c.action = "startOperation"
	if _, err := c.tenant(t.Name()); err != nil {
		return nil, err
	}
	erasure, err := bulk.Start(c.ctx, c.rows().Runner, c.rows().Index, t.Name(), bulk.Request{
		Action: bulk.ActionErase, Filter: instances.Filter{Process: d.ID, Definition: int64(d.Key)}, Itemized: true,
	})
	if err != nil { // not a status on which clients repeat the request
		return nil, fault.New(fault.Conflict, "the version was deleted, but the erasure of its instances failed to start (%s); delete them with a batch operation", fault.CodeOf(err))
	}
	return &DeletedResource{Key: req.Key, Batch: &batchOf(erasure).CreatedBatch}, nil
}

// deleteVersion deletes one version, or for a decision, those of its whole file. If it was the
// published one, the one before takes its place.
func (c *call) deleteVersion(t *mortise.Tenant, d *mortise.Definition) (err error) {
	ctx := definition.WithFallback(c.ctx)
	versions := []mortise.Definition{*d}
	if d.Kind == mortise.KindDecision {
		file, err := c.decisionFile(t, *d)
		if err != nil {
			return err
		}
		versions = file.versions
	}
	// The version with the key goes last, so that a request that fails midway can be repeated.
	for _, v := range versions {
		if v.Key != d.Key {
			err = cmp.Or(err, ignoreMissing(t.DeleteDefinitionVersion(ctx, v.ID, v.Version, mortise.OfKind(v.Kind))))
		}
	}
	if err != nil {
		return err
	}
	return t.DeleteDefinitionVersion(ctx, d.ID, d.Version, mortise.OfKind(d.Kind))
}
