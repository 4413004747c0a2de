package interpreter

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// openAt returns the open waits at an element, oldest first.
func (h *harness) openAt(element string) (ids []ID) {
	for id, w := range h.open {
		if w.Element.ID == element {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

func (h *harness) incidents() (codes []string) {
	for _, w := range h.open {
		if w.Kind == WaitIncident {
			codes = append(codes, w.Code)
		}
	}
	return codes
}

func TestIterationsDoNotCountAsALoop(t *testing.T) {
	for model, loops := range map[string]bool{
		"start s; task a times=3000; task b times=3000 sequential; end e\ns > a > b > e":                         false,
		"start s; end e\nsub a times=60\n  start i; task b times=60; task c; end o\n  i > b > c > o\ns > a > e":  false,
		"start s; task a times=50; xor g\ns > g > a > g":                                                         true,
		"start s; end e\nsub a times=50\n  start i; task b; xor g\n  i > g > b > g\ns > a > e":                   true,
		"start s; task a while=true; end e\ns > a > e":                                                           true,
		"start s; end e\nsub a while=true\n  start i; task b times=`loopCounter`; end o\n  i > b > o\ns > a > e": true,
	} {
		h := newHarness(t, false)
		h.env.Limits.LoopElements = 100
		var err error
		h.in, err = Start(mustCompile(t, model), nil, nil, h.env)
		h.check(err)
		for round := 0; h.in.Pending() && round < 100; round++ {
			h.run(1000)
		}
		if got := slices.Equal(h.incidents(), []string{CodeLoopLimit}); got != loops || h.ended == loops {
			t.Errorf("%s\nhas the incidents %v, and has ended: %v", model, h.incidents(), h.ended)
		}
	}
}

func TestAFanOutStaysSmallInMemoryAndLinearInBytes(t *testing.T) {
	bytesPerJob := func(n int) int {
		h := newHarness(t, false)
		var err error
		h.in, err = Start(mustCompile(t, fmt.Sprintf("start s; service a times=%d\ns > a", n)), nil, nil, h.env)
		h.check(err)
		for h.in.Pending() {
			h.run(2000)
			if len(h.head) > 2000 || len(h.in.nodes.pages) > cachedPages {
				t.Fatalf("the head has %d bytes, and %d pages are in memory", len(h.head), len(h.in.nodes.pages))
			}
		}
		if len(h.open) != n {
			t.Fatalf("%d of %d jobs are open, and the incidents are %v", len(h.open), n, h.incidents())
		}
		return (h.read + h.written) / n
	}
	most := 110_000
	if os.Getenv("MORTISE_TEST_LONG") != "" {
		most = maxIterations
	}
	if few, many := bytesPerJob(5000), bytesPerJob(most); many > few*5/4 {
		t.Errorf("a job costs %d bytes among 5,000, and %d among %d", few, many, most)
	}
}

func TestAPathReadsItsOwnResultWhileThousandsOfTokensEnd(t *testing.T) {
	h := started(t, false, `
start s; and fork; service many times=5000; boundary stop on=many error
service a; service b; xor ga; xor gb; xor gstop; service wrong; end e
s > fork > many; fork > a > ga; fork > b > gb; stop > gstop
ga > e if x = 1
gb > e if x = 2
gstop > e if x = 3
ga > wrong default
gb > wrong default
gstop > wrong default`, "")
	h.check(h.apply(Throw{Wait: h.openAt("many")[0], Code: "x", Variables: object(t, `{"x": 3}`)}))
	h.run(2000)
	h.ahead = 100
	for i, job := range []string{"a", "b"} {
		h.check(h.apply(Complete{Wait: h.openAt(job)[0], Variables: object(t, fmt.Sprintf(`{"x": %d}`, i+1))}))
		h.run(0)
	}
	if len(h.openAt("many")) < 1000 {
		t.Fatal("the tokens have ended already")
	}
	h.settle()
	if h.in.State() != Completed {
		t.Errorf("%d paths read another's value", len(h.openAt("wrong")))
	}
}

func TestAModificationOfAWideInstanceReadsLittle(t *testing.T) {
	const model = "start s; end e; end other\nsub each times=3000\n  start i; service a; service b; end o\n  i > a > b > o\ns > each > e; each > other"
	for name, c := range map[string]struct {
		Modify
		want State
	}{
		"the whole":             {Modify{EndElements: []string{"each"}}, Canceled},
		"each iteration":        {Modify{EndElements: []string{"a"}}, Canceled},
		"a start that is first": {Modify{EndElements: []string{"a"}, Start: []StartToken{{Element: "other"}}}, Completed},
	} {
		h := started(t, false, model, "")
		last := slices.Max(h.openAt("a"))
		h.load()
		h.read = 0
		h.check(h.apply(c.Modify))
		h.run(0)
		if h.read > 20_000 || len(h.head) > 2000 {
			t.Errorf("%s: read %d bytes, and the head has %d", name, h.read, len(h.head))
		}
		if err := h.apply(Complete{Wait: last}); !errors.Is(err, fault.NotFound) {
			t.Errorf("%s: completing a job that it has ended: %v", name, err)
		}
		h.settle()
		if h.in.State() != c.want {
			t.Errorf("%s: the instance is %s, want %s", name, h.in.State(), c.want)
		}
	}
}

func TestEndingAFewTokensAmongManyReadsLittle(t *testing.T) {
	for _, ahead := range []int{0, 2999} {
		h := started(t, false, "start s; end e\nsub each times=3000\n  start i; service a; service b; end o\n  i > a > b > o\ns > each > e", "")
		if err := h.apply(Modify{EndElements: []string{"b"}}); !errors.Is(err, fault.InvalidRequest) {
			t.Errorf("ending an element without a token: %v", err)
		}
		h.complete(h.openAt("a")[ahead], nil)
		ended := h.openAt("b")[0]
		h.load()
		h.read = 0
		h.check(h.apply(Modify{EndElements: []string{"b"}, Waiting: map[string]int{"a": 2999, "b": 1}}))
		h.run(0)
		if h.read > 40_000 {
			t.Errorf("iteration %d: read %d bytes", ahead, h.read)
		}
		if err := h.apply(Complete{Wait: ended}); !errors.Is(err, fault.NotFound) {
			t.Errorf("iteration %d: completing a job that it has ended: %v", ahead, err)
		}
		h.settle()
		if a, b := len(h.openAt("a")), len(h.openAt("b")); a != 2999 || b != 0 {
			t.Errorf("iteration %d: %d and %d jobs are left", ahead, a, b)
		}
	}
}

const (
	beforeMigration = `
start s; end e
sub each times=70
  start i; service a undo=u; service u handler; service b; end o
  boundary late on=a timer=PT2H; boundary once on=a timer=PT1M continue; boundary gone on=a signal=x
  boundary moved on=a message=old key=loopCounter; boundary when on=a when=never
  i > a > b > o; late > o; once > o; gone > o; moved > o; when > o
s > each > e`
	afterMigration = `
start s; end e
sub each times=70
  start i; service b undo=u2; service u2 handler; service a; end o
  boundary late on=b timer=PT9H; boundary once on=b timer=PT1M continue; boundary fresh on=b timer=PT1H continue
  boundary moved on=b message=new key=key
  i > b > a > o; late > o; once > o; fresh > o; moved > o
s > each > e`
)

var swapped = map[string]string{"a": "b", "b": "a", "u": "u2"}

// TestAMigrationInSlicesEqualsOneAtOnce answers the same waits of an instance that has
// followed its migration at once, and of two that follow it in slices meanwhile.
func TestAMigrationInSlicesEqualsOneAtOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := []*harness{started(t, false, beforeMigration, `{"key": 1}`), started(t, false, beforeMigration, `{"key": 1}`), started(t, false, beforeMigration, `{"key": 1}`)}
		atOnce, tw := all[0], twins{t, all[1], all[2]}
		tw.cold.cold = true
		ids := slices.Sorted(maps.Keys(atOnce.open))
		answer := func() {
			c := Complete{Wait: rapid.SampledFrom(ids).Draw(t, "wait")}
			var outcomes []string
			for _, h := range all {
				outcomes = append(outcomes, string(fault.CodeOf(h.apply(c))))
				h.run(1000)
			}
			if len(slices.Compact(outcomes)) > 1 {
				t.Fatalf("answering wait %d gives %q", c.Wait, outcomes)
			}
		}
		for range 5 {
			answer()
		}
		to := mustCompile(t, afterMigration)
		atOnce.check(atOnce.apply(Migrate{To: to, Mapping: swapped}))
		atOnce.run(1000)
		tw.apply(Migrate{To: to, Mapping: swapped, Nodes: 1})
		for tw.run(1000); tw.warm.in.Migrating(); tw.run(1000) {
			answer()
			tw.apply(ContinueMigration{Nodes: rapid.IntRange(20, 150).Draw(t, "nodes")})
		}
		waits := func(h *harness) (lines []string) {
			h.load()
			h.audit()
			for _, w := range h.waits() {
				counter, _, err := h.in.Variable(w.ID, loopCounter, false, h.env)
				h.check(err)
				lines = append(lines, feel.Format(counter)+" "+describeWait(w))
			}
			return slices.Sorted(slices.Values(lines))
		}
		if got, want := waits(tw.cold), waits(atOnce); !slices.Equal(got, want) {
			t.Fatalf("the waits are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
		tw.cold.check(tw.cold.apply(Cancel{})) // which reads the records for compensation too
		tw.cold.cold = false
		tw.cold.settle()
	})
}

func TestAMigrationSearchesEachTokenOnceAndMissesNone(t *testing.T) {
	const model = "start s; end e\nsub each times=3000\n  start i; service a; service %s\n  i > a > %[1]s\ns > each > e"
	h := started(t, false, fmt.Sprintf(model, "b"), "")
	c := Migrate{To: mustCompile(t, fmt.Sprintf(model, "c")), Nodes: 10, Check: new(MigrationCheck)}
	h.load()
	h.read = 0
	h.check(h.in.Apply(c, h.env))
	whole := h.read
	// That attempt meets a conflict: a token has reached an element which the new model lacks.
	var err error
	h.in, err = Load(mustCompile(t, fmt.Sprintf(model, "b")), h.head)
	h.check(err)
	h.complete(slices.Min(h.openAt("a")), nil)
	h.load()
	h.read = 0
	refusal, _ := errors.AsType[*fault.Error](h.apply(c))
	if refusal == nil || len(refusal.Problems) != 1 || refusal.Problems[0].Element != "b" || h.read > whole/20 {
		t.Errorf("the second attempt gives %v, and reads %d bytes after %d", refusal, h.read, whole)
	}
}

func TestAnEventThatCannotBeArmedAfterAMigrationIsAnIncident(t *testing.T) {
	h := started(t, false, beforeMigration, `{"key": 1}`)
	h.check(h.apply(Migrate{To: mustCompile(t, afterMigration), Mapping: swapped, Nodes: 1}))
	h.run(0)
	h.check(h.apply(SetVariables{Variables: object(t, `{"key": null}`)}))
	h.run(0)
	h.check(h.apply(ContinueMigration{Nodes: 1 << 20}))
	h.settle()
	h.check(h.apply(SetVariables{Variables: object(t, `{"key": 2}`)}))
	h.run(0)
	if len(h.incidents()) != 70 {
		t.Fatalf("the incidents are %v", h.incidents())
	}
	for _, id := range h.openAt("moved") {
		h.check(h.apply(Resolve{id}))
		h.run(0)
	}
	if armed := h.openAt("moved"); len(armed) != 70 || len(h.incidents()) > 0 || h.open[armed[0]].Key != "2" {
		t.Errorf("%d waits are open, and the incidents are %v", len(armed), h.incidents())
	}
}
