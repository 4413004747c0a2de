package e2e_test

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/mortise-engine/mortise/internal/testing/e2e"
)

// A limit on the size of the server's files stands in for a full disk, which only
// root could make. Either way a write fails partway through a commit.
func TestSQLiteCannotGrow(t *testing.T) {
	database := e2e.SQLite(t)
	l := newLoad(t, database, 1)
	limit := func(bytes uint64) {
		check(t, unix.Prlimit(l.servers[0].PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
	}
	l.run()
	for range 2 {
		l.progress(30)
		limit(uint64(must(os.Stat(strings.TrimPrefix(database, "sqlite:")+"-wal"))(t).Size()) + 10_000)
		l.await(&l.failed, 10)
		limit(unix.RLIM_INFINITY)
	}
	l.progress(30)
	l.restart(0)
	l.verify()
}
