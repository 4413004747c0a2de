package upgrade

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

const (
	// retryEvery is how soon a node goes on with an upgrade that failed in the background.
	retryEvery = 5 * time.Second
	// headStart is how long a starting node works on the schema's backfills before it
	// serves. So in a small database, nobody ever sees them half done.
	headStart = time.Second
	// logEvery spaces out the log's lines about one step.
	logEvery = 30 * time.Second
)

// upgrader is one attempt to upgrade one database.
type upgrader struct {
	Schema
	db     *commit.DB
	kinds  []*store.Kind
	shape  string
	report func(Step)
	// counts says whether a backfill reports its total, for which it counts whole tables.
	counts bool
	// yields says whether a backfill leaves half of the time to the nodes.
	yields bool
}

func (s Schema) upgrader(db *commit.DB, report func(Step)) (_ *upgrader, err error) {
	u := &upgrader{Schema: s, db: db, report: report}
	u.kinds, u.shape, err = s.all()
	return u, err
}

// Upgrade implements commit.Upgrader. It returns after the switch, and finishes in the
// background. A database that is up to date costs one read, and takes no lock.
func (s Schema) Upgrade(ctx context.Context, db *commit.DB, join func(context.Context) error) error {
	u, err := s.upgrader(db, logSteps(db.Logger()))
	if err != nil {
		return err
	}
	at, err := u.start(ctx, join)
	if err != nil || at != finishing {
		return err
	}
	brief, cancel := context.WithTimeout(ctx, headStart)
	defer cancel()
	for _, t := range u.declaredTasks() {
		if u.backfill(brief, t, shapeIn(finishing, u.shape)) != nil {
			break // the background goes on from there, and reports any failure
		}
	}
	u.yields = true
	db.Background(u.finishInBackground)
	return nil
}

// Run does the whole upgrade before it returns. It starts db.
func (s Schema) Run(ctx context.Context, db *commit.DB, report func(Step)) error {
	u, err := s.upgrader(db, report)
	if err != nil {
		return err
	}
	u.counts = true
	if err := db.Start(ctx, foreground{u}); err != nil {
		return err
	}
	return u.finish(ctx)
}

// foreground is a commit.Upgrader that leaves the last stage to its caller.
type foreground struct{ *upgrader }

func (f foreground) Upgrade(ctx context.Context, _ *commit.DB, join func(context.Context) error) error {
	_, err := f.start(ctx, join)
	return err
}

// Prepare does all that older nodes do not notice, and stops before the switch.
func (s Schema) Prepare(ctx context.Context, db *commit.DB, report func(Step)) error {
	u, err := s.upgrader(db, report)
	if err != nil {
		return err
	}
	var stored *commit.StoredSchema
	err = db.Driver().Exclusive(ctx, func(ctx context.Context) error {
		stored, err = u.prepare(ctx)
		return err
	})
	// The pass after the switch then has only what the older nodes wrote since.
	early := u.partitioning()
	if err != nil || stored == nil || u.stateOf(stored, u.shape) != outdated || len(early.kinds) == 0 {
		return err
	}
	early.name, early.stage = "early "+early.name, StagePrepare
	u.counts, u.yields = true, true
	return u.backfill(ctx, early, stored.Shape)
}

// start takes the database past the switch, and joins it.
func (u *upgrader) start(ctx context.Context, join func(context.Context) error) (at state, err error) {
	// This read fails on an empty or an older database. Any other cause fails again below.
	stored, _ := u.db.ReadSchema(ctx)
	if err := u.canOpen(stored); err != nil {
		return at, err
	}
	at = u.stateOf(stored, u.shape)
	if at < finishing {
		err = u.db.Driver().Exclusive(ctx, func(ctx context.Context) error {
			at, err = u.prepareAndSwitch(ctx, join)
			return err
		})
	} else if at == current {
		err = distribute(ctx, u.db, u.kinds)
	}
	if err != nil {
		return at, err
	}
	u.expectMissing(at != current)
	return at, join(ctx)
}

// prepare adds what the tables lack, and returns the schema's record. The caller holds the lock.
func (u *upgrader) prepare(ctx context.Context) (*commit.StoredSchema, error) {
	stored, err := readSchema(ctx, u.db)
	if err == nil {
		err = u.canOpen(stored)
	}
	if err != nil || u.stateOf(stored, u.shape) != outdated {
		return stored, err
	}
	changes, err := additions(ctx, u.db, u.kinds)
	if err != nil {
		return nil, err
	}
	views, err := u.planViews(ctx, u.db)
	if err != nil {
		return nil, err
	}
	changes = append(changes, views...)
	if stored == nil && !u.counts { // a node's first start is no upgrade to tell of
		return nil, (&upgrader{db: u.db, report: func(Step) {}}).apply(ctx, StagePrepare, changes)
	}
	return stored, u.apply(ctx, StagePrepare, changes)
}

