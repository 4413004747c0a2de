package interpreter

import "github.com/mortise-engine/mortise/internal/model/bpmn"

// phase is what a token does next. A phase that can fail evaluates everything
// before it changes anything, so that resolving its incident just runs it again.
// The numbers are stored.
type phase uint8

// The phases that every element goes through, in order. Between executing and
// completing, it may rest in one of those below.
const (
	entering   phase = iota
	mapping          // input mappings
	starting         // start listeners
	arming           // boundary events and event sub-processes
	executing        // the element's own work
	completing       // output mappings
	ending           // end listeners
	leaving          // outgoing flows

	waiting      // for the answer to a wait
	running      // for its children
	compensating // for handlers, which it starts one by one
	changing     // for the listeners of a user task
	canceling    // for its listeners or its children, to be terminated after them
	joining      // at a gateway, for other tokens
	dormant      // for its parent to let it enter
	gone
)

// step moves t until it has to wait.
func (in *Instance) step(t *token) {
	in.followMigration(t)
	for !t.paused && in.err == nil {
		before, queued, teardowns := t.phase, len(in.queue), len(in.teardowns)
		if err := in.advance(t); err != nil {
			in.raise(t, err)
			return
		}
		if t.phase == before || t.phase == gone {
			return
		}
		// Before t continues, the tokens that this phase interrupted must be terminated, and
		// a condition that it armed must be checked, since that may interrupt t.
		if len(in.teardowns) > teardowns || before == arming && len(in.queue) > queued {
			in.wake(t)
			return
		}
	}
}

func (in *Instance) advance(t *token) error {
	switch t.phase {
	case entering:
		in.enter(t)
	case mapping:
		return proceed(t, starting, in.mapInputs(t))
	case starting:
		return in.runListeners(t, t.element.StartListeners, arming)
	case arming:
		return proceed(t, executing, in.armTriggers(t))
	case executing:
		return in.execute(t)
	case completing:
		in.closeWaits(t)
		return proceed(t, ending, in.complete(t))
	case ending:
		return in.runListeners(t, t.element.EndListeners, leaving)
	case leaving:
		return in.leave(t)
	case running:
		return in.supervise(t)
	case compensating:
		in.compensateNext(t)
	case changing, canceling:
		if t.change != nil {
			return in.runTaskListeners(t)
		}
		if t.id == 0 && t.first == 0 {
			in.finishCancel()
		}
	}
	return nil
}

// proceed moves t to next, unless the work of its phase failed.
func proceed(t *token, next phase, err error) error {
	if err == nil {
		t.phase = next
	}
	return err
}

func (in *Instance) enter(t *token) {
	if in.parkAtLimit(t) {
		return
	}
	in.limit.count++
	in.trace(TraceActivated, t)
	t.phase = arming
	if t.works() {
		t.phase = mapping
	}
}

// execute starts the work of t's element.
func (in *Instance) execute(t *token) error {
	e := t.element
	switch {
	case t.role == roleBody:
		return proceed(t, running, in.beginRepetition(t))
	case e.Kind == bpmn.KindAdHocSubProcess && t.works():
		return proceed(t, running, in.beginAdHoc(t))
	case e.Kind.IsScope():
		in.beginScope(t)
	case t.triggered:
		t.phase = completing
	case e.Job != nil:
		return proceed(t, waiting, in.openJob(t, e.Job, ""))
	case e.Script != nil:
		return proceed(t, completing, in.runScript(t))
	case e.Decision != nil || e.Call != nil:
		return proceed(t, waiting, in.openCall(t))
	case e.Kind == bpmn.KindUserTask:
		return in.createTask(t)
	case e.Kind == bpmn.KindEventBasedGateway:
		return proceed(t, waiting, in.arm(t, eventsBehind(e)))
	case e.Kind.IsThrow() || e.Kind == bpmn.KindSendTask:
		return in.throw(t)
	case awaitable(e):
		return proceed(t, waiting, in.arm(t, []*bpmn.Element{e}))
	default:
		t.phase = completing
	}
	return nil
}

// supervise looks after a token whose children have changed.
func (in *Instance) supervise(t *token) error {
	// A modification can have ended the start event.
	if t.unarmed && t.first != 0 && in.startToken(t) == nil {
		if err := in.armEventSubProcesses(t); err != nil {
			return err
		}
	}
	in.joinInclusive(t)
	if t.role == roleActivation {
		in.reportToAdHoc(t)
	}
	switch {
	case t.role == roleBody:
		return in.iterate(t)
	case t.element.Kind == bpmn.KindAdHocSubProcess && t.works():
		return in.superviseAdHoc(t)
	case t.first == 0:
		t.phase = completing
	}
	return nil
}

// complete hands the results of t to the scopes around it.
func (in *Instance) complete(t *token) error {
	if t.role == roleBody {
		in.publishOutputs(t)
	}
	if !t.works() {
		return nil
	}
	if err := in.mapOutputs(t); err != nil {
		return err
	}
	if t.element.AdHoc != nil && !isAgent(t.element) { // an agent's holds only the results of its last tools
		in.publishAdHocOutputs(t)
	}
	return nil
}

// leave ends t, and starts what follows it.
func (in *Instance) leave(t *token) error {
	switch {
	case t.id == 0:
		in.end(Completed, TraceCompleted)
		return nil
	case t.role == roleIteration:
		return in.leaveIteration(t)
	case t.role == roleActivation:
		return in.leaveActivation(t)
	}
	var flows []*bpmn.Flow
	if t.inFlow() {
		var err error
		if flows, err = in.chooseFlows(t); err != nil {
			return err
		}
	}
	if scope := in.token(t.parent); scope.unarmed && in.startToken(scope) == t {
		if err := in.armEventSubProcesses(scope); err != nil {
			return err
		}
	}
	if scope := in.token(t.parent); t.element.TriggeredByEvent && isAgent(scope.element) {
		if err := in.tellAgent(scope, t); err != nil {
			return err
		}
	}
	scope := in.finish(t)
	for _, f := range flows {
		in.take(scope, f)
	}
	e := t.element
	switch {
	case e.Link != nil:
		in.activate(scope, e.Link)
	case e.Kind == bpmn.KindEndEvent && e.EventType() == bpmn.EventTerminate:
		in.interrupt(scope)
	case e.Kind == bpmn.KindEndEvent && e.EventType() == bpmn.EventCancel:
		in.cancelTransaction(scope)
	}
	in.notify(scope)
	return nil
}

// finish records that t completed, removes it, and returns its parent.
func (in *Instance) finish(t *token) *token {
	parent := in.token(t.parent)
	if t.role != roleCompensation {
		in.recordCompensable(t)
		in.trace(TraceCompleted, t)
	}
	in.remove(t)
	in.spare(parent)
	return parent
}

// notify tells a token that one of its children has ended.
func (in *Instance) notify(parent *token) {
	adHoc := parent.element.AdHoc != nil && parent.works()
	parent.progressed = adHoc
	if adHoc || parent.first == 0 || len(parent.atJoins) > 0 || parent.role == roleBody || parent.role == roleActivation && hasJoin(parent.element) {
		in.wake(parent)
	}
}
