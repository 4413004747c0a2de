package camunda

import (
	"time"

	"github.com/mortise-engine/mortise"
)

// UserTask is an open user task.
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
		name: "user-tasks", keyField: "userTaskKey", order: SortBy{Field: "creationDate"}, inOrder: true,
		fields: map[string]fieldKind{
			"userTaskKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text, "elementId": text,
			"elementInstanceKey": number, "name": text, "state": text, "assignee": text, "candidateUser": texts, "candidateGroup": texts,
			"priority": number, "creationDate": moment, "dueDate": moment, "followUpDate": moment, "tenantId": text,
			"processInstanceVariables": values, "localVariables": values,
		},
		states:       []string{"CREATED"},
		unusedStates: []string{"CREATING", "ASSIGNING", "UPDATING", "COMPLETING", "CANCELING", "FAILED"},
		endedStates:  []string{completed, "CANCELED"},
		read: func(s *scan, t *mortise.Tenant) error {
			return s.eachOwner(t, func(instance mortise.Key) (err error) {
				f := mortise.TaskFilter{
					Instance: instance, Element: s.filter.only("elementId").S, Assignee: s.filter.only("assignee").S,
					CandidateUser: s.filter.only("candidateUser").S, CandidateGroup: s.filter.only("candidateGroup").S,
				}
				if f.Process, err = s.process(t); err != nil {
					return err
				}
				return each(s, func(p mortise.Paging) (mortise.Page[mortise.Task], error) { return t.Tasks(s.ctx, f, p) },
					func(task mortise.Task) error { return ignoreMissing(s.addTask(t, task)) })
			})
		},
	}).withDetails(addFormKey)
}

func (s *scan) addTask(t *mortise.Tenant, task mortise.Task) error {
	m, err := s.model(t, task.Definition)
	if err != nil {
		return err
	}
	hidden := hiddenFields{"candidateUser": task.CandidateUsers, "candidateGroup": task.CandidateGroups}
	for field, scope := range map[string]mortise.Key{"processInstanceVariables": task.Instance, "localVariables": task.Token} {
		if !s.filter.uses(field) {
			continue
		}
		own, err := t.LocalVariables(s.ctx, scope)
		if err == nil {
			hidden[field], err = byName(own)
		}
		if ignoreMissing(err) != nil {
			return err
		}
	}
	s.add(&UserTask{
		Key: task.Key, Instance: task.Instance, Definition: task.Definition, Process: task.Process, ProcessName: m.name, Version: task.Version,
		Element: task.Element, Token: task.Token, Name: task.Name, State: "CREATED", Assignee: task.Assignee,
		CandidateUsers: task.CandidateUsers, CandidateGroups: task.CandidateGroups, Priority: task.Priority,
		Created: task.Created, Due: task.Due, FollowUp: task.FollowUp,
		ExternalForm: task.ExternalForm, Headers: task.Headers, Tenant: tenantID(t), hasForm: task.Form != "",
	}, hidden)
	return nil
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
