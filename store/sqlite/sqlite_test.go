package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
)

type job struct {
	store.Meta
	Key      int64  `store:"key,key"`
	Type     string `store:"type"`
	Instance int64  `store:"instance"`
	Due      int64  `store:"due"`
	Data     []byte `store:"data"`
}

var jobs = store.Declare[job]("jobs",
	store.On("tenant", "instance"), store.On("tenant", "type", "key").Where("type"), store.On("due").Where("due"))

func start(t testing.TB, path string, opts ...Option) (*Store, *commit.DB) {
	t.Helper()
	s := open(t, path, opts...)
	db := commit.Unwrap(s)
	must(t, db.Start(t.Context(), upgrade.Schema{Version: 1, Kinds: []*store.Kind{jobs.Kind}}))
	return s, db
}

func put(ctx context.Context, c store.Conn, key int64, size int) error {
	b := c.Begin()
	jobs.Put(b, &job{Key: key, Data: make([]byte, size)})
	return c.Commit(ctx, b)
}

// scalar returns the one value that a query selects.
func scalar(t *testing.T, s *Store, query string) (value string) {
	t.Helper()
	must(t, s.DB().QueryRow(query).Scan(&value))
	return value
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	at := func(name string) string { return filepath.Join(dir, name) }
	must(t, os.WriteFile(at("text"), []byte(strings.Repeat("not a database\n", 100)), 0o600))
	tx, err := open(t, at("locked")).DB().Begin()
	must(t, err)
	defer func() { must(t, tx.Rollback()) }()
	cases := map[string]string{
		at("text"):   "it is not a SQLite database; choose another path",
		at("no/db"):  fmt.Sprintf("the folder %q does not exist; create it first", at("no")),
		dir:          "it is a folder; name a file in it",
		at("locked"): "it is locked by another transaction or program; end that, and try again",
	}
	if os.Geteuid() != 0 { // root may write anything
		must(t, open(t, at("read-only")).Close())
		must(t, os.Chmod(at("read-only"), 0o400))
		cases[at("read-only")] = "it cannot be written; check the permissions of the file and of its folder"
	}
	for path, why := range cases {
		_, err := Open(t.Context(), path)
		if want := fmt.Sprintf("cannot open the database %q: %s", path, why); !errors.Is(err, fault.StoreUnavailable) || err.Error() != want {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
	if _, err := Open(t.Context(), ""); !errors.Is(err, fault.InvalidRequest) {
		t.Errorf("an empty path: %v", err)
	}
}

func TestPathIsText(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a?mode=memory&_pragma=synchronous(OFF)", "file:b", "c#d %41 'é'.db"} {
		s, _ := start(t, name)
		must(t, s.Backup(t.Context(), name+".copy"))
		for _, file := range []string{name, name + ".copy"} {
			if info, err := os.Stat(file); err != nil || info.Size() == 0 {
				t.Errorf("no database at %q: %v", file, err)
			}
		}
		res, err := s.file.readers.query(t.Context(), "PRAGMA journal_mode")
		must(t, err)
		must(t, s.file.writer.begin(t.Context(), lockWait))
		level, err := s.file.writer.query(t.Context(), "PRAGMA synchronous")
		must(t, errors.Join(err, s.file.writer.end(t.Context(), false)))
		if got := fmt.Sprint(res.rows, level.rows, scalar(t, s, "PRAGMA synchronous")); got != "[[wal]] [[2]]2" {
			t.Errorf("%q is not fully durable: %s", name, got)
		}
	}
}

func TestMemoryIsPrivateAndLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	first, db := start(t, ":memory:")
	second, _ := start(t, ":memory:")
	must(t, put(t.Context(), db, 1, 1))
	const count = "SELECT count(*) FROM mortise_jobs"
	if got := scalar(t, first, count) + scalar(t, second, count); got != "10" {
		t.Errorf("the two databases hold %s records, want 1 and 0", got)
	}
	must(t, errors.Join(first.Close(), second.Close()))
	if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v %v", left, err)
	}
}

