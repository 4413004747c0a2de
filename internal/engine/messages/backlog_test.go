package messages_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// inOrder counts, in the variable taken, the messages that come with the numbers 0, 1, 2 and so on.
// One that is out of turn spoils the count for good.
func inOrder() bp.Part {
	return bp.Script("note", "taken", "if number = taken then taken + 1 else -1000000")
}

func receiveLoop(process string) []byte {
	return bp.Process(process, bp.Start("start"), bp.Catch("next", bp.Message("m", `"k"`)), inOrder(), bp.Flow("start", "next", "note", "next"))
}

func boundaryLoop(process string) []byte {
	return bp.Process(process, bp.Start("start"), bp.User("u"), bp.Boundary("next", "u", false, bp.Message("m", `"k"`)), inOrder(), bp.Flow("start", "u"), bp.Flow("next", "note"))
}

// sender publishes numbered messages.
type sender struct {
	*Node
	sent int
}

func (s *sender) send(count int, ttl time.Duration) {
	s.T.Helper()
	for range count {
		s.Send("m", "k", ttl, fmt.Sprintf(`{"number":%d}`, s.sent))
		s.sent++
	}
}

func taken(n *Node, key mortise.Key) int {
	n.T.Helper()
	var got struct{ Taken int }
	OK(n.T, n.Get(key).Variables.Decode(&got))
	return got.Taken
}

// Another node publishes after each read of the buffer, which is the worst that a steady flow can do.
func TestALoopStartsAndCatchesUpWhileEveryReadRacesAPublish(t *testing.T) {
	for name, model := range map[string][]byte{"receive": receiveLoop("p"), "boundary": boundaryLoop("p")} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(model)
				flow := sender{Node: n.Node(engine.Manual)}
				flow.send(300, time.Hour)
				stop := n.AfterEachRead("messages", func() {
					if flow.sent > 2000 {
						t.Fatal("the publishes undo the instance's commits without end")
					}
					flow.send(1, time.Hour)
				})
				key := n.Begin("p", `{"taken":0}`)
				n.Advance(0)
				stop()
				Equal(t, taken(n, key), flow.sent)
			})
		})
	}
}

func TestDrainingTenTimesTheMessagesCostsTenTimesAsMuch(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		few := 30
		if os.Getenv("MORTISE_TEST_LONG") != "" {
			few = 300
		}
		c := NewCluster(t, url)
		cost := func(count int) (rows, mostInACommit int) {
			n := c.Node(engine.Manual).As(fmt.Sprint("tenant", count))
			n.Models(receiveLoop("p"))
			(&sender{Node: n}).send(count, time.Hour)
			// A search of the buffer costs as many rows as it has to pass.
			stop := n.AfterEachFind(func(q store.Query, found []store.Row) {
				rows += 1 + len(found)
				if q.Kind.Name == store.Prefix+"messages" && !q.AllTenants {
					rows += rowsPassed(n, q, found)
				}
			})
			key := n.Begin("p", `{"taken":0}`)
			for before := 0; before < count; {
				now := taken(n, key)
				if now <= before {
					t.Fatalf("a slice went from %d messages to %d", before, now)
				}
				mostInACommit, before = max(mostInACommit, now-before), now
				Must(n.Engine.Core.Tick(t.Context()))(t)
			}
			stop()
			return rows, mostInACommit
		}
		small, _ := cost(few)
		large, most := cost(10 * few)
		t.Logf("%d messages cost %d rows, and %d cost %d, with at most %d in a commit", few, small, 10*few, large, most)
		if large > 15*small || most > 128 {
			t.Fail()
		}
	})
}

// rowsPassed counts the stored messages between the start of a search's range and what it found.
func rowsPassed(n *Node, q store.Query, found []store.Row) int {
	var span []store.Cond
	for _, c := range q.Where {
		if i := q.Kind.Column(c.Column); i >= 0 && i < q.Kind.KeyLen {
			span = append(span, c)
		}
	}
	if len(found) > 0 {
		span = append(span, store.Lt("arrival", found[0].Values[q.Kind.Column("arrival")].(int64)))
	}
	return int(Must(n.DB.Count(n.T.Context(), store.Query{Kind: q.Kind, Where: span}, ""))(n.T)[nil])
}

