package enginetest

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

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
	Must(n.Deploy(t.Context(), discount(5, "one")))(t)
	n.Models(bp.Line("p", bp.Sub("each", bp.ForEach("for i in 1..2000 return i"), bp.Inputs("total", "if odd(item) then 1 else 500"),
		bp.Start("s"), rule("percent", "latest"), bp.Exclusive("g", "wrong"), bp.End("right"), bp.Script("wrong", "mixed", "true"),
		bp.Flow("s", "percent", "g"), bp.If("percent = (if odd(item) then 0 else 5)", "g", "right"))))
	key := n.Begin("p", "{}")
	Equal(t, []int{n.Completions(key, "right"), n.Completions(key, "wrong")}, []int{2000, 0})
}
