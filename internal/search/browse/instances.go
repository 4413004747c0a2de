package browse

import (
	"context"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

// Instances visits a tenant's rows of instances, without their variables and packs. It may
// order them by instance, started or ended.
func (r Rows) Instances(ctx context.Context, tenant string, q Query, visit Visitor[search.Instance]) error {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	for s := (search.Selection{Filter: r.filter(q.Hints), Order: q.instanceOrder(), Limit: atOnce}); ; {
		page, next, err := r.Find(ctx, tenant, s)
		more := err == nil
		for i := 0; i < len(page) && more && err == nil; i++ {
			more, err = visit(page[i])
		}
		if !more || err != nil || next == "" {
			return err
		}
		s.Cursor = next
	}
}

// WholeInstances is Instances with their variables and first packs.
func (r Rows) WholeInstances(ctx context.Context, tenant string, q Query, visit Visitor[search.Instance]) error {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	return r.Each(ctx, tenant, r.filter(q.Hints), q.instanceOrder(), visit)
}

func (q Query) instanceOrder() []store.Sort {
	switch q.By {
	case "":
		return nil
	case "instance":
		return []store.Sort{{Column: "key", Desc: q.Desc}}
	}
	return []store.Sort{{Column: q.By, Desc: q.Desc}}
}

// node is a part of a filter in the grammar of package filter.
type node = map[string]any

// filter leaves out each hint that the grammar refuses, such as a number that no variable can be.
func (r Rows) filter(hints []Hint) (f search.Filter) {
	var (
		taken []node
		keys  [][]int64
		// packed has the conditions on runs and tries, which the grammar lacks.
		packed search.Filter
	)
	for _, h := range hints {
		if h.Field == "instance" && h.Test == Is {
			keys = append(keys, nil)
			for _, key := range h.Values {
				keys[len(keys)-1] = append(keys[len(keys)-1], key.(int64))
			}
		} else if h.Test == Is && h.usable() && h.Field == "outcomes" {
			packed = packed.WithOutcomes(h.texts()...)
		} else if h.Test == Is && h.usable() && (h.Field == "runs" || h.Field == "tries") {
			packed = packed.Mentioning(h.Field, h.texts()...)
		} else if n := nodeOf(h); n != nil && len(taken) < maxHints {
			where, _ := json.Marshal(node{"and": append(taken, n)}) // if this fails, so does the parser
			if parsed, err := search.ParseFilter(where, r.Limits); err == nil && where != nil {
				f, taken = parsed, append(taken, n)
			}
		}
	}
	for _, some := range keys {
		f = f.WithKeys(some...)
	}
	return f.Both(packed)
}

func (h Hint) texts() []string {
	texts := make([]string, len(h.Values))
	for i, v := range h.Values {
		texts[i] = v.(string)
	}
	return texts
}

// nodeOf returns nil for a hint that rows of instances have no use for.
func nodeOf(h Hint) node {
	field, values := h.Field, make([]any, len(h.Values))
	for i, v := range h.Values {
		values[i] = v
		if ms, isTime := v.(int64); isTime && (field == "started" || field == "ended") {
			values[i] = time.UnixMilli(ms).UTC()
		} else if text, _ := v.(string); h.Test == VariableIs {
			values[i] = json.RawMessage(text)
		}
	}
	if field == "instance" {
		field = "key"
	}
	switch {
	case !h.usable(), field == "token", field == "runs", field == "tries":
		return nil
	case h.Test == VariableIs:
		return node{"field": filter.Child("variables", h.Field), "in": values}
	case h.Test == AtLeast:
		return node{"field": field, "range": node{"gte": values[0]}}
	case h.Test == AtMost:
		return node{"field": field, "range": node{"lte": values[0]}}
	case h.Test == StartsWith:
		return node{"field": field, "startsWith": values[0]}
	case h.Test != AnyOf:
		return node{"field": field, "in": values}
	}
	groups := make([]node, len(h.Groups))
	for i, group := range h.Groups {
		all := []node{}
		for _, h := range group {
			if n := nodeOf(h); n != nil {
				all = append(all, n)
			}
		}
		groups[i] = node{"and": all}
	}
	return node{"or": groups}
}
