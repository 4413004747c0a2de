package resource_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAllEightTasksRunInTheStepsCommit(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.define("doc", `{"aspects": {"a": true}, "indexes": ["aspects.a"]}`)
		s.Models(bp.Line("p",
			task("create", "create", "type", `"doc"`, "id", "42", "aspects", "{a: 0.1}"),
			task("update", "update", "id", "resource.id", "baseVersion", "resource.version", "aspects", "{a: resource.aspects.a + 0.2}"),
			task("activate", "activate", "id", "42", "channel", `"preview"`, "version", `"2"`),
			task("promote", "promote", "id", "42", "from", `"preview"`, "to", `"live"`),
			task("query", "query", "query", `{type: "doc", channel: "live", where: {field: "aspects.a", range: {gte: 0.3}}}`),
			task("get", "get", "id", "42", "version", "1"),
			bp.Script("note", "seen", "[resource.aspects.a, resources[1].aspects.a, count(resources), resource.channels.live]"),
			task("deactivate", "deactivate", "id", "42", "channel", `"live"`),
			task("archive", "archive", "id", "42"),
		))
		key := s.Begin("p", "")
		s.WantState(key, mortise.Completed)
		Equal(t, s.variable(key, "seen"), "[0.1,0.3,1,[2]]")
		s.wantEvents(0, "saved 42@1", "saved 42@2", "activated 42@2 preview", "deactivated 42@2 preview", "activated 42@2 live", "deactivated 42@2 live", "archived 42@2")
		Equal(t, Must(s.Event(t.Context(), 7))(t).Instance, key)
		s.wantFound(mortise.ResourceQuery{Type: "doc", State: mortise.ArchivedResources, Where: mortise.Field("aspects.a").Equals(0.3)}, "42@2")
	})
}

func TestATasksRefusalKeepsItsCodeAndWritesNothing(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.create("d", "")
		s.define("one", `{"singleton": true}`)
		Must(s.docs.Create(t.Context(), "one", "only", nil))(t)
		for i, c := range []struct {
			code, operation string
			inputs          []string
		}{
			{"duplicate-resource-id", "create", []string{"type", `"doc"`, "id", `"d"`}},
			{"singleton-violation", "create", []string{"type", `"one"`}},
			{"aspect-invalid", "create", []string{"type", `"doc"`, "aspects", "{c: 1}"}},
			{"identifier-whitespace", "create", []string{"type", `"doc"`, "id", `""`}},
			{"concurrency-conflict", "update", []string{"id", `"d"`, "baseVersion", "2"}},
			{"invalid-request", "update", []string{"id", `"d"`, "baseVersion", "1.5"}},
			{"invalid-request", "update", []string{"id", `"d"`, "aspects", "[1]"}},
			{"invalid-request", "update", []string{"id", `"d"`, "baseVersion", "unset"}},
			{"invalid-request", "activate", []string{"id", `"d"`, "channel", `"live"`, "version", "unset"}},
			{"invalid-request", "promote", []string{"id", `"d"`, "from", `"a"`, "to", `"b"`, "version", "unset"}},
			{"not-found", "get", []string{"id", `"e"`}},
			{"invalid-request", "query", []string{"query", "{filter: 1}"}},
			{"identifier-whitespace", "activate", []string{"id", `"d"`, "channel", `"live "`}},
			{"identifier-whitespace", "deactivate", []string{"id", `"d"`}},
			{"not-found", "promote", []string{"id", `"d"`, "from", `"a"`, "to", `"b"`}},
			{"identifier-whitespace", "archive", []string{"id", "unset"}},
		} {
			uncaught, caught, failing := fmt.Sprint("uncaught", i), fmt.Sprint("caught", i), task("task", c.operation, c.inputs...)
			s.Models(bp.Line(uncaught, failing), bp.Process(caught, bp.Start("start"), failing,
				bp.Boundary("error", "task", true, bp.Error(c.code)), bp.User("mend"), bp.Flow("start", "task"), bp.Flow("error", "mend")))
			s.WantIncident(s.Begin(uncaught, ""), c.code)
			s.WantActive(s.Begin(caught, ""), "mend")
		}
		s.wantEvents(2)
		s.wantFound(mortise.ResourceQuery{Versions: mortise.AllVersions}, "d@1", "only@1")
	})
}

