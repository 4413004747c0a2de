package search

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

// Which index serves a filter best depends on the data, of which there are no statistics. So a walk
// lets them race. In each round it asks whether an unordered source is small enough to be read whole.
// If not, it tests a window of the ordered source whose candidates lie furthest apart. Both
// sizes grow from round to round, so a page costs a small multiple of what the best index would take.
const (
	defaultFirstWindow = 64
	defaultMaxWindow   = 4096
	// A source is read whole if it has fewer candidates than this many windows.
	wholeWindows = 8
	// testedAtOnce is how many candidates one query tests.
	testedAtOnce = 256
)

// walk visits the instances that a filter selects.
type walk struct {
	*Index
	ctx    context.Context
	tenant string
	filter Filter
	// omit names the columns that the visitor does not need.
	omit []string
	// wanted is about how many instances the visitor takes.
	wanted int
	visit  func(*Instance) (more bool, err error)

	order []store.Sort
	// cursor is where the walk has come to. It has ended once stopped is set.
	cursor  string
	stopped bool
}

func (w *walk) byPosition() bool {
	return w.order[0].Column == "position" && len(w.order) == 2 && w.order[0].Desc == w.order[1].Desc
}

func (w *walk) run() error {
	if _, err := Instances.After(w.order, w.cursor); err != nil {
		return err
	}
	sources, err := w.sources(w.ctx, w.tenant, w.filter.clauses)
	switch {
	case err != nil:
		return err
	case w.byPosition():
		return w.race(sources)
	}
	all, found, err := w.smallest(w.ctx, w.tenant, sources, w.maxWindow)
	if err != nil {
		return err
	} else if !found {
		return w.scan()
	}
	return w.test(all)
}

