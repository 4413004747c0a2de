// Package vet finds code that goes around a typed state protocol, or that a workflow function must not run outside a step.
package vet

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/mortise-engine/mortise/internal/protocol/gen"
)

const doc = `report code that goes around a typed state protocol, or belongs in a workflow's step

It checks each package that imports a protocol or shares a module with one for:
a state that is used after its transition; a forged or converted state; and
writes to the protocol's table through SQL, GORM, MongoDB, reflect or unsafe.
It checks each workflow function for the clock, random numbers, the order of a
map, I/O and goroutines outside a step.
The comment //mortise:allow REASON waives one line.`

// New returns the analyser.
func New() *analysis.Analyzer {
	a := &analysis.Analyzer{Name: "mortisevet", Doc: doc, FactTypes: []analysis.Fact{new(known), new(summary), new(unrepeatable)}}
	dirs := a.Flags.String("protocols", "", "directories of other modules, separated by commas, whose tables are also guarded in packages that do not import them")
	near := &modules{byRoot: map[string][]protocol{}}
	a.Run = func(pass *analysis.Pass) (any, error) { return nil, run(pass, *dirs, near.around(pass)) }
	return a
}

// checker checks one package.
type checker struct {
	*analysis.Pass
	protocols []protocol
	// files leaves out the generated ones.
	files []*ast.File
	definitions
	// entered holds the closures whose SQL is being read, against recursion.
	entered  map[*ast.FuncLit]bool
	findings map[token.Pos]string
}

func run(pass *analysis.Pass, dirs string, near []protocol) error {
	c := &checker{
		Pass: pass, files: slices.DeleteFunc(slices.Clone(pass.Files), gen.IsGenerated),
		entered: map[*ast.FuncLit]bool{}, findings: map[token.Pos]string{},
	}
	if err := c.discover(dirs); err != nil {
		return err
	}
	if len(c.protocols) == 0 {
		// Tests that know of no protocol make tables of their own, under any name.
		c.files = slices.DeleteFunc(c.files, func(f *ast.File) bool { return strings.HasSuffix(c.Fset.File(f.Pos()).Name(), "_test.go") })
	}
	c.protocols = append(c.protocols, near...)
	c.checkWorkflows()
	if len(c.protocols) == 0 {
		if len(c.findings) > 0 {
			c.flush()
		}
		return nil
	}
	c.collectDefinitions()
	c.summarise()
	for _, file := range c.files {
		c.checkFlow(file)
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			c.checkForgery(n, stack)
			if call, ok := n.(*ast.CallExpr); ok {
				c.checkSQL(call)
				c.checkGORM(call)
				c.checkMongo(call)
			}
			return true
		})
	}
	c.flush()
	return nil
}

// discover finds the protocols that the package declares or can reach.
func (c *checker) discover(dirs string) error {
	add := func(p protocol) {
		if !slices.ContainsFunc(c.protocols, func(q protocol) bool { return p.Package == q.Package && p.Table == q.Table }) {
			c.protocols = append(c.protocols, p)
		}
	}
	declared, err := gen.Parse(c.Fset, c.files)
	if mistakes, ok := err.(scanner.ErrorList); ok { //nolint:errorlint // Parse returns the list itself
		c.reportMistakes(mistakes)
	}
	for _, d := range declared {
		add(describe(c.Pkg.Path(), d))
	}
	for _, imported := range c.Pkg.Imports() {
		var fact known
		c.ImportPackageFact(imported, &fact)
		for _, p := range fact.Protocols {
			add(p)
		}
	}
	if len(c.protocols) > 0 {
		// go vet hands a package only the facts of its direct imports, so each passes on all that it knows.
		c.ExportPackageFact(&known{slices.Clone(c.protocols)})
	}
	for dir := range strings.FieldsFuncSeq(dirs, func(r rune) bool { return r == ',' }) {
		pkg, err := gen.ReadDir(dir)
		if err != nil {
			return fmt.Errorf("-protocols: %w", err)
		}
		for _, d := range pkg.Declarations {
			add(describe("", d))
		}
	}
	return nil
}

func (c *checker) reportMistakes(mistakes scanner.ErrorList) {
	for _, mistake := range mistakes {
		for _, file := range c.files {
			if f := c.Fset.File(file.Pos()); f.Name() == mistake.Pos.Filename {
				c.Reportf(f.Pos(mistake.Pos.Offset), "%s", mistake.Msg)
			}
		}
	}
}

// report notes a finding. The first one at a position stands.
func (c *checker) report(pos token.Pos, format string, args ...any) {
	c.findings[pos] = cmp.Or(c.findings[pos], fmt.Sprintf(format, args...))
}

// flush reports the findings that are not waived, in order.
func (c *checker) flush() {
	type line struct {
		file   *token.File
		number int
	}
	lineOf := func(pos token.Pos) line { return line{c.Fset.File(pos), c.Fset.PositionFor(pos, false).Line} }
	waived := map[line]bool{}
	for _, file := range c.files {
		hasCode := map[line]bool{}
		for n := range ast.Preorder(file) {
			switch n.(type) {
			case *ast.Comment, *ast.CommentGroup:
			default:
				hasCode[lineOf(n.Pos())], hasCode[lineOf(n.End())] = true, true
			}
		}
		for _, group := range file.Comments {
			for _, comment := range group.List {
				words := strings.Fields(comment.Text)
				if words[0] != "//mortise:allow" {
					continue
				}
				at := lineOf(comment.Pos())
				if !hasCode[at] { // on a line of its own, it applies to the next line
					at.number++
				}
				if len(words) > 1 && words[1] != "//" {
					waived[at] = true
				} else {
					c.report(comment.Pos(), "//mortise:allow needs a reason")
				}
			}
		}
	}
	for _, pos := range slices.Sorted(maps.Keys(c.findings)) {
		if !waived[lineOf(pos)] {
			c.Reportf(pos, "%s", c.findings[pos])
		}
	}
}
