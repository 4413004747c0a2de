package vet

import (
	"fmt"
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

// statements returns the SQL that a call has the database run.
func (c *checker) statements(call *ast.CallExpr) (texts []string) {
	fn := c.callee(call)
	for _, value := range c.reaching(call.Fun) {
		if closure, ok := value.(*ast.FuncLit); ok && fn == nil && !c.entered[closure] {
			c.entered[closure] = true
			signature := c.TypesInfo.TypeOf(closure).(*types.Signature)
			texts = append(texts, c.fill(c.sqlTemplates(signature, closure.Body), signature, call, nil)...)
			delete(c.entered, closure)
		} else if fn == nil { // as after exec := db.Exec
			fn, _ = c.object(value).(*types.Func)
		}
	}
	if fn == nil || fn.Pkg() == nil {
		return texts
	}
	if !runsSQL(fn) {
		return append(texts, c.fill(c.summaryOf(fn).RunsSQL, fn.Signature(), call, nil)...)
	}
	index := firstString(fn)
	if fn.Name() == "Prepare" && len(call.Args) > 2 { // pgx names the statement first
		index = 2
	}
	if index >= 0 && index < len(call.Args) { // a prepared statement takes values only
		texts = append(texts, c.texts(call.Args[index])...)
	}
	return texts
}

// sqlTemplates returns the statements of a function that its callers complete. One
// that is a finding whatever they pass is reported where it stands, and not at each call.
func (c *checker) sqlTemplates(signature *types.Signature, body *ast.BlockStmt) []string {
	var texts []string
	for n := range ast.Preorder(body) {
		if call, ok := n.(*ast.CallExpr); ok {
			texts = append(texts, c.statements(call)...)
		}
	}
	return slices.DeleteFunc(templates(texts, signature), func(text string) bool {
		return !slot.MatchString(text) || slices.ContainsFunc(sqlWrites(text), func(w sqlWrite) bool { return c.objection("SQL", w) != "" })
	})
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
	for _, text := range c.statements(call) {
		for _, w := range sqlWrites(text) {
			c.checkWrite(pos, "SQL", w)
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
	if objection := c.objection(means, w); objection != "" {
		c.report(pos, "%s", objection)
	}
}

func (c *checker) objection(means string, w sqlWrite) string {
	same := strings.EqualFold
	if means == "MongoDB" {
		same = func(a, b string) bool { return a == b }
	}
	for _, p := range c.protocols {
		kept := slices.IndexFunc(w.columns, func(column string) bool { return same(column, p.State) || same(column, p.Revision) })
		switch {
		case same(w.table, p.Log):
			return fmt.Sprintf("%s %s %s, which only the protocol of %s writes", means, w.verb, p.Log, p.Table)
		case !same(w.table, p.Table):
		case w.verb != "updates":
			return fmt.Sprintf("%s %s %s, around its protocol; use the generated builder, transitions and Delete", means, w.verb, p.Table)
		case kept >= 0:
			return fmt.Sprintf("%s updates %s.%s, around its protocol; use a generated transition", means, p.Table, w.columns[kept])
		}
	}
	return ""
}
