package camunda

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/erase"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/browse"
)

// DecisionOperations are those on DMN files and on past evaluations.
type DecisionOperations struct {
	SearchRequirements Search[DecisionRequirements]
	GetRequirements    Get[DecisionRequirements]
	SearchInstances    Search[DecisionInstance]
	GetInstance        Operation[string, *DecisionInstanceDetails]
	DeleteEvaluation   Operation[KeyCommand, None]
}

func decisionOperations(b *backend) DecisionOperations {
	return DecisionOperations{
		SearchRequirements: operation(b, mortise.RoleViewer, "", decisionRequirements().search),
		GetRequirements:    operation(b, mortise.RoleViewer, "", decisionRequirements().get),
		SearchInstances:    operation(b, mortise.RoleViewer, "", decisionInstances().search),
		GetInstance:        operation(b, mortise.RoleViewer, "", getDecisionInstance),
		DeleteEvaluation:   command(b, mortise.RoleOperator, "eraseEvaluation", deleteEvaluation),
	}
}

// DecisionRequirements is a DMN file.
type DecisionRequirements = DeployedDecisionRequirements

func decisionRequirements() records[DecisionRequirements] {
	return recordsOf[DecisionRequirements](collection{
		name: "decision-requirements", keyField: "decisionRequirementsKey", order: []SortBy{{Field: "decisionRequirementsKey"}}, unprojected: true,
		fields: map[string]fieldKind{
			"decisionRequirementsKey": number, "decisionRequirementsId": text, "decisionRequirementsName": text, "version": number, "resourceName": text, "tenantId": text,
		},
		read: func(s *scan, t *mortise.Tenant) error {
			seen := map[mortise.Key]bool{}
			return s.eachVersion(t, mortise.KindDecision, "", func(d mortise.Definition) error {
				if seen[d.Key] {
					return nil
				}
				file, err := s.decisionFile(t, d)
				if err != nil {
					return err
				}
				for _, v := range file.versions {
					seen[v.Key] = true
				}
				first := file.versions[0]
				return s.add(&DecisionRequirements{Key: first.Key, ID: file.fileID, Name: file.fileName, Version: first.Version, File: first.File, Tenant: tenantID(t)}, nil)
			})
		},
	})
}

// DecisionInstance is one of the decisions that an evaluation needed. Its Result is JSON text.
type DecisionInstance struct {
	Key               string      `json:"decisionEvaluationInstanceKey"`
	Evaluation        mortise.Key `json:"decisionEvaluationKey"`
	Definition        mortise.Key `json:"decisionDefinitionKey"`
	ID                string      `json:"decisionDefinitionId"`
	Name              string      `json:"decisionDefinitionName"`
	Version           int         `json:"decisionDefinitionVersion"`
	Type              string      `json:"decisionDefinitionType"`
	RootDefinition    mortise.Key `json:"rootDecisionDefinitionKey"`
	Instance          mortise.Key `json:"processInstanceKey,omitzero"`
	Root              mortise.Key `json:"rootProcessInstanceKey,omitzero"`
	ProcessDefinition mortise.Key `json:"processDefinitionKey,omitzero"`
	Token             mortise.Key `json:"elementInstanceKey,omitzero"`
	Time              time.Time   `json:"evaluationDate"`
	State             string      `json:"state"`
	Failure           string      `json:"evaluationFailure,omitzero"`
	Result            string      `json:"result"`
	Tenant            string      `json:"tenantId"`

	// evaluated is set only for a scan that wants whole values.
	evaluated EvaluatedDecision
}

// DecisionInstanceDetails is a [DecisionInstance] with how its table came to the result.
type DecisionInstanceDetails struct {
	DecisionInstance
	Inputs []EvaluatedInput `json:"evaluatedInputs"`
	Rules  []MatchedRule    `json:"matchedRules"`
}

func decisionInstances() records[DecisionInstance] {
	return recordsOf[DecisionInstance](collection{
		name: "decision-instances", keyField: "decisionEvaluationInstanceKey", order: []SortBy{{Field: "evaluationDate", Order: descending}},
		fields: map[string]fieldKind{
			"decisionEvaluationInstanceKey": text, "decisionEvaluationKey": number, "state": text, "evaluationFailure": text, "evaluationDate": moment,
			"decisionDefinitionKey": number, "decisionDefinitionId": text, "decisionDefinitionName": text, "decisionDefinitionVersion": number,
			"decisionDefinitionType": text, "rootDecisionDefinitionKey": number, "decisionRequirementsKey": number,
			"processDefinitionKey": number, "processInstanceKey": number, "elementInstanceKey": number, "tenantId": text,
		},
		stored: map[string]string{
			"decisionEvaluationKey": "key", "evaluationDate": "time", "rootDecisionDefinitionKey": "decision_definition",
			"processDefinitionKey": "definition", "elementInstanceKey": "token",
		},
		states: []string{"EVALUATED", failed, "UNSPECIFIED", "UNKNOWN"},
		read:   (*scan).readDecisionInstances,
	})
}

// evaluationOf returns the key of a decision instance's evaluation, or 0.
func evaluationOf(instance string) mortise.Key {
	digits, _, _ := strings.Cut(instance, "-")
	key, _ := mortise.ParseKey(digits)
	return key
}