func (w *walk) race(sources []source) error {
	var ordered, unordered []source
	for _, s := range sources {
		if s.isOrdered() {
			ordered = append(ordered, s)
		} else {
			unordered = append(unordered, s)
		}
	}
	for size := min(max(w.firstWindow, w.wanted), w.maxWindow); !w.stopped; size = min(4*size, w.maxWindow) {
		all, found, err := w.smallest(w.ctx, w.tenant, unordered, wholeWindows*size)
		if err != nil {
			return err
		} else if found {
			return w.testInOrder(w.arrange(all))
		}
		if size == w.maxWindow {
			unordered = nil
		}
		switch {
		case ordered != nil:
			err = w.advance(ordered, size)
		case unordered != nil:
			err = w.advance([]source{everything()}, size)
		default:
			return w.scan()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// compare orders two places as the walk meets them.
func (w *walk) compare(a, b place) int {
	if w.order[0].Desc {
		return b.compare(a)
	}
	return a.compare(b)
}

func (w *walk) arrange(places []place) []place {
	slices.SortFunc(places, w.compare)
	return slices.Compact(places)
}

// ahead returns the conditions for what is left, as far as positions and keys tell.
func (w *walk) ahead() []store.Cond {
	after, _ := Instances.After(w.order, w.cursor) // run has checked it
	where := append([]store.Cond{store.Tenant(w.tenant)}, after...)
	for _, c := range w.filter.clauses {
		if c.exact.Column == "position" {
			where = append(where, c.exact)
		}
	}
	return tightest(where)
}

// tightest leaves one bound on each side of the position, since a database seeks by any one of several.
func tightest(where []store.Cond) []store.Cond {
	last := func(c store.Cond) (bound int64, upper bool) {
		bound, _ = c.Value.(int64)
		if c.Op == store.OpLt {
			bound--
		}
		return bound, c.Op == store.OpLt || c.Op == store.OpLe
	}
	var rest []store.Cond
	bounds := map[bool]int64{}
	for _, c := range where {
		if c.Column != "position" || c.Op != store.OpLt && c.Op != store.OpLe && c.Op != store.OpGe {
			rest = append(rest, c)
			continue
		}
		bound, upper := last(c)
		if other, has := bounds[upper]; !has || upper == (bound < other) {
			bounds[upper] = bound
		}
	}
	if bound, has := bounds[false]; has {
		rest = append(rest, store.Ge("position", bound))
	}
	if bound, has := bounds[true]; has {
		rest = append(rest, store.Le("position", bound))
	}
	return rest
}

// advance tests the next window of the source whose window reaches furthest.
func (w *walk) advance(sources []source, size int) error {
	var best []place
	for _, s := range sources {
		var window []place
		for _, r := range s {
			some, err := w.places(w.ctx, r, store.Query{Where: w.ahead(), Order: w.order, Limit: size})
			if err != nil {
				return err
			}
			window = append(window, some...)
		}
		// A range that was cut fills the window by itself, so none has a candidate missing in it.
		window = w.arrange(window)
		if len(window) < size {
			err := w.testInOrder(window)
			w.stopped = true
			return err
		}
		if best == nil || w.compare(window[size-1], best[size-1]) > 0 {
			best = window[:size]
		}
	}
	err := w.testInOrder(best)
	w.cursor = Instances.Cursor(w.order, &Instance{Position: best[size-1].position, Key: best[size-1].key})
	return err
}

// testInOrder visits those of some candidates that are left and meet the filter.
func (w *walk) testInOrder(places []place) error {
	ahead := store.And(w.ahead()...)
	places = slices.DeleteFunc(slices.Clone(places), func(p place) bool {
		return !terms.Holds(ahead, &term{Meta: store.Meta{Tenant: w.tenant}, Position: p.position, Key: p.key})
	})
	for size := min(w.wanted, testedAtOnce); len(places) > 0 && !w.stopped; size = min(4*size, testedAtOnce) {
		size = min(size, len(places))
		if err := w.test(places[:size]); err != nil {
			return err
		}
		places = places[size:]
	}
	return nil
}

// test sorts here, or a database might prefer the index that has the order to the one that has the keys.
func (w *walk) test(places []place) error {
	if len(places) == 0 {
		return nil
	}
	q := byKeys(w.tenant, keysOf(places))
	after, _ := Instances.After(w.order, w.cursor) // run has checked it
	q.Where, q.Omit = append(q.Where, store.Unindexed(append(after, w.filter.cond(maybe)...)...)), w.omit
	rows, err := Instances.Find(w.ctx, w.Conn, q)
	if err != nil {
		return err
	}
	slices.SortFunc(rows, func(a, b *Instance) int {
		if w.byPosition() {
			return w.compare(place{a.Position, a.Key}, place{b.Position, b.Key})
		}
		return Instances.Compare(w.order, a, b)
	})
	return w.hand(rows)
}

func keysOf(places []place) []int64 {
	keys := make([]int64, len(places))
	for i, p := range places {
		keys[i] = p.key
	}
	return keys
}

// scan leaves the rest of the walk to the database.
func (w *walk) scan() error {
	for size := min(w.wanted, testedAtOnce); !w.stopped; size = min(4*size, testedAtOnce) {
		where := tightest(append(w.ahead(), w.filter.cond(maybe)...))
		rows, err := Instances.Find(w.ctx, w.Conn, store.Query{Where: where, Order: w.order, Omit: w.omit, Limit: size})
		if err == nil {
			err = w.hand(rows)
		}
		if err != nil || len(rows) < size {
			return err
		}
		w.cursor = Instances.Cursor(w.order, rows[size-1])
	}
	return nil
}

// hand gives rows that may meet the filter to the visitor, if they do.
func (w *walk) hand(rows []*Instance) error {
	for i := 0; i < len(rows) && !w.stopped; i++ {
		holds, err := w.holds(w.ctx, w.filter, rows[i])
		if holds {
			holds, err = w.visit(rows[i])
			w.stopped = !holds
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// lacks reports whether a row had no room for the variable of one of some fields.
func (in *Instance) lacks(fields ...string) bool {
	return in.Oversized != "" && slices.ContainsFunc(fields, func(field string) bool {
		return in.Oversized.Has(anyVariable) || in.Oversized.Has(filter.Escape(variableOf(field)))
	})
}

// holds decides about a row that may meet a filter.
func (x *Index) holds(ctx context.Context, f Filter, in *Instance) (bool, error) {
	if !in.lacks(f.fields...) {
		return true, nil
	}
	whole, err := Instances.First(ctx, x.Conn, byKeys(in.Tenant, []int64{in.Key}))
	if whole == nil {
		return false, err
	}
	if whole.Projection, err = x.projectFields(ctx, in, f.fields); err != nil {
		return false, err
	}
	return Instances.Holds(store.And(f.cond(exact)...), whole), nil
}
