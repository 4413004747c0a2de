package e2e_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/cli/workload"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/testdb/daemon"
	"github.com/mortise-engine/mortise/store/mongodb"
)

// sharded is a real cluster, with a client for its administration.
type sharded struct {
	*daemon.Sharded
	client *mongo.Client
}

func startSharded(t testing.TB, shards, members, routers int) sharded {
	cluster := testdb.StartSharded(t, shards, members, routers)
	client := must(mongo.Connect(options.Client().SetHosts([]string{cluster.Routers[0].Address})))(t)
	t.Cleanup(func() { check(t, client.Disconnect(context.Background())) })
	return sharded{cluster, client}
}

// counts is what the cluster's own statistics say.
type counts struct {
	oneShard, twoPhases int64
	// writes counts the documents that each shard has inserted, updated and deleted.
	writes []int64
}

func (c sharded) counts(t testing.TB) (all counts) {
	number := func(server *daemon.Mongod, paths ...string) (sum int64) {
		status := must(server.Run(t.Context(), bson.D{{Key: "serverStatus", Value: 1}}))(t)
		for _, path := range paths {
			sum += status.Lookup(strings.Split(path, ".")...).AsInt64()
		}
		return sum
	}
	const commits = "transactions.commitTypes."
	for _, router := range c.Routers {
		all.oneShard += number(router, commits+"singleShard.successful", commits+"singleWriteShard.successful")
		all.twoPhases += number(router, commits+"twoPhaseCommit.successful")
	}
	for _, shard := range c.Shards {
		primary := must(shard.Primary(t.Context()))(t)
		all.writes = append(all.writes, number(primary, "metrics.document.inserted", "metrics.document.updated", "metrics.document.deleted"))
	}
	return all
}

// measure runs the instances of `mortise bench`, with the ids that a caller may give. It returns
// the part of the commits that wrote one shard, and the busiest shard's writes for each instance.
func (c sharded) measure(t testing.TB, engine *mortise.Engine, instances int, businessID, idempotencyKey bool) (oneShard, busiest float64) {
	before := c.counts(t)
	var callers errgroup.Group
	callers.SetLimit(64)
	for i := range instances {
		callers.Go(func() error {
			ctx, id := t.Context(), fmt.Sprint(businessID, idempotencyKey, i)
			var options []mortise.StartOption
			if businessID {
				options = append(options, mortise.WithBusinessID("order "+id))
			}
			if idempotencyKey {
				ctx = mortise.WithIdempotencyKey(ctx, "request "+id)
			}
			_, err := engine.Tenant(workload.Tenant).Run(ctx, "bench", nil, options...)
			return err
		})
	}
	check(t, callers.Wait())
	after := c.counts(t)
	for i := range after.writes {
		busiest = max(busiest, float64(after.writes[i]-before.writes[i])/float64(instances))
	}
	one, two := after.oneShard-before.oneShard, after.twoPhases-before.twoPhases
	t.Logf("%d shards, business id %v, idempotency key %v: %d of %d commits wrote one shard; %.2f writes an instance on the busiest",
		len(c.Shards), businessID, idempotencyKey, one, one+two, busiest)
	return float64(one) / float64(one+two), busiest
}

// checkSpread returns the busiest shard's writes for each instance.
func (c sharded) checkSpread(t testing.TB, instances int) (busiest float64) {
	db := must(mongodb.Open(t.Context(), c.URL))(t)
	defer func() { check(t, db.Close()) }()
	engine := must(mortise.New(t.Context(), db))(t)
	defer func() { check(t, engine.Close()) }()
	check(t, workload.Load{Callers: 64}.Prepare(t.Context(), engine))
	must(workload.Load{Callers: 64, Instances: 128}.Run(t.Context(), engine))(t) // each lane makes its records
	for _, ids := range [][2]bool{{true, true}, {true, false}, {false, true}, {false, false}} {
		var oneShard float64
		oneShard, busiest = c.measure(t, engine, instances, ids[0], ids[1])
		if oneShard < 0.95 {
			t.Errorf("only %.1f%% of the commits wrote one shard", 100*oneShard)
		}
	}
	var stats []struct{ Count int64 }
	cursor := must(db.Database().Collection("mortise_instances").Aggregate(t.Context(), bson.A{bson.M{"$collStats": bson.M{"count": bson.M{}}}}))(t)
	check(t, cursor.All(t.Context(), &stats))
	var total, least int64 = 0, stats[0].Count
	for _, shard := range stats {
		total, least = total+shard.Count, min(least, shard.Count)
	}
	t.Logf("instances on each shard: %v", stats)
	if len(stats) != len(c.Shards) || least*int64(len(stats))*10 < total*7 {
		t.Error("a shard has less than 70% of an even share")
	}
	return busiest
}

// move moves the chunks of a range of partitions, in the given collections.
func (c sharded) move(t *testing.T, first, end int64, to int, collections ...string) {
	bound := func(partition int64) bson.D {
		return bson.D{{Key: store.PartitionColumn, Value: partition}, {Key: "_id", Value: bson.MinKey{}}}
	}
	for _, name := range collections {
		command := bson.D{
			{Key: "moveRange", Value: "mortise." + store.Prefix + name}, {Key: "toShard", Value: fmt.Sprint("shard", to)},
			{Key: "min", Value: bound(first)}, {Key: "max", Value: bound(end)},
		}
		// A move gives up if a transaction keeps it waiting for half a second. The balancer tries again too.
		for tries := 0; ; tries++ {
			err := c.client.Database("admin").RunCommand(t.Context(), command).Err()
			if err == nil {
				break
			} else if tries == 40 {
				t.Fatal(err)
			}
		}
	}
}

