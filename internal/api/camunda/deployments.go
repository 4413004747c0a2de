package camunda

import (
	"cmp"

	"github.com/mortise-engine/mortise"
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
			if first := file.versions[0]; !files[first.Key] {
				files[first.Key] = true
				entries = append(entries, DeploymentEntry{DecisionRequirements: &DeployedDecisionRequirements{
					Key: first.Key, ID: file.fileID, Name: file.fileName, Version: first.Version, File: d.File, Tenant: id,
				}})
			}
			entries = append(entries, DeploymentEntry{Decision: file.definition(t, d)})
		}
	}
	return &Deployment{Key: deployment.Key, Tenant: id, Entries: entries}, nil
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
	// Batch would be the deletion of the history.
	Batch *None `json:"batchOperation,omitzero"`
}

func deleteResource(c *call, req DeleteResourceRequest) (*DeletedResource, error) {
	if req.History {
		return nil, Unsupported(`the option "deleteHistory"; erase the version's instances first`)
	}
	if err := c.deleteVersion(req.Key); err != nil {
		return nil, err
	}
	return &DeletedResource{Key: req.Key}, nil
}

// deleteVersion deletes one version, or for a decision, those of its whole file.
func (c *call) deleteVersion(key mortise.Key) error {
	d, err := c.version(key)
	if err != nil {
		return err
	}
	t, err := c.tenant(d.Tenant) // the owner may be the shared tenant, which needs an administrator
	if err != nil {
		return err
	}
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
			err = cmp.Or(err, ignoreMissing(t.DeleteDefinitionVersion(c.ctx, v.ID, v.Version, mortise.OfKind(v.Kind))))
		}
	}
	if err != nil {
		return err
	}
	return t.DeleteDefinitionVersion(c.ctx, d.ID, d.Version, mortise.OfKind(d.Kind))
}
