package vet

import (
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// unknownText stands for text that is known only at run time. It is a letter,
// so that "orders_" + suffix names no table that the checks know.
const unknownText = "ǃ"

// maxTexts bounds the combinations of a string that is built in many branches,
// and maxTemplate the length of one that is carried out of its function.
const (
	maxTexts    = 64
	maxTemplate = 16 << 10
)

// A parameter's text is unknown too, but marked with its position. A template is a
// function's text for its callers, in which that mark has become the parameter's slot.
var (
	mark = regexp.MustCompile(`ǂ\d+ǂ`)
	slot = regexp.MustCompile(`ǁ\d+ǁ`)
)

func markOf(parameter types.Object) string { return "ǂ" + strconv.Itoa(int(parameter.Pos())) + "ǂ" }

func slotOf(index int) string { return "ǁ" + strconv.Itoa(index) + "ǁ" }

// templates returns the texts that say anything, as templates. The signature may be nil.
func templates(texts []string, signature *types.Signature) (found []string) {
	for _, text := range texts {
		text = mark.ReplaceAllStringFunc(text, func(marked string) string {
			for i := 0; signature != nil && i < signature.Params().Len(); i++ {
				if markOf(signature.Params().At(i)) == marked {
					return slotOf(i)
				}
			}
			return unknownText
		})
		if strings.Trim(text, unknownText) != "" && len(text) <= maxTemplate && len(found) < maxTexts && !slices.Contains(found, text) {
			found = append(found, text)
		}
	}
	return found
}

// fill puts a call's arguments into templates. A list gives each of its elements in turn.
func (c *checker) fill(templates []string, signature *types.Signature, call *ast.CallExpr, done map[ast.Expr][]string) (texts []string) {
	if len(templates) == 0 {
		return nil
	}
	if done == nil {
		done = map[ast.Expr][]string{}
	}
	args, last := call.Args, signature.Params().Len()-1
	if method, ok := call.Fun.(*ast.SelectorExpr); ok && c.TypesInfo.Types[method.X].IsType() && len(args) > 0 {
		args = args[1:] // the receiver
	}
	given := map[string][]string{}
	for i, arg := range args {
		switch c.TypesInfo.TypeOf(arg).Underlying().(type) {
		case *types.Slice, *types.Array, *types.Map:
			arg = &ast.IndexExpr{X: arg}
		}
		given[slotOf(min(i, last))] = append(given[slotOf(min(i, last))], c.textsWithin(arg, done)...)
	}
	for _, template := range templates {
		var parts [][]string
		slots := slot.FindAllString(template, -1)
		for i, piece := range slot.Split(template, -1) {
			if i > 0 {
				parts = append(parts, orUnknown(given[slots[i-1]]))
			}
			parts = append(parts, []string{piece})
		}
		texts = append(texts, combine(parts)...)
	}
	return texts
}

func orUnknown(texts []string) []string {
	if len(texts) == 0 {
		return []string{unknownText}
	}
	return texts
}

// texts returns the strings that e may be, as far as constants decide them.
func (c *checker) texts(e ast.Expr) []string { return c.textsWithin(e, map[ast.Expr][]string{}) }

func (c *checker) textsWithin(e ast.Expr, done map[ast.Expr][]string) (texts []string) {
	if texts, ok := done[e]; ok {
		return texts
	}
	done[e] = []string{unknownText} // for a definition that leads back to itself
	for _, source := range c.sources(e) {
		if value := c.TypesInfo.Types[source].Value; value != nil && value.Kind() == constant.String {
			texts = append(texts, constant.StringVal(value))
		} else {
			texts = append(texts, combine(c.parts(source, done))...)
		}
	}
	done[e] = orUnknown(texts)
	return done[e]
}

// combine returns the ways to join one text of each part.
func combine(parts [][]string) []string {
	combined := []string{""}
	for _, part := range parts {
		var longer []string
		for _, start := range combined {
			for _, end := range part[:min(len(part), maxTexts-len(longer))] {
				longer = append(longer, start+end)
			}
		}
		combined = longer
	}
	return combined
}

// parts splits an expression that builds a string into the texts of its pieces.
func (c *checker) parts(e ast.Expr, done map[ast.Expr][]string) [][]string {
	switch e := e.(type) {
	case *ast.BinaryExpr:
		return [][]string{c.textsWithin(e.X, done), c.textsWithin(e.Y, done)}
	case *ast.IndexExpr:
		if list := c.object(e.X); isParameter(list) {
			return [][]string{{markOf(list)}}
		}
	case *ast.CallExpr:
		if fn := c.callee(e); fn != nil {
			return c.callParts(fn, e, done)
		}
	}
	if obj := c.object(e); isParameter(obj) {
		return [][]string{{markOf(obj)}}
	}
	return [][]string{orUnknown(c.summaryOfVariable(e).Texts)}
}

func (c *checker) callParts(fn *types.Func, call *ast.CallExpr, done map[ast.Expr][]string) (parts [][]string) {
	args, name := call.Args, fn.FullName()
	text := firstString(fn)
	switch {
	case text < 0 || text >= len(args):
	case name == "fmt.Sprintf":
		return c.formatParts(args, done)
	case name == "strings.Join":
		for _, element := range c.elements(args[0], nil, map[ast.Expr]bool{}) {
			parts = append(parts, c.textsWithin(element, done), c.textsWithin(args[1], done)[:1])
		}
		if len(parts) > 0 {
			return parts[:len(parts)-1]
		}
	case name == "strings.ReplaceAll" && len(args) == 3 && c.TypesInfo.Types[args[1]].Value != nil:
		var texts []string
		for _, text := range c.textsWithin(args[0], done) {
			texts = append(texts, strings.ReplaceAll(text, c.textsWithin(args[1], done)[0], c.textsWithin(args[2], done)[0]))
		}
		return [][]string{texts}
	case fn.Name() == "Rebind", fn.Pkg().Path() == sqlxPath && among(fn.Name(), "In", "Named"), name == "strings.TrimSpace":
		return [][]string{c.textsWithin(args[text], done)}
	}
	return [][]string{orUnknown(c.fill(c.summaryOf(fn).Texts, fn.Signature(), call, done))}
}

var formatVerb = regexp.MustCompile(`%[-+# 0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)

// formatParts is parts for the arguments of Sprintf.
func (c *checker) formatParts(args []ast.Expr, done map[ast.Expr][]string) (parts [][]string) {
	format := c.textsWithin(args[0], done)[0]
	pieces, next := formatVerb.Split(format, -1), 1
	for i, verb := range formatVerb.FindAllStringSubmatch(format, -1) {
		if chosen, err := strconv.Atoi(verb[1]); err == nil {
			next = chosen
		}
		value := []string{"%"}
		if verb[2] != "%" {
			value = []string{unknownText}
			if next > 0 && next < len(args) {
				value = c.textsWithin(args[next], done)
			}
			next++
		}
		parts = append(parts, pieces[i:i+1], value)
	}
	return append(parts, pieces[len(pieces)-1:])
}

// firstString returns the index of fn's first string parameter, or -1.
func firstString(fn *types.Func) int {
	return slices.IndexFunc(slices.Collect(fn.Signature().Params().Variables()), func(v *types.Var) bool {
		return types.Identical(v.Type(), types.Typ[types.String])
	})
}