func TestAResolvedTaskReadsItsInputsAgain(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(bp.Line("p", task("create", "create", "type", `"doc"`, "id", "name")))
		key := s.Begin("p", `{"name":" d"}`)
		OK(t, s.SetVariables(t.Context(), key, map[string]string{"name": "d"}))
		OK(t, s.ResolveIncident(t.Context(), s.WantIncident(key, "identifier-whitespace").Key))
		s.wantEvents(0, "saved d@1")
	})
}

func TestRacingTasksLoseNoUpdate(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.create("d", `{"a":0}`)
		s.Models(bp.Line("p", task("get", "get", "id", `"d"`), task("add", "update", "id", `"d"`, "aspects", "{a: resource.aspects.a + 1}")))
		var starts []func() error
		for _, n := range []*Node{s.Node, s.Node.Node(engine.Manual)} {
			for range 8 {
				starts = append(starts, func() error { return Err(n.Start(t.Context(), "p", nil)) })
			}
		}
		OK(t, errors.Join(Race(starts...)...))
		Equal(t, s.read("d").Aspects.String(), `{"a":16}`)
	})
}

// awaitReady reads the resource named by the variable "name", and waits for it to be
// saved unless the condition holds already.
func awaitReady(read bp.Part, ready string) []byte {
	return bp.Process("p", bp.Start("start"), read, bp.Boundary("absent", "read", true, bp.Error("not-found")),
		bp.Exclusive("ready", "saved"), bp.If(ready, "ready", "end"), bp.Catch("saved", on("saved", "id", "=name")...), bp.End("end"),
		bp.Flow("start", "read", "ready"), bp.Flow("absent", "saved", "end"))
}

func TestNoChangeFallsBetweenAReadAndItsWait(t *testing.T) {
	get := awaitReady(task("read", "get", "id", "name"), "resource.version = 2")
	query := awaitReady(task("read", "query", "type", `"doc"`), "resources[1].version = 2")
	for name, c := range map[string]struct {
		model  []byte
		table  string
		exists bool
	}{"get": {get, "resources", true}, "absent": {get, "resources", false}, "query": {query, "resource_versions", true}} {
		t.Run(name, func(t *testing.T) {
			eachShop(t, func(t *testing.T, s *shop) {
				s.Models(c.model)
				if c.exists {
					s.create("d", "")
				}
				other := s.Node.Node(engine.Manual)
				late := other.Stall(c.table, func() error { return Err(other.Start(t.Context(), "p", map[string]string{"name": "d"})) })
				if !c.exists {
					s.create("d", "")
				}
				s.update("d", "")
				OK(t, late())
				s.Advance(0)
				s.WantState(s.All("p")[0].Key, mortise.Completed)
			})
		})
	}
}

// Absence cannot be locked, so here the two commits themselves overlap.
func TestACreationNeverSlipsPastAStepThatFoundNothing(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(awaitReady(task("read", "get", "id", "name"), "true"))
		other := s.Node.Node(engine.Manual)
		for i := range 60 {
			name := fmt.Sprint("d", i)
			OK(t, errors.Join(Race(
				func() error { return Err(other.Start(t.Context(), "p", map[string]string{"name": name})) },
				func() error { return Err(s.docs.Create(t.Context(), "doc", name, nil)) },
			)...))
		}
		s.Advance(0)
		Equal(t, Must(s.CountInstances(t.Context(), mortise.InstanceFilter{State: mortise.Active}))(t), 0)
	})
}
