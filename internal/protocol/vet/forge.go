package vet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// checkForgery reports states that the generated code did not make, and writes
// into states and into the structs that mirror their table.
func (c *checker) checkForgery(n ast.Node, stack []ast.Node) {
	switch n := n.(type) {
	case *ast.CompositeLit:
		if t := deref(c.TypesInfo.TypeOf(n)); c.isSealed(t) && !c.isPlaceholder(n, stack) {
			c.forged(n, t)
		}
	case *ast.CallExpr:
		if c.isBuiltin(n, "new") && c.TypesInfo.Types[n.Args[0]].IsType() && c.isSealed(c.TypesInfo.TypeOf(n.Args[0])) {
			c.forged(n, c.TypesInfo.TypeOf(n.Args[0]))
		} else if c.isConversion(n) {
			c.checkConversion(n)
		} else {
			c.checkReflection(n)
		}
	case *ast.AssignStmt:
		for _, target := range n.Lhs {
			c.checkTarget(target)
		}
	case *ast.IncDecStmt:
		c.checkTarget(n.X)
	case *ast.Ident:
		c.checkInternals(n)
	}
}

func (c *checker) isSealed(t types.Type) bool { return c.isState(t) || c.isBuilder(t) }

func (c *checker) forged(at ast.Node, t types.Type) {
	c.report(at.Pos(), "forged %s; only the generated builder, loaders and transitions make one", c.typeName(t))
}

// isPlaceholder recognises an empty literal that nobody can mistake for a state:
// one returned beside an error or false, compared, or assigned to _.
func (c *checker) isPlaceholder(literal *ast.CompositeLit, stack []ast.Node) bool {
	if len(literal.Elts) > 0 {
		return false
	}
	switch parent := innermost(stack, func(n ast.Node) bool { _, paren := n.(*ast.ParenExpr); return !paren }).(type) {
	case *ast.ReturnStmt:
		last := c.TypesInfo.Types[parent.Results[len(parent.Results)-1]]
		return isError(last.Type) || last.Value != nil && last.Value.String() == "false"
	case *ast.BinaryExpr:
		return true
	case *ast.ValueSpec:
		return parent.Type != nil && types.IsInterface(c.TypesInfo.TypeOf(parent.Type)) && parent.Names[0].Name == "_"
	}
	return false
}

func isError(t types.Type) bool {
	return t != nil && t != types.Typ[types.UntypedNil] && types.Implements(t, types.Universe.Lookup("error").Type().Underlying().(*types.Interface))
}

func (c *checker) checkConversion(call *ast.CallExpr) {
	from, to := c.TypesInfo.TypeOf(call.Args[0]), c.TypesInfo.TypeOf(call)
	switch {
	case types.Identical(from, to), types.IsInterface(to), c.TypesInfo.Types[call.Args[0]].IsNil():
	case c.isSealed(deref(to)), c.isState(deref(from)) && to != types.Typ[types.UnsafePointer]:
		c.report(call.Pos(), "%s is converted to %s; only a generated transition turns one state into another", c.typeName(from), c.typeName(to))
	}
}

// checkInternals reports the use of what only generated code may touch.
func (c *checker) checkInternals(name *ast.Ident) {
	obj := c.TypesInfo.Uses[name]
	if obj == nil || obj.Pkg() == nil {
		return
	}
	private := obj.Pkg().Path() == runtimePath && obj.Name() == "Define" || c.find(func(p protocol) bool {
		return p.Package == obj.Pkg().Path() && slices.Contains(p.Private, obj.Name()) && !isLocal(obj)
	}) != nil
	if field, ok := obj.(*types.Var); ok && field.IsField() && obj.Pkg() == c.Pkg && !field.Exported() {
		private = private || !slices.ContainsFunc(c.files, func(f *ast.File) bool { return f.FileStart <= obj.Pos() && obj.Pos() < f.FileEnd })
	}
	if private {
		c.report(name.Pos(), "%s is for generated code; using it can forge a state or write its state and revision directly", name.Name)
	}
}

