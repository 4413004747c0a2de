package instances_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/auth"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

const (
	secretText   = "Quagga7Secret9Zebra"
	secretNumber = "918273645546"
	cardJSON     = `{"card":"` + secretText + `"}`
)

func keys(letters ...byte) mortise.Option {
	var all [][]byte
	for _, letter := range letters {
		all = append(all, bytes.Repeat([]byte{letter}, 32))
	}
	return mortise.WithSecretKeys(all...)
}

func eachWithKey(t *testing.T, fn func(t *testing.T, n *Node)) {
	testdb.Each(t, func(t *testing.T, url string) { fn(t, NewCluster(t, url).Node(engine.Manual, keys('a'))) })
}

// marking is a line of elements in a process that has the properties.
func marking(properties []string, id string, elements ...bp.Part) []byte {
	var entries string
	for i := 0; i < len(properties); i += 2 {
		entries += fmt.Sprintf(`<zeebe:property name=%q value=%q/>`, properties[i], properties[i+1])
	}
	before, after, _ := strings.Cut(string(bp.Line(id, elements...)), `isExecutable="true">`)
	return []byte(before + `isExecutable="true"><extensionElements><zeebe:properties>` + entries + `</zeebe:properties></extensionElements>` + after)
}

func sensitive(names, id string, elements ...bp.Part) []byte {
	return marking([]string{"sensitiveVariables", names}, id, elements...)
}

// wantNoSecret looks at every table, once search has its rows.
func wantNoSecret(n *Node) {
	n.T.Helper()
	Must(n.FindInstances(n.T.Context(), "anything", 10))(n.T)
	dump := Must(teststore.ReadDump(n.T.Context(), n.URL))(n.T)
	Equal(n.T, append(dump.Holding(secretText), dump.Holding(secretNumber)...), nil)
}

func variable(n *Node, key mortise.Key, name string) string {
	var all map[string]json.RawMessage
	OK(n.T, json.Unmarshal(n.Get(key).Variables, &all))
	return strings.Trim(string(all[name]), `"`)
}

func TestSensitiveVariablesAreNowhereInTheDatabase(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		Must(n.Deploy(ctx, Discount(15, "one")))(t)
		n.Models(
			bp.Line("leaf", bp.Script("copy", "copied", `card + "!"`), bp.Service("inner")),
			bp.Line("middle", bp.Call("call", "leaf")),
			sensitive("card, scan, total", "p", bp.Service("charge", bp.Inputs("number", "card")), bp.User("review"), Rule("percent", "latest"),
				bp.Element("task", "many", "", bp.ForEach("for i in 1..300 return card")), bp.Call("call", "middle"), bp.Service("last")))
		variables := fmt.Sprintf(`{"card":%q,"scan":%q,"total":%s,"plain":"Okapi3Lynx"}`, secretText, strings.Repeat(secretText, 500), secretNumber)
		key := Must(n.Start(mortise.WithIdempotencyKey(ctx, "start"), "p", mortise.Variables(variables)))(t).Key
		job := Must(n.ActivateJobs(mortise.WithIdempotencyKey(ctx, "take"), mortise.JobRequest{Type: "charge"}))(t)[0]
		Equal(t, strings.Contains(string(job.Variables), `"number":"`+secretText+`"`), true)
		OK(t, n.HeartbeatJob(ctx, job.Key, mortise.JobHeartbeat{Progress: secretText}))
		OK(t, n.FailJob(ctx, job.Key, mortise.JobFailure{Message: "card " + secretText + " is over " + secretNumber, Retries: new(0)}))
		incident := n.WantIncident(key, "job-failed")
		Equal(t, incident.Message, "card (sensitive) is over (sensitive)")
		wantNoSecret(n)

		OK(t, n.ResolveIncident(ctx, incident.Key))
		job = n.Job("charge")
		Equal(t, string(job.Progress), `"`+secretText+`"`)
		OK(t, n.ThrowError(ctx, job.Key, &mortise.BPMNError{Code: "bad", Message: secretText}))
		OK(t, n.ResolveIncident(ctx, n.WantIncident(key, "unhandled-error").Key))
		n.Do("charge", "")
		n.FinishTask()
		n.Advance(0)
		Must(n.EvaluateDecision(ctx, "discount", 0, mortise.Variables(`{"total":`+secretNumber+`}`)))(t)
		wantNoSecret(n)

		n = n.Node(engine.Manual, keys('a')) // which has nothing in its cache
		Equal(t, len(variable(n, n.All("leaf")[0].Key, "scan")), 500*len(secretText))
		n.Do("inner", "")
		n.Do("last", "")
		n.WantState(key, mortise.Completed)
		wantNoSecret(n)
		Equal(t, variable(n, key, "copied"), secretText+"!")
		Equal(t, string(versions(n, key, "card", 0)[0].Value), `"`+secretText+`"`)
		Equal(t, len(versions(n, key, "scan", 0)[0].Value), 500*len(secretText)+2)
		Equal(t, string(entriesOf(n, key, "decided")[0].Decision.Inputs["total"]), secretNumber)
		Equal(t, len(Must(n.FindInstances(ctx, secretText, 10))(t)), 0)
		Equal(t, len(Must(n.FindInstances(ctx, "Okapi3Lynx", 10))(t)), 3)
	})
}

