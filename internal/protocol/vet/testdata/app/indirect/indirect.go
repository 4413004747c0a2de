// Package indirect reaches the protocol only through another package.
package indirect

import (
	"database/sql"

	"example.test/app/helper"
)

func _(db *sql.DB, row *helper.Row) {
	db.Exec("DELETE FROM orders")         // want SQL deletes from orders
	helper.Run(db, "", "TRUNCATE orders") // want SQL truncates orders
	helper.Run(db, "TRUNCATE orders", "SELECT 1")
	row.Status = "Shipped" // want direct write to Status
	row.Total = 1
}
