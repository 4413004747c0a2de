package vet

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// indexBy is the step to the element that a variable selects.
func indexBy(index types.Object) string { return fmt.Sprintf("/[%s@%d]", index.Name(), index.Pos()) }

// place returns the place that an expression names.
func (f *flow) place(e ast.Expr) (place, bool) { return f.placeWithin(e, maxDepth) }

func (f *flow) placeWithin(e ast.Expr, hops int) (p place, ok bool) {
	switch e := e.(type) {
	case *ast.Ident:
		variable, ok := f.TypesInfo.ObjectOf(e).(*types.Var)
		// A pointer that is set once is another name for what it points to.
		if defined := f.defined[variable]; len(defined) == 1 && isAddress(defined[0].value) && hops > 0 {
			if p, ok := f.placeWithin(defined[0].value, hops-1); ok {
				return p, true
			}
		}
		return place{root: variable}, ok && e.Name != "_"
	case *ast.ParenExpr:
		return f.placeWithin(e.X, hops)
	case *ast.StarExpr:
		return f.placeWithin(e.X, hops)
	case *ast.TypeAssertExpr:
		return f.placeWithin(e.X, hops)
	case *ast.UnaryExpr:
		p, ok = f.placeWithin(e.X, hops)
		return p, ok && e.Op == token.AND
	case *ast.CallExpr:
		if f.isConversion(e) {
			return f.placeWithin(e.Args[0], hops)
		}
	case *ast.IndexExpr:
		p, ok = f.placeWithin(e.X, hops)
		if value := f.TypesInfo.Types[e.Index].Value; value != nil {
			return p.child("/[" + value.ExactString() + "]"), ok
		}
		if index, isName := e.Index.(*ast.Ident); isName && f.object(index) != nil {
			return p.child(indexBy(f.object(index))), ok
		}
	case *ast.SelectorExpr:
		selection := f.TypesInfo.Selections[e]
		if selection == nil {
			return f.placeWithin(e.Sel, hops)
		}
		p, ok = f.placeWithin(e.X, hops)
		return p.child(f.selectedPath(selection)), ok && selection.Kind() != types.MethodExpr
	}
	return p, false
}

// selectedPath spells out the fields of a selection, embedded ones included. A
// method stands for its receiver, and a state has no parts.
func (f *flow) selectedPath(selection *types.Selection) (path string) {
	t, indexes := selection.Recv(), selection.Index()
	if selection.Kind() != types.FieldVal {
		indexes = indexes[:len(indexes)-1]
	}
	for _, i := range indexes {
		s, ok := deref(t).Underlying().(*types.Struct)
		if !ok || f.isState(deref(t)) {
			break
		}
		path += "/" + s.Field(i).Name()
		t = s.Field(i).Type()
	}
	return path
}

// target returns the place that an assignment changes. Setting a pointer that is
// only another name changes nothing.
func (f *flow) target(e ast.Expr) (place, bool) {
	p, ok := f.place(e)
	if name, isName := e.(*ast.Ident); isName && p.root != f.object(name) {
		return p, false
	}
	return p, ok
}

// bind records that to gets the value of e, which has been evaluated.
func (f *flow) bind(to place, e ast.Expr) {
	switch e := ast.Unparen(unaddressed(e)).(type) {
	case *ast.CompositeLit:
		s, isStruct := deref(f.TypesInfo.TypeOf(e)).Underlying().(*types.Struct)
		for i, value := range e.Elts {
			step := fmt.Sprintf("/[%d]", i)
			if isStruct {
				step = "/" + s.Field(i).Name()
			}
			if pair, ok := value.(*ast.KeyValueExpr); ok {
				value, step = pair.Value, "/"+types.ExprString(pair.Key)
				if key := f.TypesInfo.Types[pair.Key].Value; key != nil {
					step = "/[" + key.ExactString() + "]"
				}
			}
			f.bind(to.child(step), value)
		}
	default:
		t := f.TypesInfo.TypeOf(e)
		if assertion, ok := e.(*ast.TypeAssertExpr); ok {
			t = f.TypesInfo.TypeOf(assertion.X)
		}
		if from, ok := f.place(e); ok && (f.holdsState(t, 0) || f.boundTransition(e) != nil) {
			f.copyValue(to, from)
		}
	}
}

// use evaluates the expressions in n.
func (f *flow) use(n ast.Node) {
	ast.Inspect(n, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			// The closure may be called later, and a value that is spent now is still spent
			// then.
			if !f.quiet {
				now := f.clone()
				clear(f.zero)
				f.enter(n, nil)
				f.flowState = now
			}
			f.escape(n)
			return false
		case *ast.CallExpr:
			f.call(n)
			return false
		case *ast.BinaryExpr:
			if n.Op != token.LAND && n.Op != token.LOR {
				return true
			}
			// The right side runs only where the left has not decided.
			f.use(n.X)
			decided := f.clone()
			f.assume(f.flowState, n.X, n.Op == token.LAND)
			f.use(n.Y)
			f.merge(decided)
			return false
		case ast.Expr:
			p, ok := f.place(n)
			if ok && isAddress(n) {
				delete(f.zero, p)
			} else if ok {
				f.check(n, p)
			}
			return !ok
		}
		return true
	})
}

