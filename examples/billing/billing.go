package main

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

var (
	//go:embed billing.bpmn
	model []byte
	//go:embed schema.sql
	schema string
)

// Billing does the jobs of billing.bpmn. Its tables share a database with the engine.
type Billing struct {
	store    *sqlite.Store
	provider *Provider
	// renew extends a plan by a month, in whatever system delivers the service.
	renew func(customer, plan string) error
}

// Start creates the tables, starts the handlers and publishes the schedule.
func (b Billing) Start(ctx context.Context, shop *mortise.Tenant) error {
	if _, err := b.store.DB().ExecContext(ctx, schema); err != nil {
		return err
	}
	// The provider takes five calls a second, of which charges get four.
	// Each customer is charged for one invoice at a time, in order.
	charges := mortise.WithJobType(mortise.JobTypeSettings{
		Rate: mortise.Rate{Count: 4, Per: time.Second},
		Key:  "=invoice.customer", ConcurrencyPerKey: 1,
	})
	refunds := mortise.WithJobType(mortise.JobTypeSettings{Rate: mortise.Rate{Count: 1, Per: time.Second}})
	// When these tries run out, the model catches the error and compensates the charge.
	renewals := mortise.WithRetry(mortise.RetryPolicy{Tries: 3, Backoff: 500 * time.Millisecond, Error: "not-renewed"})

	return errors.Join(
		errorOf(mortise.HandleTx(shop, b.store, "write-invoices", writeInvoices)),
		errorOf(mortise.Handle(shop, "charge", b.charge, charges)),
		errorOf(mortise.Handle(shop, "renew-plan", b.renewPlan, renewals)),
		errorOf(mortise.Handle(shop, "refund", b.refund, refunds)),
		errorOf(shop.Deploy(ctx, mortise.Document{Name: "billing.bpmn", Data: model})),
	)
}

func errorOf[T any](_ T, err error) error { return err }

// Run is what the schedule starts an instance with.
type Run struct {
	ScheduledAt time.Time `json:"scheduledAt"`
}

// Invoices is what the model then goes through.
type Invoices struct {
	Invoices []Invoice `json:"invoices"`
}

// Invoice is one month of one subscription.
type Invoice struct {
	ID       int    `json:"id"`
	Customer string `json:"customer"`
	Plan     string `json:"plan"`
	Cents    int    `json:"cents"`
}

// Item is what a job for one invoice sees.
type Item struct {
	Invoice Invoice `json:"invoice"`
}

// writeInvoices runs in its job's transaction, so a crash leaves all of a month's invoices or none.
// The month is that of the occurrence, however late it runs. One that has its invoices gets no more.
func writeInvoices(ctx context.Context, tx *sql.Tx, run Run) (Invoices, error) {
	rows, err := tx.QueryContext(ctx, `
		INSERT OR IGNORE INTO customer_invoices (month, customer, plan, cents)
		SELECT ?, customer, plan, cents FROM subscriptions
		RETURNING id, customer, plan, cents`, run.ScheduledAt.Format("2006-01"))
	if err != nil {
		return Invoices{}, err
	}
	defer rows.Close()
	written := []Invoice{}
	for rows.Next() {
		var i Invoice
		if err := rows.Scan(&i.ID, &i.Customer, &i.Plan, &i.Cents); err != nil {
			return Invoices{}, err
		}
		written = append(written, i)
	}
	return Invoices{written}, rows.Err()
}

// charge may run twice, if the program dies after the provider has answered. The job's key
// is the same for every try, so the provider then charges nothing more.
func (b Billing) charge(ctx context.Context, item Item) (any, error) {
	if err := b.provider.Charge(mortise.JobFrom(ctx).Key.String(), item.Invoice.Customer, item.Invoice.Cents); err != nil {
		return nil, err
	}
	return b.completeAs(ctx, item.Invoice, "paid")
}

func (b Billing) renewPlan(_ context.Context, item Item) (any, error) {
	return nil, b.renew(item.Invoice.Customer, item.Invoice.Plan)
}

// refund is the compensation of charge.
func (b Billing) refund(ctx context.Context, item Item) (any, error) {
	if err := b.provider.Refund(mortise.JobFrom(ctx).Key.String(), item.Invoice.Customer, item.Invoice.Cents); err != nil {
		return nil, err
	}
	return b.completeAs(ctx, item.Invoice, "refunded")
}

// completeAs sets an invoice's state and completes the handler's job, in one commit. The
// transaction begins only after the provider's call, so a slow provider holds no lock.
func (b Billing) completeAs(ctx context.Context, invoice Invoice, state string) (any, error) {
	return mortise.CompleteTx(ctx, b.store, func(ctx context.Context, tx *sql.Tx) (any, error) {
		_, err := tx.ExecContext(ctx, "UPDATE customer_invoices SET state = ? WHERE id = ?", state, invoice.ID)
		return nil, err
	})
}
