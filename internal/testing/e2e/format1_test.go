package e2e_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// season is a Camunda table that compares text with dates, and collects.
const season = `<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="d" name="%s" namespace="http://camunda.org/schema/1.0/dmn">
  <decision id="season" name="Season"><decisionTable hitPolicy="COLLECT">
    <input><inputExpression typeRef="date"><text>day</text></inputExpression></input><output name="season"/>
    <rule><inputEntry><text>&gt;= date("2026-06-01")</text></inputEntry><outputEntry><text>"summer"</text></outputEntry></rule>
  </decisionTable></decision>
</definitions>`

func secretsKey(fill byte) string {
	return base64.StdEncoding.EncodeToString(bytes.Repeat([]byte{fill}, 32))
}

// storedByFirstRelease is what the binary of the first release left in a database.
type storedByFirstRelease struct {
	apiKey    string
	instances map[string]mortise.Key // by process
	leased    mortise.Job
	// answers holds what the API said of it all, by path.
	answers map[string]any
}

const inDefault = "/api/v1/tenants/default/"

func startOnce(t *testing.T, tenant *client.Tenant) mortise.Key {
	return must(tenant.Start(mortise.WithIdempotencyKey(t.Context(), "once"), "once", nil))(t).Key
}

// storeWithFirstRelease leaves an instance at every kind of wait, and one of everything else.
func storeWithFirstRelease(t *testing.T, url string) *storedByFirstRelease {
	ctx, old := t.Context(), e2e.ServeFirstRelease(t, url, "--secrets-key", secretsKey(1))
	s := &storedByFirstRelease{instances: map[string]mortise.Key{}, answers: map[string]any{}}
	s.apiKey = must(old.Client.CreateAPIKey(ctx, mortise.APIKeyRequest{Role: mortise.RoleAdmin}))(t).Secret
	admin := must(client.New(old.URL, client.WithAPIKey(s.apiKey)))(t)
	tenant, paused := admin.Tenant("default"), admin.Tenant("paused")
	begin := func(process string, model []byte) mortise.Key {
		must(tenant.Deploy(plainly(ctx), mortise.Document{Data: model}))(t)
		variables := mortise.Variables(`{"id":12345678901234567890,"ref":"r-1"}`)
		s.instances[process] = must(tenant.Start(ctx, process, variables, mortise.WithBusinessID("b-1")))(t).Key
		return s.instances[process]
	}
	line := func(process string, elements ...bp.Part) mortise.Key {
		return begin(process, bp.Line(process, elements...))
	}
	lease := func(jobType string) mortise.Job {
		return must(tenant.ActivateJobs(ctx, mortise.JobRequest{Type: jobType, Max: 1, Lease: time.Hour}))(t)[0]
	}

	must(tenant.Resources().PutType(ctx, "note", mortise.ResourceSpec{Aspects: map[string]json.RawMessage{"main": []byte("{}")}}))(t)
	must(tenant.Resources().Create(ctx, "note", "n-1", mortise.Variables(`{"main":{"text":"first"}}`)))(t)
	must(tenant.KV().Put(ctx, "colour", "green", 0))(t)
	check(t, tenant.PutSecret(ctx, "token", "open sesame"))
	must(tenant.CreateDraft(ctx, "draft", bp.Line("draft")))(t)
	must(tenant.Deploy(plainly(ctx), mortise.Document{Data: bp.Line("child", bp.User("task"))}, mortise.Document{Data: bp.Line("once", bp.User("task"))}))(t)
	s.instances["once"] = startOnce(t, tenant)
	line("incident", bp.Job("failing", "work"))
	check(t, tenant.FailJob(ctx, lease("work").Key, mortise.JobFailure{Retries: new(0)}))
	line("leased", bp.Service("taken"))
	s.leased = lease("taken")
	line("buffered", bp.User("first"), bp.Catch("early", bp.Message("early", "ref")))
	must(tenant.PublishMessage(ctx, mortise.Message{Name: "early", Key: "r-1", ID: "m-1", TTL: 24 * time.Hour}))(t)
	check(t, tenant.Suspend(ctx, line("suspended", bp.Catch("missed", bp.Signal("missed")))))
	check(t, tenant.WaitDelivered(ctx, must(tenant.BroadcastSignal(ctx, "missed", nil))(t)))
	line("timer", bp.Catch("wait", bp.After("PT1H")))
	line("message", bp.Catch("wait", bp.Message("paid", "ref")))
	line("signal", bp.Catch("wait", bp.Signal("go")))
	line("resource", bp.Catch("saved", bp.Signal("mortise:resource.saved"), bp.Properties("id", "n-1")))
	line("call", bp.Call("wait", "child"))
	line("wide", bp.Job("each", "work", bp.ForEach("for i in 1..70 return i")))
	line("ended")
	must(paused.Deploy(plainly(ctx), mortise.Document{Data: bp.Line("p", bp.Service("held"))}))(t)
	must(paused.Start(ctx, "p", nil))(t)
	check(t, paused.Pause(ctx, "audit", "ops"))
	check(t, admin.Pause(ctx, "upgrade", "ops"))

	paths := []string{"/api/v1/keys", "/api/v1/tenants/paused/runtime", "/api/v1/tenants/paused/instances"}
	for _, path := range strings.Fields("runtime instances jobs?limit=100 tasks incidents definitions definitions/draft definitions/timer kv secrets resources resources/n-1 resource-types events audit?limit=100") {
		paths = append(paths, inDefault+path)
	}
	for _, key := range s.instances {
		for _, part := range []string{"", "/history?limit=500", "/tokens", "/variables"} {
			paths = append(paths, fmt.Sprint(inDefault, "instances/", key, part))
		}
	}
	for _, path := range paths {
		s.answers[path] = getJSON(t, admin, path)
	}
	old.Kill()
	return s
}

