package interpreter

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

const (
	threeTasks = "start s; service a; service b; service c; end e\ns > a > b > c > e"
	fanOut     = "start s; service a each=items gather=n; boundary stop on=a error; end e\ns > a > e; stop > e"
)

// fannedOut returns a cold harness with n open jobs, and those in random order.
func fannedOut(t tester, n int) (*harness, []ID) {
	items := make([]int, n)
	h := started(t, false, fanOut, asJSON(map[string]any{"items": items}))
	h.cold = true
	h.load()
	jobs := slices.Sorted(maps.Keys(h.open))
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(jobs), func(i, j int) { jobs[i], jobs[j] = jobs[j], jobs[i] })
	return h, jobs
}

// complete is one step of the engine, without the harness's checks that read everything.
func (h *harness) complete(job ID, vars *feel.Context) {
	h.check(h.in.Apply(Complete{Wait: job, Variables: vars}, h.env))
	h.run(1000)
	h.in.ResetLoopCount()
}

func TestSmallInstanceIsOneSmallRecord(t *testing.T) {
	h := started(t, true, threeTasks, `{"order": 17}`)
	for !h.ended {
		if len(h.head) > 150 || len(h.parts) > 0 {
			t.Fatalf("the head has %d bytes, and there are %d parts", len(h.head), len(h.parts))
		}
		h.complete(h.waits()[0].ID, nil)
	}
}

func TestStepDoesNotGrowWithSiblings(t *testing.T) {
	bytesPerStep := func(n int) int {
		h, jobs := fannedOut(t, n)
		h.read, h.written = 0, 0
		for _, job := range jobs[:n/4] {
			h.complete(job, object(t, `{"n": 1}`))
		}
		return (h.read + h.written) / (n / 4)
	}
	if few, many := bytesPerStep(100), bytesPerStep(10_000); many > 2*few {
		t.Errorf("a cold step moves %d bytes among 100 siblings, and %d among 10,000", few, many)
	}
}

func TestStepDoesNotGrowWithHistory(t *testing.T) {
	h := started(t, true, "start s; service a undo=u; service u handler\ns > a > a", "")
	bytesFor := func(steps int) int {
		h.read, h.written = 0, 0
		for range steps {
			h.complete(slices.Collect(maps.Keys(h.open))[0], nil)
		}
		return h.read + h.written
	}
	early := bytesFor(400)
	bytesFor(4000)
	if late := bytesFor(400); late > early*3/2 {
		t.Errorf("400 steps moved %d bytes at first, and %d later", early, late)
	}
}

func TestLargeFanOutKeepsOrder(t *testing.T) {
	const n = 1000
	h, jobs := fannedOut(t, n)
	for _, job := range jobs {
		counter, err := h.in.VariablesJSON(job, []string{loopCounter, "unknown"}, h.env)
		h.check(err)
		h.complete(job, object(t, strings.Replace(string(counter), loopCounter, "n", 1)))
	}
	h.audit()
	vars, err := h.in.Variables(0, h.env)
	h.check(err)
	want := make([]int, n)
	for i := range want {
		want[i] = i + 1
	}
	if got, _ := vars.Get("outputs"); asJSON(got) != asJSON(want) {
		t.Errorf("the outputs are %s", asJSON(got))
	}
}

func TestInterruptionGoesInSlicesAndIsAtomic(t *testing.T) {
	h, jobs := fannedOut(t, 2000)
	h.check(h.apply(Throw{Wait: jobs[0], Code: "x"}))
	if effects := h.run(10); len(effects) > 30 || !h.in.Pending() {
		t.Fatalf("10 units of work gave %d effects", len(effects))
	}
	if err := h.apply(Complete{Wait: slices.Max(jobs)}); !errors.Is(err, fault.NotFound) {
		t.Fatalf("completing an interrupted job: %v", err)
	}
	h.cold = false
	h.settle()
	if h.in.State() != Completed {
		t.Errorf("the instance is %s", h.in.State())
	}
}

