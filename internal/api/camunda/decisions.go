package camunda

import "github.com/mortise-engine/mortise"

// decisionFile stands for a decision requirements graph. The engine has no record of
// a file, so the key of its first decision serves as the file's.
type decisionFile struct {
	*model
	// versions are those that were deployed together. There is at least one.
	versions []mortise.Definition
}

func (c *call) decisionFile(t *mortise.Tenant, d mortise.Definition) (*decisionFile, error) {
	m, err := c.model(t, d.Key)
	if err != nil {
		return nil, err
	}
	file, owner := &decisionFile{model: m}, c.engine.Tenant(d.Tenant)
	for _, id := range m.decisions {
		if id == d.ID {
			file.versions = append(file.versions, d)
		} else if d.Deployment != 0 {
			err := all(c.versionsOf(owner, mortise.KindDecision, id), func(v mortise.Definition) error {
				if v.Deployment == d.Deployment && v.Tenant == d.Tenant {
					file.versions = append(file.versions, v)
				}
				return nil
			})
			if ignoreMissing(err) != nil {
				return nil, err
			}
		}
	}
	if len(file.versions) == 0 { // d was deleted meanwhile
		file.versions = append(file.versions, d)
	}
	return file, nil
}

// DecisionDefinition is one version of a decision. Its requirements are its DMN file.
type DecisionDefinition struct {
	Key                 mortise.Key `json:"decisionDefinitionKey"`
	ID                  string      `json:"decisionDefinitionId"`
	Name                string      `json:"name"`
	Version             int         `json:"version"`
	RequirementsKey     mortise.Key `json:"decisionRequirementsKey"`
	RequirementsID      string      `json:"decisionRequirementsId"`
	RequirementsName    string      `json:"decisionRequirementsName"`
	RequirementsVersion int         `json:"decisionRequirementsVersion"`
	Tenant              string      `json:"tenantId"`
}

func (f *decisionFile) definition(t *mortise.Tenant, d mortise.Definition) *DecisionDefinition {
	return &DecisionDefinition{
		Key: d.Key, ID: d.ID, Name: d.Name, Version: d.Version, RequirementsKey: f.versions[0].Key, RequirementsID: f.fileID,
		RequirementsName: f.fileName, RequirementsVersion: f.versions[0].Version, Tenant: tenantID(t),
	}
}

func decisionDefinitions() records[DecisionDefinition] {
	return recordsOf[DecisionDefinition](collection{
		name: "decision-definitions", keyField: "decisionDefinitionKey", order: []SortBy{{Field: "decisionDefinitionKey"}}, unprojected: true,
		fields: map[string]fieldKind{
			"decisionDefinitionKey": number, "decisionDefinitionId": text, "name": text, "version": number, "tenantId": text,
			"decisionRequirementsId": text, "decisionRequirementsKey": number,
		},
		read: func(s *scan, t *mortise.Tenant) error {
			files := map[mortise.Key]*decisionFile{} // by the key of each decision in the file
			return s.eachVersion(t, mortise.KindDecision, "decisionDefinitionId", func(d mortise.Definition) error {
				if files[d.Key] == nil {
					file, err := s.decisionFile(t, d)
					if err != nil {
						return err
					}
					for _, v := range file.versions {
						files[v.Key] = file
					}
				}
				return s.add(files[d.Key].definition(t, d), nil)
			})
		},
	})
}
