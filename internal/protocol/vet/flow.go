package vet

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/cfg"
)

// flow follows state values through one function and the closures that it
// calls, and reports those that are used after their transition.
type flow struct {
	*checker
	*flowState
	// quiet suppresses findings until the analysis has reached a fixed point.
	quiet bool
	// active holds the bodies that are being followed, against recursion.
	active map[*ast.BlockStmt]bool
	// temporaries name values that have no variable.
	temporaries map[ast.Node]types.Object
	// bound holds the names that a range or a select assigns, and
	// subjects the x of the x.(type) to which a clause belongs.
	bound    map[ast.Node]bool
	subjects map[ast.Stmt]ast.Expr
	// matched holds the err of each _, ok := errors.AsType(err), by its ok.
	matched map[types.Object]types.Object
	// tags holds the x of the switch x to which a case's value belongs.
	tags map[ast.Node]ast.Expr
}

func (c *checker) newFlow(root ast.Node) *flow {
	f := &flow{
		checker: c, flowState: newFlowState(), active: map[*ast.BlockStmt]bool{}, matched: map[types.Object]types.Object{},
		temporaries: map[ast.Node]types.Object{}, bound: map[ast.Node]bool{}, subjects: map[ast.Stmt]ast.Expr{}, tags: map[ast.Node]ast.Expr{},
	}
	for n := range ast.Preorder(root) {
		switch n := n.(type) {
		case *ast.RangeStmt:
			f.bound[n.Key], f.bound[n.Value] = true, true
		case *ast.AssignStmt:
			if call, ok := n.Rhs[0].(*ast.CallExpr); ok && len(n.Lhs) == 2 && c.callee(call) != nil && c.callee(call).FullName() == "errors.AsType" {
				f.matched[c.object(n.Lhs[1])] = c.object(call.Args[0])
			}
		case *ast.CommClause:
			if assign, ok := n.Comm.(*ast.AssignStmt); ok {
				f.bound[assign.Lhs[0]] = true
			}
		case *ast.SwitchStmt:
			for _, clause := range n.Body.List {
				for _, value := range clause.(*ast.CaseClause).List {
					f.tags[value] = n.Tag
				}
			}
		case *ast.TypeSwitchStmt:
			if assign, ok := n.Assign.(*ast.AssignStmt); ok {
				for _, clause := range n.Body.List {
					f.subjects[clause] = assign.Rhs[0]
				}
			}
		}
	}
	return f
}

// checkFlow checks each function, and each closure also on its own.
func (c *checker) checkFlow(file *ast.File) {
	for n := range ast.Preorder(file) {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Body != nil && c.touchesStates(n) {
				c.newFlow(n).run(n.Body)
			}
		case *ast.FuncLit:
			if c.touchesStates(n) {
				c.newFlow(n).run(n.Body)
			}
		}
	}
}

// touchesStates spares the work for the many functions that have no part in a protocol.
func (c *checker) touchesStates(fn ast.Node) bool {
	for n := range ast.Preorder(fn) {
		if name, ok := n.(*ast.Ident); ok && c.TypesInfo.Uses[name] != nil {
			method, _ := c.TypesInfo.Uses[name].(*types.Func)
			if c.isState(c.TypesInfo.TypeOf(name)) || c.isTransition(method) || len(c.summaryOf(method).Spends) > 0 {
				return true
			}
		}
	}
	return false
}

