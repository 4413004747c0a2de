package e2e_test

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

const upToDate = "the database is up to date, at schema version 2\n"

// mustRun runs a command to its end, and returns all that it printed.
func mustRun(tb testing.TB, status int, args ...string) string {
	tb.Helper()
	p := e2e.Start(tb, args...)
	if got := p.Wait(); got != status {
		tb.Fatalf("mortise %s ended with %d, want %d", args[0], got, status)
	}
	return p.Output()
}

func wantText(tb testing.TB, text string, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			tb.Fatalf("%q is missing from:\n%s", part, text)
		}
	}
}

func openDB(tb testing.TB, url string) *commit.DB {
	db := must(teststore.Open(tb.Context(), url))(tb)
	tb.Cleanup(func() { check(tb, db.Close()) })
	return db
}

// plainly keeps the client from sending a deployment's option that the first release refuses.
func plainly(ctx context.Context) context.Context { return mortise.WithRollback(ctx) }

// firstReleaseWith serves a database in which count instances wait for a job.
func firstReleaseWith(t *testing.T, url string, count int) (*e2e.Server, *client.Tenant) {
	old := e2e.ServeFirstRelease(t, url)
	tenant := old.Client.Tenant("default")
	must(tenant.Deploy(plainly(t.Context()), mortise.Document{Data: bp.Line("p", bp.Service("work"))}))(t)
	starts := make([]func() error, count)
	for i := range starts {
		starts[i] = func() error { return et.Err(tenant.Start(t.Context(), "p", nil)) }
	}
	for _, err := range et.Race(starts...) {
		check(t, err)
	}
	return old, tenant
}

// revisions reads those of all instances, in a database of any format.
func revisions(t *testing.T, db *commit.DB) map[any]int64 {
	type instance struct {
		store.Meta
		Key int64 `store:"key,key"`
	}
	all := map[any]int64{}
	for _, in := range must(store.Declare[instance]("instances").Find(t.Context(), db, store.Query{AllTenants: true}))(t) {
		all[in.Key] = in.Rev
	}
	return all
}

func wantPartitions(t *testing.T, db *commit.DB) {
	t.Helper()
	kind := step.Records.Kind
	for _, row := range must(db.Find(t.Context(), store.Query{Kind: kind, AllTenants: true}))(t) {
		et.Equal[any](t, row.Values[kind.Column(store.PartitionColumn)], kind.PartitionOf(row.Values))
	}
}

func TestARunningNodeOfTheFirstReleaseStopsWriting(t *testing.T) {
	testdb.EachFresh(t, func(t *testing.T, url string) {
		t.Parallel() // an idle node logs the refusal at its next heartbeat
		ctx, db := t.Context(), openDB(t, url)
		old, tenant := firstReleaseWith(t, url, 1)
		draft := must(tenant.CreateDraft(ctx, "draft", bp.Line("draft")))(t)
		must(tenant.KV().Put(ctx, "k", 1, 0))(t)

		plan := mustRun(t, 0, "upgrade", "--db", url, "--dry-run")
		wantText(t, plan, "has schema version 1", "prepare  build the index", "switch   "+store.Format1Sealing, "finish   give older records their partition", "finish   drop the index")
		for _, command := range [][]string{{"key", "list"}, {"bench", "--duration", "1ms"}, {"test", must(filepath.Abs("../../../examples/order"))(t)}} {
			wantText(t, mustRun(t, 1, append(command, "--db", url)...), "has schema version 1", `run "mortise upgrade"`)
		}
		et.Equal(t, mustRun(t, 0, "upgrade", "--db", url, "--dry-run"), plan)
		wantText(t, mustRun(t, 0, "upgrade", "--db", url, "--prepare"), "the database is prepared")
		if left := mustRun(t, 0, "upgrade", "--db", url, "--dry-run"); strings.Contains(left, "prepare") {
			t.Errorf("after --prepare, the plan is:\n%s", left)
		}
		old.Restart() // which a prepared database still allows
		tenant = old.Client.Tenant("default")
		check(t, old.Client.Ping(ctx))

		// Every start that the old node confirms, up to the switch, must be there afterwards.
		var writers sync.WaitGroup
		confirmed := make([][]mortise.Key, 2)
		for i := range confirmed {
			writers.Go(func() {
				for {
					in, err := tenant.Start(ctx, "p", nil)
					if err != nil {
						return
					}
					confirmed[i] = append(confirmed[i], in.Key)
				}
			})
		}
		fresh := e2e.Serve(t, url)
		atSwitch := revisions(t, db)
		writers.Wait()
		for _, key := range append(confirmed[0], confirmed[1]...) {
			must(fresh.Client.Tenant("default").Instance(ctx, key))(t)
		}

		for name, err := range map[string]error{
			"a start":      et.Err(tenant.Start(ctx, "p", nil)),
			"a deletion":   et.Err(tenant.KV().TryDelete(ctx, "k")),
			"a lease":      et.Err(tenant.ActivateJobs(ctx, mortise.JobRequest{Type: "work"})),
			"a deployment": et.Err(tenant.Deploy(plainly(ctx), mortise.Document{Data: bp.Line("other")})),
			"an edit":      et.Err(tenant.SaveDraft(ctx, "draft", draft.ETag, bp.Line("draft", bp.User("task")))),
			"a pause":      old.Client.Pause(ctx, "", ""),
		} {
			if code := mortise.CodeOf(err); err == nil || code != mortise.ErrStoreUnavailable && code != mortise.ErrInternal {
				t.Errorf("%s on the old node gave %v", name, err)
			}
		}
		if !strings.HasPrefix(url, "sqlite:") {
			et.Refused(t, old.Client.Ping(ctx), mortise.ErrStoreUnavailable)
		}
		wantText(t, fmt.Sprint(lockASlotOfFormat1(ctx, db)), store.Format1Refusal)
		old.Await(regexp.QuoteMeta(store.Format1Refusal))
		fresh.Await("the upgrade of the database is finished")
		et.Equal(t, revisions(t, db), atSwitch)
		wantPartitions(t, db)
		must(fresh.Client.Tenant("default").SaveDraft(ctx, "draft", draft.ETag, bp.Line("draft", bp.User("task"))))(t)
		et.Equal(t, mustRun(t, 0, "upgrade", "--db", url, "--dry-run"), upToDate)

		again := e2e.StartFirstRelease(t, "serve", "--db", url, "--listen", "127.0.0.1:0")
		et.Equal(t, again.Wait(), 1)
		wantText(t, again.Output(), "the database has schema version 2, and this release of Mortise knows only up to 1")
	})
}

