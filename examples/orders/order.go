// Package orders is an example of a typed state protocol. An order goes from
// Draft to Shipped, and the compiler, the database and mortisevet each refuse
// every other way.
package orders

//go:generate go run github.com/mortise-engine/mortise/cmd/mortisegen

//mortise:protocol table=orders state=status
//mortise:states Draft Submitted Approved Shipped Canceled
//mortise:transition Submit Draft -> Submitted
//mortise:transition Approve Submitted -> Approved
//mortise:transition Ship Approved -> Shipped
//mortise:transition Cancel Draft Submitted -> Canceled
//mortise:delete Draft Canceled
type order struct {
	Customer string `db:"customer" mortise:"required"`
	Total    int64  `db:"total" mortise:"required"`
}
