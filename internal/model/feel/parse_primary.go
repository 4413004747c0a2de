package feel

import (
	"slices"
	"strings"
)

func (p *parser) primary() node {
	pos := p.pos
	switch {
	case p.atNumber():
		return constant(p.number())
	case p.at(`"`):
		return constant(p.text())
	case p.take("@"):
		return p.temporalLiteral(pos)
	case p.take("{"):
		return p.contextLiteral(pos)
	case p.take("["):
		return p.listOrInterval()
	case p.take("]"):
		return p.interval(p.expression(), false)
	case p.take("("):
		inner := p.expression()
		if p.at("..") {
			return p.interval(inner, false)
		}
		p.need(")")
		return inner
	case p.at("`"):
		return p.reference(p.quotedName(), pos)
	case isNameStart(firstRune(p.rest())):
		return p.wordOrName()
	}
	op := p.comparator()
	if op == "" {
		p.expected("an expression")
	}
	defer p.nest()()
	bound := p.sum()
	if bound.constant {
		return constant(comparisonRange(op, bound.value))
	}
	return node{code: func(r *run, s *scope) Value { return comparisonRange(op, bound.code(r, s)) }}
}

func (p *parser) wordOrName() node {
	pos, first := p.pos, p.word()
	_, known := p.knownName()
	if known == 0 {
		switch {
		case p.takeWord("if"):
			return p.conditional()
		case (first == "for" || first == "some" || first == "every") && p.startsIteration():
			return p.iteration()
		case p.atKeyword() && !p.followedBy(first, "("):
			p.expected("an expression")
		}
	}
	name := p.name()
	switch {
	case name == "true" || name == "false":
		return constant(name == "true")
	case name == "null":
		return constant(nil)
	case name == "function" && p.at("("):
		return p.functionLiteral()
	}
	if known == 0 {
		p.refuseOtherLanguages(name, pos)
	}
	return p.reference(name, pos)
}

// refuseOtherLanguages stops at an operator of SQL or Python. It would read as
// part of an unknown name, and so give null with no error.
func (p *parser) refuseOtherLanguages(name string, pos int) {
	switch {
	case strings.HasPrefix(name, "not "):
		p.failAt(pos, "not is a function: write not(...)")
	case strings.HasSuffix(name, " not") && p.word() == "in":
		p.failAt(pos, `FEEL has no "not in": write not(x in ...)`)
	case strings.HasSuffix(name, " is null") || strings.HasSuffix(name, " is not null"):
		p.failAt(pos, "FEEL tests for null with = null or != null")
	case strings.Contains(name, " AND ") || strings.Contains(name, " OR "):
		p.failAt(pos, `FEEL writes "and" and "or" in lower case`)
	}
}

func (p *parser) followedBy(word, symbol string) bool {
	ahead := p.scanner
	ahead.advance(len(word))
	return ahead.at(symbol)
}

func (p *parser) temporalLiteral(pos int) node {
	if !p.at(`"`) {
		p.expected("a string after @")
	}
	text := p.text()
	if v, ok := ParseTemporal(p.library.durationText(p.library.clockText(text))); ok {
		return constant(v)
	}
	return node{code: func(r *run, _ *scope) Value {
		r.pos = pos
		return r.null("%s is not a date, a time or a duration", shown{text})
	}}
}

func (p *parser) listOrInterval() node {
	if p.at("]") {
		// In []1..2]], the second bracket opens an interval.
		ahead := p.scanner
		ahead.advance(1)
		if !ahead.atNumber() && !ahead.at(`"`) && !ahead.at("@") {
			p.scanner = ahead
			return constant([]Value{})
		}
	}
	items := []node{p.expression()}
	if p.at("..") {
		return p.interval(items[0], true)
	}
	p.remaining("]", func() { items = append(items, p.expression()) })
	codes, values := make([]code, len(items)), make([]Value, len(items))
	for i, item := range items {
		codes[i], values[i] = item.code, item.value
	}
	if !slices.ContainsFunc(items, func(n node) bool { return !n.constant }) {
		return constant(values)
	}
	return node{code: func(r *run, s *scope) Value {
		r.spend(len(codes))
		r.allocate(len(codes) * itemSize)
		list := make([]Value, len(codes))
		for i, c := range codes {
			list[i] = r.keep(c(r, s))
		}
		return list
	}}
}