// checkOutage stops the shard that does not have the definitions.
func (c sharded) checkOutage(t *testing.T) {
	var database struct{ Primary string }
	check(t, c.client.Database("config").Collection("databases").FindOne(t.Context(), bson.M{"_id": "mortise"}).Decode(&database))
	down := 1
	if database.Primary == "shard1" {
		down = 0
	}
	server := e2e.Serve(t, c.URL)
	tenant, ids := server.Client.Tenant("outage"), 0
	start := func(shard int) (*mortise.Instance, error) {
		for ids++; int(store.PartitionOfName("outage", fmt.Sprint(ids)))*2/store.Partitions != shard; {
			ids++
		}
		return tenant.Start(t.Context(), "p", nil, mortise.WithBusinessID(fmt.Sprint(ids)))
	}
	must(tenant.Deploy(t.Context(), mortise.Document{Name: "p.bpmn", Data: bp.Line("p", bp.Catch("timer", bp.After("PT0S")), bp.Service("work"))}))(t)
	finish := func(in *mortise.Instance) {
		jobs := must(tenant.ActivateJobs(t.Context(), mortise.JobRequest{Type: "work", Wait: time.Minute}))(t)
		check(t, tenant.CompleteJob(t.Context(), jobs[0].Key, nil))
		must(tenant.Wait(t.Context(), in.Key))(t)
	}
	finish(must(start(down))(t))
	for _, member := range c.Shards[down].Members {
		member.Kill()
	}
	if _, err := start(down); !errors.Is(err, mortise.ErrStoreUnavailable) {
		t.Errorf("a start on the shard that is down gives %v", err)
	}
	server.Await("a shard does not answer")
	finish(must(start(1 - down))(t))
	for _, member := range c.Shards[down].Members {
		check(t, member.Start(t.Context()))
	}
	must(c.Shards[down].Primary(t.Context()))(t)
	server.Await("(?s)a shard does not answer.*each partition lies on one shard")
	finish(must(start(down))(t))
}

// BenchmarkTwoShardsAndFour counts writes, since two cores cannot show a higher rate.
func BenchmarkTwoShardsAndFour(b *testing.B) {
	busiest := map[int]float64{}
	for _, shards := range []int{2, 4} {
		b.Run(fmt.Sprint(shards), func(b *testing.B) {
			busiest[shards] = startSharded(b, shards, 1, 1).checkSpread(b, 2048)
			b.ReportMetric(busiest[shards], "writes/instance")
		})
	}
	if len(busiest) == 2 && (busiest[4] == 0 || busiest[4] > 0.6*busiest[2]) {
		b.Errorf("the busiest of 4 shards has %.2f writes an instance, and of 2 shards %.2f", busiest[4], busiest[2])
	}
}

func TestAShardedCluster(t *testing.T) {
	c := startSharded(t, 2, testdb.Size(1, 3), 2)
	t.Run("SpreadsItsRecordsAndCommits", func(t *testing.T) { c.checkSpread(t, 192) })
	t.Run("RunsTheScenarios", func(t *testing.T) {
		cases := must(filepath.Glob(must(filepath.Abs("../../scenario/testdata/cases/*.test.yaml"))(t)))(t)
		every := testdb.Size(8, 1)
		args := []string{"test", "--db", c.URL}
		for i := 0; i < len(cases); i += every {
			args = append(args, cases[i])
		}
		if output, err := e2e.Command(t, args...).CombinedOutput(); err != nil || len(args) < 5 {
			t.Fatalf("%v: %s", err, output)
		}
	})
	t.Run("GoesOnWhileAShardIsDown", c.checkOutage)
	t.Run("LosesAndDoublesNothing", func(t *testing.T) {
		l := newLoad(t, c.URL, 2)
		l.run()
		faults := map[string]func(round int){
			"a node is killed": func(round int) { l.restart(round % 2) },
			"mongos is killed": func(int) {
				c.Routers[1].Kill()
				l.progress(16)
				check(t, c.Routers[1].Start(t.Context()))
			},
			"a primary is killed": func(round int) {
				shard := c.Shards[round%2]
				primary := must(shard.Primary(t.Context()))(t)
				primary.Kill()
				check(t, primary.Start(t.Context()))
				must(shard.Primary(t.Context()))(t)
			},
			// The collections part ways, so that one partition's commits span shards.
			"chunks move": func(round int) {
				first := int64(4 + 8*round)
				c.move(t, first, first+8, 1, "instances", "mailboxes", "timers")
			},
			"a shard is added": func(round int) {
				if round == 0 {
					check(t, c.AddShard(t.Context()))
				}
				first := int64(36 + 8*round)
				c.move(t, first, first+8, 2, "instances", "jobs", "subscriptions")
			},
		}
		for round := range testdb.Size(1, 3) {
			for _, name := range slices.Sorted(maps.Keys(faults)) {
				l.progress(24)
				t.Log(name)
				faults[name](round)
			}
		}
		l.verify()
	})
}
