package camunda

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/access"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// populate leaves instances at every stage, in two tenants. They overlap in time, and some begin at the same moment.
func populate(first *Node) {
	t, tenants := first.T, []*Node{first, first.As("other")}
	for _, n := range tenants {
		n.Models(bp.Line("a", bp.Service("work"), bp.User("review")), bp.Line("b", bp.Call("call", "a")))
	}
	for i := range 30 {
		n := tenants[i%5/4]
		variables := mortise.Variables(fmt.Sprintf(`{"n":%d,"name":"x%d"}`, i%4, i%2))
		Must(n.Start(t.Context(), []string{"a", "b"}[i%3/2], variables, mortise.WithBusinessID(fmt.Sprint(i, "th")), mortise.WithTags([]string{"red", "big"}[:i%3]...)))(t)
		first.Advance(time.Duration(i%3) * time.Minute)
		switch jobs := Must(n.Jobs(t.Context(), mortise.JobFilter{}, mortise.Paging{}))(t).Items; {
		case i%4 == 1 && jobs[0].Incident == 0:
			OK(t, n.FailJob(t.Context(), jobs[0].Key, mortise.JobFailure{Message: fmt.Sprint("broken ", i), Retries: new(0)}))
		case jobs[0].Incident != 0 && i < 24:
			OK(t, n.ResolveIncident(t.Context(), jobs[0].Incident))
			fallthrough
		case jobs[0].Incident == 0:
			OK(t, n.CompleteJob(t.Context(), jobs[0].Key, nil))
		}
		if open := Must(n.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{}))(t).Items; len(open) > 2 {
			OK(t, n.ClaimTask(t.Context(), open[i%2].Key, fmt.Sprint("user", i%3)))
			OK(t, n.CompleteTask(t.Context(), open[i%2].Key, nil))
		}
		if i%7 == 6 {
			OK(t, n.Cancel(t.Context(), Must(n.Instances(t.Context(), mortise.InstanceFilter{State: mortise.Active, Roots: true}, mortise.Paging{}))(t).Items[0].Key))
		}
	}
}

func administrator(n *Node, maxCounted int) *call {
	caller := mortise.Caller{Grants: []mortise.Grant{{Role: mortise.RoleAdmin}}}
	return &call{backend: &backend{engine: n.Engine.Engine, maxCounted: maxCounted}, sender: access.Sender{Caller: &caller}, role: mortise.RoleViewer, ctx: n.T.Context()}
}

// drawFilter takes its operands from the records, so that it often matches some.
func drawFilter[T any](t *rapid.T, col *collection, all []*T, outermost bool) Filter {
	f := Filter{}
	for range rapid.IntRange(0, 2).Draw(t, "conditions") {
		field := rapid.SampledFrom(slices.Sorted(maps.Keys(col.fields))).Draw(t, "field")
		operand := func() any {
			return row{record: reflect.ValueOf(rapid.SampledFrom(all).Draw(t, "record")), columns: col.columns}.value(field)
		}
		operators := map[fieldKind][]string{number: {"$gt", "$lte"}, moment: {"$gt", "$gte", "$lt", "$lte"}, text: {"$like"}}[col.fields[field]]
		operator := rapid.SampledFrom(append(operators, "$eq", "$neq", "$in")).Draw(t, "operator")
		var test any
		switch value := operand(); {
		case col.fields[field] == values:
			test = []any{map[string]string{"name": "n", "value": fmt.Sprint(rapid.IntRange(0, 4).Draw(t, "n"))}}
		case col.fields[field] == allTexts:
			test = value
		case value == nil:
			test = map[string]any{"$exists": rapid.Bool().Draw(t, "exists")}
		case operator == "$in":
			test = map[string]any{operator: slices.DeleteFunc([]any{value, operand()}, func(v any) bool { return v == nil })}
		case operator == "$like":
			test = map[string]any{operator: fmt.Sprintf("%.2s*", value)}
		default:
			test = map[string]any{operator: value}
		}
		f[field], _ = json.Marshal(test)
	}
	if outermost && rapid.IntRange(0, 4).Draw(t, "or") == 0 {
		f["$or"], _ = json.Marshal([]Filter{drawFilter(t, col, all, false), drawFilter(t, col, all, false)})
	}
	return f
}

