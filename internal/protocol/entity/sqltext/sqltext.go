// Package sqltext writes the SQL that SQLite and PostgreSQL have in common.
// Parameters are $1, $2 and so on in both.
package sqltext

import (
	"fmt"
	"strings"

	"github.com/mortise-engine/mortise/internal/protocol/entity"
)

// Name quotes an identifier.
func Name(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

func literal(text string) string { return `'` + strings.ReplaceAll(text, `'`, `''`) + `'` }

// Expand fills a statement's {placeholders} with the names of t. Those that
// start with "guard" name a trigger or a function.
func Expand(t *entity.Table, statement string) string {
	edges := make([]string, len(t.Edges))
	for i, e := range t.Edges {
		edges[i] = fmt.Sprintf("(%s, %s, %s)", literal(e.Transition), literal(e.From), literal(e.To))
	}
	pairs := []string{
		"{table}", Name(t.Name), "{log}", Name(t.Log), "{id}", Name(t.ID), "{tenant}", Name(t.Tenant),
		"{state}", Name(t.State), "{revision}", Name(t.Revision),
		"{name}", t.Name, "{first}", literal(t.States[0]), "{edges}", "VALUES " + strings.Join(edges, ", "),
		"{entry}", "tenant, id, revision, transition, from_state, to_state, at",
	}
	for _, suffix := range []string{"insert", "update", "delete", "wipe", "row", "append", "edit", "erase"} {
		pairs = append(pairs, "{guard_"+suffix+"}", Name("mortise_"+t.Name+"_"+suffix))
	}
	return strings.NewReplacer(pairs...).Replace(statement)
}

// Columns defines the fields' columns, each on a line that ends with a comma.
func Columns(t *entity.Table, types map[entity.Kind]string) string {
	var out strings.Builder
	for _, c := range t.Columns {
		fmt.Fprintf(&out, "\n  %s %s", Name(c.Name), types[c.Kind])
		if !c.Nullable {
			out.WriteString(" NOT NULL")
		}
		out.WriteByte(',')
	}
	return out.String()
}

// Write returns the one conditional write of a change, with its arguments. Each
// column is qualified, or SQLite would take a missing one for a string.
func Write(t *entity.Table, c entity.Change) (statement string, args []any) {
	if c.Transition == entity.Create {
		args = []any{c.Tenant, c.ID, c.To, c.Revision}
		names, params := "", ""
		for i, column := range c.Columns {
			args = append(args, c.Values[i])
			names += ", " + Name(column)
			params += fmt.Sprintf(", $%d", len(args))
		}
		return Expand(t, `INSERT INTO {table} ({tenant}, {id}, {state}, {revision}`+names+`) VALUES ($1, $2, $3, $4`+params+`)`), args
	}
	const where = ` WHERE {table}.{tenant} = $1 AND {table}.{id} = $2 AND {table}.{state} = $3 AND {table}.{revision} = $4`
	args = []any{c.Tenant, c.ID, c.From, c.Revision - 1}
	if c.Transition == entity.Delete {
		return Expand(t, `DELETE FROM {table}`+where), args
	}
	args = append(args, c.To, c.Revision)
	set := `UPDATE {table} SET {state} = $5, {revision} = $6`
	for i, column := range c.Columns {
		args = append(args, c.Values[i])
		set += fmt.Sprintf(", %s = $%d", Name(column), len(args))
	}
	return Expand(t, set+where), args
}

// Targets returns an empty row of t, and the places into which to scan it.
func Targets(t *entity.Table) (*entity.Row, []any) {
	row := &entity.Row{Values: make([]any, len(t.Columns))}
	targets := []any{&row.State, &row.Revision}
	for i := range row.Values {
		targets = append(targets, &row.Values[i])
	}
	return row, targets
}
