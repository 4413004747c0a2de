package vet

import (
	"cmp"
	"go/ast"
	"go/types"
	"reflect"
	"regexp"
	"strings"

	"github.com/mortise-engine/mortise/internal/protocol/gen"
)

// element removes pointers, slices and arrays from a type.
func element(t types.Type) types.Type {
	for range maxDepth {
		switch outer := types.Unalias(t).(type) {
		case *types.Pointer, *types.Slice, *types.Array:
			t = outer.(interface{ Elem() types.Type }).Elem()
		default:
			return outer
		}
	}
	return t
}

func structOf(t types.Type) *types.Struct {
	if t == nil {
		return nil
	}
	s, _ := element(t).Underlying().(*types.Struct)
	return s
}

// tableOf returns the table to which GORM maps a struct: the constant that its
// TableName returns, or else the plural of its name.
func (c *checker) tableOf(t types.Type) (table string, explicit bool) {
	_, name := nameOf(element(t))
	if name == "" || structOf(t) == nil {
		return "", false
	}
	if method, _, _ := types.LookupFieldOrMethod(element(t), true, nil, "TableName"); method != nil {
		fn, _ := method.(*types.Func)
		if texts := c.summaryOf(fn).Texts; len(texts) == 1 {
			cursor := sqlCursor(scanSQL(texts[0]))
			table = cursor.name()
		}
		return table, true
	}
	name = gen.SnakeCase(name)
	switch {
	case consonantY.MatchString(name):
		return name[:len(name)-1] + "ies", false
	case sibilant.MatchString(name):
		return name + "es", false
	}
	return strings.TrimSuffix(name, "s") + "s", false
}

var (
	consonantY = regexp.MustCompile(`[^aeiou]y$`)
	sibilant   = regexp.MustCompile(`(ss|us|x|ch|sh)$`)
	gormColumn = regexp.MustCompile(`(?i)(?:^|;)\s*column:(\w+)`)
)

// columnOf returns the column of a struct's field, by its tags or its name.
func columnOf(s *types.Struct, i int) string {
	tag := reflect.StructTag(s.Tag(i))
	if match := gormColumn.FindStringSubmatch(tag.Get("gorm")); match != nil {
		return match[1]
	}
	name, _, _ := strings.Cut(cmp.Or(tag.Get("db"), tag.Get("bson")), ",")
	return cmp.Or(name, gen.SnakeCase(s.Field(i).Name()))
}

// columnNamed returns the column of the field with that name, or else the name.
func columnNamed(t types.Type, name string) string {
	if s := structOf(t); s != nil {
		for i := range s.NumFields() {
			if s.Field(i).Name() == name {
				return columnOf(s, i)
			}
		}
	}
	return name
}

// checkFieldWrite reports a write to the state or the revision in a struct that
// mirrors a protocol's table. The name alone does not make a struct that, or
// every Order in an API's answer would be one.
func (c *checker) checkFieldWrite(at ast.Node, owner types.Type, field string) {
	table, mapped := c.tableOf(owner)
	s := structOf(owner)
	if s == nil {
		return
	}
	mapped = mapped || c.gormModels[element(owner)]
	for i := range s.NumFields() {
		tag := reflect.StructTag(s.Tag(i))
		pkg, _ := nameOf(s.Field(i).Type())
		mapped = mapped || pkg == gormPath || tag.Get("gorm")+tag.Get("db")+tag.Get("bson") != ""
	}
	column := gen.SnakeCase(columnNamed(owner, field))
	if p := c.find(func(p protocol) bool { return strings.EqualFold(table, p.Table) && p.keeps(column) }); p != nil && mapped {
		c.report(at.Pos(), "direct write to %s, which holds %s.%s; use a generated transition", field, p.Table, column)
	}
}

// member is a key and its value in a map, a struct or a BSON document.
type member struct {
	key   string
	value ast.Expr
}

// members returns what a map, a struct, or a list of them or of bson.E is seen
// to hold. A struct whose value is not seen may hold any of its columns.
func (c *checker) members(e ast.Expr, depth int) (members []member) {
	if e == nil || depth > maxDepth {
		return nil
	}
	if owner := c.object(unaddressed(e)); owner != nil {
		for _, entry := range c.entries[owner] {
			if !isLocal(owner) || entry.Pos() < e.Pos() {
				members = append(members, c.member(owner.Type(), entry)...)
			}
		}
	}
	for _, source := range c.sources(e) {
		t := c.TypesInfo.TypeOf(source)
		if call, ok := source.(*ast.CallExpr); ok && c.isBuiltin(call, "append") {
			for _, arg := range call.Args {
				members = append(members, c.members(arg, depth+1)...)
			}
		} else if literal, ok := source.(*ast.CompositeLit); ok {
			members = append(members, c.literalMembers(literal, depth)...)
		} else if s := structOf(t); s != nil {
			for i := range s.NumFields() {
				members = append(members, member{key: columnOf(s, i)})
			}
		}
	}
	return members
}

func (c *checker) literalMembers(literal *ast.CompositeLit, depth int) (members []member) {
	t := deref(c.TypesInfo.TypeOf(literal))
	s, isStruct := t.Underlying().(*types.Struct)
	for i, elt := range literal.Elts {
		if pair, ok := elt.(*ast.KeyValueExpr); ok {
			members = append(members, c.member(t, pair)...)
		} else if isStruct {
			members = append(members, member{columnOf(s, i), elt})
		} else {
			members = append(members, c.members(elt, depth+1)...)
		}
	}
	if pkg, name := nameOf(t); name != "E" || !strings.HasPrefix(pkg, mongoPath) {
		return members
	}
	var key, value ast.Expr
	for _, m := range members {
		if m.key == "key" {
			key = m.value
		} else {
			value = m.value
		}
	}
	return c.member(nil, &ast.KeyValueExpr{Key: key, Value: value})
}

func (c *checker) member(owner types.Type, pair *ast.KeyValueExpr) (members []member) {
	if name, ok := pair.Key.(*ast.Ident); ok && structOf(owner) != nil {
		return []member{{columnNamed(owner, name.Name), pair.Value}}
	}
	for _, key := range c.texts(pair.Key) {
		members = append(members, member{key, pair.Value})
	}
	return members
}

func unaddressed(e ast.Expr) ast.Expr {
	if address, ok := ast.Unparen(e).(*ast.UnaryExpr); ok && isAddress(e) {
		return address.X
	}
	return e
}
