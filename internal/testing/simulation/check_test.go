package simulation

import (
	"maps"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise"
)

// check compares what is stored with what the tenant's clients were told.
func (c *client) check() {
	all := map[string][]mortise.Instance{}
	page := must(c.tenant.Instances(c.ctx, mortise.InstanceFilter{}, mortise.Paging{Limit: 500}))
	for _, in := range page.Items {
		all[in.Process] = append(all[in.Process], in)
		if _, collects := c.collectors[in.Process]; !collects && in.Process != function && in.State != mortise.Completed || len(in.Incidents) > 0 {
			c.failf("an instance of %s has not ended: %+v", in.Process, in)
		}
	}
	c.once("orders", c.orders, ids(all["order"]))
	if len(all["child"]) != len(all["order"]) {
		c.failf("%d orders called %d children", len(all["order"]), len(all["child"]))
	}
	c.checkOrders(all["order"])
	c.checkTrips(all[function])

	for _, s := range []struct {
		collector, starter string
		records            []*record
	}{{"messages", "", c.messages}, {"signals", "by-signal", c.signals}, {"saves", "by-save", c.saves}} {
		var state struct{ Seen []string }
		ok(all[s.collector][0].Variables.Decode(&state))
		c.once(s.collector, s.records, state.Seen)
		c.inOrder(s.collector, s.records, state.Seen)
		if started := ids(all[s.starter]); s.starter != "" && !slices.Equal(slices.Sorted(slices.Values(started)), slices.Sorted(slices.Values(state.Seen))) {
			c.failf("the %s %v started instances for %v", s.collector, state.Seen, started)
		}
	}
}

func ids(instances []mortise.Instance) (all []string) {
	for _, in := range instances {
		var variables struct{ ID string }
		ok(in.Variables.Decode(&variables))
		all = append(all, variables.ID)
	}
	return all
}

// once checks that each acknowledged write took effect once, a refused one never,
// and one of unknown outcome at most once; and that nothing else did, such as
// another tenant's.
func (c *client) once(what string, records []*record, effects []string) {
	count := map[string]int{}
	for _, id := range effects {
		count[id]++
	}
	for _, r := range records {
		if n := count[r.id]; n > 1 || n == 0 && r.outcome == done || n == 1 && r.outcome == refused {
			c.failf("%s: %s was %s, and took effect %d times", what, r.id, r.outcome, n)
		}
		delete(count, r.id)
	}
	if len(count) > 0 {
		c.failf("%s: tenant %s never sent %v", what, c.book.tenant, slices.Sorted(maps.Keys(count)))
	}
}

// inOrder checks that no write overtook one which was acknowledged before it began.
func (c *client) inOrder(what string, records []*record, effects []string) {
	for _, first := range records {
		for _, second := range records {
			if i := slices.Index(effects, second.id); first.outcome == done && first.ended <= second.began && i >= 0 && i < slices.Index(effects, first.id) {
				c.failf("%s: %s overtook %s", what, second.id, first.id)
			}
		}
	}
}

func (c *client) checkOrders(orders []mortise.Instance) {
	var applied []string
	for _, order := range orders {
		var variables map[string]any
		ok(order.Variables.Decode(&variables))
		before := len(applied)
		for name := range variables {
			if id, found := strings.CutPrefix(name, "by_"); found {
				applied = append(applied, id)
			}
		}
		if n := len(applied) - before; n != 4 {
			c.failf("the 4 jobs of order %v were completed %d times", variables["id"], n)
		}
		completed := map[string]int{}
		for _, e := range must(c.tenant.History(c.ctx, order.Key, mortise.Paging{Limit: 500})).Items {
			if e.Type == "completed" {
				completed[e.Element]++
			}
		}
		for _, element := range []string{"first", "second", "paid", "timer", "call", "end"} {
			if completed[element] != 1 {
				c.failf("in order %v, %s completed %d times", variables["id"], element, completed[element])
			}
		}
	}
	c.once("completions", slices.Concat(slices.Collect(maps.Values(c.completions))...), applied)
}
