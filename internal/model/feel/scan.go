package feel

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
)

// scanner reads the source on demand. FEEL has no fixed tokens: where a name
// ends depends on which names are known. Between reads, pos is never in white
// space or a comment.
type scanner struct {
	src string
	pos int
}

func (s *scanner) failAt(pos int, format string, args ...any) {
	panic(abort{newError(fault.InvalidRequest, s.src, pos, fmt.Sprintf(format, args...))})
}

func (s *scanner) expected(what string) {
	found := "the end of the expression"
	if rest := s.rest(); rest != "" {
		_, size := utf8.DecodeRuneInString(rest)
		found = strconv.Quote(shorten(rest[:max(size, wordLength(rest))]))
	}
	for _, h := range [][2]string{{"&&", "and"}, {"||", "or"}, {"'", `"`}} {
		if s.at(h[0]) {
			s.failAt(s.pos, "expected %s, found %s; FEEL writes %s", what, h[0], h[1])
		}
	}
	s.failAt(s.pos, "expected %s, found %s", what, found)
}

func (s *scanner) rest() string { return s.src[s.pos:] }

func (s *scanner) done() bool { return s.pos == len(s.src) }

func isSpace(c rune) bool {
	return unicode.IsSpace(c) || c == '\u180e' || c == '\u200b' || c == '\ufeff'
}

func isNameStart(c rune) bool {
	if c < utf8.RuneSelf {
		return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c == '_' || c == '?' || c == '$'
	}
	return !isSpace(c) && (c >= 0xC0 && c <= 0x2FF && c != 0xD7 && c != 0xF7 || c >= 0x370 && c <= 0x1FFF && c != 0x37E ||
		c == 0x200C || c == 0x200D || c >= 0x2070 && c <= 0x218F || c >= 0x2C00 && c <= 0x2FEF || c >= 0x3001 && c <= 0xD7FF ||
		c >= 0xF900 && c <= 0xFDCF || c >= 0xFDF0 && c < 0xFFFD || c >= 0x10000 && c <= 0xEFFFF)
}

func isDigit(c rune) bool { return c >= '0' && c <= '9' }

func isNamePart(c rune) bool {
	return isNameStart(c) || isDigit(c) || c == 0xB7 || c >= 0x300 && c <= 0x36F || c == 0x203F || c == 0x2040
}

func firstRune(s string) rune {
	c, _ := utf8.DecodeRuneInString(s)
	return c
}

// wordLength returns how many bytes at the start of s are one word of a name.
func wordLength(s string) int {
	for i, c := range s {
		if apostrophe := i > 0 && (c == '\'' || c == '’'); !apostrophe && !isNamePart(c) {
			return i
		}
	}
	return len(s)
}

// advance moves n bytes on, and then past white space and comments.
func (s *scanner) advance(n int) {
	for s.pos += n; ; {
		s.pos = len(s.src) - len(strings.TrimLeftFunc(s.rest(), isSpace))
		switch {
		case s.at("//"):
			line, _, _ := strings.Cut(s.rest(), "\n")
			s.pos += len(line)
		case s.at("/*"):
			comment, _, closed := strings.Cut(s.rest()[2:], "*/")
			if !closed {
				s.failAt(s.pos, "this comment has no closing */")
			}
			s.pos += len(comment) + 4
		default:
			return
		}
	}
}

func (s *scanner) at(symbol string) bool { return strings.HasPrefix(s.rest(), symbol) }

func (s *scanner) take(symbol string) bool {
	if !s.at(symbol) {
		return false
	}
	s.advance(len(symbol))
	return true
}

// takeAny takes the first of symbols that is next, or returns "".
func (s *scanner) takeAny(symbols ...string) string {
	for _, symbol := range symbols {
		if s.take(symbol) {
			return symbol
		}
	}
	return ""
}

func (s *scanner) need(symbol string) {
	if !s.take(symbol) {
		s.expected(strconv.Quote(symbol))
	}
}

func (s *scanner) word() string { return s.rest()[:wordLength(s.rest())] }

func (s *scanner) takeWord(w string) bool { return s.at(w) && s.word() == w && s.take(w) }

func (s *scanner) needWord(w string) {
	if !s.takeWord(w) {
		s.expected(strconv.Quote(w))
	}
}

// atKeyword reports whether the next word ends a name that is not known.
func (s *scanner) atKeyword() bool {
	w := s.word()
	if w != "instance" {
		return IsKeyword(w)
	}
	ahead := *s
	ahead.advance(len(w))
	return ahead.word() == "of"
}

// IsKeyword reports whether word, by itself, ends a name that is not known.
func IsKeyword(word string) bool {
	switch word {
	case "and", "or", "in", "between", "then", "else", "return", "satisfies":
		return true
	}
	return false
}

func (s *scanner) atNumber() bool {
	return isDigit(firstRune(strings.TrimPrefix(s.rest(), ".")))
}

func (s *scanner) number() Number {
	rest := s.rest()
	digitsFrom := func(i int) int { return len(rest) - len(strings.TrimLeftFunc(rest[i:], isDigit)) }
	end := digitsFrom(0)
	if strings.HasPrefix(rest[end:], ".") && digitsFrom(end+1) > end+1 {
		end = digitsFrom(end + 1)
	}
	if c := firstRune(rest[end:]); c == 'e' || c == 'E' {
		if exponent, _ := cutSign(rest[end+1:]); isDigit(firstRune(exponent)) {
			end = digitsFrom(len(rest) - len(exponent))
		}
	}
	n, _ := parseNumber(rest[:end]) // checked above
	s.advance(end)
	return n
}

// text reads a string literal. An unknown escape keeps its backslash, so that
// "\d" means in a pattern what it seems to.
func (s *scanner) text() string {
	start := s.pos
	var b strings.Builder
	for s.pos++; !s.take(`"`); {
		switch {
		case s.done():
			s.failAt(start, "this string has no closing quote")
		case s.at(`\u`) || s.at(`\U`):
			b.WriteRune(s.codePoint())
		case s.at(`\`) && len(s.rest()) > 1 && strings.IndexByte(`"'\nrtbf`, s.rest()[1]) >= 0:
			b.WriteByte("\"'\\\n\r\t\b\f"[strings.IndexByte(`"'\nrtbf`, s.rest()[1])])
			s.pos += 2
		default:
			b.WriteByte(s.src[s.pos])
			s.pos++
		}
	}
	return b.String()
}

// codePoint reads \uXXXX, a surrogate pair of them, or \U with six or five digits.
func (s *scanner) codePoint() rune {
	c := s.hexEscape()
	if utf16.IsSurrogate(c) && s.at(`\u`) {
		ahead := *s
		if pair := utf16.DecodeRune(c, ahead.hexEscape()); pair != utf8.RuneError {
			*s = ahead
			return pair
		}
	}
	return c
}

func (s *scanner) hexEscape() rune {
	ends, rest := []int{6}, s.rest()
	if s.at(`\U`) {
		ends = []int{8, 7}
	}
	for _, end := range ends {
		if len(rest) < end {
			continue
		}
		if c, err := strconv.ParseUint(rest[2:end], 16, 32); err == nil && c <= unicode.MaxRune {
			s.pos += end
			return rune(c)
		}
	}
	s.pos++
	return '\\'
}

// quotedName reads a name in back quotes.
func (s *scanner) quotedName() string {
	name, _, closed := strings.Cut(s.rest()[1:], "`")
	if !closed || name == "" {
		s.failAt(s.pos, "this name is empty or has no closing back quote")
	}
	s.advance(len(name) + 2)
	return name
}
