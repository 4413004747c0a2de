package feel

import (
	"math"
	"slices"
	"time"
)

// iterator is one "name in domain" or "name in from..to".
type iterator struct {
	name     string
	pos      int
	from, to code
}

// startsIteration tells "some x in" from a name that starts with that word.
func (p *parser) startsIteration() bool {
	start := p.scanner
	defer func() { p.scanner = start }()
	p.advance(len(p.word()))
	return !p.atKeyword() && p.newName("in") != "" && p.word() == "in"
}

// iteration reads a for, some or every expression.
func (p *parser) iteration() node {
	keyword := p.word()
	p.takeWord(keyword)
	var iterators []iterator
	for more := true; more; more = p.take(",") {
		it := iterator{name: p.needNewName("in")}
		p.needWord("in")
		it.pos, it.from = p.pos, p.expression().code
		if p.take("..") {
			it.to = p.expression().code
		}
		if iterators != nil {
			defer p.nest()()
		}
		defer p.bind(it.name)()
		iterators = append(iterators, it)
	}
	if keyword == "for" {
		return p.forBody(iterators)
	}
	p.needWord("satisfies")
	pos, test, decisive := p.pos, p.expression().code, keyword == "some"
	return node{boolean: true, code: func(r *run, s *scope) Value {
		var result Value = !decisive
		valid := true
		r.iterate(s, iterators, &valid, nil, func(s *scope) bool {
			v := test(r, s)
			switch v {
			case decisive:
				result = decisive
				return false
			case !decisive:
			default:
				r.pos = pos
				result = r.null("%q needs a boolean, not %s", "satisfies", shown{v})
			}
			return true
		})
		if !valid {
			return nil
		}
		return result
	}}
}

func (p *parser) forBody(iterators []iterator) node {
	const partial = "partial"
	p.needWord("return")
	defer p.bind(partial)()
	before := p.uses[partial]
	body := p.expression().code
	usesPartial := p.uses[partial] > before
	return node{code: func(r *run, s *scope) Value {
		results, valid := []Value{}, true
		// A list that cannot be built is refused before its first item.
		begin := func(length int64) {
			if len(iterators) == 1 {
				r.allocate(int(min(length, math.MaxInt/itemSize)) * itemSize)
				results = make([]Value, 0, length)
			}
		}
		r.iterate(s, iterators, &valid, begin, func(s *scope) bool {
			if usesPartial {
				s = s.bind(partial, slices.Clip(results))
			}
			results = r.push(results, r.keep(body(r, s)))
			return true
		})
		if !valid {
			return nil
		}
		return results
	}}
}

// iterate visits every combination of the iterators' values until visit returns
// false. If a domain cannot be iterated, it stops and clears valid. Begin, unless
// it is nil, is told the length of the first domain.
func (r *run) iterate(s *scope, iterators []iterator, valid *bool, begin func(int64), visit func(*scope) bool) bool {
	if len(iterators) == 0 {
		return visit(s)
	}
	it := iterators[0]
	length, item := r.domain(s, it)
	if item == nil {
		*valid = false
		return false
	}
	if begin != nil {
		begin(max(length, 0))
	}
	for i := range length {
		r.pos = it.pos
		r.spend(2)
		if !r.iterate(s.bind(it.name, item(i)), iterators[1:], valid, nil, visit) {
			return false
		}
	}
	return true
}

// domain returns the values of an iterator without building them, or a nil item.
func (r *run) domain(s *scope, it iterator) (length int64, item func(int64) Value) {
	from := it.from(r, s)
	if it.to != nil {
		to := it.to(r, s)
		r.pos = it.pos
		return r.sequence(from, to)
	}
	r.pos = it.pos
	switch from := from.(type) {
	case []Value:
		return int64(len(from)), func(i int64) Value { return from[i] }
	case Range:
		if order, ok := Compare(from.Start, from.End); ok && order <= 0 && from.op == "" {
			length, item := r.sequence(from.Start, from.End)
			if item == nil {
				return 0, nil
			}
			var skipped int64
			if !from.StartIncluded {
				skipped++
			}
			if !from.EndIncluded {
				length--
			}
			return length - skipped, func(i int64) Value { return item(i + skipped) }
		}
		r.null("cannot iterate over a range that does not rise from a start to an end")
		return 0, nil
	case nil:
		r.null("cannot iterate over null")
		return 0, nil
	}
	return 1, func(int64) Value { return from }
}

// sequence counts from one whole number or date to another, up or down.
func (r *run) sequence(from, to Value) (length int64, item func(int64) Value) {
	const bound = 1 << 61
	ordinal := func(v Value) (int64, bool) {
		if d, ok := v.(Date); ok {
			return d.t.Unix() / secondsPerDay, true
		}
		n, ok := v.(Number)
		i, whole := n.Int64()
		return i, ok && whole && i > -bound && i < bound
	}
	first, ok1 := ordinal(from)
	last, ok2 := ordinal(to)
	if !ok1 || !ok2 || kindOf(from) != kindOf(to) {
		r.null("cannot count from %s to %s", shown{from}, shown{to})
		return 0, nil
	}
	step := int64(1)
	if last < first {
		step = -1
	}
	return (last-first)*step + 1, func(i int64) Value {
		if kindOf(from) == kindDate {
			return Date{time.Unix((first+i*step)*secondsPerDay, 0).UTC()}
		}
		return Int(first + i*step)
	}
}

// filter reads "[index]" or "[condition]".
func (p *parser) filter() func(*run, *scope, Value) Value {
	const itemName = "item"
	pos := p.pos
	p.need("[")
	defer p.bind(itemName)()
	test := p.expression()
	p.need("]")
	return func(r *run, s *scope, v Value) Value {
		if v == nil {
			return r.null("cannot filter or index null")
		}
		list := asList(v)
		if !test.boolean {
			if index, ok := r.quietly(test.code, s).(Number); ok {
				r.pos = pos
				if i, ok := position(index, len(list)); ok {
					return list[i]
				}
				return r.null("there is no item %s in a list of %d", shown{index}, len(list))
			}
		}
		kept := []Value{}
		for _, item := range list {
			r.pos = pos
			r.spend(2)
			inner := s.bind(itemName, item)
			if c, ok := item.(*Context); ok {
				inner = &scope{parent: inner, vars: c}
			}
			if test.code(r, inner) == true {
				kept = r.push(kept, item)
			}
		}
		return kept
	}
}

// quietly evaluates c with no warnings.
func (r *run) quietly(c code, s *scope) Value {
	warn := r.env.Warn
	r.env.Warn = nil
	v := c(r, s)
	r.env.Warn = warn
	return v
}

func asList(v Value) []Value {
	if list, ok := v.([]Value); ok {
		return list
	}
	return []Value{v}
}

// position turns FEEL's index, which counts from 1 or back from -1, into Go's.
func position(index Number, length int) (int, bool) {
	i, ok := index.truncated()
	if i < 0 {
		i += int64(length) + 1
	}
	return int(i - 1), ok && i >= 1 && i <= int64(length)
}
