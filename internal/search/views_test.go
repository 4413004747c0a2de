package search_test

import (
	"database/sql"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/search"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
	"github.com/mortise-engine/mortise/store/mongodb"
)

// report is an answer as a BI tool gets it, with each row's values joined by "|".
type report struct{ columns, rows []string }

func cell(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case bool:
		return map[bool]string{false: "0", true: "1"}[v]
	case time.Time:
		return stamp(v)
	case bson.DateTime:
		return stamp(v.Time())
	}
	return fmt.Sprint(value)
}

// ask runs SQL, or a call of aggregate, with the database's own client.
func ask(t *testing.T, url, query string) (r report) {
	add := func(values []any) {
		cells := make([]string, len(values))
		for i, value := range values {
			cells[i] = cell(value)
		}
		r.rows = append(r.rows, strings.Join(cells, "|"))
	}
	if call := regexp.MustCompile(`(?s)^db\.(\w+)\.aggregate\((.*)\)`).FindStringSubmatch(query); call != nil {
		s := Must(teststore.OpenStore(t.Context(), url))(t).(*mongodb.Store)
		defer func() { OK(t, s.Close()) }()
		var parsed struct{ Pipeline []bson.D }
		var documents []bson.D
		OK(t, bson.UnmarshalExtJSON([]byte(`{"pipeline":`+call[2]+"}"), false, &parsed))
		OK(t, Must(s.Database().Collection(call[1]).Aggregate(t.Context(), parsed.Pipeline))(t).All(t.Context(), &documents))
		for _, document := range documents {
			var values []any
			r.columns = nil
			for _, e := range document {
				r.columns, values = append(r.columns, e.Key), append(values, e.Value)
			}
			add(values)
		}
		return r
	}
	driver := "pgx"
	if path, ok := strings.CutPrefix(url, "sqlite:"); ok {
		driver, url = "sqlite", path
	}
	db := Must(sql.Open(driver, url))(t)
	defer func() { OK(t, db.Close()) }()
	rows := Must(db.QueryContext(t.Context(), query))(t)
	defer rows.Close()
	r.columns = Must(rows.Columns())(t)
	for rows.Next() {
		values, into := make([]any, len(r.columns)), make([]any, len(r.columns))
		for i := range into {
			into[i] = &values[i]
		}
		OK(t, rows.Scan(into...))
		add(values)
	}
	OK(t, rows.Err())
	return r
}

func readView(t *testing.T, url, name string) report {
	if strings.HasPrefix(url, "mongodb") {
		return ask(t, url, "db."+name+".aggregate([])")
	}
	return ask(t, url, "SELECT * FROM "+name)
}

