package camunda

import (
	"slices"

	"github.com/mortise-engine/mortise"
)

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

func (f *decisionFile) row(t *mortise.Tenant, d mortise.Definition) object {
	return object{
		"decisionDefinitionKey": d.Key, "decisionDefinitionId": d.ID, "name": d.Name, "version": d.Version, "tenantId": tenantID(t),
		"decisionRequirementsId": f.fileID, "decisionRequirementsKey": f.versions[0].Key,
	}
}

func decisionDefinitions() *collection {
	return &collection{
		name: "decision-definitions", keyField: "decisionDefinitionKey", order: sortBy{Field: "decisionDefinitionKey"},
		fields: map[string]fieldKind{
			"decisionDefinitionKey": number, "decisionDefinitionId": text, "name": text, "version": number, "tenantId": text,
			"decisionRequirementsId": text, "decisionRequirementsKey": number,
		},
		read: func(s *scan, t *mortise.Tenant) error {
			files := map[mortise.Key]*decisionFile{} // by each of their versions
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
				s.add(files[d.Key].row(t, d))
				return nil
			})
		},
	}
}

func evaluate(c *call) (any, error) {
	var req struct {
		ID        string    `json:"decisionDefinitionId"`
		Key       long      `json:"decisionDefinitionKey"`
		Variables variables `json:"variables"`
		Tenant    string    `json:"tenantId"`
	}
	t, err := c.within(&req, &req.Tenant)
	if err != nil {
		return nil, err
	}
	if (req.ID == "") == (req.Key.key() == 0) {
		return nil, invalid("name the decision by either decisionDefinitionId or decisionDefinitionKey")
	}
	d := &mortise.Definition{ID: req.ID}
	if req.ID == "" {
		if d, err = c.versionOfKind(t, mortise.KindDecision, req.Key.key()); err != nil {
			return nil, err
		}
	}
	e, err := t.EvaluateDecision(c.ctx, d.ID, d.Version, req.Variables.value())
	if err == nil && d.Key == 0 {
		d, err = t.DefinitionByKey(c.ctx, e.Definition)
	}
	if err != nil {
		return nil, err
	}
	file, err := c.decisionFile(t, *d)
	if err != nil {
		return nil, err
	}
	key := passingKey()
	return object{
		"decisionDefinitionKey": d.Key, "decisionDefinitionId": d.ID, "decisionDefinitionName": d.Name, "decisionDefinitionVersion": d.Version,
		"decisionRequirementsId": file.fileID, "decisionRequirementsKey": file.versions[0].Key,
		"decisionEvaluationKey": key, "decisionInstanceKey": key, "tenantId": tenantID(t), "output": string(e.Result),
		"evaluatedDecisions": mapped(e.Steps, func(step mortise.DecisionStep) object { return file.step(t, step) }),
		// A failure is answered with a problem. Clients that validate need an id here all the same.
		"failureMessage": "", "failedDecisionDefinitionId": "-",
	}, nil
}

func (f *decisionFile) step(t *mortise.Tenant, step mortise.DecisionStep) object {
	column := func(prefix string) func(mortise.DecisionValue) object {
		return func(v mortise.DecisionValue) object {
			return object{prefix + "Id": v.ID, prefix + "Name": v.Name, prefix + "Value": string(v.Value)}
		}
	}
	o := object{
		"decisionDefinitionId": step.Decision, "decisionDefinitionName": step.Name, "decisionDefinitionType": constant(step.Kind),
		"output": string(step.Result), "tenantId": tenantID(t), "evaluatedInputs": mapped(step.Inputs, column("input")),
		"matchedRules": mapped(step.Rules, func(r mortise.DecisionRule) object {
			return object{"ruleId": r.ID, "ruleIndex": r.Index, "evaluatedOutputs": mapped(r.Outputs, column("output"))}
		}),
	}
	if i := slices.IndexFunc(f.versions, func(d mortise.Definition) bool { return d.ID == step.Decision }); i >= 0 {
		o["decisionDefinitionKey"], o["decisionDefinitionVersion"] = f.versions[i].Key, f.versions[i].Version
	}
	return o
}

func mapped[T any](items []T, view func(T) object) []object {
	views := make([]object, len(items))
	for i, item := range items {
		views[i] = view(item)
	}
	return views
}
