// Package list builds the filters and pages that the engine's lists share.
package list

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Paging selects one page of a list.
type Paging struct {
	Limit  int
	Cursor string
}

// Filter gathers the conditions of a list. Zero values select everything.
type Filter struct {
	*step.Runner
	Where []store.Cond
	Err   error
}

// InTenant selects a tenant's records.
func InTenant(r *step.Runner, tenant string) *Filter {
	return &Filter{Runner: r, Where: []store.Cond{store.Tenant(tenant)}, Err: r.Limits.RunningTenant(tenant)}
}

// Text asks for an identifier in a column, unless it is empty.
func (f *Filter) Text(column, value string) *Filter {
	f.Err = cmp.Or(f.Err, f.Limits.OptionalIdentifier(column, value))
	return f.When(value != "", store.Eq(column, value))
}

// Number asks for a number in a column, unless it is 0.
func (f *Filter) Number(column string, value int64) *Filter {
	return f.When(value != 0, store.Eq(column, value))
}

// When adds the conditions if they are wanted.
func (f *Filter) When(wanted bool, conds ...store.Cond) *Filter {
	if wanted {
		f.Where = append(f.Where, conds...)
	}
	return f
}

// Page returns one page of the records that f selects, and the cursor of the next.
func Page[T any](ctx context.Context, f *Filter, table *store.Table[T], order []store.Sort, p Paging) ([]*T, string, error) {
	if f.Err != nil {
		return nil, "", f.Err
	}
	return table.Page(ctx, f.Conn, store.Query{Where: f.Where, Order: order}, p.Limit, p.Cursor)
}

// PlaceFilter selects jobs, tasks or incidents by where they arose.
type PlaceFilter struct {
	Key, Instance    int64
	Process, Element string
}

// ByPlace selects a tenant's records by where they arose.
func ByPlace(r *step.Runner, tenant string, by PlaceFilter) *Filter {
	return InTenant(r, tenant).Number("key", by.Key).Number("instance", by.Instance).Text("process", by.Process).Text("element", by.Element)
}
