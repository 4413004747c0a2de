package postgres

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"sync"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

type counted struct {
	store.Meta
	Name   string `store:"name,key"`
	Number int64  `store:"number,key"`
	Count  int64  `store:"count"`
	Data   []byte `store:"data"`
}

var countedRecords = store.Declare[counted]("counted")

func withCounted(t *testing.T) (d *driver, put func(name string, number, count int64)) {
	d = open(t, testdb.Fresh(t, testdb.Postgres)).driver
	table := d.statements.table(countedRecords.Kind)
	if _, err := d.pool.Exec(t.Context(), createTable(table, countedRecords.Kind)); err != nil {
		t.Fatal(err)
	}
	return d, func(name string, number, count int64) {
		_, err := d.pool.Exec(t.Context(), "INSERT INTO "+table+" (tenant, name, number, count) VALUES ('t', $1, $2, $3) ON CONFLICT (tenant, name, number) DO UPDATE SET count = $3", name, number, count)
		if err != nil {
			t.Error(err)
		}
	}
}

func TestASharedReadGivesEachKeyWhatItsOwnWould(t *testing.T) {
	d, put := withCounted(t)
	put("a", 1, 10)
	put("a", 2, 20)
	put("b", 1, 30)
	keys := [][]any{{"t", "b", int64(1)}, {"t", "b", int64(2)}, {"t", "a", int64(1)}, {"u", "a", int64(1)}, {"t", "b", int64(1)}}
	rows, err := d.getMany(t.Context(), countedRecords.Kind, keys)
	if err != nil {
		t.Fatal(err)
	}
	for i, key := range keys {
		if alone, _, err := d.session.Get(t.Context(), countedRecords.Kind, key); err != nil || !reflect.DeepEqual(rows[i], alone) {
			t.Errorf("%v reads as %v, and alone as %v, %v", key, rows[i], alone, err)
		}
	}
}

func TestASharedReadSeesEveryWriteThatCameBeforeIt(t *testing.T) {
	d, put := withCounted(t)
	var callers sync.WaitGroup
	for caller := range int64(32) {
		callers.Go(func() {
			for count := range int64(20) {
				put("a", caller, count)
				if rec, err := countedRecords.Get(t.Context(), d, "t", "a", caller); err != nil || rec == nil || rec.Number != caller || rec.Count != count {
					t.Errorf("caller %d wrote %d, and read %+v, %v", caller, count, rec, err)
				}
			}
		})
	}
	callers.Wait()
}

func TestAReadDependsNeitherOnOneThatHangsNorOnOneThatLeaves(t *testing.T) {
	d, put := withCounted(t)
	put("a", 1, 10)
	g := &getter{running: 1} // that statement never ends
	d.getters.Store(countedRecords.Kind, g)
	read := func(ctx context.Context) error {
		rec, err := countedRecords.Get(ctx, d, "t", "a", 1)
		if err == nil && (rec == nil || rec.Count != 10) {
			err = fmt.Errorf("read %+v", rec)
		}
		return err
	}
	if err := read(t.Context()); err != nil {
		t.Fatal(err)
	}

	shared, _ := g.join([]any{"t", "a", int64(2)})
	follower := make(chan error)
	go func() { follower <- read(t.Context()) }()
	for joined := false; !joined; runtime.Gosched() {
		g.mu.Lock()
		joined = len(shared.keys) == 2
		g.mu.Unlock()
	}
	g.send(shared, func() ([]store.Row, error) { return nil, errors.New("the sender has left") })
	if err := <-follower; err != nil {
		t.Error(err)
	}
}
