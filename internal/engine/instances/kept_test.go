package instances_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func by(n *Node, actor string) context.Context {
	return mortise.WithAudit(n.T.Context(), mortise.AuditInfo{Actor: actor, Action: "test"})
}

// entriesOf returns an instance's entries of some types.
func entriesOf(n *Node, key mortise.Key, types ...string) []mortise.HistoryEntry {
	return slices.DeleteFunc(n.Log(key), func(e mortise.HistoryEntry) bool { return !slices.Contains(types, e.Type) })
}

func lines[T any](items []T, fields func(T) []any) (all []string) {
	for _, item := range items {
		all = append(all, strings.Join(strings.Fields(fmt.Sprintln(fields(item)...)), " "))
	}
	return all
}

func tries(n *Node, key mortise.Key) []string {
	entries := entriesOf(n, key, "job-created", "timed-out", "failed", "job-completed", "job-threw", "job-canceled")
	return lines(entries, func(e mortise.HistoryEntry) []any {
		return []any{e.Type, e.Name, e.Listener, e.Attempt, e.Worker, e.Code, e.Message}
	})
}

func take(n *Node, jobType, worker string) mortise.Job {
	n.T.Helper()
	jobs := Must(n.ActivateJobs(n.T.Context(), mortise.JobRequest{Type: jobType, Worker: worker, Lease: time.Minute}))(n.T)
	Equal(n.T, len(jobs), 1)
	return jobs[0]
}

func versions(n *Node, key mortise.Key, name string, limit int) (all []mortise.VariableVersion) {
	n.T.Helper()
	for paging := (mortise.Paging{Limit: limit}); ; {
		page := Must(n.VariableHistory(n.T.Context(), key, name, paging))(n.T)
		all, paging.Cursor = append(all, page.Items...), page.Next
		if page.Next == "" {
			return all
		}
	}
}

func TestHistoryHasEachTryOfAJob(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.Models(bp.Line("p", bp.Service("a"), bp.Service("b")))
		key := n.Begin("p", "")
		job := take(n, "a", "first")
		OK(t, n.FailJob(ctx, job.Key, mortise.JobFailure{Message: "no route", Backoff: mortise.NoBackoff}))
		take(n, "a", "silent")
		n.Advance(2 * time.Minute)
		take(n, "a", "third")
		OK(t, n.CompleteJob(ctx, job.Key, mortise.Variables(`{"x":1}`)))
		take(n, "b", "fourth")
		OK(t, n.Cancel(ctx, key))
		Equal(t, tries(n, key), []string{
			"job-created a 0", "failed a 1 first no route", "timed-out a 2 silent", "job-completed a 3 third",
			"job-created b 0", "job-canceled b 1 fourth",
		})
		Equal(t, entriesOf(n, key, "job-completed")[0].Key, job.Key)
		Equal(t, versions(n, key, "x", 0)[0].Actor, "third")
	})
}

func TestHistoryHasTheTriesOfHandlersAndListeners(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		listener := bp.XML(`<zeebe:executionListeners><zeebe:executionListener eventType="end" type="after"/></zeebe:executionListeners>`)
		n.Models(bp.Line("p", bp.Service("a", listener)))
		failure := errors.New("not yet")
		Must(mortise.Handle(n.Tenant, "a", func(context.Context, struct{}) (_ struct{}, err error) {
			err, failure = failure, nil
			return
		}))(t)
		Must(mortise.Handle(n.Tenant, "after", func(context.Context, struct{}) (_ struct{}, _ error) { return }))(t)
		key := n.Begin("p", "")
		n.Advance(time.Hour)
		Equal(t, tries(n, key), []string{
			"job-created a 0", "failed a 1 local not yet", "job-completed a 2 local",
			"job-created after end 0", "job-completed after end 1 local",
		})
	})
}

func TestHistoryHasErrorsAndIncidents(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start"), bp.Service("a"), bp.Boundary("oops", "a", true, bp.Error("declined")), bp.Service("b"),
			bp.Flow("start", "a"), bp.Flow("oops", "b")))
		key := n.Begin("p", "")
		OK(t, n.ThrowError(t.Context(), take(n, "a", "w").Key, &mortise.BPMNError{Code: "other", Message: "what"}))
		incident := n.WantIncident(key, "unhandled-error")
		OK(t, n.ResolveIncident(by(n, "ops"), incident.Key))
		OK(t, n.ThrowError(t.Context(), take(n, "a", "w").Key, &mortise.BPMNError{Code: "declined", Message: "no funds"}))
		n.FailForGood("b")
		OK(t, n.Cancel(by(n, "boss"), key))

		Equal(t, tries(n, key)[1:3], []string{`failed a 1 w unhandled-error nothing catches the error "other": what`, "job-threw a 2 w declined no funds"})
		entries := entriesOf(n, key, "incident", "resolved", "caught", "incident-canceled")
		Equal(t, lines(entries, func(e mortise.HistoryEntry) []any { return []any{e.Type, e.Element, e.Code, e.Source, e.Actor} }), []string{
			"incident a unhandled-error w", "resolved a unhandled-error ops", "caught oops declined a w",
			"incident b job-failed", "incident-canceled b job-failed boss",
		})
		Equal(t, []mortise.Key{entries[0].Key, entries[1].Key}, []mortise.Key{incident.Key, incident.Key})
		Equal(t, entries[2].Message, "no funds")
	})
}

