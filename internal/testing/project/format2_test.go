package project

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/service/kv"
	"github.com/mortise-engine/mortise/internal/store"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

// subject is a part of format 2's fixture, in the tenant that has its name.
type subject struct {
	name string
	// write stores it. Interrupt, if there is one, runs once all subjects are written and
	// the engine is idle, and leaves work half done.
	write, interrupt func(*testing.T, *et.Node)
	// check reads it back, and drives its instances to their ends.
	check func(*testing.T, *et.Node)
}

// subjects are in an order that matters: "orders" moves the clock as it is written, and the
// last two move it as they are checked. The operation must be checked before the engine settles.
func subjects() []subject {
	return []subject{
		{"durations", writeDurations, nil, checkDurations},
		{"orders", writeOrders, interruptOrders, checkOrders},
		{"operation", writeOperation, interruptOperation, checkOperation},
		{"large", writeLarge, interruptLarge, checkLarge},
		{"tasks", writeTasks, nil, checkTasks},
		{"answers", writeAnswers, nil, checkAnswers},
		{"secrets", writeSecrets, nil, checkSecrets},
		{"access", writeAccess, nil, checkAccess},
		{"repeats", writeRepeats, nil, checkRepeats},
		{"scopes", writeScopes, nil, checkScopes},
		{"messages", writeMessages, nil, checkMessages},
		{"schedule", writeSchedule, nil, checkSchedule},
		{"erasure", writeErasure, interruptErasure, checkErasure},
		{"waits", beginEveryWait, nil, finishEveryWait},
		{"functions", writeFunctions, nil, checkFunctions},
	}
}

// writtenAt is the time on the clock once the fixture is written.
func writtenAt() time.Time { return time.Date(2026, time.March, 2, 9, 5, 0, 0, time.UTC) }

func format2Node(c *et.Cluster) *et.Node {
	return c.Node(engine.Manual, mortise.WithSecretKeys(bytes.Repeat([]byte("test"), 8)))
}

// run calls fn, if there is one, as a subtest in the subject's tenant.
func (s subject) run(t *testing.T, n *et.Node, fn func(*testing.T, *et.Node)) {
	if fn == nil {
		return
	}
	t.Run(s.name, func(t *testing.T) {
		own := n.As(s.name)
		own.Cluster = &et.Cluster{T: t, URL: n.URL, Clock: n.Clock}
		fn(t, own)
	})
}

func writeFormat2(t *testing.T, url string) {
	n := format2Node(et.NewCluster(t, url))
	for _, s := range subjects() {
		s.run(t, n, s.write)
	}
	n.Advance(0)
	et.OK(t, n.Engine.Core.Search.CaughtUp(t.Context()))
	for _, s := range subjects() {
		s.run(t, n, s.interrupt)
	}
	et.Equal(t, n.Clock.Now(), writtenAt())
}

func TestFormat2OpensAndFinishes(t *testing.T) {
	defer func() {
		if t.Failed() {
			t.Log(`if you have changed how a record is stored, see "Compatibility" in docs/architecture.md`)
		}
	}()
	checkFormat2(t, "sqlite:"+restore(t, 2))
}

func TestFormat2FinishesInACopy(t *testing.T) {
	for _, target := range testdb.Stores() {
		if target == testdb.MongoDB && testdb.Size(0, 1) == 0 {
			continue // it takes too long for every run
		}
		t.Run(target, func(t *testing.T) {
			source, url := "sqlite:"+restore(t, 2), testdb.URL(t, target)
			withStore(t, source, func(from mortise.Store) { et.OK(t, mortise.Upgrade(t.Context(), from, nil)) })
			withStore(t, source, func(from mortise.Store) {
				withStore(t, url, func(to mortise.Store) { et.Must(mortise.Copy(t.Context(), from, to, nil))(t) })
			})
			checkFormat2(t, url)
		})
	}
}

func withStore(t *testing.T, url string, use func(mortise.Store)) {
	s := et.Must(teststore.OpenStore(t.Context(), url))(t)
	defer func() { et.OK(t, s.Close()) }()
	use(s)
}

func checkFormat2(t *testing.T, url string) {
	n := format2Node(&et.Cluster{T: t, URL: url, Clock: engine.NewVirtualClock(writtenAt().Add(10 * time.Second))})
	checkPartitions(t, n)
	for _, s := range subjects() {
		s.run(t, n, s.check)
	}
	n.Advance(24 * time.Hour) // the buffered messages expire
	for _, s := range subjects() {
		for _, in := range n.As(s.name).All("") {
			if in.State == mortise.Active {
				t.Errorf("an instance of %s in the tenant %s is still at %v", in.Process, s.name, in.Active)
			}
		}
	}
	n.WantNothingLeft()
}

// checkPartitions pins how a record's partition is computed. On one database a change would go
// unnoticed, and on a sharded one the record would be looked for on the wrong shard.
func checkPartitions(t *testing.T, n *et.Node) {
	for _, kind := range slices.Concat(engine.Kinds(), kv.Kinds(), idempotency.Kinds()) {
		if !kind.Partitioned() {
			continue
		}
		for _, row := range et.Must(n.DB.Find(t.Context(), store.Query{Kind: kind, AllTenants: true}))(t) {
			if stored, computed := row.Values[kind.Column(store.PartitionColumn)], kind.PartitionOf(row.Values); stored != computed {
				t.Errorf("the record %v of %s lies in the partition %d, and is now looked for in %d", row.Values[:kind.KeyLen], kind.Name, stored, computed)
				break
			}
		}
	}
}

// remember keeps for the check what differs in each writing of the fixture, such as a random id.
func remember(t *testing.T, n *et.Node, name string, value any) {
	et.Must(n.KV().Put(t.Context(), name, value, 0))(t)
}

func recall[T any](t *testing.T, n *et.Node, name string) (value T) {
	et.OK(t, et.Must(n.KV().Get(t.Context(), name))(t).Decode(&value))
	return value
}

// named returns the key of the instance with a business id.
func named(t *testing.T, n *et.Node, process, businessID string) mortise.Key {
	return et.Must(n.InstanceByBusinessID(t.Context(), process, businessID))(t).Key
}

// variable returns one of an instance's variables as JSON.
func variable(t *testing.T, n *et.Node, instance mortise.Key, name string) string {
	var all map[string]json.RawMessage
	et.OK(t, n.Get(instance).Variables.Decode(&all))
	return string(all[name])
}

// each returns what fn makes of each item.
func each[T, U any](items []T, fn func(T) U) (made []U) {
	for _, item := range items {
		made = append(made, fn(item))
	}
	return made
}
