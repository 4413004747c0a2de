package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// Change is one change to a database's tables, as [Driver.Plan] lists it. It is
// safe to interrupt: the next plan lists what is left.
type Change struct {
	Action Action
	// Description says what it does, such as "drop the index X".
	Description string
	// Script makes the change when an administrator runs it in the database's shell.
	// It is empty if the change needs only the right to write records.
	Script string
	// Optional is true if nodes can run without the change.
	Optional bool
	// Apply makes the change. It gives up with ErrBusy rather than keep writers
	// waiting behind it, and with ErrDenied if the role lacks the right.
	Apply func(context.Context) error
}

// Action is a kind of change. A plan lists its changes in this order.
type Action uint8

// Only DropIndex and Seal can disturb a node of an older release.
const (
	CreateTables Action = iota + 1
	AddColumns
	BuildIndex
	CreateViews
	DropIndex
	Seal
)

// ErrDenied says that the database's role may not change tables.
var ErrDenied = errors.New("the database's role may not change tables")

// Describe words a change of the things with the given names, as in
// "add the columns a, b". The noun is singular.
func Describe(verb, noun string, names ...string) string {
	switch {
	case len(names) == 1:
	case noun == "index":
		noun += "es"
	default:
		noun += "s"
	}
	return fmt.Sprintf("%s the %s %s", verb, noun, strings.Join(names, ", "))
}

// Filler is a driver in whose older records a new column is missing, and not zero.
type Filler interface {
	// ExpectMissing says whether conditions must take a missing column for its zero
	// value, which makes some queries slower.
	ExpectMissing(bool)
	// Fill writes the missing columns of a batch of records, and keeps their revisions.
	// The cursor is nil at first, and next is nil after the last batch.
	Fill(ctx context.Context, kind *Kind, cursor []byte) (next []byte, records int, err error)
}

// Backfill is a change to older records that runs once in each database, in the
// background, while nodes serve. So readers must cope with records that it has not reached.
type Backfill struct {
	// Name is stored with the progress, and shown in the plan. Write it like "index older tasks".
	Name string
	// Batch adds the writes for a bounded number of records to b, which commits together
	// with the cursor. That is nil at first, and next is nil after the last batch.
	Batch func(ctx context.Context, b *Batch, cursor []byte) (next []byte, records int, err error)
}
