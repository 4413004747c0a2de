package upgrade

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

const (
	// unfinishedCopy is the shape of a target from before its first record until it
	// is verified. No node starts on it, and only a copy may clear it.
	unfinishedCopy = "unfinished copy"
	// One transaction of a copy ends after this many records or bytes.
	copyRows  = 1024
	copyBytes = 4 << 20
)

// The stages of a copy. Each goes through all the records once.
const (
	stageCopying    = "copying"
	stageVerifying  = "verifying"
	stageRechecking = "rechecking"
)

// Progress says how far a copy is within one stage.
type Progress struct {
	Stage, Table string
	Done, Total  int64
}

// copier is one run of Copy.
type copier struct {
	from, to *commit.DB
	schema   Schema
	shape    string
	// all is every kind, and moved leaves out those that describe one database and its nodes.
	all, moved []*store.Kind
	copied     map[*store.Kind]*fingerprint
	progress   Progress
	report     func(Progress)
}

// Copy gives an empty database every record of another, and returns their number.
// It writes nothing to the source. Neither DB may have been started.
//
// The source is read with no snapshot, and once more after the target is verified.
// Revisions never repeat, so a record that reads the same both times did not change
// in between: the copy is the source as it stood when the first reading ended.
func Copy(ctx context.Context, from, to *commit.DB, s Schema, report func(Progress)) (records int64, err error) {
	c := &copier{from: from, to: to, schema: s, copied: map[*store.Kind]*fingerprint{}, report: report}
	if c.all, c.shape, err = s.all(); err != nil {
		return 0, err
	}
	// Without the outbox, search, the statistics and the export would never learn of the last steps.
	c.moved = append(dataKinds(c.all), store.Outbox.Kind)
	source, err := c.checkSource(ctx)
	if err != nil {
		return 0, err
	}
	err = to.Driver().Exclusive(ctx, func(ctx context.Context) error {
		if err := c.claimTarget(ctx, source); err != nil {
			return err
		}
		if err := c.fill(ctx); err != nil {
			return fmt.Errorf("the copy is unfinished, and can be run again: %w", err)
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return c.progress.Done, nil
}

func (c *copier) checkSource(ctx context.Context) (*commit.StoredSchema, error) {
	if err := c.from.Ping(ctx); err != nil {
		return nil, fmt.Errorf("the source: %w", err)
	}
	stored, err := readSchema(ctx, c.from)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the source: %w", err)
	case stored == nil:
		return nil, fault.New(fault.InvalidRequest, "the source is not a database of Mortise")
	case stored.Shape == unfinishedCopy:
		return nil, fault.New(fault.InvalidRequest, "the source is itself an unfinished copy")
	case stored.Version > c.schema.Version:
		return nil, fault.New(fault.InvalidRequest, "the source has schema version %d, and this release has %d; copy with a newer release", stored.Version, c.schema.Version)
	case c.schema.stateOf(stored, c.shape) == outdated:
		return nil, fault.New(fault.InvalidRequest, `the source has the tables of another release (schema version %d); back it up, run "mortise upgrade" on it, and copy again`, stored.Version)
	case c.schema.stateOf(stored, c.shape) != current:
		return nil, fault.New(fault.InvalidRequest, `the upgrade of the source is not finished; run "mortise upgrade" on it, and copy again`)
	}
	if c.progress.Total, err = countRecords(ctx, c.from, c.moved); err != nil {
		return nil, err
	}
	return stored, checkIdle(ctx, c.from, "source")
}

// checkIdle refuses a database that a node has open. It relies on clocks, so it
// is only an early warning. The second reading of the source finds any writer.
func checkIdle(ctx context.Context, db *commit.DB, role string) error {
	all, err := db.Nodes(ctx)
	for _, n := range all {
		if time.Since(n.LastSeen) < commit.AliveFor {
			return fault.New(fault.Conflict, "the %s is in use by a node on %q; stop it first (one that was killed counts for %v)", role, n.Host, commit.AliveFor)
		}
	}
	return err
}

// claimTarget marks the target as an unfinished copy, if it is one or has no data.
func (c *copier) claimTarget(ctx context.Context, source *commit.StoredSchema) error {
	stored, err := readSchema(ctx, c.to)
	resumed := stored != nil && stored.Shape == unfinishedCopy
	switch {
	case err != nil:
		return err
	case stored != nil && stored.Rev == source.Rev: // revisions are random, so this holds however the URLs are spelled
		return fault.New(fault.InvalidRequest, "the target is the same database as the source, or a backup of it")
	case stored != nil && !resumed && (stored.Version != c.schema.Version || stored.Shape != c.shape):
		return fault.New(fault.InvalidRequest, "the target has the tables of another release; copy into an empty database")
	}
	if err := Ensure(ctx, c.to, c.all...); err != nil {
		return err
	}
	if err := c.schema.ensureViews(ctx, c.to); err != nil {
		return err
	}
	if err := checkIdle(ctx, c.to, "target"); err != nil || resumed {
		return err
	}
	for _, kind := range c.schema.Kinds {
		counts, err := c.to.Count(ctx, store.Query{Kind: kind, AllTenants: true, Limit: 1}, "")
		if err != nil {
			return err
		}
		if counts[nil] > 0 {
			return fault.New(fault.InvalidRequest, "the target already has data, in %s; copy into an empty database", kind.Name)
		}
	}
	return c.to.WriteSchema(ctx, c.schema.Version, unfinishedCopy)
}

// fill takes a claimed target from any state to a verified copy.
func (c *copier) fill(ctx context.Context) error {
	for _, kind := range slices.Concat(c.moved, commit.NodeKinds()) {
		if err := c.transfer(ctx, c.to, kind, store.Remove, func(store.Row) {}); err != nil {
			return fmt.Errorf("clearing %s: %w", kind.Name, err)
		}
	}
	if err := distribute(ctx, c.to, c.all); err != nil {
		return err
	}
	if err := c.stage(stageCopying, func(kind *store.Kind, visit func(store.Row)) error {
		return c.transfer(ctx, c.from, kind, store.Put, visit)
	}); err != nil {
		return err
	}
	// The database's own count is the one check that does not rest on scan.
	if p := c.progress; p.Done != p.Total {
		return fault.New(fault.Conflict, "the source had %d records, and then %d were read; stop every node first", p.Total, p.Done)
	}
	if err := c.stage(stageVerifying, reading(ctx, c.to)); err != nil {
		return err
	}
	if err := c.stage(stageRechecking, reading(ctx, c.from)); err != nil {
		return err
	}
	if err := checkIdle(ctx, c.from, "source"); err != nil {
		return err
	}
	return c.schema.install(ctx, c.to, c.shape)
}

// stage walks each kind. The first stage takes the fingerprints, and the others must meet them.
func (c *copier) stage(name string, walk func(*store.Kind, func(store.Row)) error) error {
	c.progress.Stage, c.progress.Done = name, 0
	for _, kind := range c.moved {
		c.progress.Table = kind.Name
		got, want := newFingerprint(), c.copied[kind]
		err := walk(kind, func(row store.Row) {
			got.add(row)
			c.progress.Done++
			if c.progress.Done%copyRows == 0 {
				c.report(c.progress)
			}
		})
		switch {
		case err != nil:
			return fmt.Errorf("%s %s: %w", name, kind.Name, err)
		case name == stageCopying:
			c.copied[kind] = got
		case got.equal(want):
		case name == stageVerifying:
			return fmt.Errorf("%s differs in the target: %d records were written, and %d read back", kind.Name, want.count, got.count)
		default:
			return fault.New(fault.Conflict, "%s changed in the source during the copy; stop every node first", kind.Name)
		}
		c.report(c.progress)
	}
	return nil
}

func reading(ctx context.Context, db *commit.DB) func(*store.Kind, func(store.Row)) error {
	return func(kind *store.Kind, visit func(store.Row)) error {
		for row, err := range scan(ctx, db, kind) {
			if err != nil {
				return err
			}
			visit(row)
		}
		return nil
	}
}

// transfer makes one write to the target for each record that r has. Put and Remove
// have no condition, so a transaction whose answer was lost is safe to repeat.
func (c *copier) transfer(ctx context.Context, r store.Reader, kind *store.Kind, op store.Op, visit func(store.Row)) error {
	var (
		writes []*store.Write
		size   int
	)
	flush := func() error {
		err := c.to.Apply(ctx, writes...)
		writes, size = nil, 0
		return err
	}
	for row, err := range scan(ctx, r, kind) {
		if err != nil {
			return err
		}
		visit(row)
		w := &store.Write{Op: op, Kind: kind, Row: store.Row{Values: row.Values, Rev: row.Rev}}
		if op == store.Remove {
			w.Row.Values = w.Key()
		}
		writes, size = append(writes, w), size+rowSize(row)
		if len(writes) == copyRows || size >= copyBytes {
			if err := flush(); err != nil {
				return err
			}
		}
	}
	if len(writes) == 0 {
		return nil
	}
	return flush()
}
