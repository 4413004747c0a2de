package simulation

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// format1 has 13 instances of the first release, at every kind of wait. Its timers are due an hour after the epoch, and one starts a 14th.
const format1 = "../project/testdata/format1.sql"

// upgrades returns a runner that gives each seed a new database of format 1.
func upgrades(t *testing.T, name string) runner {
	path := filepath.Join(t.TempDir(), "format1.db")
	fixture := must(sql.Open("sqlite", path))
	t.Cleanup(func() { ok(fixture.Close()) })
	must(fixture.ExecContext(t.Context(), string(must(os.ReadFile(format1)))))
	kinds := prepare(t, inMemory, func(*mortise.Engine) {}).kinds
	return func(seed uint64, counts map[string]int) (r result) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			url := testdb.Fresh(t, name)
			if file, isFile := strings.CutPrefix(url, "sqlite:"); isFile {
				ok(os.WriteFile(file, must(os.ReadFile(path)), 0o600))
			}
			d := connect(t, name, url)
			d.kinds = kinds
			if name != testdb.SQLite {
				copyTables(t.Context(), fixture, d)
			}
			r = inBubble(t, d, seed, counts, epoch.Add(time.Hour-2*time.Second), upgrade)
		})
		return r
	}
}

// copyTables gives another store the tables, the plain indexes and the rows of a SQLite file.
func copyTables(ctx context.Context, from *sql.DB, to *database) {
	query := func(text string, args ...any) (all [][]any) {
		rows := must(from.QueryContext(ctx, text, args...))
		defer rows.Close()
		for rows.Next() {
			values := make([]any, len(must(rows.Columns())))
			targets := make([]any, len(values))
			for i := range values {
				targets[i] = &values[i]
			}
			ok(rows.Scan(targets...))
			all = append(all, values)
		}
		ok(rows.Err())
		return all
	}
	var kinds []*store.Kind
	var writes []*store.Write
	for _, table := range query("SELECT name FROM sqlite_schema WHERE type = 'table' AND name LIKE 'mortise%'") {
		kind, names := &store.Kind{Name: table[0].(string)}, ""
		for _, c := range query("SELECT name, type, pk FROM pragma_table_info(?) WHERE name <> 'revision' ORDER BY pk = 0, pk, cid", kind.Name) {
			column := store.Column{Name: c[0].(string), Type: map[any]store.Type{"TEXT": store.Text, "INTEGER": store.Int, "BLOB": store.Bytes}[c[1]]}
			if slices.ContainsFunc(to.kinds, func(k *store.Kind) bool { // SQLite has no type for these
				return k.Name == kind.Name && slices.Contains(k.Columns, store.Column{Name: column.Name, Type: store.Bool})
			}) {
				column.Type = store.Bool
			}
			kind.Columns, kind.KeyLen, names = append(kind.Columns, column), max(kind.KeyLen, int(c[2].(int64))), names+fmt.Sprintf("%q, ", c[0])
		}
		for _, index := range query("SELECT name FROM pragma_index_list(?) WHERE origin = 'c' AND NOT partial", kind.Name) {
			kind.Indexes = append(kind.Indexes, store.On(strings.Split(strings.TrimPrefix(index[0].(string), kind.Name+":"), ",")...))
		}
		for _, values := range query("SELECT " + names + "revision FROM " + kind.Name) {
			for i, c := range kind.Columns {
				if c.Type == store.Bool {
					values[i] = values[i] != int64(0)
				} else if values[i] == nil {
					values[i] = []byte{}
				}
			}
			n := len(kind.Columns)
			writes = append(writes, &store.Write{Op: store.Put, Kind: kind, Row: store.Row{Values: values[:n], Rev: values[n].(int64)}})
		}
		kinds = append(kinds, kind)
	}
	for _, change := range must(to.Driver.Plan(ctx, kinds)) {
		ok(change.Apply(ctx))
	}
	slices.SortFunc(writes, store.ByKey)
	tx := must(to.Driver.Begin(ctx, store.Edit))
	ok(tx.Apply(ctx, writes))
	ok(tx.Commit(ctx))
}

// stage returns how far the upgrade has come: "prepare" until the switch is done, "finish", or "" at the end.
func (c *cluster) stage() (stage string) {
	_ = c.database.outside(func(ctx context.Context) error {
		stored, _ := commit.Schemas().Get(ctx, c.database, store.Cluster) // it cannot be read before its column is there
		if stored == nil || stored.Version < 2 || strings.HasSuffix(stored.Shape, "switching") {
			stage = "prepare"
		} else if strings.HasSuffix(stored.Shape, "finishing") {
			stage = "finish"
		}
		return nil
	})
	return stage
}

