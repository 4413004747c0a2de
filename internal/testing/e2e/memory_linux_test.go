package e2e_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

const gibibyte = 1 << 30

func deployModels(t *testing.T, tenant *client.Tenant, models ...[]byte) {
	t.Helper()
	for _, model := range models {
		must(tenant.Deploy(t.Context(), mortise.Document{Name: "model.bpmn", Data: model}))(t)
	}
}

// awaitIncidents returns once a tenant has so many incidents, which must all have the code.
func awaitIncidents(t *testing.T, tenant *client.Tenant, count int, code string) {
	t.Helper()
	for deadline := time.Now().Add(5 * time.Minute); ; time.Sleep(50 * time.Millisecond) {
		found := must(tenant.Incidents(t.Context(), mortise.IncidentFilter{}, mortise.Paging{Limit: 500}))(t).Items
		for _, incident := range found {
			if incident.Code != code {
				t.Fatalf("got the incident %s: %s; want %s", incident.Code, incident.Message, code)
			}
		}
		if len(found) == count {
			return
		}
		if len(found) > count || time.Now().After(deadline) {
			t.Fatalf("there are %d incidents, want %d", len(found), count)
		}
	}
}

func TestTimersWithVastScriptsBecomeIncidentsWithinAGibibyte(t *testing.T) {
	for name, c := range map[string]struct {
		timers int
		script string
	}{
		"a list whose length is known": {30, "for i in 1..n return i"},
		"a list that grows":            {testdb.Size(6, 30), "for i in 1..n, j in 1..n return {a: j, b: j, c: j, d: j, e: j, f: j}"},
	} {
		t.Run(name, func(t *testing.T) {
			server := e2e.ServeCapped(t, gibibyte, e2e.SQLite(t))
			defer server.WantWithinCap()
			tenant := server.Client.Tenant("acme")
			deployModels(t, tenant, bp.Line("p", bp.Catch("timer", bp.After("PT1S")), bp.Script("vast", "all", c.script)))
			for range c.timers {
				must(tenant.Start(t.Context(), "p", map[string]int{"n": 1e9}))(t)
			}
			// The pause has them all fire at once.
			check(t, tenant.Pause(t.Context(), "test", ""))
			time.Sleep(time.Second)
			check(t, tenant.Resume(t.Context()))
			awaitIncidents(t, tenant, c.timers, "limit-exceeded")
		})
	}
}

// manySmallObjects is JSON of so many bytes that takes far more once it is decoded.
func manySmallObjects(size int) string {
	return "[" + strings.Repeat(`{"a":0},`, size/8-2) + `{"a":0}]`
}

func TestLargeStartsAtOnceStayWithinAGibibyte(t *testing.T) {
	items := manySmallObjects(4_000_000)
	for name, c := range map[string]struct {
		path, body    string
		started, busy int
	}{
		"native":  {"/api/v1/tenants/%s/instances", `{"process":"p","variables":{"items":%s}}`, http.StatusCreated, http.StatusTooManyRequests},
		"Camunda": {"/v2/process-instances%.0s", `{"processDefinitionId":"p","variables":{"items":%s}}`, http.StatusOK, http.StatusServiceUnavailable},
	} {
		t.Run(name, func(t *testing.T) {
			server := e2e.ServeCapped(t, gibibyte, e2e.SQLite(t))
			defer server.WantWithinCap()
			if server.InCgroup && !strings.Contains(server.Output(), fmt.Sprint("bytes=", gibibyte)) {
				t.Error("the server has not learned its limit from its cgroup")
			}
			tenant := server.Client.Tenant(mortise.DefaultTenant)
			deployModels(t, tenant, bp.Line("p", bp.Catch("timer", bp.After("PT0.1S")), bp.Script("count", "n", "count(items)")))
			body := fmt.Appendf(nil, c.body, items)
			var callers sync.WaitGroup
			statuses := make([]int, 32)
			for i := range statuses {
				callers.Go(func() {
					answer, err := http.Post(server.URL+fmt.Sprintf(c.path, tenant.Name()), "application/json", bytes.NewReader(body))
					if err == nil {
						defer answer.Body.Close()
						statuses[i] = answer.StatusCode
						_, err = io.Copy(io.Discard, answer.Body)
					}
					if err != nil || statuses[i] != c.started && statuses[i] != c.busy {
						t.Errorf("a start got %d, %v", statuses[i], err)
					}
				})
			}
			callers.Wait()
			started := strings.Count(fmt.Sprint(statuses), fmt.Sprint(c.started))
			t.Logf("%d of %d were started", started, len(statuses))
			var all []mortise.Instance
			for page := (mortise.Page[mortise.Instance]{}); all == nil || page.Next != ""; {
				page = must(tenant.Instances(t.Context(), mortise.InstanceFilter{}, mortise.Paging{Cursor: page.Next}))(t)
				all = append(slices.Grow(all, 1), page.Items...)
			}
			if started == 0 || len(all) != started {
				t.Fatalf("%d starts succeeded, and there are %d instances", started, len(all))
			}
			for _, in := range all {
				var result struct{ N int }
				check(t, must(tenant.Wait(t.Context(), in.Key))(t).Variables.Decode(&result))
				if result.N != 499_999 {
					t.Errorf("instance %d counted %d items", in.Key, result.N)
				}
			}
		})
	}
}

