package search_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// pagesOf reads a whole list, two items at a time.
func pagesOf[F, T any](n *Node, list func(context.Context, F, mortise.Paging) (mortise.Page[T], error), by F) (all []T) {
	n.T.Helper()
	for paging := (mortise.Paging{Limit: 2}); ; {
		page := Must(list(n.T.Context(), by, paging))(n.T)
		all, paging.Cursor = append(all, page.Items...), page.Next
		if page.Next == "" {
			return all
		}
	}
}

func TestEndedJobs(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.Models(Orders(), bp.Line("wide", bp.Service("each", bp.ForEach("for i in 1..70 return i"))),
			bp.Process("risky", bp.Start("start"), bp.Service("try"), bp.Boundary("caught", "try", true, bp.Error("no")), bp.End("end"), bp.Flow("start", "try"), bp.Flow("caught", "end")))
		take := func(jobType, worker string) mortise.Key {
			return Must(n.ActivateJobs(ctx, mortise.JobRequest{Type: jobType, Worker: worker, Lease: time.Minute}))(t)[0].Key
		}
		told := func(by mortise.JobFilter) (lines []string) {
			for _, job := range pagesOf(n, n.Jobs, by) {
				line := fmt.Sprint(job.Process, " ", job.Type, " ", job.State)
				for _, try := range job.Tries {
					line += fmt.Sprintf(", %d %s %s %s%s", try.Attempt, try.Worker, try.Outcome, try.Code, try.Message)
				}
				lines = append(lines, strings.TrimSpace(line))
			}
			return lines
		}
		order := n.Begin("order", "")
		review := take("review", "w1")
		OK(t, n.FailJob(ctx, review, mortise.JobFailure{Message: "busy"}))
		n.Advance(time.Hour)
		take("review", "w2")
		n.Advance(time.Hour)
		OK(t, n.CompleteJob(ctx, take("review", "w3"), where{"approved": true}))
		OK(t, n.Cancel(ctx, order))
		n.Begin("risky", "")
		OK(t, n.ThrowError(ctx, take("try", "w4"), &mortise.BPMNError{Code: "no"}))
		reviewed := "order review completed, 1 w1 failed busy, 2 w2 timed-out , 3 w3 completed"
		Equal(t, told(mortise.JobFilter{State: mortise.JobCompleted}), []string{"risky try completed, 1 w4 threw no", reviewed})
		Equal(t, told(mortise.JobFilter{State: mortise.JobCanceled}), []string{"order ship canceled"})
		for _, by := range []mortise.JobFilter{{Key: review}, {Instance: order}, {Type: "review"}, {Process: "order"}, {Element: "review"}} {
			by.State = mortise.JobCompleted
			Equal(t, told(by), []string{reviewed})
		}
		Equal(t, told(mortise.JobFilter{State: mortise.JobCompleted, Key: 1}), nil)
		Equal(t, pagesOf(n, n.As("other").Jobs, mortise.JobFilter{State: mortise.JobCompleted, Instance: order}), nil)
		Refused(t, Err(n.Jobs(ctx, mortise.JobFilter{State: "resolved"}, mortise.Paging{})), mortise.ErrInvalidRequest)

		n.Advance(time.Second)
		wide := n.Begin("wide", "")
		open := map[mortise.Key]bool{}
		for _, job := range n.Offered("each") {
			open[job.Key] = true
		}
		OK(t, n.Cancel(ctx, wide))
		canceled := pagesOf(n, n.Jobs, mortise.JobFilter{State: mortise.JobCanceled})
		Equal(t, len(canceled), 71)
		for _, job := range canceled[:70] {
			delete(open, job.Key)
		}
		Equal(t, len(open), 0)
	})
}

func TestEndedIncidents(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := mortise.WithAudit(t.Context(), mortise.AuditInfo{Actor: "ops"})
		n.Models(Orders())
		first := n.Begin("order", "")
		var resolved []mortise.Incident
		for range 3 {
			n.FailForGood("review")
			incident := n.WantIncident(first, "job-failed")
			Equal(t, found(n, field("incidents.code").Contains("job-failed")), keys(first))
			n.Advance(time.Second)
			OK(t, n.ResolveIncident(ctx, incident.Key))
			incident.State, incident.Resolved, incident.ResolvedBy = mortise.IncidentResolved, n.Clock.Now(), "ops"
			resolved = append([]mortise.Incident{incident}, resolved...)
		}
		n.FailForGood("review")
		Equal(t, len(pagesOf(n, n.Incidents, mortise.IncidentFilter{State: mortise.IncidentOpen})), 1)
		OK(t, n.Cancel(ctx, first))
		Equal(t, pagesOf(n, n.Incidents, mortise.IncidentFilter{State: mortise.IncidentResolved, Instance: first, Code: "job-failed"}), resolved)
		Equal(t, pagesOf(n, n.Incidents, mortise.IncidentFilter{State: mortise.IncidentResolved, Key: resolved[1].Key}), resolved[1:2])
		Equal(t, len(pagesOf(n, n.Incidents, mortise.IncidentFilter{State: mortise.IncidentCanceled, Process: "order", Element: "review"})), 1)
		Equal(t, pagesOf(n, n.Incidents, mortise.IncidentFilter{}), nil)
		Equal(t, pagesOf(n, n.As("other").Incidents, mortise.IncidentFilter{State: mortise.IncidentResolved}), nil)
		Refused(t, Err(n.Incidents(ctx, mortise.IncidentFilter{State: "completed"}, mortise.Paging{})), mortise.ErrInvalidRequest)
	})
}

