package storetest

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// predicate is a condition, and what it means in Go.
type predicate struct {
	cond  store.Cond
	holds func(*item) bool
}

func oneOf[T any](r *rand.Rand, values ...T) T { return values[r.IntN(len(values))] }

func comparison[V string | int64](r *rand.Rand, column string, field func(*item) V, value func() V) predicate {
	v := value()
	set := make([]V, oneOf(r, 0, 1, 3, 20))
	for i := range set {
		set[i] = value()
	}
	var zero V
	return oneOf(r,
		predicate{store.Eq(column, v), func(x *item) bool { return field(x) == v }},
		predicate{store.Ne(column, v), func(x *item) bool { return field(x) != v }},
		predicate{store.Lt(column, v), func(x *item) bool { return field(x) < v }},
		predicate{store.Le(column, v), func(x *item) bool { return field(x) <= v }},
		predicate{store.Gt(column, v), func(x *item) bool { return field(x) > v }},
		predicate{store.Ge(column, v), func(x *item) bool { return field(x) >= v }},
		predicate{store.In(column, set...), func(x *item) bool { return slices.Contains(set, field(x)) }},
		predicate{store.Set(column), func(x *item) bool { return field(x) > zero }},
	)
}

// between cuts at characters that occur in the records' texts.
func between(r *rand.Rand, column string, field func(*item) string, text func() string) predicate {
	character := func() string { return oneOf(r, strings.Split(text()+"a", "")...) }
	start, end, v := character(), character(), oneOf(r, "", character(), text())
	part := func(x *item) string {
		_, rest, _ := strings.Cut(field(x), start)
		rest, _, _ = strings.Cut(rest, end)
		return rest
	}
	inner := oneOf(r,
		predicate{store.Eq(column, v), func(x *item) bool { return part(x) == v }},
		predicate{store.Lt(column, v), func(x *item) bool { return part(x) < v }},
		predicate{store.Ge(column, v), func(x *item) bool { return part(x) >= v }},
		predicate{store.Contains(column, v), func(x *item) bool { return strings.Contains(part(x), v) }},
	)
	return predicate{store.Between(start, end, inner.cond), func(x *item) bool { return strings.Contains(field(x), start) && inner.holds(x) }}
}

func randomPredicate(r *rand.Rand, depth int) predicate {
	text := func() string { return oneOf(r, awkward()...) }
	column, field := "name", func(x *item) string { return x.Name }
	if r.IntN(3) == 0 {
		column, field = "id", func(x *item) string { return x.ID }
	}
	part, flag := oneOf(r, text(), "%", "_", ".", "\\"), r.IntN(2) == 0
	switch r.IntN(6 + 3*min(depth, 1)) {
	case 0, 1:
		return comparison(r, column, field, text)
	case 2:
		return comparison(r, "n", func(x *item) int64 { return x.N }, func() int64 { return r.Int64N(7) - 3 })
	case 3:
		return predicate{store.HasPrefix(column, part), func(x *item) bool { return strings.HasPrefix(field(x), part) }}
	case 4:
		return oneOf(r,
			predicate{store.Contains(column, part), func(x *item) bool { return strings.Contains(field(x), part) }},
			between(r, column, field, text),
		)
	case 5:
		return predicate{oneOf(r, store.Eq("flag", flag), store.Ne("flag", !flag), store.In("flag", flag)), func(x *item) bool { return x.Flag == flag }}
	case 6:
		p := randomPredicate(r, depth-1)
		return predicate{store.Not(p.cond), func(x *item) bool { return !p.holds(x) }}
	}
	var parts []predicate
	var conds []store.Cond
	for range r.IntN(4) {
		p := randomPredicate(r, depth-1)
		parts, conds = append(parts, p), append(conds, p.cond)
	}
	some := func(x *item, want bool) bool {
		return slices.ContainsFunc(parts, func(p predicate) bool { return p.holds(x) == want })
	}
	return oneOf(r,
		predicate{store.And(conds...), func(x *item) bool { return !some(x, false) }},
		predicate{store.Or(conds...), func(x *item) bool { return some(x, true) }},
	)
}

