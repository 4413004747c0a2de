package upgrade

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// takeOverAfter is how long a backfill that another process works on must stand still,
// before this one goes on with it.
const takeOverAfter = 2 * time.Second

// busyPause follows a batch whose records another transaction holds.
const busyPause = 100 * time.Millisecond

// progressRecord says how far a step or a backfill has come.
type progressRecord struct {
	store.Meta
	Name string `store:"name,key"`
	// Shape is that of the upgrade, for a backfill that each upgrade repeats.
	Shape   string `store:"shape"`
	Records int64  `store:"records"`
	Done    bool   `store:"done"`
	Cursor  []byte `store:"cursor"`
}

var progress = store.Declare[progressRecord]("upgrade_steps")

func putProgress(ctx context.Context, db *commit.DB, p *progressRecord) error {
	return db.Apply(ctx, &store.Write{Op: store.Put, Kind: progress.Kind, Row: store.Row{Values: progress.Values(p), Rev: db.Begin().Rev()}})
}

// task is a backfill: one of the schema's, or one that follows from its kinds.
type task struct {
	name, stage, shape string
	// kinds are those whose records it goes through, if that is known.
	kinds []*store.Kind
	// batch prepares the work after the cursor, in b or in the result's writes.
	batch func(ctx context.Context, b *store.Batch, cursor []byte) (batchResult, error)
	// direct is true if b holds only the progress. It then needs no node to commit it.
	direct bool
}

type batchResult struct {
	writes  []*store.Write
	next    []byte // nil after the last batch
	records int
}

// tasks lists the backfills in their order. The schema's come first, because users can
// tell whether those are done.
func (u *upgrader) tasks() []task {
	tasks := []task{u.partitioning()}
	if filler, ok := u.db.Driver().(store.Filler); ok {
		tasks = append(tasks, u.overKinds("write the new columns into older records", u.dataKinds(), func(ctx context.Context, kind *store.Kind, cursor []byte) (r batchResult, err error) {
			r.next, r.records, err = filler.Fill(ctx, kind, cursor)
			return r, err
		}))
	}
	return append(u.declaredTasks(), slices.DeleteFunc(tasks, func(t task) bool { return len(t.kinds) == 0 })...)
}

func (u *upgrader) declaredTasks() (tasks []task) {
	for _, backfill := range u.Backfills {
		tasks = append(tasks, task{name: backfill.Name, stage: StageFinish, batch: func(ctx context.Context, b *store.Batch, cursor []byte) (r batchResult, err error) {
			r.next, r.records, err = backfill.Batch(ctx, b, cursor)
			return r, err
		}})
	}
	return tasks
}

func (u *upgrader) dataKinds() []*store.Kind { return dataKinds(u.kinds) }

// dataKinds leaves out the kinds that describe one database and its nodes.
func dataKinds(all []*store.Kind) []*store.Kind {
	return slices.DeleteFunc(slices.Clone(all), func(k *store.Kind) bool { return k != store.Counters() && slices.Contains(ownKinds(), k) })
}

// overKinds makes a task that goes through kinds in turn. Its cursor is a kind's
// name, a zero byte, and the cursor within that kind.
func (u *upgrader) overKinds(name string, kinds []*store.Kind, batch func(context.Context, *store.Kind, []byte) (batchResult, error)) task {
	cursorAt := func(i int, within []byte) []byte { return slices.Concat([]byte(kinds[i].Name), []byte{0}, within) }
	return task{name: name, stage: StageFinish, shape: u.shape, kinds: kinds, direct: true,
		batch: func(ctx context.Context, _ *store.Batch, cursor []byte) (batchResult, error) {
			i, within := 0, []byte(nil)
			if end := slices.Index(cursor, 0); end >= 0 {
				// The shape fixes the kinds, so the name is among them.
				i, within = slices.IndexFunc(kinds, func(k *store.Kind) bool { return k.Name == string(cursor[:end]) }), cursor[end+1:]
			}
			r, err := batch(ctx, kinds[i], within)
			if r.next != nil {
				r.next = cursorAt(i, r.next)
			} else if i+1 < len(kinds) {
				r.next = cursorAt(i+1, nil)
			}
			return r, err
		}}
}

// resume returns the task's progress, from the stored record if that is of this upgrade.
func (t task) resume(stored *progressRecord) *progressRecord {
	if stored == nil {
		stored = &progressRecord{Name: t.name, Shape: t.shape}
	}
	if stored.Shape != t.shape {
		stored.Shape, stored.Records, stored.Done, stored.Cursor = t.shape, 0, false, nil
	}
	return stored
}

// backfill returns once t is done, or the schema's record no longer has the given shape.
//
// Each batch replaces the progress on condition of its revision, so none counts twice. Of
// two processes that try, the loser watches the record, and goes on if it stands still.
func (u *upgrader) backfill(ctx context.Context, t task, whileShape string) (err error) {
	step := Step{Stage: t.stage, Description: t.name}
	for seen, first := int64(0), true; ; first = false {
		began := time.Now()
		if stored, err := u.db.ReadSchema(ctx); err != nil || stored == nil || stored.Shape != whileShape {
			return err
		}
		p, err := progress.Get(ctx, u.db, store.Cluster, t.name)
		if err != nil {
			return err
		}
		p = t.resume(p)
		if p.Done && first {
			return nil
		}
		if first && u.counts {
			if step.Total, err = countRecords(ctx, u.db, t.kinds); err != nil {
				return err
			}
		}
		// Records come and go meanwhile, so the count is an estimate until the end.
		step.Done = p.Records
		if step.Total > 0 && (p.Done || step.Done > step.Total) {
			step.Total = step.Done
		}
		u.report(step)
		if p.Done {
			return nil
		}
		pause, rival := takeOverAfter, !first && p.Rev != seen
		seen = p.Rev
		if !rival {
			pause = 0
			switch err := u.commitBatch(ctx, t, p); {
			case err == nil:
				seen = p.Rev
			case errors.Is(err, store.ErrBusy):
				pause = busyPause
			case !store.IsConflict(err):
				return fmt.Errorf("cannot %s: %w", t.name, err)
			}
		}
		if !rival && u.yields {
			pause = max(pause, min(time.Since(began), takeOverAfter/4))
		}
		if err := sleep.For(ctx, pause); err != nil {
			return err
		}
	}
}

func (u *upgrader) commitBatch(ctx context.Context, t task, p *progressRecord) error {
	b := u.db.Begin()
	r, err := t.batch(ctx, b, p.Cursor)
	if err != nil {
		return err
	}
	p.Cursor, p.Records, p.Done = r.next, p.Records+int64(r.records), r.next == nil
	progress.Save(b, p)
	if !t.direct {
		return u.db.Commit(ctx, b)
	}
	sealed, err := b.Seal()
	if err != nil {
		return err
	}
	return u.db.Apply(ctx, append(sealed.Writes, r.writes...)...)
}

func countRecords(ctx context.Context, r store.Reader, kinds []*store.Kind) (total int64, err error) {
	for _, kind := range kinds {
		counts, err := r.Count(ctx, store.Query{Kind: kind, AllTenants: true}, "")
		if err != nil {
			return 0, err
		}
		total += counts[nil]
	}
	return total, nil
}