func (u *upgrader) prepareAndSwitch(ctx context.Context, join func(context.Context) error) (state, error) {
	stored, err := u.prepare(ctx)
	at := u.stateOf(stored, u.shape)
	switch {
	case err != nil:
		return at, err
	case stored == nil:
		if err := distribute(ctx, u.db, u.kinds); err != nil {
			return at, err
		}
		return current, u.install(ctx, u.db, u.shape)
	case at == current: // by another node, while this one waited
		return at, distribute(ctx, u.db, u.kinds)
	case at == finishing:
		return at, nil
	case at == outdated:
		if err := u.stopOlderNodes(ctx, stored); err != nil {
			return at, err
		}
	}
	// Joining waits for the transactions of older nodes, and fails their later ones.
	u.expectMissing(true)
	if err := join(ctx); err != nil {
		return at, err
	}
	if err := u.runSteps(ctx); err != nil {
		return at, err
	}
	return finishing, u.db.WriteSchema(ctx, u.Version, shapeIn(finishing, u.shape))
}

// install records the schema of a database that has no older records.
func (s Schema) install(ctx context.Context, db *commit.DB, shape string) error {
	for _, backfill := range s.Backfills {
		if err := putProgress(ctx, db, &progressRecord{Name: backfill.Name, Done: true}); err != nil {
			return err
		}
	}
	return db.WriteSchema(ctx, s.Version, shape)
}

// stopOlderNodes notes the steps first, since the version that tells which are due is then gone.
func (u *upgrader) stopOlderNodes(ctx context.Context, stored *commit.StoredSchema) error {
	for version := range u.Steps {
		if version > stored.Version && version <= u.Version {
			if err := putProgress(ctx, u.db, &progressRecord{Name: stepName(version)}); err != nil {
				return err
			}
		}
	}
	if isFormat1(stored) {
		if err := u.seal(ctx); err != nil {
			return err
		}
	}
	u.report(u.switchStep())
	return u.db.WriteSchema(ctx, u.Version, shapeIn(switching, u.shape))
}

func (u *upgrader) switchStep() Step {
	return Step{Stage: StageSwitch, Description: fmt.Sprintf("record schema version %d, which older releases refuse", u.Version)}
}

func stepName(version int) string { return fmt.Sprint("convert records to version ", version) }

func (u *upgrader) runSteps(ctx context.Context) error {
	for _, version := range slices.Sorted(maps.Keys(u.Steps)) {
		p, err := progress.Get(ctx, u.db, store.Cluster, stepName(version))
		if err != nil {
			return err
		}
		if p == nil || p.Done {
			continue
		}
		u.report(Step{Stage: StageSwitch, Description: p.Name})
		if err := u.Steps[version](ctx, u.db); err != nil {
			return fmt.Errorf("cannot %s: %w", p.Name, err)
		}
		p.Done = true
		if err := putProgress(ctx, u.db, p); err != nil {
			return err
		}
	}
	return nil
}

func (u *upgrader) expectMissing(expect bool) {
	if filler, ok := u.db.Driver().(store.Filler); ok {
		filler.ExpectMissing(expect)
	}
}

// finish runs on every node that started before it was done. They share the backfills,
// and the rest is safe to repeat.
func (u *upgrader) finish(ctx context.Context) error {
	for _, t := range u.tasks() {
		if err := u.backfill(ctx, t, shapeIn(finishing, u.shape)); err != nil {
			return err
		}
	}
	return u.db.Driver().Exclusive(ctx, func(ctx context.Context) error {
		stored, err := u.db.ReadSchema(ctx)
		at := u.stateOf(stored, u.shape)
		if err != nil || at < finishing { // another release has taken over
			return err
		}
		u.expectMissing(false)
		changes, err := drops(ctx, u.db, u.kinds)
		if err == nil {
			err = u.apply(ctx, StageFinish, changes)
		}
		if err == nil {
			err = distribute(ctx, u.db, u.kinds)
		}
		if err != nil || at == current {
			return err
		}
		return u.db.WriteSchema(ctx, u.Version, u.shape)
	})
}

func (u *upgrader) finishInBackground(ctx context.Context) {
	for {
		err := u.finish(ctx)
		if err == nil {
			u.db.Logger().Info("the upgrade of the database is finished")
			return
		}
		// A node that is closing fails its writes before it ends the context.
		if sleep.For(ctx, retryEvery) != nil {
			return
		}
		u.db.Logger().Warn("the upgrade of the database was held up, and goes on", "error", err)
	}
}

func logSteps(logger *slog.Logger) func(Step) {
	var (
		last   Step
		logged time.Time
	)
	return func(s Step) {
		if s.Description == last.Description && s.Waiting == last.Waiting && time.Since(logged) < logEvery {
			return
		}
		last, logged = s, time.Now()
		switch {
		case s.Waiting:
			logger.Warn("the upgrade of the database waits for another transaction to end", "step", s.Description)
		case s.Done > 0:
			logger.Info("upgrading the database", "step", s.Description, "records", s.Done)
		default:
			logger.Info("upgrading the database", "step", s.Description)
		}
	}
}
