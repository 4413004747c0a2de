package feel

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// parser compiles by recursive descent, straight to closures. Chains of
// operators become loops, so closures nest only as deep as the source does.
type parser struct {
	scanner
	options Options
	library *library
	depth   int
	// known lists the names of several parts by their first word.
	known    map[string][]string
	nameWork int
	// bound counts the local definitions of each name, and uses its uses so far.
	bound, uses map[string]int
	free        map[string]bool
	reads       []string
	agentCalls  []agentCall
	// rangeEnd is the depth at which "[" may close an interval.
	rangeEnd int
}

// node is a compiled expression and what is known of it without running it.
type node struct {
	code code
	// name is set if the expression is one name.
	name string
	// constant is set if the expression always has this value.
	constant bool
	value    Value
	// boolean is set if the value can only be a boolean or null.
	boolean bool
}

func constant(v Value) node {
	return node{code: func(*run, *scope) Value { return v }, constant: true, value: v}
}

func newParser(src string, o Options) *parser {
	o.MaxDepth = cmp.Or(o.MaxDepth, limits.Default().Nesting)
	p := &parser{
		scanner: scanner{src: src}, options: o, library: libraryFor(o.Standard),
		bound: map[string]int{}, uses: map[string]int{}, free: map[string]bool{}, rangeEnd: -1,
	}
	for _, name := range o.Names {
		p.declare(name)
	}
	p.advance(0)
	return p
}

func compile(src string, o Options, parse func(*parser) node) (_ *Expr, err error) {
	defer catch(&err)
	p := newParser(src, o)
	n := parse(p)
	p.end()
	return &Expr{src: src, code: n.code, name: n.name, reads: p.reads, standard: o.Standard, agentCalls: p.agentCalls}, nil
}

func (p *parser) end() {
	if !p.done() {
		p.expected("an operator or the end of the expression")
	}
}

// nest enters one level of nesting, and returns the function that leaves it.
func (p *parser) nest() func() {
	if p.depth > p.options.MaxDepth {
		panic(abort{newError(fault.LimitExceeded, p.src, p.pos, fmt.Sprintf("the expression is nested deeper than %d levels", p.options.MaxDepth))})
	}
	p.depth++
	return func() { p.depth-- }
}

// separated reads items with commas between them, and then closing.
func (p *parser) separated(closing string, item func()) {
	if p.take(closing) {
		return
	}
	item()
	p.remaining(closing, item)
}

// remaining is separated, once the first item has been read.
func (p *parser) remaining(closing string, item func()) {
	for p.take(",") {
		item()
	}
	if !p.take(closing) {
		p.expected(fmt.Sprintf(`"," or %q`, closing))
	}
}

func (p *parser) expression() node {
	defer p.nest()()
	return p.logical("or", true, func() node { return p.logical("and", false, p.comparison) })
}

// logical reads a chain of "and" or of "or", which the value decisive settles.
func (p *parser) logical(keyword string, decisive bool, operand func() node) node {
	positions := []int{p.pos}
	first := operand()
	if p.word() != keyword {
		return first
	}
	operands := []code{first.code}
	for p.takeWord(keyword) {
		positions = append(positions, p.pos)
		operands = append(operands, operand().code)
	}
	return node{boolean: true, code: func(r *run, s *scope) Value {
		var result Value = !decisive
		for i, operand := range operands {
			r.spend(1)
			v := operand(r, s)
			switch v {
			case decisive:
				return decisive
			case !decisive:
			default:
				r.pos = positions[i]
				result = r.null("%q needs booleans, not %s", keyword, shown{v})
			}
		}
		return result
	}}
}

// link is one step of a chain: it takes the value so far and returns the next.
type link struct {
	pos   int
	apply func(r *run, s *scope, left Value) Value
}

// chain compiles first, followed by every link that next reads.
func (p *parser) chain(first node, next func() func(*run, *scope, Value) Value) (_ node, extended bool) {
	var links []link
	for {
		l := link{pos: p.pos}
		l.apply = next()
		if l.apply == nil {
			break
		}
		links = append(links, l)
	}
	if links == nil {
		return first, false
	}
	start := first.code
	return node{code: func(r *run, s *scope) Value {
		v := start(r, s)
		for _, l := range links {
			r.pos = l.pos
			r.spend(1)
			v = l.apply(r, s, v)
		}
		return v
	}}, true
}

// infix returns the link that applies op to the value so far and to right.
func infix(pos int, op func(r *run, a, b Value) Value, right code) func(*run, *scope, Value) Value {
	return func(r *run, s *scope, a Value) Value {
		b := right(r, s)
		r.pos = pos
		return op(r, a, b)
	}
}

func (p *parser) comparator() string {
	if p.at("==") {
		p.failAt(p.pos, "FEEL compares with =, not ==")
	}
	return p.takeAny("<=", ">=", "!=", "<", ">", "=")
}

