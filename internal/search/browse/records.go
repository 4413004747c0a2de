package browse

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
)

// Evaluations visits a tenant's evaluations, with the values that the caller may see. It may order
// them by time. A decision, unless it is empty, is a hint that they involve the one with that id.
func (r Rows) Evaluations(ctx context.Context, tenant, decision string, q Query, visit Visitor[search.Evaluation]) error {
	where := conditions(search.Evaluations.Kind, q.Hints)
	if id, _ := json.Marshal(decision); decision != "" && (Hint{Values: []any{decision}}).usable() { // a string always encodes
		where = append(where, store.Or(store.Eq("decision", decision), store.Eq("steps", ""), store.Contains("steps", `"decision":`+string(id))))
	}
	return eachPage(ctx, r, search.Evaluations, tenant, store.Query{Where: where, Order: q.order()}, func(page []*search.Evaluation) (bool, error) {
		if err := r.ShowEvaluations(ctx, tenant, page); err != nil {
			return false, err
		}
		return visitAll(page, visit)
	})
}

// Correlations visits the messages that a tenant's instances have taken. It may order them by time.
func (r Rows) Correlations(ctx context.Context, tenant string, q Query, visit Visitor[search.Correlation]) error {
	order := store.Asc("instance", "entry")
	if q.By != "" {
		order = []store.Sort{{Column: q.By, Desc: q.Desc}, {Column: "instance", Desc: q.Desc}, {Column: "entry", Desc: q.Desc}}
	}
	return eachPage(ctx, r, search.Correlations, tenant, store.Query{Where: conditions(search.Correlations.Kind, q.Hints), Order: order},
		func(page []*search.Correlation) (bool, error) { return visitAll(page, visit) })
}

// Subscriptions visits a tenant's open waits for messages, in the order of their keys.
func (r Rows) Subscriptions(ctx context.Context, tenant string, q Query, visit Visitor[messages.Subscription]) error {
	table := messages.Subscriptions()
	query := store.Query{Where: conditions(table.Kind, q.Hints), Order: []store.Sort{{Column: "wait", Desc: q.Desc}}}
	return eachPage(ctx, r, table, tenant, query, func(page []*messages.Subscription) (bool, error) { return visitAll(page, visit) })
}

// ActiveByDefinition counts a tenant's active instances by the key of their version: all, and those with an
// incident. A process, unless it is empty, narrows them.
func (r Rows) ActiveByDefinition(ctx context.Context, tenant, process string) (all, troubled map[any]int64, err error) {
	where := []store.Cond{store.Tenant(tenant), store.Eq("state", step.Active)}
	if process != "" {
		where = append(where, conditions(step.Records.Kind, Query{}.With("process", Is, process).Hints)...)
	}
	if all, err = step.Records.CountBy(ctx, r.Conn, store.Query{Where: where}, "definition"); err != nil {
		return nil, nil, err
	}
	troubled, err = step.Records.CountBy(ctx, r.Conn, store.Query{Where: append(where, store.Set("incidents"))}, "definition")
	return all, troubled, err
}

// Called returns the keys of the instances that some instances have called, at any depth.
func (r Rows) Called(ctx context.Context, tenant string, callers []int64) (all []int64, err error) {
	seen := map[int64]bool{} // damage could make records each other's callers
	for len(callers) > 0 {
		before := len(all)
		for some := range slices.Chunk(callers, maxValues) {
			q := store.Query{Where: []store.Cond{store.Set("parent"), store.In("parent", some...)}, Order: store.Asc("parent", "call", "key"), Omit: step.LargeColumns()}
			err := eachPage(ctx, r, step.Records, tenant, q, func(page []*step.Record) (bool, error) {
				for _, rec := range page {
					if !seen[rec.Key] {
						seen[rec.Key], all = true, append(all, rec.Key)
					}
				}
				return true, nil
			})
			if err != nil {
				return nil, err
			}
		}
		callers = all[before:]
	}
	return all, nil
}

// eachPage is for records that may be large, of which a page holds a bounded number of bytes.
func eachPage[T any](ctx context.Context, r Rows, table *store.Table[T], tenant string, q store.Query, visit func([]*T) (more bool, err error)) error {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	q.Where = append(q.Where, store.Tenant(tenant))
	for cursor := ""; ; {
		page, next, err := table.Page(ctx, r.Conn, q, atOnce, cursor)
		if err != nil {
			return err
		}
		if more, err := visit(page); !more || err != nil || next == "" {
			return err
		}
		cursor = next
	}
}

func visitAll[T any](page []*T, visit Visitor[T]) (more bool, err error) {
	for _, rec := range page {
		if more, err := visit(rec); !more || err != nil {
			return false, err
		}
	}
	return true, nil
}
