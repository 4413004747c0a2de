package feel

import (
	"errors"
	"fmt"
	"regexp/syntax"
	"strings"
)

// pattern is a regular expression as XPath defines it, with Java's look-around.
// In Camunda's dialect, Java's reading wins where the two differ.
//
// Go's parser does most of the reading. What it lacks is rewritten first: class
// subtraction becomes a plain class, and back-references and look-around become
// groups with reserved names, which the matcher knows.
type pattern struct {
	prog *syntax.Prog
	// special holds the reserved name of each of Go's groups, or "".
	special []string
	// groups maps the numbers that the user sees to Go's.
	groups []int
	// names holds the name of each group that the user sees, in Camunda's dialect.
	names []string
	// literal is the flag q, under which a replacement is plain text too.
	literal, fold bool
}

const reservedGroup = "feel_"

// pattern compiles a pattern, once in each evaluation.
func (r *run) pattern(text, flags string, standard bool) (*pattern, error) {
	key := [2]string{text, flags}
	if p := r.patterns[key]; p != nil {
		return p, nil
	}
	if strings.Trim(flags, "smixq") != "" {
		return nil, fmt.Errorf("the flags are s, m, i, x and q, not %s", shown{flags})
	}
	r.spend(50 + 20*len(text))
	r.allocate(500 + 200*len(text))
	p := &pattern{literal: strings.Contains(flags, "q"), fold: strings.Contains(flags, "i")}
	mode := syntax.Perl
	if p.fold {
		mode |= syntax.FoldCase
	}
	if strings.Contains(flags, "s") {
		mode |= syntax.DotNL
	}
	if strings.Contains(flags, "m") {
		mode &^= syntax.OneLine
	}
	if p.literal {
		mode |= syntax.Literal
	} else {
		t := translator{r: r, rest: text, mode: mode, standard: standard, mayFold: p.fold}
		var err error
		if text, err = t.translate(strings.Contains(flags, "x")); err != nil {
			return nil, err
		}
	}
	tree, err := syntax.Parse(text, mode)
	if err != nil {
		return nil, errors.New(shorten(strings.TrimPrefix(err.Error(), "error parsing regexp: ")))
	}
	for i, name := range tree.CapNames() {
		kind, special := strings.CutPrefix(name, reservedGroup)
		if !special {
			kind, p.groups = "", append(p.groups, i)
		}
		if !special && !standard {
			p.names = append(p.names, name)
		}
		p.special = append(p.special, kind)
	}
	r.spendOnRepeats(tree, 1)
	if p.prog, err = syntax.Compile(tree.Simplify()); err != nil {
		return nil, err
	}
	if r.patterns == nil {
		r.patterns = map[[2]string]*pattern{}
	}
	r.patterns[key] = p
	return p, nil
}

// spendOnRepeats charges the budget for the copies that compiling x{n} makes, before they are
// made.
func (r *run) spendOnRepeats(tree *syntax.Regexp, copies int) {
	r.spend(copies * (4 + len(tree.Rune)))
	r.allocate(copies*100*(1+len(tree.Sub)) + 4*len(tree.Rune))
	if tree.Op == syntax.OpLiteral {
		r.allocate(copies * 80 * len(tree.Rune))
	}
	if tree.Op == syntax.OpRepeat {
		copies *= max(1, tree.Min, tree.Max)
	}
	for _, sub := range tree.Sub {
		r.spendOnRepeats(sub, copies)
	}
}
