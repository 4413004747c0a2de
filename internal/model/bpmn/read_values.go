package bpmn

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// In this file, the parameter "what" describes a value for a problem's message, such as "the
// job type".

type compiled struct {
	expr *feel.Expr
	err  error
}

// value reads a literal or FEEL. Empty text gives nil. After a problem the
// result is still not nil, so that one fault is not also reported as a gap.
func (s elementReader) value(what, text string) *Expr {
	trimmed := strings.TrimSpace(text)
	switch {
	case text == "":
		return nil
	case strings.HasPrefix(trimmed, "="):
		return s.compile(what, trimmed)
	case isCamunda7Expression(trimmed):
		s.camunda7Expression(what, trimmed)
	}
	return &Expr{source: text}
}

func (s elementReader) compile(what, source string) *Expr {
	c, ok := s.compiled[source]
	if !ok {
		c.expr, c.err = feel.Compile(strings.TrimPrefix(source, "="), feel.Options{MaxDepth: s.limits.Nesting})
		s.compiled[source] = c
	}
	switch {
	case c.err == nil:
	case isCamunda7Expression(strings.TrimLeft(source, "= ")):
		s.camunda7Expression(what, source)
	default:
		s.problem(codeInvalidFEEL, "%s %.80q is not valid FEEL: %v", what, source, c.err)
	}
	return &Expr{source: source, feel: c.expr}
}

// required is value for one that must be there. Remedy says where to put it.
func (s elementReader) required(what, text, remedy string) *Expr {
	if strings.TrimSpace(text) == "" {
		s.problem(codeMissingValue, "%s is missing; %s", what, remedy)
		return nil
	}
	return s.value(what, text)
}

// name is required for a value that becomes part of a key.
func (s elementReader) name(what, text, remedy string) *Expr {
	e := s.required(what, text, remedy)
	if literal, ok := e.Literal(); ok && !strings.HasPrefix(strings.TrimSpace(literal), "=") {
		s.identifier(what, literal)
	}
	return e
}

func (s elementReader) identifier(what, id string) {
	if err := s.limits.Identifier(strings.TrimPrefix(what, "the "), id); err != nil {
		s.problem(codeInvalidValue, "%v; change it", err)
	}
}

// formula reads a value that no literal text can stand for, such as a list.
func (s elementReader) formula(what, text string) *Expr {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return nil
	case strings.HasPrefix(text, "="):
		return s.compile(what, text)
	case strings.Contains(text, "${") || strings.Contains(text, "#{"):
		s.camunda7Expression(what, text)
	default:
		s.problem(codeNotFEEL, `%s %.80q is plain text; write it in FEEL, starting with "="`, what, text)
	}
	return &Expr{source: text}
}

// condition reads an expression element that gives a boolean. FEEL needs no "="
// where the model declares it as the language, and nor do true and false.
func (s elementReader) condition(what string, n *xmldoc.Node) *Expr {
	text := n.Trimmed()
	language := cmp.Or(n.Attr("language"), s.root.Attr("expressionLanguage"))
	if text == "true" || text == "false" || text != "" && strings.Contains(strings.ToLower(language), "feel") {
		return s.compile(what, text)
	}
	return s.formula(what, text)
}

// integer is value for one whose literal must be a whole number within bounds.
func (s elementReader) integer(what, text string, low, high int) *Expr {
	e := s.value(what, strings.TrimSpace(text))
	if literal, ok := e.Literal(); ok && literal[0] != '=' && !isCamunda7Expression(literal) {
		s.whole(what, literal, low, high)
	}
	return e
}

func (s elementReader) whole(what, text string, low, high int) int {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < low || n > high {
		s.problem(codeInvalidValue, "%s is %.80q; use a whole number from %d to %d", what, text, low, high)
	}
	return n
}

// flag reads a boolean attribute.
func (s elementReader) flag(n *xmldoc.Node, attr string, absent bool) bool {
	text := strings.TrimSpace(n.Attr(attr))
	switch text {
	case "":
		return absent
	case "true", "1":
		return true
	case "false", "0":
		return false
	default:
		s.problem(codeInvalidValue, "%s is %.80q; use true or false", attr, text)
		return absent
	}
}

// choice reads an attribute with a fixed set of values, the first by default.
func (s elementReader) choice(n *xmldoc.Node, attr string, values ...string) string {
	text := cmp.Or(strings.TrimSpace(n.Attr(attr)), values[0])
	if !slices.Contains(values, text) {
		s.problem(codeInvalidValue, "%s is %.80q; use one of %s", attr, text, strings.Join(values, ", "))
	}
	return text
}

// entries reads the children of n that are key and value pairs.
func entries(n *xmldoc.Node, child, key string) map[string]string {
	var m map[string]string
	for _, entry := range n.All(nsZeebe, child) {
		if entry.Attr(key) == "" {
			continue
		}
		if m == nil {
			m = map[string]string{}
		}
		m[entry.Attr(key)] = entry.Attr("value")
	}
	return m
}

// list reads names that commas separate.
func list(text string) []string {
	var names []string
	for name := range strings.SplitSeq(text, ",") {
		name = strings.TrimSpace(name)
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}

// mappings reads the zeebe:input or zeebe:output entries.
func (s elementReader) mappings(direction string) []Mapping {
	var all []Mapping
	for _, n := range s.zeebe("ioMapping").All(nsZeebe, direction) {
		m := Mapping{Target: strings.TrimSpace(n.Attr("target"))}
		m.Path = splitPath(m.Target)
		if slices.Contains(m.Path, "") {
			s.problem(codeInvalidValue, "the target of an %s mapping is %.80q; use a name or a path, like total or order.total", direction, m.Target)
		}
		m.Source = s.value("the source of the "+direction+" "+strconv.Quote(m.Target), n.Attr("source"))
		if m.Source == nil {
			m.Source = s.compile("null", "=null")
		}
		all = append(all, m)
	}
	return all
}

// splitPath splits at each dot that is not between back quotes.
func splitPath(target string) []string {
	var path []string
	var member strings.Builder
	quoted := false
	for _, c := range target {
		switch {
		case c == '`':
			quoted = !quoted
		case c == '.' && !quoted:
			path = append(path, member.String())
			member.Reset()
		default:
			member.WriteRune(c)
		}
	}
	return append(path, member.String())
}

// binding reads bindingType and versionTag.
func (s elementReader) binding(n *xmldoc.Node) Binding {
	b := Binding{Type: BindingType(s.choice(n, "bindingType", string(BindLatest), string(BindDeployment), string(BindVersionTag)))}
	if b.Type == BindVersionTag {
		b.VersionTag = n.Attr("versionTag")
		if strings.TrimSpace(b.VersionTag) == "" {
			s.problem(codeMissingValue, "the version tag is missing; set versionTag on zeebe:%s, or choose another bindingType", n.Name)
		}
	}
	return b
}