// interval reads the rest of an interval, from its two dots.
func (p *parser) interval(start node, startIncluded bool) node {
	pos := p.pos
	p.need("..")
	leave, outer := p.nest(), p.rangeEnd
	p.rangeEnd = p.depth
	end := p.sum()
	p.rangeEnd = outer
	leave()
	closing := p.takeAny("]", ")", "[")
	if closing == "" {
		p.expected(`"]" or ")" to close the range`)
	}
	return node{code: func(r *run, s *scope) Value {
		a, b := start.code(r, s), end.code(r, s)
		r.pos = pos
		r.spend(1)
		if a != nil && b != nil && kindOf(a) != kindOf(b) {
			return r.null("a range cannot run from %s to %s", shown{a}, shown{b})
		}
		return Range{Start: a, End: b, StartIncluded: startIncluded, EndIncluded: closing == "]"}
	}}
}

func (p *parser) contextLiteral(pos int) node {
	var keys []string
	var values []code
	standard := p.options.Standard
	p.separated("}", func() {
		var key string
		if p.at(`"`) {
			// Camunda reads a.b as a path even after the key "a.b".
			key = p.text()
			if standard {
				defer p.declare(key)
			}
		} else {
			key = p.needNewName("")
		}
		p.need(":")
		keys, values = append(keys, key), append(values, p.expression().code)
		p.bound[key]++
	})
	for _, key := range keys {
		p.bound[key]--
	}
	return node{code: func(r *run, s *scope) Value {
		r.spend(1 + 2*len(keys))
		r.allocate(entriesSize(len(keys)))
		c := &Context{entries: make([]entry, 0, len(keys))}
		// An entry sees those before it. A function sees all, so it can recurse.
		s = &scope{parent: s, vars: c}
		for i, key := range keys {
			c.Set(key, r.keep(values[i](r, s)))
			if standard && c.Len() <= i {
				r.pos = pos
				return r.null("the context has the key %q twice", key)
			}
		}
		return c
	}}
}

// conditional reads what follows "if". A run of "else if" is one level deep.
func (p *parser) conditional() node {
	type branch struct {
		pos             int
		condition, then code
	}
	var branches []branch
	for more := true; more; more = p.takeWord("if") {
		b := branch{pos: p.pos, condition: p.expression().code}
		p.needWord("then")
		b.then = p.expression().code
		p.needWord("else")
		branches = append(branches, b)
	}
	otherwise := p.expression().code
	return node{code: func(r *run, s *scope) Value {
		for _, b := range branches {
			r.spend(1)
			v := b.condition(r, s)
			if v == true {
				return b.then(r, s)
			}
			if v != false {
				r.pos = b.pos
				r.null("the condition is %s, not a boolean, and counts as false", shown{v})
			}
		}
		return otherwise(r, s)
	}}
}

func (p *parser) functionLiteral() node {
	p.need("(")
	var params []Param
	var names []string
	p.separated(")", func() {
		param := Param{Name: p.needNewName("")}
		if p.take(":") {
			param.Type = p.typeExpr()
		}
		params, names = append(params, param), append(names, param.Name)
	})
	pos := p.pos
	external := p.word() == "external" && p.followedBy("external", "{") && p.takeWord("external")
	defer p.bind(names...)()
	body, src, standard := p.expression().code, p.src, p.options.Standard
	return node{code: func(r *run, s *scope) Value {
		r.spend(2)
		r.allocate(closureSize(s))
		return &Function{params: params, body: func(r *run, args []Value) Value {
			locals := &Context{entries: make([]entry, 0, len(names))}
			for i, name := range names {
				locals.Set(name, args[i])
			}
			r.src, r.standard = src, standard
			v := body(r, &scope{parent: s, vars: locals})
			if external {
				r.pos = pos
				return r.callExternal(v, args)
			}
			return v
		}}
	}}
}