// lockASlotOfFormat1 does what that format's lent transactions do first.
func lockASlotOfFormat1(ctx context.Context, db *commit.DB) error {
	type slot struct {
		store.Meta
		Slot int64 `store:"slot,key"`
	}
	return db.Apply(ctx, &store.Write{Op: store.Check, Kind: store.Declare[slot]("slots").Kind, Row: store.Row{Values: []any{store.Cluster, int64(7)}}, Expect: 1})
}

func TestAnUpgradeGoesOnAfterKill9(t *testing.T) {
	testdb.EachFresh(t, func(t *testing.T, url string) {
		t.Parallel()
		old, _ := firstReleaseWith(t, url, 100)
		old.Signal(os.Interrupt)
		old.Wait()
		db := openDB(t, url)
		before, target := revisions(t, db), e2e.SQLite(t)
		wantText(t, mustRun(t, 1, "copy", "--from", url, "--to", target), `(schema version 1); back it up, run "mortise upgrade" on it`)

		places := []string{"prepare: create", "prepare: build", "switch: stop", "switch: record", "finish: give", "finish: drop"}
		if strings.HasPrefix(url, "mongodb") && testdb.Size(0, 1) == 0 {
			places = []string{"prepare: build", "finish: give"} // its lock outlives each kill by 15 seconds
		}
		for _, place := range places {
			p := e2e.Start(t, "upgrade", "--db", url)
			p.Await(place + "|up to date") // a quick step may be over before the kill arrives
			p.Kill()
		}
		wantText(t, mustRun(t, 0, "upgrade", "--db", url), upToDate)
		et.Equal(t, mustRun(t, 0, "upgrade", "--db", url, "--dry-run"), upToDate)
		et.Equal(t, revisions(t, db), before)
		wantPartitions(t, db)
		jobs := must(e2e.Serve(t, url).Client.Tenant("default").ActivateJobs(t.Context(), mortise.JobRequest{Type: "work", Max: 200}))(t)
		et.Equal(t, len(jobs), 100)
	})
}

func TestAHalfUpgradedDatabaseShowsItsProgressAndIsNotCopied(t *testing.T) {
	url, target := e2e.SQLite(t), e2e.SQLite(t)
	old, _ := firstReleaseWith(t, url, 20)
	old.Signal(os.Interrupt)
	old.Wait()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	db := must(teststore.OpenStore(ctx, url))(t)
	var reached mortise.UpgradeStep
	err := mortise.Upgrade(ctx, db, func(step mortise.UpgradeStep) {
		if step.Done > 0 && step.Total > 0 {
			reached = step
			stop()
		}
	})
	wantText(t, fmt.Sprint(err), "canceled")
	check(t, db.Close())
	wantText(t, mustRun(t, 0, "upgrade", "--db", url, "--dry-run"), fmt.Sprintf("%s (%d of %d records)", reached.Description, reached.Done, reached.Total))
	wantText(t, mustRun(t, 1, "copy", "--from", url, "--to", target), `the upgrade of the source is not finished; run "mortise upgrade" on it`)
	mustRun(t, 0, "upgrade", "--db", url)
	mustRun(t, 0, "copy", "--from", url, "--to", target)
	et.Equal(t, maps.Equal(revisions(t, openDB(t, target)), revisions(t, openDB(t, url))), true)
}

func TestNodesThatStartTogetherUpgradeOnce(t *testing.T) {
	together := func(t *testing.T, direct, url string) {
		firstReleaseWith(t, direct, 50)
		var nodes []*e2e.Process
		for range 3 {
			nodes = append(nodes, e2e.Start(t, "serve", "--db", url, "--listen", "127.0.0.1:0"))
		}
		switches := 0
		for _, node := range nodes {
			tenant := must(client.New(node.Await(`listening on (\S+)\s`)[1]))(t).Tenant("default")
			et.Equal(t, len(must(tenant.ActivateJobs(t.Context(), mortise.JobRequest{Type: "work", Max: 10, Lease: time.Hour}))(t)), 10)
			switches += strings.Count(node.Output(), "record schema version 2")
		}
		et.Equal(t, switches, 1)
		for _, node := range nodes {
			if strings.Contains(node.Output(), "record schema version 2") {
				node.Await("the upgrade of the database is finished")
			}
		}
		et.Equal(t, mustRun(t, 0, "upgrade", "--db", url, "--dry-run"), upToDate)
		wantPartitions(t, openDB(t, direct))
	}
	testdb.EachFresh(t, func(t *testing.T, url string) { together(t, url, url) })
	t.Run("pgbouncer", func(t *testing.T) {
		url := testdb.Fresh(t, testdb.Postgres)
		together(t, url, testdb.StartBouncer(t, url, "default_pool_size=2"))
	})
}
