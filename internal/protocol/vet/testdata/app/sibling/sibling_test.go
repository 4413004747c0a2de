package sibling

import "database/sql"

func fillOwnTable(db *sql.DB) { db.Exec("INSERT INTO tickets VALUES (1)") }
