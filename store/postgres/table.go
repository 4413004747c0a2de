package postgres

import (
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/store"
)

// secondary is true of every row, and is the predicate of every secondary index.
// Only a query that states it can use one. So a statement by primary key never
// picks another index that starts with the tenant, which on a new table looks as
// cheap, and would then be read from end to end for as long as the plan is cached.
const secondary = `length("tenant") >= 0`

func quote(name string) string { return pgx.Identifier{name}.Sanitize() }

func sqlType(t store.Type) string {
	return [...]string{store.Text: "text", store.Int: "bigint", store.Bool: "boolean", store.Bytes: "bytea"}[t]
}

func zero(t store.Type) string {
	return [...]string{store.Text: "''", store.Int: "0", store.Bool: "false", store.Bytes: "''"}[t]
}

// each formats every column, given its quoted name as %[1]s, and joins the results.
func each(columns []store.Column, format, separator string) string {
	parts := make([]string, len(columns))
	for i, c := range columns {
		parts[i] = fmt.Sprintf(format, quote(c.Name))
	}
	return strings.Join(parts, separator)
}

// definition returns the statements that create whatever a kind's table lacks.
func definition(name string, k *store.Kind) string {
	columns := make([]string, len(k.Columns))
	for i, c := range k.Columns {
		columns[i] = quote(c.Name) + " " + sqlType(c.Type)
		if c.Type == store.Text {
			columns[i] += ` COLLATE "C"`
		}
		columns[i] += " NOT NULL DEFAULT " + zero(c.Type)
	}
	// Free space in each page lets an update that changes no indexed column skip the indexes.
	script := fmt.Sprintf("CREATE TABLE IF NOT EXISTS %s (%s, revision bigint NOT NULL DEFAULT 1, PRIMARY KEY (%s)) WITH (fillfactor = 70);\n",
		name, strings.Join(columns, ", "), each(k.Columns[:k.KeyLen], "%s", ", "))
	if rest := columns[k.KeyLen:]; len(rest) > 0 {
		script += "ALTER TABLE " + name + " ADD IF NOT EXISTS " + strings.Join(rest, ", ADD IF NOT EXISTS ") + ";\n"
	}
	for _, index := range k.Indexes {
		on := make([]store.Column, len(index.Columns))
		for i, column := range index.Columns {
			on[i].Name = column
		}
		where, label := secondary, k.Name+"_by_"+strings.Join(index.Columns, "_")
		if index.Sparse != "" {
			where, label = where+" AND "+isSet(k, index.Sparse), label+"_if_"+index.Sparse
		}
		if len(label) > 63 {
			label = fmt.Sprintf("%s_%08x", label[:54], crc32.ChecksumIEEE([]byte(label)))
		}
		script += fmt.Sprintf("CREATE INDEX IF NOT EXISTS %s ON %s (%s) WHERE %s;\n", quote(label), name, each(on, "%s", ", "), where)
	}
	return script
}

func isSet(k *store.Kind, column string) string {
	return quote(column) + " > " + zero(k.Columns[k.Column(column)].Type)
}