// randomQuery returns a query with a total order, and what it selects
// from the tenant's records.
func randomQuery(r *rand.Rand, tenant string, all []*item) (store.Query, []*item) {
	p, more := randomPredicate(r, 2), oneOf(r, randomPredicate(r, 0), predicate{store.And(), func(*item) bool { return true }})
	column, desc := oneOf(r, "name", "n", "flag"), r.IntN(2) == 0
	q := store.Query{
		Where: []store.Cond{store.Tenant(tenant), p.cond, more.cond},
		Order: []store.Sort{{Column: column, Desc: desc}, {Column: "id"}},
		Limit: oneOf(r, 0, 0, 1, 3),
	}
	want := slices.DeleteFunc(slices.Clone(all), func(x *item) bool { return !p.holds(x) || !more.holds(x) })
	slices.SortFunc(want, func(x, y *item) int {
		order := map[string]int{
			"name": cmp.Compare(x.Name, y.Name), "n": cmp.Compare(x.N, y.N), "flag": cmp.Compare(fmt.Sprint(x.Flag), fmt.Sprint(y.Flag)),
		}[column]
		if desc {
			order = -order
		}
		return cmp.Or(order, cmp.Compare(x.ID, y.ID))
	})
	if q.Limit > 0 {
		want = want[:min(q.Limit, len(want))]
	}
	return q, want
}

func show(records []*item) string {
	var text strings.Builder
	for _, x := range records {
		fmt.Fprintf(&text, "%q:%q,%d,%t ", x.ID, x.Name, x.N, x.Flag)
	}
	return text.String()
}

func randomItem(r *rand.Rand, tenant, id string) *item {
	return &item{Meta: in(tenant), ID: id, Name: oneOf(r, awkward()...), N: r.Int64N(7) - 3, Flag: r.IntN(2) == 0}
}

func (e *env) populate(db *commit.DB, r *rand.Rand) (all []*item) {
	var others []*item
	for _, id := range awkward() {
		all, others = append(all, randomItem(r, acme, id)), append(others, randomItem(r, "ACME", id))
	}
	e.put(db, slices.Concat(all, others)...)
	return all
}

func testQueries(e *env) {
	db, r := e.node(), rand.New(rand.NewPCG(1, 1))
	all := e.populate(db, r)
	for round := range testdb.Size(500, 10_000) {
		q, want := randomQuery(r, acme, all)
		got, err := items.Find(e.ctx, db, q)
		if err != nil || show(got) != show(want) {
			e.Fatalf("%+v\ngot  %s %v\nwant %s", q, show(got), err, show(want))
		}
		count, err := items.Count(e.ctx, db, q)
		e.ok(err)
		equal(e, "count", count, int64(len(want)))
		if round%10 == 0 {
			e.checkEach(db, q)
		}
		if q.Limit > 0 {
			continue
		}
		column, wantCounts := oneOf(r, "name", "n", "flag"), map[any]int64{}
		for _, x := range want {
			wantCounts[map[string]any{"name": x.Name, "n": x.N, "flag": x.Flag}[column]]++
		}
		if counts, err := items.CountBy(e.ctx, db, q, column); err != nil || !maps.Equal(counts, wantCounts) {
			e.Fatalf("%+v by %s: got %v %v, want %v", q, column, counts, err, wantCounts)
		}
	}
}

// checkEach compares a query for each of some values with one query for each.
func (e *env) checkEach(db *commit.DB, q store.Query) {
	each := q
	each.Each = store.In[int64]("n", -1, 2, 9)
	all, err := items.Find(e.ctx, db, each)
	e.ok(err)
	total := 0
	for _, n := range each.Each.Values {
		one := q
		one.Where = append(slices.Clip(q.Where), store.Eq("n", n.(int64)))
		want, err := items.Find(e.ctx, db, one)
		e.ok(err)
		equal(e, "the records of one value", show(slices.DeleteFunc(slices.Clone(all), func(x *item) bool { return x.N != n })), show(want))
		total += len(want)
	}
	equal(e, "the records of all values", len(all), total)
}

