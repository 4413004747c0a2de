package own

import (
	"context"

	"github.com/mortise-engine/mortise/protocol"
)

// Refund shares the package, and a state's name, with ticket.
//
//mortise:protocol table=refunds prefix=Refund
//mortise:states Open Paid
//mortise:transition Pay Open -> Paid
type Refund struct{}

func _(ctx context.Context, db protocol.DB) {
	open, _ := NewRefund().Create(ctx, db)
	open.Pay(ctx, db)
	open.Pay(ctx, db) // want used after its transition Pay
}
