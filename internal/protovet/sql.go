package protovet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

const (
	sqlxPath = "github.com/jmoiron/sqlx"
	pgxPath  = "github.com/jackc/pgx"
)

func isSQLPackage(path string) bool {
	return among(path, "database/sql", sqlxPath, gormPath) || strings.HasPrefix(path, pgxPath) || path == "github.com/jackc/pgconn"
}

// sqlArguments returns the arguments of a call that the database will run.
func (c *checker) sqlArguments(call *ast.CallExpr) (args []ast.Expr) {
	fn := c.callee(call)
	if values := c.reaching(call.Fun); fn == nil && len(values) > 0 { // as after exec := db.Exec
		fn, _ = c.object(values[0]).(*types.Func)
	}
	if fn == nil || fn.Pkg() == nil {
		return nil
	}
	indexes := c.summaryOf(fn).RunsSQL
	if runsSQL(fn) {
		index := c.firstString(fn)
		if fn.Name() == "Prepare" && len(call.Args) > 2 { // pgx names the statement first
			index = 2
		}
		indexes = []int{index}
	}
	for _, i := range indexes {
		if i < len(call.Args) {
			args = append(args, call.Args[i])
		}
	}
	return args
}

// runsSQL recognises the drivers' own functions, and the interfaces that
// applications declare for them, by what they return.
func runsSQL(fn *types.Func) bool {
	name := strings.TrimPrefix(strings.TrimPrefix(fn.Name(), "Must"), "Named")
	name = strings.TrimSuffix(strings.TrimSuffix(name, "Context"), "x")
	if fn.Pkg().Path() == gormPath {
		return among(name, "Exec", "Raw")
	}
	if !among(name, "Exec", "ExecParams", "Query", "QueryRow", "Prepare", "PrepareNamed", "Get", "Select", "Queue") {
		return false
	}
	return isSQLPackage(fn.Pkg().Path()) || slices.ContainsFunc(slices.Collect(fn.Signature().Results().Variables()), func(v *types.Var) bool {
		pkg, _ := nameOf(deref(v.Type()))
		return isSQLPackage(pkg)
	})
}

func (c *checker) checkSQL(call *ast.CallExpr) {
	pos := nameIn(call).Pos()
	for _, arg := range c.sqlArguments(call) {
		for _, text := range c.texts(arg) {
			for _, w := range sqlWrites(text) {
				c.checkWrite(pos, "SQL", w)
			}
		}
	}
	if fn := c.callee(call); fn != nil && fn.Name() == "CopyFrom" && strings.HasPrefix(fn.Pkg().Path(), pgxPath) && len(call.Args) == 4 {
		for _, source := range c.sources(call.Args[1]) {
			if name, ok := source.(*ast.CompositeLit); ok && len(name.Elts) > 0 {
				c.checkWrite(pos, "SQL", sqlWrite{verb: "copies into", table: c.texts(name.Elts[len(name.Elts)-1])[0]})
			}
		}
	}
}

// checkWrite reports a write, by whatever means, that only a protocol may make.
func (c *checker) checkWrite(pos token.Pos, means string, w sqlWrite) {
	for _, p := range c.protocols {
		kept := slices.IndexFunc(w.columns, p.keeps)
		switch {
		case strings.EqualFold(w.table, p.Log):
			c.report(pos, "%s %s %s, which only the protocol of %s writes", means, w.verb, p.Log, p.Table)
		case !strings.EqualFold(w.table, p.Table):
		case w.verb != "updates":
			c.report(pos, "%s %s %s, around its protocol; use the generated builder, transitions and Delete", means, w.verb, p.Table)
		case kept >= 0:
			c.report(pos, "%s updates %s.%s, around its protocol; use a generated transition", means, p.Table, w.columns[kept])
		}
	}
}
