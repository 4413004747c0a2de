package scenario

import (
	"cmp"
	"context"
	"slices"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

const maxTrialInstances = 200

// outcome returns a trial's state, and the "expect" step that would assert that state. The
// first document is the one that is tried.
func (w *world) outcome(ctx context.Context, documents []mortise.Document) (_ *operations.ProcessTrial, expectation *feel.Context, err error) {
	page, err := JoinPages(ctx, w.tenant.Instances, mortise.InstanceFilter{}, mortise.Paging{Limit: maxTrialInstances + 1})
	if err != nil {
		return nil, nil, err
	}
	if len(page.Items) > maxTrialInstances {
		return nil, nil, fault.New(fault.LimitExceeded, "the trial has started more than %d instances; try it with less data", maxTrialInstances)
	}
	trial := &operations.ProcessTrial{Now: w.clock.Now(), Instances: []operations.TrialInstance{}, Choices: []operations.TrialChoice{}, Files: []operations.TrialFile{}}
	offered := map[operations.TrialChoice]bool{}
	for _, in := range slices.Backward(page.Items) {
		history, err := AllPages(ctx, w.tenant.History, in.Key)
		if err != nil {
			return nil, nil, err
		}
		trial.Instances = append(trial.Instances, operations.TrialInstance{
			Process: in.Process, Called: in.Parent != 0, State: in.State, Variables: in.Variables, Active: in.Active, Taken: taken(history),
		})
		// A scenario means the newest instance that has no parent.
		if in.Parent == 0 {
			if expectation, err = expectationOf(&in, history); err != nil {
				return nil, nil, err
			}
		}
		waits, err := AllPages(ctx, w.waits, in.Key)
		if err != nil {
			return nil, nil, err
		}
		for _, wait := range waits {
			open := wait.Reason.Wait
			if open.Incident != 0 && wait.Incident != nil { // the incident comes first
				open = interpreter.Wait{Kind: interpreter.WaitIncident, Element: open.Element, Message: wait.Incident.Message}
			}
			if choice, ok := w.choiceAt(in.Process, open); ok && !offered[choice] {
				trial.Choices, offered[choice] = append(trial.Choices, choice), true
			}
		}
	}
	if len(page.Items) == 0 {
		trial.Choices, err = w.starts(ctx, documents[0])
	}
	return trial, expectation, err
}

func (w *world) waits(ctx context.Context, instance mortise.Key, p mortise.Paging) (page mortise.Page[*instances.Wait], err error) {
	page.Items, page.Next, err = instances.Waits(ctx, w.clock.Core.Runner, w.tenant.Name(), int64(instance), list.Paging(p))
	return page, err
}

func taken(history []mortise.HistoryEntry) []string {
	ids, seen := []string{}, map[string]bool{}
	for _, entry := range history {
		if (entry.Type == "completed" || entry.Type == "flow") && !seen[entry.Element] {
			ids, seen[entry.Element] = append(ids, entry.Element), true
		}
	}
	return ids
}

func expectationOf(in *mortise.Instance, history []mortise.HistoryEntry) (*feel.Context, error) {
	variables, err := decode(in.Variables)
	if err != nil {
		return nil, err
	}
	counts, completed := map[string]int64{}, feel.NewContext()
	for _, entry := range history {
		if entry.Type == "completed" && !entry.Body && entry.Element != in.Process {
			counts[entry.Element]++
			completed.Set(entry.Element, feel.Int(counts[entry.Element]))
		}
	}
	e := feel.NewContext()
	e.Set("state", string(in.State))
	if in.State == mortise.Active {
		e.Set("active", listOf(in.Active))
		e.Set("incidents", listOf(incidentElements(in, nil)))
	}
	e.Set("completed", completed)
	e.Set("variables", variables)
	return e, nil
}

func choiceOf(kind, process string, e *bpmn.Element) operations.TrialChoice {
	return operations.TrialChoice{Kind: kind, Process: process, Element: e.ID, Label: cmp.Or(e.Name, e.ID)}
}

// choiceAt reports false for a wait that no step answers directly.
func (w *world) choiceAt(process string, wait interpreter.Wait) (operations.TrialChoice, bool) {
	choice := choiceOf(wait.Kind.String(), process, wait.Element)
	switch wait.Kind {
	case interpreter.WaitTask:
	case interpreter.WaitJob, interpreter.WaitMessage:
		choice.Name, choice.Key = wait.Name, wait.Key
	case interpreter.WaitSignal:
		choice.Name = wait.Name
		if event := wait.Element.Event; event != nil && event.Filter != nil {
			return choice, false
		}
	case interpreter.WaitTimer:
		choice.After = schedule.FormatDuration(wait.Due.Sub(w.clock.Now()))
	case interpreter.WaitIncident:
		choice.Message = wait.Message
	default:
		return choice, false
	}
	return choice, wait.Incident == 0
}

// starts lists the ways in which the processes of a document begin.
func (w *world) starts(ctx context.Context, document mortise.Document) ([]operations.TrialChoice, error) {
	doc, err := bpmn.Read(document.Data, limits.Limits(w.engine.Limits()))
	if err != nil {
		return nil, err
	}
	due, timed, err := w.clock.Core.NextDue(ctx)
	if err != nil {
		return nil, err
	}
	choices := []operations.TrialChoice{}
	for _, p := range doc.Processes {
		if !p.Executable {
			continue
		}
		direct := func(e *bpmn.Element) bool { return e.Event == nil || e.Event.Type == bpmn.EventConditional }
		if len(p.Root.Starts) == 0 || slices.ContainsFunc(p.Root.Starts, direct) {
			choices = append(choices, operations.TrialChoice{Kind: "start", Process: p.ID, Element: p.ID, Label: cmp.Or(p.Name, p.ID)})
		}
		for _, start := range p.Root.Starts {
			if direct(start) {
				continue
			}
			choice := choiceOf(start.EventType().String(), p.ID, start)
			choice.Name, _ = start.Event.Name.Literal()
			switch {
			case start.EventType() == bpmn.EventTimer && timed:
				choice.After = schedule.FormatDuration(due.Sub(w.clock.Now()))
				choices = append(choices, choice)
			case choice.Name != "" && start.Event.Filter == nil:
				choices = append(choices, choice)
			}
		}
	}
	return choices, nil
}
