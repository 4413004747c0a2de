package search_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAMatchSaysWhichTestFindsItAgain(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		key := n.Begin("p", `{"one":"a","skus":["b",7],"lines":[{"sku":"c"}],"customer":{"id":8}}`)
		for text, value := range map[string]any{"a": "a", "b": "b", "c": "c", "7": 7, "8": 8} {
			match := Must(n.FindInstances(t.Context(), text, 0))(t)[0]
			again := field(match.Field).Equals(value)
			if strings.Contains(string(Must(json.Marshal(match))(t)), `"inList":true`) {
				again = field(match.Field).Contains(value)
			}
			Equal(t, found(n, again), keys(key))
		}
	})
}

func TestAJobThatWasDoneByHandHasItsTries(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.Models(bp.Line("p", bp.Service("a")))
		n.Begin("p", "")
		job := Must(n.Jobs(ctx, mortise.JobFilter{}, mortise.Paging{}))(t).Items[0]
		OK(t, n.FailJob(ctx, job.Key, mortise.JobFailure{Message: "no stock"}))
		OK(t, n.CompleteJob(ctx, job.Key, nil))
		var tries []string
		for _, try := range pagesOf(n, n.Jobs, mortise.JobFilter{State: mortise.JobCompleted})[0].Tries {
			tries = append(tries, try.Outcome+":"+try.Message)
		}
		Equal(t, tries, []string{"failed:no stock", "completed:"})
	})
}
