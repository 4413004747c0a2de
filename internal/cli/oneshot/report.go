package oneshot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/scenario"
)

// Step is one line of an instance's path.
type Step struct {
	// Depth counts the call activities that lead to the element.
	Depth               int
	Element, Kind, Name string
	// Note is empty for an element that completed.
	Note string
}

// path returns the elements in the order in which they ended, and then those that
// still wait. The path of a called instance comes before its call activity's end.
func (r *runner) path(ctx context.Context, in *mortise.Instance, depth int) (path []Step, err error) {
	history, err := scenario.AllPages(ctx, r.tenant.History, in.Key)
	if err != nil {
		return nil, err
	}
	called, err := scenario.AllPages(ctx, r.tenant.Instances, mortise.InstanceFilter{Parent: in.Key})
	if err != nil {
		return nil, err
	}
	slices.Reverse(called)
	add := func(id, note string, ends bool) {
		e := r.element(in.Process, id)
		if e.Kind == bpmn.KindProcess || err != nil {
			return
		}
		if e.Call != nil && ends {
			target, literal := e.Call.ProcessID.Literal()
			if i := slices.IndexFunc(called, func(c mortise.Instance) bool { return !literal || c.Process == target }); i >= 0 {
				var inner []Step
				inner, err = r.path(ctx, &called[i], depth+1)
				path, called = append(path, inner...), slices.Delete(called, i, i+1)
			}
		}
		path = append(path, Step{Depth: depth, Element: id, Kind: e.Kind.String(), Name: e.Name, Note: note})
	}
	for _, entry := range history {
		switch {
		case entry.Body:
		case entry.Type == "completed":
			add(entry.Element, "", true)
		case entry.Type == "terminated":
			add(entry.Element, "(interrupted)", true)
		case entry.Type == "failed", entry.Type == "incident":
			add(entry.Element, "("+entry.Type+")", false)
		}
	}
	for _, id := range in.Active {
		add(id, "(waits)", true)
	}
	return path, err
}

// stuckError is the error for a run that cannot continue. It says where the instance and
// those that it called are waiting.
type stuckError struct {
	reasons []string
	// needsHelp marks an incident, or work that nobody does. A timer might get
	// past it, but that path is not what was asked for.
	needsHelp bool
}

func (s *stuckError) Error() string {
	if len(s.reasons) == 0 {
		return "the instance cannot finish: nothing in it can go on, as when a join waits for a branch that was not taken"
	}
	separator := " "
	if len(s.reasons) > 1 {
		separator = "\n  "
	}
	return "the instance cannot finish:" + separator + strings.Join(s.reasons, separator)
}

func (s *stuckError) add(format string, args ...any) {
	if reason := fmt.Sprintf(format, args...); !slices.Contains(s.reasons, reason) {
		s.reasons = append(s.reasons, reason)
	}
}

func (r *runner) diagnose(ctx context.Context, root mortise.Key) (*stuckError, error) {
	first, err := r.tenant.Instance(ctx, root)
	if err != nil {
		return nil, err
	}
	s := &stuckError{}
	for queue := []mortise.Instance{*first}; len(queue) > 0; queue = queue[1:] {
		in := queue[0]
		jobs, err := scenario.AllPages(ctx, r.tenant.Jobs, mortise.JobFilter{Instance: in.Key})
		if err != nil {
			return nil, err
		}
		tokens, err := r.tenant.Tokens(ctx, in.Key)
		if err != nil {
			return nil, err
		}
		r.explain(s, &in, jobs, tokens)
		called, err := scenario.AllPages(ctx, r.tenant.Instances, mortise.InstanceFilter{Parent: in.Key, State: mortise.Active, OmitVariables: true})
		if err != nil {
			return nil, err
		}
		queue = append(queue, called...)
	}
	return s, nil
}

func (r *runner) explain(s *stuckError, in *mortise.Instance, jobs []mortise.Job, tokens []mortise.Token) {
	explained := map[string]bool{}
	for _, incident := range in.Incidents {
		s.add("%s has an incident: %s [%s]", incident.Element, incident.Message, incident.Code)
		explained[incident.Element], s.needsHelp = true, true
	}
	for _, job := range jobs {
		if !explained[job.Element] {
			s.add("%s waits for a job of type %q; use --exec or --mock", job.Element, job.Type)
			explained[job.Element], s.needsHelp = true, true
		}
	}
	for _, token := range tokens {
		idle := !slices.ContainsFunc(tokens, func(inner mortise.Token) bool { return inner.Parent == token.Key })
		if token.Kind == bpmn.KindAdHocSubProcess.String() && idle && !explained[token.Element] {
			s.add("%s waits for somebody to activate its elements", token.Element)
			explained[token.Element] = true
		}
	}
	for _, id := range in.Active {
		e := r.element(in.Process, id)
		switch {
		case explained[id], e.Call != nil:
		case e.Kind == bpmn.KindUserTask:
			s.add("%s waits for a person; use --mock", id)
			s.needsHelp = true
		case e.Event == nil:
			s.add("%s waits for an event", id)
		case e.Event.Name != nil:
			s.add("%s waits for the %s %q", id, e.Event.Type, e.Event.Name.Source())
		default:
			s.add("%s waits for its %s event", id, e.Event.Type)
		}
	}
}

// list names each id once.
func list(ids []string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(ids))), ", ")
}
