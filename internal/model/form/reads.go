package form

import (
	"regexp"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// shownProperties hold an expression or a template whose result is only shown.
var shownProperties = []string{
	"label", "dateLabel", "timeLabel", "description", "text", "content", "title", "alt", "source", "url",
	"dataSource", "columnsExpression", "accept",
}

func (r *reader) readShown(c *feel.Context, lists int) {
	for _, name := range shownProperties {
		r.readTemplate(member[string](c, name), lists)
	}
	appearance := member[*feel.Context](c, "appearance")
	r.readTemplate(member[string](appearance, "prefixAdorner"), lists)
	r.readTemplate(member[string](appearance, "suffixAdorner"), lists)
}

// readTemplate notes what "=expression" reads, or text with {{expression}}, {{#if …}} and {{#loop …}} in it.
func (r *reader) readTemplate(text string, lists int) {
	if source, ok := strings.CutPrefix(text, "="); ok {
		r.readExpression(source, lists, 0)
		return
	}
	for loops := 0; ; {
		_, rest, opened := strings.Cut(text, "{{")
		tag, rest, closed := strings.Cut(rest, "}}")
		if !opened || !closed {
			return
		}
		text, tag = rest, strings.TrimSpace(tag)
		switch {
		case tag == "/loop":
			loops = max(loops-1, 0)
		case strings.HasPrefix(tag, "#loop"):
			r.readExpression(strings.TrimPrefix(tag, "#loop"), lists, loops)
			loops++
		default:
			r.readExpression(strings.TrimPrefix(strings.TrimPrefix(tag, "#if"), "="), lists, loops)
		}
	}
}

// relativeName matches a name that is reached from the current row, such as parent.parent.limit.
var relativeName = regexp.MustCompile(`\b((?:(?:this|parent|_this_|_parent_)\s*\.\s*)+)([\pL_][\pL\pN_]*)`)

// readExpression compiles an expression that lies within so many dynamic lists and loops
// of a template, and notes the variables that it reads. It returns nil for a broken one.
func (r *reader) readExpression(source string, lists, loops int) *feel.Expr {
	expr, err := feel.Compile(source, feel.Options{})
	if err != nil {
		return nil
	}
	// Within a loop, a plain name is a member of the item.
	if loops == 0 {
		for _, name := range expr.Reads() {
			switch name {
			case "this", "_this_", "_parent_", "_i_":
			case "parent", "i":
				if lists == 0 {
					r.reads[name] = true
				}
			default:
				r.reads[name] = true
			}
		}
	}
	for _, match := range relativeName.FindAllStringSubmatch(source, -1) {
		up := strings.Count(match[1], "parent")
		if up == loops+lists || loops > 0 && up == loops && !strings.Contains(match[1], "this") {
			r.reads[match[2]] = true
		}
	}
	return expr
}
