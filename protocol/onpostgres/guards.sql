-- The row triggers run after the statement, which writes the row and its entry together.
CREATE OR REPLACE FUNCTION {guard_row}() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    IF NEW.{revision} IS DISTINCT FROM 1 OR NEW.{state}::text COLLATE "C" IS DISTINCT FROM {first} OR (
      SELECT array_agg(l.transition) FROM {log} l WHERE l.tenant = NEW.{tenant}::text COLLATE "C" AND l.id = NEW.{id}::text COLLATE "C"
    ) IS DISTINCT FROM ARRAY['Create'] THEN
      RAISE check_violation USING MESSAGE = 'mortise: {name}: a row starts in its first state, through the generated Create';
    END IF;
  ELSIF TG_OP = 'DELETE' THEN
    IF NOT EXISTS (
      SELECT FROM {log} l WHERE l.tenant = OLD.{tenant}::text COLLATE "C" AND l.id = OLD.{id}::text COLLATE "C"
        AND l.revision = OLD.{revision} + 1 AND l.from_state = OLD.{state}::text COLLATE "C" AND l.to_state = ''
        AND (l.transition, l.from_state, l.to_state) IN ({edges})
    ) THEN
      RAISE check_violation USING MESSAGE = 'mortise: {name}: a row is deleted only through the generated Delete';
    END IF;
  ELSIF (NEW.{id}::text COLLATE "C", NEW.{tenant}::text COLLATE "C") IS DISTINCT FROM (OLD.{id}::text, OLD.{tenant}::text) THEN
    RAISE check_violation USING MESSAGE = 'mortise: {name}: the id and the tenant never change';
  ELSIF (NEW.{state}::text COLLATE "C", NEW.{revision}) IS DISTINCT FROM (OLD.{state}::text, OLD.{revision}) THEN
    IF NEW.{revision} IS DISTINCT FROM OLD.{revision} + 1 OR NOT EXISTS (
      SELECT FROM {log} l WHERE l.tenant = OLD.{tenant}::text COLLATE "C" AND l.id = OLD.{id}::text COLLATE "C"
        AND l.revision = NEW.{revision} AND l.from_state = OLD.{state}::text COLLATE "C"
        AND l.to_state = NEW.{state}::text COLLATE "C" AND l.to_state <> ''
        AND (l.transition, l.from_state, l.to_state) IN ({edges})
    ) THEN
      RAISE check_violation USING MESSAGE = 'mortise: {name}: the state changes only through a generated transition';
    END IF;
  END IF;
  RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION {guard_append}() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  -- These take the table's own types, so that its index is used.
  mortise_tenant {table}.{tenant}%TYPE := NEW.tenant;
  mortise_id {table}.{id}%TYPE := NEW.id;
  mortise_row text[];
BEGIN
  SELECT ARRAY[r.{state}::text, r.{revision}::text] INTO mortise_row
  FROM {table} r WHERE r.{tenant} = mortise_tenant AND r.{id} = mortise_id;
  IF (NEW.transition, NEW.from_state, NEW.to_state) NOT IN ({edges})
    OR mortise_row IS DISTINCT FROM (CASE WHEN NEW.to_state <> '' THEN ARRAY[NEW.to_state, NEW.revision::text] END) THEN
    RAISE check_violation USING MESSAGE = 'mortise: {name}: a log entry must be a declared step of its row';
  END IF;
  RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION {guard_wipe}() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE check_violation USING MESSAGE = format('mortise: {name}: %s is not allowed on %s', TG_OP, TG_TABLE_NAME);
END $$;

-- The functions must find these tables, not a session's temporary ones of the same name.
DO $$
DECLARE
  path text := (SELECT string_agg(quote_ident(s), ', ') FROM unnest(current_schemas(false)) s) || ', pg_temp';
BEGIN
  EXECUTE 'ALTER FUNCTION {guard_row}() SET search_path = ' || path;
  EXECUTE 'ALTER FUNCTION {guard_append}() SET search_path = ' || path;
END $$;

CREATE OR REPLACE TRIGGER mortise_row AFTER INSERT OR UPDATE OR DELETE ON {table} FOR EACH ROW EXECUTE FUNCTION {guard_row}();
CREATE OR REPLACE TRIGGER mortise_wipe BEFORE TRUNCATE ON {table} EXECUTE FUNCTION {guard_wipe}();
CREATE OR REPLACE TRIGGER mortise_append AFTER INSERT ON {log} FOR EACH ROW EXECUTE FUNCTION {guard_append}();
CREATE OR REPLACE TRIGGER mortise_wipe BEFORE UPDATE OR DELETE OR TRUNCATE ON {log} EXECUTE FUNCTION {guard_wipe}();

-- ALWAYS keeps them on when session_replication_role is replica.
ALTER TABLE {table} ENABLE ALWAYS TRIGGER mortise_row, ENABLE ALWAYS TRIGGER mortise_wipe;
ALTER TABLE {log} ENABLE ALWAYS TRIGGER mortise_append, ENABLE ALWAYS TRIGGER mortise_wipe;
