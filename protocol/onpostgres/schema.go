package onpostgres

import (
	"context"
	_ "embed"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/protocol/entity"
	"github.com/mortise-engine/mortise/internal/protocol/entity/sqltext"
)

//go:embed guards.sql
var guards string

func (backend) Schema(t *entity.Table) (string, error) {
	columns := sqltext.Columns(t, map[entity.Kind]string{
		entity.Text: "text", entity.Int: "bigint", entity.Float: "double precision", entity.Bool: "boolean",
		entity.Time: "timestamptz", entity.Bytes: "bytea", entity.JSON: "json",
	})
	return sqltext.Expand(t, `-- Run this in one transaction.
-- A new table must not hide one that is further along search_path.
DO $$
DECLARE
  path text := current_setting('search_path');
  existing record;
BEGIN
  PERFORM set_config('mortise.search_path', path, true);
  SELECT nspname, pg_has_role(relowner, 'USAGE') AS owned INTO existing
  FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = to_regclass('{table}') AND nspname <> current_schema();
  IF FOUND AND existing.owned AND current_schema() = current_user AND path ~ '^"?[$]user' THEN
    PERFORM set_config('search_path', quote_ident(existing.nspname) || ', ' || path, true);
  ELSIF FOUND THEN
    RAISE 'mortise: {name}: the table is in the schema %, but search_path starts with %; name only the one that you mean', existing.nspname, current_schema();
  END IF;
END $$;

-- The lock makes processes that start together take turns.
SELECT pg_advisory_xact_lock(hashtext('mortise_protocol'), hashtext(current_schema()));

CREATE TABLE IF NOT EXISTS {table} (
  {id} text NOT NULL,
  {tenant} text NOT NULL,
  {state} text NOT NULL,
  {revision} bigint NOT NULL,`+columns+`
  PRIMARY KEY ({tenant}, {id})
);

CREATE TABLE IF NOT EXISTS {log} (
  tenant text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  revision bigint NOT NULL,
  transition text NOT NULL,
  from_state text NOT NULL,
  to_state text NOT NULL,
  at timestamptz NOT NULL,
  PRIMARY KEY (tenant, id, revision)
);

LOCK TABLE {table}, {log} IN SHARE ROW EXCLUSIVE MODE;

-- Rows that are older than the log are adopted, once: before it has entries or guards.
INSERT INTO {log} ({entry})
SELECT {tenant}::text, {id}::text, {revision}, 'Adopt', '', {state}::text, now() FROM {table}
WHERE NOT EXISTS (SELECT FROM {log})
  AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = '{log}'::regclass AND tgname = 'mortise_append');

`+guards+`
SELECT set_config('search_path', current_setting('mortise.search_path'), true);
`), nil
}

func (b backend) Install(ctx context.Context, t *entity.Table) error {
	schema, err := b.Schema(t)
	if err != nil {
		return err
	}
	return b.atomically(ctx, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, schema); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, selectRow(t)+" LIMIT 0") // names a column that an older table lacks
		return err
	})
}
