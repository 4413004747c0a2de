// Package unrelated imports no protocol, so its orders are its own.
package unrelated

import "database/sql"

func _(db *sql.DB) { db.Exec("DELETE FROM orders") }