// spendings returns the parameters whose values are spent when fn returns.
func (c *checker) spendings(fn *types.Func, decl *ast.FuncDecl) (spends []spending) {
	if !c.touchesStates(decl) {
		return nil
	}
	f := c.newFlow(decl)
	f.quiet = true
	// The caller's value is tracked as a separate place, since the function may assign to
	// its parameter. Through a pointer, though, the caller sees that assignment.
	callers := map[types.Object]int{}
	for i, param := range append([]*types.Var{fn.Signature().Recv()}, slices.Collect(fn.Signature().Params().Variables())...) {
		if param == nil || !c.holdsState(param.Type(), 0) {
			continue
		}
		caller := param
		if deref(param.Type()) == param.Type() {
			caller = types.NewVar(token.NoPos, nil, "", nil)
			f.copyValue(place{root: param}, place{root: caller})
		}
		callers[caller] = i - 1
	}
	f.run(decl.Body)
	for p, m := range f.spent {
		if i, ok := callers[p.root]; ok {
			spends = append(spends, spending{i, p.path, m.transition})
		}
	}
	slices.SortFunc(spends, func(a, b spending) int { return cmp.Or(cmp.Compare(a.Param, b.Param), cmp.Compare(a.Path, b.Path)) })
	return spends
}

// run carries the flowState from the start of a body to its end.
func (f *flow) run(body *ast.BlockStmt) {
	if f.active[body] || len(f.active) > maxDepth {
		return
	}
	f.active[body] = true
	defer delete(f.active, body)

	blocks, entry, quiet := cfg.New(body, f.mayReturn).Blocks, f.flowState, f.quiet
	before := map[*cfg.Block]*flowState{blocks[0]: entry.clone()}
	f.quiet = true
	for queue := blocks[:1:1]; len(queue) > 0; queue = queue[1:] {
		block := queue[0]
		f.block(block, before[block])
		for i, next := range block.Succs {
			after := f.clone()
			if len(block.Succs) == 2 && len(block.Nodes) > 0 {
				f.assume(after, f.condition(block.Nodes[len(block.Nodes)-1]), i == 0)
			}
			if before[next] == nil {
				before[next] = after
			} else if !before[next].merge(after) {
				continue
			}
			queue = append(queue, next)
		}
	}

	f.quiet = quiet
	var exit *flowState
	for _, block := range blocks {
		if before[block] == nil {
			continue
		}
		f.block(block, before[block])
		if block.Return() == nil {
			continue
		}
		f.runDeferred(entry)
		if exit == nil {
			exit = f.flowState
		} else {
			exit.merge(f.flowState)
		}
	}
	f.flowState = cmp.Or(exit, entry)
}

func (f *flow) runDeferred(entry *flowState) {
	for _, stmt := range slices.SortedFunc(maps.Keys(f.deferred), func(a, b *ast.DeferStmt) int { return cmp.Compare(b.Pos(), a.Pos()) }) {
		if !entry.deferred[stmt] {
			delete(f.deferred, stmt)
			f.call(stmt.Call)
		}
	}
}

func (f *flow) mayReturn(call *ast.CallExpr) bool {
	fn := f.callee(call)
	if fn == nil {
		return !f.isBuiltin(call, "panic")
	}
	return !among(fn.Pkg().Path(), "os", "log", "runtime", "testing") ||
		!among(fn.Name(), "Exit", "Goexit", "Fatal", "Fatalf", "Fatalln", "Panic", "Panicf", "Panicln", "FailNow", "Skip", "Skipf", "SkipNow")
}

// condition returns what a branch on n tests.
func (f *flow) condition(n ast.Node) ast.Node {
	if tag := f.tags[n]; tag != nil {
		return &ast.BinaryExpr{X: tag, Op: token.EQL, Y: n.(ast.Expr)}
	}
	return n
}

// isSentinel reports whether e names a package's error, such as io.EOF, which is never nil.
func (f *flow) isSentinel(e ast.Expr) bool {
	obj := f.object(e)
	return obj != nil && obj.Pkg() != nil && obj.Parent() == obj.Pkg().Scope() && isError(obj.Type())
}

