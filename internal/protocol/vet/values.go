package vet

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
)

// maxDepth bounds every search through types, definitions and calls.
const maxDepth = 6

// definition is one place where a variable, a field or a function's result gets a value.
type definition struct {
	// value is nil if it is not one expression, as with a call's several results.
	value ast.Expr
	end   token.Pos
	// block is the innermost statement list around it. It is nil outside the variable's own function.
	block ast.Node
}

// definitions lets the checks ask what an expression may stand for.
type definitions struct {
	defined map[types.Object][]definition
	// passed holds the arguments that the package's calls give to a parameter.
	passed map[types.Object][]ast.Expr
	// entries holds the m[k] = v and s.f = v of each variable.
	entries map[types.Object][]*ast.KeyValueExpr
	// gormModels holds the types that the package hands to GORM.
	gormModels map[types.Type]bool
}

func (c *checker) collectDefinitions() {
	c.definitions = definitions{
		map[types.Object][]definition{}, map[types.Object][]ast.Expr{},
		map[types.Object][]*ast.KeyValueExpr{}, map[types.Type]bool{},
	}
	for _, file := range c.files {
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			switch n := n.(type) {
			case *ast.AssignStmt:
				for i, target := range n.Lhs {
					value := valueAt(n.Rhs, i, len(n.Lhs))
					if n.Tok == token.ADD_ASSIGN {
						value = &ast.BinaryExpr{X: target, Op: token.ADD, Y: value}
					}
					c.define(target, value, n, stack)
				}
			case *ast.ValueSpec:
				for i, name := range n.Names {
					c.define(name, valueAt(n.Values, i, len(n.Names)), n, stack)
				}
			case *ast.RangeStmt:
				if n.Value != nil {
					c.define(n.Value, &ast.IndexExpr{X: n.X, Index: n.Key}, n.X, stack)
				}
			case *ast.KeyValueExpr:
				if field, ok := c.object(n.Key).(*types.Var); ok && field.IsField() {
					c.define(n.Key, n.Value, n, nil)
				}
			case *ast.CompositeLit:
				c.collectPositional(n)
			case *ast.ReturnStmt:
				if fn, ok := innermost(stack, isFunction).(*ast.FuncDecl); ok && len(n.Results) > 0 {
					c.define(fn.Name, n.Results[0], n, nil)
				}
			case *ast.CallExpr:
				c.collectArguments(n)
			}
			return true
		})
	}
}

// collectPositional defines the fields of a struct literal that has no keys.
func (c *checker) collectPositional(literal *ast.CompositeLit) {
	s, isStruct := deref(c.TypesInfo.TypeOf(literal)).Underlying().(*types.Struct)
	for i, value := range literal.Elts {
		if _, keyed := value.(*ast.KeyValueExpr); isStruct && !keyed {
			c.defined[s.Field(i)] = append(c.defined[s.Field(i)], definition{value: value})
		}
	}
}

func valueAt(values []ast.Expr, i, targets int) ast.Expr {
	if len(values) == targets || i == 0 && len(values) == 1 {
		return values[i]
	}
	return nil
}

func (c *checker) collectArguments(call *ast.CallExpr) {
	fn := c.callee(call)
	if fn == nil {
		return
	}
	for i, arg := range call.Args {
		if params := fn.Signature().Params(); fn.Pkg() == c.Pkg && i < params.Len() {
			c.passed[params.At(i)] = append(c.passed[params.At(i)], arg)
		}
		if fn.Pkg().Path() == gormPath && among(fn.Name(), "Model", "First", "Take", "Last", "Find", "Save", "Create", "Delete") {
			c.gormModels[element(c.TypesInfo.TypeOf(arg))] = true
		}
	}
}

func (c *checker) define(target, value ast.Expr, at ast.Node, stack []ast.Node) {
	switch target := ast.Unparen(target).(type) {
	case *ast.IndexExpr:
		owner := c.object(target.X)
		c.entries[owner] = append(c.entries[owner], &ast.KeyValueExpr{Key: target.Index, Value: value})
	case *ast.SelectorExpr:
		owner := c.object(target.X)
		c.entries[owner] = append(c.entries[owner], &ast.KeyValueExpr{Key: target.Sel, Value: value})
	}
	if obj := c.object(target); obj != nil {
		d := definition{value: value, end: at.End()}
		if isLocal(obj) {
			d.block = innermost(stack, isBlock)
		}
		c.defined[obj] = append(c.defined[obj], d)
	}
}

func isLocal(obj types.Object) bool {
	return obj != nil && obj.Parent() != nil && obj.Pkg() != nil && obj.Parent() != obj.Pkg().Scope()
}

func isBlock(n ast.Node) bool {
	switch n.(type) {
	case *ast.BlockStmt, *ast.CaseClause, *ast.CommClause:
		return true
	}
	return false
}

