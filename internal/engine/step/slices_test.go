package step_test

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestMain(m *testing.M) { Main(m) }

func TestLongRunGoesInSlicesAndKeepsItsHistory(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start"), bp.Script("add", "i", "i + 1"), bp.Exclusive("check", "add"), bp.Service("last"),
			bp.Flow("start", "add", "check"), bp.If("i = 1500", "check", "last")))
		key := n.Begin("p", `{"i":0}`)
		if n.Completions(key, "add") == 1500 {
			t.Fatal("the whole run was one commit")
		}
		n.Node(engine.Manual).Advance(0)
		for i, e := range n.Log(key) {
			Equal(t, e.Number, int64(i+1))
		}
		Equal(t, n.Completions(key, "add"), 1500)
		// The job's key lies far beyond the instance's own.
		Equal(t, len(Must(n.Jobs(t.Context(), mortise.JobFilter{Instance: key}, mortise.Paging{}))(t).Items), 1)
		n.Do("last", "")
		n.WantState(key, mortise.Completed)
	})
}

func TestWideFanOutOnTwoNodes(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		c := NewCluster(t, url)
		nodes := []*Node{c.Node(), c.Node()}
		nodes[0].Models(bp.Line("p", bp.Service("each", bp.ForEach("for i in 1..1200 return i"))))
		for _, n := range nodes {
			Must(mortise.Handle(n.Engine, "each", func(context.Context, struct{}) (any, error) { return nil, nil }))(t)
		}
		in := Must(nodes[0].Run(t.Context(), "p", nil))(t)
		Equal(t, nodes[1].Completions(in.Key, "each"), 1200)
		nodes[1].WantNothingLeft()
	})
}

func TestAFanOutOfLargeVariablesGoesInSlices(t *testing.T) {
	each := bp.ForEach("for i in 1..100 return i")
	for name, fan := range map[string]bp.Part{"calls": bp.Call("fan", "child", each), "mappings": bp.User("fan", each, bp.Inputs("copy", "text"))} {
		t.Run(name, func(t *testing.T) {
			n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
			n.Models(bp.Line("child", bp.User("work")), bp.Line("p", fan))
			n.Begin("p", fmt.Sprintf(`{"text":%q}`, strings.Repeat("x", 256<<10)))
			size := 0
			for _, p := range Must(StoredParts().Find(t.Context(), n.DB, store.Query{AllTenants: true}))(t) {
				size += len(p.Data)
			}
			if size > 10<<20 {
				t.Errorf("one commit wrote %d MiB", size>>20)
			}
			n.Advance(0)
			Equal(t, len(Must(n.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{Limit: 500}))(t).Items), 100)
		})
	}
}

// The paths behind the answers of one slice are together longer than a step may run.
func TestAGatewayBeforeALongPathSeesItsOwnDecision(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	Must(n.Deploy(t.Context(), Discount(5, "one")))(t)
	parts := []bp.Part{
		bp.ForEach("for i in 1..200 return i"), bp.Inputs("total", "if odd(item) then 1 else 500"),
		bp.Start("s"), Rule("percent", "latest"), bp.Exclusive("g", "wrong"), bp.End("t0"), bp.Script("wrong", "mixed", "true"),
		bp.Flow("s", "percent", "g"), bp.If("percent = (if odd(item) then 0 else 5)", "g", "t50"),
	}
	for i := 1; i <= 50; i++ {
		parts = append(parts, bp.Element("task", fmt.Sprint("t", i), ""), bp.Flow(fmt.Sprint("t", i), fmt.Sprint("t", i-1)))
	}
	n.Models(bp.Line("p", bp.Sub("each", parts...)))
	key := n.Begin("p", "{}")
	n.Advance(0)
	n.WantState(key, mortise.Completed)
	Equal(t, strings.Contains(n.Get(key).Variables.String(), "mixed"), false)
}

// Workers answer while the activity is still starting its iterations, in slices.
func TestAGatewayInAnIterationSeesItsOwnJobsResult(t *testing.T) {
	const items = 3000
	n := NewCluster(t, "sqlite::memory:").Node()
	n.Models(bp.Line("p", bp.Sub("each", bp.ForEach("for i in 1..3000 return i"),
		bp.Start("s"), bp.Service("echo"), bp.Exclusive("g", "wrong"), bp.End("right"), bp.Script("wrong", "mixed", "true"),
		bp.Flow("s", "echo", "g"), bp.If("answer = item", "g", "right"))))
	key := n.Begin("p", "{}")
	var done atomic.Int64
	workers := make([]func() error, 16)
	for i := range workers {
		workers[i] = func() error {
			for done.Load() < items {
				jobs, err := n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "echo", Max: 4, Wait: 10 * time.Millisecond})
				for _, job := range jobs {
					var sees struct{ Item int }
					err = job.Variables.Decode(&sees)
					if err == nil {
						err = n.CompleteJob(t.Context(), job.Key, map[string]int{"answer": sees.Item})
					}
					done.Add(1)
				}
				if err != nil {
					return err
				}
			}
			return nil
		}
	}
	for _, err := range Race(workers...) {
		OK(t, err)
	}
	Must(n.Wait(t.Context(), key))(t)
	Equal(t, n.Completions(key, "wrong"), 0)
}

// Each slice opens more decisions than the rest of its budget could follow up.
func TestAGatewayInAnIterationSeesItsOwnDecision(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node()
	Must(n.Deploy(t.Context(), Discount(5, "one")))(t)
	n.Models(bp.Line("p", bp.Sub("each", bp.ForEach("for i in 1..2000 return i"), bp.Inputs("total", "if odd(item) then 1 else 500"),
		bp.Start("s"), Rule("percent", "latest"), bp.Exclusive("g", "wrong"), bp.End("right"), bp.Script("wrong", "mixed", "true"),
		bp.Flow("s", "percent", "g"), bp.If("percent = (if odd(item) then 0 else 5)", "g", "right"))))
	key := n.Begin("p", "{}")
	n.Advance(0)
	Equal(t, []int{n.Completions(key, "right"), n.Completions(key, "wrong")}, []int{2000, 0})
}