func TestCacheOfPagesIsBounded(t *testing.T) {
	h := started(t, false, "start s; service a times=40000\ns > a", "")
	h.complete(h.waits()[0].ID, nil)
	if len(h.parts) <= cachedPages || len(h.in.nodes.pages) > cachedPages {
		t.Errorf("%d of %d pages are in memory", len(h.in.nodes.pages), len(h.parts))
	}
}

func TestLargeVariablesLoadOnDemand(t *testing.T) {
	vars := map[string]any{"huge": strings.Repeat("x", 3*pieceBytes)}
	for i := range 5000 {
		vars[fmt.Sprint("v", i)] = i
	}
	h := started(t, true, threeTasks, asJSON(vars))
	for name, part := range h.parts {
		if len(part) > pieceBytes || len(h.head) > 200 {
			t.Errorf("part %s has %d bytes, and the head %d", name, len(part), len(h.head))
		}
	}
	h.read, h.written = 0, 0
	h.complete(h.waits()[0].ID, nil)
	if h.read+h.written > 400 {
		t.Errorf("a step that uses no variable read %d bytes and wrote %d", h.read, h.written)
	}
	got, err := h.in.VariablesJSON(0, nil, h.env)
	h.check(err)
	if string(got) != asJSON(vars) {
		t.Error("the variables changed in storage")
	}
	h.complete(h.waits()[0].ID, object(t, `{"huge": 1}`))
	h.complete(h.waits()[0].ID, nil)
	if len(h.parts) != 1 {
		t.Errorf("the parts are %v, and only the table of variables is needed", slices.Collect(maps.Keys(h.parts)))
	}
}

