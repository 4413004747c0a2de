package vet

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// A workflow function runs again from the top after each wait, so outside its steps it must do
// the same each time. The check follows its calls through the module, and stops at the code of steps.

const mortisePath = "github.com/mortise-engine/mortise"

// unrepeatable is the fact that a function does something which belongs in a step.
type unrepeatable struct{ What string }

func (*unrepeatable) AFact() {}

func (u *unrepeatable) String() string { return u.What }

// replayWalk goes through the code that a function runs outside any step.
type replayWalk struct {
	*checker
	// code has the body of each function of the package, and of each variable that is given a function literal.
	code  map[types.Object]*ast.BlockStmt
	seen  map[*ast.BlockStmt]bool
	found func(pos token.Pos, what, advice string)
}

// checkWorkflows reports what the package's workflow functions do outside their steps.
func (c *checker) checkWorkflows() {
	path := c.Pkg.Path()
	isStandard := !strings.Contains(strings.Split(path, "/")[0], ".") && (c.Module == nil || c.Module.Path == "")
	if isStandard || c.Module != nil && c.Module.Version != "" || path == mortisePath || strings.HasPrefix(path, mortisePath+"/internal/") {
		return
	}
	code := c.bodies()
	for object, body := range code {
		if fn, ok := object.(*types.Func); ok && fn.Exported() {
			first := ""
			w := &replayWalk{c, code, map[*ast.BlockStmt]bool{}, func(_ token.Pos, what, _ string) { first = cmp.Or(first, what) }}
			w.walk(body)
			if first != "" {
				c.ExportObjectFact(fn, &unrepeatable{first})
			}
		}
	}
	w := &replayWalk{c, code, map[*ast.BlockStmt]bool{}, func(pos token.Pos, what, advice string) {
		c.report(pos, "a workflow function %s; %s", what, advice)
	}}
	for _, file := range c.files {
		for n := range ast.Preorder(file) {
			if call, ok := n.(*ast.CallExpr); ok && c.engineCall(call) == "Workflow" && len(call.Args) > 2 {
				w.enter(call.Args[2])
			}
		}
	}
}

func (c *checker) bodies() map[types.Object]*ast.BlockStmt {
	code := map[types.Object]*ast.BlockStmt{}
	assign := func(target, value ast.Expr) {
		name, isName := target.(*ast.Ident)
		if literal, ok := ast.Unparen(value).(*ast.FuncLit); ok && isName && c.TypesInfo.ObjectOf(name) != nil {
			code[c.TypesInfo.ObjectOf(name)] = literal.Body
		}
	}
	for _, file := range c.files {
		for n := range ast.Preorder(file) {
			switch n := n.(type) {
			case *ast.FuncDecl:
				if object := c.TypesInfo.Defs[n.Name]; object != nil && n.Body != nil {
					code[object] = n.Body
				}
			case *ast.AssignStmt:
				for i, value := range n.Rhs {
					assign(n.Lhs[i], value)
				}
			case *ast.ValueSpec:
				for i, value := range n.Values {
					assign(n.Names[i], value)
				}
			}
		}
	}
	return code
}

// engineCall returns the name of the function of package mortise that is called, or "".
func (c *checker) engineCall(call *ast.CallExpr) string {
	if fn, ok := typeutil.Callee(c.TypesInfo, call).(*types.Func); ok && fn.Pkg() != nil && fn.Pkg().Path() == mortisePath && fn.Signature().Recv() == nil {
		return fn.Name()
	}
	return ""
}

