package simulation

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
)

const steps = 75

// calls takes one seed through every kind of wait.
func calls(w *world) {
	w.books, w.moves = []*book{w.open("a"), w.open("b")}, moves()
	last := w.play(steps, (*client).finish)
	for _, b := range w.books {
		(&client{w, last, last.Tenant(b.tenant), b}).check()
	}
}

// byHand returns a runner that gives a story three nodes without background work, on an empty database.
func byHand(story func(*world)) func(*testing.T, string) runner {
	return func(t *testing.T, name string) runner {
		d := prepare(t, name, func(*mortise.Engine) {})
		return func(seed uint64, counts map[string]int) (r result) {
			w := &world{ctx: t.Context(), driver: d, parsed: d.parsed, random: rand.New(rand.NewPCG(seed, 0)), now: epoch, calm: true, faults: counts}
			defer func() {
				for _, n := range w.nodes {
					counts["conflict"] += int(n.db.Stats().Conflicts)
					n.stop()
				}
				d.reset()
				r = result{w.violation, func() []string { return w.trace }}
			}()
			defer w.catch()
			w.nodes = []*node{w.boot(), w.boot(), w.boot()}
			story(w)
			return r
		}
	}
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
		w.began = w.now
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
	must(t.Deploy(w.ctx, models(40*time.Second)...))
	b.returned, b.canceled = map[string]string{}, map[mortise.Key]bool{}
	(&client{w, w.nodes[0], t, b}).handlerOn(nil, true)
	must(t.Resources().PutType(w.ctx, "note", mortise.ResourceSpec{Aspects: map[string]json.RawMessage{"main": []byte("{}")}}))
	for _, process := range []string{"messages", "signals", "saves"} {
		b.collectors[process] = must(t.Start(w.ctx, process, mortise.Variables(`{"seen":[]}`))).Key
		b.instances = append(b.instances, b.collectors[process])
	}
	return b
}
