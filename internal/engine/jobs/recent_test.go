package jobs_test

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func TestANodeDoesNotReadWhatItHasJustWritten(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, perKey(1))
		readsOf := func(table string, do func()) int64 {
			var reads atomic.Int64
			defer n.AfterEachRead(table, func() { reads.Add(1) })()
			do()
			return reads.Load()
		}
		Equal(t, readsOf("job_keys", func() { q.add("x1 x2 x3 y1 y2") }), 0)
		q.want("x1 y1")
		Equal(t, readsOf("job_keys", func() { q.done("x1") }), 0)
		Equal(t, readsOf("jobs", func() { q.done("y1") }), 0)
		q.want("x2 y2")
	})
}

func TestAKeyThatAnotherNodeHasChangedIsReadAgain(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, perKey(1))
		other := q.on(n.Node(engine.Manual))
		q.add("x1")
		q.want("x1")
		other.add("x2")
		q.done("x1") // it remembers that x1 was the key's only job
		other.want("x2")
		other.done("x2")
		q.wantNoKeys()
	})
}

func TestAJobThatAnotherNodeHasLeasedIsReadAgain(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, mortise.JobTypeSettings{})
		q.add("x1")
		q.want("x1")
		n.Clock.Set(n.Clock.Now().Add(time.Hour))
		q.on(n.Node(engine.Manual)).want("x1")
		q.done("x1")
		history := n.Log(q.instances["x1"])
		Equal(t, history[slices.IndexFunc(history, func(e mortise.HistoryEntry) bool { return e.Type == "job-completed" })].Attempt, 2)
	})
}
