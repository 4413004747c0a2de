// Package invoices declares a protocol that uses every option, for tests.
package invoices

import (
	"context"
	"errors"
	"net/netip"
	"time"
)

//go:generate go run github.com/mortise-engine/mortise/cmd/mortisegen

// Currency is a named basic type.
type Currency string

// ErrUnderpaid is the refusal of the guard on Pay.
var ErrUnderpaid = errors.New("the payment does not cover the amount")

//mortise:protocol table=invoices id=number tenant=org state=phase revision=version log=invoice_log
//mortise:states Open Disputed Paid
//mortise:transition Amend Open -> Open set=Amount,Lines
//mortise:transition Dispute Open -> Disputed set=Reason
//mortise:transition Reopen Disputed -> Open
//mortise:transition Pay Open Disputed -> Paid set=Received,PaidAt guard=covered,inTime
//mortise:delete Open
type invoice struct {
	Amount   uint64 `mortise:"required"`
	Currency Currency
	Received uint64
	Rate     float64
	Urgent   bool
	Reason   *string
	PaidAt   *time.Time
	Lines    []string
	Scan     []byte
	Origin   netip.Addr
	Type     int8 `db:"group"`
}

func (i invoice) covered() error {
	if i.Received < i.Amount {
		return ErrUnderpaid
	}
	return nil
}

func (invoice) inTime(ctx context.Context) error { return ctx.Err() }
