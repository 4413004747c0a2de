package commit

import (
	"context"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// Borrow returns the Conn of a loan. If the loan is not from db, every use of
// the Conn fails, since that transaction may belong to another database.
func (db *DB) Borrow(loan Loan) store.Conn {
	if loan.lent == nil || loan.lent.db != db {
		return failingConn{fault.New(fault.InvalidRequest, "the transaction was not lent by this engine's store; get it from that store's Lend or Transact")}
	}
	return loan.lent
}

// failingConn is a Conn on which every call fails.
type failingConn struct{ err error }

func (r failingConn) Get(context.Context, *store.Kind, []any) (store.Row, bool, error) {
	return store.Row{}, false, r.err
}
func (r failingConn) Find(context.Context, store.Query) ([]store.Row, error) { return nil, r.err }
func (r failingConn) Count(context.Context, store.Query, string) (map[any]int64, error) {
	return nil, r.err
}
func (r failingConn) Begin() *store.Batch                                  { return store.NewBatch(r, 0) }
func (r failingConn) Commit(context.Context, *store.Batch) error           { return r.err }
func (r failingConn) Edit(context.Context, func(*store.Batch) error) error { return r.err }
func (r failingConn) Keys(context.Context, int64) (int64, error)           { return 0, r.err }
func (r failingConn) KeysIn(context.Context, int64, int64) (int64, bool, error) {
	return 0, false, r.err
}
func (r failingConn) Layout() *store.Layout { return nil }
func (r failingConn) Lent() bool            { return true }
