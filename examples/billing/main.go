// Billing invoices subscriptions each month, on SQLite. So that there is something to
// see now, it backfills this month and the last, and prints the invoices.
package main

import (
	"context"
	"database/sql"
	"fmt"
	"log"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

const sampleSubscriptions = `INSERT OR IGNORE INTO subscriptions VALUES
	('acme', 'team', 4900), ('acme', 'storage', 900), ('globex', 'team', 4900), ('initech', 'legacy', 1500)`

func main() {
	ctx := context.Background()
	store := must(sqlite.Open(ctx, "billing.db"))
	defer store.Close()
	engine := must(mortise.New(ctx, store))
	defer engine.Close()

	shop := engine.Tenant("shop")
	check(Billing{store, NewProvider(), renew}.Start(ctx, shop))
	must(store.DB().ExecContext(ctx, sampleSubscriptions))

	// Each month runs once, so the next time you run this, it adds none.
	now := time.Now().UTC()
	lastMonth := time.Date(now.Year(), now.Month()-1, 1, 0, 0, 0, 0, time.UTC)
	months := must(shop.BackfillSchedule(ctx, "billing", "monthly", mortise.Backfill{From: lastMonth, To: now}))
	for _, run := range must(shop.Instances(ctx, mortise.InstanceFilter{State: mortise.Active}, mortise.Paging{})).Items {
		must(shop.Wait(ctx, run.Key))
	}

	fmt.Print(must(statement(ctx, store.DB())))
	next := must(shop.Schedule(ctx, "billing", "monthly")).Next
	fmt.Printf("Billed %d months. The next run is on %s.\n", months, next.Format(time.DateOnly))
}

// statement returns a line for each invoice.
func statement(ctx context.Context, db *sql.DB) (text string, err error) {
	err = db.QueryRowContext(ctx, `
		SELECT coalesce(group_concat(format('%s  %-8s %-8s %6.2f  %s', month, customer, plan, cents / 100.0, state) || char(10), ''
			ORDER BY month, customer, plan), '')
		FROM customer_invoices`).Scan(&text)
	return text, err
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
