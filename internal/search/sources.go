package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

// source is a way to find candidates through indexes: all that some ranges of them lead to.
// It may have too many, since each is tested against the filter, but never too few.
type source []indexRange

// indexRange is a part of one index, on terms, on [Instances] or on the instances' own records.
type indexRange struct {
	kind  *store.Kind
	where []store.Cond
	// ordered says that the index has it by position.
	ordered bool
	// loose marks a range of shapes that has instances which may not meet the conditions on traits.
	loose bool
}

const (
	// maxMerged is how many ordered ranges are read side by side.
	maxMerged = 24
	// maxShapes is how many shapes can still make a source.
	maxShapes = 500
)

func (s source) isOrdered() bool {
	return len(s) <= maxMerged && !slices.ContainsFunc(s, func(r indexRange) bool { return !r.ordered })
}

func (s source) isLoose() bool {
	return slices.ContainsFunc(s, func(r indexRange) bool { return r.loose })
}

// everything is the source that has each instance.
func everything() source { return source{{kind: Instances.Kind, ordered: true}} }

func termRun(value, field string) indexRange {
	return indexRange{kind: terms.Kind, where: []store.Cond{store.Eq("value", value), store.Eq("field", fieldDigest(field))}, ordered: true}
}

// termSource widens a test to what terms can tell, which hold only the start of a value.
func termSource(field string, n *filter.Node) source {
	found, where := source{}, []store.Cond{store.Eq("field", fieldDigest(field))}
	var values []string
	for _, c := range n.Comparisons {
		switch value := termOf(c.Value); c.Op {
		case store.OpEq, store.OpContains:
			found, values = append(found, termRun(value, field)), append(values, value)
		case store.OpPrefix:
			where = append(where, store.HasPrefix("value", value))
		case store.OpGt, store.OpGe:
			where = append(where, store.Ge("value", value))
		default:
			where = append(where, store.Le("value", value))
		}
	}
	switch {
	case n.Name == "range" && len(where) == 2: // an open end stops with the values of its type
		tag := termOf(n.Comparisons[0].Value)[0]
		if where[1].Op == store.OpGe {
			where = append(where, store.Lt("value", string(tag+1)))
		} else {
			where = append(where, store.Ge("value", string(tag)))
		}
	case len(found) > maxMerged/2:
		where = append(where, store.In("value", values...))
	case len(where) == 1:
		return found
	}
	return source{{kind: terms.Kind, where: where}}
}

// sources returns the ways to find the instances that meet all of some clauses.
func (x *Index) sources(ctx context.Context, tenant string, clauses []*clause) (all []source, err error) {
	var (
		traits     []store.Cond
		byElements bool
	)
	for _, c := range clauses {
		switch {
		case c.onTraits && testsElements(c.exact):
			traits, byElements = append(traits, store.Or(c.exact, store.Lt("shape", int64(0)))), true
		case c.onTraits && (c.exact.Op != store.OpAnd || len(c.exact.Conds) > 0):
			traits = append(traits, c.exact)
		case c.source != nil:
			all = append(all, c.source)
		case c.some != nil:
			union, err := x.union(ctx, tenant, c.some)
			if err != nil {
				return nil, err
			} else if union != nil {
				all = append(all, union)
			}
		}
	}
	if traits == nil {
		return all, nil
	}
	matching, err := shapes.Find(ctx, x.Conn, store.Query{Where: append(traits, store.Tenant(tenant)), Omit: shapes.LargeColumns(), Limit: maxShapes + 1})
	byShape, digests := source{}, make([]int64, len(matching))
	for i, s := range matching {
		byShape = append(byShape, indexRange{kind: Instances.Kind, where: []store.Cond{store.Eq("shape", s.Shape)}, ordered: true, loose: byElements && s.Shape < 0})
		digests[i] = s.Shape
	}
	if len(matching) <= maxMerged {
		all = append(all, byShape)
	} else if len(matching) <= maxShapes {
		all = append(all, source{{kind: Instances.Kind, where: []store.Cond{store.In("shape", digests...)}, loose: byShape.isLoose()}})
	}
	return all, err
}

// union returns a source for the instances that meet any of some clauses, or nil.
func (x *Index) union(ctx context.Context, tenant string, clauses []*clause) (source, error) {
	union := source{}
	for _, c := range clauses {
		own, err := x.sources(ctx, tenant, c.conjuncts())
		if len(own) == 0 || len(union) > 4*maxMerged {
			return nil, err
		}
		union = append(union, own[0]...)
	}
	return union, nil
}

// place is where an instance lies in the order of starts.
type place struct{ position, key int64 }

func (p place) compare(other place) int {
	return cmp.Or(cmp.Compare(p.position, other.position), cmp.Compare(p.key, other.key))
}

func positionOf(rec *step.Record) int64 {
	return rec.Started*1000 + min(max(rec.Arrival-rec.Started*1000, 0), 999)
}

// places reads a range, in any order unless q has one.
func (x *Index) places(ctx context.Context, r indexRange, q store.Query) ([]place, error) {
	q.Kind, q.Where, q.Omit = r.kind, slices.Concat(q.Where, r.where), r.kind.LargeColumns()
	if r.kind == step.Records.Kind {
		records, err := step.Records.Find(ctx, x.Conn, q)
		places := make([]place, len(records))
		for i, rec := range records {
			places[i] = place{positionOf(rec), rec.Key}
		}
		return places, err
	}
	rows, err := x.Conn.Find(ctx, q)
	places, position, key := make([]place, len(rows)), r.kind.Column("position"), r.kind.Column("key")
	for i, row := range rows {
		places[i] = place{row.Values[position].(int64), row.Values[key].(int64)}
	}
	return places, err
}

// smallest returns all the candidates of the source that has the fewest, in order, if those are fewer
// than limit. It only counts the others, and only as far as it must.
func (x *Index) smallest(ctx context.Context, tenant string, sources []source, limit int) (all []place, found bool, err error) {
	var best source
	for _, s := range sources {
		size := 0
		for i := 0; i < len(s) && size < limit; i++ {
			counts, err := x.Conn.Count(ctx, store.Query{Kind: s[i].kind, Where: append([]store.Cond{store.Tenant(tenant)}, s[i].where...), Limit: limit - size}, "")
			if err != nil {
				return nil, false, err
			}
			size += int(counts[nil])
		}
		if size < limit {
			best, found, limit = s, true, size
		}
	}
	for _, r := range best {
		some, err := x.places(ctx, r, store.Query{Where: []store.Cond{store.Tenant(tenant)}})
		if err != nil {
			return nil, false, err
		}
		all = append(all, some...)
	}
	slices.SortFunc(all, place.compare)
	return slices.Compact(all), found, nil
}