func TestEvaluations(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		ctx, n := t.Context(), NewCluster(t, url).Node(engine.Manual, mortise.WithRetention(mortise.Retention{Instances: time.Hour}))
		Must(n.Deploy(ctx, Discount(10, "one")))(t)
		n.Models(bp.Line("p", Rule("rule", "latest")))
		told := func(by mortise.EvaluationFilter) (lines []string) {
			for _, e := range pagesOf(n, n.Evaluations, by) {
				rules := ""
				for _, rule := range e.Matched {
					rules += rule.ID
				}
				lines = append(lines, fmt.Sprintf("%s/%s %s %s %s %t", e.Process, e.Element, e.Inputs, rules, e.Result, e.Failure != ""))
			}
			return lines
		}
		n.Begin("p", `{"total":150}`)
		n.Advance(time.Second)
		direct := Must(n.EvaluateDecision(ctx, "discount", 0, where{"total": 5}))(t)
		n.Advance(time.Second)
		failed := n.Begin("p", `{"total":100}`) // both rules match
		Equal(t, told(mortise.EvaluationFilter{Decision: "discount"})[1:], []string{`/ {"total":5} small 0 false`, `p/rule {"total":150} large 10 false`})
		Equal(t, pagesOf(n, n.Evaluations, mortise.EvaluationFilter{})[1].Steps, direct.Steps)
		Equal(t, strings.HasSuffix(told(mortise.EvaluationFilter{Instance: failed})[0], "null true"), true)
		OK(t, n.SetVariables(ctx, failed, where{"total": 101}))
		OK(t, n.ResolveIncident(ctx, n.Get(failed).Incidents[0].Key))
		Equal(t, told(mortise.EvaluationFilter{Instance: failed})[0], `p/rule {"total":101} large 10 false`)
		Equal(t, told(mortise.EvaluationFilter{Decision: "other"}), nil)
		Equal(t, pagesOf(n, n.As("other").Evaluations, mortise.EvaluationFilter{}), nil)

		before := rowsOf(n)
		dropRows(n, search.Evaluations.Kind)
		rebuild(t, n)
		Equal(t, rowsOf(n), before)
		n.Advance(2 * time.Hour)
		OK(t, n.Engine.Core.Sweep(ctx))
		Equal(t, rowsOf(n), nil)
	})
}

func TestTheSearchBox(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Orders())
		names := map[mortise.Key]string{}
		start := func(name, id, variables string, tags ...string) mortise.Key {
			n.Advance(time.Second)
			key := Must(n.Start(t.Context(), "order", mortise.Variables(variables), mortise.WithBusinessID(id), mortise.WithTags(tags...)))(t).Key
			names[key] = name
			return key
		}
		first := start("exact", "4711", `{"total":4711}`)
		job := n.Job("review").Key
		start("prefix", "4711-b", "")
		start("part", "a-4711-b", `{"note":"not 4711"}`)
		start("number", "", `{"lines":[{"price":4711.0}]}`)
		start("text", "", `{"customer":{"id":"4711"}}`)
		start("crowded", "", `{"many":`+strings.ReplaceAll(fmt.Sprint(rangeOf(4500, 4800)), " ", ",")+"}")
		start("tag", "", "", "4711")
		look := func(n *Node, text string, limit int) (lines []string) {
			for _, m := range Must(n.FindInstances(t.Context(), text, limit))(t) {
				lines = append(lines, names[m.Instance.Key]+" "+m.By+" "+m.Field)
			}
			return lines
		}
		all := []string{"exact businessId businessId", "tag tag tags", "crowded variable variables.many", "text variable variables.customer.id",
			"number variable variables.lines.price", "prefix businessId businessId", "part businessId businessId"}
		Equal(t, look(n, " 4711 ", 0), all)
		Equal(t, look(n, "4711", 3), all[:3])
		Equal(t, look(n, first.String(), 0), []string{"exact key key"})
		Equal(t, look(n, job.String(), 0), []string{"exact key key"})
		for _, text := range []string{"%", ".*", "1e999999999", "9223372036854775807", "\x1e"} {
			Equal(t, look(n, text, 0), nil)
		}
		Equal(t, append(look(n.As("other"), "4711", 0), look(n.As("other"), first.String(), 0)...), nil)
		for _, text := range []string{"", " ", "a\x00", "\xff"} {
			Refused(t, Err(n.FindInstances(t.Context(), text, 0)), mortise.ErrInvalidRequest)
		}
	})
}

