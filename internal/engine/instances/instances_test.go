package instances_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMain(m *testing.M) { Main(m) }

func TestInstanceRunsFromStartToEnd(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("charge"), bp.User("review"), bp.Catch("pause", bp.After("PT1H"))))
		started := Must(n.Start(t.Context(), "p", map[string]any{"id": json.Number("12345678901234567890")}))(t)
		Equal(t, started.Active, []string{"charge"})

		job := n.Job("charge")
		Equal(t, job.Variables.String(), `{"id":12345678901234567890}`)
		OK(t, n.CompleteJob(t.Context(), job.Key, map[string]bool{"paid": true}))
		tasks := Must(n.Tasks(t.Context(), mortise.TaskFilter{Instance: started.Key}, mortise.Paging{}))(t).Items
		OK(t, n.CompleteTask(t.Context(), tasks[0].Key, nil))
		n.Advance(time.Hour - time.Millisecond)
		n.WantActive(started.Key, "pause")
		n.Advance(time.Millisecond)

		n.WantState(started.Key, mortise.Completed)
		n.WantVariables(started.Key, `{"id":12345678901234567890,"paid":true}`)
		n.WantNothingLeft()
	})
}

func TestBadStartsStoreNothing(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.User("u")))
		for _, c := range []struct {
			tenant, process, variables string
			want                       mortise.Code
		}{
			{"", "q", "", mortise.ErrNotFound},
			{"", " p", "", mortise.ErrIdentifierWhitespace},
			{"", "p", "[1]", mortise.ErrInvalidRequest},
			{"", "p", `{"a":`, mortise.ErrInvalidRequest},
			{"", "p", `{"a":` + strings.Repeat("[", 128) + strings.Repeat("]", 128) + "}", mortise.ErrLimitExceeded},
			{"", "p", `{"a":"` + strings.Repeat("x", 4<<20) + `"}`, mortise.ErrLimitExceeded},
			{"*", "p", "", mortise.ErrTenantScopeInvalid},
			{"acme\u00a0", "p", "", mortise.ErrTenantScopeInvalid},
			{"acme", "p", "", mortise.ErrNotFound},
		} {
			Refused(t, Err(n.As(c.tenant).Start(t.Context(), c.process, mortise.Variables(c.variables))), c.want)
		}
		Equal(t, len(n.All("p")), 0)
	})
}

func TestBusinessIDIsUniqueWhileActive(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.User("u")))
		other := n.Node(engine.Manual)
		start := func(on *Node) error { return Err(on.Start(t.Context(), "p", nil, mortise.WithBusinessID("order-1"))) }

		late := other.Stall("business_ids", func() error { return start(other) })
		OK(t, start(n))
		Refused(t, late(), mortise.ErrDuplicateBusinessID)

		first := Must(n.InstanceByBusinessID(t.Context(), "p", "order-1"))(t)
		OK(t, n.Cancel(t.Context(), first.Key))
		OK(t, start(n))
		Equal(t, Must(n.InstanceByBusinessID(t.Context(), "p", "order-1"))(t).State, mortise.Active)
	})
}

func TestInstanceOutlivesItsVersion(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		key := n.Begin("p", `{"x":1}`)
		n.Models(bp.Line("p", bp.Service("b")))
		Refused(t, n.DeleteDefinitionVersion(t.Context(), "p", 1), mortise.ErrConflict)
		n.Do("a", "")
		OK(t, n.DeleteDefinitionVersion(t.Context(), "p", 1))
		n.Node(engine.Manual).WantVariables(key, `{"x":1}`)
	})
}

func TestListsFilterAndCount(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a"), bp.Service("ab")))
		first := n.Begin("p", "")
		n.Do("a", "")
		second, third := n.Begin("p", ""), n.Begin("p", "")
		OK(t, n.FailJob(t.Context(), n.Offered("a")[1].Key, mortise.JobFailure{Retries: new(0)}))
		for _, c := range []struct {
			filter mortise.InstanceFilter
			want   []mortise.Key
		}{
			{mortise.InstanceFilter{State: mortise.Active}, []mortise.Key{third, second, first}},
			{mortise.InstanceFilter{Element: "a"}, []mortise.Key{third, second}},
			{mortise.InstanceFilter{WithIncidents: true}, []mortise.Key{third}},
			{mortise.InstanceFilter{State: mortise.Canceled}, nil},
		} {
			var got []mortise.Key
			for _, in := range Must(n.Instances(t.Context(), c.filter, mortise.Paging{}))(t).Items {
				got = append(got, in.Key)
			}
			Equal(t, got, c.want)
		}
		Equal(t, Must(n.ElementCounts(t.Context(), "p", 0))(t), mortise.ElementCounts{Waiting: map[string]int64{"a": 2, "ab": 1}, Incidents: map[string]int64{"a": 1}})
	})
}

func TestLargeValuesMakeAListsPagesShortAndLoseNoKey(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	var want, got []string
	for i := range 12 {
		own, shared := fmt.Sprintf("%02d", i), fmt.Sprintf("%02d*", i)
		Must(n.KV().Put(t.Context(), own, strings.Repeat("x", 4<<20-2), 0))(t)
		Must(n.As("*").KV().Put(t.Context(), shared, 1, 0))(t)
		want = append(want, own, shared)
	}
	pages := 0
	for paging := (mortise.Paging{}); pages == 0 || paging.Cursor != ""; pages++ {
		page := Must(n.KV().List(t.Context(), "", paging))(t)
		for _, entry := range page.Items {
			got = append(got, entry.Key)
		}
		paging.Cursor = page.Next
	}
	Equal(t, got, want)
	Equal(t, pages, 2)
}
