package interpreter

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// modeler draws a sketch of nested blocks, each with one way in and one way out,
// so that every run of it can end.
type modeler struct {
	t      *rapid.T
	text   strings.Builder
	indent string
	ids    int
	// wide is set once a long collection is used, since nesting them takes too long.
	wide bool
}

func drawModel(t *rapid.T) string {
	m := &modeler{t: t}
	m.scope(3, "")
	return m.text.String()
}

func (m *modeler) pick(options ...string) string { return rapid.SampledFrom(options).Draw(m.t, "part") }

func (m *modeler) line(format string, args ...any) {
	fmt.Fprintf(&m.text, m.indent+format+"\n", args...)
}

func (m *modeler) node(kind string, options ...string) string {
	m.ids++
	id := fmt.Sprint(kind, m.ids)
	m.line("%s %s %s", kind, id, strings.Join(options, " "))
	return id
}

func (m *modeler) inside(body func()) {
	m.indent += "  "
	body()
	m.indent = m.indent[2:]
}

func (m *modeler) scope(depth int, end string) {
	in, out := m.block(depth)
	start := m.node("start")
	m.line("%s > %s", start, in)
	m.line("%s > %s", out, m.node("end", end))
	if end != "" {
		m.line("%s > %s", start, m.node("user", m.pick("", "listen=canceling")))
	}
	if trigger := m.pick("", "", "message=m key=1", "message=m key=1 continue", "cycle=R2/PT1H continue", "error", "escalation continue", "when=`x > 1`"); trigger != "" {
		m.node("eventsub")
		m.inside(func() {
			m.line("%s > %s > %s", m.node("start", trigger), m.node("service"), m.node("end", m.pick("", "compensate")))
		})
	}
}

func (m *modeler) block(depth int) (in, out string) {
	kind := "task"
	if depth > 0 {
		kind = m.pick("sequence", "sequence", "xor", "and", "or", "race", "sub", "sub", "transaction", "adhoc", "task", "event")
	}
	switch kind {
	case "sequence":
		in, middle := m.block(depth - 1)
		next, out := m.block(depth - 1)
		m.line("%s > %s", middle, next)
		return in, out
	case "xor", "and", "or", "race":
		return m.branches(kind, depth)
	case "event":
		in = m.node("throw", m.pick("signal=s", "escalation=e", "compensate", "compensate wait=false", "message=m publish=1"))
		return in, in
	case "sub", "transaction":
		end := m.pick("", "terminate", "error=e", "escalation=e")
		if kind == "transaction" {
			end = m.pick("", "cancel")
		}
		return m.activity(kind, "", end, func() { m.scope(depth-1, end) })
	case "adhoc":
		options := fmt.Sprintf(`activate=["service%d","user%d"] %s`, m.ids+2, m.ids+3, m.pick("", "until=true", "sequential", "job=agent gather=x"))
		in = m.node("adhoc", options)
		m.inside(func() { m.line("%s > %[3]s", m.node("service"), m.node("user"), m.node("task")) })
		return in, in
	}
	kind, options, _ := strings.Cut(m.pick("service", "service out=y:=x", "task", "user", "user listen=creating listen=completing listen=canceling",
		"script set=x:=1", "call process=c", "rule decision=d", "receive message=m key=1"), " ")
	return m.activity(kind, options, "", func() {})
}

func (m *modeler) branches(kind string, depth int) (split, join string) {
	split, join = m.node(kind), m.node(strings.Replace(kind, "race", "xor", 1))
	for i := range rapid.IntRange(2, 3).Draw(m.t, "branches") {
		in, out := m.block(depth - 1)
		switch {
		case kind == "race":
			m.line("%s > %s > %s", split, m.node("catch", []string{"timer=PT1H", "message=m key=1", "signal=s"}[i]), in)
		case kind == "and":
			m.line("%s > %s", split, in)
		case i == 0:
			m.line("%s > %s default", split, in)
		default:
			m.line("%s > %s if %s", split, in, m.pick("true", "false", "x = 1"))
		}
		m.line("%s > %s", out, join)
	}
	return split, join
}

// activity draws what any activity may have. End is the event that its scope ends with.
func (m *modeler) activity(kind, options, end string, content func()) (in, out string) {
	repeat := m.pick("", "", "", "each=[1,2] gather=x", "each=[1,2] sequential", "times=3 until=`x = 2`", "while=true max=2", "wide")
	if repeat == "wide" {
		repeat = ""
		if !m.wide && kind != "sub" && kind != "transaction" {
			m.wide, repeat = true, "each=`for i in 1..50 return i` gather=y"
		}
	}
	if m.pick("", "undo") != "" {
		options += " undo=" + m.node("service", "handler")
	}
	in = m.node(kind, options, repeat, m.pick("", "", "in=y:=big", "listen=start listen=end"))
	m.inside(content)
	out = m.node("xor")
	m.line("%s > %s", in, out)
	if end == "cancel" || end == "error=e" {
		m.line("%s > %s", m.node("boundary", "on="+in, end), out)
	} else if trigger := m.pick("", "", "timer=PT1H", "error", "signal=s", "when=`x = 2`"); trigger != "" {
		m.line("%s > %s", m.node("boundary", "on="+in, trigger), out)
	}
	if trigger := m.pick("", "", "message=n key=1", "cycle=R2/PT1H"); trigger != "" {
		m.line("%s > %s", m.node("boundary", "on="+in, trigger, "continue"), m.node("service"))
	}
	return in, out
}

