package vet

import (
	"go/ast"
	"go/token"
	"strings"
)

const mongoPath = "go.mongodb.org/mongo-driver"

func (c *checker) mongoName(call *ast.CallExpr) string {
	if fn := c.callee(call); fn != nil && strings.HasPrefix(fn.Pkg().Path(), mongoPath) {
		return fn.Name()
	}
	return ""
}

// mongoVerb says what a collection's method, or a bulk write's model, does.
func mongoVerb(name string) string {
	name = strings.TrimPrefix(strings.TrimPrefix(name, "New"), "FindOneAnd")
	for prefix, verb := range map[string]string{
		"Update": "updates", "Replace": "replaces documents of", "Delete": "deletes from", "Insert": "inserts into", "Drop": "drops",
	} {
		if strings.HasPrefix(name, prefix) {
			return verb
		}
	}
	return ""
}

// collections returns the names that a *mongo.Collection may have.
func (c *checker) collections(e ast.Expr) (names []string) {
	for _, call := range c.chain(e) {
		if c.mongoName(call) == "Collection" && len(call.Args) > 0 {
			names = append(names, c.texts(call.Args[0])...)
		} else if fn := c.callee(call); fn != nil {
			names = append(names, c.fill(c.summaryOf(fn).Collections, fn.Signature(), call, nil)...)
		}
	}
	for _, source := range c.sources(e) {
		names = append(names, c.summaryOfVariable(source).Collections...)
	}
	return names
}

func (c *checker) checkMongo(call *ast.CallExpr) {
	name, receiver := c.mongoName(call), c.receiver(call)
	if name == "" || receiver == nil {
		return
	}
	if _, owner := nameOf(deref(c.callee(call).Signature().Recv().Type())); owner != "Collection" {
		return
	}
	if name == "Aggregate" && len(call.Args) > 1 {
		c.checkPipeline(nameIn(call).Pos(), call.Args[1])
	}
	for _, table := range c.collections(receiver) {
		pos, verb := nameIn(call).Pos(), mongoVerb(name)
		switch {
		case name == "BulkWrite" && len(call.Args) > 1:
			c.checkModels(pos, table, call.Args[1], map[ast.Expr]bool{})
		case verb == "updates" && len(call.Args) > 2:
			c.checkUpdate(pos, table, call.Args[2])
			for _, option := range call.Args[3:] {
				c.checkModifiers(pos, table, option)
			}
		case verb != "":
			c.checkWrite(pos, "MongoDB", sqlWrite{verb: verb, table: table})
		}
	}
}

// checkPipeline checks where an aggregation writes its result.
func (c *checker) checkPipeline(pos token.Pos, pipeline ast.Expr) {
	for _, stage := range c.members(pipeline, 0) {
		if !among(stage.key, "$out", "$merge") {
			continue
		}
		tables := c.texts(stage.value)
		for _, option := range c.members(stage.value, 0) {
			if among(option.key, "into", "coll") {
				tables = c.texts(option.value)
			}
		}
		for _, table := range tables {
			c.checkWrite(pos, "MongoDB", sqlWrite{verb: "replaces documents of", table: table})
		}
	}
}

// checkModels checks the list that is given to BulkWrite.
func (c *checker) checkModels(pos token.Pos, table string, e ast.Expr, seen map[ast.Expr]bool) {
	for _, source := range c.follow(e, seen) {
		var inner []ast.Expr
		if call, ok := source.(*ast.CallExpr); ok && c.isBuiltin(call, "append") {
			inner = call.Args
		}
		pkg, model := nameOf(deref(c.TypesInfo.TypeOf(source)))
		literal, isLiteral := source.(*ast.CompositeLit)
		verb := mongoVerb(model)
		switch {
		case !strings.HasPrefix(pkg, mongoPath) || verb == "":
			if isLiteral {
				inner = literal.Elts
			}
		case verb != "updates":
			c.checkWrite(pos, "MongoDB", sqlWrite{verb: verb, table: table})
		case isLiteral:
			for _, m := range c.members(literal, 0) {
				if m.key == "update" {
					c.checkUpdate(pos, table, m.value)
				}
			}
		default:
			c.checkModifiers(pos, table, source)
		}
		for _, e := range inner {
			c.checkModels(pos, table, e, seen)
		}
	}
}

// checkModifiers checks the chain that builds an update's model or its options.
func (c *checker) checkModifiers(pos token.Pos, table string, e ast.Expr) {
	for _, call := range c.chain(e) {
		name := c.mongoName(call)
		switch {
		case name == "SetUpdate":
			c.checkUpdate(pos, table, call.Args[0])
		case name == "SetUpsert" && c.TypesInfo.Types[call.Args[0]].Value != nil && c.TypesInfo.Types[call.Args[0]].Value.String() == "true":
			c.checkWrite(pos, "MongoDB", sqlWrite{verb: "upserts into", table: table})
		}
	}
}

// checkUpdate checks an update document or pipeline.
func (c *checker) checkUpdate(pos token.Pos, table string, update ast.Expr) {
	w := sqlWrite{verb: "updates", table: table}
	for _, operator := range c.members(update, 0) {
		if among(operator.key, "$replaceRoot", "$replaceWith", "$project") {
			w.verb = "replaces documents of"
		}
		if operator.key == "$unset" && operator.value != nil && len(c.members(operator.value, 0)) == 0 {
			w.columns = append(w.columns, c.names([]ast.Expr{operator.value})...) // a pipeline lists names
		}
		for _, field := range c.members(operator.value, 0) {
			column, _, _ := strings.Cut(field.key, ".")
			w.columns = append(w.columns, column)
			if operator.key == "$rename" {
				w.columns = append(w.columns, c.texts(field.value)...)
			}
		}
	}
	c.checkWrite(pos, "MongoDB", w)
}
