package feel

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// Camunda's patterns are Java's. This file has what Java reads and XPath does not.

const (
	lineBreaks = `\n\r\x{85}\x{2028}\x{2029}`
	// endOfText also holds before a line break that ends the text.
	endOfText = `(?P<` + reservedGroup + `ahead>(?:\r\n|[` + lineBreaks + `])?\z)`
	endOfLine = `(?P<` + reservedGroup + `ahead>[` + lineBreaks + `]|\z)`
)

var inlineFlags = regexp.MustCompile(`^\(\?([imsxuU]*)(?:-([imsxuU]*))?([:)])`)

// javaPiece rewrites the next part of a pattern, outside a class, if Java differs on it.
func (t *translator) javaPiece() (string, bool) {
	switch {
	case t.extended && t.take("#"):
		_, t.rest, _ = strings.Cut(t.rest, "\n")
		return "", true
	case t.extended && strings.ContainsRune(" \t\r\n", firstRune(t.rest)):
		t.char()
		return "", true
	case t.take(`\Q`):
		var quoted string
		quoted, t.rest, _ = strings.Cut(t.rest, `\E`)
		return regexp.QuoteMeta(quoted), true
	case t.take(`\R`):
		return `(?:\r\n|[\v\f` + lineBreaks + `])`, true
	case t.multiline && t.take("$"):
		return end(endOfLine), true
	case t.take("$"), t.take(`\Z`):
		return end(endOfText), true
	case !t.dotAll && t.take("."):
		return `[^` + lineBreaks + `]`, true
	case strings.HasPrefix(t.rest, `\k<`):
		name, rest, _ := strings.Cut(t.rest[len(`\k<`):], ">")
		if group, ok := t.named[name]; ok {
			t.rest = rest
			return fmt.Sprintf("(?P<%sref%d>)", reservedGroup, group), true
		}
	case strings.HasPrefix(t.rest, "(?"):
		return t.flags()
	}
	return "", false
}

// end makes an anchor of a look-ahead, which does not hold between \r and \n.
func end(ahead string) string {
	const notInBreak = `(?:(?P<` + reservedGroup + `notahead>\n)|(?P<` + reservedGroup + `notbehind>\r))`
	return `(?:\z|` + ahead + notInBreak + `)`
}

// flags reads (?i) or (?i:, and passes on the flags that Go's parser shares. It
// leaves x, s and m set to the end of the pattern.
func (t *translator) flags() (string, bool) {
	m := inlineFlags.FindStringSubmatch(t.rest)
	if m == nil || strings.Contains(m[0], "U") {
		return "", false
	}
	t.rest = t.rest[len(m[0]):]
	for flag, setting := range map[string]*bool{"x": &t.extended, "s": &t.dotAll, "m": &t.multiline} {
		*setting = (*setting || strings.Contains(m[1], flag)) && !strings.Contains(m[2], flag)
	}
	t.mayFold = t.mayFold || strings.Contains(m[1], "i")
	shared := strings.NewReplacer("x", "", "u", "").Replace
	kept := strings.TrimSuffix(shared(m[1])+"-"+shared(m[2]), "-")
	if kept == "" && m[3] == ")" {
		return "", true
	}
	return "(?" + kept + m[3], true
}

// javaClasses holds the inside of a class, by the letter of its escape or its name in \p{…}.
var javaClasses = map[string]string{
	"s": `\s\v`, "h": `\t\x{180E}\p{Zs}`, "v": `\v\f` + lineBreaks,

	"{Lower}": `a-z`, "{Upper}": `A-Z`, "{Alpha}": `a-zA-Z`, "{Digit}": `0-9`, "{Alnum}": `a-zA-Z0-9`,
	"{Punct}": `[:punct:]`, "{Graph}": `[:graph:]`, "{Print}": `[:print:]`, "{Blank}": `[:blank:]`,
	"{Cntrl}": `[:cntrl:]`, "{XDigit}": `[:xdigit:]`, "{Space}": `[:space:]`, "{ASCII}": `[:ascii:]`,

	"{IsAlphabetic}": `\p{L}\p{Nl}`, "{IsLetter}": `\p{L}`, "{IsLowercase}": `\p{Ll}`, "{IsUppercase}": `\p{Lu}`,
	"{IsDigit}": `\p{Nd}`, "{IsPunctuation}": `\p{P}`, "{IsControl}": `\p{Cc}`, "{IsWhite_Space}": `\t-\r\x{85}\p{Z}`,
	"{javaLetter}": `\p{L}`, "{javaLowerCase}": `\p{Ll}`, "{javaUpperCase}": `\p{Lu}`, "{javaDigit}": `\p{Nd}`,
	"{javaLetterOrDigit}": `\p{L}\p{Nd}`,
}

// javaClass reads what follows a backslash, if it is one of javaClasses or a block.
// An escape in upper case stands for all other characters.
func (t *translator) javaClass() (string, bool) {
	if t.rest == "" {
		return "", false
	}
	letter, size := t.rest[:1], 1
	name := strings.ToLower(letter)
	if name == "p" {
		size = strings.IndexByte(t.rest, '}') + 1
		name = t.rest[1:max(1, size)]
	}
	inside, ok := javaClasses[name]
	if block, isBlock := strings.CutPrefix(name, "{In"); isBlock && unicode.Scripts[strings.TrimSuffix(name[1:], "}")] == nil {
		inside, ok = blockClass(strings.TrimSuffix(block, "}"))
	}
	if !ok {
		return "", false
	}
	set, err := t.setOf("[" + inside + "]")
	if err != nil {
		return "", false
	}
	t.rest = t.rest[size:]
	if letter != strings.ToLower(letter) {
		set = complement(set)
	}
	if t.mayFold && set[len(set)-1] == unicode.MaxRune {
		t.r.spend(20_000) // to ignore case, Go's parser visits every character of a range
	}
	return classText(set), true
}

// blockClass returns the inside of a class for a block of Latin, or else for the script of that name.
func blockClass(name string) (string, bool) {
	if lo, hi, ok := unicodeBlock("Is" + name); ok {
		return classText([]rune{lo, hi}), true
	}
	return `\p{` + name + `}`, unicode.Scripts[name] != nil
}

// intersection reads the rest of a class after &&. A leading ^ negates the whole.
func (t *translator) intersection(left string, depth int) (string, error) {
	if strings.HasPrefix(t.rest, "^") {
		t.rest = `\` + t.rest
	}
	right, err := t.class(depth + 1)
	if err != nil {
		return "", err
	}
	inside, negated := strings.CutPrefix(left, "[^")
	if negated {
		left = "[" + inside
	}
	return t.combine(left, right, func(a, b []rune) []rune {
		both := subtract(a, complement(b))
		if negated {
			return complement(both)
		}
		return both
	})
}
