package feel

import (
	"fmt"
	"math"
	"slices"
)

func (l *library) addLists() {
	l.add("count(list: list)", func(_ *run, a []Value) Value { return count(len(a[0].([]Value))) })
	l.add("is empty(list)", func(r *run, a []Value) Value {
		// Taken as lists of one, "" and {} would not be empty.
		if a[0] == nil || !l.standard && kindOf(a[0]) != kindList {
			return r.null("is empty needs a list, not %s", shown{a[0]})
		}
		return len(asList(a[0])) == 0
	})
	for signature, body := range map[string]func(r *run, list, rest []Value) Value{
		"list contains(list: list, element)": func(r *run, list, a []Value) Value {
			return slices.ContainsFunc(list, func(v Value) bool { return r.same(v, a[0]) })
		},
		"index of(list: list, match)":                                  indexOf,
		"sublist(list: list, start position: number, length?: number)": l.sublist,
		"append(list: list, item...)": func(_ *run, list, a []Value) Value {
			return slices.Concat(list, a[0].([]Value))
		},
		"insert before(list: list, position: number, newItem)": func(_ *run, list, a []Value) Value {
			if i, ok := l.outside(a[0], list); ok {
				return slices.Insert(slices.Clone(list), min(max(i, 0), len(list)), a[1])
			}
			return splice(list, a[0], 0, a[1])
		},
		"remove(list: list, position: number)": func(_ *run, list, a []Value) Value {
			if _, ok := l.outside(a[0], list); ok {
				return list
			}
			return splice(list, a[0], 1)
		},
		"list replace(list: list, position: number, newItem)": func(_ *run, list, a []Value) Value {
			return splice(list, a[0], 1, a[1])
		},
		"reverse(list: list)": func(_ *run, list, _ []Value) Value {
			list = slices.Clone(list)
			slices.Reverse(list)
			return list
		},
		"flatten(list: list)": func(r *run, list, _ []Value) Value {
			r.spendOnValue(list)
			return r.flatten([]Value{}, list)
		},
		"distinct values(list: list)":           func(r *run, list, _ []Value) Value { return r.distinct(list, 1) },
		"duplicate values(list: list)":          func(r *run, list, _ []Value) Value { return r.distinct(list, 2) },
		"partition(list: list, size: number)":   partition,
		"sort(list: list, precedes?: function)": sortList,
	} {
		l.addOnList(signature, body)
	}
	l.addOnList("list replace(list: list, match: function, newItem)", replaceMatches)
	l.addCamunda("append(list: list, items)", func(r *run, a []Value) Value { return r.concatenate([]Value{a[0], a[1:]}) })
	l.add("concatenate(list...)", func(r *run, a []Value) Value { return r.concatenate(a[0].([]Value)) })
	l.addCamunda("concatenate(lists...)", func(r *run, a []Value) Value { return r.concatenate(a[0].([]Value)) })
	l.add("union(list...)", func(r *run, a []Value) Value {
		all, ok := r.concatenate(a[0].([]Value)).([]Value)
		return valid(r.distinct(all, 1), ok)
	})
}

// addOnList defines a function that passes once over its first argument.
func (l *library) addOnList(signature string, body func(r *run, list, rest []Value) Value) {
	l.add(signature, func(r *run, a []Value) Value {
		list := a[0].([]Value)
		r.spend(len(list))
		return body(r, list, a[1:])
	})
}

func (r *run) concatenate(lists []Value) Value {
	length := 0
	for _, v := range lists {
		if v == nil {
			return nil
		}
		r.spend(len(asList(v)))
		length += len(asList(v))
	}
	r.allocate(length * itemSize)
	all := make([]Value, 0, length)
	for _, v := range lists {
		all = append(all, asList(v)...)
	}
	return all
}

func indexOf(r *run, list, a []Value) Value {
	found := []Value{}
	for i, item := range list {
		if r.same(item, a[0]) {
			found = append(found, r.keep(count(i+1)))
		}
	}
	return found
}

