package feel

import "slices"

// test is one compiled unary test. It gives true, false or null.
type test = func(r *run, s *scope, input Value) Value

// unaryTests reads the whole of a decision table's cell.
func (p *parser) unaryTests() (_ node, alternatives []test) {
	if p.done() {
		return constant(true), nil
	}
	start := p.scanner
	if p.take("-") && p.done() {
		return constant(true), nil
	}
	p.scanner = start
	p.bind(inputName)
	if p.takeWord("not") && p.take("(") {
		passes := anyTest(p.testList())
		// Unless the bracket ends the text, this "not" is the function.
		if p.take(")") && p.done() {
			return node{code: func(r *run, s *scope) Value { return not(passes(r, s, s.value)) }}, nil
		}
	}
	p.scanner = start
	alternatives = p.testList()
	passes := anyTest(alternatives)
	return node{code: func(r *run, s *scope) Value { return passes(r, s, s.value) }}, alternatives
}

func (p *parser) testList() []test {
	var tests []test
	for more := true; more; more = p.take(",") {
		pos, before, namedBefore := p.pos, p.uses[inputName], p.usesOfInputNames()
		n := p.expression()
		if p.uses[inputName] > before && n.name != inputName {
			tests = append(tests, func(r *run, s *scope, _ Value) Value { return n.code(r, s) })
			continue
		}
		// A condition that does not mention the input stands for itself.
		condition := n.boolean || !n.constant && !p.options.Standard
		namesInput := p.usesOfInputNames() > namedBefore && !slices.Contains(p.options.InputNames, n.name)
		tests = append(tests, func(r *run, s *scope, input Value) Value {
			v := n.code(r, s)
			if kindOf(v) == kindBoolean && (namesInput || condition && kindOf(input) != kindBoolean) {
				return v
			}
			r.pos = pos
			return r.matches(input, v)
		})
	}
	return tests
}

func (p *parser) usesOfInputNames() (n int) {
	for _, name := range p.options.InputNames {
		n += p.uses[name]
	}
	return n
}

func anyTest(tests []test) test {
	if len(tests) == 1 {
		return tests[0]
	}
	return func(r *run, s *scope, input Value) Value {
		var result Value = false
		for _, t := range tests {
			r.spend(1)
			switch t(r, s, input) {
			case true:
				return true
			case false:
			default:
				result = nil
			}
		}
		return result
	}
}

// membership reads what follows "in": one test, or several in brackets.
func (p *parser) membership() test {
	// Inside a unary test, "?" stays that test's input, as in `"a" in ?`.
	rebinds := p.bound[inputName] == 0
	if rebinds {
		defer p.bind(inputName)()
	}
	var tests []test
	add := func(read func() node) {
		pos, before := p.pos, p.uses[inputName]
		n := read()
		if rebinds && p.uses[inputName] > before {
			tests = append(tests, func(r *run, s *scope, input Value) Value { return n.code(r, s.bind(inputName, input)) })
			return
		}
		tests = append(tests, func(r *run, s *scope, input Value) Value {
			v := n.code(r, s)
			r.pos = pos
			return r.matches(input, v)
		})
	}
	if !p.take("(") {
		add(p.sum)
		return tests[0]
	}
	interval := false
	add(func() node {
		first := p.expression()
		interval = p.at("..")
		if interval {
			return p.interval(first, false)
		}
		return first
	})
	if !interval {
		p.remaining(")", func() { add(p.expression) })
	}
	return anyTest(tests)
}

// matches tests input against a range, a list of alternatives, or one value.
func (r *run) matches(input, v Value) Value {
	switch v := v.(type) {
	case Range:
		if kindOf(input) != kindRange {
			return r.inRange(input, v)
		}
	case []Value:
		for _, item := range v {
			r.spend(1)
			if interval, ok := item.(Range); ok && r.inRange(input, interval) == true || r.same(input, item) {
				return true
			}
		}
		return r.same(input, v)
	}
	return r.compare("=", input, v)
}

func (r *run) inRange(v Value, in Range) Value {
	if in.op != "" {
		return r.compare(in.op, v, in.endpoint())
	}
	above, below := ">", "<"
	if in.StartIncluded {
		above = ">="
	}
	if in.EndIncluded {
		below = "<="
	}
	low, high := r.compare(above, v, in.Start), r.compare(below, v, in.End)
	if low == nil || high == nil {
		return nil
	}
	return low == true && high == true
}
