package step_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestRefusalNeverComesFromAStaleCache(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a"), bp.Service("b")))
		key, other := n.Begin("p", ""), n.Node(engine.Manual)
		other.Do("a", "")
		OK(t, n.CompleteJob(t.Context(), other.Job("b").Key, nil))
		n.WantState(key, mortise.Completed)
	})
}

func TestParallelBranchesLoseNoWrite(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("each", bp.ForEach("for i in 1..40 return i"))))
		key, nodes := n.Begin("p", ""), []*Node{n, n.Node(engine.Manual)}
		var calls []func() error
		for i, job := range n.Offered("each") {
			calls = append(calls, func() error {
				return nodes[i%2].CompleteJob(t.Context(), job.Key, map[string]int{fmt.Sprint("v", i): i})
			})
		}
		OK(t, errors.Join(Race(calls...)...))
		var variables map[string]int
		OK(t, n.Get(key).Variables.Decode(&variables))
		Equal(t, len(variables), 40)
		n.WantState(key, mortise.Completed)
	})
}
