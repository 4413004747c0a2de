package feel

import (
	"slices"

	"github.com/cockroachdb/apd/v3"
)

func (l *library) addNumbers() {
	l.add("decimal(n: number, scale: number)", l.rounding(apd.RoundHalfEven))
	l.addCamunda("decimal(n: number, scale: number, mode: string)", func(r *run, a []Value) Value {
		mode, ok := map[string]apd.Rounder{
			"UP": apd.RoundUp, "DOWN": apd.RoundDown, "CEILING": apd.RoundCeiling, "FLOOR": apd.RoundFloor,
			"HALF_UP": apd.RoundHalfUp, "HALF_DOWN": apd.RoundHalfDown, "HALF_EVEN": apd.RoundHalfEven,
		}[a[2].(string)]
		return valid(l.rounding(mode)(r, a), ok)
	})
	for name, mode := range map[string]apd.Rounder{
		"floor": apd.RoundFloor, "ceiling": apd.RoundCeiling, "round up": apd.RoundUp, "round down": apd.RoundDown,
		"round half up": apd.RoundHalfUp, "round half down": apd.RoundHalfDown,
	} {
		l.add(name+"(n: number)", l.rounding(mode))
		l.add(name+"(n: number, scale: number)", l.rounding(mode))
	}

	abs := func(r *run, a []Value) Value {
		if !isSpan(a[0]) {
			return a[0].(Number).abs()
		}
		if spanLength(a[0]).Sign() < 0 {
			return r.negate(a[0])
		}
		return a[0]
	}
	l.add("abs(n: number)", abs)
	l.add("abs(n: days and time duration)", abs)
	l.add("abs(n: years and months duration)", abs)
	l.addCamunda("abs(number: number)", abs)

	l.add("modulo(dividend: number, divisor: number)", func(_ *run, a []Value) Value { return valid(a[0].(Number).mod(a[1].(Number))) })
	for name, op := range map[string]func(*apd.Context, *apd.Decimal, *apd.Decimal) (apd.Condition, error){
		"sqrt": (*apd.Context).Sqrt, "log": (*apd.Context).Ln, "exp": exp,
	} {
		l.add(name+"(number: number)", func(r *run, a []Value) Value {
			r.spend(transcendentalCost)
			return valid(a[0].(Number).transform(op))
		})
	}
	for name, remainder := range map[string]int64{"even": 0, "odd": 1} {
		l.add(name+"(number: number)", func(_ *run, a []Value) Value {
			m, ok := a[0].(Number).mod(Int(2))
			return valid(m.Cmp(Int(remainder)) == 0, ok)
		})
	}
}

func (l *library) rounding(mode apd.Rounder) builtinBody {
	return func(r *run, a []Value) Value {
		scale, ok := int64(0), true
		if len(a) > 1 {
			scale, ok = a[1].(Number).truncated()
		}
		// DMN's bounds are those of decimal128's exponent.
		if !ok || scale < -6111 || scale > 6176 {
			return nil
		}
		r.spend(decimalCost)
		r.spendBytes(int(max(0, -scale)))
		n, ok := a[0].(Number).round(int32(scale), mode)
		if !l.standard {
			n = n.withPlaces(int(scale))
		}
		return valid(n, ok)
	}
}

// addOverList defines a function that takes a list, or its items as arguments.
func (l *library) addOverList(name string, body func(r *run, list []Value) Value) {
	l.add(name+"(list...)", func(r *run, a []Value) Value {
		list := a[0].([]Value)
		if len(list) == 1 {
			if list[0] == nil {
				return nil
			}
			list = asList(list[0])
		}
		r.spend(len(list))
		return body(r, list)
	})
}

func (l *library) addAggregates() {
	l.addOverList("min", extreme(-1))
	l.addOverList("max", extreme(1))
	for name, decisive := range map[string]bool{"all": false, "and": false, "any": true, "or": true} {
		l.addOverList(name, func(_ *run, list []Value) Value {
			if slices.Contains(list, Value(decisive)) {
				return decisive
			}
			return valid(!decisive, !slices.ContainsFunc(list, func(v Value) bool { return v != !decisive }))
		})
	}
	for name, body := range map[string]func(*run, []Number) Value{
		"sum":     func(r *run, ns []Number) Value { return r.fold("+", ns) },
		"product": func(r *run, ns []Number) Value { return r.fold("*", ns) },
		"mean":    (*run).mean, "median": (*run).median, "stddev": (*run).stddev, "mode": (*run).mode,
	} {
		l.addOverList(name, func(r *run, list []Value) Value {
			if numbers, ok := each[Number](r, list); ok {
				return body(r, numbers)
			}
			return nil
		})
	}
}

func extreme(sign int) func(*run, []Value) Value {
	return func(r *run, list []Value) Value {
		if len(list) == 0 {
			return nil
		}
		best := list[0]
		for _, item := range list {
			r.spendOnComparison(item, best)
			order, ok := Compare(item, best)
			if !ok {
				return r.null("cannot compare %s with %s", shown{item}, shown{best})
			}
			if order == sign {
				best = item
			}
		}
		return best
	}
}

func (r *run) fold(op string, numbers []Number) Value {
	if len(numbers) == 0 {
		return nil
	}
	var total Value = numbers[0]
	for _, n := range numbers[1:] {
		total = r.arithmetic(op, total, n)
	}
	return total
}

func (r *run) mean(numbers []Number) Value {
	if len(numbers) == 0 {
		return nil
	}
	return r.arithmetic("/", r.fold("+", numbers), count(len(numbers)))
}

func (r *run) sortNumbers(numbers []Number) {
	slices.SortFunc(numbers, func(a, b Number) int {
		r.spend(1)
		r.spendOnArithmetic(a, b)
		return a.Cmp(b)
	})
}

func (r *run) median(numbers []Number) Value {
	if len(numbers) == 0 {
		return nil
	}
	r.sortNumbers(numbers)
	return r.mean(numbers[(len(numbers)-1)/2 : len(numbers)/2+1])
}

// stddev returns the standard deviation of a sample.
func (r *run) stddev(numbers []Number) Value {
	if len(numbers) < 2 {
		return nil
	}
	mean := r.mean(numbers)
	var squares Value = Int(0)
	for _, n := range numbers {
		distance := r.arithmetic("-", n, mean)
		squares = r.arithmetic("+", squares, r.arithmetic("*", distance, distance))
	}
	variance, ok := r.arithmetic("/", squares, count(len(numbers)-1)).(Number)
	if !ok {
		return nil
	}
	r.spend(transcendentalCost)
	return valid(variance.transform((*apd.Context).Sqrt))
}

func (r *run) mode(numbers []Number) Value {
	r.sortNumbers(numbers)
	modes, longest, streak := []Value{}, 0, 0
	for i, n := range numbers {
		streak++
		if i > 0 && n.Cmp(numbers[i-1]) != 0 {
			streak = 1
		}
		if streak > longest {
			modes, longest = modes[:0], streak
		}
		if streak == longest {
			modes = append(modes, r.keep(n))
		}
	}
	return modes
}
