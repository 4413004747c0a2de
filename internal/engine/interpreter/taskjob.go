package interpreter

import (
	"encoding/json"
	"maps"
	"time"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// TaskJobType is the type of the job as which a worker does a user task.
const TaskJobType = "io.camunda.zeebe:userTask"

// OfferTask opens a job beside a user task that is for workers, unless it has one. Both are
// waits of one token, so the first answer to either closes the other.
type OfferTask struct{ Wait ID }

// IsForWorkers reports whether e is a user task that a worker may do as a job.
func IsForWorkers(e *bpmn.Element) bool { return e.UserTask != nil && e.UserTask.ForWorkers }

// IsTaskJob reports whether w is a job that [OfferTask] has opened.
func (w Wait) IsTaskJob() bool { return isTaskJob(w.Kind, w.Listener, w.Element) }

func (w *wait) isTaskJob() bool { return isTaskJob(w.kind, w.listener, w.element) }

func isTaskJob(kind WaitKind, listener string, e *bpmn.Element) bool {
	return kind == WaitJob && listener == "" && e.Kind == bpmn.KindUserTask
}

func (c OfferTask) apply(in *Instance) error {
	w, t, err := in.addressed(c.Wait)
	if err == nil && w.kind == WaitTask && IsForWorkers(t.element) && t.change == nil && in.waitOfKind(t, WaitJob) == nil {
		in.open(t, &wait{kind: WaitJob, element: t.element, name: TaskJobType, retries: 3})
	}
	return err
}

// completeTaskJob completes the task too, which would otherwise count as canceled.
func (in *Instance) completeTaskJob(t *token, job *wait, result []variable) error {
	task := in.waitOfKind(t, WaitTask)
	if task == nil {
		in.corrupt("job %d has no task", job.id)
		return nil
	}
	if err := checkNoPendingChange(t); err != nil {
		return err
	}
	in.close(job, false)
	return in.completeTask(t, task, result, Complete{})
}

// taskJobHeaders adds to the model's headers those in which Camunda describes the task.
func (in *Instance) taskJobHeaders(job *wait) map[string]string {
	headers := map[string]string{}
	maps.Copy(headers, job.element.Headers)
	w := in.waitOfKind(in.token(job.token), WaitTask)
	if w == nil { // it has just closed
		return headers
	}
	add := func(present bool, name, value string) {
		if present {
			headers["io.camunda.zeebe:"+name] = value
		}
	}
	task := w.task
	users, _ := json.Marshal(task.CandidateUsers) // strings always encode
	groups, _ := json.Marshal(task.CandidateGroups)
	add(task.Assignee != "", "assignee", task.Assignee)
	add(len(task.CandidateUsers) > 0, "candidateUsers", string(users))
	add(len(task.CandidateGroups) > 0, "candidateGroups", string(groups))
	add(!task.Due.IsZero(), "dueDate", task.Due.Format(time.RFC3339Nano))
	add(!task.FollowUp.IsZero(), "followUpDate", task.FollowUp.Format(time.RFC3339Nano))
	add(task.FormKey != "", "formKey", "camunda-forms:bpmn:"+task.FormKey)
	add(task.ExternalForm != "", "formKey", task.ExternalForm)
	return headers
}
