package postgres

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/mortise-engine/mortise/internal/store"
)

// shortWait is how long a change waits for a lock, while others queue behind it. It is
// below a node's own lock_timeout, so that no read fails.
const shortWait = "SET LOCAL lock_timeout = '60ms';\n"

// existingTable is what the catalog has for a kind. Columns is empty if that is nothing.
type existingTable struct {
	Columns []string
	// Indexes lists the engine's secondary indexes, and Valid those whose build has ended.
	Indexes, Valid []string
}

const tablesQuery = `SELECT
	ARRAY(SELECT attname::text FROM pg_catalog.pg_attribute WHERE attrelid = to_regclass(name) AND attnum > 0 AND NOT attisdropped),
	own.indexes, own.valid
FROM unnest($1::text[]) WITH ORDINALITY AS wanted(name, place), LATERAL (
	SELECT array_agg(relname::text) AS indexes, array_agg(relname::text) FILTER (WHERE indisvalid) AS valid
	FROM pg_catalog.pg_index JOIN pg_catalog.pg_class c ON c.oid = indexrelid
	WHERE indrelid = to_regclass(name) AND relname LIKE 'mortise\_%\_by\_%' AND pg_get_expr(indpred, indrelid) LIKE '%length(tenant) >= 0%'
) own ORDER BY place`

func (d *driver) Plan(ctx context.Context, kinds []*store.Kind) ([]store.Change, error) {
	tables := make([]string, len(kinds))
	for i, kind := range kinds {
		tables[i] = d.statements.table(kind)
	}
	rows, _ := d.pool.Query(ctx, tablesQuery, tables) // its error is that of the rows
	existing, err := pgx.CollectRows(rows, pgx.RowToStructByPos[existingTable])
	if err != nil {
		return nil, classify(err)
	}
	var (
		missing []*store.Kind
		changes []store.Change
	)
	for i, kind := range kinds {
		if len(existing[i].Columns) == 0 {
			missing = append(missing, kind)
		} else {
			changes = slices.Concat(changes, d.planColumns(kind, existing[i]), d.planIndexes(kind, existing[i]))
		}
	}
	if len(missing) > 0 {
		var role string
		if err := d.pool.QueryRow(ctx, "SELECT current_user::text").Scan(&role); err != nil {
			return nil, classify(err)
		}
		changes = append(changes, d.createTables(missing, role))
	}
	slices.SortStableFunc(changes, func(a, b store.Change) int { return int(a.Action) - int(b.Action) })
	return changes, nil
}

// createTables is one transaction, since nobody waits for a table that is not there.
// The tables of a script are the administrator's, so it opens them to the engine's role.
func (d *driver) createTables(kinds []*store.Kind, role string) store.Change {
	var create, grant string
	var names []string
	for _, kind := range kinds {
		table := d.statements.table(kind)
		create += createTable(table, kind)
		grant += fmt.Sprintf("GRANT SELECT, INSERT, UPDATE, DELETE ON %s TO %s;\n", table, quote(role))
		names = append(names, kind.Name)
	}
	return store.Change{
		Action: store.CreateTables, Description: store.Describe("create", "table", names...), Script: create + grant,
		Apply: func(ctx context.Context) error { return d.transactDDL(ctx, create) },
	}
}

// planColumns changes only the catalog, because every default is a constant.
func (d *driver) planColumns(kind *store.Kind, existing existingTable) []store.Change {
	var names, clauses []string
	for _, c := range kind.Columns {
		if !slices.Contains(existing.Columns, c.Name) {
			names, clauses = append(names, c.Name), append(clauses, "ADD IF NOT EXISTS "+columnDefinition(c))
		}
	}
	if len(names) == 0 {
		return nil
	}
	table := d.statements.table(kind)
	// Readers wait for the lock until the commit ends, so that need not wait for the disk.
	// A later commit that uses the column makes it durable.
	alter := "SET LOCAL synchronous_commit = off;\nALTER TABLE " + table + " " + strings.Join(clauses, ", ") + ";\n"
	return []store.Change{d.locking(store.AddColumns, store.Describe("add", "column", names...)+" to "+kind.Name, alter, table)}
}

