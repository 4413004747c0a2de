package project

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/mortise-engine/mortise/internal/testing/enginetest"
)

// goAPI has a line for each exported name, field and method of the public packages.
func goAPI(t *testing.T) []string {
	names := slices.DeleteFunc(goList(t, "-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./..."), func(path string) bool {
		return strings.Contains(path, "/internal") || strings.Contains(path, "/examples") || strings.Contains(path, "node_modules")
	})
	var public []*types.Package
	for _, p := range enginetest.Must(packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: root}, names...))(t) {
		if len(p.Errors) > 0 {
			t.Fatal(p.Errors)
		}
		public = append(public, p.Types)
	}
	slices.SortFunc(public, func(a, b *types.Package) int { return strings.Compare(a.Path(), b.Path()) })
	lines := describeAll(public)
	for _, line := range lines {
		if strings.Contains(line, "/internal/") {
			t.Errorf("users can neither name nor read about this type, and nothing keeps it from changing: %s", line)
		}
	}
	return lines
}

// describeAll calls an internal type by its first public alias, and describes it
// there as any other. One that has no alias keeps its path.
func describeAll(public []*types.Package) (lines []string) {
	aliases := map[string]string{}
	for _, p := range public {
		for _, name := range p.Scope().Names() {
			object, prefix := p.Scope().Lookup(name), p.Name()+"."+name
			if !object.Exported() {
				continue
			}
			if alias, ok := object.Type().(*types.Alias); ok && alias.Obj() == object {
				target := types.TypeString(types.Unalias(alias), qualify)
				if first, ok := aliases[target]; ok {
					lines = append(lines, "go "+prefix+" = "+first)
					continue
				}
				aliases[target] = prefix
			}
			lines = append(lines, describe("go "+prefix, object)...)
		}
	}
	for i, line := range lines {
		lines[i] = qualified.ReplaceAllStringFunc(line, func(name string) string {
			if alias, ok := aliases[name]; ok {
				return alias
			}
			return name
		})
	}
	return lines
}

var (
	qualified = regexp.MustCompile(`[\w./-]+/internal/[\w/]+\.\w+`)
	// private is the end of an option's type, whose argument may change freely.
	private = regexp.MustCompile(`^func\(\*\w+\.[a-z]\w*\) \(\)$`)
)

func qualify(p *types.Package) string {
	if strings.Contains(p.Path(), "/internal/") {
		return p.Path()
	}
	return p.Name()
}

func describe(name string, object types.Object) []string {
	if constant, ok := object.(*types.Const); ok {
		return []string{fmt.Sprint(name, " ", spell(types.Unalias(constant.Type())), " = ", constant.Val().ExactString())}
	}
	typ := types.Unalias(object.Type())
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + spell(typ)}
	}
	head := name
	if named, ok := typ.(*types.Named); ok {
		head += parameters(named.TypeParams())
	}
	// Where users can implement an interface it is one line, since a new method breaks them.
	lines, value := []string{head + " " + private.ReplaceAllString(spell(typ.Underlying()), "option")}, types.NewMethodSet(typ)
	methods := types.NewMethodSet(types.NewPointer(typ))
	switch shape := typ.Underlying().(type) {
	case *types.Interface:
		if slices.ContainsFunc(slices.Collect(shape.Methods()), func(m *types.Func) bool { return !m.Exported() }) {
			lines[0], methods = head+" sealed interface", value
		}
	case *types.Struct:
		lines[0] = head + " struct"
		for i := range shape.NumFields() {
			if f := shape.Field(i); f.Exported() {
				lines = append(lines, strings.TrimSpace(name+"."+f.Name()+" "+spell(f.Type())+" "+shape.Tag(i)))
			}
		}
	}
	for method := range methods.Methods() {
		if m := method.Obj(); m.Exported() {
			receiver := map[bool]string{true: "(*) "}[value.Lookup(m.Pkg(), m.Name()) == nil]
			lines = append(lines, name+"."+m.Name()+" "+receiver+spell(method.Type()))
		}
	}
	return lines
}

// spell leaves out the names of a function's parameters, which no caller depends on.
func spell(typ types.Type) string {
	f, ok := typ.(*types.Signature)
	if !ok {
		return types.TypeString(typ, qualify)
	}
	list := func(tuple *types.Tuple) string {
		var parts []string
		for v := range tuple.Variables() {
			parts = append(parts, spell(v.Type()))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	return "func" + parameters(f.TypeParams()) + list(f.Params()) + map[bool]string{true: "..."}[f.Variadic()] + " " + list(f.Results())
}

func parameters(list *types.TypeParamList) (text string) {
	for p := range list.TypeParams() {
		text += "[" + p.Obj().Name() + " " + spell(p.Constraint()) + "]"
	}
	return text
}

type importerOf struct{ *types.Package }

func (i importerOf) Import(string) (*types.Package, error) { return i.Package, nil }

// The public package stays as it is here, and the change is made behind its alias.
func TestTheCheckSeesABreakBehindAnAlias(t *testing.T) {
	const public = `package p; import "m/internal/x"; type E = x.E; type C = x.C; type I = x.I; const K = x.K
		type config = x.Config; type Option func(*config)`
	const hidden = `package x; type C string; const K C = "k"; type I interface{ M() }; type Config struct{ A int }
		type E struct { Code C "json:\"code\""; cause error }; func (E) Is(target error) bool { return false }`
	compile := func(path, source string, imported *types.Package) *types.Package {
		files := token.NewFileSet()
		file := enginetest.Must(parser.ParseFile(files, "", source, 0))(t)
		return enginetest.Must((&types.Config{Importer: importerOf{imported}}).Check(path, files, []*ast.File{file}, nil))(t)
	}
	surface := func(hidden string) []string {
		return describeAll([]*types.Package{compile("m/p", public, compile("m/internal/x", hidden, nil))})
	}
	for _, c := range []struct {
		old, changed string
		breaks       bool
	}{
		{"Code C", "Kind C", true},
		{"Code C", "Code string", true},
		{`code\"`, `kind\"`, true},
		{"Is(", "Matches(", true},
		{"(E) Is", "(*E) Is", true},
		{"target error", "target any", true},
		{`"k"`, `"l"`, true},
		{"M()", "M(); N()", true},
		{"cause error", "cause any; More int", false},
		{"target error", "other error", false},
		{"A int", "B string", false},
	} {
		after := surface(strings.Replace(hidden, c.old, c.changed, 1))
		if gone := missing(surface(hidden), after); len(gone) > 0 != c.breaks {
			t.Errorf("%s to %s is a break: %t, and the check misses %q", c.old, c.changed, c.breaks, gone)
		}
	}
	leaked := missing(surface(strings.Replace(hidden, "cause error", "Cause *Config", 1)), surface(hidden))
	enginetest.Equal(t, leaked, []string{"go p.E.Cause *m/internal/x.Config"})
}
