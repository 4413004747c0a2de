package interpreter

import (
	"errors"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

const (
	defaultPriority = 50
	// maxTaskBytes bounds the text of one task, and so the size of a page of them.
	maxTaskBytes = 64 << 10
)

func codeTask(task *TaskInfo, c *codec) {
	for _, text := range [...]*string{&task.Assignee, &task.FormID, &task.FormKey, &task.FormBinding, &task.FormVersionTag, &task.ExternalForm} {
		c.text(text)
	}
	list(c, &task.CandidateUsers, (*codec).text)
	list(c, &task.CandidateGroups, (*codec).text)
	c.time(&task.Due)
	c.time(&task.FollowUp)
	number(c, &task.Priority)
}

func (in *Instance) createTask(t *token) error {
	task := TaskInfo{Priority: defaultPriority}
	s := in.visibleFrom(t)
	if err := s.assignment(&task, t.element.UserTask); err != nil {
		return err
	}
	if err := s.form(&task, t.element.Form); err != nil {
		return err
	}
	if err := in.checkTask(task); err != nil {
		return err
	}
	change := &taskChange{event: taskCreating, task: task}
	if hasListener(t.element, taskCreating) { // they are told the key that the task will have
		change.wait = in.nodes.reserve(1)
	}
	in.beginChange(t, change)
	return nil
}

func (s visibleVariables) assignment(task *TaskInfo, def *bpmn.UserTask) (err error) {
	if def == nil {
		return nil
	}
	if task.Assignee, err = s.text("assignee", def.Assignee, true); err != nil {
		return err
	}
	if task.CandidateUsers, err = s.texts("list of candidate users", def.CandidateUsers); err != nil {
		return err
	}
	if task.CandidateGroups, err = s.texts("list of candidate groups", def.CandidateGroups); err != nil {
		return err
	}
	if task.Due, err = s.date("due date", def.DueDate); err != nil {
		return err
	}
	if task.FollowUp, err = s.date("follow-up date", def.FollowUpDate); err != nil {
		return err
	}
	task.Priority, err = s.whole("priority", def.Priority, defaultPriority)
	return err
}

func (s visibleVariables) form(task *TaskInfo, form *bpmn.Form) (err error) {
	if form == nil {
		return nil
	}
	task.FormID, task.FormKey = form.ID, form.Embedded
	task.FormBinding, task.FormVersionTag = string(form.Binding.Type), form.Binding.VersionTag
	task.ExternalForm, err = s.text("form reference", form.External, true)
	return err
}

// date gives an instant, or the zero time for null and for empty text.
func (s visibleVariables) date(what string, e *bpmn.Expr) (time.Time, error) {
	text, err := s.temporal(what, e, true)
	if err != nil || text == "" {
		return time.Time{}, err
	}
	at, err := schedule.Parse(schedule.Date, text, s.in.env.Now)
	if err != nil {
		return time.Time{}, s.in.env.unusable(what, e, err)
	}
	return at.Due, nil
}

func (in *Instance) checkTask(task TaskInfo) error {
	if task.Priority < 0 || task.Priority > 100 {
		return fault.New(fault.InvalidRequest, "the task's priority is %d, and must be from 0 to 100", task.Priority)
	}
	size := len(task.ExternalForm)
	for _, name := range slices.Concat(task.CandidateUsers, task.CandidateGroups) {
		if err := in.env.Limits.Identifier("candidate", name); err != nil {
			return err
		}
		size += len(name) + 1
	}
	if size > maxTaskBytes {
		return fault.New(fault.LimitExceeded, "the task's candidates and form reference have %d bytes, and the limit is %d", size, maxTaskBytes)
	}
	return in.env.Limits.OptionalIdentifier("assignee", task.Assignee)
}

// corrected returns task with the changes, checked.
func (in *Instance) corrected(task TaskInfo, c *TaskCorrections) (TaskInfo, error) {
	if c == nil {
		return task, nil
	}
	overwrite(&task.Assignee, c.Assignee)
	overwrite(&task.CandidateUsers, c.CandidateUsers)
	overwrite(&task.CandidateGroups, c.CandidateGroups)
	overwrite(&task.Due, c.Due)
	overwrite(&task.FollowUp, c.FollowUp)
	overwrite(&task.Priority, c.Priority)
	task.Due, task.FollowUp = task.Due.UTC(), task.FollowUp.UTC()
	return task, in.checkTask(task)
}

func overwrite[T any](field, change *T) {
	if change != nil {
		*field = *change
	}
}

func (c UpdateTask) apply(in *Instance) error {
	w, t, err := in.answerable(c.Wait)
	if err != nil {
		return err
	}
	if w.kind != WaitTask {
		return fault.New(fault.NotFound, "wait %d is not a user task", c.Wait)
	}
	if err := checkNoPendingChange(t); err != nil {
		return err
	}
	task, err := in.corrected(*w.task, &c.Changes)
	if err != nil {
		return err
	}
	event := taskUpdating
	if c.Changes.Assignee != nil && c.Changes == (TaskCorrections{Assignee: c.Changes.Assignee}) {
		event = taskAssigning
	}
	in.beginChange(t, &taskChange{event: event, task: task, wait: w.id, action: c.Action})
	return nil
}

// ErrListenersBusy is within the refusal of a change to a task that has one pending.
var ErrListenersBusy = errors.New("try again once they are done")

// checkNoPendingChange refuses a change to a task while its listeners are still handling an earlier change.
func checkNoPendingChange(t *token) error {
	if t.change != nil {
		return fault.New(fault.InvalidRequest, "task %q waits for its %s listeners; %w", t.element.ID, t.change.event, ErrListenersBusy)
	}
	return nil
}

// TaskToUpdate returns the user task whose listeners a [SetVariables] at scope asks, if there is one.
func (in *Instance) TaskToUpdate(scope ID, env Env) (task Wait, found bool, err error) {
	task, err = askScope(in, scope, env, func(t *token) Wait {
		if w := in.taskToUpdate(t, scope); w != nil {
			return in.describe(w)
		}
		return Wait{}
	})
	return task, task.ID != 0, err
}

// taskToUpdate returns nil for the variables that a failed job leaves, and while t has an
// incident, since its listener may need corrected variables in order to answer at all.
func (in *Instance) taskToUpdate(t *token, scope ID) *wait {
	if !hasListener(t.element, taskUpdating) || in.waitOfKind(t, WaitIncident) != nil {
		return nil
	}
	if w := in.waitOfKind(t, WaitTask); w != nil && (scope == t.id || scope == w.id) {
		return w
	}
	return nil
}

func (in *Instance) updateTaskVariables(t *token, w *wait, vars []variable, c SetVariables) error {
	if err := checkNoPendingChange(t); err != nil {
		return err
	}
	change := &taskChange{event: taskUpdating, task: *w.task, result: variables{list: vars}, local: c.Local, wait: w.id}
	if c.Guarded {
		change.base = &variables{}
		for _, v := range vars {
			if seen := in.lookup(t, v.name); seen != nil {
				change.base.list = append(change.base.list, in.copyOf(seen))
			}
		}
	}
	in.beginChange(t, change)
	return nil
}
