package erase_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/retention"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func TestMain(m *testing.M) { Main(m) }

const marker, other = "Quagga7Marker9Zebra", "Okapi3Bystander5Lynx"

func dump(n *Node) teststore.Dump { return Must(teststore.ReadDump(n.T.Context(), n.URL))(n.T) }

func wantNoTrace(n *Node) {
	n.T.Helper()
	Equal(n.T, dump(n).Holding(marker), nil)
}

func wantTraces(n *Node, text string, tables ...string) {
	n.T.Helper()
	holding := dump(n).Holding(text)
	for _, table := range tables {
		if !slices.Contains(holding, table) {
			n.T.Fatalf("%s is only in %v, and not in %s", text, holding, table)
		}
	}
}

func audited(n *Node, action string) (targets []string) {
	for _, e := range Must(n.Audit(n.T.Context(), mortise.AuditFilter{Action: action}, mortise.Paging{}))(n.T).Items {
		targets = append(targets, e.Target)
	}
	return targets
}

func order() [][]byte {
	return [][]byte{
		bp.Line("leaf", bp.Script("copy", "copied", "who")),
		bp.Line("middle", bp.Call("call", "leaf")),
		bp.Line("order", bp.Service("charge"), bp.User("review"), Rule("percent", "latest"),
			bp.Catch("paid", bp.Message("paid", "who")), bp.Catch("held", bp.Message("held", "who")), bp.Catch("go", bp.Signal("go")),
			bp.Call("call", "middle"), bp.Element("task", "many", "", bp.ForEach("for i in 1..40 return who")),
			bp.Throw("done", bp.Signal("done"), bp.Inputs("who", "who"))),
	}
}

// runOrder takes an instance to its end, and gives it a text in every way there is.
func runOrder(n *Node, text string) mortise.Key {
	n.T.Helper()
	t, ctx := n.T, n.T.Context()
	once := func(call string) context.Context {
		return mortise.WithIdempotencyKey(ctx, fmt.Sprint(call, len(text)))
	}
	variables := fmt.Sprintf(`{"who":%q,"total":5,"large":%q}`, text, strings.Repeat(text, 5000))
	key := Must(n.Start(once("start"), "order", mortise.Variables(variables), mortise.WithBusinessID(text)))(t).Key
	Must(n.UploadDocument(once("upload"), mortise.DocumentUpload{Name: text, Instance: key}, strings.NewReader(text)))(t)

	Must(n.StartOperation(once("operation"), mortise.OperationRequest{Action: mortise.ActionRetry, BusinessID: &text}))(t)
	n.Advance(0)
	job := Must(n.ActivateJobs(once("activate"), mortise.JobRequest{Type: "charge"}))(t)[0]
	OK(t, n.FailJob(once("fail"), job.Key, mortise.JobFailure{Message: text, Retries: new(0)}))
	OK(t, n.ResolveIncident(ctx, n.Get(key).Incidents[0].Key))
	n.Do("charge", fmt.Sprintf(`{"receipt":%q}`, text))

	task := Must(n.Tasks(ctx, mortise.TaskFilter{Instance: key}, mortise.Paging{}))(t).Items[0].Key
	Must(n.AddTaskComment(once("comment"), task, text))(t)
	OK(t, n.CompleteTask(once("complete"), task, map[string]string{"note": text}))

	n.Send("paid", text, time.Hour, fmt.Sprintf(`{"payer":%q}`, text))
	OK(t, n.Pause(ctx, "", ""))
	n.Send("held", text, 0, fmt.Sprintf(`{"holder":%q}`, text))
	OK(t, n.Resume(ctx))
	n.Advance(0)
	n.Signal("go", fmt.Sprintf(`{"sender":%q}`, text))
	Must(n.Engine.Core.Tick(ctx))(t) // which leaves the instance's own signal undelivered
	n.WantState(key, mortise.Completed)
	return key
}

func deployOrder(n *Node) {
	Must(n.Deploy(n.T.Context(), Discount(10, "two")))(n.T)
	n.Models(order()...)
}

