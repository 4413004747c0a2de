package simulation

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

// tally counts what has happened in one process, by words such as "completed timer".
type tally map[string]int64

func (t tally) add(what, element string, n int64) {
	if n != 0 {
		t[what+" "+element] += n
	}
}

// checkSearch checks that the tenant's rows, terms and statistics have each instance's history exactly once, and nothing else.
func (c *client) checkSearch(d *database) {
	column := func(kind *store.Kind, row store.Row, name string) any { return row.Values[kind.Column(name)] }
	ofTenant, terms := store.Tenant(c.book.tenant), map[mortise.Key][]string{}
	kind := search.Kinds()[slices.IndexFunc(search.Kinds(), func(k *store.Kind) bool { return k.Name == store.Prefix+"search_terms" })]
	for _, row := range d.rows(kind, ofTenant) {
		key := mortise.Key(column(kind, row, "key").(int64))
		terms[key] = append(terms[key], column(kind, row, "value").(string))
	}
	kind, rows := search.Instances.Kind, map[mortise.Key]string{}
	for _, row := range d.rows(kind, ofTenant) {
		rows[mortise.Key(column(kind, row, "key").(int64))] = fmt.Sprintln(column(kind, row, "process"), column(kind, row, "state"), column(kind, row, "entries_counted"))
	}

	tallies := map[string]tally{}
	for _, in := range must(c.tenant.Instances(c.ctx, mortise.InstanceFilter{}, mortise.Paging{Limit: 500})).Items {
		history := c.history(in.Key)
		if want := fmt.Sprintln(in.Process, in.State, len(history)); rows[in.Key] != want {
			c.failf("instance %d is %q, and its row in search %q", in.Key, want, rows[in.Key])
		}
		if want := termsOf(in.Variables); !slices.Equal(slices.Sorted(slices.Values(terms[in.Key])), want) {
			c.failf("instance %d has the variables %s, and the terms %q", in.Key, in.Variables, terms[in.Key])
		}
		delete(rows, in.Key)
		delete(terms, in.Key)
		if tallies[in.Process] == nil {
			tallies[in.Process] = tally{}
		}
		tallies[in.Process].addInstance(in, history)
	}
	if len(rows)+len(terms) > 0 {
		c.failf("search has rows %v and terms %v of no instance", rows, terms)
	}
	for _, process := range slices.Sorted(maps.Keys(tallies)) {
		if counted := c.statistics(process); !maps.Equal(counted, tallies[process]) && process != briefProcess {
			c.failf("the histories of %s have %v, and its statistics %v", process, tallies[process], counted)
		}
	}
	if len(c.briefs) > 0 {
		c.checkDeleted(c.statistics(briefProcess))
	}
}

// checkDeleted checks that the instances which retention has deleted were counted first.
func (c *client) checkDeleted(counted tally) {
	outcomes := map[outcome]int64{}
	for _, r := range c.briefs {
		outcomes[r.outcome]++
	}
	if n := counted["started "]; n < outcomes[done] || n > outcomes[done]+outcomes[unknown] || counted["completed "] != n || counted["completed brief"] != n {
		c.failf("the starts of deleted instances were %v, and the statistics have %v", outcomes, counted)
	}
}

func (c *client) history(key mortise.Key) (all []mortise.HistoryEntry) {
	for paging := (mortise.Paging{Limit: 500}); ; {
		page := must(c.tenant.History(c.ctx, key, paging))
		all, paging.Cursor = append(all, page.Items...), page.Next
		if page.Next == "" {
			return all
		}
	}
}

func (t tally) addInstance(in mortise.Instance, history []mortise.HistoryEntry) {
	t.add("started", "", 1)
	if in.State == mortise.Completed {
		t.add("completed", "", 1)
	}
	for _, e := range history {
		if e.Type == "timed-out" {
			e.Type = "failed"
		}
		if slices.Contains([]string{"activated", "completed", "terminated", "flow", "failed"}, e.Type) && !e.Body && e.Element != in.Process {
			t.add(e.Type, e.Element, 1)
		}
	}
}

func (c *client) statistics(process string) tally {
	s, t := must(c.tenant.Statistics(c.ctx, process, mortise.StatisticsFilter{})), tally{}
	t.add("started", "", s.Started)
	t.add("completed", "", s.Completed)
	for _, e := range s.Elements {
		t.add("activated", e.Element, e.Activated)
		t.add("completed", e.Element, e.Completed)
		t.add("terminated", e.Element, e.Terminated)
		t.add("failed", e.Element, e.Failures)
	}
	for flow, n := range s.Flows {
		t.add("flow", flow, n)
	}
	return t
}

// termsOf returns each plain value in the variables, in order. A list gives an item once.
func termsOf(variables mortise.Variables) (terms []string) {
	var visit func(value any)
	visit = func(value any) {
		switch value := value.(type) {
		case map[string]any:
			for _, member := range value {
				visit(member)
			}
		case []any:
			for i, item := range value {
				if slices.Index(value, item) == i {
					visit(item)
				}
			}
		default:
			encoded, _ := filter.Encode(value) // no number here is out of bounds
			terms = append(terms, encoded)
		}
	}
	var all map[string]any
	decoder := json.NewDecoder(bytes.NewReader(variables))
	decoder.UseNumber()
	if len(variables) > 0 {
		ok(decoder.Decode(&all))
	}
	visit(all)
	slices.Sort(terms)
	return terms
}
