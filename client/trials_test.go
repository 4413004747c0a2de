package client_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/scenario"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func table(id string, tests ...string) mortise.Document {
	var rules strings.Builder
	for i, test := range tests {
		fmt.Fprintf(&rules, `<rule id="r%d"><inputEntry><text>%s</text></inputEntry><outputEntry><text>%[1]d</text></outputEntry></rule>`, i+1, test)
	}
	return mortise.Document{Data: fmt.Appendf(nil, `<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="d" name="d" namespace="urn:%s">
  <decision id="%[1]s" name="%[1]s"><decisionTable><input><inputExpression><text>total</text></inputExpression></input><output name="o"/>%s</decisionTable></decision>
</definitions>`, id, &rules)}
}

func decide(id, decision string) sketch.Part {
	return sketch.Element("businessRuleTask", id, "", sketch.XML(`<extensionElements><zeebe:calledDecision decisionId=%q resultVariable="grade"/></extensionElements>`, decision))
}

func findings(problems []mortise.Problem) (found []string) {
	for _, p := range problems {
		found = append(found, p.Code+" "+p.Element)
	}
	return found
}

func TestCheckWarnsOfWhatWillFailLater(t *testing.T) {
	_, remote, local := connect(t)
	ctx := t.Context()
	process := mortise.Document{Data: sketch.Line("p", sketch.Call("known", "order"), sketch.Call("self", "p"), sketch.Call("chosen", "=name"), sketch.Call("unknown", "nowhere"),
		decide("rate", "grade"), sketch.User("ask", sketch.XML(`<extensionElements><zeebe:formDefinition formId="f"/></extensionElements>`)))}
	report := must(remote.Check(ctx, process))
	same(t, report, must(local.Check(ctx, process)))
	same(t, report.Executable, true)
	same(t, findings(report.Warnings), []string{"missing-process unknown", "missing-decision rate", "missing-form ask"})

	form := mortise.Document{Data: []byte(`{"id": "f", "components": [
		{"id": "a", "label": "=name", "conditional": {"hide": "=total > 1"}},
		{"id": "group", "components": [{"id": "a"}, {"id": "b", "conditional": {"hide": "=total >"}}, {"id": "c", "conditional": {"hide": "total > 1"}}]}]}`)}
	same(t, findings(must(remote.Check(ctx, form)).Warnings), []string{"duplicate-id a", "invalid-expression b", "invalid-expression c"})
	must(remote.Deploy(ctx, form, table("grade", "1")))
	same(t, findings(must(remote.Check(ctx, process)).Warnings), []string{"missing-process unknown"})

	limited := mortise.Document{Data: []byte(`{"id": "g", "components": [{"type": "number", "key": "n", "validate": {"max": "=camunda.vars.env.limit"}}]}`)}
	same(t, findings(must(remote.Check(ctx, limited)).Warnings), []string{"form-cluster-variable "})
	same(t, findings(must(remote.Deploy(ctx, limited)).Warnings), []string{"form-cluster-variable "})

	cell := must(remote.Check(ctx, table("grade", "1", "&gt;"))).Problems[0]
	same(t, []any{cell.Element, cell.Rule, cell.Input, cell.Output}, []any{"grade", 2, 1, 0})
}

func TestTryDecision(t *testing.T) {
	_, remote, local := connect(t)
	ctx, draft := t.Context(), table("grade", "&lt; 10", "&gt; 5")
	trial := must(remote.TryDecision(ctx, draft, "grade", map[string]any{"total": 20}))
	same(t, trial, must(local.TryDecision(ctx, draft, "grade", map[string]any{"total": 20})))
	same(t, []any{string(trial.Result), trial.Steps[0].Rules[0].ID, trial.Failure}, []any{"2", "r2", ""})

	overlap := must(remote.TryDecision(ctx, draft, "grade", map[string]any{"total": 7}))
	same(t, []any{string(overlap.Result), len(overlap.Steps[0].Rules), overlap.Failure != ""}, []any{"null", 2, true})

	wantError(t, errorOf(remote.TryDecision(ctx, draft, "other", nil)), mortise.ErrNotFound)
	wantError(t, errorOf(remote.TryDecision(ctx, table("grade", "&gt;"), "grade", nil)), mortise.ErrModelInvalid)
	wantError(t, errorOf(local.Definition(ctx, "grade")), mortise.ErrNotFound)
}

