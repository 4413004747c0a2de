package vet

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/mortise-engine/mortise/internal/protocol/gen"
)

const runtimePath = "github.com/mortise-engine/mortise/protocol"

// protocol is what the checks need to know of a declaration.
type protocol struct {
	Package, Table, Log string
	// State and Revision are columns.
	State, Revision string
	// States, Interfaces and Builders are types. Private are the generated
	// names that are not exported.
	States, Interfaces, Builders, Private []string
	// Transitions includes Delete.
	Transitions []string
}

// known is the fact that a package declares or imports protocols.
type known struct{ Protocols []protocol }

func (*known) AFact() {}

func describe(pkg string, d *gen.Declaration) protocol {
	p := protocol{
		Package: pkg, Table: d.Table, Log: d.Log, State: d.State, Revision: d.Revision,
		Interfaces: []string{d.Interface()}, Builders: []string{d.Builder()},
		Private: []string{d.Variable(), d.View()}, Transitions: []string{"Delete"},
	}
	for _, state := range d.States {
		p.States = append(p.States, d.StateType(state))
	}
	for _, group := range d.Groups() {
		p.Interfaces = append(p.Interfaces, group.Name)
	}
	for _, stage := range d.Stages() {
		p.Builders = append(p.Builders, stage.Name)
	}
	for _, t := range d.Transitions {
		p.Transitions = append(p.Transitions, t.Name.Text)
	}
	return p
}

// keeps reports whether only the protocol may write a column.
func (p *protocol) keeps(column string) bool {
	return strings.EqualFold(column, p.State) || strings.EqualFold(column, p.Revision)
}

// find returns the first protocol that matches, or nil.
func (c *checker) find(matches func(protocol) bool) *protocol {
	if i := slices.IndexFunc(c.protocols, matches); i >= 0 {
		return &c.protocols[i]
	}
	return nil
}

func (c *checker) generated(t types.Type, names func(protocol) []string) bool {
	pkg, name := nameOf(t)
	return pkg != "" && c.find(func(p protocol) bool { return p.Package == pkg && slices.Contains(names(p), name) }) != nil
}

func (c *checker) isState(t types.Type) bool {
	return c.generated(t, func(p protocol) []string { return p.States })
}

func (c *checker) isBuilder(t types.Type) bool {
	return c.generated(t, func(p protocol) []string { return p.Builders })
}

// holdsState reports whether a value of type t can be or contain a state.
func (c *checker) holdsState(t types.Type, depth int) bool {
	if t == nil || depth > maxDepth {
		return false
	}
	if c.isState(t) {
		return true
	}
	switch t := t.Underlying().(type) {
	case *types.Interface:
		return !types.Identical(t, types.Universe.Lookup("error").Type().Underlying())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(f *types.Var) bool { return c.holdsState(f.Type(), depth+1) })
	case interface{ Elem() types.Type }:
		return c.holdsState(t.Elem(), depth+1)
	}
	return false
}

// isTransition reports whether fn moves or deletes its receiver: a generated
// method, or an interface's method of the same name and kind.
func (c *checker) isTransition(fn *types.Func) bool {
	if fn == nil || fn.Signature().Recv() == nil || fn.Signature().Params().Len() < 2 {
		return false
	}
	receiver := fn.Signature().Recv().Type()
	pkg, name := nameOf(fn.Signature().Params().At(1).Type())
	return pkg == runtimePath && name == "DB" && (c.isState(receiver) || types.IsInterface(receiver)) &&
		c.find(func(p protocol) bool { return slices.Contains(p.Transitions, fn.Name()) }) != nil
}

// nameOf returns the package and the name of a named type.
func nameOf(t types.Type) (pkg, name string) {
	if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() != nil {
		return named.Obj().Pkg().Path(), named.Obj().Name()
	}
	return "", ""
}

// deref removes every level of pointer.
func deref(t types.Type) types.Type {
	for range maxDepth {
		pointer, ok := types.Unalias(t).(*types.Pointer)
		if !ok {
			break
		}
		t = pointer.Elem()
	}
	return t
}

// callee returns the function or method that a call names, or nil.
func (c *checker) callee(call *ast.CallExpr) *types.Func {
	if fn, ok := typeutil.Callee(c.TypesInfo, call).(*types.Func); ok && fn.Pkg() != nil {
		return fn.Origin()
	}
	return nil
}

// receiver returns what a call selects its method from, or nil.
func (c *checker) receiver(call *ast.CallExpr) ast.Expr {
	if sel, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok && c.TypesInfo.Selections[sel] != nil {
		return sel.X
	}
	return nil
}

// nameIn returns the name of the function in a call, where a finding belongs.
func nameIn(call *ast.CallExpr) ast.Node {
	if sel, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok {
		return sel.Sel
	}
	return call
}

func (c *checker) isConversion(call *ast.CallExpr) bool {
	return len(call.Args) == 1 && c.TypesInfo.Types[call.Fun].IsType()
}

func (c *checker) isBuiltin(call *ast.CallExpr, name string) bool {
	builtin, ok := typeutil.Callee(c.TypesInfo, call).(*types.Builtin)
	return ok && builtin.Name() == name
}

func (c *checker) typeName(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }

func among(name string, names ...string) bool { return slices.Contains(names, name) }
