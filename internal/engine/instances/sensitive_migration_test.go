package instances_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

func TestAMigrationProtectsWhatWasStoredBefore(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		Must(n.Deploy(ctx, Discount(15, "one")))(t)
		denying := bp.XML(`<zeebe:taskListeners><zeebe:taskListener eventType="completing" type="agree"/></zeebe:taskListeners>`)
		rest := []bp.Part{Rule("percent", "latest"), bp.User("review", denying), bp.Call("call", "middle"), bp.Service("charge", bp.Inputs("number", "card"))}
		// The new version no longer has the script, whose result is still there.
		n.Models(bp.Line("leaf", bp.Script("copy", "copied", `card + "!"`)), bp.Line("middle", bp.Call("call", "leaf")),
			bp.Line("p", append([]bp.Part{bp.Script("old", "computed", `"<" + card`)}, rest...)...))
		scan := strings.Repeat(secretText, 500)
		key := n.Begin("p", fmt.Sprintf(`{"card":%q,"scan":%q,"total":%s,"plain":"Okapi3Lynx"}`, secretText, scan, secretNumber))
		for _, result := range []mortise.JobResult{{Deny: true, DenyReason: "not " + secretText}, {}} {
			n.FinishTask()
			OK(t, n.CompleteJob(ctx, n.Job("agree").Key, result))
		}
		for try := range 2 {
			job := n.Job("charge")
			OK(t, n.HeartbeatJob(ctx, job.Key, mortise.JobHeartbeat{Progress: secretText}))
			OK(t, n.FailJob(ctx, job.Key, mortise.JobFailure{Message: "card " + secretText + " is over " + secretNumber, Retries: new(0)}))
			if try == 0 {
				OK(t, n.ResolveIncident(ctx, n.WantIncident(key, "job-failed").Key))
			}
		}
		// Only the history has the value that the messages quote.
		OK(t, n.SetVariables(ctx, key, mortise.Variables(fmt.Sprintf(`{"total":7,"scan":%q}`, scan))))
		Equal(t, len(Must(n.FindInstances(ctx, secretText, 10))(t)), 3)

		n.Models(sensitive("card, scan, total", "p", rest...))
		OK(t, n.Migrate(ctx, key, mortise.Migration{}))
		wantNoSecret(n)

		n = n.Node(engine.Manual, keys('a')) // which has nothing in its cache
		leaf, incident := n.All("leaf")[0].Key, n.WantIncident(key, "job-failed")
		Equal(t, incident.Message, "card (sensitive) is over (sensitive)")
		Equal(t, []string{variable(n, leaf, "scan"), string(versions(n, leaf, "scan", 0)[0].Value)}, []string{scan, `"` + scan + `"`})
		Equal(t, lines(versions(n, key, "scan", 0), func(v mortise.VariableVersion) []any { return []any{len(v.Value)} }), []string{"9502", "9502"})
		Equal(t, string(versions(n, key, "total", 0)[0].Value), secretNumber)
		Equal(t, string(evaluations(ctx, n)[0].Inputs), totalJSON)
		Equal(t, len(Must(n.FindInstances(ctx, "15", 10))(t)), 0) // the decision's result
		Equal(t, len(Must(n.FindInstances(ctx, "Okapi3Lynx", 10))(t)), 3)
		OK(t, n.ResolveIncident(ctx, incident.Key))
		Equal(t, string(n.Job("charge").Progress), `"`+secretText+`"`)
		wantNoSecret(n)
	})
}

func TestALargeInstanceIsProtectedInSlices(t *testing.T) {
	for name, meanwhile := range map[string]func(*Node, mortise.Key) error{
		"suspended": func(n *Node, key mortise.Key) error { return n.Suspend(n.T.Context(), key) },
		"canceled":  func(n *Node, key mortise.Key) error { return n.Cancel(n.T.Context(), key) },
	} {
		t.Run(name, func(t *testing.T) {
			n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual, keys('a'))
			wide := bp.User("each", bp.ForEach("for i in 1..300 return i"), bp.Inputs("copy", "card"))
			n.Models(bp.Line("p", wide))
			card := strings.Repeat(secretText, 120) // which is stored apart
			key := n.Begin("p", `{"card":"`+card+`"}`)
			n.Advance(0)
			entries := len(n.Log(key))
			n.Models(sensitive("card", "p", wide))
			OK(t, n.Migrate(t.Context(), key, mortise.Migration{}))
			OK(t, meanwhile(n, key))
			Equal(t, len(Must(teststore.ReadDump(t.Context(), n.URL))(t).Holding(secretText)) > 0, true)
			n.Kill()
			n = n.Node(engine.Manual, keys('a'))
			n.Advance(time.Second)
			wantNoSecret(n)
			Equal(t, string(versions(n, key, "card", 0)[0].Value), `"`+card+`"`)
			Equal(t, string(versions(n, key, "copy", 0)[299].Value), `"`+card+`"`)
			Equal(t, n.Log(key)[entries].Type, "migrated")
		})
	}
}

func TestRowsThatHaveOutlivedTheirHistoryAreProtected(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual, keys('a'), mortise.WithRetention(mortise.Retention{History: time.Hour}))
	ctx := t.Context()
	Must(n.Deploy(ctx, Discount(15, "one")))(t)
	line := []bp.Part{Rule("percent", "latest"), bp.Service("a"), bp.Element("task", "many", "", bp.ForEach("for i in 1..200 return i")), bp.User("u")}
	n.Models(bp.Line("p", line...))
	key := n.Begin("p", totalJSON)
	OK(t, n.FailJob(ctx, n.Job("a").Key, mortise.JobFailure{Message: secretNumber, Retries: new(0)}))
	OK(t, n.ResolveIncident(ctx, n.WantIncident(key, "job-failed").Key))
	n.Do("a", "")
	n.Advance(2 * time.Hour)
	OK(t, n.Engine.Core.Sweep(ctx))
	Equal(t, len(entriesOf(n, key, "decided")), 0)
	n.Models(sensitive("total", "p", line...))
	OK(t, n.Migrate(ctx, key, mortise.Migration{}))
	wantNoSecret(n)
}

func TestASensitiveSignalProtectsTheInstancesThatItsReceiverHasCalled(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("leaf", bp.Script("copy", "copied", "card")),
			bp.Line("p", bp.Call("call", "leaf"), bp.Catch("told", bp.Signal("told")), bp.Script("again", "copied", "card")),
			sensitive("card", "sender", bp.Throw("tell", bp.Signal("told"), bp.Inputs("card", "card"))))
		key := n.Begin("p", cardJSON)
		n.Begin("sender", cardJSON)
		n.Advance(0)
		n.WantState(key, mortise.Completed)
		wantNoSecret(n)
	})
}