// checkSearches compares searches that use the indexes and stop early with ones that read everything.
func checkSearches[T any](t *testing.T, n *Node, kind func() records[T]) {
	quick, plain := kind(), kind()
	plain.stored = nil
	all := Must(plain.search(administrator(n, 1e6), SearchRequest{Page: PageRequest{Limit: maxLimit}}))(t).Items
	if len(all) < 5 {
		t.Fatalf("there are only %d %s", len(all), plain.name)
	}
	sortable := slices.DeleteFunc(slices.Sorted(maps.Keys(quick.stored)), func(field string) bool { return !slices.Contains([]fieldKind{number, moment}, quick.fields[field]) })
	property := rapid.Custom(func(t *rapid.T) SearchRequest {
		req := SearchRequest{Filter: drawFilter(t, plain.collection, all, true), Page: PageRequest{Limit: rapid.IntRange(1, 3).Draw(t, "limit")}}
		if rapid.IntRange(0, 3).Draw(t, "sorted") > 0 {
			req.Sort = []SortBy{{rapid.SampledFrom(sortable).Draw(t, "by"), rapid.SampledFrom([]string{"ASC", "DESC"}).Draw(t, "order")}}
		}
		return req
	})
	for seed := range testdb.Size(25, 1000) {
		req := property.Example(seed)
		page := func(rs records[T], maxCounted int, p PageRequest) *SearchResult[T] {
			return Must(rs.search(administrator(n, maxCounted), SearchRequest{Filter: req.Filter, Sort: req.Sort, Page: p}))(t)
		}
		whole, limit := page(plain, 1e6, PageRequest{Limit: maxLimit}).Items, req.Page.Limit
		want := func(p PageRequest, from, to int) PageInfo {
			got := page(quick, 2, p)
			diff := cmp.Diff(whole[min(max(from, 0), len(whole)):min(to, len(whole))], got.Items, cmp.AllowUnexported(UserTask{}))
			if diff != "" || got.Page.Total != len(whole) && (!got.Page.HasMore || len(whole) < got.Page.Total) {
				t.Fatalf("%s of %s, %+v, %+v: %+v of %d (-want +got)\n%s", plain.name, Must(json.Marshal(req.Filter))(t), req.Sort, p, got.Page, len(whole), diff)
			}
			return got.Page
		}
		from := seed * 7 % max(len(whole), 1)
		if at := want(PageRequest{From: from, Limit: limit}, from, from+limit); at.EndCursor != "" {
			want(PageRequest{After: at.EndCursor, Limit: limit}, from+limit, from+2*limit)
			want(PageRequest{Before: at.StartCursor, Limit: limit}, from-limit, from)
		}
	}
}

func TestIndexesAndEarlyStopsChangeNoPage(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		populate(n)
		checkSearches(t, n, processInstances)
		checkSearches(t, n, elementInstances)
		checkSearches(t, n, jobs)
		checkSearches(t, n, userTasks)
		checkSearches(t, n, incidents)
		if n.URL[:6] == testdb.SQLite { // it reads every active instance
			checkSearches(t, n, allVariables)
		}
	})
}

func TestAFirstPageReadsNoMoreOfALongerList(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Element("task", "t", "")), bp.Line("rare"))
		n.Begin("rare", "")
		grow := func() (rows int) {
			for range 3 {
				starts := slices.Repeat([]func() error{func() error { return Err(n.Start(t.Context(), "p", map[string]int{"n": 1})) }}, 100)
				Equal(t, slices.Compact(Race(starts...)), []error{nil})
				n.Advance(time.Minute)
			}
			OK(t, n.Engine.Core.Search.CaughtUp(t.Context()))
			defer n.AfterEachFind(func(_ store.Query, found []store.Row) { rows += len(found) })()
			c := administrator(n, 10)
			for _, req := range []SearchRequest{{}, {Filter: Filter{"processDefinitionId": []byte(`"rare"`)}}} {
				req.Page.Limit = 5
				Must(elementInstances().search(c, req))(t)
			}
			return rows
		}
		grow()
		if short, long := grow(), grow(); long > short {
			t.Errorf("it read %d rows, and then %d", short, long)
		}
	})
}
