package due_test

import (
	"fmt"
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

func wait(process, duration string) []byte {
	return bp.Line(process, bp.Catch("t", bp.After(duration)))
}

// floods are the ways to have many timers that fall due in one minute.
var floods = map[string]func(n *Node, timers int){
	"another tenant": func(n *Node, timers int) {
		n.As("loud").Models(wait("loud", "PT1M"))
		n.As("loud").BeginMany("loud", timers)
	},
	"one instance": func(n *Node, timers int) {
		n.Models(bp.Line("loud", bp.Sub("all", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", timers)),
			bp.Start("begin"), bp.Catch("t", bp.After("PT1M")), bp.Flow("begin", "t"))))
		n.Begin("loud", "")
		n.Advance(0)
	},
}

// behindAFlood makes one timer fall due just after a flood. It returns how long that
// one took, and how many of the flood were left then.
func behindAFlood(n *Node, flood func(*Node, int), timers int) (late time.Duration, left int64) {
	flood(n, timers)
	n.Models(wait("quiet", "PT61S"))
	quiet := n.Begin("quiet", "")
	n.Clock.Set(n.Clock.Now().Add(61 * time.Second))
	began := time.Now()
	n.Engine.Core.Alarm.Wake()
	Must(n.Wait(n.T.Context(), quiet))(n.T)
	return time.Since(began), n.Rows(engine.Kinds(), "timers")
}

func TestATimerDoesNotWaitBehindAFlood(t *testing.T) {
	for name, flood := range floods {
		t.Run(name, func(t *testing.T) {
			testdb.Each(t, func(t *testing.T, url string) {
				const timers = 1500
				if _, left := behindAFlood(NewCluster(t, url).Sharing(1)[0], flood, timers); left < timers/3 {
					t.Errorf("%d of %d other timers fired first", timers-left, timers)
				}
			})
		})
	}
}

func BenchmarkATimerBehind20000(b *testing.B) {
	for _, database := range testdb.Stores() {
		b.Run(database, func(b *testing.B) {
			var total time.Duration
			for range b.N {
				n := NewCluster(b, testdb.URL(b, database)).Sharing(1)[0]
				late, left := behindAFlood(n, floods["another tenant"], 20_000)
				if left < 10_000 {
					b.Errorf("the timer waited for %d others", 20_000-left)
				}
				total += late
				OK(b, n.Engine.Close())
			}
			b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms-late")
		})
	}
}

func TestFourNodesShareTheTimersAndDoNotCollide(t *testing.T) {
	timers := testdb.Size(2000, 100_000)
	nodes := NewCluster(t, testdb.URL(t, testdb.Postgres)).Sharing(4)
	first := nodes[0]
	first.Models(wait("p", "PT1M"))
	first.BeginMany("p", timers)
	before := make([]int64, len(nodes))
	for i, n := range nodes {
		before[i] = n.DB.Stats().Commits
	}
	first.Clock.Set(first.Clock.Now().Add(time.Minute))
	for _, n := range nodes {
		n.Engine.Core.Alarm.Wake()
	}
	for active := true; active; {
		page := Must(first.Instances(t.Context(), mortise.InstanceFilter{State: mortise.Active}, mortise.Paging{Limit: 1}))(t)
		active = len(page.Items) > 0
		if active {
			Must(first.Wait(t.Context(), page.Items[0].Key))(t)
		}
	}
	var commits, conflicts int64
	for i, n := range nodes {
		stats := n.DB.Stats()
		fired := stats.Commits - before[i]
		commits, conflicts = commits+fired, conflicts+stats.Conflicts
		if fired < int64(timers/len(nodes)*7/10) {
			t.Errorf("node %d fired only %d of %d timers", i, fired, timers)
		}
	}
	t.Logf("%d commits, and %d conflicts", commits, conflicts)
	Equal(t, conflicts*100 < commits, true)
}

func TestASilentNodesWorkIsTakenOver(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		t.Parallel()
		nodes := NewCluster(t, url).Sharing(2)
		living, dying := nodes[0], nodes[1]
		tenant := "t"
		for !dying.Engine.Core.Share().HasTenant(tenant) {
			tenant += "t"
		}
		n := living.As(tenant)
		n.Models(bp.Line("p", bp.Catch("s", bp.Signal("go")), bp.Catch("t", bp.After("PT0S"))))
		n.BeginMany("p", store.Partitions)
		dying.Kill()
		n.Signal("go", "")
		for _, in := range n.All("p") {
			Equal(t, Must(n.Wait(t.Context(), in.Key))(t).State, mortise.Completed)
		}
		living.AwaitShare(store.Partitions)
	})
}
