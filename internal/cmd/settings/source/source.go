// Package source reads numbers out of a module's Go files. It compiles nothing, so it
// is quick, and it also reaches constants that are unexported or have no name.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"time"
)

// Module is the source of a Go module.
type Module struct {
	path    string
	tree    fs.FS
	fileSet *token.FileSet
	parsed  map[string][]*file
}

type file struct {
	*ast.File
	dir  string
	text []byte
}

// New returns the module with the given path, whose files are in tree.
func New(modulePath string, tree fs.FS) *Module {
	return &Module{modulePath, tree, token.NewFileSet(), map[string][]*file{}}
}

// Number returns a whole number from the package in dir. Name is a constant of the package,
// or else the text that stands just before a constant expression, such as "cmp.Or(limit,".
// If that text occurs several times, the same number must follow each.
func (m *Module) Number(dir, name string) (int64, error) {
	find := m.after
	if token.IsIdentifier(name) {
		find = m.constant
	}
	value, err := find(dir, name)
	if err != nil {
		return 0, err
	}
	n, exact := constant.Int64Val(constant.ToInt(value))
	if !exact {
		return 0, fmt.Errorf("%s in %s is %s, which is no whole number", name, dir, value)
	}
	return n, nil
}

func (m *Module) files(dir string) ([]*file, error) {
	if files, ok := m.parsed[dir]; ok {
		return files, nil
	}
	entries, err := fs.ReadDir(m.tree, dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		text, err := fs.ReadFile(m.tree, name)
		if err != nil {
			return nil, err
		}
		syntax, err := parser.ParseFile(m.fileSet, name, text, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		m.parsed[dir] = append(m.parsed[dir], &file{syntax, dir, text})
	}
	return m.parsed[dir], nil
}

func (m *Module) constant(dir, name string) (constant.Value, error) {
	files, err := m.files(dir)
	if err != nil {
		return nil, err
	}
	for _, f := range files {
		for _, declaration := range f.Decls {
			group, ok := declaration.(*ast.GenDecl)
			if !ok || group.Tok != token.CONST {
				continue
			}
			for _, spec := range group.Specs {
				spec := spec.(*ast.ValueSpec)
				for i, value := range spec.Values {
					if spec.Names[i].Name == name {
						return m.evaluate(f, value)
					}
				}
			}
		}
	}
	return nil, fmt.Errorf("%s has no constant %s", dir, name)
}

// after evaluates the longest constant expression that follows a text.
func (m *Module) after(dir, text string) (constant.Value, error) {
	files, err := m.files(dir)
	if err != nil {
		return nil, err
	}
	var values []constant.Value
	for _, f := range files {
		ast.Inspect(f.File, func(node ast.Node) bool {
			e, ok := node.(ast.Expr)
			if !ok || !bytes.HasSuffix(bytes.TrimRight(f.text[:e.Pos()-f.FileStart], " "), []byte(text)) {
				return true
			}
			value, err := m.evaluate(f, e)
			if err == nil {
				values = append(values, value)
			}
			return err != nil
		})
	}
	if len(values) == 0 {
		return nil, fmt.Errorf("%s has no constant after %q", dir, text)
	}
	for _, other := range values[1:] {
		if constant.Compare(values[0], token.NEQ, other) {
			return nil, fmt.Errorf("%s has both %s and %s after %q", dir, values[0], other, text)
		}
	}
	return values[0], nil
}

func (m *Module) evaluate(f *file, e ast.Expr) (constant.Value, error) {
	switch e := e.(type) {
	case *ast.BasicLit:
		if e.Kind == token.INT {
			return constant.MakeFromLiteral(e.Value, e.Kind, 0), nil
		}
	case *ast.ParenExpr:
		return m.evaluate(f, e.X)
	case *ast.Ident:
		return m.constant(f.dir, e.Name)
	case *ast.SelectorExpr:
		if value, ok, err := m.imported(f, e); ok {
			return value, err
		}
	case *ast.BinaryExpr:
		x, errX := m.evaluate(f, e.X)
		y, errY := m.evaluate(f, e.Y)
		if err := errors.Join(errX, errY); err != nil {
			return nil, err
		}
		switch e.Op {
		case token.ADD, token.SUB, token.MUL:
			return constant.BinaryOp(x, e.Op, y), nil
		case token.QUO:
			return constant.BinaryOp(x, token.QUO_ASSIGN, y), nil // which is how it divides integers
		case token.SHL:
			by, _ := constant.Uint64Val(y)
			return constant.Shift(x, e.Op, uint(by)), nil
		}
	}
	return nil, fmt.Errorf("%s: this is no arithmetic on whole constants", m.fileSet.Position(e.Pos()))
}

// imported evaluates a unit of time, or a constant of another package of the module.
func (m *Module) imported(f *file, e *ast.SelectorExpr) (_ constant.Value, ok bool, _ error) {
	for _, spec := range f.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
		name := path.Base(imported)
		if spec.Name != nil {
			name = spec.Name.Name
		}
		if qualifier, ok := e.X.(*ast.Ident); !ok || qualifier.Name != name {
			continue
		}
		if dir, own := strings.CutPrefix(imported, m.path); own {
			value, err := m.constant(path.Join(".", dir), e.Sel.Name)
			return value, true, err
		}
		units := map[string]time.Duration{"Millisecond": time.Millisecond, "Second": time.Second, "Minute": time.Minute, "Hour": time.Hour}
		unit, known := units[e.Sel.Name]
		return constant.MakeInt64(int64(unit)), known && imported == "time", nil
	}
	return nil, false, nil
}
