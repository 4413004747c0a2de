package sqlite

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/mortise-engine/mortise/internal/store"
)

// table holds the statements of one kind, which are rendered once. In a write,
// the parameters are the columns, then the new revision, then the expected one.
type table struct {
	*store.Kind
	name, byKey              string
	get, revision            string
	insertFresh, insert, put string
	remove, delete, add      string
	replacements             sync.Map // store.Columns to string
}

// update sets all columns but the kept ones, since SQLite rewrites the entry of
// every index that has a column which a statement names.
func (t *table) update(kept store.Columns) string {
	set := ""
	for i := t.KeyLen; i < len(t.Columns); i++ {
		if !kept.Has(i) {
			set += quote(t.Columns[i].Name) + " = ?, "
		}
	}
	return "UPDATE OR FAIL " + t.name + " SET " + set + "revision = ?" + t.byKey
}

func (t *table) replace(kept store.Columns) string {
	text, known := t.replacements.Load(kept)
	if !known {
		text, _ = t.replacements.LoadOrStore(kept, t.update(kept)+" AND revision = ?")
	}
	return text.(string)
}

func quote(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// list renders each column's name by the format, and joins them.
func list(columns []store.Column, format, separator string) string {
	parts := make([]string, len(columns))
	for i, c := range columns {
		parts[i] = fmt.Sprintf(format, quote(c.Name))
	}
	return strings.Join(parts, separator)
}

func (f *file) table(kind *store.Kind) *table {
	if t, ok := f.tables.Load(kind); ok {
		return t.(*table)
	}
	t := &table{Kind: kind, name: quote(kind.Name)}
	key := kind.Columns[:kind.KeyLen]
	all := append(slices.Clip(kind.Columns), store.Column{Name: "revision"})
	rest := all[kind.KeyLen:]
	t.byKey = " WHERE " + list(key, "%s = ?", " AND ")
	onConflict := " ON CONFLICT (" + list(key, "%s", ", ") + ") DO "
	last := quote(kind.Columns[len(kind.Columns)-1].Name)

	t.get = "SELECT " + list(all, "%s", ", ") + " FROM " + t.name + t.byKey
	t.revision = "SELECT revision FROM " + t.name + t.byKey
	// OR FAIL spares SQLite a statement journal: a failure ends the transaction anyway.
	t.insertFresh = "INSERT OR FAIL INTO " + t.name + " (" + list(all, "%s", ", ") + ") VALUES (?" + strings.Repeat(", ?", len(all)-1) + ")"
	t.insert = t.insertFresh + onConflict + "NOTHING"
	t.put = t.insertFresh + onConflict + "UPDATE SET " + list(rest, "%[1]s = excluded.%[1]s", ", ")
	t.add = t.insertFresh + onConflict + fmt.Sprintf("UPDATE SET %[1]s = %[1]s + excluded.%[1]s RETURNING %[1]s", last)
	t.remove = "DELETE FROM " + t.name + t.byKey
	t.delete = t.remove + " AND revision = ?"
	f.tables.Store(kind, t)
	return t
}

// hasRowid is true where records may be large. Without a rowid, a record lives
// in its key's tree: one tree less to write, but every search that passes it
// reads it whole.
func hasRowid(kind *store.Kind) bool { return len(kind.LargeColumns()) > 0 }

func definition(c store.Column) string {
	switch c.Type {
	case store.Text:
		return quote(c.Name) + " TEXT NOT NULL DEFAULT ''"
	case store.Bytes:
		return quote(c.Name) + " BLOB NOT NULL DEFAULT x''"
	}
	return quote(c.Name) + " INTEGER NOT NULL DEFAULT 0"
}

// createTable puts large columns last, so that reading any other column skips their pages.
func createTable(kind *store.Kind) string {
	var small, large []string
	for i, c := range kind.Columns {
		if kind.IsLarge(i) {
			large = append(large, definition(c))
		} else {
			small = append(small, definition(c))
		}
	}
	parts := slices.Concat(small, []string{"revision INTEGER NOT NULL DEFAULT 1"}, large,
		[]string{"PRIMARY KEY (" + list(kind.Columns[:kind.KeyLen], "%s", ", ") + ")"})
	text := "CREATE TABLE IF NOT EXISTS " + quote(kind.Name) + " (\n  " + strings.Join(parts, ",\n  ") + "\n) STRICT"
	if !hasRowid(kind) {
		text += ", WITHOUT ROWID"
	}
	return text
}

func indexName(kind *store.Kind, index store.Index) string {
	name := kind.Name + ":" + strings.Join(index.Columns, ",")
	if index.Sparse != "" {
		name += ":" + index.Sparse
	}
	return name
}

func createIndex(kind *store.Kind, index store.Index) string {
	columns := make([]string, len(index.Columns))
	for i, name := range index.Columns {
		columns[i] = quote(name)
	}
	text := "CREATE INDEX IF NOT EXISTS " + quote(indexName(kind, index)) + " ON " + quote(kind.Name) + " (" + strings.Join(columns, ", ") + ")"
	if index.Sparse != "" {
		text += " WHERE " + isSet(kind, index.Sparse)
	}
	return text
}
