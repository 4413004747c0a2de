// Package sibling shares a module with a protocol, and does not import it.
package sibling

import "database/sql"

func closeAll(db *sql.DB) {
	db.Exec("UPDATE tickets SET state = 'Closed'") // want updates tickets.state
	db.Exec("UPDATE tickets SET note = ''")
}