// assume takes note of a branch's condition. A failed transition spends nothing.
func (f *flow) assume(l *flowState, condition ast.Node, holds bool) {
	switch e := condition.(type) {
	case *ast.ParenExpr:
		f.assume(l, e.X, holds)
	case *ast.UnaryExpr:
		f.assume(l, e.X, !holds)
	case *ast.BinaryExpr:
		switch {
		case e.Op == token.LAND && holds, e.Op == token.LOR && !holds:
			f.assume(l, e.X, holds)
			f.assume(l, e.Y, holds)
		case e.Op == token.LAND, e.Op == token.LOR:
			other := l.clone()
			f.assume(l, e.X, holds)
			f.assume(other, e.Y, holds)
			l.merge(other)
		case e.Op != token.NEQ && e.Op != token.EQL:
		case holds == (e.Op == token.EQL):
			if f.isSentinel(e.Y) {
				l.failed(f.object(e.X))
			}
		case f.TypesInfo.Types[e.Y].IsNil():
			l.failed(f.object(e.X))
		case f.TypesInfo.Types[e.X].IsNil():
			l.failed(f.object(e.Y))
		}
	case *ast.Ident:
		if holds {
			l.failed(f.matched[f.object(e)])
		}
	case *ast.CallExpr:
		if fn := f.callee(e); fn != nil && holds && among(fn.FullName(), "errors.Is", "errors.As") {
			l.failed(f.object(e.Args[0]))
		}
	}
}

func (f *flow) block(block *cfg.Block, before *flowState) {
	f.flowState = before.clone()
	switch stmt := block.Stmt.(type) {
	case *ast.RangeStmt:
		if block.Kind == cfg.KindRangeBody {
			f.assign([]ast.Expr{stmt.Key, stmt.Value}, nil)
		}
	case *ast.CaseClause:
		if subject, name := f.subjects[stmt], f.TypesInfo.Implicits[stmt]; name != nil && block.Kind == cfg.KindSwitchCaseBody {
			f.overwrite(place{root: name})
			f.bind(place{root: name}, subject)
		}
	}
	for _, n := range block.Nodes {
		f.statement(n)
	}
}

func (f *flow) statement(n ast.Node) {
	switch n := n.(type) {
	case *ast.AssignStmt:
		f.assign(n.Lhs, n.Rhs)
	case *ast.ValueSpec:
		names := make([]ast.Expr, len(n.Names))
		for i, name := range n.Names {
			names[i] = name
		}
		f.assign(names, n.Values)
		for _, name := range n.Names {
			if len(n.Values) == 0 && f.isState(f.TypesInfo.TypeOf(name)) {
				f.zero[place{root: f.object(name)}] = true
			}
		}
	case *ast.IncDecStmt:
		f.assign([]ast.Expr{n.X}, nil)
	case *ast.DeferStmt:
		if len(f.closures(n.Call.Fun)) > 0 || f.isTransition(f.callee(n.Call)) {
			f.deferred[n] = true
		} else {
			f.use(n.Call) // its arguments are evaluated now
		}
	default:
		if !f.bound[n] {
			f.use(n)
		}
	}
}

// assign evaluates every value before it writes any target, as Go does.
func (f *flow) assign(targets, values []ast.Expr) {
	earlier := maps.Clone(f.spent)
	for _, value := range values {
		f.use(value)
	}
	var moved []place
	for p, m := range f.spent {
		if earlier[p].pos != m.pos {
			moved = append(moved, p)
		}
	}
	for i, target := range targets {
		if value := valueAt(values, i, len(targets)); value != nil {
			f.bind(f.temporary(target), value)
		}
	}
	for _, target := range targets {
		if p, ok := f.target(target); ok {
			f.overwrite(p)
		}
	}
	for _, target := range targets {
		if p, ok := f.target(target); ok {
			f.copyValue(p, f.temporary(target))
		}
		f.overwrite(f.temporary(target))
	}
	if err := f.object(targets[len(targets)-1]); err != nil && isError(err.Type()) {
		for _, p := range moved {
			if m, ok := f.spent[p]; ok {
				m.unless = err
				f.spent[p] = m
			}
		}
	}
}

func (f *flow) temporary(n ast.Node) place {
	if f.temporaries[n] == nil {
		f.temporaries[n] = types.NewVar(token.NoPos, nil, "", nil)
	}
	return place{root: f.temporaries[n]}
}