func getJSON(t *testing.T, c *client.Client, path string) (answer any) {
	t.Helper()
	var raw json.RawMessage
	check(t, c.Do(t.Context(), http.MethodGet, path, nil, &raw))
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	check(t, decoder.Decode(&answer))
	return answer
}

// withMembersOf leaves out of an answer the members that the first release's did not have.
func withMembersOf(old, answer any) any {
	switch answer := answer.(type) {
	case map[string]any:
		members, _ := old.(map[string]any)
		kept := map[string]any{}
		for name, value := range members {
			kept[name] = withMembersOf(value, answer[name])
		}
		return kept
	case []any:
		items, _ := old.([]any)
		for i := range min(len(items), len(answer)) {
			answer[i] = withMembersOf(items[i], answer[i])
		}
	}
	return answer
}

func TestWhatTheFirstReleaseStoredOpensWhole(t *testing.T) {
	testdb.EachFresh(t, func(t *testing.T, url string) {
		ctx, stored := t.Context(), storeWithFirstRelease(t, url)
		server := e2e.Serve(t, url, "--secrets-key", secretsKey(2)+","+secretsKey(1))
		server.Await("the upgrade of the database is finished")
		et.Refused(t, et.Err(server.Client.Status(ctx)), mortise.ErrUnauthenticated)
		admin := must(client.New(server.URL, client.WithAPIKey(stored.apiKey)))(t)
		for path, want := range stored.answers {
			et.Equal(t, map[string]any{path: withMembersOf(want, getJSON(t, admin, path))}, map[string]any{path: want})
		}
		et.Equal(t, must(admin.ReencryptSecrets(ctx))(t), 1)
		server.Kill()

		cluster := et.NewCluster(t, url)
		cluster.Clock = engine.NewVirtualClock(time.Now())
		n := cluster.Node(engine.Manual)
		et.Refused(t, et.Err(n.Start(ctx, "ended", nil)), mortise.ErrPaused)
		check(t, n.Engine.Resume(ctx))
		et.Equal(t, len(n.As("paused").Offered("held")), 0)
		check(t, n.As("paused").Resume(ctx))
		n.As("paused").Do("held", "")
		stored.finish(t, n)

		// A repeat over HTTP has the same values as the call that the first release answered.
		tenant := must(client.New(e2e.Serve(t, url).URL, client.WithAPIKey(stored.apiKey)))(t).Tenant("default")
		et.Equal(t, startOnce(t, tenant), stored.instances["once"])
	})
}

// finish answers every wait, and uses every ETag.
func (s *storedByFirstRelease) finish(t *testing.T, n *et.Node) {
	ctx := t.Context()
	entries := s.answers[inDefault+"kv"].(map[string]any)["items"].([]any)
	must(n.KV().CompareAndSwap(ctx, "colour", entries[0].(map[string]any)["etag"].(string), "blue", 0))(t)
	for _, id := range []string{"draft", "timer"} {
		etag := s.answers[inDefault+"definitions/"+id].(map[string]any)["etag"].(string)
		must(n.SetDefinitionMetadata(ctx, id, etag, mortise.DefinitionMetadata{Description: new("kept")}))(t)
	}
	et.Equal(t, must(n.InstanceByBusinessID(ctx, "timer", "b-1"))(t).Key, s.instances["timer"])
	et.Equal(t, must(n.PublishMessage(ctx, mortise.Message{Name: "early", Key: "r-1", ID: "m-1"}))(t).Duplicate, true)

	et.Equal(t, len(n.Offered("taken")), 0)
	check(t, n.RenewLease(ctx, s.leased.Key, s.leased.Activation, time.Hour))
	check(t, n.CompleteJob(ctx, s.leased.Key, nil))
	check(t, n.Unsuspend(ctx, s.instances["suspended"]))
	check(t, n.ResolveIncident(ctx, n.WantIncident(s.instances["incident"], "job-failed").Key))
	n.Send("paid", "r-1", 0, "")
	n.Signal("go", "")
	must(n.Resources().Update(ctx, "n-1", 1, mortise.Variables(`{"main":{"text":"second"}}`)))(t)
	for _, task := range must(n.Tasks(ctx, mortise.TaskFilter{}, mortise.Paging{}))(t).Items {
		check(t, n.CompleteTask(ctx, task.Key, nil))
	}
	n.Advance(time.Hour)
	for _, job := range n.Offered("work") {
		check(t, n.CompleteJob(ctx, job.Key, nil))
	}
	all := n.All("")
	et.Equal(t, len(all), len(s.instances)+1) // and the one that was called
	for _, in := range all {
		n.WantState(in.Key, mortise.Completed)
	}
	et.Equal(t, n.Completions(s.instances["wide"], "each"), 70)
	if key := n.Begin("ended", ""); key <= s.instances["ended"] {
		t.Errorf("the new key %d is not above those of the first release", key)
	}
}

