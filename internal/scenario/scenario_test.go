package scenario

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

func open(t *testing.T, url string) mortise.Store {
	store := must(teststore.OpenStore(t.Context(), url))(t)
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func eachStore(t *testing.T, fn func(*testing.T, mortise.Store)) {
	testdb.Each(t, func(t *testing.T, url string) { fn(t, open(t, url)) })
}

func inMemory(t *testing.T) mortise.Store { return open(t, "sqlite::memory:") }

// All files share one database, so each also runs among the others' leftovers.
func TestCases(t *testing.T) {
	files := must(filepath.Glob("testdata/cases/*.test.yaml"))(t)
	if len(files) == 0 {
		t.Fatal("there are no cases")
	}
	eachStore(t, func(t *testing.T, store mortise.Store) {
		for _, file := range append(files, "../../examples/order/order.test.yaml", "../../examples/publishing/publishing.test.yaml") {
			t.Run(strings.TrimSuffix(filepath.Base(file), ".test.yaml"), func(t *testing.T) {
				if err := Run(t.Context(), store, file); err != nil {
					t.Error(err)
				}
			})
		}
	})
}

// runText runs a scenario beside these models.
func runText(t *testing.T, store mortise.Store, text string) error {
	folder := t.TempDir()
	for name, data := range map[string][]byte{
		"s.test.yaml": []byte(text),
		"p.bpmn":      sketch.Line("p", sketch.Service("work"), sketch.User("review"), sketch.Catch("opening", sketch.Signal("open"))),
		"caller.bpmn": sketch.Line("caller", sketch.Call("call", "p")),
		"hourly.bpmn": sketch.Process("hourly", sketch.Start("start", sketch.Every("R/PT1H")), sketch.User("look"), sketch.Flow("start", "look")),
	} {
		must(0, os.WriteFile(filepath.Join(folder, name), data, 0o600))(t)
	}
	return Run(t.Context(), store, filepath.Join(folder, "s.test.yaml"))
}

const started = "models: [p.bpmn, caller.bpmn]\nsteps:\n- {start: p, variables: {n: 9007199254740993, o: {a: 1, b: 2}}, as: first}\n"

func TestPassing(t *testing.T) {
	store := inMemory(t)
	for name, steps := range map[string]string{
		"a signal":   "- complete: work\n- complete: review\n- {signal: open, variables: {x: 1}}\n- expect: {state: completed, variables: {x: 1.0}}",
		"the oldest": "- start: p\n- complete: work\n- expect: {active: [work]}\n- expect: {of: first, active: [review]}",
		"set of":     "- start: p\n- {set: {x: null}, of: first}\n- expect: {absent: [x]}\n- expect: {of: first, variables: {x: null, o: {b: 2, a: 1}}}",
		"a called instance's incident": "- complete: work\n- start: caller\n- fail: work\n- fail: work\n- fail: work\n- expect: {incidents: []}\n" +
			"- resolve: work\n- complete: work\n- expect: {active: [call], instances: {p: 2, caller: 1}}",
		"months": "- advance: P1Y2M\n- downtime: P1M\n- expect: {state: active}",
	} {
		if err := runText(t, store, started+steps); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestFailing(t *testing.T) {
	store := inMemory(t)
	for _, c := range []struct {
		steps string
		line  int
		want  string
	}{
		{"- expect: {state: completed}", 4, "state\n  want: completed\n  got:  active at [work]"},
		{"- expect: {active: [work, work]}", 4, "active\n  want: [work, work]\n  got:  [work]"},
		{"- expect: {incidents: [work]}", 4, "incidents\n  want: [work]\n  got:  []"},
		{"- expect: {incidentCodes: [x]}", 4, "incidentCodes\n  want: [x]\n  got:  []"},
		{"- expect: {completed: {start: 0}}", 4, "completed.start\n  want: 0\n  got:  1"},
		{"- expect: {instances: {p: 2}}", 4, "instances.p\n  want: 2\n  got:  1"},
		{"- expect: {absent: [n]}", 4, "absent.n\n  want: no such variable\n  got:  9007199254740993"},
		{"- expect: {variables: {x: null}}", 4, "variables.x\n  want: null\n  got:  no such variable"},
		{"- expect:\n    state: active\n    variables:\n      n: 9007199254740992\n      o: {a: 1}", 7,
			"variables.n\n  want: 9007199254740992\n  got:  9007199254740993\nvariables.o\n  want: {\"a\":1}\n  got:  {\"a\":1,\"b\":2}"},
		{"- expect: {completed: {reviw: 0}}", 4, `the models have no element "reviw" (did you mean "review"?)`},
		{"- expect: {instances: {caler: 0}}", 4, `the models have no process "caler" (did you mean "caller"?)`},
		{"- expect: {of: frist, state: active}", 4, `no instance was started as "frist" (did you mean "first"?)`},
		{"- expect: {}", 4, "the step expects nothing"},
		{"- expect: {active: work}", 4, `active must be a list, such as [a, b] or [], not "work"`},
		{"- expect: {completed: {work: -1}}", 4, "work must be a count, such as 0 or 2"},
		{"- complete: review", 4, "no job or user task is open at review\np is active at [work]"},
		{"- complete: work\n- fail: review", 5, "no job is open at review\np is active at [review]"},
		{"- {complete: work, where: {n: 1}}", 4, "no job or user task at work sees these variables\n  want: {\"n\":1}\n  got:  {\"n\":9007199254740993}"},
		{"- resolve: work", 4, "the instance has no incident at work\np is active at [work]"},
		{"- error: work", 4, "the step error needs a code"},
		{"- start: other", 4, `the models have no process "other"`},
		{"- {start: p, as: first}", 4, `another instance was started as "first"`},
		{"- complete: work\n  vaiables: {}", 5, `the step complete has no field "vaiables" (did you mean "variables"?); it takes complete, where, variables`},
		{"- {advance: PT1S, downtime: PT1S}", 4, `the step advance has no field "downtime"; it takes advance`},
		{"- advance: 5m", 4, `advance must be an ISO 8601 duration, such as PT90S or P3D, not "5m"`},
		{"- advance: -PT5M", 4, `advance must be an ISO 8601 duration, such as PT90S or P3D, not "-PT5M"`},
		{"- set: {a: 1, a: 2}", 4, `"a" is given twice`},
		{"- set: {zip: 01234}", 4, "01234 could be a text, a decimal or an octal number; quote it, or drop the leading zero"},
		{"- set: {a: .inf}", 4, ".inf is not a number that a variable can hold"},
		{"- set: &self {a: *self}", 4, "the value is too large, or nested too deep; does an alias contain itself?"},
		{"- complete", 4, `a step must be a mapping, such as {name: value}, not "complete"`},
		{"clock: noon", 4, "the clock must be a time after 1970 with its zone, such as 2026-01-05T08:30:00Z"},
		{"---\nsteps: []", 4, "a second YAML document starts here; give each scenario a file of its own"},
		{"- set: {a: M\xfcller}", 4, "not valid YAML: invalid leading UTF-8 octet"},
		{"- complete: work: now", 4, "not valid YAML: mapping values are not allowed in this context"},
	} {
		err := runText(t, store, started+c.steps)
		if f, failed := errors.AsType[*Failure](err); !failed || f.Line != c.line || f.Err.Error() != c.want {
			t.Errorf("%s\n got: %v\nwant: %d: %s", c.steps, err, c.line, c.want)
		}
	}
}

// A scenario's clock must not fire another tenant's timer, and what it leaves
// behind must not run for whoever uses the database next.
func TestScenarioAndNeighborLeaveEachOtherAlone(t *testing.T) {
	eachStore(t, func(t *testing.T, store mortise.Store) {
		ctx := t.Context()
		engine := must(enginetest.NewVirtualEngine(ctx, store, engine.NewVirtualClock(time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)), engine.Manual))(t)
		defer func() { _ = engine.Close() }()
		neighbor := engine.Tenant("neighbor")
		must(neighbor.Deploy(ctx, mortise.Document{Data: sketch.Line("q", sketch.Catch("pause", sketch.After("PT1M")))}))(t)
		key := must(neighbor.Start(ctx, "q", nil))(t).Key

		must(0, runText(t, store, "models: [hourly.bpmn]\nsteps:\n- advance: PT2H\n- expect: {instances: {hourly: 2}}"))(t)
		if state := must(neighbor.Instance(ctx, key))(t).State; state != mortise.Active {
			t.Fatalf("the neighbor's instance is %s", state)
		}
		must(0, neighbor.Cancel(ctx, key))(t)
		if due, found, err := engine.Core.NextDue(ctx); found || err != nil {
			t.Errorf("something is left that is due at %v (%v)", due, err)
		}
	})
}
