package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
)

// Reader reads records. Outside a transaction it sees every commit that
// returned before the read began. A database that cannot be reached gives
// fault.StoreUnavailable.
type Reader interface {
	// Get reads one record by its key, whose first value is the tenant.
	Get(ctx context.Context, kind *Kind, key []any) (Row, bool, error)
	Find(ctx context.Context, q Query) ([]Row, error)
	// Count counts the records that q selects, up to q.Limit, by their value in
	// the column groupBy. If that is empty, the one count is under the key nil.
	Count(ctx context.Context, q Query, groupBy string) (map[any]int64, error)
}

// Driver is one database.
type Driver interface {
	Reader
	// Begin starts a transaction.
	Begin(ctx context.Context, mode Mode) (Tx, error)
	// Exclusive runs fn while no other process does, so that a migration runs once.
	Exclusive(ctx context.Context, fn func(context.Context) error) error
	// Plan lists the changes that give the kinds their tables, columns and indexes, and
	// drop the indexes that an earlier release made for them. It changes nothing.
	Plan(ctx context.Context, kinds []*Kind) ([]Change, error)
	// PlanViews lists the changes that create those of the views which are missing.
	PlanViews(ctx context.Context, views []View) ([]Change, error)
	// PlanSeal lists what is left to do, in a database of format 1, so that no node
	// of that format can write. See [Format1Lanes].
	PlanSeal(ctx context.Context) ([]Change, error)
	// Notify tells other processes of topics, as a best effort.
	Notify(ctx context.Context, topics []string) error
	// Listen calls wake for each topic that another process announces, until
	// ctx ends. The empty topic means that anything may have changed.
	Listen(ctx context.Context, wake func(topic string)) error
	// Now reads the clock of the database's server.
	Now(ctx context.Context) (time.Time, error)
	// Describe names the server and its version, without credentials.
	Describe(ctx context.Context) (string, error)
	Close() error
}

// Mode says what a transaction is for.
type Mode uint8

const (
	// Flush carries many callers' batches. It gives up with ErrBusy rather
	// than wait long for a record that another transaction holds.
	Flush Mode = iota + 1
	// Edit reads, runs a caller's callback, and then writes. It holds no lock
	// before its first write, and may wait for one then.
	Edit
)

// Tx is a transaction. After an error, it can only be rolled back.
type Tx interface {
	Reader
	// Apply makes the writes, which name each record at most once and come
	// grouped by kind and sorted by key. The first takes effect before any of
	// another kind. If a condition fails it returns a *ConflictError. A driver learns
	// that from the count of records that the write matched, never from a separate read.
	Apply(ctx context.Context, writes []*Write) error
	// Add locks one record of a kind whose last column is an Int, creating it
	// if need be, adds delta (which may be 0) to that column, and returns the sum.
	Add(ctx context.Context, kind *Kind, key []any, delta int64) (int64, error)
	// Commit returns once the writes would survive a power loss. If it cannot
	// tell whether they were made, the error is fault.CommitUnknown.
	Commit(ctx context.Context) error
	Rollback(ctx context.Context) error
}

// Nester is a lent transaction that has savepoints. One that has none must read
// from a snapshot, and fail as a whole if it writes a record that has changed since.
type Nester interface {
	// Nest sets a savepoint. The result's Commit releases it, and its Rollback
	// returns to it.
	Nest(ctx context.Context) (Tx, error)
}

// Op is a kind of conditional write.
type Op uint8

// The writes, each with its condition.
const (
	Insert          Op = iota + 1 // no record has the key; else a conflict
	InsertFresh                   // no record has the key; else an error
	Replace                       // the record has revision Expect; undeclared fields are kept
	ReplaceSnapshot               // every stored field equals Row.Snapshot; undeclared fields are kept
	Delete                        // the record has revision Expect
	Take                          // the record exists and meets Where; it is deleted unread
	Put                           // none: another write of the batch guards the record
	Remove                        // none, as for Put
	Check                         // the record has revision Expect, and is locked until the commit
	Verify                        // the record has revision Expect, or is absent if that is 0; nothing is locked
)

// Write is one conditional write.
type Write struct {
	Op   Op
	Kind *Kind
	// Row holds the new values and revision. For an Op that stores nothing,
	// only the key's values are present.
	Row    Row
	Expect int64
	Where  []Cond
	// Kept names columns that a Replace leaves as they are at revision Expect.
	// A driver leaves them out, so that their indexes are not rewritten.
	Kept Columns

	id   RecordID
	size int // roughly, in bytes
	// stamp, if not 0, is the column that gets the position of the tenant's log
	// as it stood after the batch's first `after` events.
	stamp, after int
	// position, for an appended event, receives its position.
	position *int64
	// partition is set if the values do not tell it.
	partition *int64
	// nearest lets the commit choose the partition of a Verify.
	nearest bool
}

// Key returns the values of the record's key.
func (w *Write) Key() []any { return w.Row.Values[:w.Kind.KeyLen] }

// Tenant returns the record's tenant.
func (w *Write) Tenant() string { return w.Row.Values[0].(string) }

// ID identifies the record. It is zero for an appended event, whose key is not
// known yet, and for a write that belongs to no batch.
func (w *Write) ID() RecordID { return w.id }

// ByKey orders writes as [Tx.Apply] takes them: by kind, and then by key.
func ByKey(a, b *Write) int {
	if a.Kind != b.Kind {
		return strings.Compare(a.Kind.Name, b.Kind.Name)
	}
	return slices.CompareFunc(a.Key(), b.Key(), compare)
}

// ConflictError says that a write's condition did not hold. Nothing was written.
// It matches fault.Conflict.
type ConflictError struct {
	// Writes holds the writes that failed or, if the driver cannot tell which
	// did, writes of which at least one failed.
	Writes []*Write
	// Exact is true if each of Writes failed.
	Exact bool
}

func (e *ConflictError) Error() string {
	if len(e.Writes) == 0 {
		return "another writer changed a record first"
	}
	return fmt.Sprintf("another writer changed a record of %s first", e.Writes[0].Kind.Name)
}

func (e *ConflictError) Unwrap() error { return fault.Conflict }

// ErrBusy says that another open transaction holds a record: a lock time-out, a
// deadlock, or MongoDB's write conflict. Nothing was written.
var ErrBusy = errors.New("another transaction holds the record")