func (p *parser) comparison() node {
	n, extended := p.chain(p.instanceOf(), func() func(*run, *scope, Value) Value {
		pos := p.pos
		if op := p.comparator(); op != "" {
			return infix(pos, func(r *run, a, b Value) Value { return r.compare(op, a, b) }, p.instanceOf().code)
		}
		if p.takeWord("in") {
			return p.membership()
		}
		if !p.takeWord("between") {
			return nil
		}
		low := p.instanceOf().code
		p.needWord("and")
		high := p.instanceOf().code
		return func(r *run, s *scope, v Value) Value {
			interval := Range{Start: low(r, s), End: high(r, s), StartIncluded: true, EndIncluded: true}
			r.pos = pos
			return r.inRange(v, interval)
		}
	})
	n.boolean = n.boolean || extended
	return n
}

func (p *parser) instanceOf() node {
	n, extended := p.chain(p.sum(), func() func(*run, *scope, Value) Value {
		if !p.takeWord("instance") {
			return nil
		}
		p.needWord("of")
		t := p.typeExpr()
		return func(r *run, _ *scope, v Value) Value {
			if v == nil {
				return t.kind == kindNull
			}
			if t.elem != nil || t.members != nil {
				r.spendOnValue(v)
			}
			// Allowed values constrain a type's use, and are no part of the type.
			return t.holds(v, false)
		}
	})
	n.boolean = n.boolean || extended
	return n
}

func (p *parser) sum() node { return p.arithmetic(p.product, "+", "-") }

func (p *parser) product() node { return p.arithmetic(p.power, "*", "/") }

func (p *parser) power() node { return p.arithmetic(p.negation, "**") }

func (p *parser) arithmetic(operand func() node, operators ...string) node {
	n, _ := p.chain(operand(), func() func(*run, *scope, Value) Value {
		pos := p.pos
		op := p.takeAny(operators...)
		if op == "" {
			return nil
		}
		return infix(pos, func(r *run, a, b Value) Value { return r.arithmetic(op, a, b) }, operand().code)
	})
	return n
}

func (p *parser) negation() node {
	pos := p.pos
	if !p.take("-") {
		return p.postfix()
	}
	if p.depth == p.rangeEnd {
		p.rangeEnd++
	}
	defer p.nest()()
	operand := p.negation()
	if n, ok := operand.value.(Number); ok {
		return constant(n.neg())
	}
	return node{code: func(r *run, s *scope) Value {
		v := operand.code(r, s)
		r.pos = pos
		return r.negate(v)
	}}
}

func (p *parser) postfix() node {
	first := p.primary()
	callAt := p.pos
	n, _ := p.chain(first, func() func(*run, *scope, Value) Value {
		switch {
		case !p.at("..") && p.take("."):
			name := p.name()
			return func(r *run, _ *scope, v Value) Value { return r.member(v, name) }
		case p.at("[") && !p.closesInterval():
			return p.filter()
		case p.at("("):
			return p.arguments(first.name == agentFunction && p.pos == callAt)
		}
		return nil
	})
	return n
}

// closesInterval tells the last bracket of [1..2[ from the start of a filter.
func (p *parser) closesInterval() bool {
	if p.depth != p.rangeEnd {
		return false
	}
	ahead := p.scanner
	ahead.advance(1)
	return ahead.done() || ahead.atKeyword() || !ahead.atNumber() && strings.ContainsRune(",)]}=!.", firstRune(ahead.rest()))
}

func (p *parser) arguments(forAgent bool) func(*run, *scope, Value) Value {
	pos := p.pos
	p.need("(")
	var names, texts []string
	var args []code
	seen := map[string]bool{}
	p.separated(")", func() {
		start := p.scanner
		if name := p.newName(""); name == "" || !p.take(":") {
			p.scanner = start
		} else if seen[name] {
			p.failAt(start.pos, "the argument %q is given twice", name)
		} else {
			names, seen[name] = append(names, name), true
		}
		from := p.pos
		args = append(args, p.expression().code)
		if names != nil && len(names) != len(args) {
			p.failAt(start.pos, "name all of a call's arguments, or none")
		}
		texts = append(texts, p.src[from:p.pos])
	})
	if forAgent {
		p.noteAgentCall(names, texts, args)
	}
	return func(r *run, s *scope, callee Value) Value {
		f, ok := callee.(*Function)
		if !ok {
			return r.null("%s is not a function", shown{callee})
		}
		values := evalAll(r, s, args)
		r.pos = pos
		return r.call(f, names, values)
	}
}

func evalAll(r *run, s *scope, codes []code) []Value {
	r.spend(len(codes))
	values := make([]Value, len(codes))
	for i, c := range codes {
		values[i] = c(r, s)
	}
	return values
}
