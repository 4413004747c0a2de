package camunda

import (
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise"
)

// changeset changes a user task. Null keeps a value, and an empty one clears it.
type changeset struct {
	Due             *date     `json:"dueDate"`
	FollowUp        *date     `json:"followUpDate"`
	CandidateUsers  *[]string `json:"candidateUsers"`
	CandidateGroups *[]string `json:"candidateGroups"`
	Priority        *int      `json:"priority"`
}

func (c changeset) changes() mortise.TaskChanges {
	return mortise.TaskChanges{
		Due: (*time.Time)(c.Due), FollowUp: (*time.Time)(c.FollowUp), CandidateUsers: c.CandidateUsers, CandidateGroups: c.CandidateGroups, Priority: c.Priority,
	}
}

// aboutTask is about for a command with an action. One of the caller's own would have
// to reach the task's listeners, which are told none.
func (c *call) aboutTask(body any, action *string, usual string) (*mortise.Tenant, mortise.Key, error) {
	t, key, err := c.about(body)
	if err == nil && *action != "" && *action != usual {
		err = unsupported("the custom action %.80q; leave it out, or send %q", *action, usual)
	}
	return t, key, err
}

func completeTask(c *call) (any, error) {
	var req struct {
		Variables variables `json:"variables"`
		Action    string    `json:"action"`
	}
	t, key, err := c.aboutTask(&req, &req.Action, "complete")
	if err != nil {
		return nil, err
	}
	return nil, t.CompleteTask(c.ctx, key, req.Variables.value())
}

func assignTask(c *call) (any, error) {
	req := struct {
		Assignee string `json:"assignee"`
		Override bool   `json:"allowOverride"`
		Action   string `json:"action"`
	}{Override: true}
	t, key, err := c.aboutTask(&req, &req.Action, "assign")
	switch {
	case err != nil:
		return nil, err
	case req.Assignee == "":
		return nil, invalid(`"assignee" is missing`)
	case req.Override:
		return nil, t.UpdateTask(c.ctx, key, mortise.TaskChanges{Assignee: &req.Assignee})
	}
	return nil, t.ClaimTask(c.ctx, key, req.Assignee)
}

func unassignTask(c *call) (any, error) {
	t, key, err := c.about(&struct{}{})
	if err != nil {
		return nil, err
	}
	return nil, t.ReleaseTask(c.ctx, key)
}

func updateTask(c *call) (any, error) {
	var req struct {
		Changeset changeset `json:"changeset"`
		Action    string    `json:"action"`
		// The older client sends the changes bare.
		changeset
	}
	t, key, err := c.aboutTask(&req, &req.Action, "update")
	none := (changeset{})
	switch {
	case err != nil:
		return nil, err
	case (req.Changeset == none) == (req.changeset == none):
		return nil, invalid("send one changeset, with at least one of dueDate, followUpDate, candidateUsers, candidateGroups and priority")
	case req.Changeset == none:
		req.Changeset = req.changeset
	}
	return nil, t.UpdateTask(c.ctx, key, req.Changeset.changes())
}

func taskForm(c *call) (any, error) {
	t, key, err := c.about(&struct{}{})
	if err != nil {
		return nil, err
	}
	task, err := t.Task(c.ctx, key)
	if err != nil || task.Form == "" {
		return nil, err
	}
	form, err := t.TaskForm(c.ctx, key)
	if err != nil {
		return nil, err
	}
	if !json.Valid(form.Schema) {
		return nil, invalid("the form %q in the model is not JSON", form.ID)
	}
	return object{"formId": form.ID, "schema": form.Schema, "tenantId": tenantID(t)}.with("version", form.Version).with("formKey", form.Definition), nil
}

func userTasks() *collection {
	return &collection{
		name: "user-tasks", keyField: "userTaskKey", order: sortBy{Field: "creationDate"}, inOrder: true,
		fields: map[string]fieldKind{
			"userTaskKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text, "elementId": text,
			"elementInstanceKey": number, "name": text, "state": text, "assignee": text, "candidateUser": texts, "candidateGroup": texts,
			"priority": number, "creationDate": moment, "dueDate": moment, "followUpDate": moment, "tenantId": text,
			"processInstanceVariables": values, "localVariables": values,
		},
		hidden:       []string{"candidateUser", "candidateGroup", "hasForm"},
		finish:       addFormKey,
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
	}
}

func (s *scan) addTask(t *mortise.Tenant, task mortise.Task) error {
	m, err := s.model(t, task.Definition)
	if err != nil {
		return err
	}
	row := object{
		"userTaskKey": task.Key, "processInstanceKey": task.Instance, "processDefinitionKey": task.Definition, "processDefinitionId": task.Process,
		"processDefinitionVersion": task.Version, "elementId": task.Element, "elementInstanceKey": task.Token, "state": "CREATED", "hasForm": task.Form != "",
		"candidateUsers": task.CandidateUsers, "candidateUser": task.CandidateUsers, "candidateGroups": task.CandidateGroups, "candidateGroup": task.CandidateGroups,
		"priority": task.Priority, "creationDate": task.Created, "customHeaders": task.Headers, "tenantId": tenantID(t),
	}.with("name", task.Name).with("processName", m.name).with("assignee", task.Assignee).
		with("dueDate", task.Due).with("followUpDate", task.FollowUp).with("externalFormReference", task.ExternalForm)
	for field, scope := range map[string]mortise.Key{"processInstanceVariables": task.Instance, "localVariables": task.Token} {
		if !s.filter.uses(field) {
			continue
		}
		own, err := t.LocalVariables(s.ctx, scope)
		if err == nil {
			row[field], err = byName(own)
		}
		if err != nil {
			return err
		}
	}
	s.add(row)
	return nil
}

// addFormKey is left until a task is on the page, since its form takes a look-up.
func addFormKey(c *call, row object) error {
	tenant, _ := row["tenantId"].(string)
	key, _ := row["userTaskKey"].(mortise.Key)
	if row["hasForm"] != true {
		return nil
	}
	form, err := c.engine.Tenant(tenantName(tenant)).TaskForm(c.ctx, key)
	if err == nil {
		row.with("formKey", form.Definition)
	}
	return ignoreMissing(err)
}
