// Package browse streams search's rows to an API that has a filter language of its own.
//
// The caller gives hints, which the indexes use to pass over most of what cannot match, and
// tests each record that it gets. So a hint that a table has no use for is only slower.
package browse

import (
	"context"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
)

// Handle is what the public engine embeds, so that the servers reach the rows and its users do not.
type Handle struct{ index *search.Index }

// Wrap hides x.
func Wrap(x *search.Index) Handle { return Handle{x} }

// Unwrap returns the Rows of a *mortise.Engine.
func Unwrap(engine interface{ rows() Rows }) Rows { return engine.rows() }

func (h Handle) rows() Rows { return Rows{h.index} }

// Rows reads the rows. Call its methods within Search.
type Rows struct{ *search.Index }

// Test is what a hint says about a field.
type Test int

// The tests. Texts are strings, and numbers and times in milliseconds are int64.
const (
	// Is holds if the field is one of the Values, and Has if it is a list with one of them.
	Is Test = iota + 1
	Has
	// AtLeast, AtMost and StartsWith have one value.
	AtLeast
	AtMost
	StartsWith
	// VariableIs holds if the root variable with the name Field is one of the Values, which are JSON.
	VariableIs
	// AnyOf holds if all the hints of one of the Groups do.
	AnyOf
)

// Hint is true of every record that the caller wants. Its Field is a column's name.
type Hint struct {
	Field  string
	Test   Test
	Values []any
	Groups [][]Hint
}

// Query selects records. By is the column to order them by, or empty if any order will do.
type Query struct {
	Hints []Hint
	By    string
	Desc  bool
}

// With returns q with a further hint.
func (q Query) With(field string, test Test, values ...any) Query {
	q.Hints = append(slices.Clip(q.Hints), Hint{Field: field, Test: test, Values: values})
	return q
}

// Visitor gets one record, and reports whether it wants more.
type Visitor[T any] = func(*T) (more bool, err error)

// Tasks visits a tenant's tasks in one state. It may order them by arrival, key or ended.
func (r Rows) Tasks(ctx context.Context, tenant, state string, q Query, visit Visitor[tasks.Task]) error {
	open, ended := tasks.Tables()
	if state == tasks.Open {
		return each(ctx, r, open, tenant, q, visit)
	}
	return each(ctx, r, ended, tenant, q.With("state", Is, state), visit)
}

// OpenIncidents visits a tenant's open incidents. It may order them by arrival or key.
func (r Rows) OpenIncidents(ctx context.Context, tenant string, q Query, visit Visitor[incidents.Incident]) error {
	return each(ctx, r, incidents.Records, tenant, q, visit)
}

// EndedIncidents visits a tenant's incidents that have ended. It may order them by created or key.
func (r Rows) EndedIncidents(ctx context.Context, tenant string, q Query, visit Visitor[search.Incident]) error {
	for _, h := range q.Hints {
		if h.Field == "instance" && h.Test == Is && !slices.Contains(h.Values, any(int64(0))) {
			q = q.With("source", Is, h.Values...) // which has the index
		}
	}
	return each(ctx, r, search.Incidents, tenant, q, visit)
}

// atOnce is how many small records one query reads.
const atOnce = 500

func each[T any](ctx context.Context, r Rows, table *store.Table[T], tenant string, q Query, visit Visitor[T]) error {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	where, order := append(conditions(table.Kind, q.Hints), store.Tenant(tenant)), q.order()
	for cursor := ""; ; {
		after, err := table.After(order, cursor)
		if err != nil {
			return err
		}
		page, err := table.Find(ctx, r.Conn, store.Query{Where: slices.Concat(where, after), Order: order, Limit: atOnce})
		more := err == nil
		for i := 0; i < len(page) && more && err == nil; i++ {
			more, err = visit(page[i])
		}
		if !more || err != nil || len(page) < atOnce {
			return err
		}
		cursor = table.Cursor(order, page[atOnce-1])
	}
}

func (q Query) order() []store.Sort {
	order := []store.Sort{{Column: "key", Desc: q.Desc}}
	if q.By == "" || q.By == "key" {
		return order
	}
	return append([]store.Sort{{Column: q.By, Desc: q.Desc}}, order...)
}

// maxHints and maxValues keep a statement small. The caller tests what is left out.
const maxHints, maxValues = 16, 200

// usable reports whether a hint is small, and has only values that a column can have.
func (h Hint) usable() bool {
	return (len(h.Values) <= maxValues || h.Field == "instance" || h.Field == "source") && len(h.Groups) <= maxHints && !slices.ContainsFunc(h.Values, func(v any) bool {
		text, _ := v.(string)
		return len(text) > 1024 || strings.ContainsRune(text, 0)
	})
}

func conditions(kind *store.Kind, hints []Hint) (conds []store.Cond) {
	for _, h := range hints {
		if len(conds) >= maxHints && h.Field != "state" || !h.usable() || h.Test != AnyOf && kind.Column(h.Field) < 0 {
			continue
		}
		var some []store.Cond
		switch h.Test {
		case Is:
			if len(h.Values) == 1 {
				conds = append(conds, store.Cond{Op: store.OpEq, Column: h.Field, Value: h.Values[0]})
			} else {
				conds = append(conds, store.Cond{Op: store.OpIn, Column: h.Field, Values: h.Values})
			}
		case Has:
			for _, name := range h.Values {
				some = append(some, store.Contains(h.Field, list.Names(name.(string))))
			}
			conds = append(conds, store.Or(some...))
		case AtLeast:
			conds = append(conds, store.Ge(h.Field, h.Values[0].(int64)))
			if h.Field == "created" && kind.Column("arrival") >= 0 { // which has the index, and is never earlier
				conds = append(conds, store.Ge("arrival", h.Values[0].(int64)*1000))
			}
		case AtMost:
			conds = append(conds, store.Le(h.Field, h.Values[0].(int64)))
		case StartsWith:
			conds = append(conds, store.HasPrefix(h.Field, h.Values[0].(string)))
		case AnyOf:
			for _, group := range h.Groups {
				some = append(some, store.And(conditions(kind, group)...))
			}
			conds = append(conds, store.Or(some...))
		}
	}
	return conds
}
