package protovet

import (
	"go/ast"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// summary is the fact of what a function does, for its callers in any package.
type summary struct {
	// Spends lists the states that it may move.
	Spends []spending
	// RunsSQL lists the parameters that it hands to a database as a statement.
	RunsSQL []int
	// Returns is the constant of a TableName method.
	Returns string
	// Collection names the MongoDB collection that it returns.
	Collection string
}

func (*summary) AFact() {}

// spending says that a function makes a transition from a parameter, or from a part of one.
type spending struct {
	// Param is -1 for the receiver.
	Param      int
	Path       string
	Transition string
}

func (c *checker) summaryOf(fn *types.Func) (s summary) {
	if fn != nil {
		c.ImportObjectFact(fn.Origin(), &s)
	}
	return s
}

// summarise exports a summary of each function. It goes round until nothing
// changes, since a function may call one that is declared after it.
func (c *checker) summarise() {
	for round, changed := 0, true; changed && round < maxDepth; round++ {
		changed = false
		for _, file := range c.files {
			for _, decl := range file.Decls {
				decl, ok := decl.(*ast.FuncDecl)
				if !ok || decl.Body == nil {
					continue
				}
				fn := c.TypesInfo.Defs[decl.Name].(*types.Func)
				if s := c.summariseFunc(fn, decl); !reflect.DeepEqual(s, c.summaryOf(fn)) {
					c.ExportObjectFact(fn, &s)
					changed = true
				}
			}
		}
	}
}

func (c *checker) summariseFunc(fn *types.Func, decl *ast.FuncDecl) summary {
	s := summary{Spends: c.spendings(fn, decl)}
	params := slices.Collect(fn.Signature().Params().Variables())
	for n := range ast.Preorder(decl.Body) {
		call, ok := n.(*ast.CallExpr)
		if !ok {
			continue
		}
		for _, arg := range c.sqlArguments(call) {
			i := slices.IndexFunc(params, func(p *types.Var) bool { return c.object(arg) == types.Object(p) })
			if i >= 0 && !slices.Contains(s.RunsSQL, i) {
				s.RunsSQL = append(s.RunsSQL, i)
			}
		}
	}
	if results := c.defined[fn]; len(results) == 1 {
		value := results[0].value
		if pkg, name := nameOf(deref(c.TypesInfo.TypeOf(value))); name == "Collection" && strings.HasPrefix(pkg, mongoPath) {
			if names := c.collections(value); len(names) == 1 {
				s.Collection = names[0]
			}
		}
		if fn.Name() == "TableName" {
			cursor := sqlCursor(scanSQL(c.texts(value)[0]))
			s.Returns = cursor.name()
		}
	}
	return s
}