// locking returns a change whose statements hold up the writers of some tables.
//
// Autovacuum gives way only to someone who has waited for a second. So the change first
// waits for a lock that excludes autovacuum and no writer.
func (d *driver) locking(action store.Action, description, statements string, tables ...string) store.Change {
	statements = "SET LOCAL lock_timeout = '5s';\nLOCK TABLE " + strings.Join(tables, ", ") + " IN SHARE UPDATE EXCLUSIVE MODE;\n" + shortWait + statements
	tag := "$retry$"
	for strings.Contains(statements, tag) { // in the name of the schema
		tag = tag[:len(tag)-1] + "_$"
	}
	return store.Change{
		Action: action, Description: description,
		Script: "DO " + tag + " BEGIN LOOP BEGIN\n" + statements + "EXIT;\nEXCEPTION WHEN lock_not_available THEN PERFORM pg_sleep(1); END; END LOOP; END " + tag + ";\n",
		Apply:  func(ctx context.Context) error { return d.transactDDL(ctx, statements) },
	}
}

func (d *driver) planIndexes(kind *store.Kind, existing existingTable) (changes []store.Change) {
	drop := func(name string) string {
		return "DROP INDEX CONCURRENTLY IF EXISTS " + d.statements.schema + "." + quote(name)
	}
	var declared []string
	for _, index := range kind.Indexes {
		name := indexName(kind, index)
		declared = append(declared, name)
		if slices.Contains(existing.Valid, name) {
			continue
		}
		// A build that was interrupted leaves an index that no query uses.
		create := "CREATE INDEX CONCURRENTLY " + indexDefinition(d.statements.table(kind), kind, index)
		changes = append(changes, d.concurrent(store.BuildIndex, store.Describe("build", "index", name), drop(name), create))
	}
	for _, name := range existing.Indexes {
		if !slices.Contains(declared, name) {
			changes = append(changes, d.concurrent(store.DropIndex, store.Describe("drop", "index", name), drop(name)))
		}
	}
	return changes
}

// concurrent returns a change whose statements cannot be in a transaction. They wait
// for the transactions that are open, and no writer waits for them.
func (d *driver) concurrent(action store.Action, description string, statements ...string) store.Change {
	const patient = "SET lock_timeout = 0;\nSET statement_timeout = 0;\n"
	script := patient + strings.Join(statements, ";\n") + ";\n"
	if !d.pooled { // behind a pooler, a setting would stay on another client's connection
		statements = append([]string{patient}, statements...)
	}
	return store.Change{
		Action: action, Description: description, Script: script, Optional: action == store.DropIndex,
		Apply: func(ctx context.Context) error {
			return d.dedicated(ctx, func(conn *pgx.Conn) error {
				for _, statement := range statements {
					if _, err := conn.Exec(ctx, statement); err != nil {
						return classifyDDL(err)
					}
				}
				return nil
			})
		},
	}
}

// transactDDL sends its statements in one message, which makes them one transaction
// that never waits for this process.
func (d *driver) transactDDL(ctx context.Context, statements string) error {
	_, err := d.pool.Exec(ctx, statements)
	return classifyDDL(err)
}

func classifyDDL(err error) error {
	const uniqueViolation, duplicateTable = "23505", "42P07"
	switch server, ok := errors.AsType[*pgconn.PgError](err); {
	case ok && server.Code == insufficientPrivilege:
		return fmt.Errorf("%w (%s)", store.ErrDenied, server.Message)
	case ok && (server.Code == uniqueViolation || server.Code == duplicateTable):
		// The server finishes the statement of a process that was killed, which may have made the same thing meanwhile.
		return fmt.Errorf("%w: %w", store.ErrBusy, err)
	}
	return classify(err)
}
