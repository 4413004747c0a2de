package project

import (
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/testing/enginetest"
)

// sourceCheck returns what is wrong with one Go file.
type sourceCheck func(*token.FileSet, *ast.File) []string

func (check sourceCheck) run(t *testing.T, path, text string) []string {
	positions := token.NewFileSet()
	return check(positions, enginetest.Must(parser.ParseFile(positions, path, text, parser.ParseComments))(t))
}

// enforce tries the check on samples, each with its number of findings, and then
// applies it to the project.
func (check sourceCheck) enforce(t *testing.T, samples map[string]int) {
	for text, want := range samples {
		if got := check.run(t, "sample_test.go", "package sample_test\n"+text); len(got) != want {
			t.Errorf("%s\ngot the findings %q, want %d", text, got, want)
		}
	}
	for path, text := range files(t, ".go") {
		if strings.Contains(path, "testdata") {
			continue
		}
		for _, finding := range check.run(t, path, text) {
			t.Errorf("%s: %s", path, finding)
		}
	}
}

func TestExamplesCanBeCopied(t *testing.T) {
	sourceCheck(exampleFindings).enforce(t, map[string]int{
		`import "fmt"; func Example() { fmt.Println() }`:                     0,
		`func Example() { helper() }; func helper() {}`:                      0,
		`import "m/internal/x"; func Example() { x.F() }`:                    1,
		`func Example() { helperInAnotherFile() }`:                           1,
		`func ExampleA() { helper() }; func ExampleB() {}; func helper() {}`: 1,
	})
}

// exampleFindings reports examples that use something which a reader cannot import,
// or cannot see. The documentation shows a whole file only if it has just one example.
func exampleFindings(_ *token.FileSet, file *ast.File) (findings []string) {
	examples := doc.Examples(file)
	if len(examples) == 0 || file.Name.Name == "main" { // a program has no documentation of examples
		return nil
	}
	for _, spec := range file.Imports {
		if slices.Contains(strings.Split(strings.Trim(spec.Path.Value, `"`), "/"), "internal") {
			findings = append(findings, "an example imports "+spec.Path.Value+", which users cannot")
		}
	}
	for _, example := range examples {
		if example.Play == nil {
			findings = append(findings, "Example"+example.Name+" uses a name from another file; declare it in the example")
		}
	}
	declarations := slices.DeleteFunc(slices.Clone(file.Decls), func(d ast.Decl) bool {
		group, ok := d.(*ast.GenDecl)
		return ok && group.Tok == token.IMPORT
	})
	if len(examples) > 1 && len(declarations) > len(examples) {
		findings = append(findings, "the documentation hides helpers in a file with several examples; move them into the examples")
	}
	return findings
}

func TestHeadersHaveNoSideEffects(t *testing.T) {
	samples := map[string]int{}
	for statement, findings := range map[string]int{
		`if err := f(); err != nil {}`:    0,
		`if v, ok := m[k]; ok {}`:         0,
		`if v, err = f(); err != nil {}`:  0,
		`switch v := x.(type) {}`:         0,
		`if v = f(); v == nil {}`:         1,
		`if err = f(); err == nil {}`:     1,
		`if n++; n > 1 {}`:                1,
		`if a {} else if f(); b {}`:       1,
		`switch v = f(); v {}`:            1,
		`switch f(); v := x.(type) {}`:    1,
		`if v, ok = m[k]; !ok { return }`: 1,
	} {
		samples["func f() { "+statement+" }"] = findings
	}
	sourceCheck(headerFindings).enforce(t, samples)
}

// headerFindings reports each if or switch whose header does more than declare
// variables or check an error.
func headerFindings(positions *token.FileSet, file *ast.File) (findings []string) {
	if ast.IsGenerated(file) {
		return nil
	}
	for node := range ast.Preorder(file) {
		var first ast.Stmt
		var condition ast.Expr
		switch n := node.(type) {
		case *ast.IfStmt:
			first, condition = n.Init, n.Cond
		case *ast.SwitchStmt:
			first = n.Init
		case *ast.TypeSwitchStmt:
			first = n.Init
		}
		if first != nil && !declaresOrChecksError(first, condition) {
			findings = append(findings, fmt.Sprintf("line %d has a side effect in a header; put it on a line of its own", positions.Position(first.Pos()).Line))
		}
	}
	return findings
}

func declaresOrChecksError(statement ast.Stmt, condition ast.Expr) bool {
	assignment, ok := statement.(*ast.AssignStmt)
	if !ok {
		return false
	}
	return assignment.Tok == token.DEFINE ||
		types.ExprString(assignment.Lhs[len(assignment.Lhs)-1]) == "err" && condition != nil && types.ExprString(condition) == "err != nil"
}
