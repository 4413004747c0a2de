// Package protocol is the run-time support for the typed states that mortisegen
// generates. These directives give an entity in your own table a Go type for each
// state, so that an illegal transition does not compile, and the second of two
// racing ones fails with nothing written:
//
//	//go:generate go run github.com/mortise-engine/mortise/cmd/mortisegen
//
//	//mortise:protocol table=orders state=status
//	//mortise:states Draft Submitted Approved Shipped Canceled
//	//mortise:transition Submit Draft -> Submitted
//	//mortise:transition Approve Submitted -> Approved
//	//mortise:transition Ship Approved -> Shipped
//	//mortise:transition Cancel Draft Submitted -> Canceled
//	//mortise:delete Draft Canceled
//	type order struct {
//		Customer string `db:"customer" mortise:"required"`
//		Total    int64  `db:"total" mortise:"required"`
//	}
//
// An application needs three things from it: a [DB], which the packages
// onsqlite, onpostgres and onmongodb make; the errors; and [WriteProblem].
// [Define], [Protocol], [Snapshot] and [Values] are for generated code.
package protocol

import (
	"fmt"
	"reflect"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/protocol/entity"
)

// Spec is a protocol as its directives declare it.
type Spec struct {
	// Type names the entity in errors and events.
	Type       string
	Table, Log string
	// The columns that the protocol keeps.
	ID, Tenant, State, Revision string
	Fields                      []Field
	// States starts with the state in which an entity is created.
	States      []string
	Transitions []Transition
	Deletable   []string
}

// Field maps a field of the declared struct to a column.
type Field struct {
	Name, Column string
	Required     bool
}

// Transition leads from any of several states to one.
type Transition struct {
	Name string
	From []string
	To   string
}

// Protocol runs a Spec for the struct T. It is immutable.
type Protocol[T any] struct{ *layout }

type layout struct {
	spec  Spec
	table entity.Table
	// types has the Go type of each of spec.Fields.
	types []reflect.Type
	// err says why the Spec cannot be used. Every call returns it.
	err error
}

// Define prepares spec. If it does not fit T, each call on the Protocol says so.
func Define[T any](spec Spec) Protocol[T] {
	l := &layout{spec: spec, table: entity.Table{
		Name: spec.Table, Log: spec.Log, States: spec.States,
		ID: spec.ID, Tenant: spec.Tenant, State: spec.State, Revision: spec.Revision,
	}}
	if err := l.prepare(reflect.TypeFor[T]()); err != nil {
		l.err = fault.New(fault.Internal, "the %s protocol: %w", spec.Type, err)
	}
	return Protocol[T]{l}
}

func (l *layout) prepare(declared reflect.Type) error {
	if declared.Kind() != reflect.Struct || len(l.spec.States) == 0 {
		return fmt.Errorf("it needs a struct and a state; run go generate")
	}
	for _, f := range l.spec.Fields {
		field, ok := declared.FieldByName(f.Name)
		if !ok {
			return fmt.Errorf("%s has no field %s; run go generate", declared, f.Name)
		}
		column, err := columnFor(f.Column, field.Type)
		if err != nil {
			return fmt.Errorf("the field %s: %w", f.Name, err)
		}
		l.types = append(l.types, field.Type)
		l.table.Columns = append(l.table.Columns, column)
	}
	l.table.Edges = []entity.Edge{{Transition: entity.Create, To: l.spec.States[0]}}
	for _, t := range l.spec.Transitions {
		for _, from := range t.From {
			l.table.Edges = append(l.table.Edges, entity.Edge{Transition: t.Name, From: from, To: t.To})
		}
	}
	for _, from := range l.spec.Deletable {
		l.table.Edges = append(l.table.Edges, entity.Edge{Transition: entity.Delete, From: from})
	}
	return nil
}
