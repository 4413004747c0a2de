package feel

import (
	"strings"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
)

// maxNameWork bounds the comparisons with known names in one compilation.
const maxNameWork = 20_000_000

// maxNameParts bounds the words and symbols of a name, and so how far the parser looks ahead.
const maxNameParts = 64

// declare makes name known, so that it reads as one name whatever it holds.
func (p *parser) declare(name string) {
	if n := wordLength(name); n > 0 && n < len(name) {
		if p.known == nil {
			p.known = map[string][]string{}
		}
		p.known[name[:n]] = append(p.known[name[:n]], name)
	}
}

// matchName returns how many bytes at the start of src spell name, or 0. Runs
// of white space are alike, and beside a symbol they are optional.
func matchName(src, name string) int {
	rest, inWord := src, false
	for name != "" {
		nextName, nextRest := strings.TrimLeftFunc(name, isSpace), strings.TrimLeftFunc(rest, isSpace)
		if nextName == "" {
			break
		}
		c, size := utf8.DecodeRuneInString(nextName)
		if !strings.HasPrefix(nextRest, nextName[:size]) ||
			inWord && isNamePart(c) && (len(nextName) < len(name)) != (len(nextRest) < len(rest)) {
			return 0
		}
		name, rest, inWord = nextName[size:], nextRest[size:], isNamePart(c)
	}
	if inWord && isNamePart(firstRune(rest)) {
		return 0
	}
	return len(src) - len(rest)
}

// knownName returns the longest known name of several parts that is next, and its length in the source.
func (p *parser) knownName() (name string, length int) {
	first := p.word()
	for _, candidates := range [][]string{p.known[first], p.library.compound[first]} {
		for _, candidate := range candidates {
			n := matchName(p.rest(), candidate)
			p.nameWork += len(candidate)
			if p.nameWork > maxNameWork {
				panic(abort{newError(fault.LimitExceeded, p.src, p.pos, "too many names start with the same word")})
			}
			if n > length {
				name, length = candidate, n
			}
		}
	}
	return name, length
}

// name reads a name in use: the longest known one, or else the words up to a
// keyword or a symbol.
func (p *parser) name() string {
	if p.at("`") {
		return p.quotedName()
	}
	if !isNameStart(firstRune(p.rest())) {
		p.expected("a name")
	}
	start := p.pos
	known, length := p.knownName()
	words := []string{p.word()}
	for p.advance(len(words[0])); p.word() != "" && !p.atKeyword(); p.advance(len(p.word())) {
		words = append(words, p.word())
	}
	if length > 0 {
		after := scanner{p.src, start}
		after.advance(length)
		if after.pos >= p.pos {
			p.scanner = after
			return known
		}
	}
	return strings.Join(words, " ")
}

// newName reads a name where one is being defined, and so may hold keywords and
// the symbols . / - + *. It stops at the word stop, and returns "" if no name is next.
func (p *parser) newName(stop string) string {
	if p.at("`") {
		return p.quotedName()
	}
	if !isNameStart(firstRune(p.rest())) {
		return ""
	}
	var b strings.Builder
	for end, parts := p.pos, 0; ; parts++ {
		part := p.word()
		if part == "" && strings.ContainsRune("./-+*'’", firstRune(p.rest())) {
			part = string(firstRune(p.rest()))
		}
		if part == "" || part == stop && parts > 0 || parts == maxNameParts {
			return b.String()
		}
		if p.pos > end {
			b.WriteByte(' ')
		}
		b.WriteString(part)
		end = p.pos + len(part)
		p.advance(len(part))
	}
}

func (p *parser) needNewName(stop string) string {
	name := p.newName(stop)
	if name == "" {
		p.expected("a name")
	}
	p.declare(name)
	return name
}

// bind notes that names are local until the function that it returns is called.
func (p *parser) bind(names ...string) (unbind func()) {
	for _, name := range names {
		p.bound[name]++
	}
	return func() {
		for _, name := range names {
			p.bound[name]--
		}
	}
}

func (p *parser) noteRead(name string) {
	p.uses[name]++
	if p.bound[name] == 0 && !p.free[name] {
		p.free[name] = true
		p.reads = append(p.reads, name)
	}
}

// reference compiles the use of a name.
func (p *parser) reference(name string, pos int) node {
	builtin := p.library.functions[name]
	if builtin != nil && p.at("(") {
		// A variable named "count" or "date" does not hide the function.
		return node{code: func(_ *run, s *scope) Value {
			if v, _ := s.lookup(name); kindOf(v) == kindFunction {
				return v
			}
			return builtin
		}, name: name}
	}
	p.noteRead(name)
	missing := "there is no variable named %q"
	if p.at("(") {
		missing = "there is no function named %q"
	}
	standard := p.options.Standard
	return node{name: name, code: func(r *run, s *scope) Value {
		if v, ok := s.lookup(name); ok {
			return v
		}
		if standard && builtin != nil {
			return builtin
		}
		r.pos = pos
		return r.null(missing, name)
	}}
}

// typeExpr reads a type, such as list<context<a: number>>.
func (p *parser) typeExpr() *Type {
	defer p.nest()()
	start := p.pos
	t := p.typeName()
	if t.name != "" || !p.at("<") {
		return t
	}
	switch t.kind {
	case kindList, kindRange:
		p.need("<")
		t = &Type{kind: t.kind, elem: p.typeExpr()}
		p.need(">")
	case kindContext:
		p.need("<")
		p.separated(">", func() {
			name := p.needNewName("")
			p.need(":")
			t.members = append(t.members, Param{name, p.typeExpr()})
		})
	case kindFunction:
		p.need("<")
		var params []Param
		p.separated(">", func() { params = append(params, Param{Type: p.typeExpr()}) })
		p.need("->")
		t = FunctionType(params, p.typeExpr())
	default:
		p.failAt(start, "the type %s takes no parameters", t)
	}
	return t
}

// typeName reads the longest run of words, dots and hyphens that names a type.
func (p *parser) typeName() *Type {
	var found *Type
	start, ahead := p.pos, p.scanner
	for range 16 {
		part := ahead.word()
		if part == "" && (ahead.at(".") || ahead.at("-")) {
			part = ahead.rest()[:1]
		}
		if part == "" {
			break
		}
		name := strings.Join(strings.Fields(p.src[start:ahead.pos+len(part)]), " ")
		ahead.advance(len(part))
		t, ok := BuiltinType(name)
		if !ok && p.options.Types != nil {
			t, ok = p.options.Types(name)
			if ok {
				// The alias has a name, which keeps the caller from adding parameters to a
				// shared type.
				t = alias(name, t)
			}
		}
		if ok {
			found, p.scanner = t, ahead
		}
	}
	if found == nil {
		p.expected("a type")
	}
	return found
}

func alias(name string, t *Type) *Type {
	if t != nil && t.name != "" {
		return t
	}
	named := NamedType(name)
	named.Define(t, nil)
	return named
}

// ParseType reads a type such as "list<number>". The error is an *[Error].
func ParseType(src string, o Options) (t *Type, err error) {
	defer catch(&err)
	p := newParser(src, o)
	parsed := p.typeExpr()
	p.end()
	return parsed, nil
}
