package vet

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

const gormPath = "gorm.io/gorm"

// gormScope is what the earlier calls of a chain say about its last.
type gormScope struct {
	table            string
	model            types.Type
	selected, others []string // by Select and by Omit
	assigned         []string // by the generic API's Set
}

func (c *checker) checkGORM(call *ast.CallExpr) {
	fn := c.callee(call)
	if fn == nil || fn.Pkg().Path() != gormPath || c.receiver(call) == nil {
		return
	}
	w := sqlWrite{verb: "updates"}
	switch fn.Name() {
	case "Update", "UpdateColumn", "Updates", "UpdateColumns":
	case "Create", "CreateInBatches", "FirstOrCreate":
		w.verb = "inserts into"
	case "Save":
		w.verb = "saves whole rows of"
	case "Delete":
		w.verb = "deletes from"
	default:
		return
	}
	args := call.Args
	if len(args) > 0 && c.typeName(c.TypesInfo.TypeOf(args[0])) == "context.Context" {
		args = args[1:]
	}
	scope := c.gormScope(c.receiver(call))
	if scope.model == nil && len(args) > 0 {
		scope.model = c.TypesInfo.TypeOf(args[0])
	}
	w.table = c.gormTable(scope)
	if w.verb == "updates" {
		w.columns = c.gormColumns(fn.Name(), args, scope)
	}
	c.checkWrite(nameIn(call).Pos(), "GORM", w)
}

func (c *checker) gormTable(scope gormScope) string {
	table, _ := c.tableOf(scope.model)
	return cmp.Or(scope.table, table)
}

func (c *checker) gormScope(receiver ast.Expr) (scope gormScope) {
	for _, call := range c.chain(receiver) {
		fn := c.callee(call)
		if tables := c.summaryOf(fn).Tables; len(tables) == 1 && scope.model == nil {
			scope.table = cmp.Or(scope.table, tables[0])
		}
		if fn == nil || fn.Pkg().Path() != gormPath || len(call.Args) == 0 {
			continue
		}
		name := fn.Name()
		switch {
		case name == "Table" && scope.table == "":
			cursor := sqlCursor(scanSQL(c.texts(call.Args[0])[0]))
			scope.table = cursor.name()
		case name == "Model" && scope.model == nil:
			scope.model = c.TypesInfo.TypeOf(call.Args[0])
		case name == "G" && scope.model == nil:
			if index, ok := call.Fun.(*ast.IndexExpr); ok {
				scope.model = c.TypesInfo.TypeOf(index.Index)
			}
		case name == "Select":
			scope.selected = append(scope.selected, c.names(call.Args)...)
		case name == "Omit":
			scope.others = append(scope.others, c.names(call.Args)...)
		case name == "Set":
			scope.assigned = append(scope.assigned, c.names(call.Args)...)
		}
	}
	return scope
}

// names returns the names in arguments such as "a, b", []string{"c"} or clause.Column{Name: "d"}.
func (c *checker) names(args []ast.Expr) (names []string) {
	for _, arg := range args {
		if pair, ok := arg.(*ast.KeyValueExpr); ok {
			if key, ok := pair.Key.(*ast.Ident); ok && key.Name == "Value" {
				continue
			}
			arg = pair.Value
		}
		for _, source := range c.sources(arg) {
			if list, ok := source.(*ast.CompositeLit); ok && len(names) < maxTexts && list.End() <= arg.End() {
				names = append(names, c.names(list.Elts)...)
				continue
			}
			for _, text := range c.texts(source) {
				names = append(names, strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })...)
			}
		}
	}
	return names
}

func (c *checker) gormColumns(method string, args []ast.Expr, scope gormScope) []string {
	columns := scope.assigned
	switch {
	case len(args) == 0:
	case !strings.HasSuffix(method, "s"):
		columns = c.texts(args[0])
	case structOf(c.TypesInfo.TypeOf(args[0])) != nil && len(scope.selected) > 0:
		// Select writes its fields even if they are zero.
		s := structOf(c.TypesInfo.TypeOf(args[0]))
		for i := range s.NumFields() {
			columns = append(columns, columnOf(s, i))
		}
	default:
		for _, m := range c.members(args[0], 0) {
			columns = append(columns, m.key)
		}
	}
	normalise := func(names []string) (columns []string) {
		for _, name := range names {
			cursor := sqlCursor(scanSQL(columnNamed(scope.model, name)))
			columns = append(columns, cursor.name())
		}
		return columns
	}
	selected, others := normalise(scope.selected), normalise(scope.others)
	return slices.DeleteFunc(normalise(columns), func(column string) bool {
		return slices.Contains(others, column) || len(selected) > 0 && !slices.Contains(selected, column) && !slices.Contains(selected, "*")
	})
}
