package feel

import (
	"errors"
	"fmt"
	"regexp/syntax"
	"strings"
	"unicode"
	"unicode/utf8"
)

// translator rewrites a pattern for Go's parser.
type translator struct {
	r        *run
	rest     string
	mode     syntax.Flags
	standard bool
	mayFold  bool
	groups   int
	// named holds the number of each group that has a name.
	named map[string]int
	// extended, dotAll and multiline are the flags x, s and m, in Camunda's dialect.
	extended, dotAll, multiline bool
}

func (t *translator) take(prefix string) (ok bool) {
	t.rest, ok = strings.CutPrefix(t.rest, prefix)
	return ok
}

func (t *translator) char() string {
	_, size := utf8.DecodeRuneInString(t.rest)
	c := t.rest[:size]
	t.rest = t.rest[size:]
	return c
}

// withoutSpaces applies the flag x, which spares the inside of a class.
func withoutSpaces(text string) string {
	depth, escaped := 0, false
	return strings.Map(func(c rune) rune {
		switch {
		case depth == 0 && strings.ContainsRune(" \t\r\n", c):
			return -1
		case !escaped && c == '[':
			depth++
		case !escaped && c == ']' && depth > 0:
			depth--
		}
		escaped = !escaped && c == '\\'
		return c
	}, text)
}

func (t *translator) translate(dropSpaces bool) (string, error) {
	if dropSpaces && t.standard {
		t.rest = withoutSpaces(t.rest)
	}
	t.extended, t.dotAll, t.multiline = dropSpaces, t.mode&syntax.DotNL != 0, t.mode&syntax.OneLine == 0
	t.named = map[string]int{}
	var out strings.Builder
	for t.rest != "" {
		piece, err := t.piece()
		if err != nil {
			return "", err
		}
		out.WriteString(piece)
	}
	return out.String(), nil
}