// testLongText searches for more than a regular expression may hold.
func testLongText(e *env) {
	db, long := e.node(), strings.Repeat("é.", 40_000)
	e.ok(e.commit(db, func(b *store.Batch) {
		for _, writer := range []string{long + "x", "x" + long, long[:len(long)-1]} {
			events.Append(b, &event{Meta: in(acme), Writer: writer})
		}
	}))
	for want, cond := range []store.Cond{store.HasPrefix("writer", long+"y"), store.HasPrefix("writer", long), store.Contains("writer", long)} {
		count, err := events.Count(e.ctx, db, store.Query{Where: []store.Cond{store.Tenant(acme), cond}})
		e.ok(err)
		equal(e, "matches", count, int64(want))
	}
}

func testLargePage(e *env) {
	db := e.node()
	var small []*item
	for i := range 240 {
		small = append(small, newItem(fmt.Sprintf("%03d", i), 0))
	}
	e.put(db, small...)
	for i := 240; i < 250; i++ {
		e.put(db, &item{Meta: in(acme), ID: fmt.Sprint(i), Data: make([]byte, 4<<20)})
	}
	q := store.Query{Where: []store.Cond{store.Tenant(acme)}, Order: store.Asc("id")}
	first, next, err := items.Page(e.ctx, db, q, 500, "")
	e.ok(err)
	rest, next, err := items.Page(e.ctx, db, q, 500, next)
	e.ok(err)
	equal(e, "the pages", fmt.Sprintf("%d %s %d %q", len(first), first[248].ID, len(rest), next), `249 248 1 ""`)
}

func testPage(e *env) {
	db, r := e.node(), rand.New(rand.NewPCG(2, 2))
	all := e.populate(db, r)
	for range 40 {
		q, want := randomQuery(r, acme, all)
		if q.Limit > 0 {
			continue
		}
		var got []*item
		for cursor := ""; len(got) <= len(all); {
			page, next, err := items.Page(e.ctx, db, q, 1+r.IntN(5), cursor)
			e.ok(err)
			got, cursor = append(got, page...), next
			if next == "" {
				break
			}
		}
		equal(e, "the pages", show(got), show(want))
	}
	for _, cursor := range []string{"!", "e30", "WzFd"} {
		_, _, err := items.Page(e.ctx, db, store.Query{AllTenants: true, Order: store.Asc("id")}, 1, cursor)
		e.is(err, fault.InvalidRequest)
	}
}

// testBatchModel makes random writes to a few records in one batch. A map says
// what the batch must read meanwhile, and what must be stored afterwards.
func testBatchModel(e *env) {
	db, r := e.node(), rand.New(rand.NewPCG(3, 3))
	model := map[string]*item{}
	agree := func(reader store.Reader) {
		q, want := randomQuery(r, acme, slices.Collect(maps.Values(model)))
		got, err := items.Find(e.ctx, reader, q)
		if err != nil || show(got) != show(want) {
			e.Fatalf("%+v\ngot  %s %v\nwant %s", q, show(got), err, show(want))
		}
	}
	for range testdb.Size(100, 3000) {
		b := db.Begin()
		for range 1 + r.IntN(10) {
			id := oneOf(r, "a", "A", "ab", "b")
			read, next := e.get(b, id), randomItem(r, acme, id)
			if (read == nil) != (model[id] == nil) || read != nil && show([]*item{read}) != show([]*item{model[id]}) {
				e.Fatalf("the batch reads %+v, want %+v", read, model[id])
			}
			if read != nil {
				next.Rev = read.Rev
			}
			choice := r.IntN(6)
			switch {
			case choice == 0:
				items.Put(b, next)
				model[id] = next
			case choice == 1:
				items.Remove(b, acme, id)
				delete(model, id)
			case choice == 2:
				items.Verify(b, next.Rev, acme, id)
			case choice == 3 && read != nil:
				items.Delete(b, read)
				delete(model, id)
			case choice == 4 && read != nil:
				items.Check(b, read)
			default:
				items.Save(b, next)
				model[id] = next
			}
			agree(b)
		}
		e.ok(db.Commit(e.ctx, b))
		agree(db)
	}
}
