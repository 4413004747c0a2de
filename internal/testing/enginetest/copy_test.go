package enginetest

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/kv"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

func (n *Node) stop() {
	n.T.Helper()
	OK(n.T, n.Engine.Close())
	OK(n.T, n.DB.Close())
}

func openStore(t testing.TB, url string) mortise.Store {
	s := Must(teststore.OpenStore(t.Context(), url))(t)
	t.Cleanup(func() { OK(t, s.Close()) })
	return s
}

func copyStore(t testing.TB, from, to string, progress func(mortise.CopyProgress)) error {
	return Err(mortise.Copy(t.Context(), openStore(t, from), openStore(t, to), progress))
}

func wantError(t testing.TB, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Fatalf("the error is %v, want one with %q", err, text)
	}
}

func TestWaitingInstancesAreCopiedThroughEveryStore(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	waits := map[string]bp.Part{
		"job": bp.Service("job"), "task": bp.User("task"), "timer": bp.Catch("timer", bp.After("PT1H")),
		"message": bp.Catch("message", bp.Message("m", `"k"`)), "resource": bp.Catch("resource", ResourceSaved()),
	}
	tenants, keys := []string{"acme", "Ärzte"}, map[string]mortise.Key{}
	variables := fmt.Sprintf(`{"n":9007199254740993,"text":"\u0000%s"}`, strings.Repeat("é", 100_000))
	for _, tenant := range tenants {
		n := n.As(tenant)
		n.SaveResource("earlier") // undelivered, and not for the wait that follows
		for name, wait := range waits {
			n.Models(bp.Line("p-"+name, wait))
			keys[tenant+name] = n.Begin("p-"+name, variables)
		}
	}
	etag := Must(n.As("acme").KV().Put(t.Context(), "k", 1, 0))(t).ETag
	history := n.As("acme").Log(keys["acmejob"])
	n.Clock.Set(n.Clock.Now().Add(30 * time.Minute))
	n.stop()

	for _, name := range append(testdb.Stores()[1:], testdb.SQLite) {
		target := &Cluster{T: t, URL: testdb.URL(t, name), Clock: n.Clock}
		OK(t, copyStore(t, n.URL, target.URL, nil))
		n = target.Node(engine.Manual)
		n.Advance(0)
		for _, tenant := range tenants {
			for name := range waits {
				n.As(tenant).WantActive(keys[tenant+name], name)
			}
		}
		Equal(t, Must(n.As("acme").KV().Get(t.Context(), "k"))(t).ETag, etag)
		Equal(t, n.As("acme").Log(keys["acmejob"]), history)

		// The instances finish in a second copy on this store, and travel on from the first.
		n.stop()
		spare := &Cluster{T: t, URL: testdb.URL(t, name), Clock: engine.NewVirtualClock(n.Clock.Now())}
		OK(t, copyStore(t, n.URL, spare.URL, nil))
		finishWaits(spare.Node(engine.Manual), tenants, keys, variables)
	}
}

func finishWaits(n *Node, tenants []string, keys map[string]mortise.Key, variables string) {
	n.Advance(30*time.Minute - time.Second)
	n.As(tenants[0]).WantActive(keys[tenants[0]+"timer"], "timer")
	n.Advance(time.Second)
	for _, tenant := range tenants {
		n := n.As(tenant)
		n.Do("job", "")
		n.FinishTask()
		n.Send("m", "k", 0, "")
		n.SaveResource("later")
		n.Advance(0)
		for _, name := range []string{"job", "task", "timer", "message", "resource"} {
			n.WantState(keys[tenant+name], mortise.Completed)
			Equal(n.T, n.Completions(keys[tenant+name], name), 1)
		}
		n.WantVariables(keys[tenant+"job"], variables)
		Equal(n.T, n.Begin("p-timer", "") > keys[tenant+"timer"], true) // the key counter came along
		OK(n.T, n.Cancel(n.T.Context(), n.All("p-timer")[1].Key))
	}
	n.WantNothingLeft()
}

// filled returns a stopped SQLite database with more entries than one transaction of a copy takes.
func filled(t *testing.T) (url string, entries int64) {
	n := NewCluster(t, "sqlite:"+t.TempDir()+"/source.db").Node(engine.Manual)
	calls := make([]func() error, 1100)
	for i := range calls {
		calls[i] = func() error { return Err(n.As(fmt.Sprint("t", i%3)).KV().Put(t.Context(), fmt.Sprint("k", i), i, 0)) }
	}
	for _, err := range Race(calls...) {
		OK(t, err)
	}
	n.stop()
	return n.URL, int64(len(calls))
}