func (t *translator) piece() (string, error) {
	if !t.standard {
		if piece, ok := t.javaPiece(); ok {
			return piece, nil
		}
	}
	for _, look := range [][2]string{{"(?=", "ahead"}, {"(?!", "notahead"}, {"(?<=", "behind"}, {"(?<!", "notbehind"}} {
		if t.take(look[0]) {
			return "(?P<" + reservedGroup + look[1] + ">", nil
		}
	}
	switch {
	case strings.HasPrefix(t.rest, "(?<"+reservedGroup) || strings.HasPrefix(t.rest, "(?P<"+reservedGroup):
		return "", errors.New("a group's name cannot start with " + reservedGroup)
	case t.take("["):
		return t.class(0)
	case t.take("(?<"), t.take("(?P<"):
		t.groups++
		t.named[t.rest[:max(0, strings.IndexByte(t.rest, '>'))]] = t.groups
		return "(?<", nil
	case t.take("(?"):
		t.mayFold = t.mayFold || !strings.HasPrefix(t.rest, ":")
		return "(?", nil
	case t.take("("):
		t.groups++
		return "(", nil
	case t.standard && t.mode&syntax.DotNL == 0 && t.take("."):
		return `[^\n\r]`, nil
	case !t.take(`\`):
		return t.char(), nil
	case isDigit(firstRune(t.rest)):
		var group int
		group, t.rest = groupNumber(t.rest, t.groups)
		if group == 0 || group > t.groups {
			return "", fmt.Errorf("there is no group %d to refer to", group)
		}
		return fmt.Sprintf("(?P<%sref%d>)", reservedGroup, group), nil
	}
	escape, isClass, err := t.escape()
	if isClass {
		escape = "[" + escape + "]"
	}
	return escape, err
}

// escape rewrites what follows a backslash. For a set of characters, it returns the inside of a class.
func (t *translator) escape() (_ string, isClass bool, _ error) {
	const nameStart = `\p{L}_:`
	if !t.standard {
		if class, ok := t.javaClass(); ok {
			return class, true, nil
		}
	}
	c := t.char()
	switch {
	case c == "p" || c == "P":
		t.r.spend(1000) // Go's parser copies a table of about this many ranges
		if !t.take("{") {
			return `\` + c + t.char(), true, nil
		}
		name, rest, closed := strings.Cut(t.rest, "}")
		t.rest = rest
		if !closed {
			return "", false, errors.New(`\p{ has no closing brace`)
		}
		if lo, hi, ok := unicodeBlock(name); ok {
			if c == "P" {
				return classText(complement([]rune{lo, hi})), true, nil
			}
			return classText([]rune{lo, hi}), true, nil
		}
		return `\` + c + "{" + strings.TrimPrefix(name, "Is") + "}", true, nil
	case c == "u" && len(t.rest) >= 4:
		code := t.rest[:4]
		t.rest = t.rest[4:]
		return `\x{` + code + "}", false, nil
	case isDigit(firstRune(c)):
		return "", false, errors.New("a class cannot hold a back-reference")
	case t.standard && strings.Contains("dDwWic", c) && c != "":
		t.r.spend(1000)
		return map[string]string{
			"d": `\p{Nd}`, "D": `\P{Nd}`, "w": `\p{L}\p{M}\p{N}\p{S}`, "W": `\p{P}\p{Z}\p{C}`,
			"i": nameStart, "c": nameStart + `\p{Nd}\p{M}.\-`,
		}[c], true, nil
	default:
		return `\` + c, false, nil
	}
}

// unicodeBlock knows the blocks of Latin. For other names, the script of that name stands in.
func unicodeBlock(name string) (lo, hi rune, ok bool) {
	bounds, ok := map[string][2]rune{
		"IsBasicLatin": {0, 0x7F}, "IsLatin-1Supplement": {0x80, 0xFF},
		"IsLatinExtended-A": {0x100, 0x17F}, "IsLatinExtended-B": {0x180, 0x24F},
	}[name]
	return bounds[0], bounds[1], ok
}

// class rewrites a class whose opening bracket has been read.
func (t *translator) class(depth int) (string, error) {
	var b strings.Builder
	b.WriteByte('[')
	for !t.take("]") {
		switch {
		case t.rest == "" || depth > 16:
			return "", errors.New("a class has no closing bracket")
		case t.take("-["):
			inner, err := t.class(depth + 1)
			if err != nil {
				return "", err
			}
			if !t.take("]") {
				return "", errors.New("a subtraction must end its class")
			}
			return t.combine(b.String()+"]", inner, subtract)
		case !t.standard && t.take("&&"):
			return t.intersection(b.String()+"]", depth)
		case !t.standard && t.take("["):
			inner, err := t.class(depth + 1)
			if err != nil {
				return "", err
			}
			set, err := t.setOf(inner)
			if err != nil {
				return "", err
			}
			b.WriteString(classText(set))
		case t.take(`\`):
			escape, _, err := t.escape()
			if err != nil {
				return "", err
			}
			b.WriteString(escape)
		case t.take("["):
			b.WriteString(`\[`)
		case t.take("-"):
			// To ignore case, Go's parser visits every character of a range.
			if end := firstRune(t.rest); t.mayFold && (end == '\\' || end > unicode.MaxLatin1) {
				t.r.spend(20_000)
			}
			b.WriteByte('-')
		default:
			b.WriteString(t.char())
		}
	}
	return b.String() + "]", nil
}

// setOf returns the characters of a class, as sorted pairs of first and last.
func (t *translator) setOf(class string) (set []rune, _ error) {
	tree, err := syntax.Parse(class, t.mode)
	if err != nil {
		return nil, errors.New("a class inside another is not valid")
	}
	switch tree.Op {
	case syntax.OpLiteral:
		set = []rune{tree.Rune[0], tree.Rune[0]}
		if other := unicode.SimpleFold(tree.Rune[0]); tree.Flags&syntax.FoldCase != 0 {
			set = append(set, other, other)
		}
	case syntax.OpAnyChar:
		set = []rune{0, unicode.MaxRune}
	case syntax.OpAnyCharNotNL:
		set = []rune{0, '\n' - 1, '\n' + 1, unicode.MaxRune}
	default:
		set = tree.Rune
	}
	t.r.spend(len(set))
	return set, nil
}

// combine returns the class that op makes of two others.
func (t *translator) combine(left, right string, op func(a, b []rune) []rune) (string, error) {
	a, err := t.setOf(left)
	if err != nil {
		return "", err
	}
	b, err := t.setOf(right)
	if err != nil {
		return "", err
	}
	t.r.spend(len(a) * (1 + len(b)/bytesPerStep))
	if set := op(a, b); len(set) > 0 {
		return "[" + classText(set) + "]", nil
	}
	return `[^\x{0}-\x{10FFFF}]`, nil
}

func complement(set []rune) []rune { return subtract([]rune{0, unicode.MaxRune}, set) }

// subtract works on sorted pairs of first and last characters.
func subtract(set, without []rune) []rune {
	var left []rune
	for i := 0; i < len(set); i += 2 {
		lo, hi := set[i], set[i+1]
		for j := 0; j < len(without) && without[j] <= hi; j += 2 {
			if without[j] > lo {
				left = append(left, lo, without[j]-1)
			}
			lo = max(lo, without[j+1]+1)
		}
		if lo <= hi {
			left = append(left, lo, hi)
		}
	}
	return left
}

func classText(set []rune) string {
	var b strings.Builder
	for i := 0; i < len(set); i += 2 {
		fmt.Fprintf(&b, `\x{%x}-\x{%x}`, set[i], set[i+1])
	}
	return b.String()
}
