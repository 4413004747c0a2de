package project

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/engine"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func fixture(version int) string { return fmt.Sprintf("testdata/format%d.sql", version) }

// restore returns the path of a new SQLite database with a format's fixture. With -update,
// it first writes the fixture if that is missing, and is of the format that this code stores.
func restore(t *testing.T, version int) (path string) {
	writers := map[int]func(*testing.T, string){2: writeFormat2}
	if _, err := os.Stat(fixture(version)); errors.Is(err, fs.ErrNotExist) {
		if !*update || writers[version] == nil {
			t.Fatalf("%s is missing. If a release has stored that format, get the file back from the history. "+
				"If none has, give the format a writer in restore, and run this package's tests with -update.", fixture(version))
		}
		written := sqliteFile{t, filepath.Join(t.TempDir(), "written.db")}
		if !t.Run("write", func(t *testing.T) { writers[version](t, "sqlite:"+written.path) }) {
			t.FailNow()
		}
		if stored := written.version(); stored != version {
			t.Fatalf("this code stores format %d, and so cannot write %s; get the file back from the history", stored, fixture(version))
		}
		et.OK(t, os.WriteFile(fixture(version), []byte(written.dump()), 0o644))
	}
	restored := sqliteFile{t, filepath.Join(t.TempDir(), "restored.db")}
	restored.with(func(db *sql.DB) {
		et.Must(db.ExecContext(t.Context(), string(et.Must(os.ReadFile(fixture(version)))(t))))(t)
	})
	return restored.path
}

// sqliteFile is a database on which no engine runs.
type sqliteFile struct {
	t    *testing.T
	path string
}

// newDatabase returns a database with the tables that this code declares.
func newDatabase(t *testing.T) sqliteFile {
	f := sqliteFile{t, filepath.Join(t.TempDir(), "new.db")}
	n := et.NewCluster(t, "sqlite:"+f.path).Node(engine.Manual)
	et.OK(t, errors.Join(n.Engine.Close(), n.DB.Close()))
	return f
}

func (f sqliteFile) with(use func(*sql.DB)) {
	db := et.Must(sql.Open("sqlite", f.path))(f.t)
	defer func() { et.OK(f.t, db.Close()) }()
	use(db)
}

// column runs a query that selects one column.
func (f sqliteFile) column(query string, args ...any) (all []string) {
	f.with(func(db *sql.DB) {
		rows := et.Must(db.QueryContext(f.t.Context(), query, args...))(f.t)
		defer rows.Close()
		for rows.Next() {
			all = append(all, "")
			et.OK(f.t, rows.Scan(&all[len(all)-1]))
		}
		et.OK(f.t, rows.Err())
	})
	return all
}

func (f sqliteFile) version() (version int) {
	f.with(func(db *sql.DB) {
		et.OK(f.t, db.QueryRowContext(f.t.Context(), "SELECT version FROM mortise_schema").Scan(&version))
	})
	return version
}

func (f sqliteFile) tables() []string {
	return f.column("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
}

func (f sqliteFile) filledTables() []string {
	var queries []string
	for _, table := range f.tables() {
		queries = append(queries, fmt.Sprintf("SELECT DISTINCT '%s' FROM %[1]s", table))
	}
	return f.column(strings.Join(queries, " UNION ALL "))
}

// layout has a line for each column of a table or a view, and for each index, whose name lists its columns.
func (f sqliteFile) layout() []string {
	return f.column(`
		SELECT trim(format('column %s.%s %s', s.name, c.name, c.type)) || iif(c.pk, ', part ' || c.pk || ' of the key', '')
		FROM sqlite_schema s, pragma_table_info(s.name) c WHERE s.type IN ('table', 'view') AND s.name NOT LIKE 'sqlite%'
		UNION SELECT 'index ' || name FROM sqlite_schema WHERE type = 'index' AND name NOT LIKE 'sqlite%'`)
}

// dump returns the database as SQL.
func (f sqliteFile) dump() string {
	statements := append([]string{"BEGIN"}, f.column("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite%'")...)
	for _, table := range f.filledTables() {
		values := f.column(`SELECT 'quote("' || name || '")' FROM pragma_table_info(?)`, table)
		rows := f.column(fmt.Sprintf(`SELECT '(' || %s || ')' FROM %s`, strings.Join(values, " || ',' || "), table))
		statements = append(statements, "INSERT INTO "+table+" VALUES\n"+strings.Join(rows, ",\n"))
	}
	return strings.Join(append(statements, "COMMIT"), ";\n") + ";\n"
}