// enter follows an expression that is run as a function.
func (w *replayWalk) enter(e ast.Expr) {
	if literal, ok := ast.Unparen(e).(*ast.FuncLit); ok {
		w.walk(literal.Body)
		return
	}
	object := typeutil.Callee(w.TypesInfo, &ast.CallExpr{Fun: e})
	fn, isFunc := object.(*types.Func)
	if !isFunc || fn.Pkg() == nil {
		w.walk(w.code[object])
		return
	}
	fn = fn.Origin()
	var fact unrepeatable
	switch what, advice := effectOf(fn); {
	case what != "":
		w.found(e.Pos(), fmt.Sprintf("%s (%s.%s) outside a step", what, fn.Pkg().Name(), fn.Name()), advice)
	case fn.Pkg() == w.Pkg:
		w.walk(w.code[fn])
	case w.ImportObjectFact(fn, &fact):
		w.found(e.Pos(), fmt.Sprintf("calls %s.%s, which %s", fn.Pkg().Name(), fn.Name(), fact.What), moveIt)
	}
}

func (w *replayWalk) walk(body *ast.BlockStmt) {
	if body == nil || w.seen[body] {
		return
	}
	w.seen[body] = true
	ast.PreorderStack(body, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit: // it counts only where it is called or passed on
			return false
		case *ast.GoStmt:
			w.found(n.Pos(), "starts a goroutine outside a step", useBranches)
		case *ast.SelectStmt:
			w.found(n.Pos(), "selects among channels outside a step", useBranches)
		case *ast.RangeStmt:
			if _, isMap := w.TypesInfo.TypeOf(n.X).Underlying().(*types.Map); isMap && n.Key != nil {
				w.found(n.Pos(), "goes through a map in its random order", sortKeys)
			}
		case *ast.CallExpr:
			w.call(n, stack[len(stack)-1])
		}
		return true
	})
}

func (w *replayWalk) call(call *ast.CallExpr, parent ast.Node) {
	fn, _ := typeutil.Callee(w.TypesInfo, call).(*types.Func)
	if isAmong(fn, "maps", "Keys", "Values", "All") {
		var outer *types.Func
		if parent, ok := parent.(*ast.CallExpr); ok {
			outer, _ = typeutil.Callee(w.TypesInfo, parent).(*types.Func)
		}
		if !isAmong(outer, "slices", "Sorted", "SortedFunc", "SortedStableFunc") && !isAmong(outer, "maps", "Collect", "Insert") {
			w.found(call.Pos(), "goes through a map in its random order", sortKeys)
		}
	}
	w.enter(call.Fun)
	name := w.engineCall(call)
	isStep, branches := strings.HasPrefix(name, "Step"), name == "All" || name == "First"
	// Any other function that is given a context may pass its argument on to Step.
	mayBeStep := !branches && slices.ContainsFunc(call.Args, w.isContext)
	for _, argument := range call.Args {
		if _, isFunction := w.TypesInfo.TypeOf(argument).(*types.Signature); !isFunction {
			continue
		}
		if literal, ok := argument.(*ast.FuncLit); ok && (isStep || branches) {
			w.checkContexts(literal, isStep)
		}
		if !mayBeStep {
			w.enter(argument)
		}
	}
}

func (w *replayWalk) isContext(e ast.Expr) bool {
	named, ok := w.TypesInfo.TypeOf(e).(*types.Named)
	return ok && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == "context" && named.Obj().Name() == "Context"
}

// checkContexts finds calls that would be counted in the wrong place of the journal.
func (w *replayWalk) checkContexts(code *ast.FuncLit, isStep bool) {
	journaled := []string{"Step", "StepWithUndo", "StepTx", "Sleep", "SleepUntil", "Now", "Receive", "ReceiveSignal", "ReceiveEvent", "Ask", "Call", "Decide", "All", "First"}
	for n := range ast.Preorder(code.Body) {
		call, ok := n.(*ast.CallExpr)
		if !ok || !slices.Contains(journaled, w.engineCall(call)) || len(call.Args) == 0 {
			continue
		}
		ctx, isName := call.Args[0].(*ast.Ident)
		if isStep {
			w.found(call.Pos(), "calls "+w.engineCall(call)+" within a step", "move it out of the step")
		} else if isName && w.TypesInfo.ObjectOf(ctx).Pos() < code.Pos() {
			w.found(call.Pos(), "uses the context from outside its branch", "use the one that the branch is given")
		}
	}
}
