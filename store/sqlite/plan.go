package sqlite

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/store"
)

// Plan gives each table and index a transaction of its own, so that other writers
// get their turn in between.
func (f *file) Plan(ctx context.Context, kinds []*store.Kind) (changes []store.Change, err error) {
	var missing, create []string
	for _, kind := range kinds {
		columns, err := f.names(ctx, "SELECT name FROM pragma_table_info(?)", kind.Name)
		if err != nil {
			return nil, err
		}
		if len(columns) == 0 {
			missing, create = append(missing, kind.Name), append(create, createTable(kind))
			for _, index := range kind.Indexes {
				create = append(create, createIndex(kind, index))
			}
			continue
		}
		indexes, err := f.names(ctx, "SELECT name FROM sqlite_schema WHERE type = 'index' AND tbl_name = ?", kind.Name)
		if err != nil {
			return nil, err
		}
		changes = slices.Concat(changes, f.planColumns(kind, columns), f.planIndexes(kind, indexes))
	}
	if len(missing) > 0 {
		changes = append(changes, f.change(store.CreateTables, store.Describe("create", "table", missing...), create...))
	}
	slices.SortStableFunc(changes, func(a, b store.Change) int { return int(a.Action) - int(b.Action) })
	return changes, nil
}

func (f *file) names(ctx context.Context, query string, args ...any) (names []string, err error) {
	res, err := f.readers.query(ctx, query, args...)
	for _, row := range res.rows {
		names = append(names, row[0].(string))
	}
	return names, f.explain(err)
}

func (f *file) planColumns(kind *store.Kind, existing []string) []store.Change {
	var names, statements []string
	for _, c := range kind.Columns {
		if !slices.Contains(existing, c.Name) {
			names, statements = append(names, c.Name), append(statements, "ALTER TABLE "+quote(kind.Name)+" ADD COLUMN "+definition(c))
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []store.Change{f.change(store.AddColumns, store.Describe("add", "column", names...)+" to "+kind.Name, statements...)}
}

func (f *file) planIndexes(kind *store.Kind, existing []string) (changes []store.Change) {
	var declared []string
	for _, index := range kind.Indexes {
		name := indexName(kind, index)
		declared = append(declared, name)
		if !slices.Contains(existing, name) {
			changes = append(changes, f.change(store.BuildIndex, store.Describe("build", "index", name), createIndex(kind, index)))
		}
	}
	for _, name := range existing {
		if strings.HasPrefix(name, kind.Name+":") && !slices.Contains(declared, name) {
			changes = append(changes, f.change(store.DropIndex, store.Describe("drop", "index", name), "DROP INDEX IF EXISTS "+quote(name)))
		}
	}
	return changes
}

// PlanSeal returns one transaction. A node of format 1 checks a slot by a SELECT, which
// fires no trigger. So a view takes that table's place, and fails by quoting a bad JSON path.
func (f *file) PlanSeal(ctx context.Context) ([]store.Change, error) {
	sealed, err := f.names(ctx, "SELECT name FROM sqlite_schema WHERE type = 'view' AND name = ?", store.Format1Slots)
	if err != nil || len(sealed) > 0 {
		return nil, err
	}
	refuse := func(table, event, when string) string {
		return fmt.Sprintf("CREATE TRIGGER %s BEFORE %s ON %s WHEN %s BEGIN SELECT RAISE(ABORT, '%s'); END",
			quote(table+"_sealed_"+strings.ToLower(event)), event, quote(table), when, store.Format1Refusal)
	}
	statements := []string{
		refuse(store.Format1Lanes, "INSERT", "true"),
		refuse(store.Format1Lanes, "UPDATE", "true"),
		"DROP TABLE " + store.Format1Slots,
		fmt.Sprintf("CREATE VIEW %s AS SELECT %[2]s AS tenant, %[2]s AS slot, 0 AS barrier, %[2]s AS revision",
			store.Format1Slots, "json_extract('{}', '"+store.Format1Refusal+"')"),
	}
	for _, table := range store.Format1Guarded() {
		older := fmt.Sprint("NEW.revision BETWEEN 2 AND ", store.FirstRevision)
		statements = append(statements, refuse(table, "INSERT", older), refuse(table, "UPDATE", older+" AND NEW.revision <> OLD.revision"))
	}
	return []store.Change{f.change(store.Seal, store.Format1Sealing, statements...)}, nil
}

// change runs its statements in one transaction.
func (f *file) change(action store.Action, description string, statements ...string) store.Change {
	apply := func(ctx context.Context) error {
		if err := f.writer.begin(ctx, flushWait); err != nil {
			return f.explain(err)
		}
		for _, text := range statements {
			if _, err := f.writer.exec(ctx, text); err != nil {
				_ = f.writer.end(ctx, false) // a rollback reports nothing
				return f.explainWait(err)
			}
		}
		return f.explainWait(f.writer.end(ctx, true))
	}
	script := "BEGIN IMMEDIATE;\n" + strings.Join(statements, ";\n") + ";\nCOMMIT;\n"
	return store.Change{Action: action, Description: description, Script: script, Apply: apply}
}
