package postgres_test

import (
	"context"
	"log"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/postgres"
)

func ExampleStore_Transact() {
	ctx := context.Background()
	db, err := postgres.Open(ctx, "postgres://shop@localhost/shop")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	engine, err := mortise.New(ctx, db)
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = engine.Close() }()

	err = db.Transact(ctx, func(tx pgx.Tx, loan mortise.Loan) error {
		if _, err := tx.Exec(ctx, "INSERT INTO orders (id) VALUES ($1)", "A-17"); err != nil {
			return err
		}
		_, err := engine.Tenant("acme").In(loan).Start(ctx, "order", map[string]any{"order": "A-17"})
		return err
	})
	if err != nil {
		log.Print(err)
	}
}