func isFunction(n ast.Node) bool {
	switch n.(type) {
	case *ast.FuncDecl, *ast.FuncLit:
		return true
	}
	return false
}

func innermost(stack []ast.Node, matches func(ast.Node) bool) ast.Node {
	for _, n := range slices.Backward(stack) {
		if matches(n) {
			return n
		}
	}
	return nil
}

// object returns what a name or a selector refers to, or nil.
func (c *checker) object(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return c.TypesInfo.ObjectOf(e)
	case *ast.SelectorExpr:
		return c.TypesInfo.ObjectOf(e.Sel)
	}
	return nil
}

// reaching returns the values that a name may have where it is used. A later
// assignment in a block around the use hides the earlier ones.
func (c *checker) reaching(use ast.Expr) (values []ast.Expr) {
	values, _ = c.reachingOrGiven(use)
	return values
}

// reachingOrGiven also reports whether use is a parameter that may still hold its argument.
func (c *checker) reachingOrGiven(use ast.Expr) (values []ast.Expr, given bool) {
	given = isParameter(c.object(use))
	for _, d := range c.defined[c.object(use)] {
		if d.block != nil && d.end > use.Pos() {
			continue
		}
		if d.block != nil && d.block.Pos() <= use.Pos() && use.Pos() < d.block.End() {
			values, given = nil, false
		}
		if d.value != nil {
			values = append(values, d.value)
		}
	}
	return values, given
}

func isParameter(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	return ok && v.Kind() == types.ParamVar
}

// sources returns the expressions that e may stand for. It looks through
// variables, fields, addresses, conversions, lists and this package's functions.
func (c *checker) sources(e ast.Expr) []ast.Expr { return c.follow(e, map[ast.Expr]bool{}) }

func (c *checker) follow(e ast.Expr, seen map[ast.Expr]bool) (sources []ast.Expr) {
	if e == nil || seen[e] {
		return nil
	}
	seen[e] = true
	var next []ast.Expr
	switch e := e.(type) {
	case *ast.Ident, *ast.SelectorExpr:
		var given bool
		next, given = c.reachingOrGiven(e)
		if given {
			sources = []ast.Expr{e}
		}
	case *ast.ParenExpr:
		next = []ast.Expr{e.X}
	case *ast.UnaryExpr:
		next = []ast.Expr{e.X}
	case *ast.IndexExpr:
		next = c.elements(e.X, c.TypesInfo.Types[e.Index].Value, seen)
	case *ast.CallExpr:
		if c.isConversion(e) {
			next = e.Args
		} else if fn := c.callee(e); fn != nil && fn.Pkg() == c.Pkg && !c.summaryOf(fn).describesResult() {
			next = c.reaching(e.Fun)
		}
	}
	if len(next) == 0 || c.TypesInfo.Types[e].Value != nil {
		return []ast.Expr{e}
	}
	for _, value := range next {
		sources = append(sources, c.follow(value, seen)...)
	}
	return sources
}

// elements returns what a list or a map may hold at an index, or anywhere if that is nil.
func (c *checker) elements(list ast.Expr, index constant.Value, seen map[ast.Expr]bool) (elements []ast.Expr) {
	for _, source := range c.follow(list, seen) {
		switch source := source.(type) {
		case *ast.CompositeLit:
			for i, value := range source.Elts {
				at := constant.MakeInt64(int64(i))
				if pair, ok := value.(*ast.KeyValueExpr); ok {
					at, value = c.TypesInfo.Types[pair.Key].Value, pair.Value
				}
				if index == nil || at == nil || at.ExactString() == index.ExactString() {
					elements = append(elements, value)
				}
			}
		case *ast.CallExpr:
			if !c.isBuiltin(source, "append") {
				continue
			}
			elements = append(elements, c.elements(source.Args[0], index, seen)...)
			if source.Ellipsis.IsValid() {
				elements = append(elements, c.elements(source.Args[1], nil, seen)...)
			} else {
				elements = append(elements, source.Args[1:]...)
			}
		}
	}
	return elements
}

// chain returns the calls that lead to a value, nearest first: for
// a.B().C(), the calls of C and B. It follows variables and parameters.
func (c *checker) chain(e ast.Expr) (calls []*ast.CallExpr) {
	seen := map[ast.Expr]bool{}
	for queue := []ast.Expr{e}; len(queue) > 0; queue = queue[1:] {
		for _, source := range c.follow(queue[0], seen) {
			if call, ok := source.(*ast.CallExpr); ok {
				calls = append(calls, call)
				queue = append(queue, c.receiver(call))
			} else {
				queue = append(queue, c.passed[c.object(source)]...)
			}
		}
	}
	return calls
}