func TestSharedMembersCountEachTime(t *testing.T) {
	var v feel.Value
	for range 100 {
		v = []feel.Value{v, v}
	}
	vars := feel.NewContext()
	vars.Set("v", v)
	env := Env{}
	env.Limits.PayloadBytes = 1 << 10
	if _, err := Start(mustCompile(t, threeTasks), nil, vars, env); !errors.Is(err, fault.LimitExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestPartsOfAnotherCommitAreStale(t *testing.T) {
	h, jobs := fannedOut(t, 500)
	job, old := slices.Max(jobs)-100, h.head
	h.complete(job, nil)
	for name, part := range map[string]func(string) ([]byte, error){
		"newer":   h.env.Part,
		"missing": func(string) ([]byte, error) { return nil, nil },
	} {
		in, err := Load(h.in.Process(), old)
		h.check(err)
		if err := in.Apply(Complete{Wait: job}, Env{Part: part}); !errors.Is(err, ErrStale) || in.Err() == nil {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestErrorsOfEnvComeBackUnchanged(t *testing.T) {
	down := fault.New(fault.StoreUnavailable, "down")
	for name, model := range map[string]string{
		"a part that an expression reads": "start s; service a; script b set=y:=big\ns > a > b",
		"the caller":                      "start s; service a; end e error=x\ns > a > e",
	} {
		h := started(t, true, model, asJSON(map[string]string{"big": strings.Repeat("x", inlineValueBytes)}))
		h.check(h.apply(Complete{Wait: h.waits()[0].ID}))
		effects, err := h.in.Run(Env{
			Part:          func(string) ([]byte, error) { return nil, down },
			CallerCatches: func(bool, string) (bool, bool, error) { return false, false, down },
		}, 100)
		head, _ := h.in.Save()
		if err != error(down) || effects != nil || head != nil { //nolint:errorlint // it must be the same error, not one that wraps it
			t.Errorf("%s: got %v, with effects %v and head %q", name, err, effects, head)
		}
	}
}

// everything has state of each kind once it waits.
const everything = `
start s; task done undo=undone; service undone handler; and join; throw undo compensate
service many each=[1,2,3] gather=n; user task assignee=u1 users=u2 due=2030-02-01T00:00:00Z listen=completing
boundary tick on=task cycle=R3/PT1H continue; end ticked; catch ready when=go; service broken job==type; call child process=c
sub paged times=20
  receive mail message=m key=loopCounter
s > done > join; s > many > join; s > task > join; s > ready > join; s > broken > join; s > child > join; s > paged > join
tick > ticked; join > undo`

type snapshot struct {
	Head  []byte
	Parts map[string][]byte
}

func everythingWaiting(t tester) *harness {
	h := started(t, false, everything, asJSON(map[string]string{"big": strings.Repeat("x", inlineValueBytes)}))
	p := player{harness: h}
	h.complete(p.find("many#2"), object(t, `{"n": 7}`))
	h.complete(p.find("task"), object(t, `{"n": 7}`))
	return h
}

// drive answers every wait that it finds, and reports the first error.
func drive(in *Instance, env Env, vars *feel.Context) error {
	err := in.Apply(SetVariables{Variables: vars}, env)
	for round := 0; round < 20 && in.Err() == nil && in.State() == Active; round++ {
		waits, _ := in.Waits(0, 1<<30, env)
		for _, w := range waits {
			var c Command = Complete{Wait: w.ID}
			if w.Kind == WaitIncident {
				c = Resolve{w.ID}
			}
			_ = in.Apply(c, env) // a wait may have been withdrawn since
			_, err = in.Run(env, 200)
		}
		in.Save()
	}
	return err
}

// TestFormat1StaysReadable finishes an instance that was stored by the first release.
// The file must never be written again: a new format gets a file of its own.
func TestFormat1StaysReadable(t *testing.T) {
	data, err := os.ReadFile("testdata/format1.json")
	if err != nil {
		t.Fatal(err)
	}
	var stored snapshot
	if err := json.Unmarshal(data, &stored); err != nil {
		t.Fatal(err)
	}
	h := newHarness(t, false)
	h.parts = stored.Parts
	// The order of a model's elements is no part of the format.
	h.in, err = Load(mustCompile(t, "eventsub first\n  start never signal=never"+everything), stored.Head)
	h.check(err)
	describe := func(waits []Wait) (lines []string) {
		for _, w := range waits {
			lines = append(lines, describeWait(w))
		}
		return lines
	}
	if got, want := describe(h.waits()), describe(everythingWaiting(t).waits()); !slices.Equal(got, want) {
		t.Errorf("the waits are\n%q\nwant\n%q", got, want)
	}
	h.check(drive(h.in, h.env, object(t, `{"go": true, "type": "t"}`)))
	got, err := h.in.VariablesJSON(0, []string{"outputs", "n"}, h.env)
	h.check(err)
	if h.in.State() != Completed || string(got) != `{"n":7,"outputs":[null,7,null]}` {
		t.Errorf("the instance is %s, with %s", h.in.State(), got)
	}
}

func TestUnreadableHeadIsAnError(t *testing.T) {
	h := everythingWaiting(t)
	for n := range len(h.head) {
		if _, err := Load(h.in.Process(), h.head[:n]); !errors.Is(err, ErrCorrupt) {
			t.Fatalf("the first %d bytes: got %v", n, err)
		}
	}
	if _, err := Load(mustCompile(t, threeTasks), h.head); !errors.Is(err, ErrCorrupt) {
		t.Errorf("another model: got %v", err)
	}
	if _, err := Load(h.in.Process(), append([]byte{2 * (formatVersion + 1)}, h.head[1:]...)); !errors.Is(err, ErrCorrupt) {
		t.Errorf("a newer format: got %v", err)
	}
}

// FuzzLoad checks that no stored bytes make an instance panic or hang, and that each
// error that they cause says so.
func FuzzLoad(f *testing.F) {
	h := everythingWaiting(f)
	f.Add(h.head, h.parts["n0"])
	f.Fuzz(func(t *testing.T, head, page []byte) {
		in, err := Load(h.in.Process(), head)
		if err == nil {
			_ = drive(in, Env{Part: func(name string) ([]byte, error) {
				if name == "n0" {
					return page, nil
				}
				return h.parts[name], nil
			}}, object(t, `{"go": true, "type": "t"}`))
			err = in.Err()
		}
		if err != nil && !errors.Is(err, ErrCorrupt) && !errors.Is(err, ErrStale) {
			t.Error(err)
		}
	})
}