func TestErasureLeavesNoTrace(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		deployOrder(n)
		kept, key := runOrder(n, other), runOrder(n, marker)
		OK(t, n.Engine.Core.Search.CaughtUp(t.Context()))
		tables := []string{
			"instances", "instance_parts", "shared_values", "ended_tasks", "task_comments", "documents", "document_chunks", "messages", "mailboxes", "events",
			"history", "history_values", "search_instances", "search_terms", "search_incidents", "business_ids",
		}
		wantTraces(n, marker, tables...)

		Refused(t, n.As("stranger").Erase(t.Context(), key), mortise.ErrNotFound)
		Refused(t, n.Erase(t.Context(), key+1), mortise.ErrNotFound)
		OK(t, n.Erase(t.Context(), key))
		wantNoTrace(n)
		wantTraces(n, other, tables...)
		n.WantState(kept, mortise.Completed)
		Equal(t, len(n.All("leaf")), 1)
		Equal(t, audited(n, "eraseInstance"), []string{"/api/v1/tenants/default/instances/" + key.String()})
		Refused(t, n.Erase(t.Context(), key), mortise.ErrNotFound)

		// The log keeps its positions.
		events := Must(n.Events(t.Context(), mortise.EventFilter{}, mortise.Paging{}))(t).Items
		Equal(t, int64(len(events)), events[len(events)-1].Position)
		Equal(t, slices.ContainsFunc(events, func(e mortise.Event) bool { return e.Damaged }), false)
	})
}

func TestARepeatDoesNotRunAgainAfterAnErasure(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		start := func() (*mortise.Instance, error) {
			return n.Start(mortise.WithIdempotencyKey(t.Context(), "start"), "p", map[string]string{"who": marker})
		}
		activate := func() []mortise.Job {
			return Must(n.ActivateJobs(mortise.WithIdempotencyKey(t.Context(), "activate"), mortise.JobRequest{Type: "a"}))(t)
		}
		key := Must(start())(t).Key
		OK(t, n.CompleteJob(t.Context(), activate()[0].Key, nil))
		OK(t, n.Erase(t.Context(), key))

		Refused(t, Err(start()), mortise.ErrNotFound)
		Equal(t, len(n.All("p")), 0)
		next := n.Begin("p", "")
		Equal(t, len(activate()), 0)
		Equal(t, n.Job("a").Instance, next)
		wantNoTrace(n)
	})
}

func TestErasureRefusesWhatHasNotEnded(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.Element("userTask", "u", "", bp.ForEach("for i in 1..20 return i"))), bp.Line("p", bp.Call("call", "child", bp.ForEach("for i in 1..80 return i"))))
		key := n.Begin("p", "")
		n.Advance(0)
		Refused(t, n.Erase(t.Context(), key), mortise.ErrConflict)
		OK(t, n.Cancel(t.Context(), key))
		for n.Get(key).State == mortise.Active {
			Must(n.Engine.Core.Tick(t.Context()))(t)
		}
		Refused(t, n.Erase(t.Context(), key), mortise.ErrConflict) // its children are still being canceled
		Equal(t, audited(n, "eraseInstance"), nil)
		n.Advance(0)
		OK(t, n.Erase(t.Context(), key))
		for _, table := range []string{"instances", "ended_tasks", "history", "instance_parts", "key_ranges", "erasures"} {
			Equal(t, n.Rows(engine.Kinds(), table), 0)
		}
	})
}

func TestErasureOfACalledInstanceLeavesItsCaller(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(order()[0], order()[1], bp.Line("p", bp.Call("call", "middle"), bp.Service("a")))
		key := n.Begin("p", fmt.Sprintf(`{"who":%q}`, strings.Repeat("x", 10_000)))
		before := n.Get(key).Variables.String()
		OK(t, n.Erase(t.Context(), n.All("middle")[0].Key))
		Equal(t, len(n.All("leaf")), 0)
		n.Do("a", "")
		n.WantVariables(key, before)
	})
}