// escape notes that a closure may assign the variables that it captures.
func (f *flow) escape(closure *ast.FuncLit) {
	for n := range ast.Preorder(closure) {
		if name, ok := n.(*ast.Ident); ok {
			delete(f.zero, place{root: f.object(name)})
		}
	}
}

func (f *flow) check(e ast.Expr, p place) {
	m, spent := f.spent[p]
	if !spent || f.quiet {
		return
	}
	if method, ok := e.(*ast.SelectorExpr); ok && f.TypesInfo.Selections[method] != nil && f.TypesInfo.Selections[method].Kind() == types.MethodVal {
		e = method.X
	}
	f.report(e.Pos(), "%s is used after its transition %s on line %d; use the state that was returned, or load it again",
		types.ExprString(e), m.transition, f.Fset.Position(m.pos).Line)
}

// boundTransition returns the transition of a method value such as draft.Submit,
// or of a variable that holds one.
func (f *flow) boundTransition(e ast.Expr) *types.Func {
	for _, source := range f.sources(e) {
		if method, ok := source.(*ast.SelectorExpr); ok && f.TypesInfo.Selections[method] != nil && f.TypesInfo.Selections[method].Kind() == types.MethodVal {
			if fn, _ := f.object(method).(*types.Func); f.isTransition(fn) {
				return fn
			}
		}
	}
	return nil
}

// methodExpression returns the method of orders.Draft.Submit, or of a variable that holds that.
func (f *flow) methodExpression(e ast.Expr) *types.Func {
	for _, source := range f.sources(e) {
		if method, ok := source.(*ast.SelectorExpr); ok && f.TypesInfo.Selections[method] != nil && f.TypesInfo.Selections[method].Kind() == types.MethodExpr {
			return f.object(method).(*types.Func).Origin()
		}
	}
	return nil
}

// closures returns the function literals that a literal or a local variable may be.
func (f *flow) closures(e ast.Expr) (closures []*ast.FuncLit) {
	candidates := []ast.Expr{ast.Unparen(e)}
	if isLocal(f.object(e)) {
		candidates = f.sources(e)
	}
	for _, candidate := range candidates {
		if closure, ok := candidate.(*ast.FuncLit); ok {
			closures = append(closures, closure)
		}
	}
	return closures
}

// enter follows a call into a closure.
func (f *flow) enter(closure *ast.FuncLit, args []ast.Expr) {
	params := f.TypesInfo.TypeOf(closure).(*types.Signature).Params()
	for i := range params.Len() {
		f.overwrite(place{root: params.At(i)})
		if i < len(args) {
			f.bind(place{root: params.At(i)}, args[i])
		}
	}
	f.run(closure.Body)
}

func (f *flow) call(call *ast.CallExpr) {
	fn := f.callee(call)
	subject, args := ast.Unparen(call.Fun), call.Args
	f.use(subject)
	for _, arg := range args {
		f.use(arg)
	}
	if method := f.methodExpression(subject); method != nil && len(args) > 0 {
		fn, subject, args = method, args[0], args[1:]
	}
	transition := fn
	if fn == nil {
		transition = f.boundTransition(subject)
	}
	if f.isTransition(transition) {
		f.move(call, subject, "", transition.Name())
		return
	}
	for _, closure := range f.closures(call.Fun) {
		f.enter(closure, args)
	}
	spends := f.summaryOf(fn).Spends
	for i, arg := range append([]ast.Expr{subject}, args...) {
		if !slices.ContainsFunc(spends, func(s spending) bool { return s.Param == i-1 }) {
			f.lend(arg, i == 0, fn)
		}
	}
	for _, s := range spends {
		if s.Param < 0 {
			f.move(call, subject, s.Path, s.Transition)
		} else if s.Param < len(args) {
			f.move(call, args[s.Param], s.Path, s.Transition)
		}
	}
}

// lend hands a value to a function that does not spend it. The function is
// taken to call a closure, and to replace what a pointer leads to.
func (f *flow) lend(e ast.Expr, isReceiver bool, fn *types.Func) {
	t := f.TypesInfo.TypeOf(e)
	if isReceiver {
		if fn == nil || fn.Signature().Recv() == nil {
			return
		}
		t = fn.Signature().Recv().Type()
	} else {
		for _, closure := range f.closures(e) {
			f.enter(closure, nil)
		}
	}
	if p, ok := f.place(e); ok && deref(t) != t && f.holdsState(t, 0) {
		if isReceiver || isAddress(e) || !f.isState(deref(t)) {
			f.overwrite(p)
		}
	}
}

// move spends the state at path in e.
func (f *flow) move(call *ast.CallExpr, e ast.Expr, path, transition string) {
	p, ok := f.place(e)
	if !ok {
		p = f.temporary(e)
		f.overwrite(p)
		f.bind(p, e)
	}
	p = p.child(path)
	f.check(e, p)
	if f.zero[p] && !f.quiet {
		f.report(e.Pos(), "forged %s: %s has not been given a value", f.typeName(p.root.Type()), p.root.Name())
	}
	f.spend(p, move{transition: transition, pos: call.Pos()})
}
