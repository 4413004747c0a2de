package postgres

import (
	"context"
	"fmt"

	"github.com/mortise-engine/mortise/internal/store"
)

// The seal's statements take the schema, the lanes, the slots, and the refusal.
//
// A node of format 1 reads an error of class 57 as an outage, so its callers try again.
// It locks a slot by a SELECT, which fires no trigger, so a view takes that table's place.
const sealStatements = `CREATE OR REPLACE FUNCTION %[1]s.mortise_refuse() RETURNS bigint LANGUAGE plpgsql AS
  'BEGIN RAISE EXCEPTION ''%[4]s'' USING ERRCODE = ''57000''; END';
CREATE OR REPLACE FUNCTION %[1]s.mortise_refuse_write() RETURNS trigger LANGUAGE plpgsql AS
  'BEGIN RAISE EXCEPTION ''%[4]s'' USING ERRCODE = ''57000''; END';
CREATE TRIGGER mortise_sealed BEFORE INSERT OR UPDATE ON %[2]s EXECUTE FUNCTION %[1]s.mortise_refuse_write();
DROP TABLE %[3]s;
CREATE VIEW %[3]s AS SELECT %[1]s.mortise_refuse()::text AS tenant, %[1]s.mortise_refuse() AS slot,
  0::bigint AS barrier, %[1]s.mortise_refuse() AS revision;
GRANT SELECT, UPDATE ON %[3]s TO PUBLIC;
`

// guardStatements take the schema, a table, and the first revision of later formats.
const guardStatements = `CREATE TRIGGER mortise_sealed_insert AFTER INSERT ON %[2]s FOR EACH ROW
  WHEN (NEW.revision BETWEEN 2 AND %[3]d) EXECUTE FUNCTION %[1]s.mortise_refuse_write();
CREATE TRIGGER mortise_sealed_update AFTER UPDATE ON %[2]s FOR EACH ROW
  WHEN (NEW.revision BETWEEN 2 AND %[3]d AND NEW.revision <> OLD.revision) EXECUTE FUNCTION %[1]s.mortise_refuse_write();
`

// PlanSeal returns one transaction, whose locks wait for the transactions under way.
func (d *driver) PlanSeal(ctx context.Context) ([]store.Change, error) {
	schema := d.statements.schema
	table := func(name string) string { return schema + "." + quote(name) }
	lanes, slots, record := table(store.Format1Lanes), table(store.Format1Slots), table(store.Prefix+"schema")
	var sealed bool
	err := d.pool.QueryRow(ctx, "SELECT relkind = 'v' FROM pg_catalog.pg_class WHERE oid = to_regclass($1)", slots).Scan(&sealed)
	if err != nil || sealed {
		return nil, classify(err)
	}
	statements, tables := fmt.Sprintf(sealStatements, schema, lanes, slots, store.Format1Refusal), []string{lanes, slots, record}
	for _, name := range store.Format1Guarded() {
		statements, tables = statements+fmt.Sprintf(guardStatements, schema, table(name), store.FirstRevision), append(tables, table(name))
	}
	statements += "ALTER TABLE " + record + " DROP shape;\n"
	return []store.Change{d.locking(store.Seal, store.Format1Sealing, statements, tables...)}, nil
}
