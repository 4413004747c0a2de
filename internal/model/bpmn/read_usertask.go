package bpmn

import (
	"cmp"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/schedule"
)

func (s elementReader) userTask() *UserTask {
	assignment, dates := s.zeebe("assignmentDefinition"), s.zeebe("taskSchedule")
	task := &UserTask{
		Assignee:        s.value("the assignee", assignment.Attr("assignee")),
		CandidateUsers:  s.value("the list of candidate users", assignment.Attr("candidateUsers")),
		CandidateGroups: s.value("the list of candidate groups", assignment.Attr("candidateGroups")),
		DueDate:         s.time("the due date", schedule.Date, dates.Attr("dueDate")),
		FollowUpDate:    s.time("the follow-up date", schedule.Date, dates.Attr("followUpDate")),
		Priority:        s.integer("the priority", s.zeebe("priorityDefinition").Attr("priority"), 0, 100),
	}
	// The keys are the names that early versions of Camunda Modeler wrote.
	renamed := map[string]string{"create": "creating", "assignment": "assigning", "update": "updating", "complete": "completing", "cancel": "canceling"}
	for _, n := range s.zeebe("taskListeners").All(nsZeebe, "taskListener") {
		events := []string{"creating", "assigning", "updating", "completing", "canceling"}
		if old := n.Attr("eventType"); renamed[old] != "" {
			events = append(events, old)
		}
		l := s.listener(n, events...)
		l.Event = cmp.Or(renamed[l.Event], l.Event)
		task.Listeners = append(task.Listeners, l)
	}
	task.ForWorkers = s.zeebe("userTask") == nil && len(task.Listeners) == 0
	return task
}

func (s elementReader) form() *Form {
	n := s.zeebe("formDefinition")
	if id := n.Attr("formId"); id != "" {
		return &Form{ID: id, Binding: s.binding(n)}
	}
	key := cmp.Or(n.Attr("formKey"), n.Attr("externalReference"))
	if key == "" {
		return nil
	}
	if id, ok := strings.CutPrefix(key, "camunda-forms:bpmn:"); ok && s.doc.Forms[id] != "" {
		return &Form{Embedded: id}
	}
	return &Form{External: s.value("the form's reference", key)}
}
