package search

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/filter"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// maxSort bounds the fields of an order.
	maxSort = 8
	// sortRunes is how much of a variable counts in an order, since a cursor holds that.
	sortRunes = 1000
)

// ParseOrder reads the fields to sort by. One that starts with "-" has the largest first.
func ParseOrder(fields []string) (order []store.Sort, err error) {
	if len(fields) > maxSort {
		return nil, fault.New(fault.LimitExceeded, "sort: it may have %d fields", maxSort)
	}
	for _, text := range fields {
		name, descending := strings.CutPrefix(text, "-")
		if own, known := ownFields()[name]; known && own.fieldType != listType {
			name = own.column
		} else if !filter.IsUnder(variablesField, name) {
			return nil, filter.Malformed("sort", "cannot sort by %.80q; use a field that is no list, such as started, ended, businessId or variables.NAME", name)
		}
		order = append(order, store.Sort{Column: name, Desc: descending})
	}
	return order, nil
}

func isByVariable(s store.Sort) bool { return strings.HasPrefix(s.Column, variablesField+".") }

// sorted is a row with its values in an order, as texts that compare as the values do.
type sorted struct {
	row    *Instance
	values []string
}

// findSorted reads all that the filter selects and keeps the first, since no index has an order by a variable.
func (x *Index) findSorted(ctx context.Context, tenant string, s Selection) (page Found, err error) {
	compare := func(a, b sorted) int {
		for i, by := range s.Order {
			if order := strings.Compare(a.values[i], b.values[i]); order != 0 && by.Desc {
				return -order
			} else if order != 0 {
				return order
			}
		}
		return 0
	}
	var after sorted
	if s.Cursor != "" {
		data, err := base64.RawURLEncoding.DecodeString(s.Cursor)
		if err != nil || json.Unmarshal(data, &after.values) != nil || len(after.values) != len(s.Order) {
			return page, errCursor()
		}
	}
	var first []sorted
	w := &walk{Index: x, ctx: ctx, tenant: tenant, filter: s.Filter, order: Newest(), omit: allButProjection(), wanted: x.maxWindow}
	w.visit = func(in *Instance) (bool, error) {
		values, err := x.sortValues(ctx, in, s.Order)
		if next := (sorted{in, values}); err == nil && (after.values == nil || compare(next, after) > 0) {
			in.Projection = ""
			at, _ := slices.BinarySearchFunc(first, next, compare)
			first = slices.Insert(first, at, next)
			first = first[:min(len(first), s.Limit+1)]
		}
		return true, err
	}
	err = w.run()
	for _, next := range first[:min(len(first), s.Limit)] {
		data, _ := json.Marshal(next.values) // strings always encode
		page.rows, page.cursors = append(page.rows, next.row), append(page.cursors, base64.RawURLEncoding.EncodeToString(data))
	}
	page.more = len(first) > s.Limit
	return page, err
}

func errCursor() error {
	return fault.New(fault.InvalidRequest, "the cursor does not belong to this list; pass the `next` of the previous page")
}

func (x *Index) sortValues(ctx context.Context, in *Instance, order []store.Sort) (values []string, err error) {
	columns := Instances.Values(in)
	for _, by := range order {
		if !isByVariable(by) {
			value := columns[Instances.Column(by.Column)]
			if n, isNumber := value.(int64); isNumber {
				value = fmt.Sprintf("%016x", uint64(n)^1<<63)
			}
			values = append(values, fmt.Sprint(value))
			continue
		}
		projection := in.Projection
		if in.lacks(by.Column) {
			if projection, err = x.projectFields(ctx, in, []string{by.Column}); err != nil {
				return nil, err
			}
		}
		_, rest, _ := strings.Cut(projection, filter.Separator+filter.Escape(by.Column)+filter.Assign)
		value, _, _ := strings.Cut(rest, filter.Separator)
		values = append(values, fmt.Sprintf("%.*s", sortRunes, value))
	}
	return values, nil
}
