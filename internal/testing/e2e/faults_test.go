package e2e_test

import (
	"syscall"
	"testing"

	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestRollingRestartFailsNoAcceptedRequest(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		l := newLoad(t, url, 2)
		l.graceful = true
		l.run()
		for i := range testdb.Size(2, 10) {
			l.progress(30)
			server := l.servers[i%2]
			server.Signal(syscall.SIGTERM)
			if status := server.Wait(); status != 0 {
				t.Fatalf("the server exited with %d", status)
			}
			l.restart(i % 2)
		}
		l.verify()
	})
}

func TestPostgresCrashAndRestart(t *testing.T) {
	database := testdb.StartPostgres(t)
	l := newLoad(t, database.URL, 2)
	l.run()
	for _, stop := range []func(){database.Kill, database.Stop} {
		l.progress(40)
		stop()
		l.await(&l.failed, 5)
		check(t, database.Start(t.Context()))
	}
	l.verify()
}

func TestMongoDBStepDown(t *testing.T) {
	database := testdb.StartReplicaSet(t, 3)
	l := newLoad(t, database.URL, 2)
	l.run()
	for range testdb.Size(1, 2) {
		l.progress(40)
		check(t, database.StepDown(t.Context()))
	}
	l.verify()
}

func TestConnectionsCutInMidCommit(t *testing.T) {
	for store, commit := range map[string]string{testdb.Postgres: "COMMIT", testdb.MongoDB: "commitTransaction"} {
		t.Run(store, func(t *testing.T) {
			proxy := testdb.StartProxy(t, testdb.URL(t, store))
			l := newLoad(t, proxy.URL, 2)
			l.run()
			for i := range testdb.Size(6, 40) {
				proxy.Arm(testdb.Cut{At: commit, Deliver: i%2 == 0})
				for proxy.Armed() {
					l.progress(6)
				}
			}
			l.verify()
		})
	}
}
