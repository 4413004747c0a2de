package upgrade

import (
	"context"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// The stages of an upgrade, in their order.
const (
	StagePrepare = "prepare"
	StageSwitch  = "switch"
	StageFinish  = "finish"
)

// Step is a part of an upgrade that is under way, or left to do.
type Step struct {
	Stage, Description string
	// Done and Total count the records of a backfill. Total is 0 if it is not known.
	Done, Total int64
	// Waiting is true while another transaction holds a lock that the step needs.
	Waiting bool
}

// Plan is what is left of an upgrade.
type Plan struct {
	// From is 0 for a new database.
	From, To int
	Steps    []Step
	// Script has the changes to tables that are due: those up to the switch, or after it the rest.
	Script string
}

// Plan reads how far the database is from the schema, and changes nothing.
func (s Schema) Plan(ctx context.Context, db *commit.DB) (*Plan, error) {
	u, err := s.upgrader(db, nil)
	if err != nil {
		return nil, err
	}
	stored, err := readSchema(ctx, db)
	if err == nil {
		err = s.canOpen(stored)
	}
	if err != nil {
		return nil, err
	}
	changes, err := planTables(ctx, db, u.kinds)
	if err != nil {
		return nil, err
	}
	views, err := s.planViews(ctx, db)
	if err != nil {
		return nil, err
	}
	plan, at := &Plan{To: s.Version}, s.stateOf(stored, u.shape)
	if at == outdated {
		plan.add(StagePrepare, slices.DeleteFunc(slices.Clone(changes), isDrop), true)
	}
	plan.add(StagePrepare, views, true)
	if stored == nil {
		plan.Steps = append(plan.Steps, u.switchStep())
		return plan, nil
	}
	plan.From = stored.Version
	if at < finishing {
		if err := u.planSwitch(ctx, plan, stored); err != nil {
			return nil, err
		}
	}
	if at < current {
		if err := u.planBackfills(ctx, plan, at); err != nil {
			return nil, err
		}
	}
	plan.add(StageFinish, slices.DeleteFunc(changes, func(c store.Change) bool { return !isDrop(c) }), at >= finishing)
	return plan, nil
}

func (p *Plan) add(stage string, changes []store.Change, due bool) {
	for _, c := range changes {
		p.Steps = append(p.Steps, Step{Stage: stage, Description: c.Description})
		if due && c.Script != "" {
			p.Script += c.Script + "\n"
		}
	}
}

func (u *upgrader) planSwitch(ctx context.Context, plan *Plan, stored *commit.StoredSchema) error {
	if isFormat1(stored) {
		changes, err := u.planSeal(ctx)
		if err != nil {
			return err
		}
		plan.add(StageSwitch, changes, true)
	}
	plan.Steps = append(plan.Steps, u.switchStep())
	for _, version := range slices.Sorted(maps.Keys(u.Steps)) {
		p, err := getIfDeclared(ctx, u.db, progress, stepName(version))
		if err != nil {
			return err
		}
		if version > stored.Version || p != nil && !p.Done {
			plan.Steps = append(plan.Steps, Step{Stage: StageSwitch, Description: stepName(version)})
		}
	}
	return nil
}

// planBackfills counts records only after the switch, when all their tables exist.
func (u *upgrader) planBackfills(ctx context.Context, plan *Plan, at state) error {
	for _, t := range u.tasks() {
		p, err := getIfDeclared(ctx, u.db, progress, t.name)
		if err != nil {
			return err
		}
		p = t.resume(p)
		if p.Done {
			continue
		}
		step := Step{Stage: t.stage, Description: t.name, Done: p.Records}
		if at != outdated {
			if step.Total, err = countRecords(ctx, u.db, t.kinds); err != nil {
				return err
			}
		}
		plan.Steps = append(plan.Steps, step)
	}
	if at == finishing {
		plan.Steps = append(plan.Steps, Step{Stage: StageFinish, Description: "record that the upgrade is finished"})
	}
	return nil
}
