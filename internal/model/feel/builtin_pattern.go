package feel

import (
	"slices"
	"strings"
)

func (l *library) addPatterns() {
	// withPattern compiles the second argument, with the flags at flagsAt, if any.
	withPattern := func(flagsAt int, body func(r *run, p *pattern, input string, a []Value) Value) builtinBody {
		return func(r *run, a []Value) Value {
			var flags string
			if flagsAt < len(a) {
				flags, _ = a[flagsAt].(string)
			}
			p, err := r.pattern(a[1].(string), flags, l.standard)
			if err != nil {
				return r.null("the pattern %s is not valid: %v", shown{a[1]}, err)
			}
			return body(r, p, a[0].(string), a)
		}
	}
	l.add("matches(input: string, pattern: string, flags?: string)", withPattern(2, func(r *run, p *pattern, input string, _ []Value) Value {
		return len(p.find(r, input, 1)) > 0
	}))
	l.add("replace(input: string, pattern: string, replacement: string, flags?: string)", withPattern(3, replace))
	l.add("split(string: string, delimiter: string)", withPattern(2, func(r *run, p *pattern, input string, _ []Value) Value {
		var parts []string
		done := 0
		for _, m := range p.find(r, input, -1) {
			if m[1] > 0 && m[0] < len(input) {
				parts, done = append(parts, input[done:m[0]]), m[1]
			}
		}
		return listOf(r, append(parts, input[done:]))
	}))
	l.add("extract(string: string, pattern: string)", withPattern(2, func(r *run, p *pattern, input string, _ []Value) Value {
		var parts []string
		for _, m := range p.find(r, input, -1) {
			parts = append(parts, input[m[0]:m[1]])
		}
		return listOf(r, parts)
	}))
}

func replace(r *run, p *pattern, input string, a []Value) Value {
	var out strings.Builder
	write := func(s string) {
		r.spend(1 + len(s)/bytesPerStep)
		r.allocate(2 * len(s)) // the builder grows by copying
		out.WriteString(s)
	}
	done := 0
	for _, m := range p.find(r, input, -1) {
		write(input[done:m[0]])
		done = m[1]
		for rest := a[2].(string); rest != ""; {
			i := strings.IndexAny(rest, `$\`)
			switch {
			case i < 0 || p.literal:
				write(rest)
				rest = ""
			case i > 0:
				write(rest[:i])
				rest = rest[i:]
			case rest[0] == '\\' && len(rest) > 1:
				write(rest[1:2])
				rest = rest[2:]
			default:
				group, after, ok := p.groupReference(rest)
				if !ok {
					return r.null(`in a replacement, $ needs a group, and \ a character, after it`)
				}
				rest = after
				if 2*group < len(m) && m[2*group] >= 0 {
					write(input[m[2*group]:m[2*group+1]])
				}
				r.spend(1)
			}
		}
	}
	write(input[done:])
	return out.String()
}

// groupReference reads $1 or ${name} at the start of a replacement.
func (p *pattern) groupReference(s string) (group int, rest string, ok bool) {
	if s[0] == '$' && isDigit(firstRune(s[1:])) {
		group, rest = groupNumber(s[1:], len(p.groups)-1)
		return group, rest, true
	}
	s, opened := strings.CutPrefix(s, "${")
	name, rest, closed := strings.Cut(s, "}")
	group = slices.Index(p.names, name)
	return group, rest, opened && closed && group > 0
}

// groupNumber reads one digit, and more while they still name one of the groups.
func groupNumber(s string, groups int) (n int, rest string) {
	n, rest = int(s[0]-'0'), s[1:]
	for isDigit(firstRune(rest)) && n > 0 && n*10+int(rest[0]-'0') <= groups {
		n, rest = n*10+int(rest[0]-'0'), rest[1:]
	}
	return n, rest
}
