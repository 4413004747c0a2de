package mortise_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleUpgrade() {
	ctx := context.Background()
	db, err := sqlite.Open(ctx, ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer db.Close()

	err = mortise.Upgrade(ctx, db, func(step mortise.UpgradeStep) {
		log.Printf("%s: %s (%d of %d)", step.Stage, step.Description, step.Done, step.Total)
	})
	if err != nil {
		log.Fatal(err)
	}

	plan, err := mortise.PlanUpgrade(ctx, db)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(plan.Steps), "steps are left")
	// Output: 0 steps are left
}