// answers has a call for each kind of wait in the fixture. Each may be made again.
func answers() []func(context.Context, *mortise.Tenant) error {
	return []func(context.Context, *mortise.Tenant) error{
		func(ctx context.Context, t *mortise.Tenant) error {
			page, err := t.Instances(ctx, mortise.InstanceFilter{Process: "suspended"}, mortise.Paging{})
			if err == nil && page.Items[0].State == mortise.Active {
				err = t.Unsuspend(ctx, page.Items[0].Key)
			}
			return err
		},
		func(ctx context.Context, t *mortise.Tenant) error {
			page, err := t.Incidents(ctx, mortise.IncidentFilter{}, mortise.Paging{})
			if len(page.Items) > 0 {
				err = t.ResolveIncident(ctx, page.Items[0].Key)
			}
			return err
		},
		func(ctx context.Context, t *mortise.Tenant) error {
			_, err := t.PublishMessage(ctx, mortise.Message{Name: "paid", Key: "r-1"})
			return err
		},
		func(ctx context.Context, t *mortise.Tenant) error {
			_, err := t.BroadcastSignal(ctx, "go", nil)
			return err
		},
		func(ctx context.Context, t *mortise.Tenant) error {
			_, err := t.Resources().Update(mortise.WithIdempotencyKey(ctx, "update"), "n-1", 1, mortise.Variables(`{"main":{"text":"second"}}`))
			return err
		},
	}
}

// upgrade starts nodes together on a database of format 1. Callers answer its waits, and open a
// tenant for the usual traffic, as soon as a node serves.
func upgrade(c *cluster) {
	c.upgrading = true
	c.onCrash = func() {
		if e := map[string]event{"prepare": crashInPrepare, "finish": crashInFinish}[c.stage()]; e != "" {
			c.count(e)
		}
	}
	insist := func(k *caller, call func(context.Context, *mortise.Tenant) error) {
		k.insist("write", func(ctx context.Context, _ *member, t *mortise.Tenant) error { return call(ctx, t) })
		if c.stage() == "finish" {
			c.count(writeInFinish)
		}
	}
	old := &book{tenant: "default"}
	for _, answer := range answers() {
		c.spawnFor(old, func(k *caller) { insist(k, answer) })
	}
	c.spawnFor(&book{tenant: "a"}, func(k *caller) {
		b := openTenant("a", func(call func(context.Context, *mortise.Tenant) error) { insist(k, call) })
		c.update(func() { c.books = append(c.books, b) })
	})
	c.join()
	c.join()
	c.play(3, 50, 100*time.Millisecond, slices.Concat(traffic(), mishaps(), mishaps()))
	c.until(2*settleWithin, func() string { return unless(c.stage() == "", "the upgrade has not finished") })
	c.calm()
	c.until(settleWithin, func() string { return unless(len(c.serving()) > 0, "no node serves") })

	// The tasks have waited until now, when a backfill must have put them in their lists.
	c.spawnFor(old, func(k *caller) {
		t := k.serving()[0].Tenant(old.tenant)
		for _, process := range []string{"buffered", "child"} {
			tasks := must(t.Tasks(context.Background(), mortise.TaskFilter{Search: process}, mortise.Paging{})).Items
			if len(tasks) != 1 {
				panic(violation(fmt.Sprintf("a search for the older task of %s finds %d", process, len(tasks))))
			}
			ok(t.CompleteTask(context.Background(), tasks[0].Key, nil))
		}
	})
	c.until(settleWithin, func() string {
		left := c.database.kinds[slices.IndexFunc(c.database.kinds, func(k *store.Kind) bool { return k.Name == store.Prefix+"search_backfill" })]
		return unless(len(c.database.rows(left)) == 0, "older instances are still being made searchable")
	})
	c.verify(func(m *member) {
		c.checkBooks(m)
		k := &client{world: &world{ctx: m.ctx}, tenant: m.Tenant(old.tenant), book: old}
		k.checkUpgraded(c.database, m.store)
		k.checkSearch(c.database)
	})
}

func (c *client) checkUpgraded(d *database, s mortise.Store) {
	if left := must(mortise.PlanUpgrade(c.ctx, s)).Steps; len(left) > 0 {
		c.failf("the upgrade has left %+v", left)
	}
	for _, kind := range d.kinds {
		if column := kind.Column(store.PartitionColumn); column >= kind.KeyLen {
			for _, row := range d.rows(kind) {
				if want := kind.PartitionOf(row.Values); row.Values[column] != want {
					c.failf("%s %v is in partition %d, and belongs in %d", kind.Name, row.Values[:kind.KeyLen], row.Values[column], want)
				}
			}
		}
	}
	all := must(c.tenant.Instances(c.ctx, mortise.InstanceFilter{}, mortise.Paging{})).Items
	if len(all) != 14 {
		c.failf("there are %d instances in place of 14", len(all))
	}
	for _, in := range all {
		happened := tally{}
		happened.addInstance(in, c.history(in.Key))
		for what, n := range happened {
			want := max(1, map[string]int64{"activated each": 70, "completed each": 70}[what])
			if n != want && !strings.HasPrefix(what, "failed ") && what != "activated both" { // a try may fail, and a join has two ways in
				c.failf("the older instance of %s has %q %d times", in.Process, what, n)
			}
		}
	}
}