func TestErasureFindsAnInstanceWhoseCallerIsGone(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(order()[0], order()[1], bp.Line("p", bp.Call("call", "middle")))
		key := n.Begin("p", fmt.Sprintf(`{"who":%q}`, marker))
		OK(t, n.SetRetention(t.Context(), "middle", mortise.RetentionPolicy{Instances: time.Hour}))
		n.Advance(2 * time.Hour)
		OK(t, n.Engine.Core.Sweep(t.Context()))
		Equal(t, []int{len(n.All("middle")), len(n.All("leaf"))}, []int{0, 1})
		OK(t, n.Erase(t.Context(), key))
		wantNoTrace(n)
	})
}

func TestAnErasedSignalStillReachesItsReceiver(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Collector(bp.Signal("s")), bp.Line("p", bp.Throw("throw", bp.Signal("s"), bp.Inputs("n", "7"))))
		receiver := n.Begin("collect", `{"seen":[]}`)
		OK(t, n.Suspend(t.Context(), receiver))
		OK(t, n.Erase(t.Context(), n.Begin("p", "")))
		OK(t, n.Engine.Core.Sweep(t.Context()))
		OK(t, n.Unsuspend(t.Context(), receiver))
		n.Advance(0)
		n.WantSeen(receiver, 7)

		OK(t, n.Engine.Core.Sweep(t.Context()))
		Equal(t, len(Must(n.Event(t.Context(), 1))(t).Variables), 0)
	})
}

// killAtRead starts a node that dies at its nth query.
func killAtRead(n *Node, nth int) *Node {
	victim, reads := n.Node(engine.Manual), 0
	victim.AfterEachFind(func(store.Query, []store.Row) {
		reads++
		if reads == nth {
			victim.Kill()
		}
	})
	return victim
}

func TestAnotherNodeFinishesAnErasure(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		deployOrder(n)
		interrupted := 0
		for nth := 5; ; nth += testdb.Size(nth*2, 1) {
			key := runOrder(n, fmt.Sprint(marker, strings.Repeat("-", nth)))
			if killAtRead(n, nth).Erase(t.Context(), key) == nil {
				break
			}
			interrupted++
			n.Advance(0)
			OK(t, n.Engine.Core.Sweep(t.Context()))
			wantNoTrace(n)
			Equal(t, len(audited(n, "eraseInstance")), interrupted)
			Equal(t, n.Rows(engine.Kinds(), "erasures"), 0)
		}
		if interrupted < 2 {
			t.Fatalf("only %d erasures were interrupted", interrupted)
		}
	})
}

func TestErasuresAndRetentionRace(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		deployOrder(n)
		key, second := runOrder(n, marker), n.Node(engine.Manual)
		n.Advance(2 * time.Hour)
		finish := n.Stall("task_comments", func() error { return n.Erase(t.Context(), key) })
		Must(retention.Sweepers(second.Engine.Core.Runner, retention.Periods{Instances: time.Hour})[0](t.Context(), store.AllPartitions()))(t)
		OK(t, second.Engine.Core.Sweep(t.Context()))
		OK(t, finish())
		wantNoTrace(n)
	})
}

