package postgres_test

import (
	"context"
	"sync"
	"testing"

	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/store/postgres"
)

func TestNoSearchScans(t *testing.T) {
	url := testdb.Fresh(t, testdb.Postgres)
	searches := SearchQueries(t, url)
	s := Must(postgres.Open(t.Context(), url))(t)
	defer func() { OK(t, s.Close()) }()
	for _, history := range []string{"SELECT", "ANALYZE mortise_instances, mortise_search_instances, mortise_search_terms"} {
		Must(s.Pool().Exec(t.Context(), history))(t)
		for name, queries := range searches {
			sum := 0
			for _, q := range queries {
				sum += Must(s.RowsReadBy(t.Context(), q))(t)
				if sum > MaxSearchReads {
					t.Errorf("after %s, %s has read %d rows by the end of %.300s", history, name, sum, Describe(q))
					break
				}
			}
		}
	}
}

func TestSearchesHaveConnectionsOfTheirOwn(t *testing.T) {
	ctx, url := t.Context(), testdb.Fresh(t, testdb.Postgres)
	n := NewCluster(t, url).Node(engine.Manual)
	n.Models(Orders())
	s := Must(postgres.Open(ctx, url))(t)
	defer func() { OK(t, s.Close()) }()
	locking := Must(s.Pool().Begin(ctx))(t)
	defer func() { _ = locking.Rollback(ctx) }()
	Must(locking.Exec(ctx, "LOCK mortise_search_terms"))(t)

	// More searches hang, again and again, than the engine has connections.
	searching, stop := context.WithCancel(store.ForSearch(ctx))
	var searches sync.WaitGroup
	defer searches.Wait()
	defer stop()
	for range 64 {
		searches.Go(func() {
			for searching.Err() == nil {
				_, _ = n.DB.Find(searching, store.Query{Kind: search.Kinds()[2], AllTenants: true})
			}
		})
	}
	waiting := func() (count int) {
		OK(t, s.Pool().QueryRow(ctx, "SELECT count(*) FROM pg_locks WHERE relation = 'mortise_search_terms'::regclass AND NOT granted").Scan(&count))
		return count
	}
	for waiting() < store.SearchConnections {
	}
	for range 10 {
		n.Begin("order", "")
		if count := waiting(); count > store.SearchConnections {
			t.Fatalf("searches hold %d connections", count)
		}
	}
}
