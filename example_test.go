package mortise_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// checkout starts an engine with one process: charge a card, wait for the
// message "packed", and have somebody sign the delivery off.
func checkout() (store *sqlite.Store, engine *mortise.Engine, stop func()) {
	ctx := context.Background()
	store = orPanic(sqlite.Open(ctx, ":memory:"))
	engine = orPanic(mortise.New(ctx, store))
	model := sketch.Line("checkout", sketch.Service("charge"), sketch.Catch("packed", sketch.Message("packed", "order")), sketch.User("sign"))
	orPanic(engine.Tenant("").Deploy(ctx, mortise.Document{Name: "checkout.bpmn", Data: model}))
	return store, engine, func() { orPanic(0, errors.Join(engine.Close(), store.Close())) }
}

func orPanic[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ExampleHandle() {
	_, engine, stop := checkout()
	defer stop()
	ctx, tenant := context.Background(), engine.Tenant("")

	type Order struct {
		Total int `json:"total"`
	}
	type Payment struct {
		Charged int `json:"charged"`
	}
	_, err := mortise.Handle(engine, "charge", func(ctx context.Context, order Order) (Payment, error) {
		if order.Total > 1000 {
			return Payment{}, mortise.Throw("declined", "the total is over the limit")
		}
		return Payment{Charged: order.Total}, nil
	}, mortise.WithConcurrency(8))
	orPanic(0, err)

	started := orPanic(tenant.Start(ctx, "checkout", map[string]any{"order": "o-1", "total": 40}))
	orPanic(0, engine.Settle(ctx))
	now := orPanic(tenant.Instance(ctx, started.Key))
	fmt.Println(now.Active, now.Variables)
	// Output: [packed] {"charged":40,"order":"o-1","total":40}
}

func ExampleTenant_PublishMessage() {
	_, engine, stop := checkout()
	defer stop()
	ctx, tenant := context.Background(), engine.Tenant("")
	orPanic(tenant.Start(ctx, "checkout", map[string]any{"order": 42}))

	// The message comes before the instance waits for it, and is kept for an hour.
	_, err := tenant.PublishMessage(ctx, mortise.Message{Name: "packed", Key: "42", TTL: time.Hour})
	orPanic(0, err)

	job := orPanic(tenant.ActivateJobs(ctx, mortise.JobRequest{Type: "charge"}))[0]
	orPanic(0, tenant.CompleteJob(ctx, job.Key, nil))
	task := orPanic(tenant.Tasks(ctx, mortise.TaskFilter{}, mortise.Paging{})).Items[0]
	orPanic(0, tenant.CompleteTask(ctx, task.Key, nil))
	fmt.Println(task.Element, orPanic(tenant.Wait(ctx, task.Instance)).State)
	// Output: sign completed
}

func ExampleTenant_In() {
	store, engine, stop := checkout()
	defer stop()
	ctx, tenant := context.Background(), engine.Tenant("")
	orPanic(store.DB().ExecContext(ctx, "CREATE TABLE orders (id TEXT)"))

	for range 2 {
		err := store.Transact(ctx, func(tx *sql.Tx, loan mortise.Loan) error {
			if _, err := tx.ExecContext(ctx, "INSERT INTO orders VALUES ('o-1')"); err != nil {
				return err
			}
			_, err := tenant.In(loan).Start(ctx, "checkout", map[string]any{"order": "o-1"}, mortise.WithBusinessID("o-1"))
			return err
		})
		fmt.Println(errors.Is(err, mortise.ErrDuplicateBusinessID))
	}
	var rows int
	orPanic(0, store.DB().QueryRowContext(ctx, "SELECT count(*) FROM orders").Scan(&rows))
	fmt.Println(rows, "row")
	// Output:
	// false
	// true
	// 1 row
}

func ExampleWithIdempotencyKey() {
	_, engine, stop := checkout()
	defer stop()
	ctx, tenant := mortise.WithIdempotencyKey(context.Background(), "request-7"), engine.Tenant("")

	first := orPanic(tenant.Start(ctx, "checkout", nil))
	repeat := orPanic(tenant.Start(ctx, "checkout", nil))
	fmt.Println(first.Key == repeat.Key)
	// Output: true
}

func ExampleEngine_Pause() {
	_, engine, stop := checkout()
	defer stop()
	ctx := context.Background()

	orPanic(0, engine.Pause(ctx, "database upgrade", "operations"))
	_, err := engine.Tenant("").Start(ctx, "checkout", nil)
	fmt.Println(mortise.CodeOf(err))
	orPanic(0, engine.Resume(ctx))
	// Output: runtime-paused
}
