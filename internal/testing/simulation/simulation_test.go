package simulation

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/store/sqlite"
)

const steps = 75

func seeds(t *testing.T) (first, last uint64) {
	first, last = 1, 25
	if text := os.Getenv("MORTISE_SEEDS"); text != "" {
		if n, _ := fmt.Sscanf(text, "%d-%d", &first, &last); n == 0 {
			t.Fatalf("MORTISE_SEEDS is %q, and must be N or FIRST-LAST", text)
		} else if n == 1 {
			last = first
		}
	}
	return first, last
}

func TestSimulation(t *testing.T) {
	first, last := seeds(t)
	faults := map[string]int{}
	for seed := first; seed <= last && !t.Failed(); seed++ {
		simulate(t, seed, faults)
	}
	t.Logf("seeds %d to %d: %v", first, last, faults)
	if last-first >= 20 && !t.Failed() && len(faults) < 7 {
		t.Error("some kinds of fault never happened")
	}
}

func TestASeedReplays(t *testing.T) {
	for seed := range uint64(3) {
		if diff := cmp.Diff(simulate(t, seed, map[string]int{}), simulate(t, seed, map[string]int{})); diff != "" {
			t.Fatalf("two runs of seed %d differ:\n%s", seed, diff)
		}
	}
}

// simulate runs one seed through every kind of wait, and returns its trace.
func simulate(t *testing.T, seed uint64, faults map[string]int) []string {
	return run(t, seed, faults, func(w *world) {
		w.books, w.moves = []*book{w.open("a"), w.open("b")}, moves()
		last := w.play(steps, (*client).finish)
		for _, b := range w.books {
			(&client{w, last, last.Tenant(b.tenant), b}).check()
		}
	})
}

// run gives a story three nodes on an empty database, and returns its trace.
func run(t *testing.T, seed uint64, faults map[string]int, story func(*world)) (trace []string) {
	database := must(sqlite.Open(t.Context(), ":memory:"))
	w := &world{
		ctx: t.Context(), driver: commit.Unwrap(database).Driver(), random: rand.New(rand.NewPCG(seed, 0)),
		now: time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC), calm: true, faults: faults,
	}
	defer func() {
		for _, n := range w.nodes {
			faults["conflict"] += int(n.db.Stats().Conflicts)
			n.stop()
		}
		ok(database.Close())
		trace = w.trace
		if w.violation != "" {
			t.Errorf("%s\n\n%s\nreplay it with MORTISE_SEEDS=%d", strings.Join(w.trace, "\n"), w.violation, seed)
		}
	}()
	defer w.catch()
	w.nodes = []*node{w.boot(), w.boot(), w.boot()}
	story(w)
	return nil
}

// play makes so many moves with faults, and then has a new node finish what is left without any.
func (w *world) play(steps int, finish func(*client) (more bool)) (last *node) {
	w.calm = false
	for range steps {
		w.step()
	}
	w.calm = true

	// A fresh node, with nothing in memory, must be able to finish all.
	last = w.boot()
	w.nodes = append(w.nodes, last)
	ok(last.Resume(w.ctx))
	for idle, rounds := 0, 0; idle < 2; idle, rounds = idle+1, rounds+1 {
		if rounds == 50 {
			w.failf("the jobs never end")
		}
		w.now = w.now.Add(time.Minute)
		for _, b := range w.books {
			if finish(&client{w, last, last.Tenant(b.tenant), b}) {
				idle = -1
			}
		}
	}
	return last
}

// open gives a tenant its models, and starts the instances that collect its events.
func (w *world) open(tenant string) *book {
	b := &book{tenant: tenant, collectors: map[string]mortise.Key{}, completions: map[mortise.Key][]*record{}, paid: map[string]bool{}}
	t := w.nodes[0].Tenant(tenant)
	must(t.Deploy(w.ctx, models()...))
	b.returned, b.canceled = map[string]string{}, map[mortise.Key]bool{}
	(&client{w, w.nodes[0], t, b}).handlerOn(nil, true)
	must(t.Resources().PutType(w.ctx, "note", mortise.ResourceSpec{Aspects: map[string]json.RawMessage{"main": []byte("{}")}}))
	for _, process := range []string{"messages", "signals", "saves"} {
		b.collectors[process] = must(t.Start(w.ctx, process, mortise.Variables(`{"seen":[]}`))).Key
		b.instances = append(b.instances, b.collectors[process])
	}
	return b
}
