package postgres

import (
	"fmt"
	"hash/crc32"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/store"
)

// secondary is true of every row, and is the predicate of every secondary index.
// Only a query that states it can use one. So a statement by primary key never
// picks another index that starts with the tenant, which on a new table looks as
// cheap, and would then be read from end to end for as long as the plan is cached.
const secondary = `length("tenant") >= 0`

// snapshot stands for every column of a row, declared or not.
const snapshot = `sha256(convert_to(t::text, 'UTF8'))`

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
func definition(k *store.Kind) string {
	columns := make([]string, len(k.Columns))
	for i, c := range k.Columns {
		columns[i] = quote(c.Name) + " " + sqlType(c.Type)
		if c.Type == store.Text {
			columns[i] += ` COLLATE "C"`
		}
		columns[i] += " NOT NULL DEFAULT " + zero(c.Type)
	}
	name := quote(k.Name)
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

// table holds a kind's statements. Each of those in `many` takes one array for
// each column, so that it writes any number of rows, and those with a condition
// return the keys for which it held.
type table struct {
	get, add, replaceSnapshot string
	many                      map[store.Op]string
}

type tables struct{ byKind sync.Map }

func (ts *tables) of(k *store.Kind) *table {
	t, known := ts.byKind.Load(k)
	if !known {
		t, _ = ts.byKind.LoadOrStore(k, newTable(k))
	}
	return t.(*table)
}

func newTable(k *store.Kind) *table {
	name, key := quote(k.Name), k.Columns[:k.KeyLen]
	revision, expected := store.Column{Name: "revision", Type: store.Int}, store.Column{Name: "expected revision", Type: store.Int}
	with := func(columns []store.Column, more ...store.Column) []store.Column {
		return append(columns[:len(columns):len(columns)], more...)
	}
	arrays := func(columns []store.Column) string {
		parameters := make([]string, len(columns))
		for i, c := range columns {
			parameters[i] = fmt.Sprintf("$%d::%s[]", i+1, sqlType(c.Type))
		}
		return fmt.Sprintf("unnest(%s) v(%s)", strings.Join(parameters, ", "), each(columns, "%s", ", "))
	}
	numbered := func(columns []store.Column, first int, separator string) string {
		parts := make([]string, len(columns))
		for i, c := range columns {
			parts[i] = fmt.Sprintf("%s = $%d", quote(c.Name), first+i)
		}
		return strings.Join(parts, separator)
	}
	all, rest := with(k.Columns, revision), with(k.Columns[k.KeyLen:], revision)
	// With a plain "=", the planner may read the whole index in the outer loop. It
	// does so for a table that it last saw nearly empty, and the plan outlives that.
	keys, same := each(key, "%s", ", "), each(key, "t.%[1]s = ANY(ARRAY[v.%[1]s])", " AND ")
	unchanged, returning := same+` AND t.revision = v."expected revision"`, " RETURNING "+each(key, "t.%s", ", ")
	insert := fmt.Sprintf("INSERT INTO %s AS t (%s) SELECT * FROM %s", name, each(all, "%s", ", "), arrays(all))
	counter := quote(k.Columns[len(k.Columns)-1].Name)
	parameters := ""
	for i := range key {
		parameters += fmt.Sprintf("$%d, ", i+1)
	}
	return &table{
		get: fmt.Sprintf("SELECT %s FROM %s WHERE %s", each(all, "%s", ", "), name, numbered(key, 1, " AND ")),
		add: fmt.Sprintf("INSERT INTO %s AS t (%s, %s) VALUES (%s$%d) ON CONFLICT (%[2]s) DO UPDATE SET %[3]s = t.%[3]s + excluded.%[3]s RETURNING %[3]s",
			name, keys, counter, parameters, len(key)+1),
		replaceSnapshot: fmt.Sprintf("UPDATE %s t SET %s WHERE %s AND %s = $%d%s",
			name, numbered(rest, len(key)+1, ", "), numbered(key, 1, " AND "), snapshot, len(all)+1, returning),
		many: map[store.Op]string{
			store.Insert:      insert + " ON CONFLICT (" + keys + ") DO NOTHING" + returning,
			store.InsertFresh: insert,
			store.Put:         insert + " ON CONFLICT (" + keys + ") DO UPDATE SET " + each(rest, "%[1]s = excluded.%[1]s", ", "),
			store.Replace:     fmt.Sprintf("UPDATE %s t SET %s FROM %s WHERE %s%s", name, each(rest, "%[1]s = v.%[1]s", ", "), arrays(with(all, expected)), unchanged, returning),
			store.Delete:      fmt.Sprintf("DELETE FROM %s t USING %s WHERE %s%s", name, arrays(with(key, expected)), unchanged, returning),
			store.Remove:      fmt.Sprintf("DELETE FROM %s t USING %s WHERE %s", name, arrays(key), same),
			store.Check:       fmt.Sprintf("SELECT %s FROM %s t, %s WHERE %s FOR SHARE OF t", each(key, "t.%s", ", "), name, arrays(with(key, expected)), unchanged),
			store.Verify: fmt.Sprintf(`SELECT %s FROM %s WHERE coalesce((SELECT revision FROM %s t WHERE %s), 0) = v."expected revision"`,
				each(key, "v.%s", ", "), arrays(with(key, expected)), name, same),
		},
	}
}