func (s *scan) readDecisionInstances(t *mortise.Tenant) error {
	q, instances, err := s.narrowed(t)
	if err != nil {
		return err
	}
	if instances != nil { // the source has the index
		q = q.With("source", browse.Is, mapped(instances, func(key mortise.Key) any { return int64(key) })...)
	}
	if named, limited := s.filter.among(s.keyField); limited {
		q = q.With("key", browse.Is, mapped(named, func(key scalar) any { return int64(evaluationOf(key.S)) })...)
	}
	q, files := s.inOrder(q, "key", "time"), map[int64]*decisionFile{}
	return s.rows().Evaluations(s.ctx, t.Name(), s.filter.only("decisionDefinitionId").S, q, func(e *search.Evaluation) (bool, error) {
		if files[e.DecisionDefinition] == nil {
			if files[e.DecisionDefinition], err = s.fileOf(t, e); err != nil {
				return false, err
			}
		}
		err := s.addEvaluation(t, files[e.DecisionDefinition], e)
		return s.wantsAfter(q, e.Key, e.Time, 0), err
	})
}

// fileOf makes do with what an evaluation says of its decision, if that has been deleted.
func (c *call) fileOf(t *mortise.Tenant, e *search.Evaluation) (*decisionFile, error) {
	d, err := t.DefinitionByKey(c.ctx, mortise.Key(e.DecisionDefinition))
	if err != nil {
		gone := mortise.Definition{Key: mortise.Key(e.DecisionDefinition), ID: e.Decision, Name: e.Decision, Version: e.DecisionVersion}
		return &decisionFile{model: &model{}, versions: []mortise.Definition{gone}}, ignoreMissing(err)
	}
	return c.decisionFile(t, *d)
}

// withheld is the result of an evaluation whose values are sensitive, or were too large to keep.
const withheld = `"(withheld)"`

func (s *scan) addEvaluation(t *mortise.Tenant, file *decisionFile, e *search.Evaluation) error {
	var steps []mortise.DecisionStep
	if json.Unmarshal([]byte(e.Steps), &steps) != nil || len(steps) == 0 {
		steps = []mortise.DecisionStep{{Decision: e.Decision, Name: e.Decision, Result: json.RawMessage(cmp.Or(e.Result, withheld))}}
	}
	for i, step := range steps {
		d := file.evaluated(t, step)
		if !slices.Contains([]string{"DECISION_TABLE", "LITERAL_EXPRESSION"}, d.Type) {
			d.Type = "UNKNOWN"
		}
		record := &DecisionInstance{
			Key: fmt.Sprintf("%d-%d", e.Key, i+1), Evaluation: mortise.Key(e.Key), ID: d.ID, Name: d.Name, Type: d.Type,
			Definition: cmp.Or(d.Definition, mortise.Key(e.DecisionDefinition)), Version: cmp.Or(d.Version, e.DecisionVersion), RootDefinition: mortise.Key(e.DecisionDefinition),
			Instance: mortise.Key(e.Instance), Root: mortise.Key(e.Root), ProcessDefinition: mortise.Key(e.Definition), Token: mortise.Key(e.Token),
			Time: timeOf(e.Time), State: "EVALUATED", Result: d.Output, Tenant: tenantID(t),
		}
		if e.Instance == 0 { // the Java client cannot read null for these
			record.Instance, record.ProcessDefinition, record.Token = -1, -1, -1
		}
		if e.Failure != "" && i == len(steps)-1 { // an evaluation stops at the decision that fails
			record.State, record.Failure = failed, e.Failure
		}
		if s.wholeValues {
			record.evaluated = d
		}
		if err := s.add(record, hiddenFields{"decisionRequirementsKey": file.versions[0].Key}); err != nil {
			return err
		}
	}
	return nil
}

func getDecisionInstance(c *call, key string) (*DecisionInstanceDetails, error) {
	found, err := decisionInstances().searchWith(c, SearchRequest{Filter: Filter{}.with("decisionEvaluationInstanceKey", key)}, true, (*scan).readAll)
	if err != nil {
		return nil, err
	}
	if len(found.Items) == 0 {
		return nil, fault.New(fault.NotFound, "there is no decision instance %.80q", key)
	}
	d := found.Items[0]
	return &DecisionInstanceDetails{DecisionInstance: *d, Inputs: d.evaluated.Inputs, Rules: d.evaluated.Rules}, nil
}

func deleteEvaluation(c *call, req KeyCommand) error {
	var found mortise.Page[mortise.PastEvaluation]
	t, err := c.findTenant(req.Key, func(t *mortise.Tenant) (err error) {
		found, err = t.Evaluations(c.ctx, mortise.EvaluationFilter{Key: req.Key}, mortise.Paging{})
		if err == nil && len(found.Items) == 0 {
			return fault.New(fault.NotFound, "there is no evaluation %d", req.Key)
		}
		return err
	})
	if err != nil {
		return err
	}
	if instance := found.Items[0].Instance; instance != 0 {
		return fault.New(fault.Conflict, "evaluation %d is part of the history of instance %d, and is deleted with that", req.Key, instance)
	}
	return erase.Evaluation(c.ctx, c.rows().Runner, t.Name(), int64(req.Key))
}
