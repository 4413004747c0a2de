// Package entity is the contract between package protocol, which holds the
// rules, and the three packages that keep entities in a database.
package entity

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/store/commit"
)

// The log's names for what is not a declared transition.
const (
	Create = "Create"
	Delete = "Delete"
	// Adopt is the first entry of a row that is older than its protocol.
	Adopt = "Adopt"
)

// Kind says how a column is stored.
type Kind uint8

// A value is nil or, in this order, a string, int64, float64, bool, time.Time,
// []byte, or a string of JSON.
const (
	Text Kind = iota
	Int
	Float
	Bool
	Time
	Bytes
	JSON
)

// Column is where one field is stored.
type Column struct {
	Name     string
	Kind     Kind
	Nullable bool
}

// Edge is a step that the log may hold. From is empty for Create, and To for Delete.
type Edge struct{ Transition, From, To string }

// Table is a protocol as a database sees it.
type Table struct {
	Name, Log string
	// The columns that the protocol keeps.
	ID, Tenant, State, Revision string
	Columns                     []Column
	States                      []string
	Edges                       []Edge
}

// Key identifies an entity.
type Key struct{ Tenant, ID string }

// Entry is a row of the log. Revision is the entity's after the step.
type Entry struct {
	Key
	Edge
	Revision int64
	At       time.Time
}

// Change is one step, with the fields that it sets.
type Change struct {
	Entry
	Columns []string
	Values  []any
}

// Row is a stored entity. Its values are whatever the database holds.
type Row struct {
	State, Revision any
	Values          []any
}

// The ways in which a Backend fails with nothing written.
var (
	ErrNoMatch   = errors.New("no row has that id, state and revision")
	ErrDuplicate = errors.New("a unique key is taken")
	ErrBusy      = errors.New("another transaction wrote first")
)

// Also joins the commit of a change.
type Also func(ctx context.Context, lend Lend) error

// Lend lends a change's transaction to an engine's store. The loan is the zero
// value, which every engine refuses, if that store is another kind of database.
type Lend func(engineStore any) commit.Loan

// LendOf returns the Lend of a transaction of the database's own type.
func LendOf[Tx any](tx Tx) Lend {
	return func(engineStore any) commit.Loan {
		if s, ok := engineStore.(interface{ Lend(Tx) commit.Loan }); ok {
			return s.Lend(tx)
		}
		return commit.Loan{}
	}
}

// Backend is a database, or a caller's transaction in one.
type Backend interface {
	// Lent is true in a caller's transaction.
	Lent(ctx context.Context) bool
	// In returns the backend in tx, or nil if tx is not of the database's own type.
	In(tx any) Backend
	Install(ctx context.Context, t *Table) error
	Schema(t *Table) (string, error)
	// Load returns nil if there is no such row.
	Load(ctx context.Context, t *Table, key Key) (*Row, error)
	// Write makes the change, logs it and runs also, if that is not nil: all or
	// none. Except for Create, the row must have c.From and c.Revision - 1.
	Write(ctx context.Context, t *Table, c Change, also Also) error
	// Trail visits, in one snapshot, each entity's entries by revision and then
	// its row, as an entry with only a key, a revision and To. If only is not
	// nil, it visits that entity alone.
	Trail(ctx context.Context, t *Table, only *Key, visit func(e Entry, isRow bool)) error
}

// Event tells an engine of a transition.
type Event struct {
	Entry
	Type string
	// Fields is a JSON object, with a member for each field's column.
	Fields []byte
}

// Publisher adds an event to an engine's log, in a change's transaction. Its
// wake is to be called once that has committed.
type Publisher func(ctx context.Context, lend Lend, e Event) (wake func(), err error)

// Binding is what a protocol.DB holds. That type is defined as a Binding, so the two
// convert to each other, and users see neither these fields nor these methods.
type Binding struct {
	backend   Backend
	publisher Publisher
	tenant    string
}

// Bind returns a Binding in the default tenant. The publisher is nil without an engine.
func Bind(backend Backend, publisher Publisher) Binding {
	return Binding{backend: backend, publisher: publisher}
}

// For returns b in another tenant.
func (b Binding) For(tenant string) Binding {
	b.tenant = tenant
	return b
}

// Backend is nil in the zero value.
func (b Binding) Backend() Backend { return b.backend }

// Publisher is nil without an engine.
func (b Binding) Publisher() Publisher { return b.publisher }

// Tenant is empty for the default tenant.
func (b Binding) Tenant() string { return b.tenant }
