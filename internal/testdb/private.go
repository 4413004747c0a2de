package testdb

import (
	"errors"
	"io"
	"testing"

	"github.com/mortise-engine/mortise/internal/testdb/daemon"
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

// StartReplicaSet starts a MongoDB replica set whose members the test may stop,
// kill, step down and give failpoints.
func StartReplicaSet(tb testing.TB, members int) *daemon.Mongo {
	tb.Helper()
	need(tb, MongoDB)
	server, err := daemon.StartMongo(tb.Context(), members)
	adopt(tb, server, err)
	return server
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