func TestADecisionOfTheFirstReleaseKeepsItsResults(t *testing.T) {
	ctx, url := t.Context(), e2e.SQLite(t)
	old := e2e.ServeFirstRelease(t, url)
	results := func(evaluate func(day any) (*mortise.Evaluation, error)) string {
		return fmt.Sprintf("%s %s", must(evaluate(map[string]string{"day": "2026-07-01"}))(t).Result, must(evaluate(map[string]string{"day": "2026-01-01"}))(t).Result)
	}
	const before, after = `["summer"] []`, "null null"
	first := old.Client.Tenant("default")
	must(first.Deploy(plainly(ctx), mortise.Document{Data: fmt.Appendf(nil, season, "first")}))(t)
	et.Equal(t, results(func(day any) (*mortise.Evaluation, error) { return first.EvaluateDecision(ctx, "season", 0, day) }), before)
	archive := must(first.ExportDefinition(ctx, "season"))(t)
	old.Kill()

	n := et.NewCluster(t, url).Node(engine.Manual)
	want := func(tenant string, version int, expected string) {
		t.Helper()
		et.Equal(t, results(func(day any) (*mortise.Evaluation, error) {
			return n.As(tenant).EvaluateDecision(ctx, "season", version, day)
		}), expected)
	}
	want("default", 0, before)
	must(n.As("imported").ImportDefinition(ctx, archive))(t)
	want("imported", 0, before)
	// The same bytes are read as Camunda reads them, where this release stores them first.
	n.As("new").Models(fmt.Appendf(nil, season, "first"))
	want("new", 0, after)

	n.Models(fmt.Appendf(nil, season, "second"))
	want("default", 2, after)
	reverted := must(n.RevertDefinition(ctx, "season", must(n.Definition(ctx, "season"))(t).ETag, 1))(t)
	must(n.PublishDefinition(ctx, "season", reverted.ETag))(t)
	must(n.As("moved").ImportDefinition(ctx, must(n.ExportDefinition(ctx, "season"))(t)))(t)
	for version, expected := range map[int]string{1: before, 2: after, 3: before} {
		want("default", version, expected)
		want("moved", version, expected)
	}
}

func TestAProcessThatTheFirstReleaseRetractedRepeatsNoRun(t *testing.T) {
	ctx, url, now := t.Context(), e2e.SQLite(t), time.Now()
	start := now.Add(-time.Hour).UTC().Format(time.RFC3339)
	scheduled := func(id string, timer bp.Part) mortise.Document {
		return mortise.Document{Data: bp.Process(id, bp.Start("start", timer), bp.End("end"), bp.Flow("start", "end"))}
	}
	old := e2e.ServeFirstRelease(t, url)
	tenant := old.Client.Tenant("default")
	must(tenant.Deploy(plainly(ctx), scheduled("same", bp.Every("R/"+start+"/P1D")), scheduled("changed", bp.Every("R/"+start+"/P1D")),
		scheduled("over", bp.Every("R1/"+start+"/P1D")), scheduled("relative", bp.After("PT1H"))))(t)
	for must(tenant.CountInstances(ctx, mortise.InstanceFilter{}))(t) < 3 {
		must(tenant.ActivateJobs(ctx, mortise.JobRequest{Type: "none", Wait: 20 * time.Millisecond}))(t)
	}
	etags := map[string]string{}
	for _, id := range []string{"same", "changed", "over", "relative"} {
		etags[id] = must(tenant.RetractDefinition(ctx, id, must(tenant.Definition(ctx, id))(t).ETag))(t).ETag
	}
	old.Kill()

	cluster := et.NewCluster(t, url)
	cluster.Clock = engine.NewVirtualClock(time.Now())
	n := cluster.Node(engine.Manual)
	for _, id := range []string{"same", "over", "relative"} {
		must(n.PublishDefinition(ctx, id, etags[id]))(t)
	}
	must(n.Deploy(ctx, scheduled("changed", bp.Every("R/"+start+"/PT12H"))))(t)
	runs := func() []int {
		return []int{len(n.All("same")), len(n.All("changed")), len(n.All("over")), len(n.All("relative"))}
	}
	n.Advance(0)
	et.Equal(t, runs(), []int{1, 1, 1, 0})
	n.Advance(23*time.Hour + time.Minute)
	et.Equal(t, runs(), []int{2, 3, 1, 1})
}