func TestHistoryNamesBothWhoClaimedATaskAndWhoCompletedIt(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		listener := bp.XML(`<zeebe:taskListeners><zeebe:taskListener eventType="completing" type="check"/></zeebe:taskListeners>`)
		n.Models(bp.Line("plain", bp.User("review")), bp.Line("checked", bp.User("review", listener)))
		for _, process := range []string{"plain", "checked"} {
			key := n.Begin(process, "")
			task := Must(n.Tasks(t.Context(), mortise.TaskFilter{Instance: key}, mortise.Paging{}))(t).Items[0].Key
			OK(t, n.ClaimTask(mortise.WithPerson(t.Context(), mortise.Person{Name: "ada"}), task, "ada"))
			OK(t, n.CompleteTask(by(n, "bo"), task, mortise.Variables(`{"approved":true}`)))
			if process == "checked" {
				OK(t, n.CompleteJob(by(n, "checker"), n.Job("check").Key, nil))
			}
			entries := entriesOf(n, key, "task-created", "assigned", "task-completed")
			Equal(t, lines(entries, func(e mortise.HistoryEntry) []any { return []any{e.Type, e.Key == task, e.Assignee, "by", e.Actor} }),
				[]string{"task-created true by", "assigned true ada by ada", "task-completed true ada by bo"})
			Equal(t, versions(n, key, "approved", 0)[0].Actor, "bo")
		}
	})
}

func TestHistoryNamesTheVersionsAndTheOperationOfAMigration(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		key := Must(n.Start(t.Context(), "p", nil, mortise.WithBusinessID("order-17")))(t).Key
		n.Models(bp.Line("p", bp.Service("a"), bp.Service("b")))
		var operations []mortise.Key
		for _, action := range []mortise.OperationAction{mortise.ActionMigrate, mortise.ActionCancel} {
			request := mortise.OperationRequest{Action: action, Filter: mortise.InstanceFilter{Process: "p"}, BusinessID: new("order-17")}
			operations = append(operations, Must(n.StartOperation(by(n, "ops"), request))(t).Key)
			n.Advance(0)
		}
		e := entriesOf(n, key, "migrated")[0]
		Equal(t, []any{e.From.Version, e.To.Version, e.To.Definition, e.Actor, e.Operation}, []any{1, 2, n.Get(key).Definition, "ops", operations[0]})
		log := n.Log(key)
		e = log[len(log)-1]
		Equal(t, []any{e.Type, e.Actor, e.Operation}, []any{"terminated", "ops", operations[1]})

		trail := Must(n.Audit(t.Context(), mortise.AuditFilter{Actor: "ops"}, mortise.Paging{Limit: 2}))(t).Items
		Equal(t, lines(trail, func(e mortise.AuditEntry) []any { return []any{e.Action, e.Result == operations[1].String(), e.Detail} }), []string{
			"operationEnded true cancel completed: 1 done and 0 failed, of 1",
			"test true cancel 1 instance chosen by businessId, process p, state active",
		})
	})
}

func TestHistorySaysWhyADecisionGaveItsAnswer(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		Must(n.Deploy(t.Context(), Discount(15, "one")))(t)
		n.Models(bp.Line("p", Rule("percent", "latest")))
		d := entriesOf(n, n.Begin("p", `{"total":250,"unread":1}`), "decided")[0].Decision
		Equal(t, d.Inputs, map[string]json.RawMessage{"total": []byte("250")})
		Equal(t, []any{d.ID, d.Version, string(d.Result), d.Steps[0].Rules[0].ID}, []any{"discount", 1, "15", "large"})

		failed := entriesOf(n, n.Begin("p", `{"total":100}`), "decided")[0] // both rules match
		Equal(t, []any{failed.Code, len(failed.Decision.Steps[0].Rules)}, []any{"decision-failed", 2})

		Must(n.EvaluateDecision(by(n, "ada"), "discount", 0, mortise.Variables(`{"total":5}`)))(t)
		kept := Must(step.Standalones.Find(t.Context(), n.DB, store.Query{Where: []store.Cond{store.Tenant(mortise.DefaultTenant)}}))(t)
		Equal(t, lines(kept, func(s *step.Standalone) []any { return []any{s.Entry().Actor, s.Entry().Detail} }), []string{"ada discount version 1, rule 1: 0"})
	})
}

