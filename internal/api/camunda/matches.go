package camunda

import (
	"encoding/json"
	"maps"
	"reflect"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// matcher returns a scan that calls visit with each record that matches a filter and some further
// conditions, and keeps none. Use it within withRows.
func (rs records[T]) matcher(c *call, raw Filter, visit func(*T) error, also ...condition) (*scan, error) {
	q, err := rs.parseQuery(SearchRequest{Filter: raw})
	if err != nil {
		return nil, err
	}
	q.filter.conditions = append(also, q.filter.conditions...)
	return &scan{call: c, query: q, visit: func(r row) error {
		record, _ := reflect.TypeAssert[*T](r.record) // which is what the collection reads
		return visit(record)
	}}, nil
}

// each visits the matches in every tenant that the caller may read. Use it within withRows.
func (rs records[T]) each(c *call, raw Filter, visit func(*T) error, also ...condition) error {
	s, err := rs.matcher(c, raw, visit, also...)
	if err != nil {
		return err
	}
	return s.readAll()
}

// oneOf is the condition that a field has one of some keys.
func oneOf[Key ~int64](field string, keys ...Key) condition {
	return condition{field: field, operator: "$in", operands: mapped(keys, func(key Key) scalar { return scalarOf(mortise.Key(key)) })}
}

func inTenant(t *mortise.Tenant) condition { return equal("tenantId", scalarOf(tenantID(t))) }

// with returns a copy of the filter in which a field has a value, or none for nil.
func (f Filter) with(field string, value any) Filter {
	changed := Filter{}
	maps.Copy(changed, f)
	changed[field], _ = json.Marshal(value) // callers give texts and keys
	if value == nil {
		delete(changed, field)
	}
	return changed
}

// KeyedSearch is a search among what belongs to the record with a key.
type KeyedSearch struct {
	Key mortise.Key `json:"-"`
	SearchRequest
}

// Items is a list that has no pages.
type Items[T any] struct {
	Items []*T `json:"items"`
}

// maxGroups bounds the memory of one of the statistics.
const maxGroups = 100_000

// groups holds a sum for each key.
type groups[Key comparable, Sum any] map[Key]*Sum

func (g groups[Key, Sum]) of(key Key) (*Sum, error) {
	if g[key] == nil {
		if len(g) >= maxGroups {
			return nil, fault.New(fault.LimitExceeded, "the statistics have more than %d rows; narrow the filter", maxGroups)
		}
		g[key] = new(Sum)
	}
	return g[key], nil
}

// addTo gives the sums to a search, unless making them ended in an error.
func (g groups[Key, Sum]) addTo(s *scan, err error) error {
	for _, sum := range g {
		if err == nil {
			err = s.add(sum, nil)
		}
	}
	return err
}