func TestFullDisk(t *testing.T) {
	s, db := start(t, filepath.Join(t.TempDir(), "db"))
	limit := func(pages int) {
		must(t, s.file.writer.begin(t.Context(), lockWait))
		_, err := s.file.writer.exec(t.Context(), fmt.Sprint("PRAGMA max_page_count = ", pages))
		must(t, errors.Join(err, s.file.writer.end(t.Context(), true)))
	}
	limit(100)
	err := put(t.Context(), db, 1, 1<<20)
	if want := fmt.Sprintf("cannot use the database %q: its disk is full; free some space", s.file.name); !errors.Is(err, fault.StoreUnavailable) || err.Error() != want {
		t.Errorf("got  %v\nwant %s", err, want)
	}
	limit(10_000)
	must(t, put(t.Context(), db, 2, 1<<20))
	if got := scalar(t, s, "SELECT group_concat(key) FROM mortise_jobs"); got != "2" {
		t.Errorf("stored: %s", got)
	}
}

func TestTransact(t *testing.T) {
	s, db := start(t, ":memory:")
	_, err := s.DB().Exec("CREATE TABLE orders (id INTEGER)")
	must(t, err)
	for want, fate := range []error{errors.New("no stock"), nil} {
		woken, stop := db.Watch("jobs")
		err := s.Transact(t.Context(), func(tx *sql.Tx, loan commit.Loan) error {
			_, err := tx.Exec("INSERT INTO orders VALUES (1)")
			must(t, err)
			must(t, store.Update(t.Context(), commit.UnwrapLoan(loan), func(b *store.Batch) error {
				jobs.Insert(b, &job{Key: 1})
				b.Notify("jobs")
				return nil
			}))
			return fate
		})
		stop()
		got := scalar(t, s, "SELECT (SELECT count(*) FROM orders) || (SELECT count(*) FROM mortise_jobs)")
		if !errors.Is(err, fate) || got != fmt.Sprintf("%d%d", want, want) || len(woken) < want {
			t.Errorf("with %v: error %v, rows %s, wake-ups %d", fate, err, got, len(woken))
		}
	}
}

