package enginetest

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// gatedDriver lets a test stop a node in mid-decision, or cut it off.
type gatedDriver struct {
	store.Driver
	store.Sharded
	gate atomic.Pointer[gate]
	dead atomic.Bool
	// afterRead is called with the table of each read.
	afterRead atomic.Pointer[func(table string)]
	// unreadable, if set, is a table on which queries fail.
	unreadable atomic.Pointer[string]
	// layout, if set, is what the driver claims.
	layout atomic.Pointer[store.Layout]
	// onQuery is called before each read.
	onQuery atomic.Pointer[func(store.Query)]
	// afterFind is called with each query and its rows.
	afterFind atomic.Pointer[func(store.Query, []store.Row)]
}

type gate struct {
	table         string
	reached, open chan struct{}
}

func (d *gatedDriver) pass(kind *store.Kind) {
	if fn := d.afterRead.Load(); fn != nil {
		(*fn)(kind.Name)
	}
	if g := d.gate.Load(); g != nil && g.table == kind.Name && d.gate.CompareAndSwap(g, nil) {
		close(g.reached)
		<-g.open
	}
}

func (d *gatedDriver) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	defer d.pass(kind)
	q := store.Query{Kind: kind}
	for i, value := range key {
		q.Where = append(q.Where, store.Cond{Op: store.OpEq, Column: kind.Columns[i].Name, Value: value})
	}
	d.note(q)
	return d.Driver.Get(ctx, kind, key)
}

func (d *gatedDriver) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	// A test that names the mailboxes means a step's read, and not the scheduler's look for backlogs.
	if !q.AllTenants || q.Kind.Name != store.Prefix+"mailboxes" {
		defer d.pass(q.Kind)
	}
	d.note(q)
	if table := d.unreadable.Load(); table != nil && *table == q.Kind.Name {
		return nil, fault.New(fault.StoreUnavailable, "the test has made %s unreadable", *table)
	}
	rows, err := d.Driver.Find(ctx, q)
	if fn := d.afterFind.Load(); fn != nil {
		(*fn)(q, rows)
	}
	return rows, err
}

func (d *gatedDriver) Count(ctx context.Context, q store.Query, groupBy string) (map[any]int64, error) {
	d.note(q)
	return d.Driver.Count(ctx, q, groupBy)
}

func (d *gatedDriver) Layout(ctx context.Context) (*store.Layout, error) {
	if claimed := d.layout.Load(); claimed != nil {
		return claimed, nil
	}
	return d.Sharded.Layout(ctx)
}

// ActSharded makes the node work as if each partition lay on a shard of its own. It must
// work all the same, since a wrong layout may only cost time.
func (n *Node) ActSharded() {
	layout := new(store.Layout)
	for partition := range layout {
		layout[partition] = partition
	}
	n.gates.layout.Store(layout)
	OK(n.T, n.DB.ReadLayout(n.T.Context()))
}

func (d *gatedDriver) note(q store.Query) {
	if fn := d.onQuery.Load(); fn != nil {
		(*fn)(q)
	}
}

func (d *gatedDriver) Begin(ctx context.Context, mode store.Mode) (store.Tx, error) {
	if d.dead.Load() {
		return nil, fault.New(fault.StoreUnavailable, "the test has killed this node")
	}
	tx, err := d.Driver.Begin(ctx, mode)
	if err == nil && mode == store.Edit {
		tx = gatedEdit{tx, d}
	}
	return tx, err
}

// gatedEdit is the transaction through which an edit of a definition reads.
type gatedEdit struct {
	store.Tx
	driver *gatedDriver
}

func (e gatedEdit) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	defer e.driver.pass(q.Kind)
	return e.Tx.Find(ctx, q)
}

// Stall runs call until the node has read from a table, named without its prefix,
// and returns while the call stands there. Finish lets it go on, and returns its error.
func (n *Node) Stall(table string, call func() error) (finish func() error) {
	n.T.Helper()
	g := &gate{table: store.Prefix + table, reached: make(chan struct{}), open: make(chan struct{})}
	n.gates.gate.Store(g)
	done := make(chan error, 1)
	go func() { done <- call() }()
	select {
	case <-g.reached:
	case err := <-done:
		n.T.Fatalf("the call ended with %v, and never read from %s", err, table)
	}
	finish = sync.OnceValue(func() error {
		close(g.open)
		return <-done
	})
	n.T.Cleanup(func() { _ = finish() })
	return finish
}

// AfterEachRead calls fn whenever the node has read from a table, until stop is called.
func (n *Node) AfterEachRead(table string, fn func()) (stop func()) {
	n.gates.afterRead.Store(new(func(read string) {
		if read == store.Prefix+table {
			fn()
		}
	}))
	return func() { n.gates.afterRead.Store(nil) }
}

// AfterEachFind calls fn with each of the node's queries and its rows, until stop is called.
func (n *Node) AfterEachFind(fn func(store.Query, []store.Row)) (stop func()) {
	n.gates.afterFind.Store(&fn)
	return func() { n.gates.afterFind.Store(nil) }
}

// FailQueries makes the node's queries on a table fail as in an outage, until mend is called.
func (n *Node) FailQueries(table string) (mend func()) {
	n.gates.unreadable.Store(new(store.Prefix + table))
	return func() { n.gates.unreadable.Store(nil) }
}

// Kill makes the node unable to commit, as if its process had died.
func (n *Node) Kill() { n.gates.dead.Store(true) }

// Race runs the calls at once, from one barrier, and returns their errors.
func Race(calls ...func() error) []error {
	var ready, done sync.WaitGroup
	errs := make([]error, len(calls))
	ready.Add(len(calls))
	for i, call := range calls {
		done.Go(func() {
			ready.Done()
			ready.Wait()
			errs[i] = call()
		})
	}
	done.Wait()
	return errs
}

// WantNothingLeft checks that no record of a wait or claim remains, as must be so
// once every instance has ended.
func (n *Node) WantNothingLeft() {
	n.T.Helper()
	transient := map[string]bool{
		"jobs": true, "tasks": true, "task_inboxes": true, "timers": true, "incidents": true, "subscriptions": true, "mailboxes": true, "messages": true,
		"watches": true, "laggards": true, "start_locks": true, "deferred_messages": true, "suspensions": true,
	}
	for _, kind := range engine.Kinds() {
		if transient[kind.Name[len(store.Prefix):]] {
			if left := Must(n.DB.Find(n.T.Context(), store.Query{Kind: kind, AllTenants: true, Limit: 3}))(n.T); len(left) > 0 {
				n.T.Errorf("%s still has %v", kind.Name, left)
			}
		}
	}
}
