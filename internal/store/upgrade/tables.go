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

// whileBusy repeats try until it gets its locks. Each try may hold writers up for
// a moment, so the pauses grow to a second.
func whileBusy(ctx context.Context, waiting func(), try func() error) error {
	for pause := 50 * time.Millisecond; ; pause = min(2*pause, time.Second) {
		if err := try(); !errors.Is(err, store.ErrBusy) {
			return err
		}
		if pause == time.Second {
			waiting()
		}
		if err := sleep.For(ctx, pause); err != nil {
			return err
		}
	}
}

func planTables(ctx context.Context, db *commit.DB, kinds []*store.Kind) (changes []store.Change, err error) {
	err = whileBusy(ctx, func() {}, func() error {
		changes, err = db.Driver().Plan(ctx, kinds)
		return err
	})
	return changes, err
}

func isDrop(c store.Change) bool { return c.Action == store.DropIndex }

// additions lists the changes that the stage "prepare" has left to make.
func additions(ctx context.Context, db *commit.DB, kinds []*store.Kind) ([]store.Change, error) {
	changes, err := planTables(ctx, db, kinds)
	return slices.DeleteFunc(changes, isDrop), err
}

// planViews lists the changes that create the schema's missing views. They follow those to its tables.
func (s Schema) planViews(ctx context.Context, db *commit.DB) ([]store.Change, error) {
	if len(s.Views) == 0 {
		return nil, nil
	}
	return db.Driver().PlanViews(ctx, s.Views)
}

// ensureViews creates those that are missing, once their tables exist.
func (s Schema) ensureViews(ctx context.Context, db *commit.DB) error {
	changes, err := s.planViews(ctx, db)
	if err != nil {
		return err
	}
	return (&upgrader{db: db, report: func(Step) {}}).apply(ctx, StagePrepare, changes)
}

// drops lists the indexes that only older nodes used.
func drops(ctx context.Context, db *commit.DB, kinds []*store.Kind) ([]store.Change, error) {
	changes, err := planTables(ctx, db, kinds)
	return slices.DeleteFunc(changes, func(c store.Change) bool { return !isDrop(c) }), err
}

// Ensure creates whichever of the kinds' tables, columns and indexes are missing.
func Ensure(ctx context.Context, db *commit.DB, kinds ...*store.Kind) error {
	changes, err := additions(ctx, db, kinds)
	if err != nil {
		return err
	}
	return (&upgrader{db: db, report: func(Step) {}}).apply(ctx, StagePrepare, changes)
}

func (u *upgrader) apply(ctx context.Context, stage string, changes []store.Change) error {
	for _, c := range changes {
		step := Step{Stage: stage, Description: c.Description}
		u.report(step)
		step.Waiting = true
		switch err := whileBusy(ctx, func() { u.report(step) }, func() error { return c.Apply(ctx) }); {
		case err == nil:
		case !errors.Is(err, store.ErrDenied):
			return fmt.Errorf("cannot %s: %w", c.Description, err)
		case c.Optional:
			u.db.Logger().Warn("the upgrade leaves out a step that nodes can do without; "+askAdministrator, "step", c.Description, "error", err)
		default:
			return fmt.Errorf("cannot %s: %w; %s, and then start again", c.Description, err, askAdministrator)
		}
	}
	return nil
}

const askAdministrator = `have an administrator run the script that "mortise upgrade --db URL --script" prints`

// seal stops the nodes of format 1. It plans twice, because a driver may plan less while
// no such node runs, and one may have joined before the first plan took effect.
func (u *upgrader) seal(ctx context.Context) error {
	for range 2 {
		changes, err := u.planSeal(ctx)
		if err == nil {
			err = u.apply(ctx, StageSwitch, changes)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (u *upgrader) planSeal(ctx context.Context) (changes []store.Change, err error) {
	err = whileBusy(ctx, func() {}, func() error {
		changes, err = u.db.Driver().PlanSeal(ctx)
		return err
	})
	return changes, err
}

// distribute lets a sharded database place the records. Each must have its partition by then.
func distribute(ctx context.Context, db *commit.DB, kinds []*store.Kind) error {
	sharded, ok := db.Driver().(store.Sharded)
	if !ok {
		return nil
	}
	return sharded.Distribute(ctx, kinds)
}
