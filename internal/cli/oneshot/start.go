package oneshot

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// start deploys the documents and starts the instance.
func (r *runner) start(ctx context.Context) error {
	if _, err := r.tenant.Deploy(ctx, r.Documents...); err != nil {
		return err
	}
	for _, d := range r.Documents {
		// It was deployed, so a document that is not BPMN is a decision or a form.
		if doc, err := bpmn.Read(d.Data, limits.Limits(r.engine.Limits())); err == nil {
			r.processes = append(r.processes, slices.DeleteFunc(doc.Processes, func(p *bpmn.Process) bool { return !p.Executable })...)
		}
	}
	process, err := r.choose()
	if err != nil {
		return err
	}
	direct := func(e *bpmn.Element) bool { return e.Event == nil || e.Event.Type == bpmn.EventConditional }
	if starts := process.Root.Starts; len(starts) > 0 && !slices.ContainsFunc(starts, direct) {
		return r.trigger(ctx, process, starts[0])
	}
	instance, err := r.tenant.Start(ctx, process.ID, r.Variables)
	if err == nil {
		r.root = instance.Key
	}
	return err
}

func (r *runner) choose() (*bpmn.Process, error) {
	if len(r.processes) == 0 {
		return nil, errors.New("there is no process to run; give a BPMN file")
	}
	var ids []string
	called := map[string]bool{}
	for _, p := range r.processes {
		ids = append(ids, p.ID)
		for _, e := range p.Elements {
			if e.Call != nil && e.Call.ProcessID.Source() != p.ID {
				called[e.Call.ProcessID.Source()] = true
			}
		}
	}
	if r.Process == "" {
		return r.processes[max(slices.IndexFunc(ids, func(id string) bool { return !called[id] }), 0)], nil
	}
	if i := slices.Index(ids, r.Process); i >= 0 {
		return r.processes[i], nil
	}
	return nil, fmt.Errorf("there is no executable process %q in the files, only %s", r.Process, list(ids))
}

// trigger starts a process that has no plain start event, by the event it waits for.
func (r *runner) trigger(ctx context.Context, process *bpmn.Process, start *bpmn.Element) (err error) {
	name, named := start.Event.Name.Literal()
	kind := start.EventType()
	switch {
	case kind == bpmn.EventMessage && named:
		_, err = r.tenant.PublishMessage(ctx, mortise.Message{Name: name, Variables: r.Variables})
	case kind == bpmn.EventSignal && named && start.Event.Filter == nil:
		_, err = r.tenant.BroadcastSignal(ctx, name, r.Variables)
	case kind == bpmn.EventTimer && len(r.Variables) > 0:
		return fmt.Errorf("process %s starts by a timer, which carries no variables; leave out --vars", process.ID)
	case kind == bpmn.EventTimer && !r.Mock:
		return fmt.Errorf("process %s starts by a timer; skip ahead to it with --mock", process.ID)
	}
	for ; err == nil && r.steps < r.MaxSteps; r.steps++ {
		if err := r.settle(ctx); err != nil {
			return err
		}
		started, err := r.tenant.Instances(ctx, mortise.InstanceFilter{Process: process.ID, Roots: true}, mortise.Paging{})
		if err != nil {
			return err
		}
		if n := len(started.Items); n > 0 {
			r.root = started.Items[n-1].Key
			return nil
		}
		due, found, err := r.clock.Core.NextDue(ctx)
		if err != nil {
			return err
		}
		if !found || start.EventType() != bpmn.EventTimer {
			break
		}
		r.clock.Set(due)
	}
	if err != nil {
		return err
	}
	return fmt.Errorf("process %s starts only by the %s event %s, which does not happen in this run", process.ID, start.EventType(), start.ID)
}

// element returns an element of a deployed process, or else one that has only the id.
func (r *runner) element(process, id string) *bpmn.Element {
	for _, p := range r.processes {
		if e := p.Element(id); e != nil && p.ID == process {
			return e
		}
	}
	return &bpmn.Element{ID: id}
}
