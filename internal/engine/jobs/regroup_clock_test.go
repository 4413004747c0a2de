package jobs_test

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestANewKeyKeepsTheOrderOfJobsFromAFasterClock(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	q, began := newQueue(n, mortise.JobTypeSettings{}), n.Clock.Now()
	q.add("x1")
	n.Clock.Set(began.Add(2 * time.Second))
	q.add("x2")
	n.Clock.Set(began.Add(time.Second))
	q.set(perKey(1))
	n.Advance(time.Minute)
	q.want("x1")
	q.done("x1")
	q.want("x2")
}
