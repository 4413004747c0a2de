package feel

import "cmp"

// edge is a place on the line of values: just before a value, at it, or just
// after it. A point is a span whose two edges are alike, so one rule states each
// relation for points and ranges, open or closed.
type edge struct {
	value Value
	// side is -1, 0 or 1. With no value, it is that end of the whole line.
	side int
}

type span struct{ start, end edge }

func spanOf(v Value) (span, bool) {
	r, ok := v.(Range)
	if !ok {
		return span{edge{v, 0}, edge{v, 0}}, v != nil
	}
	s := span{edge{r.Start, 0}, edge{r.End, 0}}
	switch {
	case r.Start == nil:
		s.start.side = -1
	case !r.StartIncluded:
		s.start.side = 1
	}
	switch {
	case r.End == nil:
		s.end.side = 1
	case !r.EndIncluded:
		s.end.side = -1
	}
	return s, r.op != "!=" && r.endpoint() != nil && (r.op != "" || r.Start != nil && r.End != nil)
}

func (e edge) compare(f edge) (int, bool) {
	switch {
	case e.value == nil && f.value == nil:
		return cmp.Compare(e.side, f.side), true
	case e.value == nil:
		return e.side, true
	case f.value == nil:
		return -f.side, true
	}
	order, ok := Compare(e.value, f.value)
	return cmp.Or(order, cmp.Compare(e.side, f.side)), ok
}

// orders compares the start (s) and end (e) of one span with those of another.
type orders struct{ ss, se, es, ee int }

func (l *library) addRanges() {
	const (
		points     = "(point1, point2)"
		pointRange = "(point, range: range)"
		rangePoint = "(range: range, point)"
		ranges     = "(range1: range, range2: range)"
	)
	// relation defines a function and its converse, which swaps the arguments.
	relation := func(name, converse string, holds func(o orders, a, b span) bool, signatures ...string) {
		for _, signature := range signatures {
			l.add(name+signature, relate(holds, signature == points, 0))
			if converse == "" {
				continue
			}
			swapped := cmp.Or(map[string]string{pointRange: rangePoint, rangePoint: pointRange}[signature], signature)
			l.add(converse+swapped, relate(holds, signature == points, 1))
		}
	}
	relation("before", "after", func(o orders, _, _ span) bool { return o.es < 0 }, ranges, pointRange, rangePoint, points)
	relation("meets", "met by", func(o orders, a, b span) bool { return o.es == 0 && a.end.side == 0 && b.start.side == 0 }, ranges)
	relation("overlaps", "", func(o orders, _, _ span) bool { return o.es >= 0 && o.se <= 0 }, ranges)
	relation("overlaps before", "overlaps after", func(o orders, _, _ span) bool { return o.ss < 0 && o.es >= 0 && o.ee <= 0 }, ranges)
	relation("finishes", "finished by", func(o orders, _, _ span) bool { return o.ee == 0 && o.ss >= 0 }, ranges, pointRange)
	relation("during", "includes", func(o orders, _, _ span) bool { return o.ss >= 0 && o.ee <= 0 }, ranges, pointRange)
	relation("starts", "started by", func(o orders, _, _ span) bool { return o.ss == 0 && o.ee <= 0 }, ranges, pointRange)
	relation("coincides", "", func(o orders, _, _ span) bool { return o.ss == 0 && o.ee == 0 }, ranges, points)

	l.add("range(from: string)", func(r *run, a []Value) Value {
		r.spend(2 * zoneCost)
		interval, err := parseRange(a[0].(string))
		if err != nil {
			return r.null("%s is not a range: %v", shown{a[0]}, err)
		}
		return interval
	})
}

// relate returns the body of a relation whose subject is the argument first.
func relate(holds func(orders, span, span) bool, onlyPoints bool, first int) builtinBody {
	return func(r *run, args []Value) Value {
		r.spendOnValue(args)
		a, ok1 := spanOf(args[first])
		b, ok2 := spanOf(args[1-first])
		ok := ok1 && ok2 && (!onlyPoints || kindOf(args[0]) != kindRange && kindOf(args[1]) != kindRange)
		order := func(e, f edge) int {
			o, ordered := e.compare(f)
			ok = ok && ordered
			return o
		}
		o := orders{order(a.start, b.start), order(a.start, b.end), order(a.end, b.start), order(a.end, b.end)}
		return valid(holds(o, a, b), ok)
	}
}

// parseRange reads an interval whose ends are literals. An open end may be left out.
func parseRange(text string) (r Range, err error) {
	defer catch(&err)
	s := &scanner{src: text}
	s.advance(0)
	opening := s.takeAny("[", "(", "]")
	if opening == "" {
		s.expected("a bracket")
	}
	r.Start = s.endpoint()
	s.need("..")
	r.End = s.endpoint()
	closing := s.takeAny("]", ")", "[")
	if closing == "" || !s.done() {
		s.expected("a closing bracket at the end")
	}
	r.StartIncluded, r.EndIncluded = opening == "[", closing == "]"
	order, ok := Compare(r.Start, r.End)
	switch {
	case r.Start == nil && r.End != nil && !r.StartIncluded:
		r.op = map[bool]string{false: "<", true: "<="}[r.EndIncluded]
	case r.End == nil && r.Start != nil && !r.EndIncluded:
		r.op = map[bool]string{false: ">", true: ">="}[r.StartIncluded]
	case !ok || order > 0:
		s.failAt(0, "the ends must be of one type, and in order")
	}
	return r, nil
}

// endpoint reads a literal end of a range, or returns nil if there is none.
func (s *scanner) endpoint() Value {
	negative := s.take("-")
	switch {
	case negative && s.atNumber():
		return s.number().neg()
	case negative:
		s.expected("a number")
	case s.atNumber():
		return s.number()
	case s.at(`"`):
		return s.text()
	}
	start := s.pos
	prefix := s.takeAny("@", "date and time", "date", "time", "duration")
	if prefix == "" {
		return nil
	}
	if prefix != "@" {
		s.need("(")
	}
	if !s.at(`"`) {
		s.expected("a string")
	}
	text := s.text()
	v, ok := ParseTemporal(text)
	if prefix == "date and time" {
		v, ok = ParseDateTime(text)
	}
	if prefix != "@" {
		s.need(")")
		ok = ok && (TypeName(v) == prefix || prefix == "duration" && isSpan(v))
	}
	if !ok {
		s.failAt(start, "this is not a valid temporal value")
	}
	return v
}