func TestAMessageWithoutATimeToLiveWaitsBehindABacklog(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(receiveLoop("p"))
		flow := sender{Node: n}
		flow.send(400, time.Hour)
		key := n.Begin("p", `{"taken":0}`)
		flow.send(2, 0)
		if got := taken(n, key); got >= 400 {
			t.Fatalf("it has taken %d, so there was no backlog", got)
		}
		n.Advance(0)
		Equal(t, taken(n, key), 402)
		Equal(t, n.Rows(engine.Kinds(), "messages"), 400)
	})
}

func TestLargeBufferedMessagesMakeShortSlices(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	n.Models(receiveLoop("p"))
	for i := range 12 {
		n.Send("m", "k", time.Hour, fmt.Sprintf(`{"number":%d,"text":%q}`, i, strings.Repeat("x", 1<<20)))
	}
	key := n.Begin("p", `{"taken":0}`)
	if got := taken(n, key); got > 8 {
		t.Fatalf("one commit took %d MiB", got)
	}
	n.Advance(0)
	Equal(t, taken(n, key), 12)
}

func TestALoopThatSendsItselfMessagesMeetsTheLoopLimit(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual, mortise.WithLimits(mortise.Limits{LoopElements: 1000}))
	send := bp.Throw("send", bp.Message("m", ""), bp.XML(`<zeebe:publishMessage correlationKey="k" timeToLive="PT1H"/>`))
	n.Models(bp.Process("p", bp.Start("start"), send, bp.Element("task", "pause", "", bp.ForEach("[1]")),
		bp.Catch("next", bp.Message("m", `"k"`)), bp.Flow("start", "send", "pause", "next", "send")))
	key := n.Begin("p", "")
	for range 10 {
		Must(n.Engine.Core.Tick(t.Context()))(t)
	}
	n.WantIncident(key, "loop-limit")
}

func TestAnEndedInstanceHandsOnItsDeferredMessagesInSlices(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(receiveLoop("p"))
		first, second := n.Begin("p", `{"taken":0}`), n.Begin("p", `{"taken":0}`)
		OK(t, n.Suspend(t.Context(), first))
		(&sender{Node: n}).send(200, 0)
		OK(t, n.Cancel(t.Context(), first))
		if got := taken(n, second); got > 130 {
			t.Fatalf("the cancellation handed on %d messages in one commit", got)
		}
		n.Node(engine.Manual).Advance(0)
		Equal(t, taken(n, second), 200)
		OK(t, n.Cancel(t.Context(), second))
		n.WantNothingLeft()
	})
}

func TestNoMessageOvertakesThoseThatAnEndedInstanceHandsOn(t *testing.T) {
	// Each sets up the next instance before the first is canceled, and returns what is to follow the new messages.
	for name, next := range map[string]func(n *Node) func() mortise.Key{
		"waiting": func(n *Node) func() mortise.Key {
			key := n.Begin("p", `{"taken":0}`)
			return func() mortise.Key { return key }
		},
		"suspended": func(n *Node) func() mortise.Key {
			key := n.Begin("p", `{"taken":0}`)
			OK(n.T, n.Suspend(n.T.Context(), key))
			return func() mortise.Key {
				OK(n.T, n.Unsuspend(n.T.Context(), key))
				return key
			}
		},
		"started later": func(n *Node) func() mortise.Key {
			return func() mortise.Key { return n.Begin("p", `{"taken":0}`) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(receiveLoop("p"))
				first := n.Begin("p", `{"taken":0}`)
				OK(t, n.Suspend(t.Context(), first))
				flow := sender{Node: n}
				flow.send(280, time.Hour)
				then := next(n)
				OK(t, n.Cancel(t.Context(), first))
				flow.Node = n.Node(engine.Manual)
				flow.send(1, time.Hour)
				if n.Rows(engine.Kinds(), "deferred_messages") == 0 {
					t.Fatal("nothing was left to overtake")
				}
				second := then()
				flow.send(1, time.Hour)
				n.Advance(0)
				Equal(t, taken(n, second), flow.sent)
				OK(t, n.Cancel(t.Context(), second))
				n.Advance(time.Hour)
				n.WantNothingLeft()
			})
		})
	}
}

