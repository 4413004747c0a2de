// Package own declares a protocol, and so can name what is not exported.
package own

import "database/sql"

//mortise:protocol table=tickets
//mortise:states Open Closed
//mortise:transition Close Open -> Closed
type ticket struct{ Title string }

func _(db *sql.DB, o Open, c *Closed, t ticket) {
	c.ticketView = o.ticketView // want is for generated code // want is for generated code
	_ = o.snapshot              // want snapshot is for generated code
	_ = ticketProtocol          // want is for generated code
	t.Title = o.Title()
	db.Exec("UPDATE tickets SET state = 'Closed'") // want SQL updates tickets.state
	db.Exec("UPDATE tickets SET status = 'Closed'")
}
