package form

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// A form's pattern is a JavaScript regular expression without flags. It is rewritten for FEEL's
// matcher, which has look-around and back-references too, and whose work is bounded.

const everything = `\x{0}-\x{10FFFF}`

// classes holds the characters of \d and its like. Each ends in a range, so that a "-" after it stands for itself.
var classes = map[rune]string{
	'd': `0-9`, 'D': `\x{0}-/:-\x{10FFFF}`,
	'w': `_0-9A-Za-z`, 'W': `\x{0}-/:-@\x{5B}-\x{5E}\x{60}\x{7B}-\x{10FFFF}`,
	's': ` \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}\t-\r`,
	'S': `\x{0}-\x{8}\x{E}-\x{1F}!-\x{9F}\x{A1}-\x{167F}\x{1681}-\x{1FFF}\x{200B}-\x{2027}\x{202A}-\x{202E}` +
		`\x{2030}-\x{205E}\x{2060}-\x{2FFF}\x{3001}-\x{FEFE}\x{FF00}-\x{10FFFF}`,
}

var matcher = sync.OnceValue(func() *feel.Expr {
	expr, _ := feel.Compile("matches(text, pattern)", feel.Options{}) // it is valid
	return expr
})

// matches is true for a pattern that cannot be read, which is no rule in the browser either.
func (c *checker) matches(text, pattern string) bool {
	if !c.spend(len(pattern)) {
		return true
	}
	arguments := feel.NewContext()
	arguments.Set("text", units(text))
	arguments.Set("pattern", translate(units(pattern)))
	result, _ := matcher().Eval(feel.Env{Vars: arguments, Budget: c.budget})
	return !c.spend(1) || result != false
}

// unit moves a surrogate, which Go's text cannot hold, past all other UTF-16 units.
func unit(r rune) rune {
	if utf16.IsSurrogate(r) {
		return r + 0xF0000
	}
	return r
}

// units returns text with a character for each UTF-16 unit, as JavaScript matches it.
func units(text string) string {
	var out strings.Builder
	for _, u := range utf16.Encode([]rune(text)) {
		out.WriteRune(unit(rune(u)))
	}
	return out.String()
}

func translate(pattern string) string {
	var out strings.Builder
	inClass := false
	for rest := []rune(pattern); len(rest) > 0; {
		piece, size := string(rest[0]), 1
		switch ahead := string(rest[:min(len(rest), 6)]); {
		case rest[0] == '\\' && len(rest) > 1:
			piece, size = translateEscape(ahead[1:], inClass)
		case inClass:
			inClass = rest[0] != ']'
			if rest[0] == '[' || rest[0] == '&' {
				piece = `\` + piece
			}
		case strings.HasPrefix(ahead, "[^]"):
			piece, size = "["+everything+"]", 3
		case strings.HasPrefix(ahead, "[]"):
			piece, size = "[^"+everything+"]", 2
		case rest[0] == '[':
			inClass = true
		case rest[0] == '.':
			piece = `[^\n\r\x{2028}\x{2029}]`
		case rest[0] == '$':
			piece = `\z`
		}
		out.WriteString(piece)
		rest = rest[size:]
	}
	return out.String()
}

// translateEscape rewrites what follows a backslash. Its size counts the backslash.
func translateEscape(after string, inClass bool) (piece string, size int) {
	literal := func(r rune) string { return fmt.Sprintf(`\x{%X}`, unit(r)) }
	first := []rune(after)[0]
	if digits := map[rune]int{'x': 2, 'u': 4}[first]; digits > 0 && len(after) > digits {
		if code, err := strconv.ParseUint(after[1:1+digits], 16, 16); err == nil {
			return literal(rune(code)), 2 + digits
		}
	}
	switch {
	case classes[first] != "":
		set := classes[first]
		if !inClass {
			set = "[" + set + "]"
		}
		return set, 2
	case first == 'b' && inClass:
		return literal('\b'), 2
	case first == 'v':
		return literal('\v'), 2
	case first == '0':
		return literal(0), 2
	case first == 'c' && len(after) > 1 && after[1]|0x20 >= 'a' && after[1]|0x20 <= 'z':
		return literal(rune(after[1] % 32)), 3
	case strings.ContainsRune("fnrt", first), !inClass && strings.ContainsRune("bBk123456789", first):
		return `\` + string(first), 2
	}
	return literal(first), 2
}
