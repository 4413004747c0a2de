package store

import (
	"context"

	"github.com/mortise-engine/mortise/internal/fault"
)

// Borrow returns the Conn of a loan. If the loan is not from db, every use of
// the Conn fails, since that transaction may belong to another database.
func (db *DB) Borrow(loan Loan) Conn {
	if loan.lent == nil || loan.lent.db != db {
		return refused{fault.New(fault.InvalidRequest, "the transaction was not lent by this engine's store; get it from that store's Lend or Transact")}
	}
	return loan.lent
}

type refused struct{ err error }

func (r refused) Get(context.Context, *Kind, []any) (Row, bool, error) { return Row{}, false, r.err }
func (r refused) Find(context.Context, Query) ([]Row, error)           { return nil, r.err }
func (r refused) Count(context.Context, Query, string) (map[any]int64, error) {
	return nil, r.err
}
func (r refused) Begin() *Batch                                  { return newBatch(r, 0) }
func (r refused) Commit(context.Context, *Batch) error           { return r.err }
func (r refused) Edit(context.Context, func(*Batch) error) error { return r.err }
func (r refused) Keys(context.Context, int64) (int64, error)     { return 0, r.err }
func (r refused) Lent() bool                                     { return true }
