package commit

// Holder is a public store. Only a type that embeds Handle is one, so the DB
// inside stays out of users' reach.
type Holder interface {
	// Close finishes the commits under way, and releases the database.
	Close() error
	held() *DB
}

// Handle is what each driver's public store embeds.
type Handle struct{ db *DB }

// Wrap hides db.
func Wrap(db *DB) Handle { return Handle{db} }

// Unwrap returns the DB of a store, or nil if there is none.
func Unwrap(h Holder) *DB {
	if h == nil {
		return nil
	}
	return h.held()
}

func (h Handle) held() *DB { return h.db }

// Close finishes the commits under way, and releases the database. Close the
// engine first.
func (h Handle) Close() error { return h.db.Close() }

// Loan is a transaction of the caller's that the engine may work in. A store's
// Lend and Transact methods make one.
type Loan struct {
	lent   *Lent
	native any
}

// NewLoan hides l, together with the database's own handle of the transaction.
func NewLoan(l *Lent, native any) Loan { return Loan{l, native} }

// UnwrapLoan returns the Conn of a loan, or nil for the zero Loan.
func UnwrapLoan(l Loan) *Lent { return l.lent }

// Native returns the database's own handle of the transaction.
func Native(l Loan) any { return l.native }

// Wake tells the engine that the transaction has committed, so that it takes up
// the new work at once instead of at its next poll. Transact calls it for you.
func (l Loan) Wake() {
	if l.lent != nil {
		l.lent.Wake()
	}
}