func TestAnOperationErasesAllThatMatch(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(order()[0], bp.Line("p", bp.Call("call", "leaf")), bp.Line("waits", bp.Service("a")))
		for range 40 {
			n.Begin("p", fmt.Sprintf(`{"who":%q}`, marker))
		}
		active, canceled := n.Begin("waits", ""), n.Begin("waits", "")
		OK(t, n.Cancel(t.Context(), canceled))
		erase := func(req mortise.OperationRequest) *mortise.Operation {
			req.Action = mortise.ActionErase
			op := Must(n.StartOperation(t.Context(), req))(t)
			for op.State == mortise.OperationRunning {
				Must(n.Engine.Core.Tick(t.Context()))(t)
				op = Must(n.Operation(t.Context(), op.Key))(t)
			}
			return op
		}
		op := erase(mortise.OperationRequest{Where: mortise.Field("variables.who").Equals(marker)})
		Equal(t, []int64{op.Total, op.Done, op.Failed}, []int64{80, 80, 0})
		wantNoTrace(n)
		Equal(t, len(n.All("waits")), 2)

		op = erase(mortise.OperationRequest{Instances: []mortise.Key{active, canceled}})
		Equal(t, op.Skips, []mortise.OperationFailure{{Instance: active, Code: mortise.ErrConflict, Message: "it is active"}})
		nobody := mortise.Field("variables.who").Equals("nobody")
		for _, all := range []mortise.Filter{{}, mortise.And(), mortise.And(mortise.And()), mortise.Not(mortise.Or()), mortise.Or(nobody, mortise.And())} {
			Refused(t, Err(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionErase, Where: all})), mortise.ErrInvalidRequest)
		}
		for _, none := range []mortise.Filter{mortise.Or(), mortise.And(nobody, mortise.And())} {
			Equal(t, erase(mortise.OperationRequest{Where: none}).Total, 0)
		}
		Equal(t, erase(mortise.OperationRequest{All: true}).Total, 0)
		n.WantActive(active, "a")
		Equal(t, audited(n, "eraseInstance")[0], "/api/v1/tenants/default/instances/"+canceled.String())
		Refused(t, Err(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionErase, Filter: mortise.InstanceFilter{State: mortise.Active}})), mortise.ErrInvalidRequest)
	})
}

func TestErasureOfAResource(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, resources := t.Context(), n.Resources()
		Must(resources.PutType(ctx, "person", mortise.ResourceSpec{Aspects: map[string]json.RawMessage{"name": []byte("{}"), "age": []byte("{}")}}))(t)
		save := func(id, text string) {
			Must(resources.Create(ctx, "person", id, map[string]any{"name": map[string]any{"last": text}}))(t)
			Must(resources.Update(ctx, id, 1, map[string]any{"age": map[string]any{"years": 3}}))(t)
			Must(resources.Activate(ctx, id, "live", 1))(t)
		}
		save("kept", other)
		save("gone", marker)
		Refused(t, resources.Erase(ctx, "gone"), mortise.ErrConflict)
		Refused(t, resources.Erase(ctx, "unknown"), mortise.ErrNotFound)
		Must(resources.Delete(ctx, "gone"))(t)
		wantTraces(n, marker, "resource_versions", "events")
		OK(t, resources.Erase(ctx, "gone"))
		wantNoTrace(n)
		wantTraces(n, other, "resource_versions", "events")
		Equal(t, audited(n, "eraseResource"), []string{"/api/v1/tenants/default/resources/gone/versions"})

		save("gone", marker)
		Must(resources.Delete(ctx, "gone"))(t)
		Refused(t, killAtRead(n, 1).Resources().Erase(ctx, "gone"), mortise.ErrStoreUnavailable)
		Refused(t, Err(resources.Restore(ctx, "gone")), mortise.ErrNotFound)
		Equal(t, Must(resources.Export(ctx, new(strings.Builder), ""))(t).Resources, 1)
		OK(t, n.Engine.Core.Sweep(ctx))
		wantNoTrace(n)
	})
}

func TestErasureClearsTheFilesOfSQLite(t *testing.T) {
	path := strings.TrimPrefix(testdb.URL(t, testdb.SQLite), "sqlite:")
	s := Must(sqlite.Open(t.Context(), path))(t)
	defer s.Close()
	c := NewCluster(t, "")
	e := Must(NewVirtualEngine(t.Context(), s, c.Clock, engine.Manual))(t)
	defer e.Close()
	n := &Node{Cluster: c, Engine: e, Tenant: e.Tenant("")}
	holding := func() (names []string) {
		for _, name := range Must(filepath.Glob(path + "*"))(t) {
			// Closing the file of shared memory would drop this process's locks on it.
			if !strings.HasSuffix(name, "-shm") && teststore.Holds(Must(os.ReadFile(name))(t), marker) {
				names = append(names, name)
			}
		}
		return names
	}
	deployOrder(n)
	runOrder(n, other)
	key := runOrder(n, marker)
	Equal(t, slices.Contains(holding(), path+"-wal"), true)
	OK(t, n.Erase(t.Context(), key))
	Equal(t, holding(), nil)
}
