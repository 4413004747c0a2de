DROP TRIGGER IF EXISTS {guard_insert};
CREATE TRIGGER {guard_insert} BEFORE INSERT ON {table}
BEGIN
  -- INSERT OR REPLACE would delete the old row without firing a delete trigger.
  SELECT RAISE(ABORT, 'mortise: {name}: a row cannot be replaced')
  WHERE EXISTS (SELECT 1 FROM {table} WHERE {tenant} = NEW.{tenant} AND {id} = NEW.{id});
  SELECT RAISE(ABORT, 'mortise: {name}: a row starts in its first state, through the generated Create')
  WHERE NEW.{revision} IS NOT 1 OR {first} IS NOT NEW.{state} COLLATE BINARY OR NOT EXISTS (
    SELECT 1 FROM {log} WHERE tenant = NEW.{tenant} AND id = CAST(NEW.{id} AS TEXT)
    GROUP BY id HAVING max(revision) = 1 AND max(transition) = 'Create');
END;

DROP TRIGGER IF EXISTS {guard_update};
CREATE TRIGGER {guard_update} BEFORE UPDATE ON {table}
WHEN NEW.{state} IS NOT OLD.{state} COLLATE BINARY OR NEW.{revision} IS NOT OLD.{revision}
  OR NEW.{id} IS NOT OLD.{id} COLLATE BINARY OR NEW.{tenant} IS NOT OLD.{tenant} COLLATE BINARY
BEGIN
  SELECT RAISE(ABORT, 'mortise: {name}: the id and the tenant never change')
  WHERE NEW.{id} IS NOT OLD.{id} COLLATE BINARY OR NEW.{tenant} IS NOT OLD.{tenant} COLLATE BINARY;
  SELECT RAISE(ABORT, 'mortise: {name}: the state changes only through a generated transition')
  WHERE NEW.{revision} IS NOT OLD.{revision} + 1 OR NOT EXISTS (
    SELECT 1 FROM {log} WHERE tenant = OLD.{tenant} AND id = CAST(OLD.{id} AS TEXT) AND revision = NEW.{revision}
      AND from_state = OLD.{state} AND to_state = NEW.{state} AND to_state <> ''
      AND (transition, from_state, to_state) IN ({edges}));
END;

DROP TRIGGER IF EXISTS {guard_delete};
CREATE TRIGGER {guard_delete} BEFORE DELETE ON {table}
BEGIN
  SELECT RAISE(ABORT, 'mortise: {name}: a row is deleted only through the generated Delete')
  WHERE NOT EXISTS (
    SELECT 1 FROM {log} WHERE tenant = OLD.{tenant} AND id = CAST(OLD.{id} AS TEXT) AND revision = OLD.{revision} + 1
      AND from_state = OLD.{state} AND to_state = ''
      AND (transition, from_state, to_state) IN ({edges}));
END;

DROP TRIGGER IF EXISTS {guard_append};
CREATE TRIGGER {guard_append} BEFORE INSERT ON {log}
BEGIN
  SELECT RAISE(ABORT, 'mortise: {name}: a log entry cannot be replaced')
  WHERE EXISTS (SELECT 1 FROM {log} WHERE tenant = NEW.tenant AND id = NEW.id AND revision >= NEW.revision);
  SELECT RAISE(ABORT, 'mortise: {name}: a log entry must be a declared step from its row')
  WHERE (NEW.transition, NEW.from_state, NEW.to_state) NOT IN ({edges}) OR CASE NEW.transition
    WHEN 'Create' THEN NEW.revision <> 1
    ELSE NOT EXISTS (SELECT 1 FROM {table} WHERE {tenant} = NEW.tenant AND {id} = NEW.id
      AND {state} = NEW.from_state AND {revision} = NEW.revision - 1) END;
END;

DROP TRIGGER IF EXISTS {guard_edit};
CREATE TRIGGER {guard_edit} BEFORE UPDATE ON {log}
BEGIN
  SELECT RAISE(ABORT, 'mortise: {name}: the log is append-only');
END;

DROP TRIGGER IF EXISTS {guard_erase};
CREATE TRIGGER {guard_erase} BEFORE DELETE ON {log}
BEGIN
  SELECT RAISE(ABORT, 'mortise: {name}: the log is append-only');
END;
