package sqlite

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
)

// TestKill has a second process write pairs of records until it is killed.
func TestKill(t *testing.T) {
	const variable = "MORTISE_TEST_WRITE_TO"
	if path := os.Getenv(variable); path != "" {
		_, db := start(t, path)
		for range 100_000 {
			key, err := db.Keys(t.Context(), 2)
			must(t, err)
			b := db.Begin()
			jobs.Insert(b, &job{Key: key})
			jobs.Insert(b, &job{Key: key + 1})
			must(t, db.Commit(t.Context(), b))
			fmt.Println(key)
		}
		return
	}
	path := filepath.Join(t.TempDir(), "db")
	s, db := start(t, path)
	for range 3 {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestKill$")
		child.Env = append(os.Environ(), variable+"="+path)
		out, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		var acknowledged []int64
		for lines := bufio.NewScanner(out); lines.Scan(); {
			key, err := strconv.ParseInt(lines.Text(), 10, 64)
			must(t, err)
			acknowledged = append(acknowledged, key)
			if len(acknowledged) == 50 {
				must(t, child.Process.Kill())
			}
		}
		if child.Wait() == nil {
			t.Fatal("the writer was not killed")
		}
		must(t, db.Barrier(t.Context()))
		found, err := jobs.Count(t.Context(), db, store.Query{AllTenants: true, Where: []store.Cond{store.In("key", acknowledged...)}})
		must(t, err)
		if odd := scalar(t, s, "SELECT count(*) % 2 FROM mortise_jobs"); found != int64(len(acknowledged)) || odd != "0" {
			t.Fatalf("%d of %d acknowledged commits are there, and %s in part", found, len(acknowledged), odd)
		}
	}
}
