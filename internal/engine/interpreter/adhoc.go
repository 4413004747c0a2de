package interpreter

import (
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// adHocElements is the local variable that tells a worker what it can activate.
const adHocElements = "adHocSubProcessElements"

// activation is an AdHocActivation that has been checked.
type activation struct {
	element *bpmn.Element
	vars    []variable
}

func (in *Instance) beginAdHoc(t *token) error {
	def := t.element.AdHoc
	var asked []AdHocActivation
	if !t.triggered {
		ids, err := in.visibleFrom(t).texts("list of active elements", def.ActiveElements)
		if err != nil {
			return err
		}
		for _, id := range ids {
			asked = append(asked, AdHocActivation{Element: id})
		}
	}
	activations, err := in.checkActivations(t, asked)
	if err != nil {
		return in.env.unusable("list of active elements", def.ActiveElements, err)
	}
	described, err := in.visibleFrom(t).describeActivatable(def)
	if err != nil {
		return err
	}
	locals := feel.NewContext()
	locals.Set(adHocElements, described)
	if def.OutputCollection != "" {
		locals.Set(def.OutputCollection, []feel.Value{})
	}
	if isAgent(t.element) {
		in.beginAgent(t, locals)
	}
	vars, err := in.newVariables(locals)
	if err != nil {
		return err
	}
	in.setLocal(t, vars)
	in.startActivations(t, activations)
	in.wakeActivations(t)
	// The worker gets a job when the sub-process begins, and again after each activation.
	t.progressed = t.element.Job != nil
	return nil
}

func (s visibleVariables) describeActivatable(def *bpmn.AdHoc) (_ []feel.Value, err error) {
	described := make([]feel.Value, len(def.Activatable))
	for i, e := range def.Activatable {
		properties := feel.NewContext()
		for _, name := range slices.Sorted(maps.Keys(e.Properties)) {
			properties.Set(name, e.Properties[name])
		}
		d := feel.NewContext()
		d.Set("elementId", e.ID)
		d.Set("elementName", e.Name)
		d.Set("documentation", e.Documentation)
		d.Set("properties", properties)
		var parameters []feel.Value
		for _, m := range e.Inputs {
			if parameters, err = m.Source.AgentParameters(parameters, s.env()); err != nil {
				return nil, s.in.env.unusable("input mapping", m.Source, err)
			}
		}
		if len(parameters) > 0 {
			d.Set("parameters", parameters)
		}
		described[i] = d
	}
	return described, nil
}

func (in *Instance) checkActivations(t *token, asked []AdHocActivation) ([]activation, error) {
	activations := make([]activation, len(asked))
	for i, a := range asked {
		e := in.process.Element(a.Element)
		if !slices.Contains(t.element.AdHoc.Activatable, e) {
			return nil, fault.New(fault.InvalidRequest, "ad-hoc sub-process %q has no element %.80q that can be activated", t.element.ID, a.Element)
		}
		vars, err := in.newVariables(a.Variables)
		if err != nil {
			return nil, err
		}
		activations[i] = activation{e, vars}
	}
	return activations, nil
}

// startActivations adds activations, which do not run until wakeActivations is called.
func (in *Instance) startActivations(t *token, activations []activation) {
	for _, a := range activations {
		holder := in.addActivation(t)
		in.merge(&holder.vars, a.vars)
		in.add(holder, a.element, roleOf(a.element), dormant)
	}
}

func (in *Instance) addActivation(t *token) *token {
	holder := in.add(t, t.element, roleActivation, dormant)
	holder.triggered = true
	// Each activation has its own copy of what the output element is to collect.
	output := t.element.AdHoc.OutputElement
	for _, name := range output.Reads() {
		if name == output.RootName() || in.lookup(t, name) == nil {
			in.merge(&holder.vars, []variable{nullVariable(name)})
		}
	}
	if isAgent(t.element) {
		in.hideAgent(t.element, holder)
	}
	return holder
}

// wakeActivations lets all activations run, or only the oldest if the sub-process is
// sequential. An activation that waits at a join does not block the next one.
func (in *Instance) wakeActivations(t *token) {
	for child := range in.children(t) {
		if child.phase == dormant {
			in.resume(child, entering)
		}
		if t.element.AdHoc.Sequential && child.role == roleActivation && !in.isBeingTerminated(child) && !in.stalled(child) {
			return
		}
	}
}

func (in *Instance) superviseAdHoc(t *token) error {
	def, job := t.element.AdHoc, t.element.Job
	closing := t.done || t.interrupted
	if hasJoin(t.element) {
		in.settleJoins(t)
	}
	if def.Sequential {
		in.wakeActivations(t)
	}
	switch {
	case t.first == 0 && (closing || t.progressed && job == nil && def.CompletionCondition == nil):
		t.phase = completing
	case job != nil && t.progressed && !closing:
		// A job that is still open was created before this change, so a new one replaces it.
		if old := in.waitOfKind(t, WaitJob); old != nil {
			in.close(old, true)
		}
		if err := in.openJob(t, job, ""); err != nil {
			return err
		}
		t.progressed = false
	}
	return nil
}

func (in *Instance) leaveActivation(t *token) error {
	scope, def := in.token(t.parent), t.element.AdHoc
	s := visibleVariables{in, t, feel.NewContext()}
	vars, err := s.collectOutput(scope)
	if err != nil {
		return err
	}
	if def.CompletionCondition != nil && !scope.done {
		if scope.done, err = s.holds("completion condition", def.CompletionCondition); err != nil {
			return err
		}
		if scope.done && def.CancelRemaining {
			in.tearDownChildren(scope)
		}
	}
	in.setLocal(scope, vars)
	in.notify(in.finish(t))
	return nil
}

// collectOutput returns the output collection of scope with one more value, which s then sees.
func (s visibleVariables) collectOutput(scope *token) ([]variable, error) {
	if def := scope.element.AdHoc; def.OutputCollection != "" {
		output, err := s.eval("output element", def.OutputElement)
		if err != nil {
			return nil, err
		}
		old, _ := s.in.visibleFrom(scope).Get(def.OutputCollection)
		outputs, _ := old.([]feel.Value)
		s.extra.Set(def.OutputCollection, append(slices.Clip(outputs), output))
	}
	return s.in.newVariables(s.extra)
}

func (in *Instance) publishAdHocOutputs(t *token) {
	name := t.element.AdHoc.OutputCollection
	if v := findVariable(in.read(&t.vars), name); name != "" && v != nil {
		in.propagate(t, in.outside(t), []variable{in.copyOf(v)})
	}
}

// steerAdHoc takes the answer to the job of an ad-hoc sub-process.
func (in *Instance) steerAdHoc(t *token, w *wait, plan *AdHocResult, result []variable) error {
	if plan == nil {
		// A plain worker sends no ad-hoc result. Its completion completes the sub-process.
		plan = &AdHocResult{Done: true}
	}
	if plan.Done && len(plan.Activate) > 0 {
		return fault.New(fault.InvalidRequest, "ad-hoc sub-process %q cannot both be done and activate elements", t.element.ID)
	}
	activations, err := in.checkActivations(t, plan.Activate)
	if err != nil {
		return err
	}
	in.close(w, false)
	in.deliver(t, result)
	t.done = plan.Done
	in.reshapeAdHoc(t, activations, plan.CancelRemaining)
	return nil
}

func (in *Instance) reshapeAdHoc(t *token, activations []activation, cancelRemaining bool) {
	if cancelRemaining {
		in.tearDownChildren(t)
	}
	in.startActivations(t, activations)
	in.wakeActivations(t)
	in.wake(t)
}

func (c Activate) apply(in *Instance) error {
	t, err := in.liveScope(c.Scope)
	if err != nil {
		return err
	}
	if t.element.AdHoc == nil || !t.works() {
		return fault.New(fault.InvalidRequest, "%q is not an ad-hoc sub-process", t.element.ID)
	}
	if t.phase != running || t.done || t.interrupted {
		return fault.New(fault.InvalidRequest, "ad-hoc sub-process %q is starting or ending, and takes no activations now", t.element.ID)
	}
	activations, err := in.checkActivations(t, c.Elements)
	if err == nil {
		in.reshapeAdHoc(t, activations, c.CancelRemaining)
	}
	return err
}
