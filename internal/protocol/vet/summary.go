package vet

import (
	"go/ast"
	"go/types"
	"reflect"
	"strings"
)

// summary is the fact of what a function does, for its callers in any package. An
// exported variable or field has one too, with its value for a result.
type summary struct {
	// Spends lists the states that it may move.
	Spends []spending
	// RunsSQL has the templates of the statements that it hands to a database.
	RunsSQL []string
	// Texts, Collections and Tables have the templates of its result: a string, the
	// name of a MongoDB collection, or the table of a GORM chain.
	Texts, Collections, Tables []string
}

func (*summary) AFact() {}

// describesResult reports whether the summary says all that the checks ask of the result.
func (s summary) describesResult() bool { return len(s.Texts)+len(s.Collections) > 0 }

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

// summaryOfVariable returns the summary of a variable or a field of another package.
func (c *checker) summaryOfVariable(e ast.Expr) (s summary) {
	if v, ok := c.object(e).(*types.Var); ok && v.Pkg() != c.Pkg {
		c.ImportObjectFact(v.Origin(), &s)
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
	for obj := range c.defined {
		v, ok := obj.(*types.Var)
		if !ok || v.Pkg() != c.Pkg || !v.Exported() || isLocal(v) || v != v.Origin() {
			continue
		}
		// A string in a field belongs to one value of the struct, and says little about the next.
		if s := c.summariseValues(v, v.Type(), nil); len(s.Collections) > 0 || len(s.Texts) > 0 && !v.IsField() {
			c.ExportObjectFact(v, &s)
		}
	}
}

func (c *checker) summariseFunc(fn *types.Func, decl *ast.FuncDecl) (s summary) {
	if results := fn.Signature().Results(); results.Len() > 0 {
		s = c.summariseValues(fn, results.At(0).Type(), fn.Signature())
	}
	s.Spends, s.RunsSQL = c.spendings(fn, decl), c.sqlTemplates(fn.Signature(), decl.Body)
	if len(s.RunsSQL) == 0 {
		s.RunsSQL = nil // as in no summary at all
	}
	return s
}

// summariseValues describes the values, of type t, that obj holds or returns.
func (c *checker) summariseValues(obj types.Object, t types.Type, signature *types.Signature) (s summary) {
	pkg, name := nameOf(deref(t))
	for _, d := range c.defined[obj] {
		switch {
		case d.value == nil:
		case types.Identical(t, types.Typ[types.String]):
			s.Texts = append(s.Texts, c.texts(d.value)...)
		case name == "Collection" && strings.HasPrefix(pkg, mongoPath):
			s.Collections = append(s.Collections, c.collections(d.value)...)
		case name == "DB" && pkg == gormPath:
			s.Tables = append(s.Tables, c.gormTable(c.gormScope(d.value)))
		}
	}
	return summary{Texts: templates(s.Texts, signature), Collections: templates(s.Collections, signature), Tables: templates(s.Tables, nil)}
}
