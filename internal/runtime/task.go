package runtime

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// Task is the record of an open user task.
type Task struct {
	store.Meta
	Key int64 `store:"key,key"`
	Place
	Name     string `store:"name"`
	Assignee string `store:"assignee"`
	// The candidates are as Names makes them.
	CandidateUsers  string `store:"candidate_users"`
	CandidateGroups string `store:"candidate_groups"`
	Due             int64  `store:"due"`
	FollowUp        int64  `store:"follow_up"`
	Priority        int    `store:"priority"`
	// Form is the id of the deployed or embedded form, if there is one.
	Form         string `store:"form"`
	ExternalForm string `store:"external_form"`
	Headers      []byte `store:"headers"`
}

var tasks = store.Declare[Task]("tasks",
	store.On("tenant", "arrival"),
	store.On("tenant", "instance"),
	store.On("tenant", "assignee", "arrival").Where("assignee"),
)

// Names packs a set of names into one text column, in which a search for
// Names(name) finds exactly that name.
func Names(names ...string) string {
	if len(names) == 0 {
		return ""
	}
	var text strings.Builder
	for _, name := range names {
		quoted, _ := json.Marshal(name) // a string always encodes, and without a line end
		text.WriteByte('\n')
		text.Write(quoted)
	}
	return text.String() + "\n"
}

// SplitNames is the inverse of Names.
func SplitNames(text string) []string {
	names := []string{}
	for line := range strings.Lines(text) {
		if name := ""; json.Unmarshal([]byte(line), &name) == nil {
			names = append(names, name)
		}
	}
	return names
}

// taskKinds lists the package's records.
func taskKinds() []*store.Kind { return []*store.Kind{tasks.Kind} }

// taskHandler keeps a record for each open user task.
func taskHandler() waitHandler {
	return waitHandler{Open: openTask, Update: rewriteTask, Close: closeTask, Relabel: relabelTask}
}

func closeTask(s *step, in *live, w exec.Wait, _ bool) error {
	tasks.Remove(s.b, s.tenant, in.key(w.ID))
	return nil
}

func relabelTask(s *step, in *live, w exec.Wait) error {
	return rewrite(s, tasks, in.key(w.ID), func(task *Task) { task.Relabel(in, w) })
}

func openTask(s *step, in *live, w exec.Wait) error {
	task := &Task{Meta: s.meta(), Key: in.key(w.ID), Place: s.place(in, w, s.now)}
	task.describe(w)
	tasks.InsertFresh(s.b, task)
	return nil
}

func rewriteTask(s *step, in *live, w exec.Wait) error {
	task, err := tasks.Get(s.ctx, s.b, s.tenant, in.key(w.ID))
	if task == nil {
		return err
	}
	if task.Assignee != w.Task.Assignee {
		s.note(in, entryAssigned, w, w.Task.Assignee)
	}
	task.describe(w)
	tasks.Replace(s.b, task)
	return nil
}

func (t *Task) describe(w exec.Wait) {
	info := w.Task
	t.Name, t.Assignee, t.Priority = storable(w.Element.Name), info.Assignee, info.Priority
	t.CandidateUsers, t.CandidateGroups = Names(info.CandidateUsers...), Names(info.CandidateGroups...)
	t.Due, t.FollowUp = millis(info.Due), millis(info.FollowUp)
	t.Form, t.ExternalForm = storable(cmp.Or(info.FormID, info.FormKey)), storable(info.ExternalForm)
	if t.Headers = nil; len(w.Headers) > 0 {
		t.Headers, _ = json.Marshal(w.Headers) // strings always encode
	}
}

// CompleteTask completes a user task. The first completion wins.
func (r *Runtime) CompleteTask(ctx context.Context, tenant string, key int64, data []byte) error {
	variables, err := r.parseVariables(data)
	if err != nil {
		return err
	}
	return r.callWait(ctx, tenant, exec.WaitTask, key, func(s *step, in *live, w exec.Wait) error {
		return s.resume(in, exec.Complete{Wait: w.ID, Variables: variables})
	})
}

// UpdateTask changes a user task. With claim, it refuses to take the task from
// another assignee.
func (r *Runtime) UpdateTask(ctx context.Context, tenant string, key int64, changes exec.TaskCorrections, claim bool) error {
	if err := r.checkTaskChanges(changes); err != nil {
		return err
	}
	return r.callWait(ctx, tenant, exec.WaitTask, key, func(s *step, in *live, w exec.Wait) error {
		if holder := w.Task.Assignee; claim && holder != "" && holder != *changes.Assignee {
			return fault.New(fault.Conflict, "task %d is assigned to %q already", key, holder)
		}
		return s.resume(in, exec.UpdateTask{Wait: w.ID, Changes: changes})
	})
}

func (r *Runtime) checkTaskChanges(c exec.TaskCorrections) (err error) {
	if c.Assignee != nil {
		err = r.Limits.OptionalIdentifier("assignee", *c.Assignee)
	}
	for _, list := range []*[]string{c.CandidateUsers, c.CandidateGroups} {
		if list != nil {
			for _, name := range *list {
				err = cmp.Or(err, r.Limits.Identifier("candidate", name))
			}
		}
	}
	if c.Priority != nil && (*c.Priority < 0 || *c.Priority > 100) {
		err = cmp.Or(err, error(fault.New(fault.InvalidRequest, "the priority is %d, and must be from 0 to 100", *c.Priority)))
	}
	return err
}

// Form is a task's form. For an embedded one, Definition is nil.
type Form struct {
	ID         string
	Definition *definition.Compiled
	Schema     []byte
}

// TaskForm returns the form of a user task, or fault.NotFound if it has none.
func (r *Runtime) TaskForm(ctx context.Context, tenant string, key int64) (form Form, err error) {
	at, err := r.locate(ctx, tenant, "open task", key)
	if err != nil {
		return form, err
	}
	err = r.submit(ctx, tenant, at.root, func(s *step) error {
		in, err := s.load(at.instance)
		if err != nil {
			return err
		}
		w, err := s.wait(in, exec.WaitTask, key)
		switch {
		case err != nil:
		case w.Task.FormKey != "":
			form = Form{ID: w.Task.FormKey, Schema: []byte(in.model.Document.Forms[w.Task.FormKey])}
		case w.Task.FormID == "":
			err = fault.New(fault.NotFound, "task %d has no form", key)
		default:
			ref := in.bound(definition.Form, w.Task.FormID, w.Task.FormBinding, w.Task.FormVersionTag)
			if form.Definition, err = s.defs.Resolve(ctx, s.b, tenant, ref); err == nil {
				form.ID, form.Schema = ref.ID, form.Definition.Form
			}
		}
		return err
	})
	return form, err
}
