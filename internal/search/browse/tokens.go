package browse

import (
	"cmp"
	"context"
	"math"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
)

// The keys of an instance's tokens and jobs follow its own key, or lie in one of its further
// ranges. Both have an index, so the instances can be read in the order of those keys.

// rangesAtOnce is how many ranges one query reads.
const rangesAtOnce = 64

// tokenWalk is one call of ByTokens.
type tokenWalk struct {
	Rows
	ctx    context.Context
	tenant string
	filter search.Filter
	desc   bool
	// lowest and highest bound the keys that the caller wants.
	lowest, highest int64
	wants           func(key int64) bool
	visit           func(*search.Instance) error
	seen            map[int64]bool
}

// ByTokens visits whole instances, each once, until wants refuses the first key that the others
// may have, in the direction of q. Hints about the field "token" bound those keys. If fewer than
// few instances match, it reads them all, which is quicker than to pass over the others' ranges.
func (r Rows) ByTokens(ctx context.Context, tenant string, q Query, few int, wants func(key int64) bool, visit func(*search.Instance) error) error {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	w := &tokenWalk{Rows: r, ctx: ctx, tenant: tenant, filter: r.filter(q.Hints), desc: q.Desc, highest: math.MaxInt64, wants: wants, visit: visit, seen: map[int64]bool{}}
	for _, h := range q.Hints {
		if h.Field == "token" && h.Test == AtLeast {
			w.lowest = max(w.lowest, h.Values[0].(int64))
		} else if h.Field == "token" && h.Test == AtMost {
			w.highest = min(w.highest, h.Values[0].(int64))
		}
	}
	n, err := r.Count(ctx, tenant, w.filter, few)
	if err != nil {
		return err
	}
	if n < int64(few) {
		return r.Each(ctx, tenant, w.filter, nil, w.once)
	}
	if err := w.firstKeys(); err != nil {
		return err
	}
	if err := w.plainRanges(); err != nil {
		return err
	}
	return w.stripedRanges()
}

func (w *tokenWalk) once(in *search.Instance) (more bool, err error) {
	if !w.seen[in.Key] {
		w.seen[in.Key], err = true, w.visit(in)
	}
	return true, err
}

func (w *tokenWalk) firstKeys() error {
	within := w.filter.And(store.Gt("key", w.lowest-step.FirstRange), store.Le("key", w.highest))
	return w.Each(w.ctx, w.tenant, within, []store.Sort{{Column: "key", Desc: w.desc}}, func(in *search.Instance) (bool, error) {
		next := in.Key
		if w.desc {
			next += step.FirstRange
		}
		if !w.wants(next) {
			return false, nil
		}
		return w.once(in)
	})
}

// plainRanges do not overlap, so each ends before the next begins.
func (w *tokenWalk) plainRanges() error {
	plain := []store.Cond{store.Tenant(w.tenant), store.Eq("striped_end", int64(0))}
	around, err := step.KeyRanges.First(w.ctx, w.Conn, store.Query{Where: append(plain, store.Le("first", w.lowest)), Order: store.Desc("first")})
	if err != nil {
		return err
	}
	if around != nil {
		plain = append(plain, store.Ge("first", around.First))
	}
	return w.ranges(append(plain, store.Le("first", w.highest)), "first")
}

// stripedRanges are those of a sharded database, which do overlap.
func (w *tokenWalk) stripedRanges() error {
	by := "first"
	if w.desc {
		by = "striped_end"
	}
	return w.ranges([]store.Cond{store.Tenant(w.tenant), store.Set("striped_end"), store.Gt("striped_end", w.lowest), store.Le("first", w.highest)}, by)
}

func (w *tokenWalk) ranges(where []store.Cond, by string) error {
	q := store.Query{Where: where, Order: []store.Sort{{Column: by, Desc: w.desc}}}
	if by != "first" {
		q.Order = append(q.Order, store.Sort{Column: "first", Desc: w.desc})
	}
	below := w.highest // what is left of the plain ranges ends here, on the way down
	for cursor := ""; ; {
		page, next, err := step.KeyRanges.Page(w.ctx, w.Conn, q, rangesAtOnce, cursor)
		if len(page) == 0 {
			return err
		}
		first := page[0].First
		if w.desc {
			first, below = cmp.Or(page[0].End, below), page[len(page)-1].First
		}
		if !w.wants(first) {
			return nil
		}
		var owners []int64
		for _, r := range page {
			if !w.seen[r.Instance] {
				owners = append(owners, r.Instance)
			}
		}
		if len(owners) > 0 {
			err = w.Each(w.ctx, w.tenant, w.filter.WithKeys(owners...), nil, w.once)
		}
		cursor = next
		if err != nil || next == "" {
			return err
		}
	}
}
