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

func columnDefinition(c store.Column) string {
	text := quote(c.Name) + " " + sqlType(c.Type)
	if c.Type == store.Text {
		text += ` COLLATE "C"`
	}
	return text + " NOT NULL DEFAULT " + zero(c.Type)
}

// createTable returns the statements that create a kind's table and its indexes.
func createTable(table string, k *store.Kind) string {
	columns := make([]string, len(k.Columns))
	for i, c := range k.Columns {
		columns[i] = columnDefinition(c)
	}
	// Free space in each page lets an update that changes no indexed column skip the indexes.
	fill := 70
	switch {
	case k.Rewritten: // one flush may update all the rows of a page
		fill = 45
	case k.Partitioned() && len(k.Columns) == k.KeyLen+1: // it has nothing to update
		fill = 100
	}
	script := fmt.Sprintf("CREATE TABLE IF NOT EXISTS %s (%s, revision bigint NOT NULL DEFAULT 1, PRIMARY KEY (%s)) WITH (fillfactor = %d);\n",
		table, strings.Join(columns, ", "), each(k.Columns[:k.KeyLen], "%s", ", "), fill)
	for _, index := range k.Indexes {
		script += "CREATE INDEX IF NOT EXISTS " + indexDefinition(table, k, index) + ";\n"
	}
	return script
}

func indexName(k *store.Kind, index store.Index) string {
	name := k.Name + "_by_" + strings.Join(index.Columns, "_")
	if index.Sparse != "" {
		name += "_if_" + index.Sparse
	}
	if len(name) > 63 {
		name = fmt.Sprintf("%s_%08x", name[:54], crc32.ChecksumIEEE([]byte(name)))
	}
	return name
}

// indexDefinition returns a CREATE INDEX statement from the index's name on.
func indexDefinition(table string, k *store.Kind, index store.Index) string {
	columns := make([]string, len(index.Columns))
	for i, column := range index.Columns {
		columns[i] = quote(column)
	}
	where := secondary
	if index.Sparse != "" {
		where += " AND " + isSet(k, index.Sparse)
	}
	return fmt.Sprintf("%s ON %s (%s) WHERE %s", quote(indexName(k, index)), table, strings.Join(columns, ", "), where)
}

func isSet(k *store.Kind, column string) string {
	return quote(column) + " > " + zero(k.Columns[k.Column(column)].Type)
}