// busy keeps a store writing until the test ends, and returns once it has begun.
func busy(t *testing.T, db *commit.DB) {
	var writers sync.WaitGroup
	t.Cleanup(writers.Wait)
	for key := range int64(8) {
		must(t, put(t.Context(), db, key, 100))
		writers.Go(func() {
			for t.Context().Err() == nil {
				if err := put(context.Background(), db, key, 100); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
}

func TestBusyWriterLetsOthersIn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	_, db := start(t, path, func(o *commit.Options) { o.MaxGroup = 1 })
	busy(t, db)
	_, other := start(t, path)
	for key := range int64(10) {
		must(t, put(t.Context(), other, 100+key, 1))
	}
	if stats := db.Stats(); stats.Commits > stats.Flushes+1 {
		t.Errorf("commits were grouped: %+v", stats)
	}
}

func TestBackupOfALiveFile(t *testing.T) {
	dir := t.TempDir()
	s, db := start(t, filepath.Join(dir, "db"))
	busy(t, db)
	path := filepath.Join(dir, "copy")
	must(t, s.Backup(t.Context(), path))
	if err := s.Backup(t.Context(), path); !errors.Is(err, fault.InvalidRequest) {
		t.Errorf("a backup over a file: %v", err)
	}
	restored, _ := start(t, path)
	if got := scalar(t, restored, "PRAGMA integrity_check") + scalar(t, restored, "SELECT count(*) FROM mortise_jobs"); got != "ok8" {
		t.Errorf("the copy: %s", got)
	}
}

// A reader that stays makes the log grow. Once it has left, the log shrinks.
func TestLogShrinks(t *testing.T) {
	s, db := start(t, ":memory:")
	size := func() int64 {
		info, err := os.Stat(s.file.path + "-wal")
		must(t, err)
		return info.Size()
	}
	reader, err := s.DB().BeginTx(t.Context(), &sql.TxOptions{ReadOnly: true})
	must(t, err)
	must(t, reader.QueryRow("SELECT count(*) FROM mortise_jobs").Scan(new(int)))
	for key := int64(0); size() <= maxLog; key++ {
		must(t, put(t.Context(), db, key, 8<<20))
	}
	must(t, reader.Rollback())
	must(t, s.file.writer.acquire(t.Context(), time.Now().Add(lockWait)))
	s.file.writer.trimLog(t.Context())
	s.file.writer.release()
	if size() > 1<<20 {
		t.Errorf("the log has %d bytes", size())
	}
}

func TestQueriesUseTheirIndexes(t *testing.T) {
	s, _ := start(t, ":memory:")
	where := func(conds ...store.Cond) []store.Cond { return append(conds, store.Tenant("a")) }
	const byKey = "INDEX sqlite_autoindex_mortise_jobs_1 "
	for _, c := range []struct {
		q    store.Query
		want string
	}{
		{store.Query{Where: where(store.Eq("instance", int64(1))), Order: store.Asc("key")},
			"INDEX mortise_jobs:tenant,instance (tenant=? AND instance=?); USE TEMP B-TREE FOR ORDER BY"},
		{store.Query{Where: where(store.In("instance", make([]int64, 100)...))},
			"INDEX mortise_jobs:tenant,instance (tenant=? AND instance=?)"},
		{store.Query{Where: where(store.Set("type"), store.Eq("type", "pay")), Order: store.Asc("key"), Limit: 1},
			"INDEX mortise_jobs:tenant,type,key:type (tenant=? AND type=?)"},
		{store.Query{Where: where(store.Set("type"), store.HasPrefix("type", "p"))},
			"INDEX mortise_jobs:tenant,type,key:type (tenant=? AND type>? AND type<?)"},
		{store.Query{Where: []store.Cond{store.Set("due"), store.Le("due", int64(9))}, Order: store.Asc("due"), Limit: 1},
			"INDEX mortise_jobs:due:due (due>? AND due<?)"},
		{store.Query{Where: where(store.Lt("key", int64(9))), Order: store.Desc("key"), Limit: 1}, byKey + "(tenant=? AND key<?)"},
		{store.Query{Where: where(store.Eq("key", int64(9)), store.Set("type"), store.Eq("type", "pay"))}, byKey + "(tenant=? AND key=?)"},
	} {
		c.q.Kind = jobs.Kind
		b := selectRows(c.q)
		res, err := s.file.readers.query(t.Context(), "EXPLAIN QUERY PLAN "+b.String(), b.args...)
		must(t, err)
		var steps []string
		for _, row := range res.rows {
			if step := row[3].(string); row[1] == int64(0) && !strings.HasPrefix(step, "LIST") {
				steps = append(steps, step)
			}
		}
		if got := strings.Join(steps, "; "); got != "SEARCH mortise_jobs USING "+c.want {
			t.Errorf("%s\ngot  %s\nwant %s", b, got, c.want)
		}
	}
}

// BenchmarkCommit writes what a small step does: two new records, and a changed one.
func BenchmarkCommit(b *testing.B) {
	for name, opts := range map[string][]Option{"grouped": nil, "alone": {func(o *commit.Options) { o.MaxGroup = 1 }}} {
		b.Run(name, func(b *testing.B) {
			_, db := start(b, filepath.Join(b.TempDir(), "db"), opts...)
			b.ReportAllocs()
			b.SetParallelism(32)
			b.ResetTimer()
			b.RunParallel(func(pb *testing.PB) {
				data, own := make([]byte, 400), &job{}
				for pb.Next() {
					key, err := db.Keys(b.Context(), 3)
					own.Key = cmp.Or(own.Key, key+2)
					batch := db.Begin()
					jobs.InsertFresh(batch, &job{Key: key, Instance: key, Data: data})
					jobs.InsertFresh(batch, &job{Key: key + 1, Instance: key, Data: data})
					jobs.Save(batch, own)
					if err := errors.Join(err, db.Commit(b.Context(), batch)); err != nil {
						b.Error(err)
					}
				}
			})
			b.ReportMetric(float64(db.Stats().Commits)/float64(db.Stats().Flushes), "commits/flush")
		})
	}
}
