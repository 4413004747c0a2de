package testdb

import (
	"errors"
	"io"
	"testing"

	"github.com/mortise-engine/mortise/internal/testing/testdb/daemon"
)

// StartPostgres starts a server that the test may stop, kill and start again.
// Each setting is NAME=VALUE.
func StartPostgres(tb testing.TB, settings ...string) *daemon.Postgres {
	tb.Helper()
	need(tb, Postgres)
	server, err := daemon.StartPostgres(tb.Context(), settings...)
	adopt(tb, server, err)
	return server
}

// StartStandby starts an asynchronous standby of a private server.
func StartStandby(tb testing.TB, primary *daemon.Postgres) *daemon.Postgres {
	tb.Helper()
	server, err := primary.StartStandby(tb.Context())
	adopt(tb, server, err)
	return server
}

// StartBouncer puts PgBouncer, in transaction mode, before a PostgreSQL database,
// and returns a URL without parameters of its own. Each setting is NAME=VALUE.
func StartBouncer(tb testing.TB, database string, settings ...string) string {
	tb.Helper()
	bouncer, err := daemon.StartBouncer(tb.Context(), database, settings...)
	adopt(tb, bouncer, err)
	return bouncer.URL
}

// StartUninitiated starts the one member of a replica set that is not initiated.
func StartUninitiated(tb testing.TB) *daemon.Mongo {
	tb.Helper()
	need(tb, MongoDB)
	server, err := daemon.StartUninitiated(tb.Context(), 1)
	adopt(tb, server, err)
	return server
}

// StartReplicaSet starts a MongoDB replica set whose members the test may stop,
// kill, step down and give failpoints.
func StartReplicaSet(tb testing.TB, members int) *daemon.Mongo {
	tb.Helper()
	need(tb, MongoDB)
	server, err := daemon.StartMongo(tb.Context(), members)
	adopt(tb, server, err)
	return server
}

// StartSharded starts a sharded MongoDB cluster whose shards have so many members each.
func StartSharded(tb testing.TB, shards, members, routers int) *daemon.Sharded {
	tb.Helper()
	need(tb, MongoDB)
	cluster, err := daemon.StartSharded(tb.Context(), shards, members, routers)
	adopt(tb, cluster, err)
	return cluster
}

// StartStandalone starts a MongoDB server that belongs to no replica set.
func StartStandalone(tb testing.TB) *daemon.Mongo {
	tb.Helper()
	return StartReplicaSet(tb, 0)
}

func adopt(tb testing.TB, server io.Closer, err error) {
	tb.Helper()
	if errors.Is(err, daemon.ErrNotInstalled) {
		unavailable(tb, err.Error())
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := server.Close(); err != nil {
			tb.Error(err)
		}
	})
}
