package interpreter

import (
	"bytes"
	"fmt"
	"math"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Instance is one run of a process. It is not safe for concurrent use. The
// values that it is given and that it returns are shared, and must not be changed.
type Instance struct {
	process *bpmn.Process
	state   State
	root    token
	// nodes holds tokens and waits. records holds the items and output slots of
	// multi-instance activities, and what compensation may undo.
	nodes, records table
	// queue holds the tokens that can move and the conditions to look at.
	queue []ID
	// teardowns terminate the tokens that were interrupted, which never move again.
	teardowns []teardown
	// spared are the scopes in which a token has completed during those teardowns.
	spared []ID
	// transition is set until every token has followed the latest migration.
	transition *transition
	limit      loopLimit
	// undoing is set while the instance compensates, in order to be canceled. A function with
	// undo steps has it only while the instances that it has called compensate, and is not canceling then.
	undoing *undoing
	// watched holds the names that any conditional event has read, sorted.
	watched []string
	// saves counts the calls of Save. Each page carries the count that wrote it.
	saves    int64
	lastBlob int64

	env     Env
	effects []Effect
	awaited map[string]*bpmn.Element // by stored form
	parts   map[string][]byte
	// ahead is set during ApplyAhead, which leaves the first earlierTeardowns alone.
	ahead            bool
	earlierTeardowns int
	// made counts the bytes of the values that were created or passed to a child since the
	// last TakeValueCost.
	made int
	cost cost
	// cancelDue says that an element of Env.CancelAfter has ended in the present unit of work.
	cancelDue bool
	// err is the first failure to read the state. The code that hits it continues with empty
	// values, and every exported method then returns the error instead of a result.
	err error
}

func newInstance(p *bpmn.Process) *Instance {
	return &Instance{process: p, root: token{element: p.Root}, nodes: table{prefix: "n"}, records: table{prefix: "r"}}
}

// Start returns an instance that begins at start, one of p.Root.Starts, when it is
// Run. Nil means the first conditional start event that holds for vars, or else the
// none start event, which a call prefers, or the entries of a process that has no start events.
// Given elements, it begins with a token before each, and at no start event.
func Start(p *bpmn.Process, start *bpmn.Element, vars *feel.Context, env Env, before ...string) (*Instance, error) {
	if len(before) > 0 {
		return startBefore(p, before, vars, env)
	}
	if start == nil {
		var err error
		if start, err = chooseStart(p, vars, env); err != nil {
			return nil, err
		}
	} else if start.Parent != p.Root {
		return nil, fault.New(fault.InvalidRequest, "element %q cannot start process %q", start.ID, p.ID)
	}
	in := newInstance(p)
	err := in.with(env, func() error {
		payload, err := in.newVariables(vars)
		if err != nil {
			return err
		}
		in.wake(&in.root)
		// The variables of these starts are no event's payload, so no output mapping filters them.
		if start == nil || start.Event == nil || start.Event.Type == bpmn.EventConditional || start.Event.Type == bpmn.EventTimer {
			in.setLocal(&in.root, payload)
			payload = nil
		}
		if start != nil {
			in.beginAt(&in.root, start, payload)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return in, nil
}

// Load returns the instance that Save wrote as head. It reads no part.
func Load(p *bpmn.Process, head []byte) (*Instance, error) {
	in := newInstance(p)
	c := in.reader(bytes.Clone(head))
	in.code(c)
	c.end()
	if in.err != nil {
		return nil, in.err
	}
	return in, nil
}

// Save returns the head, and the parts that changed since the last Save. A nil
// part is to be deleted. All must be stored together, and none be changed. An
// instance whose Err is set gives nothing.
func (in *Instance) Save() (head []byte, parts map[string][]byte) {
	if in.err != nil {
		return nil, nil
	}
	in.saves++
	in.nodes.save(in)
	in.records.save(in)
	c := in.writer()
	in.code(c)
	parts, in.parts = in.parts, nil
	return c.buf, parts
}

func (in *Instance) code(c *codec) {
	number(c, &in.state)
	c.require(in.state <= Canceled, "state")
	number(c, &in.saves)
	in.root.code(c)
	in.nodes.code(c)
	in.records.code(c)
	list(c, &in.queue, number)
	list(c, &in.teardowns, func(c *codec, s *teardown) { s.code(c) })
	in.limit.code(c)
	list(c, &in.watched, (*codec).text)
	if c.version >= 2 {
		list(c, &in.spared, number)
		optional(c, &in.transition, (*transition).code)
		if in.root.phase == canceling || in.process.IsFunction() {
			optional(c, &in.undoing, (*undoing).code)
		}
	}
	// This comes last, because encoding the other fields can allocate blob ids.
	number(c, &in.lastBlob)
}

// Apply takes a command, whose effects and further consequences come from Run. A
// refusal is a *fault.Error, and changes nothing. After any other error, Err is set.
func (in *Instance) Apply(c Command, env Env) error {
	return in.with(env, func() error {
		if in.state != Active {
			return fault.New(fault.NotFound, "the instance is %s", in.state)
		}
		return c.apply(in)
	})
}

// ApplyAhead is Apply, and then does up to budget units of the work that the command
// has caused, before any that was pending. So the path that it moves reads the
// variables that it set, before a later command sets them anew. The effects come from Run.
func (in *Instance) ApplyAhead(c Command, env Env, budget int) error {
	earlier := in.queue
	in.queue, in.ahead, in.earlierTeardowns = nil, true, len(in.teardowns)
	defer func() { in.ahead, in.earlierTeardowns = false, 0 }()
	err := in.Apply(c, env)
	if err == nil {
		err = in.run(env, budget, math.MaxInt, env.Limits.OrDefault().ExpressionSteps)
	}
	if in.state == Active {
		in.queue = append(earlier, in.queue...)
	}
	return err
}

// Run does up to budget units of work, each of which moves or ends one token. It
// stops sooner once it has made unitBytes of values or taken StepsPerUnit expression
// steps for each unit, or has asked for a few decisions. It returns the effects since the last Run, in order.
func (in *Instance) Run(env Env, budget int) ([]Effect, error) {
	if err := in.run(env, budget, budget, min(budget, math.MaxInt/StepsPerUnit)*StepsPerUnit); err != nil {
		return nil, err
	}
	effects := in.effects
	in.effects = nil
	return effects, nil
}

// unitBytes is the size of a value that weighs as much in a commit as a unit of work.
const unitBytes = 4 << 10

// TakeValueCost returns the size of the values that were created or passed to a child since
// it was last called, in units of work.
func (in *Instance) TakeValueCost() int {
	units := in.made / unitBytes
	in.made = 0
	return units
}

func (in *Instance) run(env Env, budget, bulk, steps int) error {
	before, spent, decisions := in.made, in.cost.steps, 0
	return in.with(env, func() error {
		for ; budget > 0 && (in.made-before)/unitBytes < bulk && in.hasWork() && in.err == nil; budget-- {
			if in.cost.steps-spent >= steps || decisions >= decisionsPerRun {
				break
			}
			emitted := len(in.effects)
			in.cost.inUnit = true
			in.work()
			in.cancelIfDue()
			in.cost.inUnit = false
			in.closeBudget()
			decisions += countDecisions(in.effects[emitted:])
		}
		return nil
	})
}

func (in *Instance) hasWork() bool {
	if in.ahead {
		return len(in.queue) > 0 || in.urgentTeardown() >= 0
	}
	return in.Pending()
}

func (in *Instance) work() {
	if i := in.urgentTeardown(); i >= 0 || len(in.queue) == 0 {
		in.tearDownNext(max(i, 0))
		// A path that goes ahead must not use up its budget before it has moved.
		for in.ahead && in.err == nil && in.urgentTeardown() >= 0 {
			in.tearDownNext(in.urgentTeardown())
		}
		return
	}
	id := in.queue[0]
	if len(in.queue) == 1 {
		in.queue = in.queue[:0] // keeps the array
	} else {
		in.queue = in.queue[1:]
	}
	// What was queued may have ended since.
	switch n := in.node(id).(type) {
	case *token:
		n.queued = false
		if in.isLeftOver(n) {
			in.endLeftOver(n)
		} else if !in.awaitsTeardown(n) {
			in.step(n)
		}
	case *wait:
		n.queued = false
		in.checkCondition(n)
	}
}

// Pending reports whether Run has work to do.
func (in *Instance) Pending() bool { return len(in.queue) > 0 || len(in.teardowns) > 0 }

// Large reports whether the instance has more tokens and waits than its head holds.
func (in *Instance) Large() bool { return len(in.nodes.stored) > 0 }

// State says whether the instance has ended.
func (in *Instance) State() State { return in.state }

// LastID returns the highest ID that was handed out.
func (in *Instance) LastID() ID { return in.nodes.last }

// Process returns the model that the instance runs, which Migrate changes.
func (in *Instance) Process() *bpmn.Process { return in.process }

// Err returns the error that made the instance unusable, if any. It tells a
// refusal from a *fault.Error that came out of Env.Part.
func (in *Instance) Err() error { return in.err }

// with runs the body of a method.
func (in *Instance) with(env Env, body func() error) (err error) {
	if in.err != nil {
		return in.err
	}
	in.env = env
	in.env.Limits = env.Limits.OrDefault()
	defer func() {
		// Stored state can decode and still contradict the model, which may cause a panic.
		// That must fail this instance only, and not the engine.
		if cause := recover(); cause != nil {
			in.corrupt("%v", cause)
		}
		in.closeBudget()
		in.env = (Env{})
		if in.err != nil {
			err = in.err
		}
	}()
	err = body()
	in.cancelIfDue() // a command can end an element too
	return err
}

func (in *Instance) fail(err error) {
	if in.err == nil {
		in.err = err
	}
}

func (in *Instance) corrupt(format string, args ...any) {
	in.fail(fmt.Errorf("%w: %s", ErrCorrupt, fmt.Sprintf(format, args...)))
}

func (in *Instance) emit(e Effect) {
	if in.effects == nil {
		in.effects = make([]Effect, 0, 8)
	}
	in.effects = append(in.effects, e)
}

func (in *Instance) trace(what TraceType, t *token) {
	in.noteEnd(what, t)
	in.emit(Traced{Type: what, Token: t.id, Parent: t.parent, Element: t.element.ID, Body: !t.works()})
}

// end ends an instance whose root has no children left.
func (in *Instance) end(state State, what TraceType) {
	in.closeWaits(&in.root)
	in.dropCompensables(&in.root)
	in.trace(what, &in.root)
	in.root.phase, in.state = gone, state
	in.queue, in.watched, in.limit = nil, nil, loopLimit{}
	in.teardowns, in.spared, in.transition, in.undoing = nil, nil, nil, nil
	in.emit(Ended{state})
}