// checkTarget checks the left side of an assignment.
func (c *checker) checkTarget(target ast.Expr) {
	if field, ok := ast.Unparen(target).(*ast.SelectorExpr); ok && c.TypesInfo.Selections[field] != nil {
		c.checkFieldWrite(field.Sel, c.TypesInfo.TypeOf(field.X), field.Sel.Name)
	}
	for e, through := ast.Unparen(target), false; e != nil; through = true {
		var base ast.Expr
		switch e := e.(type) {
		case *ast.StarExpr:
			base = e.X
		case *ast.SelectorExpr:
			base = e.X
		case *ast.IndexExpr:
			base = e.X
		default:
			if !through {
				return
			}
			if t := c.unsafeOrigin(e, map[ast.Node]bool{}); t != nil {
				c.report(target.Pos(), "unsafe write into %s; use a generated transition", c.typeName(t))
			}
			return
		}
		e = ast.Unparen(base)
	}
}

// unsafeOrigin returns the state into which a pointer leads by way of package
// unsafe or reflect, or nil.
func (c *checker) unsafeOrigin(e ast.Expr, seen map[ast.Node]bool) (state types.Type) {
	ast.Inspect(e, func(n ast.Node) bool {
		if state != nil || seen[n] {
			return false
		}
		seen[n] = true
		switch n := n.(type) {
		case *ast.StarExpr:
			return false // a value that was read is a copy
		case *ast.Ident:
			for _, value := range c.reaching(n) {
				if state == nil {
					state = c.unsafeOrigin(value, seen)
				}
			}
		case *ast.CallExpr:
			if c.isConversion(n) && c.TypesInfo.TypeOf(n) == types.Typ[types.UnsafePointer] && c.isState(deref(c.TypesInfo.TypeOf(n.Args[0]))) {
				state = deref(c.TypesInfo.TypeOf(n.Args[0]))
			} else if fn := c.callee(n); fn != nil && fn.Pkg().Path() == "reflect" && among(fn.Name(), "UnsafeAddr", "UnsafePointer", "Pointer", "Interface") {
				if t, _ := c.reflected(c.receiver(n), seen); c.isState(t) {
					state = t
				}
			} else {
				return c.isConversion(n) || c.object(n.Fun) != nil && c.object(n.Fun).Pkg() == types.Unsafe
			}
		}
		return true
	})
	return state
}

// reflected returns the type that a reflect.Value was taken from, and the field
// that was last selected by name.
func (c *checker) reflected(value ast.Expr, seen map[ast.Node]bool) (root types.Type, field string) {
	for _, call := range c.chain(value) {
		fn := c.callee(call)
		if fn == nil || fn.Pkg().Path() != "reflect" || seen[call.Fun] {
			continue
		}
		switch fn.Name() {
		case "FieldByName":
			if field == "" {
				field = c.texts(call.Args[0])[0]
			}
		case "ValueOf", "TypeOf":
			for _, source := range append([]ast.Expr{call.Args[0]}, c.sources(call.Args[0])...) {
				if t := deref(c.TypesInfo.TypeOf(source)); t != nil && !types.IsInterface(t) {
					return t, field
				}
			}
		case "TypeFor":
			if index, ok := call.Fun.(*ast.IndexExpr); ok {
				return deref(c.TypesInfo.TypeOf(index.Index)), field
			}
		case "NewAt":
			seen[call.Fun] = true
			return c.unsafeOrigin(call.Args[1], seen), field
		case "Indirect", "New":
			seen[call.Fun] = true
			root, _ = c.reflected(call.Args[0], seen)
			return root, field
		}
	}
	return nil, field
}

func (c *checker) checkReflection(call *ast.CallExpr) {
	fn := c.callee(call)
	if fn == nil || fn.Pkg().Path() != "reflect" || !strings.HasPrefix(fn.Name(), "Set") {
		return
	}
	root, field := c.reflected(c.receiver(call), map[ast.Node]bool{})
	if c.isState(root) {
		c.report(nameIn(call).Pos(), "reflect write into %s; use a generated transition", c.typeName(root))
	} else if root != nil && field != "" {
		c.checkFieldWrite(nameIn(call), root, field)
	}
}

func isAddress(e ast.Expr) bool {
	address, ok := ast.Unparen(e).(*ast.UnaryExpr)
	return ok && address.Op == token.AND
}
