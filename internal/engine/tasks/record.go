package tasks

import (
	"cmp"
	"encoding/json"
	"math"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// The states of a task.
const (
	Open      = "open"
	Completed = "completed"
	Canceled  = "canceled"
)

// Task is the record of a user task. It moves to another table when the task ends.
type Task struct {
	store.Meta
	Key int64 `store:"key,key,partition"`
	step.Place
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

	ProcessName string `store:"process_name"`
	// BusinessID is the instance's, or else that of the outermost instance.
	BusinessID string `store:"business_id"`
	Comments   int    `store:"comments"`
	Listing

	// Completing says that listeners have yet to agree to a completion. Denial is why one
	// last refused a change, until the next completion.
	Completing bool   `store:"completing"`
	Denial     string `store:"denial"`
	// Changing is the event whose listeners the task waits for, or did at its end. Commands counts
	// those that listeners could deny, and Denied has a bit for each of the last, the newest lowest.
	Changing string `store:"changing"`
	Commands int64  `store:"commands"`
	Denied   int64  `store:"denied"`
	// Unoffered is 1 while the task is for workers, and may have no job yet.
	Unoffered int `store:"unoffered"`
	// Tags are the instance's, as Names makes them.
	Tags string `store:"tags"`
	// FormVersion is the key of the deployed form that an ended task had at its end.
	FormVersion int64 `store:"form_version"`

	// State is empty while the task is open.
	State string `store:"state"`
	Ended int64  `store:"ended"`
	// CompletedBy is the person, or else the name of the application's key. In an open
	// task, it and Person are those of a completion that listeners have yet to agree to.
	CompletedBy string `store:"completed_by"`
	// Person is whose an ended task is: the person who completed it, or else its assignee.
	Person string `store:"person"`
}

// Listing is what a task is searched and sorted by. It follows from the other columns.
type Listing struct {
	// Search is the names and the business id, in lower case. It never holds a variable.
	Search string `store:"search"`
	// Deadline is Due, with the tasks that have none last.
	Deadline int64 `store:"deadline"`
	// Rank is 1 for the highest priority. It is 0 in a record of format 1.
	Rank int `store:"rank"`
}

var (
	records = store.Declare[Task]("tasks",
		store.On("tenant", "arrival"),
		store.On("tenant", "instance", "arrival"),
		store.On("tenant", "process", "arrival"),
		store.On("tenant", "element", "arrival"),
		store.On("tenant", "assignee", "arrival"),
		store.On("tenant", "business_id", "arrival"),
		store.On("tenant", "deadline", "arrival"),
		store.On("tenant", "rank", "arrival"),
		store.On("tenant", "unoffered", "arrival").Where("unoffered"),
	)
	ended = store.Declare[Task]("ended_tasks",
		store.On("tenant", "state", "ended"),
		store.On("tenant", "state", "arrival"),
		store.On("tenant", "instance"),
		store.On("tenant", "person", "state", "ended").Where("person"),
	)
)

// Kinds lists the package's records.
func Kinds() []*store.Kind {
	return []*store.Kind{records.Kind, ended.Kind, entries.Kind, comments.Kind}
}

// Handler keeps a record for each user task.
func Handler() step.WaitHandler {
	return step.WaitHandler{Open: openTask, Update: rewriteTask, Close: closeTask, Relabel: relabelTask, Protect: protectTask}
}

func relabelTask(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	if err := rewriteTask(s, in, w); err != nil {
		return err
	}
	return step.Rewrite(s, records, in.KeyOf(w.ID), func(task *Task) { task.awaitWorker(s, w) })
}

func openTask(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	task := &Task{Meta: s.Meta(), Key: in.KeyOf(w.ID), Place: s.PlaceOf(in, w, s.Now)}
	task.BusinessID = cmp.Or(in.BusinessID, in.RootBusinessID)
	task.describe(in, w)
	task.awaitWorker(s, w)
	records.InsertFresh(s.Batch, task)
	s.AddFacts(in, step.EntryTaskCreated, w, step.Facts{Name: task.Name, Assignee: task.Assignee})
	s.Budget -= replaceEntries(s.Batch, nil, task)
	return nil
}

func rewriteTask(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	task, err := records.Get(s.Ctx, s.Batch, s.Tenant, in.KeyOf(w.ID))
	if task == nil {
		return err
	}
	if w.Completing || w.Denial != "" {
		task.Completing, task.Denial = w.Completing, step.Storable(w.Denial)
	}
	task.Changing = w.Changing
	if w.Denial != "" {
		task.Denied |= 1
	}
	if task.Assignee != w.Task.Assignee {
		s.AddFacts(in, step.EntryAssigned, w, step.Facts{Assignee: w.Task.Assignee})
	}
	before := *task
	task.Relabel(in, w)
	task.describe(in, w)
	records.Replace(s.Batch, task)
	replaceEntries(s.Batch, &before, task)
	return nil
}

func (t *Task) describe(in *step.Instance, w interpreter.Wait) {
	t.Name, t.ProcessName = step.Storable(w.Element.Name), step.Storable(in.Model.Process.Name)
	t.Headers, t.Tags = nil, list.Names(in.Tags...)
	if len(w.Headers) > 0 {
		t.Headers, _ = json.Marshal(w.Headers) // strings always encode
	}
	t.assign(w.Task)
}

func (t *Task) assign(info *interpreter.TaskInfo) {
	t.Assignee, t.Priority = info.Assignee, info.Priority
	t.CandidateUsers, t.CandidateGroups = list.Names(info.CandidateUsers...), list.Names(info.CandidateGroups...)
	t.Due, t.FollowUp = step.Millis(info.Due), step.Millis(info.FollowUp)
	t.Form, t.ExternalForm = step.Storable(cmp.Or(info.FormID, info.FormKey)), step.Storable(info.ExternalForm)
	t.Listing = t.listing()
}

func (t *Task) listing() Listing {
	return Listing{
		Search:   strings.ToLower(strings.Join([]string{cmp.Or(t.Name, t.Element), t.ProcessName, t.Process, t.BusinessID}, "\n")),
		Deadline: cmp.Or(t.Due, math.MaxInt64),
		Rank:     101 - t.Priority,
	}
}