func TestInterruptedCopyIsRefusedAndRunsAgain(t *testing.T) {
	source, entries := filled(t)
	testdb.Each(t, func(t *testing.T, target string) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		_, err := mortise.Copy(ctx, openStore(t, source), openStore(t, target), func(p mortise.CopyProgress) {
			if p.Stage == "verifying" {
				cancel()
			}
		})
		wantError(t, err, "can be run again")
		wantError(t, Err(mortise.New(t.Context(), openStore(t, target))), "unfinished copy")
		wantError(t, copyStore(t, target, testdb.URL(t, testdb.SQLite), nil), "itself an unfinished copy")

		// What the first run wrote must not outlive the source's own record.
		n := NewCluster(t, source).Node(engine.Manual)
		first := Must(n.As("t0").KV().List(t.Context(), "", mortise.Paging{}))(t).Items[0]
		Must(n.As("t0").KV().TryDelete(t.Context(), first.Key))(t)
		n.stop()
		entries--
		var last mortise.CopyProgress
		OK(t, copyStore(t, source, target, func(p mortise.CopyProgress) { last = p }))
		Equal(t, last.Done, last.Total)
		Equal(t, NewCluster(t, target).Node(engine.Manual).Rows(kv.Kinds(), "kv"), entries)
	})
}

func TestCopyNoticesAChangeOnEitherSide(t *testing.T) {
	source, _ := filled(t)
	// change rewrites one entry once all are copied, past the engine and so with no node to give it away.
	change := func(url string) func(mortise.CopyProgress) {
		driver, done := commit.Unwrap(openStore(t, url)).Driver(), false
		return func(p mortise.CopyProgress) {
			if done || p.Stage != "verifying" {
				return
			}
			row := Must(driver.Find(t.Context(), store.Query{Kind: kv.Kinds()[0], AllTenants: true, Limit: 1}))(t)[0]
			row.Values[kv.Kinds()[0].Column("value")], done = []byte("-1"), true
			tx := Must(driver.Begin(t.Context(), store.Flush))(t)
			OK(t, tx.Apply(t.Context(), []*store.Write{{Op: store.Put, Kind: kv.Kinds()[0], Row: row}}))
			OK(t, tx.Commit(t.Context()))
		}
	}
	target := testdb.URL(t, testdb.SQLite)
	wantError(t, copyStore(t, source, target, change(target)), "mortise_kv differs in the target")
	err := copyStore(t, source, target, change(source))
	Refused(t, err, mortise.ErrConflict)
	wantError(t, err, "mortise_kv changed in the source")
	wantError(t, Err(mortise.New(t.Context(), openStore(t, target))), "unfinished copy")
}

func TestCopyNoticesARecordThatWentAndANodeThatCame(t *testing.T) {
	source, _ := filled(t)
	target := testdb.URL(t, testdb.SQLite)
	// once makes a progress function that acts at the first report that it accepts.
	once := func(when func(mortise.CopyProgress) bool, act func()) func(mortise.CopyProgress) {
		act = sync.OnceFunc(act)
		return func(p mortise.CopyProgress) {
			if when(p) {
				act()
			}
		}
	}
	err := copyStore(t, source, target, once(func(mortise.CopyProgress) bool { return true }, func() {
		n := NewCluster(t, source).Node(engine.Manual)
		Equal(t, Must(n.As("t0").KV().TryDelete(t.Context(), "k0"))(t), true)
		n.stop()
	}))
	wantError(t, err, "were read; stop every node first")

	atTheEnd := func(p mortise.CopyProgress) bool { return p.Stage == "rechecking" && p.Done == p.Total }
	err = copyStore(t, source, target, once(atTheEnd, func() { NewCluster(t, source).Node(engine.Manual) }))
	wantError(t, err, "the source is in use")
	wantError(t, Err(mortise.New(t.Context(), openStore(t, target))), "unfinished copy")
}

func TestCopyRefusesASourceWithOtherTables(t *testing.T) {
	source := testdb.URL(t, testdb.SQLite)
	older := openStore(t, source)
	OK(t, commit.Unwrap(older).Start(t.Context(), upgrade.Schema{Version: 1}))
	OK(t, older.Close())
	wantError(t, copyStore(t, source, testdb.URL(t, testdb.SQLite), nil), `run "mortise upgrade" on it`)
}

func TestCopyRefuses(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		other := NewCluster(t, "sqlite:"+t.TempDir()+"/other.db")
		wantError(t, copyStore(t, other.URL, n.URL, nil), "not a database of Mortise")
		wantError(t, copyStore(t, n.URL, other.URL, nil), "the source is in use")
		other.Node(engine.Manual).stop()
		wantError(t, copyStore(t, other.URL, n.URL, nil), "the target is in use")
		Must(n.KV().Put(t.Context(), "k", 1, 0))(t)
		n.stop()
		wantError(t, copyStore(t, n.URL, n.URL, nil), "the same database")
		wantError(t, copyStore(t, other.URL, n.URL, nil), "already has data, in mortise_kv")

		// A target that an engine has merely started on is empty, and the refusals did no harm.
		OK(t, copyStore(t, n.URL, other.URL, nil))
		newer := other.Node(engine.Manual)
		Equal(t, newer.Rows(kv.Kinds(), "kv"), 1)
		OK(t, newer.DB.Start(t.Context(), upgrade.Schema{Version: 99}))
		newer.stop()
		wantError(t, copyStore(t, other.URL, n.URL, nil), "schema version 99, and this release has")
		wantError(t, copyStore(t, n.URL, other.URL, nil), "another release")
	})
}
