package sql

import (
	"context"
	"database/sql"
	"fmt"
	"log"

	"github.com/jackc/pgx/v5"
	"github.com/jmoiron/sqlx"
	_ "github.com/mortise-engine/mortise/examples/orders"
)

const (
	table = "orders"
	ship  = "UPDATE " + table + " SET status = 'Shipped'"
)

var wipe = "DELETE FROM orders"

type querier interface {
	ExecContext(context.Context, string, ...any) (sql.Result, error)
}

func standard(ctx context.Context, db *sql.DB, tx *sql.Tx, q querier, text string) {
	db.Exec(ship)                                                 // want SQL updates orders.status
	tx.QueryRowContext(ctx, ship+" RETURNING 1")                  // want SQL updates
	db.Prepare(wipe)                                              // want SQL deletes from orders
	q.ExecContext(ctx, ship+" WHERE "+text)                       // want SQL updates
	db.Exec(fmt.Sprintf("UPDATE %s SET revision = %d", table, 3)) // want SQL updates orders.revision
	db.Exec("DELETE FROM mortise_orders_log")                     // want only the protocol of orders writes

	query := "SELECT status FROM orders"
	db.Query(query)
	query = "UPDATE orders SET total = 1"
	db.Exec(query)
	query += ", status = 'Shipped'"
	db.Exec(query) // want SQL updates
	query = "SELECT 1"
	db.Query(query)
	for _, step := range []string{"SELECT 1", wipe} {
		db.Exec(step) // want SQL deletes
	}

	exec := db.Exec
	exec(wipe) // want SQL deletes

	db.Exec(text)
	db.Exec("DELETE FROM orders_" + text)
	db.Exec("INSERT INTO notes VALUES (?)", ship)
	log.Print(ship)
}

func postgres(ctx context.Context, conn *pgx.Conn, tx pgx.Tx, batch *pgx.Batch) {
	conn.Exec(ctx, ship)                                           // want SQL updates
	tx.Query(ctx, wipe)                                            // want SQL deletes
	conn.Prepare(ctx, "name", ship)                                // want SQL updates
	batch.Queue(ship)                                              // want SQL updates
	tx.CopyFrom(ctx, pgx.Identifier{"public", "orders"}, nil, nil) // want SQL copies into orders
	tx.CopyFrom(ctx, pgx.Identifier{"notes"}, nil, nil)
}

func extended(db *sqlx.DB) {
	db.MustExec(db.Rebind(ship))                         // want SQL updates
	db.NamedExec("INSERT INTO orders VALUES (:id)", nil) // want SQL inserts into orders
	db.Get(nil, "DELETE FROM orders RETURNING id")       // want SQL deletes
	db.Get(nil, "SELECT * FROM orders WHERE id = ? FOR UPDATE")
}
