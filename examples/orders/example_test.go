package orders_test

import (
	"context"
	"database/sql"
	"fmt"
	"log"

	_ "modernc.org/sqlite"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/protocol/onsqlite"
)

func Example() {
	ctx := context.Background()
	pool, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	pool.SetMaxOpenConns(1) // each connection would have a memory of its own

	db := onsqlite.New(pool)
	if err := orders.Install(ctx, db); err != nil {
		log.Fatal(err)
	}
	draft, err := orders.New().Customer("Ada").Total(4200).Create(ctx, db)
	if err != nil {
		log.Fatal(err)
	}
	submitted, err := draft.Submit(ctx, db) // draft.Ship does not compile
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(submitted.State(), submitted.Revision())

	_, err = pool.Exec("UPDATE orders SET status = 'Shipped'") //mortise:allow it shows the trigger
	fmt.Println("refused:", err != nil)
	// Output:
	// Submitted 2
	// refused: true
}
