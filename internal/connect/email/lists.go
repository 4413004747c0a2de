package email

import (
	"regexp"
	"slices"
	"strings"
)

// several says in which forms an input may hold more than one address. Whoever fills in a form or
// calls a webhook chooses a variable's text and its type, so only the model can ask for several.
type several struct{ inText, inList bool }

var (
	feelString = regexp.MustCompile(`"(\\.|[^"\\])*"`)
	loop       = regexp.MustCompile(`^for\s`)
	// listStart matches the start of a list, or of a call that always gives one.
	listStart = regexp.MustCompile(`^(\[|(split|flatten|concatenate|append|union|distinct values)\s*\()`)
)

// several looks at each mapping that has a say in an input.
func (s *sending) several(input string) several {
	path, allowed := strings.Split(s.name(input), "."), several{true, true}
	for _, m := range s.Element.Inputs {
		shared := min(len(m.Path), len(path))
		if slices.EqualFunc(m.Path[:shared], path[:shared], strings.EqualFold) && len(m.Source.Reads()) > 0 {
			allowed = several{inList: allowed.inList && len(m.Path) == len(path) && buildsList(m.Source.Source())}
		}
	}
	return allowed
}

// buildsList reports whether FEEL is written to give a list. [a, b] is, and [a, b][1] is not.
func buildsList(source string) bool {
	source = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(source), "="))
	source = feelString.ReplaceAllString(source, `""`)
	if !listStart.MatchString(source) {
		return loop.MatchString(source)
	}
	depth := 0
	for i, c := range source {
		switch c {
		case '[', '(':
			depth++
		case ']', ')':
			depth--
			if depth == 0 {
				return i == len(source)-1
			}
		}
	}
	return false
}
