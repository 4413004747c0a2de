package scenario

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// expectation is a field of the step expect.
type expectation struct {
	name string
	// global says that it needs no current instance.
	global bool
	read   func(f *fields, name string) check
}

// check compares one thing, and tells the observation of any difference.
type check func(context.Context, *observation) error

func expectations() []expectation {
	return []expectation{
		{name: "state", read: readState},
		{name: "active", read: readIDs(func(in *mortise.Instance, _ []string) []string { return in.Active })},
		{name: "incidents", read: readIDs(incidentElements)},
		{name: "incidentCodes", read: readIDs(incidentCodes)},
		{name: "completed", read: readCompleted},
		{name: "variables", read: readVariables},
		{name: "absent", read: readAbsent},
		{name: "instances", read: readInstances, global: true},
		{name: "resources", read: readResources, global: true},
	}
}

// observation collects all the differences of one step.
type observation struct {
	*world
	instance  *mortise.Instance
	variables *feel.Context
	// line is that of the first difference.
	line        int
	differences []string
}

func (o *observation) differs(line int, what string, want, got any) {
	o.line = min(cmp.Or(o.line, line), line)
	o.differences = append(o.differences, fmt.Sprintf("%s\n  want: %v\n  got:  %v", what, want, got))
}

func readExpect(step *fields) action {
	f := step.nested("expect")
	of, global := cmp.Or(f.text("of"), step.text("of")), true
	var checks []check
	for _, e := range expectations() {
		if f.has(e.name) {
			checks, global = append(checks, e.read(f, e.name)), global && e.global
		}
	}
	f.done()
	if len(checks) == 0 {
		f.fail(f.start, "the step expects nothing")
	}
	return func(ctx context.Context, w *world) (err error) {
		o := &observation{world: w, instance: &mortise.Instance{}}
		if !global || of != "" {
			if o.instance, err = w.instance(ctx, of); err != nil {
				return err
			}
		}
		if o.variables, err = decode(o.instance.Variables); err != nil {
			return err
		}
		for _, check := range checks {
			if err := check(ctx, o); err != nil {
				return err
			}
		}
		if len(o.differences) == 0 {
			return nil
		}
		return at(o.line, errors.New(strings.Join(o.differences, "\n")+incidentLines(o.instance.Incidents)))
	}
}

func readState(f *fields, name string) check {
	want, line := mortise.State(f.text(name)), f.line(name)
	if !slices.Contains([]mortise.State{mortise.Active, mortise.Completed, mortise.Canceled}, want) {
		f.fail(line, "the state is active, completed or canceled, not %q", want)
	}
	return func(_ context.Context, o *observation) error {
		if got := string(o.instance.State); got != string(want) {
			if len(o.instance.Active) > 0 {
				got += " at " + listed(o.instance.Active)
			}
			o.differs(line, name, want, got)
		}
		return nil
	}
}

// readIDs compares a list in any order.
func readIDs(observe func(in *mortise.Instance, want []string) []string) func(*fields, string) check {
	return func(f *fields, name string) check {
		want, line := slices.Sorted(slices.Values(f.texts(name))), f.line(name)
		return func(_ context.Context, o *observation) error {
			if got := slices.Sorted(slices.Values(observe(o.instance, want))); !slices.Equal(got, want) {
				o.differs(line, name, listed(want), listed(got))
			}
			return nil
		}
	}
}

// incidentElements names an element once, unless the scenario counts repeats.
func incidentElements(in *mortise.Instance, want []string) (ids []string) {
	repeats := len(slices.Compact(slices.Clone(want))) < len(want)
	for _, incident := range in.Incidents {
		if repeats || !slices.Contains(ids, incident.Element) {
			ids = append(ids, incident.Element)
		}
	}
	return ids
}

func incidentCodes(in *mortise.Instance, _ []string) (codes []string) {
	for _, incident := range in.Incidents {
		codes = append(codes, incident.Code)
	}
	return codes
}

// readCounts compares a mapping of ids to counts.
func readCounts(f *fields, name string, count func(context.Context, *observation, string) (int, error)) check {
	counts := f.nested(name)
	want := map[string]int{}
	for _, e := range counts.entries {
		want[e.name] = counts.count(e.name)
	}
	return func(ctx context.Context, o *observation) error {
		for _, e := range counts.entries {
			got, err := count(ctx, o, e.name)
			if err != nil {
				return at(e.line, err)
			}
			if got != want[e.name] {
				o.differs(e.line, name+"."+e.name, want[e.name], got)
			}
		}
		return nil
	}
}

func readCompleted(f *fields, name string) check {
	completions := map[string]int{}
	compare := readCounts(f, name, func(_ context.Context, o *observation, element string) (int, error) {
		return completions[element], known("element", element, o.elements)
	})
	return func(ctx context.Context, o *observation) error {
		history, err := AllPages(ctx, o.tenant.History, o.instance.Key)
		if err != nil {
			return err
		}
		for _, entry := range history {
			if entry.Type == "completed" && !entry.Body {
				completions[entry.Element]++
			}
		}
		return compare(ctx, o)
	}
}

func readInstances(f *fields, name string) check {
	return readCounts(f, name, func(ctx context.Context, o *observation, process string) (int, error) {
		n, err := o.tenant.CountInstances(ctx, mortise.InstanceFilter{Process: process})
		if n == 0 && err == nil {
			err = known("process", process, o.processes)
		}
		return int(n), err
	})
}

func readVariables(f *fields, name string) check {
	variables := f.nested(name)
	wanted := f.context(variables.entries, 0)
	return func(_ context.Context, o *observation) error {
		for _, e := range variables.entries {
			want, _ := wanted.Get(e.name)
			if got, exists := o.variables.Get(e.name); !exists {
				o.differs(e.line, name+"."+e.name, encode(want), "no such variable")
			} else if !feel.Equal(got, want) {
				o.differs(e.line, name+"."+e.name, encode(want), encode(got))
			}
		}
		return nil
	}
}

func readAbsent(f *fields, name string) check {
	absent, line := f.texts(name), f.line(name)
	return func(_ context.Context, o *observation) error {
		for _, variable := range absent {
			if got, exists := o.variables.Get(variable); exists {
				o.differs(line, name+"."+variable, "no such variable", encode(got))
			}
		}
		return nil
	}
}
