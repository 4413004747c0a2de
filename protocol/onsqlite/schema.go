package onsqlite

import (
	"context"
	"database/sql"
	_ "embed"

	"github.com/mortise-engine/mortise/internal/protocol/entity"
	"github.com/mortise-engine/mortise/internal/protocol/entity/sqltext"
)

//go:embed guards.sql
var guards string

func (backend) Schema(t *entity.Table) (string, error) {
	columns := sqltext.Columns(t, map[entity.Kind]string{
		entity.Text: "TEXT", entity.Int: "INTEGER", entity.Float: "REAL", entity.Bool: "INTEGER",
		entity.Time: "TEXT", entity.Bytes: "BLOB", entity.JSON: "TEXT",
	})
	// Without a rowid there is no second key by which OR REPLACE could delete a row.
	return sqltext.Expand(t, `CREATE TABLE IF NOT EXISTS {table} (
  {id} TEXT NOT NULL,
  {tenant} TEXT NOT NULL,
  {state} TEXT NOT NULL,
  {revision} INTEGER NOT NULL,`+columns+`
  PRIMARY KEY ({tenant}, {id})
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS {log} (
  tenant TEXT NOT NULL,
  id TEXT NOT NULL,
  revision INTEGER NOT NULL,
  transition TEXT NOT NULL,
  from_state TEXT NOT NULL,
  to_state TEXT NOT NULL,
  at TEXT NOT NULL,
  PRIMARY KEY (tenant, id, revision)
) WITHOUT ROWID;

-- Rows that are older than the log are adopted, once: before it has entries or guards.
INSERT INTO {log} ({entry})
SELECT r.{tenant}, r.{id}, r.{revision}, 'Adopt', '', r.{state}, strftime('%Y-%m-%dT%H:%M:%fZ') FROM {table} r
WHERE NOT EXISTS (SELECT 1 FROM {log})
  AND NOT EXISTS (SELECT 1 FROM sqlite_master WHERE type = 'trigger' AND name = 'mortise_{name}_append');

`+guards), nil
}

func (b backend) Install(ctx context.Context, t *entity.Table) error {
	schema, err := b.Schema(t)
	if err != nil {
		return err
	}
	return b.atomically(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, schema); err != nil {
			return err
		}
		_, err := load(ctx, tx, t, entity.Key{}) // names a column that an older table lacks
		return err
	})
}
