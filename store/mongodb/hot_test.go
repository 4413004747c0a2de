package mongodb_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/store/mongodb"
)

func TestNoHotQueryScans(t *testing.T) { checkHotQueries(t, testdb.Fresh(t, testdb.MongoDB)) }

// checkHotQueries returns how many shards a query asks that names no partition.
func checkHotQueries(t *testing.T, url string) (allShards int) {
	queries := HotQueries(t, url)
	s := Must(mongodb.Open(t.Context(), url))(t)
	defer func() { OK(t, s.Close()) }()
	for _, q := range queries {
		read, shards, err := s.Explain(t.Context(), q)
		OK(t, err)
		if read > Crowd/3 || shards > 1 {
			t.Errorf("%s reads %d records on %d shards", Describe(q), read, shards)
		}
	}
	unindexed := queries[slices.IndexFunc(queries, func(q store.Query) bool { return q.Kind.Name == "mortise_jobs" })]
	unindexed.Where = []store.Cond{store.Tenant("default"), store.Eq("worker", "w")}
	read, allShards, err := s.Explain(t.Context(), unindexed)
	OK(t, err)
	Equal(t, read >= Crowd, true)
	return allShards
}

func TestOnAShardedCluster(t *testing.T) {
	cluster, databases := testdb.StartSharded(t, 2, 1, 2), 0
	fresh := func(*testing.T) string {
		databases++
		return fmt.Sprint(cluster.URL, databases)
	}
	t.Run("NoHotQueryScansOrAsksEveryShard", func(t *testing.T) { Equal(t, checkHotQueries(t, fresh(t)), 2) })
	t.Run("Transactions", func(t *testing.T) { mongodb.CheckTransactionsOnShards(t, cluster, fresh(t)) })
	var only []string
	if testdb.Size(0, 1) == 0 { // each part shards a database of its own, which takes seconds
		only = []string{"KeysInAPartition", "Partitions", "LostAnswer", "Barrier"}
	}
	// A mongos that has not heard of a collection's chunks fails a lent transaction once, and the suite runs none again.
	oneRouter := func(t *testing.T) string { return strings.Replace(fresh(t), ","+cluster.Routers[1].Address, "", 1) }
	t.Run("Suite", func(t *testing.T) { mongodb.RunSuite(t, only, oneRouter) })
}
