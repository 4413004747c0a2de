package project

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// These subjects have what an instance's state and history can hold, and what starts or wakes one.

// wideItems is more than one commit suspends or migrates.
const wideItems = 132

// longText returns JSON that is too long to lie in an instance's record or in an entry of its history.
func longText(letter string) string { return strconv.Quote(strings.Repeat(letter, 2100)) }

func writeLarge(t *testing.T, n *et.Node) {
	n.Models(bp.Line("reader", bp.Service("read")), bp.Line("ledger", bp.Service("edit"), bp.Call("pass", "reader")))
	ledger := n.Begin("ledger", `{"text":`+longText("a")+`}`)
	ctx := mortise.WithAudit(t.Context(), mortise.AuditInfo{Actor: "editor"})
	for i := range 4 { // enough to fill a page
		et.OK(t, n.SetVariables(ctx, ledger, map[string]any{"draft": strings.Repeat(strconv.Itoa(i), 600)}))
	}
	n.Do("edit", `{"draft":"final"}`)

	for _, id := range []string{"each", "every"} {
		n.Models(bp.Line("wide", bp.Job(id, "part", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", wideItems)))))
	}
	et.Must(n.Start(ctx, "wide", nil, mortise.WithVersion(1)))(t)
}

// interruptLarge leaves waits that have yet to follow a migration and a suspension.
func interruptLarge(t *testing.T, n *et.Node) {
	wide := n.All("wide")[0].Key
	et.OK(t, n.Migrate(t.Context(), wide, mortise.Migration{Version: 2, Mapping: map[string]string{"each": "every"}}))
	et.OK(t, n.Suspend(t.Context(), wide))
}

func checkLarge(t *testing.T, n *et.Node) {
	ctx, ledger, wide := t.Context(), n.All("ledger")[0].Key, n.All("wide")[0]
	versions := func(name string) []string {
		page := et.Must(n.VariableHistory(ctx, ledger, name, mortise.Paging{}))(t)
		return each(page.Items, func(v mortise.VariableVersion) string { return fmt.Sprintf("%s %s", v.Actor, v.Value) })
	}
	draft := func(digit string) string { return "editor " + strconv.Quote(strings.Repeat(digit, 600)) }
	et.Equal(t, versions("draft"), []string{draft("0"), draft("1"), draft("2"), draft("3"), ` "final"`})
	et.Equal(t, versions("text"), []string{" " + longText("a")})
	read := n.Job("read")
	et.Equal(t, read.Variables.String(), `{"draft":"final","text":`+longText("a")+`}`)
	et.OK(t, n.CompleteJob(ctx, read.Key, nil))
	et.Equal(t, variable(t, n, ledger, "text"), longText("a"))

	et.Equal(t, []any{wide.Version, wide.Suspended, len(n.Offered("part"))}, []any{2, true, 0})
	et.OK(t, n.Unsuspend(ctx, wide.Key))
	n.Advance(0)
	sum := 0
	completions := each(n.Offered("part"), func(job mortise.Job) func() error {
		var local struct{ Item int }
		et.OK(t, job.Variables.Decode(&local))
		sum += local.Item
		return func() error { return n.CompleteJob(ctx, job.Key, nil) }
	})
	et.Equal(t, sum, wideItems*(wideItems+1)/2)
	et.OK(t, errors.Join(et.Race(completions...)...))
	et.Equal(t, n.Completions(wide.Key, "every"), wideItems)
}

func writeScopes(t *testing.T, n *et.Node) {
	n.Models(
		bp.Process("saga", bp.Start("start"), bp.Service("book", bp.Inputs("seat", `"12A"`)), bp.Service("pay"), bp.Flow("start", "book", "pay"),
			bp.Boundary("undone", "book", true, bp.XML(`<compensateEventDefinition/>`)),
			bp.Element("serviceTask", "refund", `isForCompensation="true"`, bp.XML(`<zeebe:taskDefinition type="refund"/>`)),
			bp.XML(`<association id="undo" sourceRef="undone" targetRef="refund"/>`)),
		bp.Line("case",
			bp.Element("adHocSubProcess", "tools", "", bp.XML(`<zeebe:adHoc activeElementsCollection="=[&quot;look&quot;]"/>`),
				bp.Inputs("topic", `"tides"`), bp.Service("look"), bp.Service("unused")),
			bp.Script("limit", "limit", "camunda.vars.env.limit")))
	et.Must(n.KV().Put(t.Context(), "camunda.vars.limit", 500, 0))(t)
	n.Begin("saga", "")
	n.Do("book", `{"booking":"b-1"}`)
	n.Begin("case", "")
}

func checkScopes(t *testing.T, n *et.Node) {
	saga := n.All("saga")[0].Key
	et.OK(t, n.CancelWith(t.Context(), saga, mortise.Cancellation{Compensate: true}))
	n.Do("refund", "")
	n.WantState(saga, mortise.Canceled)

	look := n.Job("look")
	var local struct{ Topic string }
	et.OK(t, look.Variables.Decode(&local))
	et.Equal(t, local.Topic, "tides")
	et.OK(t, n.CompleteJob(t.Context(), look.Key, nil))
	n.WantVariables(n.All("case")[0].Key, `{"limit":500}`)
}

func writeMessages(t *testing.T, n *et.Node) {
	n.Models(et.Ordered(), bp.Line("two", bp.Catch("a", bp.Message("a", "ref")), bp.Catch("b", bp.Message("b", "ref"))))
	n.Send("order", "k", time.Hour, `{"n":1}`)
	n.Send("order", "k", time.Hour, `{"n":2}`) // waits until the first one's instance has ended
	et.OK(t, n.Suspend(t.Context(), n.Begin("two", `{"ref":"r"}`)))
	n.Send("a", "r", 0, `{"a":"deferred"}`)
	et.OK(t, n.Pause(t.Context(), "stocktaking", "operator"))
	n.Send("b", "r", time.Hour, `{"b":"held"}`)
}

func checkMessages(t *testing.T, n *et.Node) {
	two := n.All("two")[0].Key
	et.Equal(t, len(n.Offered("work")), 0)
	et.OK(t, errors.Join(n.Resume(t.Context()), n.Unsuspend(t.Context(), two)))
	n.Advance(0)
	n.WantVariables(two, `{"a":"deferred","b":"held","ref":"r"}`)
	for range 2 {
		n.Do("work", "")
		n.Advance(0)
	}
	et.Equal(t, each(n.All("p"), func(in mortise.Instance) string { return in.Variables.String() }), []string{`{"n":1}`, `{"n":2}`})
}

func threeDays() mortise.Backfill {
	return mortise.Backfill{From: writtenAt().AddDate(0, 0, -4), To: writtenAt().AddDate(0, 0, -1)}
}

func writeSchedule(t *testing.T, n *et.Node) {
	ctx := t.Context()
	n.Models(bp.Process("billing", bp.Start("daily", bp.Every("0 0 8 * * *")), bp.Service("bill"), bp.Flow("daily", "bill")))
	et.OK(t, n.SetSchedulePolicy(ctx, "billing", "daily", mortise.SchedulePolicy{Overlap: mortise.OverlapQueue}))
	et.OK(t, n.PauseSchedule(ctx, "billing", "daily"))
	et.Equal(t, et.Must(n.BackfillSchedule(ctx, "billing", "daily", threeDays()))(t), 3)
}

func checkSchedule(t *testing.T, n *et.Node) {
	s := et.Must(n.Schedule(t.Context(), "billing", "daily"))(t)
	et.Equal(t, []any{s.Paused, s.Overlap, s.Waiting}, []any{true, mortise.OverlapQueue, 2})
	et.Equal(t, et.Must(n.BackfillSchedule(t.Context(), "billing", "daily", threeDays()))(t), 0)
	for range 3 {
		n.Do("bill", "")
		n.Advance(0)
	}
	et.Equal(t, each(n.All("billing"), func(in mortise.Instance) string { return variable(t, n, in.Key, "scheduledAt") }),
		[]string{`"2026-02-27T08:00:00Z"`, `"2026-02-28T08:00:00Z"`, `"2026-03-01T08:00:00Z"`})
}
