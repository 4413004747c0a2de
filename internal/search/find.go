package search

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

// Selection asks for one page of instances.
type Selection struct {
	Filter Filter
	// Order names columns of [Instances], or fields of variables. The default is the newest first.
	Order  []store.Sort
	Limit  int
	Cursor string
}

// Newest is the order that has the instance first which started last.
func Newest() []store.Sort { return store.Desc("position", "key") }

// total makes an order total. It breaks ties by the key, in the direction of the last column.
func total(order []store.Sort) (whole []store.Sort) {
	if len(order) == 0 {
		return Newest()
	}
	for _, s := range append(slices.Clip(order), store.Sort{Column: "key", Desc: order[len(order)-1].Desc}) {
		if s.Column == "started" && len(order) == 1 {
			s.Column = "position"
		}
		if !slices.ContainsFunc(whole, func(other store.Sort) bool { return other.Column == s.Column || other.Column == "key" }) {
			whole = append(whole, s)
		}
	}
	return whole
}

// Find returns a page of rows without their large columns, and the cursor of the next page. Like
// all that follows, call it within [Index.Search].
func (x *Index) Find(ctx context.Context, tenant string, s Selection) (page []*Instance, next string, err error) {
	found, err := x.FindPage(ctx, tenant, s)
	return found.rows, found.Next(len(found.rows)), err
}

// Found is a page that can be cut short.
type Found struct {
	rows    []*Instance
	cursors []string
	more    bool
}

// Keys returns those of the page's instances.
func (f Found) Keys() []int64 {
	keys := make([]int64, len(f.rows))
	for i, row := range f.rows {
		keys[i] = row.Key
	}
	return keys
}

// Revisions returns, by its key, the revision at which each instance matched.
func (f Found) Revisions() map[int64]int64 {
	seen := make(map[int64]int64, len(f.rows))
	for _, row := range f.rows {
		seen[row.Key] = row.Seen
	}
	return seen
}

// CursorAfter returns the cursor after the first instances of the page.
func (f Found) CursorAfter(used int) string { return f.cursors[used-1] }

// Next returns the cursor after the first instances of the page, or "" if nothing follows them.
func (f Found) Next(used int) string {
	if used == 0 || used == len(f.rows) && !f.more {
		return ""
	}
	return f.cursors[used-1]
}

// FindPage is Find for a caller that may not use the whole page.
func (x *Index) FindPage(ctx context.Context, tenant string, s Selection) (page Found, err error) {
	if s.Limit, err = limits.PageSize(s.Limit); err != nil {
		return page, err
	}
	s.Order = total(s.Order)
	if slices.ContainsFunc(s.Order, isByVariable) {
		return x.findSorted(ctx, tenant, s)
	}
	w := &walk{Index: x, ctx: ctx, tenant: tenant, filter: s.Filter, order: s.Order, cursor: s.Cursor, omit: Instances.LargeColumns(), wanted: s.Limit + 1}
	w.visit = func(in *Instance) (bool, error) {
		page.more = len(page.rows) == s.Limit
		if !page.more {
			page.rows, page.cursors = append(page.rows, in), append(page.cursors, Instances.Cursor(s.Order, in))
		}
		return !page.more, nil
	}
	err = w.run()
	return page, err
}

// Each visits the rows that a filter selects, in an order of columns, until visit wants no more. They
// have all columns but the Projection.
func (x *Index) Each(ctx context.Context, tenant string, f Filter, order []store.Sort, visit func(*Instance) (more bool, err error)) error {
	return (&walk{Index: x, ctx: ctx, tenant: tenant, filter: f, order: total(order), omit: []string{"projection"}, wanted: x.firstWindow, visit: visit}).run()
}

// Keys returns those of all the instances that a filter selects, newest first.
func (x *Index) Keys(ctx context.Context, tenant string, f Filter) (keys []int64, err error) {
	w := &walk{Index: x, ctx: ctx, tenant: tenant, filter: f, order: Newest(), omit: Instances.LargeColumns(), wanted: x.maxWindow}
	w.visit = func(in *Instance) (bool, error) {
		keys = append(keys, in.Key)
		return true, nil
	}
	err = w.run()
	return keys, err
}

// Count counts the instances that a filter selects, up to atMost unless that is 0.
func (x *Index) Count(ctx context.Context, tenant string, f Filter, atMost int) (n int64, err error) {
	room := int64(cmp.Or(atMost, math.MaxInt))
	n, err = x.countSure(ctx, tenant, f, atMost)
	if err != nil || f.fields == nil || n >= room {
		return min(n, room), err
	}
	// What is left are rows that lack a variable. Each has a term that says so.
	lacking := plainClause(store.Not(store.And(f.cond(surely)...)))
	lacking.source = source{termRun(anyValue, anyVariable)}
	for _, field := range slices.Compact(slices.Sorted(slices.Values(f.fields))) {
		lacking.source = append(lacking.source, termRun(anyValue, filter.Escape(variableOf(field))))
	}
	w := &walk{Index: x, ctx: ctx, tenant: tenant, order: Newest(), omit: Instances.LargeColumns(), wanted: testedAtOnce}
	w.filter = Filter{fields: f.fields, clauses: []*clause{lacking, {exact: store.And(f.cond(exact)...), maybe: store.And(f.cond(maybe)...)}}}
	lacking.exact = store.And()
	w.visit = func(*Instance) (bool, error) {
		n++
		return n < room, nil
	}
	err = w.run()
	return n, err
}

// countSure counts the rows that show by themselves that they meet a filter.
func (x *Index) countSure(ctx context.Context, tenant string, f Filter, atMost int) (sum int64, err error) {
	sources, err := x.sources(ctx, tenant, f.clauses)
	if err != nil {
		return 0, err
	}
	if len(sources) == 1 && !sources[0].isLoose() && !slices.ContainsFunc(f.clauses, func(c *clause) bool { return !c.onTraits }) { // the index alone tells
		for i := 0; i < len(sources[0]) && err == nil; i++ {
			var n int64
			n, err = Instances.Count(ctx, x.Conn, store.Query{Where: append([]store.Cond{store.Tenant(tenant)}, sources[0][i].where...), Limit: atMost})
			sum += n
		}
		return sum, err
	}
	places, few, err := x.smallest(ctx, tenant, sources, wholeWindows*x.maxWindow)
	if err != nil {
		return 0, err
	} else if !few {
		return Instances.Count(ctx, x.Conn, store.Query{Where: append([]store.Cond{store.Tenant(tenant)}, f.cond(surely)...), Limit: atMost})
	}
	for some := range slices.Chunk(places, x.maxWindow) {
		n, err := Instances.Count(ctx, x.Conn, store.Query{Where: append(byKeys(tenant, keysOf(some)).Where, store.Unindexed(f.cond(surely)...))})
		if err != nil {
			return 0, err
		}
		sum += n
	}
	return sum, nil
}