func TestAMigratedInstanceTakesNoMessageAgain(t *testing.T) {
	twice := func(process string) []byte {
		return bp.Line(process, bp.Catch("first", bp.Message("m", `"k"`)), bp.Service("work"), bp.Catch("second", bp.Message("m", `"k"`)))
	}
	for _, early := range []bool{true, false} {
		t.Run(fmt.Sprint("buffered first ", early), func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(twice("p"), twice("q"))
				if early {
					n.Send("m", "k", time.Hour, "")
				}
				key := n.Begin("p", "")
				if !early {
					n.Send("m", "k", time.Hour, "")
				}
				OK(t, n.Migrate(t.Context(), key, mortise.Migration{Process: "q"}))
				n.Do("work", "")
				n.WantActive(key, "second")
				n.Send("m", "k", time.Hour, "")
				n.WantState(key, mortise.Completed)
			})
		})
	}
}

// Publishes, slices on two nodes and suspensions come in a random order.
func TestEveryMessageIsTakenOnceAndInOrder(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			c := NewCluster(t, "sqlite:"+t.TempDir()+"/db")
			nodes := []*Node{c.Node(engine.Manual), c.Node(engine.Manual)}
			n := nodes[0]
			n.Models(receiveLoop("p"), boundaryLoop("q"))
			flow := sender{Node: n}
			flow.send(200+random.IntN(200), time.Hour)
			keys := []mortise.Key{n.Begin("p", `{"taken":0}`), n.Begin("q", `{"taken":0}`)}
			for range 30 {
				flow.Node = nodes[random.IntN(2)]
				switch key := keys[random.IntN(2)]; random.IntN(8) {
				case 0:
					Must(flow.Engine.Core.Tick(t.Context()))(t)
				case 1:
					OK(t, flow.Suspend(t.Context(), key))
				case 2, 3:
					OK(t, flow.Unsuspend(t.Context(), key))
				default:
					flow.send(1, time.Duration(random.IntN(2))*time.Hour)
				}
			}
			for _, key := range keys {
				OK(t, n.Unsuspend(t.Context(), key))
				n.Advance(0)
				Equal(t, taken(n, key), flow.sent)
			}
		})
	}
}

func TestADamagedMessageIsAnIncidentAndTheNextIsTaken(t *testing.T) {
	for _, table := range []string{"messages", "deferred_messages"} {
		t.Run(table, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(receiveLoop("p"))
				var key mortise.Key
				if flow := (sender{Node: n}); table == "messages" {
					flow.send(3, time.Hour)
					n.Damage(table, "variables")
					n.Damage("mailboxes", "places")
					key = n.Begin("p", `{"taken":1}`)
				} else {
					key = n.Begin("p", `{"taken":1}`)
					OK(t, n.Suspend(t.Context(), key))
					flow.send(3, 0)
					n.Damage(table, "message")
					OK(t, n.Unsuspend(t.Context(), key))
				}
				n.Advance(0)
				Equal(t, taken(n, key), 3)
				found := Must(n.Incidents(t.Context(), mortise.IncidentFilter{Code: "message-damaged"}, mortise.Paging{}))(t).Items
				Equal(t, len(found), 1)
				OK(t, n.ResolveIncident(t.Context(), found[0].Key))
				OK(t, n.Cancel(t.Context(), key))
				n.Advance(time.Hour)
				n.WantNothingLeft()
			})
		})
	}
}