func TestViewsShowWhatTheDocsSay(t *testing.T) {
	docs := string(Must(os.ReadFile("../../docs/views.md"))(t))
	Each(t, func(t *testing.T, n *Node) {
		ctx := mortise.WithAudit(t.Context(), mortise.AuditInfo{Actor: "app"})
		Must(n.Deploy(ctx, Discount(10, "one")))(t)
		n.Models(bp.Line("order", bp.Service("pack"), Rule("rule", "latest"), bp.User("sign")))
		// The note has what a view must not take for its own marks.
		in := Must(n.Start(ctx, "order", mortise.Variables(`{"note":"\u001e\\u001f\"],[\"é\\","total":150}`), mortise.WithBusinessID("o-1"), mortise.WithTags("eu")))(t).Key
		activate := func() mortise.Key {
			n.Advance(1500 * time.Millisecond)
			return Must(n.ActivateJobs(ctx, mortise.JobRequest{Type: "pack", Worker: "w1"}))(t)[0].Key
		}
		job := activate()
		OK(t, n.FailJob(ctx, job, mortise.JobFailure{Message: "no\nboxes", Retries: new(0)}))
		incident := n.WantIncident(in, "job-failed")
		OK(t, n.ResolveIncident(ctx, incident.Key))
		OK(t, n.CompleteJob(ctx, activate(), nil))
		n.Advance(time.Second)
		task := Must(n.Tasks(ctx, mortise.TaskFilter{}, mortise.Paging{}))(t).Items[0]
		OK(t, n.CompleteTask(ctx, task.Key, nil))
		evaluation := Must(n.Evaluations(ctx, mortise.EvaluationFilter{}, mortise.Paging{}))(t).Items[0].Key

		named := []string{"{in}", in.String(), "{job}", job.String(), "{incident}", incident.Key.String(), "{task}", task.Key.String(), "{evaluation}", evaluation.String(),
			"{definition}", n.Get(in).Definition.String(), "{note}", `"\u001e\\u001f\"],[\"é\\"`, "{message}", incident.Message}
		for seconds, text := range map[string]string{"0": "00.000", "1.5": "01.500", "3": "03.000", "4": "04.000"} {
			named = append(named, "{"+seconds+"s}", "2026-03-02T09:00:"+text+"Z")
		}
		for _, e := range n.Log(in) {
			switch e.Type {
			case "activated":
				named = append(named, "{token "+e.Element+"}", e.Token.String())
			case "variables":
				named = append(named, "{entry "+e.Detail+"}", fmt.Sprint(e.Number))
			}
		}
		want := map[string][]string{
			"instances": {"{in}|order|1|{definition}|o-1|completed|0||{in}|{0s}|{4s}|4000|end||0"},
			"tags":      {"{in}|eu"},
			"variables": {"{in}|note|{note}|26", "{in}|rule|10|2", "{in}|total|150|3"},
			"variable_changes": {
				"{in}|{entry note, total}|{in}|note|{note}|order|app|{0s}", "{in}|{entry note, total}|{in}|total|150|order|app|{0s}", "{in}|{entry rule}|{in}|rule|10|rule|app|{3s}",
			},
			"element_runs": {
				"{in}|{token start}|start|completed|0|{0s}|{0s}|0", "{in}|{token pack}|pack|completed|0|{0s}|{3s}|3000", "{in}|{token rule}|rule|completed|0|{3s}|{3s}|0",
				"{in}|{token sign}|sign|completed|0|{3s}|{4s}|1000", "{in}|{token end}|end|completed|0|{4s}|{4s}|0",
			},
			"job_tries":   {"{in}|{job}|{token pack}|pack|pack|1|failed|w1|{0s}|{1.5s}||no\nboxes", "{in}|{job}|{token pack}|pack|pack|2|completed|w1|{0s}|{3s}||"},
			"tasks":       {"{task}|{in}|order|sign||completed||app|50|{3s}||{4s}|1000"},
			"incidents":   {"{incident}|{in}|order|pack|{job}|job-failed|{message}|resolved|{1.5s}|{1.5s}|app"},
			"evaluations": {`{evaluation}|discount|1|{in}|order|rule|{3s}|{"total":150}|[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":10}]}]|10||app`},
		}
		documented := regexp.MustCompile("(?m)^\\| `(mortise_report_(\\w+))` \\|.*\\| `(.*)` \\|$").FindAllStringSubmatch(docs, -1)
		Equal(t, len(documented), len(search.Views()))
		for _, view := range documented {
			got, rows := readView(t, n.URL, view[1]), want[view[2]]
			for i, row := range rows {
				rows[i] = "default|" + strings.NewReplacer(named...).Replace(row)
			}
			Equal(t, got.columns, strings.Split(view[3], "`, `"))
			Equal(t, slices.Sorted(slices.Values(got.rows)), slices.Sorted(slices.Values(rows)))
		}

		language, answers := map[bool]string{false: "sql", true: "js"}[strings.HasPrefix(n.URL, "mongodb")], [][]string{}
		for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(docs, -1) {
			answers = append(answers, ask(t, n.URL, block[1]).rows)
		}
		Equal(t, answers, [][]string{{"pack|1|3000", "sign|1|1000"}, {"w1|no\nboxes|1"}})

		// What is open, and what lies in the pages of a large instance, is there too.
		n.Models(bp.Process("wide", bp.Start("start"), bp.User("each", bp.ForEach("for i in 1..100 return i")), bp.Job("broken", "=null"), bp.Flow("start", "each"), bp.Flow("start", "broken")))
		n.Begin("wide", "")
		OK(t, indexOf(n).CaughtUp(ctx))
		for view, counts := range map[string]map[string]int{"element_runs": {"|each|active|0|": 100, "|each|active|1|": 1}, "tasks": {"|open|": 100}, "incidents": {"|open|": 1}} {
			rows := strings.Join(readView(t, n.URL, "mortise_report_"+view).rows, "\n")
			for part, count := range counts {
				Equal(t, strings.Count(rows, part), count)
			}
		}
	})
}
