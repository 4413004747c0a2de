package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
)

// ErrNeedsAdministrator says that the database's role may not create or change the
// engine's tables. Have an administrator run the script of [PlanUpgrade], and try again.
var ErrNeedsAdministrator = store.ErrDenied

// UpgradeStep is a part of an upgrade that is under way, or left to do.
type UpgradeStep struct {
	// Stage is "prepare" while the nodes of an older release go on, "switch" as they are
	// stopped, and "finish" while this release's nodes serve.
	Stage       string `json:"stage"`
	Description string `json:"description"`
	// Done and Total count the records of a step that rewrites some. Total is 0 if it is not known.
	Done  int64 `json:"done,omitempty"`
	Total int64 `json:"total,omitempty"`
	// Waiting is true while another transaction holds a lock that the step needs.
	Waiting bool `json:"waiting,omitempty"`
}

// UpgradePlan is what is left to do until a database has the schema of this release.
type UpgradePlan struct {
	// From and To are versions of the schema. From is 0 for a new database.
	From int `json:"from"`
	To   int `json:"to"`
	// Steps is empty if the database is up to date.
	Steps []UpgradeStep `json:"steps"`
	// Script has the changes to tables, for an administrator to run in psql or mongosh.
	// Before the switch it ends with stopping the nodes of the first release. After the
	// switch it drops the indexes that are no longer used.
	Script string `json:"script"`
}

// PlanUpgrade says what [Upgrade] would do, and changes nothing.
func PlanUpgrade(ctx context.Context, s Store) (*UpgradePlan, error) {
	found, err := schema().Plan(ctx, commit.Unwrap(s))
	if err != nil {
		return nil, err
	}
	plan := &UpgradePlan{From: found.From, To: found.To, Steps: []UpgradeStep{}, Script: found.Script}
	for _, step := range found.Steps {
		plan.Steps = append(plan.Steps, UpgradeStep(step))
	}
	return plan, nil
}

// Upgrade brings a database to the schema of this release, and returns when all of that
// is done. From its switch on, the nodes of an older release can no longer write.
//
// [New] does the same by itself, but leaves the last stage to the background. An upgrade
// that was interrupted goes on where it was. Progress may be nil.
func Upgrade(ctx context.Context, s Store, progress func(UpgradeStep)) error {
	return schema().Run(ctx, commit.Unwrap(s), reportSteps(progress))
}

// PrepareUpgrade does the part of [Upgrade] that the nodes of an older release do not
// notice. The first engine of this release then starts quickly. Progress may be nil.
func PrepareUpgrade(ctx context.Context, s Store, progress func(UpgradeStep)) error {
	return schema().Prepare(ctx, commit.Unwrap(s), reportSteps(progress))
}

func reportSteps(progress func(UpgradeStep)) func(upgrade.Step) {
	return func(step upgrade.Step) {
		if progress != nil {
			progress(UpgradeStep(step))
		}
	}
}