func TestTryProcess(t *testing.T) {
	_, remote, local := connect(t)
	ctx, clock := t.Context(), time.Date(2030, time.May, 1, 8, 0, 0, 0, time.UTC)
	must(remote.Deploy(ctx, table("grade", "&lt; 10", "&gt;= 10"), mortise.Document{Data: sketch.Line("child", decide("rate", "grade"), sketch.User("ask"))}))
	draft := mortise.Document{Name: "p.bpmn", Data: sketch.Line("p", sketch.Call("call", "child"), sketch.Service("ship"),
		sketch.Catch("paid", sketch.Message("payment", "id")), sketch.Catch("wait", sketch.After("P3D")), sketch.Script("note", "luck", "uuid()"))}
	audited := must(local.Audit(ctx, mortise.AuditFilter{}, mortise.Paging{}))

	var steps []any
	for i, next := range []struct{ choice, step string }{
		{"start p", `{"start": "p", "variables": {"id": "007", "total": 12345678901234567890.5}}`},
		{"task ask", `{"complete": "ask", "variables": {"note": "a: \"b\"\n😀"}}`},
		{"job ship ship", `{"complete": "ship"}`},
		{"message paid payment 007", `{"publish": "payment", "key": "007"}`},
		{"timer wait P3D", `{"advance": "P3D"}`},
	} {
		trial := must(remote.TryProcess(mortise.WithIdempotencyKey(ctx, fmt.Sprint(i)), draft, clock, steps...))
		same(t, choices(trial), []string{next.choice})
		steps = append(steps, json.RawMessage(next.step))
	}
	trial := must(remote.TryProcess(ctx, draft, clock, steps...))
	same(t, []any{trial.Now, trial.Instances[0].State, len(trial.Choices)}, []any{clock.AddDate(0, 0, 3), mortise.Completed, 0})
	same(t, slices.Contains(trial.Instances[0].Taken, "note"), true)

	same(t, must(local.Instances(ctx, mortise.InstanceFilter{}, mortise.Paging{})).Items, []mortise.Instance{})
	same(t, must(local.Audit(ctx, mortise.AuditFilter{}, mortise.Paging{})), audited)
	wantError(t, errorOf(local.Definition(ctx, "p")), mortise.ErrNotFound)

	folder := t.TempDir()
	passes := func(model []byte) bool {
		for _, f := range append(trial.Files, client.TrialFile{Name: "p.bpmn", Data: model}, client.TrialFile{Name: "p.test.yaml", Data: []byte(trial.Scenario)}) {
			wantError(t, os.WriteFile(filepath.Join(folder, f.Name), f.Data, 0o600), nil)
		}
		store := must(sqlite.Open(ctx, ":memory:"))
		defer store.Close()
		err := scenario.Run(ctx, store, filepath.Join(folder, "p.test.yaml"))
		t.Log(trial.Scenario, err)
		return err == nil
	}
	same(t, passes(draft.Data), true)
	same(t, passes([]byte(strings.Replace(string(draft.Data), "uuid()", "1", 1))), false)
}

func choices(trial *client.ProcessTrial) (all []string) {
	for _, c := range trial.Choices {
		text := strings.Join([]string{c.Kind, c.Element, c.Name, c.Key, c.After}, " ")
		all = append(all, strings.Join(strings.Fields(text), " "))
	}
	return all
}

func TestTryProcessRefusals(t *testing.T) {
	_, remote, _ := connect(t)
	order, start := mortise.Document{Data: []byte(orderModel)}, map[string]any{"start": "order"}
	try := func(d mortise.Document, steps ...any) error {
		return errorOf(remote.TryProcess(t.Context(), d, time.Time{}, steps...))
	}
	for want, step := range map[string]any{
		`step 2: there is no step "finish"`:           map[string]any{"finish": "charge"},
		"step 2: no job or user task is open at call": map[string]any{"complete": "call"},
		"step 2: a step must be a mapping":            []int{1},
	} {
		err := try(order, start, step)
		wantError(t, err, mortise.ErrInvalidRequest)
		if !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	wantError(t, try(order, slices.Repeat([]any{start}, 201)...), mortise.ErrLimitExceeded)
	wantError(t, try(mortise.Document{Data: []byte("<a")}), mortise.ErrModelInvalid)
	wantError(t, try(table("grade", "1")), mortise.ErrModelInvalid)
}