// outside returns the index of a position that lies past either end of list.
// Camunda takes such a position, and DMN does not.
func (l *library) outside(at Value, list []Value) (int, bool) {
	i, ok := at.(Number).truncated()
	size := int64(len(list))
	switch {
	case l.standard || !ok:
	case i > size:
		return len(list), true
	case i < -size:
		return int(max(size+i, math.MinInt32)), true
	}
	return 0, false
}

func (l *library) sublist(_ *run, list, a []Value) Value {
	start, ok := position(a[0].(Number), len(list))
	if !ok {
		start, ok = l.outside(a[0], list)
	}
	if !ok {
		return nil
	}
	end, ok := sliceEnd(start, a[1], len(list))
	start, end = max(start, 0), max(end, 0)
	return valid(list[start:end:end], ok)
}

// splice returns list with items in place of the drop items at a position.
func splice(list []Value, at Value, drop int, items ...Value) Value {
	i, ok := position(at.(Number), len(list))
	if !ok {
		return nil
	}
	return append(append(append([]Value{}, list[:i]...), items...), list[i+drop:]...)
}

func (r *run) flatten(flat, list []Value) []Value {
	for _, item := range list {
		if inner, ok := item.([]Value); ok {
			flat = r.flatten(flat, inner)
		} else {
			flat = r.push(flat, item)
		}
	}
	return flat
}

// distinct returns, in order of first appearance, the values that list holds at least times times.
func (r *run) distinct(list []Value, times int) []Value {
	var values []Value
	var counts []int
	buckets := map[string][]int{}
	for _, item := range list {
		r.spendOnValue(item)
		key := bucket(item)
		at := slices.IndexFunc(buckets[key], func(i int) bool {
			r.spend(1)
			return r.same(item, values[i])
		})
		if at >= 0 {
			counts[buckets[key][at]]++
			continue
		}
		r.spend(decimalCost)
		r.allocate(indexedSize + len(key))
		buckets[key] = append(buckets[key], len(values))
		values, counts = append(values, item), append(counts, 1)
	}
	kept := []Value{}
	for i, v := range values {
		if counts[i] >= times {
			kept = append(kept, v)
		}
	}
	return kept
}

// bucket returns a key that equal values share, and that most others do not.
func bucket(v Value) string {
	var parts []string
	switch v := v.(type) {
	case string:
		return v
	case Number, Date, Duration, Period:
		return fmt.Sprint(v)
	case DateTime:
		return fmt.Sprint(v.t.Unix())
	case []Value:
		for _, item := range v {
			parts = append(parts, shallowBucket(item))
		}
	case *Context:
		for _, item := range v.All() {
			parts = append(parts, shallowBucket(item))
		}
		slices.Sort(parts)
	}
	return fmt.Sprint(parts)
}

func shallowBucket(v Value) string {
	if k := kindOf(v); k == kindList || k == kindContext {
		return ""
	}
	return bucket(v)
}

func partition(r *run, list, a []Value) Value {
	size, ok := a[0].(Number).Int64()
	if !ok || size < 1 {
		return nil
	}
	return listOf(r, slices.Collect(slices.Chunk(list, int(min(size, int64(len(list)+1))))))
}

func sortList(r *run, list, a []Value) Value {
	precedes, _ := a[0].(*Function)
	ok := true
	sorted := slices.Clone(list)
	// A stable sort only ever asks whether the result is negative.
	slices.SortStableFunc(sorted, func(x, y Value) int {
		var before Value
		if precedes != nil {
			before = r.call(precedes, nil, []Value{x, y})
		} else {
			r.spend(1)
			before = r.compare("<", x, y)
		}
		ok = ok && kindOf(before) == kindBoolean
		if before == true {
			return -1
		}
		return 0
	})
	return valid(sorted, ok)
}

func replaceMatches(r *run, list, a []Value) Value {
	replaced := slices.Clone(list)
	for i, item := range list {
		switch r.call(a[0].(*Function), nil, []Value{item, a[1]}) {
		case true:
			replaced[i] = a[1]
		case false:
		default:
			return nil
		}
	}
	return replaced
}
