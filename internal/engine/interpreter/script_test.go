package interpreter

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

var update = flag.Bool("update", false, "rewrite the expected traces in testdata")

// TestScripts runs testdata/*.txt. A script begins with "== what it shows", and has
// a sketch, commands that begin with ">", and after each its trace in lines that
// begin with "|". A second sketch is what "migrate" moves to.
//
// In a trace, +a means that a was activated, -a completed, a alone both, and !a
// terminated; a* is a body, and a{x} says that x was set in a.
//
// Each script runs twice, and must give the same trace when the instance is saved
// and loaded after every unit of work.
func TestScripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no scripts: %v", err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		scripts := strings.Split(string(data), "== ")
		for i, want := range scripts[1:] {
			title, _, _ := strings.Cut(want, "\n")
			t.Run(strings.TrimSuffix(filepath.Base(file), ".txt")+"/"+title, func(t *testing.T) {
				got := play(t, want, false)
				if cold := play(t, want, true); cold != got {
					t.Fatalf("reloading changes the trace from\n%s\nto\n%s", got, cold)
				}
				scripts[i+1] = got
				if got != want && !*update {
					t.Errorf("got\n%s\nwant\n%s", got, want)
				}
			})
		}
		if *update {
			if err := os.WriteFile(file, []byte(strings.Join(scripts, "== ")), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

type player struct {
	*harness
	sketch string
	flows  bool
	// gone remembers waits, so that a script can address one that has closed.
	gone map[string]ID
}

func play(t *testing.T, script string, cold bool) string {
	p := &player{harness: newHarness(t, cold), gone: map[string]ID{}}
	var out strings.Builder
	for line := range strings.Lines(script) {
		if strings.HasPrefix(line, "|") {
			continue
		}
		out.WriteString(line)
		if command, ok := strings.CutPrefix(line, "> "); ok {
			for _, said := range p.do(strings.TrimSpace(command)) {
				out.WriteString("| " + said + "\n")
			}
		} else if strings.HasPrefix(line, "  ") {
			p.sketch += line
		}
	}
	return out.String()
}

func (p *player) model() *bpmn.Process {
	defer func() { p.sketch = "" }()
	return mustCompile(p.t, p.sketch)
}

// do runs "verb words… {json}". A verb that ends in "&" leaves its work in the queue.
func (p *player) do(line string) []string {
	line, payload, braced := strings.Cut(line, " {")
	if braced {
		payload = "{" + payload
	}
	words := append(strings.Fields(line), "", "", "")
	verb, lazy := strings.CutSuffix(words[0], "&")
	if said, ok := p.query(verb, words[1:]); ok {
		return said
	}
	var err error
	if verb == "start" {
		model := p.model()
		p.in, err = Start(model, model.Element(words[1]), object(p.t, payload), p.env)
	} else if verb != "run" {
		err = p.apply(p.command(verb, words[1:], payload))
	}
	if err != nil {
		return strings.Split(fmt.Sprintf("refused, %s: %v", fault.CodeOf(err), err), "\n")
	}
	if lazy {
		return p.render(p.run(0))
	}
	return p.render(p.settle())
}

// query runs the verbs that change no instance.
func (p *player) query(verb string, args []string) ([]string, bool) {
	var answer any
	var err error
	switch verb {
	case "vars":
		answer, err = p.in.Variables(p.find(args[0]), p.env)
		if raw, _ := p.in.VariablesJSON(p.find(args[0]), nil, p.env); string(raw) != asJSON(answer) {
			p.t.Fatalf("VariablesJSON gives %s, and Variables %s", raw, asJSON(answer))
		}
	case "locals":
		answer, err = p.in.Locals(p.find(args[0]), p.env)
	case "active":
		answer, err = p.in.Active(1<<30, p.env)
	case "catches":
		var caught, interrupting bool
		caught, interrupting, err = p.in.Catches(p.find(args[0]), args[1] == "escalation", args[2], p.env)
		answer = map[string]bool{"caught": caught, "interrupting": interrupting}
	case "caller": // catches one code
		p.env.CallerCatches = func(_ bool, code string) (bool, bool, error) { return code == args[0], args[1] != "continue", nil }
	case "later":
		d, err := time.ParseDuration(args[0])
		p.check(err)
		p.env.Now = p.env.Now.Add(d)
	case "limit":
		p.env.Limits.LoopElements, err = strconv.Atoi(args[0])
	case "payload":
		p.env.Limits.PayloadBytes, err = strconv.Atoi(args[0])
	case "flows":
		p.flows = true
	default:
		return nil, false
	}
	p.check(err)
	if answer == nil {
		return nil, true
	}
	return []string{asJSON(answer)}, true
}

func (p *player) command(verb string, args []string, payload string) Command {
	decoded := func(into any) { p.check(json.Unmarshal([]byte(payload), into)) }
	vars := object(p.t, payload)
	switch verb {
	case "complete":
		return Complete{Wait: p.find(args[0]), Variables: vars}
	case "decide":
		return Complete{Wait: p.find(args[0]), Result: vars}
	case "fire":
		id := p.find(args[0])
		if due := p.open[id].Due; due.After(p.env.Now) {
			p.env.Now = due
		}
		return Complete{Wait: id}
	case "throw", "escalate":
		return Throw{Wait: p.find(args[0]), Escalation: verb == "escalate", Code: args[1], Message: args[2], Variables: vars}
	case "fail":
		return Fail{Wait: p.find(args[0]), Code: "job-failed", Message: "no tries left"}
	case "resolve":
		return Resolve{p.find(args[0] + "/incident")}
	case "set":
		return SetVariables{Scope: p.find(args[0]), Variables: vars, Local: args[1] == "local"}
	case "cancel":
		return Cancel{}
	case "compensate":
		return CancelCompensating{}
	case "undone":
		return CallUndone{}
	case "update":
		c := UpdateTask{Wait: p.find(args[0])}
		decoded(&c.Changes)
		return c
	case "answer": // Complete, with its other fields
		c := Complete{Wait: p.find(args[0])}
		decoded(&c)
		return c
	case "activate":
		c := Activate{Scope: p.find(args[0]), CancelRemaining: args[2] == "alone"}
		for id := range strings.SplitSeq(args[1], ",") {
			c.Elements = append(c.Elements, AdHocActivation{id, vars})
		}
		return c
	case "modify":
		var c Modify
		decoded(&c)
		return c
	case "move":
		return Modify{EndElements: []string{args[0]}, Start: []StartToken{{
			Element: args[1], Variables: vars, ScopeVariables: map[string]*feel.Context{args[2]: object(p.t, `{"moved": true}`)},
		}}}
	case "migrate":
		c := Migrate{To: p.model()}
		decoded(&c.Mapping)
		return c
	}
	p.t.Fatalf("unknown verb %q", verb)
	return nil
}

// find reads "element", "element/kind" or "element#n" as the nth open wait there,
// "@element" as a token, and nothing as the process.
func (p *player) find(name string) ID {
	if name == "" {
		return 0
	}
	if id, ok := strings.CutPrefix(name, "@"); ok {
		tokens, err := p.in.Tokens(0, 1<<30, p.env)
		p.check(err)
		for _, t := range tokens {
			if t.Element.ID == id {
				return t.ID
			}
		}
	}
	place, nth, _ := strings.Cut(name, "#")
	skip, _ := strconv.Atoi(nth)
	for _, w := range p.waits() {
		if place == w.Element.ID && w.Kind != WaitIncident || place == w.Element.ID+"/"+w.Kind.String() {
			skip--
			if skip <= 0 {
				return w.ID
			}
		}
	}
	id, ok := p.gone[name]
	if !ok {
		p.t.Fatalf("nothing has waited at %s", name)
	}
	return id
}

func asJSON(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		return err.Error()
	}
	return string(data)
}

func (p *player) render(effects []Effect) (lines []string) {
	var path []string
	flush := func() {
		if len(path) > 0 {
			lines, path = append(lines, strings.Join(path, " ")), nil
		}
	}
	for _, e := range effects {
		if _, ok := e.(Renamed); ok { // the updates that follow show it
			continue
		}
		if traced, ok := e.(Traced); ok {
			path = p.extend(path, traced)
			continue
		}
		flush()
		lines = append(lines, p.say(e))
	}
	flush()
	return lines
}

func (p *player) extend(path []string, e Traced) []string {
	name := e.Element
	if e.Body {
		name += "*"
	}
	switch {
	case e.Type == TraceFlow && !p.flows, e.Type == TraceCaught:
		return path
	case e.Type == TraceVariables:
		var names []string
		for _, a := range e.Set {
			names = append(names, a.Name)
		}
		return append(path, name+"{"+strings.Join(names, ",")+"}")
	case e.Type == TraceCompleted && len(path) > 0 && path[len(path)-1] == "+"+name:
		return append(path[:len(path)-1], name)
	}
	return append(path, map[TraceType]string{TraceActivated: "+", TraceCompleted: "-", TraceTerminated: "!", TraceFlow: ">", TraceMigrated: "migrated:"}[e.Type]+name)
}

func (p *player) say(e Effect) string {
	switch e := e.(type) {
	case Opened:
		return "open " + describeWait(e.Wait)
	case Updated:
		return "update " + describeWait(e.Wait)
	case Retried:
		return "retry " + describeWait(e.Wait)
	case Closed:
		p.gone[e.Wait.Element.ID] = e.Wait.ID
		return map[bool]string{false: "close ", true: "withdraw "}[e.Withdrawn] + e.Wait.Kind.String() + " " + e.Wait.Element.ID
	case Ended:
		return "ended " + e.State.String()
	default:
		return strings.ToLower(strings.TrimPrefix(fmt.Sprintf("%T ", e), "interpreter.")) + asJSON(e)
	}
}

func describeWait(w Wait) string {
	text := w.Kind.String() + " " + w.Element.ID
	add := func(present bool, format string, args ...any) {
		if present {
			text += " " + fmt.Sprintf(format, args...)
		}
	}
	add(w.Name != "" && w.Name != w.Element.ID, "name=%s", w.Name)
	add(w.Key != "", "key=%s", w.Key)
	add(w.Kind == WaitJob && w.Retries != 3, "retries=%d", w.Retries)
	add(len(w.Headers) > 0, "%v", w.Headers)
	add(!w.Due.IsZero(), "due=%s", w.Due.Format("01-02T15:04"))
	add(w.Repeats, "repeats")
	add(w.Binding != "" && w.Binding != "latest", "%s=%s", w.Binding, w.VersionTag)
	add(w.Variables != nil, "%s", asJSON(w.Variables))
	add(w.Of != 0, "(holds up a wait)")
	add(w.Code != "", "%s: %s", w.Code, w.Message)
	if task := w.Task; task != nil {
		add(task.Assignee != "", "assignee=%s", task.Assignee)
		add(len(task.CandidateUsers)+len(task.CandidateGroups) > 0, "candidates=%q%q", task.CandidateUsers, task.CandidateGroups)
		add(!task.Due.IsZero(), "due=%s", task.Due.Format("01-02T15:04"))
		add(task.Priority != 50, "priority=%d", task.Priority)
		add(task.FormID != "", "form=%s", task.FormID)
	}
	return text
}
