package e2e_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

const erased = "Quagga7Erased9Zebra"

func tablesWithTraces(t *testing.T, url string) []string {
	return must(teststore.ReadDump(t.Context(), url))(t).Holding(erased)
}

// Each round kills the server at a later point of an erasure that takes many commits.
func TestAnErasureOutlastsAKill(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		const depth = 12
		ctx, victim, cluster := t.Context(), e2e.Serve(t, url), et.NewCluster(t, url)
		cluster.Clock = engine.NewVirtualClock(time.Now())
		n := cluster.Node(engine.Manual)
		n.Models(bp.Line("p0", bp.Throw("done", bp.Signal("done"), bp.Inputs("who", "who"))))
		for i := 1; i <= depth; i++ {
			n.Models(bp.Line(fmt.Sprint("p", i), bp.Call("call", fmt.Sprint("p", i-1))))
		}
		rows := func(table string) int64 { return n.Rows(engine.Kinds(), table) }
		variables := map[string]string{"who": erased, "large": strings.Repeat(erased, 200)}
		for round, interrupted := 0, 0; interrupted < testdb.Size(2, 3*depth); round++ {
			if round > 20+10*interrupted {
				t.Fatalf("only %d of %d kills interrupted an erasure", interrupted, round)
			}
			if round > 0 {
				victim.Restart()
			}
			tenant := victim.Client.Tenant("default")
			key := must(tenant.Start(ctx, fmt.Sprint("p", depth), variables, mortise.WithBusinessID(erased)))(t).Key
			must(tenant.Wait(ctx, key))(t)
			answered := make(chan error, 1)
			go func() { answered <- tenant.Erase(ctx, key) }()
			for left := int64(depth + 1 - interrupted*5%depth); len(answered) == 0 && (rows("erasures") == 0 || rows("instances") > left); {
			}
			victim.Kill()
			<-answered
			interrupted += int(rows("erasures"))

			n.Advance(time.Minute)
			check(t, n.Engine.Core.Sweep(ctx))
			et.Equal(t, tablesWithTraces(t, url), nil)
			et.Equal(t, []int64{rows("erasures"), rows("instances")}, []int64{0, 0})
			et.Equal(t, len(must(n.Audit(ctx, mortise.AuditFilter{Action: "eraseInstance"}, mortise.Paging{}))(t).Items), round+1)
		}
	})
}

func TestWhatTheFirstReleaseStoredIsErased(t *testing.T) {
	testdb.EachFresh(t, func(t *testing.T, url string) {
		ctx, old := t.Context(), e2e.ServeFirstRelease(t, url)
		tenant, who := old.Client.Tenant("default"), map[string]string{"who": erased}
		for _, model := range [][]byte{
			bp.Line("child", bp.Script("copy", "copied", "who")),
			bp.Line("p", bp.Service("a"), bp.Catch("paid", bp.Message("paid", "ref")), bp.Call("call", "child"),
				bp.Element("task", "many", "", bp.ForEach("for i in 1..100 return who")), bp.Throw("done", bp.Signal("done"), bp.Inputs("who", "who"))),
		} {
			must(tenant.Deploy(plainly(ctx), mortise.Document{Data: model}))(t)
		}
		variables := map[string]string{"who": erased, "ref": "r", "large": strings.Repeat(erased, 500)}
		key := must(tenant.Start(mortise.WithIdempotencyKey(ctx, "start"), "p", variables, mortise.WithBusinessID(erased)))(t).Key
		job := must(tenant.ActivateJobs(mortise.WithIdempotencyKey(ctx, "take"), mortise.JobRequest{Type: "a", Max: 1}))(t)[0]
		check(t, tenant.FailJob(ctx, job.Key, mortise.JobFailure{Message: erased}))
		must(tenant.PublishMessage(ctx, mortise.Message{Name: "paid", Key: "r", ID: "m", TTL: time.Hour, Variables: who}))(t)
		check(t, tenant.CompleteJob(ctx, job.Key, who))
		must(tenant.Wait(ctx, key))(t)

		notes := tenant.Resources()
		must(notes.PutType(ctx, "note", mortise.ResourceSpec{Aspects: map[string]json.RawMessage{"main": []byte("{}")}}))(t)
		must(notes.Create(mortise.WithIdempotencyKey(ctx, "note"), "note", "n-1", map[string]any{"main": who}))(t)
		old.Kill()

		must(e2e.Command(t, "upgrade", "--db", url).Output())(t)
		tenant = e2e.Serve(t, url).Client.Tenant("default")
		check(t, tenant.Erase(ctx, key))
		et.Refused(t, tenant.Resources().Erase(ctx, "n-1"), mortise.ErrConflict)
		must(tenant.Resources().Delete(ctx, "n-1"))(t)
		check(t, tenant.Resources().Erase(ctx, "n-1"))
		// That release did not note which instance took a buffered message, so it stays until it expires.
		et.Equal(t, tablesWithTraces(t, url), []string{"messages"})
	})
}