func TestAVariableStaysSensitiveInMessagesAndSignals(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		publish := bp.XML(`<zeebe:publishMessage correlationKey="=ref" timeToLive="PT1H"/>`)
		n.Models(
			sensitive("card", "sender", bp.Throw("send", bp.Message("paid", ""), publish, bp.Inputs("got", "card")), bp.Throw("tell", bp.Signal("told"), bp.Inputs("got", "card"))),
			bp.Line("now", bp.Catch("paid", bp.Message("paid", "ref")), bp.Script("copy", "copied", "got")),
			bp.Line("suspended", bp.Catch("paid", bp.Message("paid", "ref")), bp.Script("copy", "copied", "got")),
			bp.Line("later", bp.Catch("paid", bp.Message("paid", "ref")), bp.Script("copy", "copied", "got")),
			bp.Line("listener", bp.Catch("told", bp.Signal("told")), bp.Script("copy", "copied", "got")),
			bp.Line("behind", bp.Catch("told", bp.Signal("told")), bp.Script("copy", "copied", "got")),
			bp.Process("started", bp.Start("start", bp.Signal("told")), bp.Script("copy", "copied", "got"), bp.Flow("start", "copy")))
		const ref = `{"ref":"r"}`
		n.Begin("now", ref)
		n.Begin("listener", ref)
		stopped := []mortise.Key{n.Begin("suspended", ref), n.Begin("behind", ref)}
		for _, key := range stopped {
			OK(t, n.Suspend(t.Context(), key))
		}
		n.Begin("sender", `{"ref":"r","card":"`+secretText+`"}`)
		n.Advance(0)
		Equal(t, []int64{n.Rows(engine.Kinds(), "messages"), n.Rows(engine.Kinds(), "deferred_messages")}, []int64{1, 1})
		wantNoSecret(n)

		n.Begin("later", ref)
		for _, key := range stopped {
			OK(t, n.Unsuspend(t.Context(), key))
		}
		n.Advance(0)
		for _, process := range []string{"now", "suspended", "later", "listener", "behind", "started"} {
			Equal(t, process+" "+variable(n, n.All(process)[0].Key, "copied"), process+" "+secretText)
		}
		wantNoSecret(n)
	})
}

func TestACallersMessageIsEncryptedBeforeAnyInstanceHasIt(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		n.Models(sensitive("card", "p", bp.Catch("paid", bp.Message("paid", "ref"))))
		n.Send("paid", "buffered", time.Hour, cardJSON)
		n.Signal("unheard", cardJSON)
		OK(t, n.Pause(t.Context(), "", ""))
		Equal(t, n.Send("paid", "held", time.Hour, cardJSON).Held, true)
		wantNoSecret(n)
		OK(t, n.Resume(t.Context()))
		n.Advance(0)
		for _, ref := range []string{"buffered", "held"} {
			Equal(t, variable(n, n.Begin("p", `{"ref":"`+ref+`"}`), "card"), secretText)
		}
		wantNoSecret(n)
	})
}

func TestAValueFromTheEventLogIsNotDecryptedWhenItIsSentAgain(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		// No model marks the name "got", so that alone would not have it encrypted again.
		n.Models(bp.Line("child", bp.Throw("tell", bp.Signal("unheard"), bp.Inputs("got", "card"))), sensitive("card", "p", bp.Call("call", "child")),
			bp.Line("open", bp.Catch("paid", bp.Message("paid", "ref"))))
		n.Begin("p", cardJSON)
		logged := string(Must(n.Events(t.Context(), mortise.EventFilter{}, mortise.Paging{}))(t).Items[0].Variables)
		Equal(t, strings.Contains(logged, `"$sensitive"`), true)
		n.Send("paid", "r", time.Hour, logged)
		Equal(t, `{"got":`+variable(n, n.Begin("open", `{"ref":"r"}`), "got")+"}", logged)
	})
}