func rangeOf(from, to int) (numbers []int) {
	for ; from < to; from++ {
		numbers = append(numbers, from)
	}
	return numbers
}

func TestBadQueriesNameTheirMistake(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	for query, want := range map[string]string{
		`{"where":{"field":"customer","equals":1}}`:                   `where.equals: there is no field "customer"; use one of active, businessId`,
		`{"where":{"and":[{"field":"state","equals":"done"}]}}`:       `where.and[0].equals: the state "done" is unknown`,
		`{"where":{"not":{"field":"started","equals":"today"}}}`:      "where.not.equals: expected a time such as",
		`{"where":{"field":"started","startsWith":"2026"}}`:           "where.startsWith: this test applies to text and lists",
		`{"where":{"field":"tags","range":{"gt":"a"}}}`:               "where.range: this field is a list of names",
		`{"where":{"field":"version","equals":"1"}}`:                  "where.equals: expected a whole number",
		`{"where":{"field":"key","in":["x"]}}`:                        "where.in: expected a whole number",
		`{"where":{"field":"suspended","equals":"yes"}}`:              "where.equals: expected true or false",
		`{"where":{"field":"process","equals":1}}`:                    "where.equals: expected text",
		`{"where":{"field":"variables.a","like":"x"}}`:                "where.like: there is no such test",
		`{"where":{"field":"variables.","exists":true}}`:              `where.exists: there is no field "variables."`,
		`{"sort":["tags"]}`:                                           `sort: cannot sort by "tags"`,
		`{"where":{"field":"variables.a","equals":{"nested":"one"}}}`: "where.equals: expected null, true, false, a number",
	} {
		var q mortise.InstanceQuery
		OK(t, json.Unmarshal([]byte(query), &q))
		_, err := n.QueryInstances(t.Context(), q, mortise.Paging{})
		Refused(t, err, mortise.ErrInvalidRequest)
		Equal(t, err.Error()[:min(len(want), len(err.Error()))], want)
	}
	for _, sort := range [][]string{nil, {"variables.a"}, {"businessId"}} {
		Refused(t, Err(n.QueryInstances(t.Context(), mortise.InstanceQuery{Sort: sort}, mortise.Paging{Cursor: "WzFd"})), mortise.ErrInvalidRequest)
	}
	n.Models(Orders())
	Refused(t, Err(n.Start(t.Context(), "order", nil, mortise.WithTags("a\x1eb"))), mortise.ErrInvalidRequest)
	Refused(t, Err(n.Start(t.Context(), "order", nil, mortise.WithTags(strings.Split(strings.Repeat("a,", 16)+"a", ",")...))), mortise.ErrLimitExceeded)
	Equal(t, Must(n.Start(t.Context(), "order", nil, mortise.WithTags("b", "a", "b")))(t).Tags, []string{"a", "b"})
}

// A filter that is accepted must be one that the store accepts too.
func FuzzFilter(f *testing.F) {
	f.Add(`{"and":[{"field":"variables.a.b","range":{"gt":1,"lte":2}},{"not":{"field":"tags","in":["a",null]}}]}`)
	f.Add(`{"or":[{"field":"ended","range":{"lt":"9999-12-31T23:59:59.9999Z"}},{"field":"businessId","startsWith":""},{"field":"key","in":[]}]}`)
	f.Add(`{"and":[{"field":"variables.\u0001\\.","contains":1e6144},{"field":"incidents","exists":true},{"field":"active","equals":null}]}`)
	n := NewCluster(f, testdb.URL(f, testdb.SQLite)).Node(engine.Manual)
	n.Models(Orders())
	n.Begin("order", `{"a":{"b":2}}`)
	OK(f, indexOf(n).CaughtUp(f.Context()))
	x, tenant := indexOf(n), n.Name()
	f.Fuzz(func(t *testing.T, text string) {
		filter, err := search.ParseFilter([]byte(text), limits.Limits{}.OrDefault())
		if err != nil {
			return
		}
		rows, _, err := x.Find(t.Context(), tenant, search.Selection{Filter: filter})
		OK(t, err)
		Equal(t, Must(x.Count(t.Context(), tenant, filter, 0))(t), int64(len(rows)))
	})
}

func FuzzOutbox(f *testing.F) {
	f.Add("a\"\n b", int64(-1<<63), int64(1<<63-1), "\n\"a\" 1 0 zz")
	f.Fuzz(func(t *testing.T, tenant string, first, second int64, damaged string) {
		marks, entry := []store.Mark{{Tenant: tenant, Key: first, Kind: 1}, {Tenant: tenant, Key: second}, {Key: first}}, store.OutboxEntry{Text: damaged}
		_, _ = entry.Marks()
		entry.SetMarks(marks)
		Equal(t, Must(entry.Marks())(t), marks)
	})
}