func TestAVariablesHistoryHasEachValueWithItsElementAndActor(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a"), bp.Element("task", "many", "", bp.ForEach("for i in 1..200 return i")),
			bp.Service("b", bp.Inputs("total", "total * 2"))))
		began := n.Clock.Now()
		key := Must(n.Start(by(n, "shop"), "p", mortise.Variables(`{"total":40,"other":1}`)))(t).Key
		n.Advance(time.Second)
		OK(t, n.CompleteJob(by(n, "pricing"), n.Job("a").Key, mortise.Variables(`{"total":36}`)))
		OK(t, n.SetVariables(by(n, "ops"), key, mortise.Variables(`{"total":null}`)))
		for _, limit := range []int{1, 3, 0} {
			Equal(t, lines(versions(n, key, "total", limit), func(v mortise.VariableVersion) []any {
				return []any{string(v.Value), v.Absent, v.Time.Sub(began), v.Element, v.Actor, v.Scope == key}
			}), []string{"40 0s p shop true", "36 1s a pricing true", "72 1s b pricing false", "null 1s p ops true"})
		}
		Equal(t, versions(n, key, "none", 0), nil)
		Refused(t, Err(n.As("other").VariableHistory(t.Context(), key, "total", mortise.Paging{})), mortise.ErrNotFound)
	})
}

func TestALargeValueIsKeptOnce(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.Service("inner")), bp.Line("p", bp.Service("a", bp.Inputs("doc", "doc")), bp.Call("call", "child")))
		large := `"` + strings.Repeat("x", 100_000) + `"`
		key := n.Begin("p", `{"doc":`+large+`}`)
		n.Advance(2 * time.Hour)
		OK(t, n.SetVariables(t.Context(), key, mortise.Variables(`{"doc":`+large+`}`)))
		n.Do("a", "")
		Equal(t, n.Rows(engine.Kinds(), "history_values"), 1)
		all := append(versions(n, key, "doc", 0), versions(n, n.All("child")[0].Key, "doc", 0)...)
		Equal(t, lines(all, func(v mortise.VariableVersion) []any { return []any{string(v.Value) == large} }), []string{"true", "true", "true", "true"})
		Equal(t, entriesOf(n, key, "variables")[0].Variables[0].Absent, mortise.AbsentLarge)
	})
}

func TestAGrowingListKeepsHistoryWithinItsAllowance(t *testing.T) {
	const rounds, item = 60, 10_000 // 18 MB, if every value were kept
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start"), bp.Script("add", "list", "append(list, item)"), bp.Exclusive("again", "end"), bp.End("end"),
			bp.Flow("start", "add", "again"), bp.If(fmt.Sprint("count(list) != ", rounds), "again", "add")))
		key := n.Begin("p", `{"list":[],"item":"`+strings.Repeat("x", item)+`"}`)
		n.Advance(0)
		n.WantState(key, mortise.Completed)
		all, kept := versions(n, key, "list", 0), 0
		for _, v := range all {
			kept += len(v.Value)
		}
		Equal(t, len(all), rounds+1)
		Equal(t, slices.ContainsFunc(all, func(v mortise.VariableVersion) bool { return v.Absent == mortise.AbsentNotKept }), true)
		if most := 8<<20 + rounds*16<<10; kept > most || kept < 8<<20 {
			t.Errorf("history keeps %d bytes of the list, want from 8 MiB to %d", kept, most)
		}
	})
}

func TestManyVariablesAtOnceAreAllKept(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		variables := map[string]string{}
		for i := range 600 {
			variables[fmt.Sprint("v", i)] = strings.Repeat("x", 2000)
		}
		key, count := Must(n.Start(t.Context(), "p", variables))(t).Key, 0
		for i, e := range n.Log(key) {
			Equal(t, e.Number, int64(i+1))
			count += len(e.Variables)
		}
		Equal(t, []int64{int64(count), n.Rows(engine.Kinds(), "history")}, []int64{600, 5})
	})
}

func TestAShortInstancesHistoryNeedsNoRowOfItsOwn(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		var tasks []bp.Part
		for i := range 10 {
			tasks = append(tasks, bp.Job(fmt.Sprint("Activity_", i), "work"))
		}
		n.Models(bp.Line("p", tasks...))
		key := n.Begin("p", `{"customer":"c-1001","total":40}`)
		for range tasks {
			n.Do("work", `{"done":true}`)
		}
		n.WantState(key, mortise.Completed)
		Equal(t, n.Rows(engine.Kinds(), "history")+n.Rows(engine.Kinds(), "history_values"), 0)
	})
}

func TestAChangeFromFormat1IsListedWithoutItsValue(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		key := n.Begin("p", "")
		OK(t, store.Update(t.Context(), n.DB, func(b *store.Batch) error {
			rec := Must(step.Records.Get(t.Context(), b, mortise.DefaultTenant, int64(key)))(t)
			rec.History = []byte("\x05\x00\x00\x02p\x0aab, c")
			step.Records.Replace(b, rec)
			return nil
		}))
		Equal(t, lines(versions(n, key, "ab", 0), func(v mortise.VariableVersion) []any { return []any{v.Absent, v.Element} }), []string{"not-kept p"})
		Equal(t, versions(n, key, "a", 0), nil)
	})
}