// twins runs one instance that stays in memory beside one that is loaded anew
// for each step. Nothing may tell them apart.
type twins struct {
	t          *rapid.T
	warm, cold *harness
}

func (tw twins) apply(c Command) {
	if warm, cold := tw.warm.apply(c), tw.cold.apply(c); fmt.Sprint(warm) != fmt.Sprint(cold) {
		tw.t.Fatalf("%T gives %v in memory, and %v after loading", c, warm, cold)
	}
}

func (tw twins) run(budget int) {
	warm, cold := tw.warm.run(budget), tw.cold.run(budget)
	p := &player{flows: true, gone: map[string]ID{}}
	if a, b := p.render(warm), p.render(cold); !slices.Equal(a, b) {
		tw.t.Fatalf("the effects are %q in memory, and %q after loading", a, b)
	}
	if !bytes.Equal(tw.warm.head, tw.cold.head) || !maps.EqualFunc(tw.warm.parts, tw.cold.parts, bytes.Equal) {
		tw.t.Fatalf("loading changed the stored bytes")
	}
}

// TestRandomModelsEnd answers the waits of random models in random order, between
// slices of random size. The harness checks each effect, and that nothing is left.
func TestRandomModelsEnd(t *testing.T) {
	big := strings.Repeat("x", inlineValueBytes)
	rapid.Check(t, func(t *rapid.T) {
		model := drawModel(t)
		t.Log("\n" + model)
		tw := twins{t, newHarness(t, false), newHarness(t, true)}
		p := mustCompile(t, model)
		for _, h := range []*harness{tw.warm, tw.cold} {
			var err error
			h.in, err = Start(p, nil, object(t, `{"x": 0, "big": "`+big+`"}`), h.env)
			h.check(err)
		}
		// Mischief is bounded, and after it the waits just get their answers.
		mischief, moved := rapid.IntRange(0, 12).Draw(t, "mischief"), false
		for tw.run(0); !tw.warm.ended; tw.run(rapid.SampledFrom([]int{1000, 0, 1, 2, 5}).Draw(t, "budget")) {
			if tw.warm.in.Migrating() && rapid.Bool().Draw(t, "follow") {
				tw.apply(ContinueMigration{Nodes: 7})
				continue
			}
			if tw.warm.in.AwaitsCalls() {
				tw.apply(CallUndone{})
				continue
			}
			waits := slices.DeleteFunc(tw.warm.waits(), func(w Wait) bool { return w.Incident != 0 || w.Repeats && mischief == 0 })
			if len(waits) == 0 {
				if !tw.warm.in.Pending() && !moved {
					t.Fatalf("the instance is stuck")
				} else if !tw.warm.in.Pending() {
					tw.apply(Cancel{}) // ending a token may starve a join
				}
				tw.run(1)
				continue
			}
			w := rapid.SampledFrom(waits).Draw(t, "wait")
			c := answerTo(t, w, big)
			if mischief > 0 && (w.Repeats || rapid.IntRange(0, 3).Draw(t, "odds") == 3) {
				mischief--
				c = rapid.SampledFrom([]Command{
					c, c, Fail{Wait: w.ID}, Throw{Wait: w.ID, Code: "e"}, Throw{Wait: w.ID, Code: "e", Escalation: true},
					SetVariables{Scope: w.ID, Variables: object(t, `{"x": 2}`)}, Complete{Wait: w.ID, Denied: true},
					Migrate{To: mustCompile(t, model)}, Migrate{To: mustCompile(t, model), Nodes: 1}, Modify{EndElements: []string{w.Element.ID}},
					Modify{End: []ID{w.Token}}, Modify{Start: []StartToken{{Element: w.Element.ID}}}, Cancel{}, CancelCompensating{}, CancelCompensating{},
				}).Draw(t, "command")
			}
			_, modifies := c.(Modify)
			moved = moved || modifies
			tw.warm.ahead = rapid.SampledFrom([]int{0, 0, 2, 100}).Draw(t, "ahead")
			tw.cold.ahead = tw.warm.ahead
			tw.apply(c)
		}
		tw.warm.audit()
		tw.cold.audit()
	})
}

func answerTo(t *rapid.T, w Wait, big string) Command {
	if w.Kind == WaitIncident {
		if w.Of == 0 {
			t.Fatalf("a well-formed model has the incident %s", describeWait(w))
		}
		return Resolve{w.ID}
	}
	vars := feel.NewContext()
	if !isTaskEvent(w.Listener) {
		vars.Set("x", feel.Int(rapid.Int64Range(0, 2).Draw(t, "x")))
		// Enough of them make a table of variables too large to stay inline.
		vars.Set(fmt.Sprint("v", w.ID%8), rapid.SampledFrom([]string{"", big[10:], big}).Draw(t, "filler"))
	}
	return Complete{Wait: w.ID, Variables: vars}
}