func TestAnIncidentDoesNotQuoteASensitiveValue(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		Must(n.Deploy(t.Context(), Discount(15, "one")))(t)
		n.Models(
			sensitive("card", "loop", bp.Service("each", bp.ForEach(`upper case(card)`))),
			sensitive("card", "timer", bp.Catch("wait", bp.After("=card"))),
			sensitive("total", "rule", Rule("percent", "latest")),
			sensitive("card", "filter", bp.Catch("saved", ResourceSaved(), bp.Properties("condition", "=upper case(card)"))),
			bp.Line("child", bp.Catch("paid", bp.Message("paid", "card"))),
			sensitive("card", "parent", bp.Call("call", "child")))
		n.Begin("parent", cardJSON)
		filtering := n.Begin("filter", cardJSON)
		n.SaveResource("r")
		n.Advance(0)
		for _, key := range []mortise.Key{filtering, n.Begin("loop", cardJSON), n.Begin("timer", cardJSON), n.Begin("rule", `{"total":100}`), n.All("child")[0].Key} {
			if incidents := n.Get(key).Incidents; len(incidents) != 1 || !strings.Contains(incidents[0].Message, "sensitive") {
				t.Errorf("the incidents of %s are %+v", n.Get(key).Process, incidents)
			}
		}
		wantNoSecret(n)
	})
}

func TestAViewerWhoWaitsForTheEndSeesNoSensitiveValue(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		n.Models(sensitive("card", "p", bp.Service("a")))
		key, job := n.Begin("p", cardJSON), n.Job("a")
		var stop func()
		stop = n.AfterEachRead("instances", func() { // the viewer is waiting by now
			stop()
			OK(t, n.CompleteJob(t.Context(), job.Key, nil))
		})
		Equal(t, string(Must(n.Wait(auth.AsViewer(t.Context()), key))(t).Variables), `{"card":"(sensitive)"}`)
	})
}

func TestAMigrationProtectsWhatTheNewVersionMarks(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a"), bp.Service("b")))
		key := n.Begin("p", "")
		n.Models(sensitive("card", "p", bp.Service("a"), bp.Service("b")))
		Refused(t, n.Node(engine.Manual).Migrate(t.Context(), key, mortise.Migration{}), mortise.ErrInvalidRequest)
		OK(t, n.Migrate(t.Context(), key, mortise.Migration{}))
		n.Do("a", cardJSON)
		wantNoSecret(n)
	})
}

func TestSensitiveVariablesNeedAKeyAndSurviveItsChange(t *testing.T) {
	eachWithKey(t, func(t *testing.T, old *Node) {
		ctx, model := t.Context(), sensitive("card", "p", bp.Service("a"), bp.Catch("paid", bp.Message("paid", "ref")))
		keyless := old.Node(engine.Manual)
		err := Err(keyless.Deploy(ctx, mortise.Document{Name: "p.bpmn", Data: model}))
		Refused(t, err, mortise.ErrInvalidRequest)
		if !strings.Contains(err.Error(), "--secrets-key") {
			t.Errorf("the error is %v", err)
		}
		old.Models(model)
		Refused(t, Err(keyless.Start(ctx, "p", nil)), mortise.ErrInvalidRequest)
		key := old.Begin("p", `{"ref":"r","card":"first"}`)
		old.Send("paid", "r", time.Hour, cardJSON)

		early := old.Node(engine.Manual, keys('b'))
		Equal(t, strings.Contains(early.All("p")[0].Damage, "this node lacks"), true)
		Equal(t, len(early.Offered("a")), 0)
		Refused(t, Err(early.Engine.ReencryptSecrets(ctx)), mortise.ErrInvalidRequest)

		Must(old.Node(engine.Manual, keys('b', 'a')).Engine.ReencryptSecrets(ctx))(t)
		n := old.Node(engine.Manual, keys('b'))
		n.Advance(time.Minute)
		n.Do("a", "")
		n.WantState(key, mortise.Completed)
		Equal(t, lines(versions(n, key, "card", 0), func(v mortise.VariableVersion) []any { return []any{string(v.Value)} }), []string{`"first"`, `"` + secretText + `"`})
		Equal(t, old.Node(engine.Manual, keys('a')).All("p")[0].Damage != "", true)
	})
}