func TestLargeInstancesThatAreDueTogetherStayWithinAGibibyte(t *testing.T) {
	server := e2e.ServeCapped(t, gibibyte, e2e.SQLite(t))
	defer server.WantWithinCap()
	tenant := server.Client.Tenant("acme")
	// Each is small until its timer has fired. Then it decodes about 100 MB, and stores 4 MB.
	deployModels(t, tenant, bp.Line("p", bp.Catch("timer", bp.After("PT1S")),
		bp.Script("grow", "items", `from json("[" + string join(for i in 1..1000 return piece) + "0]")`), bp.Script("count", "n", "count(items)")))
	var keys []mortise.Key
	for range testdb.Size(8, 64) {
		keys = append(keys, must(tenant.Start(t.Context(), "p", map[string]string{"piece": strings.Repeat("[0.5],", 600)}))(t).Key)
	}
	for _, key := range keys {
		ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
		must(tenant.Wait(ctx, key))(t)
		cancel()
	}
}

func TestManyWorkersOfALargeVariableStayWithinAGibibyte(t *testing.T) {
	server := e2e.ServeCapped(t, gibibyte, e2e.SQLite(t))
	defer server.WantWithinCap()
	tenant := server.Client.Tenant("acme")
	deployModels(t, tenant, bp.Line("p", bp.Service("work", bp.ForEach("for i in 1..100 return i"))))
	must(tenant.Start(t.Context(), "p", map[string]string{"text": strings.Repeat("x", 4_000_000)}))(t)
	var workers sync.WaitGroup
	var leased atomic.Int64
	for range 100 {
		workers.Go(func() {
			answer, err := http.Post(server.URL+"/api/v1/tenants/acme/jobs/activate", "application/json", strings.NewReader(`{"type":"work","lease":"PT1H"}`))
			if err != nil {
				t.Error(err)
				return
			}
			defer answer.Body.Close()
			size, err := io.Copy(io.Discard, answer.Body)
			if size > 4_000_000 {
				leased.Add(1)
			} else if err != nil || answer.StatusCode != http.StatusOK && answer.StatusCode != http.StatusTooManyRequests {
				t.Errorf("a poll got %d, %v", answer.StatusCode, err)
			}
		})
	}
	workers.Wait()
	if leased.Load() == 0 {
		t.Error("no worker got a job")
	}
	t.Logf("%d workers got a job", leased.Load())
}

// endless is a process that counts to a million again and again, once begin has happened.
func endless(id string, begin bp.Part) []byte {
	return bp.Process(id, bp.Start("start"), bp.Catch("begin", begin), bp.Script("count", "n", "count(for i in 1..1000000 return i)"),
		bp.Exclusive("again", "count"), bp.Flow("start", "begin", "count", "again"))
}

// quietTenant does a little of each kind of work.
type quietTenant struct {
	*client.Tenant
	t *testing.T
	// slowest is the longest that a round has taken.
	slowest time.Duration
}

func newQuietTenant(t *testing.T, tenant *client.Tenant) *quietTenant {
	deployModels(t, tenant, bp.Line("quiet", bp.Service("work"), bp.Catch("timer", bp.After("PT0.01S")), bp.Service("more"), bp.Catch("event", bp.Signal("quiet"))))
	return &quietTenant{Tenant: tenant, t: t}
}

// round takes an instance through a start, a job, a timer, another job and an event. Nothing
// may be refused. Its time limit only tells a node that has stopped from a busy machine.
func (q *quietTenant) round() {
	t, began := q.t, time.Now()
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	in := must(q.Start(ctx, "quiet", map[string]string{"note": strings.Repeat("x", 40_000)}))(t)
	for _, jobType := range []string{"work", "more"} {
		jobs := must(q.ActivateJobs(ctx, mortise.JobRequest{Type: jobType, Wait: 30 * time.Second}))(t)
		if len(jobs) != 1 {
			t.Fatalf("the quiet tenant got %d jobs of the type %s", len(jobs), jobType)
		}
		check(t, q.CompleteJob(ctx, jobs[0].Key, nil))
	}
	must(q.BroadcastSignal(ctx, "quiet", nil))(t)
	if state := must(q.Wait(ctx, in.Key))(t).State; state != mortise.Completed {
		t.Fatalf("the quiet tenant's instance is %s", state)
	}
	q.slowest = max(q.slowest, time.Since(began))
}

func TestEndlessCostlyLoopsHoldUpNobody(t *testing.T) {
	server := e2e.ServeCapped(t, gibibyte, e2e.SQLite(t))
	defer server.WantWithinCap()
	quiet := newQuietTenant(t, server.Client.Tenant("quiet"))
	type loop struct {
		*client.Tenant
		key mortise.Key
	}
	var loops []loop
	for i := range 8 {
		tenant := server.Client.Tenant(fmt.Sprint("busy", i))
		deployModels(t, tenant, endless("timed", bp.After("PT0.01S")), endless("signaled", bp.Signal("go")))
		loops = append(loops, loop{tenant, must(tenant.Start(t.Context(), "signaled", nil))(t).Key})
	}
	for _, l := range loops {
		must(l.BroadcastSignal(t.Context(), "go", nil))(t)
		loops = append(loops, loop{l.Tenant, must(l.Start(t.Context(), "timed", nil))(t).Key})
	}
	for range 5 {
		quiet.round()
	}
	neighbour := newQuietTenant(t, loops[0].Tenant)
	neighbour.round()

	var slowest time.Duration
	for i, l := range loops {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
		began := time.Now()
		if i%2 == 0 {
			check(t, l.Cancel(ctx, l.key))
		} else {
			check(t, l.Suspend(ctx, l.key))
		}
		slowest = max(slowest, time.Since(began))
		cancel()
		if in := must(l.Instance(t.Context(), l.key))(t); in.State != mortise.Canceled && !in.Suspended {
			t.Errorf("instance %d is %s and not suspended", l.key, in.State)
		}
	}
	t.Logf("the slowest round took %v in a quiet tenant and %v in a busy one, and the slowest cancel or suspension %v", quiet.slowest, neighbour.slowest, slowest)
}
