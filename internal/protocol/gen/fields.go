package gen

import (
	"cmp"
	"go/ast"
	"go/printer"
	"go/types"
	"reflect"
	"regexp"
	"strconv"
	"strings"
)

// fields reads the fields of the annotated struct.
func (r *reader) fields(d *Declaration, file *ast.File, spec *ast.TypeSpec) {
	body, ok := spec.Type.(*ast.StructType)
	if !ok || spec.TypeParams != nil || spec.Assign.IsValid() {
		r.errorf(spec.Pos(), "%s must be a struct type, without type parameters", d.Struct)
		return
	}
	for _, field := range body.Fields.List {
		var tag reflect.StructTag
		if field.Tag != nil {
			text, _ := strconv.Unquote(field.Tag.Value) // the parser has checked the literal
			tag = reflect.StructTag(text)
		}
		column, _, _ := strings.Cut(tag.Get("db"), ",")
		if column == "-" {
			continue
		}
		if len(field.Names) == 0 {
			r.errorf(field.Pos(), `an embedded field has no column; name it, or leave it out with db:"-"`)
		}
		option := tag.Get("mortise")
		if option != "" && option != "required" {
			r.errorf(field.Tag.Pos(), `unknown tag mortise:%q; the only one is mortise:"required"`, option)
		}
		for _, name := range field.Names {
			d.Fields = append(d.Fields, Field{
				Pos: name.Pos(), Name: name.Name, Column: cmp.Or(column, SnakeCase(name.Name)),
				Type: r.fieldType(d, file, field.Type), Required: option == "required",
			})
		}
	}
}

// fieldType returns the text of a type, and notes the imports that it needs.
func (r *reader) fieldType(d *Declaration, file *ast.File, expr ast.Expr) string {
	ast.Inspect(expr, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.ChanType, *ast.FuncType:
			r.errorf(n.Pos(), `a channel or a function cannot be stored; leave the field out with db:"-"`)
		case *ast.SelectorExpr:
			name := types.ExprString(n.X)
			d.Imports[name] = importPath(file, name)
			if d.Imports[name] == "" {
				r.errorf(n.Pos(), `cannot tell which import is %s; name it, as in: import %s "..."`, name, name)
			} else if own, ok := generatedImports()[name]; ok && own != d.Imports[name] || name == "s" {
				r.errorf(n.Pos(), "the generated code needs the name %s; import this package under another", name)
			}
		}
		return true
	})
	var text strings.Builder
	_ = printer.Fprint(&text, r.fset, expr) // a Builder takes every write
	return text.String()
}

// packageName finds the name in paths such as a/name, a/go-name/v2 and a/name.v3.
var packageName = regexp.MustCompile(`(?:^|/)(?:go-)?(\w+?)(?:[.-]go)?(?:[./]v\d+)?$`)

func importPath(file *ast.File, name string) string {
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		if spec.Name != nil {
			if spec.Name.Name == name {
				return path
			}
		} else if match := packageName.FindStringSubmatch(path); match != nil && match[1] == name || strings.HasSuffix(path, "/"+name) {
			return path
		}
	}
	return ""
}

// guard finds the method that a transition names.
func (r *reader) guard(d *Declaration, name Word) Guard {
	for _, file := range r.files {
		for _, decl := range file.Decls {
			method, ok := decl.(*ast.FuncDecl)
			if !ok || method.Name.Name != name.Text || method.Recv.NumFields() != 1 ||
				strings.TrimPrefix(types.ExprString(method.Recv.List[0].Type), "*") != d.Struct {
				continue
			}
			params, results := method.Type.Params, method.Type.Results
			takesContext := params.NumFields() == 1 && strings.HasSuffix(types.ExprString(params.List[0].Type), ".Context")
			if params.NumFields() > 0 && !takesContext || results.NumFields() != 1 || types.ExprString(results.List[0].Type) != "error" {
				r.errorf(name.Pos, "the guard %s must be a func() error or a func(context.Context) error", name)
			}
			return Guard{name, takesContext}
		}
	}
	r.errorf(name.Pos, "unknown guard %q; declare func (%s) %s() error", name, d.Struct, name)
	return Guard{Word: name}
}
