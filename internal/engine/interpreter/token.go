package interpreter

import (
	"iter"
	"slices"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// role says what a token stands for. The numbers are stored.
type role uint8

const (
	// roleElement is an element that runs once.
	roleElement role = iota
	// roleBody is a repeated activity as a whole. It has the boundary events and
	// the flows, and its children are of roleIteration.
	roleBody
	roleIteration
	// roleActivation holds what one activation in an ad-hoc sub-process started.
	roleActivation
	// roleCompensation holds compensation handlers, with the variables of the sub-process
	// whose work they undo.
	roleCompensation
)

// token is an active element. Tokens form a tree, and the children of each are a
// linked list in order of id, so that adding or removing one touches no more than
// its neighbours however many there are.
type token struct {
	id, parent  ID
	first, last ID
	prev, next  ID
	element     *bpmn.Element
	role        role
	phase       phase

	// queued means that the token is in the queue.
	queued bool
	// paused means that an incident, a listener or the loop limit keeps it in its phase.
	paused bool
	// triggered means that its event has happened, or that a scope was given its
	// first children from outside.
	triggered bool
	// interrupted means that a scope has been cleared, and takes no more events.
	interrupted bool
	// edited means that its locals were set by hand, and outrank its input mappings.
	edited bool
	// done means that a body or an ad-hoc sub-process starts nothing more.
	done bool
	// progressed means that something in an ad-hoc sub-process has completed.
	progressed bool
	// unarmed means that a scope's event sub-processes wait for its start event to end.
	unarmed bool
	// keepsEarlierValues means that a body's variables are what its iterations see in place of each other's answers.
	keepsEarlierValues bool
	// published means that a body has written its output collection.
	published bool

	// listener is the index of the next listener to run.
	listener int
	// iteration counts from 1.
	iteration int
	// flow is the flow on which it came to a join.
	flow string
	// origin is the id of its element before a migration that it has yet to follow.
	origin string
	// waits are its open waits, and atJoins are its children that wait at joins.
	waits, atJoins []ID
	// watchers counts the waits for signals and conditions in its subtree.
	watchers int
	// undo is the latest record of work to compensate, or 0.
	undo   ID
	vars   variables
	repeat *repetition
	change *taskChange
	// journal is set once the task's handler has run a step, and in what that handler waits for.
	journal *journal
	// answers is set in a parallel body that may have user tasks, unless it is older than format 2 or has been migrated.
	answers *firstAnswers
}

func (t *token) code(c *codec) {
	// Relatives are coded by their distance, which is short. Its sign is checked,
	// so no walk through the tree can go in circles.
	for _, link := range [...]struct {
		id   *ID
		sign ID
	}{{&t.parent, -1}, {&t.prev, -1}, {&t.next, 1}, {&t.first, 1}, {&t.last, 1}} {
		var distance ID
		if *link.id != 0 {
			distance = (*link.id - t.id) * link.sign
		}
		number(c, &distance)
		if distance != 0 {
			*link.id = t.id + distance*link.sign
		}
		c.require(distance >= 0 && *link.id >= 0, "link")
	}
	c.element(&t.element)
	number(c, &t.role)
	number(c, &t.phase)
	c.require(t.role <= roleCompensation && t.phase <= gone, "token")
	migrating, journaled, answered := t.origin != "", t.journal != nil, t.answers != nil
	c.flags(&t.queued, &t.paused, &t.triggered, &t.interrupted, &t.edited, &t.done, &t.progressed, &t.unarmed, &migrating, &journaled, &t.keepsEarlierValues, &answered, &t.published)
	if answered {
		optional(c, &t.answers, (*firstAnswers).code)
	}
	if journaled {
		optional(c, &t.journal, (*journal).code)
	}
	if migrating {
		c.text(&t.origin)
	}
	number(c, &t.listener)
	number(c, &t.iteration)
	c.text(&t.flow)
	list(c, &t.waits, number)
	list(c, &t.atJoins, number)
	number(c, &t.watchers)
	number(c, &t.undo)
	t.vars.code(c)
	optional(c, &t.repeat, (*repetition).code)
	optional(c, &t.change, (*taskChange).code)
}

// works reports whether t does its element's work, with mappings and listeners.
func (t *token) works() bool { return t.role == roleElement || t.role == roleIteration }

// inFlow reports whether t has its element's flows and boundary events.
func (t *token) inFlow() bool {
	return (t.role == roleElement || t.role == roleBody) && t.phase != canceling
}

// node returns a token or a wait, or nil.
func (in *Instance) node(id ID) node {
	if id == 0 {
		return &in.root
	}
	return in.nodes.get(in, id)
}

// token returns a token that must exist.
func (in *Instance) token(id ID) *token {
	t, ok := in.node(id).(*token)
	if !ok {
		in.corrupt("token %d is missing", id)
		return &token{element: in.process.Root, phase: gone}
	}
	return t
}

// parent returns nil for the root.
func (in *Instance) parent(t *token) *token {
	if t.id == 0 {
		return nil
	}
	return in.token(t.parent)
}

// lineage yields t and its ancestors, innermost first.
func (in *Instance) lineage(t *token) iter.Seq[*token] {
	return func(yield func(*token) bool) {
		for at := t; at != nil && yield(at); {
			at = in.parent(at)
		}
	}
}

// children yields t's children, oldest first.
func (in *Instance) children(t *token) iter.Seq[*token] {
	return func(yield func(*token) bool) {
		for id := t.first; id != 0; {
			child := in.token(id)
			id = child.next
			if !yield(child) {
				return
			}
		}
	}
}

// add makes a child of parent that does not move yet.
func (in *Instance) add(parent *token, e *bpmn.Element, r role, p phase) *token {
	t := &token{id: in.nodes.reserve(1), parent: parent.id, prev: parent.last, element: e, role: r, phase: p}
	if parent.last == 0 {
		parent.first = t.id
	} else {
		in.token(parent.last).next = t.id
	}
	parent.last = t.id
	in.nodes.put(in, t.id, t)
	return t
}

// activate makes a child of parent that is about to enter e.
func (in *Instance) activate(parent *token, e *bpmn.Element) *token {
	t := in.add(parent, e, roleOf(e), entering)
	in.wake(t)
	return t
}

func roleOf(e *bpmn.Element) role {
	if e.MultiInstance != nil || e.Loop != nil {
		return roleBody
	}
	return roleElement
}

// remove takes a token that has no children out of the tree, with all that it owns.
func (in *Instance) remove(t *token) {
	in.closeWaits(t)
	in.dropCompensables(t)
	in.discard(&t.vars)
	in.dropChange(t)
	in.dropRepetition(t)
	parent := in.token(t.parent)
	if t.phase == joining {
		parent.atJoins = without(parent.atJoins, t.id)
	}
	if t.role == roleIteration {
		parent.repeat.active--
	}
	if t.prev == 0 {
		parent.first = t.next
	} else {
		in.token(t.prev).next = t.next
	}
	if t.next == 0 {
		parent.last = t.prev
	} else {
		in.token(t.next).prev = t.prev
	}
	in.nodes.remove(in, t.id)
	t.phase = gone
}

// wake queues t. It is always safe: a token with nothing to do stays as it is.
func (in *Instance) wake(t *token) {
	if !t.queued {
		t.queued = true
		in.queue = append(in.queue, t.id)
	}
}

// resume moves t to a phase and queues it.
func (in *Instance) resume(t *token, p phase) {
	t.phase, t.paused = p, false
	in.wake(t)
}

func without(ids []ID, id ID) []ID {
	if i := slices.Index(ids, id); i >= 0 {
		return slices.Delete(ids, i, i+1)
	}
	return ids
}
