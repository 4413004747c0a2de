package camunda

import (
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
)

// UserTask is a user task, open or ended.
type UserTask struct {
	Key             mortise.Key       `json:"userTaskKey"`
	Instance        mortise.Key       `json:"processInstanceKey"`
	Root            mortise.Key       `json:"rootProcessInstanceKey,omitzero"`
	Definition      mortise.Key       `json:"processDefinitionKey"`
	Process         string            `json:"processDefinitionId"`
	ProcessName     string            `json:"processName,omitzero"`
	Version         int               `json:"processDefinitionVersion"`
	Element         string            `json:"elementId"`
	Token           mortise.Key       `json:"elementInstanceKey"`
	Name            string            `json:"name,omitzero"`
	State           string            `json:"state"`
	Assignee        string            `json:"assignee,omitzero"`
	CandidateUsers  []string          `json:"candidateUsers"`
	CandidateGroups []string          `json:"candidateGroups"`
	Priority        int               `json:"priority"`
	Created         time.Time         `json:"creationDate"`
	Completed       time.Time         `json:"completionDate,omitzero"`
	Tags            []string          `json:"tags"`
	Due             time.Time         `json:"dueDate,omitzero"`
	FollowUp        time.Time         `json:"followUpDate,omitzero"`
	Form            mortise.Key       `json:"formKey,omitzero"`
	ExternalForm    string            `json:"externalFormReference,omitzero"`
	Headers         map[string]string `json:"customHeaders"`
	Tenant          string            `json:"tenantId"`

	hasForm bool
}

func userTasks() records[UserTask] {
	return recordsOf[UserTask](collection{
		name: "user-tasks", keyField: "userTaskKey", order: []SortBy{{Field: "creationDate"}},
		fields: map[string]fieldKind{
			"userTaskKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text, "elementId": text,
			"elementInstanceKey": number, "name": text, "state": text, "assignee": text, "candidateUser": texts, "candidateGroup": texts,
			"priority": number, "creationDate": moment, "completionDate": moment, "dueDate": moment, "followUpDate": moment, "tenantId": text,
			"processInstanceVariables": values, "localVariables": values, "tags": allTexts,
		},
		stored: map[string]string{
			"userTaskKey": "key", "processInstanceKey": "instance", "processDefinitionKey": "definition", "processDefinitionId": "process", "elementId": "element",
			"name": "name", "assignee": "assignee", "candidateUser": "candidate_users", "candidateGroup": "candidate_groups", "priority": "priority",
			"creationDate": "created", "completionDate": "ended", "dueDate": "due", "followUpDate": "follow_up", "tags": "tags",
		},
		states: []string{created, completed, canceled, "CREATING", "ASSIGNING", "UPDATING", "COMPLETING", "CANCELING", failed},
		read:   (*scan).readTasks,
	}).withDetails(addFormKey)
}

// readTasks reads the open tasks first, so that it misses none that ends meanwhile.
func (s *scan) readTasks(t *mortise.Tenant) error {
	q, _, err := s.narrowed(t)
	q = byArrival(s.inOrder(q, "key", "created", "ended"))
	for _, state := range [][]string{{tasks.Open, created, "ASSIGNING", "UPDATING", "COMPLETING"}, {tasks.Completed, completed}, {tasks.Canceled, canceled}} {
		part, wanted := s.ended(q)
		if state[0] == tasks.Open {
			part, wanted = s.unended(q, "key")
		}
		if err == nil && wanted && s.allows(state[1:]...) {
			err = s.rows().Tasks(s.ctx, t.Name(), state[0], part, func(task *tasks.Task) (bool, error) {
				err := s.addTask(t, task, state[1])
				return s.wantsAfter(part, task.Key, task.Created, task.Ended), err
			})
		}
	}
	return err
}

func (s *scan) addTask(t *mortise.Tenant, task *tasks.Task, state string) error {
	m, err := s.model(t, mortise.Key(task.Definition))
	if err != nil {
		return err
	}
	shown := &UserTask{
		Key: mortise.Key(task.Key), Instance: mortise.Key(task.Instance), Root: mortise.Key(task.Root), Definition: mortise.Key(task.Definition), Process: task.Process, ProcessName: m.name, Version: task.Version,
		Element: task.Element, Token: mortise.Key(task.Token), Name: task.Name, State: state, Assignee: task.Assignee,
		CandidateUsers: list.SplitNames(task.CandidateUsers), CandidateGroups: list.SplitNames(task.CandidateGroups), Priority: task.Priority,
		Created: timeOf(task.Created), Completed: timeOf(task.Ended), Due: timeOf(task.Due), FollowUp: timeOf(task.FollowUp),
		ExternalForm: task.ExternalForm, Headers: map[string]string{}, Tenant: tenantID(t), hasForm: task.Form != "" && state == created,
		Form: mortise.Key(task.FormVersion), Tags: list.SplitNames(task.Tags),
	}
	if state == created && task.Changing != "" {
		shown.State = upperSnakeCase(task.Changing)
	}
	_ = json.Unmarshal(task.Headers, &shown.Headers) // none are stored as nothing
	hidden := hiddenFields{"candidateUser": shown.CandidateUsers, "candidateGroup": shown.CandidateGroups}
	for field, scope := range map[string]mortise.Key{"processInstanceVariables": shown.Instance, "localVariables": shown.Token} {
		if s.filter.uses(field) {
			if hidden[field], err = s.ownVariables(t, scope); err != nil {
				return err
			}
		}
	}
	return s.add(shown, hidden)
}

// addFormKey takes another read, so it runs only for the tasks that are returned.
func addFormKey(c *call, task *UserTask) error {
	if !task.hasForm {
		return nil
	}
	form, err := c.engine.Tenant(tenantName(task.Tenant)).TaskForm(c.ctx, task.Key)
	if err != nil {
		return ignoreMissing(err)
	}
	task.Form = form.Definition
	return nil
}
