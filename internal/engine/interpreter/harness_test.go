package interpreter

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// tester is what testing.TB and rapid.T have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// harness stands in for the engine: it stores an instance, and holds it to the contract on
// its effects and its parts.
type harness struct {
	t   tester
	in  *Instance
	env Env
	// cold makes it save and load after each command and each unit of work.
	cold bool
	// ahead, if not 0, is the budget with which commands go ahead of pending work.
	ahead int
	head  []byte
	parts map[string][]byte
	open  map[ID]Wait
	// live holds the tokens that history has seen begin and not end.
	live  map[ID]bool
	ended bool
	// read and written count the bytes that went to and from the store.
	read, written int
}

func newHarness(t tester, cold bool) *harness {
	h := &harness{t: t, cold: cold, parts: map[string][]byte{}, open: map[ID]Wait{}, live: map[ID]bool{}}
	h.env = Env{Now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), Part: func(name string) ([]byte, error) {
		h.read += len(h.parts[name])
		return h.parts[name], nil
	}}
	return h
}

// started returns a harness whose instance has run until it waits.
func started(t tester, cold bool, model, vars string) *harness {
	t.Helper()
	h := newHarness(t, cold)
	var err error
	h.in, err = Start(mustCompile(t, model), nil, object(t, vars), h.env)
	h.check(err)
	h.settle()
	return h
}

func mustCompile(t tester, model string) *bpmn.Process {
	t.Helper()
	p, err := compile(model)
	if err != nil {
		t.Fatalf("%v\n%s", err, model)
	}
	return p
}

func object(t tester, json string) *feel.Context {
	t.Helper()
	v, err := feel.FromJSON([]byte(cmp.Or(json, "{}")), 1000)
	if err != nil {
		t.Fatalf("%s: %v", json, err)
	}
	return v.(*feel.Context)
}

func (h *harness) check(err error) {
	if err != nil {
		h.t.Helper()
		h.t.Fatalf("%v", err)
	}
}

func (h *harness) save() {
	head, parts := h.in.Save()
	h.head = head
	h.written += len(head)
	for name, data := range parts {
		h.written += len(data)
		if data != nil {
			h.parts[name] = data
		} else if h.parts[name] == nil {
			h.t.Fatalf("part %s was deleted, and does not exist", name)
		} else {
			delete(h.parts, name)
		}
	}
	if h.cold {
		h.load()
	}
}

func (h *harness) load() {
	var err error
	h.read += len(h.head)
	h.in, err = Load(h.in.Process(), h.head)
	h.check(err)
}

// apply returns a refusal, which must have changed nothing.
func (h *harness) apply(c Command) error {
	h.t.Helper()
	before, effects := h.fingerprint(), len(h.in.effects)
	apply := h.in.Apply
	if h.ahead > 0 {
		apply = func(c Command, env Env) error { return h.in.ApplyAhead(c, env, h.ahead) }
	}
	err := apply(c, h.env)
	h.check(h.in.Err())
	if err != nil && (len(h.in.effects) != effects || !bytes.Equal(h.fingerprint(), before) || len(h.in.parts) > 0) {
		h.t.Fatalf("%T was refused (%v), and yet changed the state", c, err)
	}
	return err
}

// fingerprint encodes the head and the pages in memory that differ from the store.
func (h *harness) fingerprint() []byte {
	c := h.in.writer()
	h.in.code(c)
	h.in.nodes.save(h.in)
	h.in.records.save(h.in)
	return c.buf
}

// run does one slice of work and stores its outcome.
func (h *harness) run(budget int) []Effect {
	h.t.Helper()
	effects, err := h.in.Run(h.env, budget)
	h.check(err)
	for _, e := range effects {
		h.account(e)
	}
	h.save()
	return effects
}

func (h *harness) settle() []Effect {
	h.t.Helper()
	budget := 1000
	if h.cold {
		budget = 1
	}
	effects := h.run(0)
	for h.in.Pending() {
		effects = append(effects, h.run(budget)...)
	}
	h.in.ResetLoopCount()
	h.audit()
	return effects
}

func (h *harness) account(e Effect) {
	if h.ended {
		h.t.Fatalf("%+v came after the end", e)
	}
	expect := func(w Wait, open bool) {
		if _, is := h.open[w.ID]; is != open {
			h.t.Fatalf("%T of wait %d at %s, whose being open is %v", e, w.ID, w.Element.ID, is)
		}
		h.open[w.ID] = w
	}
	switch e := e.(type) {
	case Opened:
		expect(e.Wait, false)
	case Updated:
		expect(e.Wait, true)
	case Retried:
		expect(e.Wait, true)
	case Closed:
		expect(e.Wait, true)
		delete(h.open, e.Wait.ID)
	case Ended:
		h.ended = true
	case Traced:
		begins := e.Type == TraceActivated
		switch {
		case !begins && e.Type != TraceCompleted && e.Type != TraceTerminated:
		case h.live[e.Token] == begins:
			h.t.Fatalf("token %d at %s is %s out of turn", e.Token, e.Element, e.Type)
		case begins:
			h.live[e.Token] = true
		default:
			delete(h.live, e.Token)
		}
	}
}

func (h *harness) waits() []Wait {
	waits, err := h.in.Waits(0, 1<<30, h.env)
	h.check(err)
	return waits
}

// audit compares the state with what the effects said, and looks for leftovers after the end.
func (h *harness) audit() {
	h.t.Helper()
	var ids []ID
	for _, w := range h.waits() {
		ids = append(ids, w.ID)
	}
	if told := slices.Sorted(maps.Keys(h.open)); !slices.Equal(ids, told) {
		h.t.Fatalf("the open waits are %v, and the effects said %v", ids, told)
	}
	if h.ended != (h.in.State() != Active) {
		h.t.Fatalf("the state is %s, and Ended was seen: %v", h.in.State(), h.ended)
	}
	if !h.ended {
		return
	}
	read, env := map[string]bool{}, h.env
	env.Part = func(name string) ([]byte, error) {
		read[name] = true
		return h.parts[name], nil
	}
	in, err := Load(h.in.Process(), h.head)
	h.check(err)
	_, err = in.Variables(0, env)
	h.check(err)
	for name := range h.parts {
		if !read[name] || !strings.HasPrefix(name, "b") {
			h.t.Fatalf("part %s outlives the instance, and holds no root variable", name)
		}
	}
	if len(in.nodes.resident)+len(in.records.resident)+len(h.live)+len(h.open) > 0 {
		h.t.Fatalf("left after the end: nodes %v, records %v, tokens %v, waits %v", in.nodes.resident, in.records.resident, h.live, h.open)
	}
}
