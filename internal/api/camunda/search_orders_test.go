package camunda

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/search"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// testedBy returns how many records two pages test in memory: the first, and the one after the 60th record.
func testedBy[T any](n *Node, rs records[T], req SearchRequest) (tested int) {
	req.Page = PageRequest{From: 59, Limit: 1}
	cursor := Must(rs.search(administrator(n, 1e6), req))(n.T).Page.EndCursor
	read := rs.read
	rs.read = func(s *scan, t *mortise.Tenant) error {
		defer func(before int) { tested += s.tested - before }(s.tested)
		return read(s, t)
	}
	for _, req.Page = range []PageRequest{{Limit: 3}, {Limit: 3, After: cursor}} {
		Must(rs.search(administrator(n, 10), req))(n.T)
	}
	return tested
}

func TestKeysDatesAndRareValuesReadOnlyAPartOfTheList(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	ctx := t.Context()
	n.Models(bp.Line("p", bp.Service("usual")), bp.Line("seldom", bp.Service("rare")))
	n.Begin("seldom", "")
	n.Do("rare", "")
	OK(t, n.Cancel(ctx, n.Begin("seldom", "")))
	searches := map[string]func() int{}
	for _, order := range []string{"ASC", "DESC"} {
		by := func(field string) SearchRequest { return SearchRequest{Sort: []SortBy{{field, order}}} }
		for _, field := range []string{"elementInstanceKey", "startDate", "endDate"} {
			searches["elements "+field+order] = func() int { return testedBy(n, elementInstances(), by(field)) }
		}
		for _, field := range []string{"jobKey", "creationTime", "endTime"} {
			searches["jobs "+field+order] = func() int { return testedBy(n, jobs(), by(field)) }
		}
		searches["instances endDate"+order] = func() int { return testedBy(n, processInstances(), by("endDate")) }
	}
	for field, value := range map[string]string{"type": `"rare"`, "elementId": `"rare"`, "state": `"CANCELED"`, "worker": `"nobody"`, "errorCode": `"none"`} {
		searches["jobs of "+field] = func() int { return testedBy(n, jobs(), SearchRequest{Filter: Filter{field: []byte(value)}}) }
	}
	searches["terminated elements"] = func() int {
		return testedBy(n, elementInstances(), SearchRequest{Filter: Filter{"state": []byte(`"TERMINATED"`)}})
	}
	for range 30 {
		Equal(t, slices.Compact(Race(slices.Repeat([]func() error{func() error { return Err(n.Start(ctx, "p", nil)) }}, 10)...)), []error{nil})
		var completions []func() error
		for _, job := range Must(n.ActivateJobs(ctx, mortise.JobRequest{Type: "usual", Max: 10}))(t) {
			completions = append(completions, func() error { return n.CompleteJob(ctx, job.Key, nil) })
		}
		Equal(t, slices.Compact(Race(completions...)), []error{nil})
		n.Advance(time.Minute)
	}
	for name, run := range searches {
		if tested := run(); tested > 200 {
			t.Errorf("%s tested %d records of 300 instances", name, tested)
		}
	}
}

// Large instances have further ranges of keys, which lie among those of the others.
func TestAnOrderByKeyFindsEveryRange(t *testing.T) {
	for _, sharded := range []bool{false, true} {
		n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
		if sharded {
			n.ActSharded()
		}
		n.Models(bp.Line("p", bp.Service("first"), bp.Element("task", "many", "", bp.ForEach("for i in 1..size return i"))))
		for i := range 32 {
			n.Begin("p", fmt.Sprintf(`{"size":%d}`, []int{1, 70, 130}[i%3]))
			if i%4 == 3 {
				for _, job := range slices.Backward(n.Offered("first")) {
					OK(t, n.CompleteJob(t.Context(), job.Key, nil))
				}
			}
		}
		for _, order := range []string{"ASC", "DESC"} {
			req := SearchRequest{Sort: []SortBy{{"elementInstanceKey", order}}, Page: PageRequest{Limit: maxLimit}}
			whole := Must(elementInstances().search(administrator(n, 1e6), req))(t).Items
			var paged []*ElementInstance
			for req.Page.Limit = 500; len(paged) == 0 || req.Page.After != ""; {
				page := Must(elementInstances().search(administrator(n, 2), req))(t)
				paged, req.Page.After = append(paged, page.Items...), page.Page.EndCursor
			}
			Equal(t, len(whole) > 2000 && slices.EqualFunc(whole, paged, func(a, b *ElementInstance) bool { return a.Key == b.Key }), true)
		}
	}
}

func TestASearchThatRunsOutOfTimeIsATimeout(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	err := jobs().withRows(administrator(n, 10), func() error { return errors.Join(search.ErrTooSlow, context.DeadlineExceeded) })
	_, timeout := errors.AsType[*TimeoutError](err)
	Equal(t, timeout, true)
}
