package project

import (
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func TestTablesChangeOnlyWithTheSchemaVersion(t *testing.T) {
	declared := newDatabase(t)
	version := declared.version()
	frozen := sqliteFile{t, restore(t, version)}
	et.Equal(t, frozen.version(), version)

	var changes []string
	now, then := declared.layout(), frozen.layout()
	for _, line := range missing(then, now) {
		changes = append(changes, "- "+line)
	}
	for _, line := range missing(now, then) {
		changes = append(changes, "+ "+line)
	}
	if len(changes) > 0 {
		t.Errorf("the declared tables differ from those in %s, and the schema version is still %d:\n%s\n"+
			"If a release has stored format %[2]d, raise the version in schema, in the root package's engine.go, and add a fixture for the new one.\n"+
			"If none has, delete %[1]s and run this package's tests with -update.", fixture(version), version, strings.Join(changes, "\n"))
	}
}

func TestTheNewestFixtureFillsEveryTable(t *testing.T) {
	const running = "it describes running nodes, and the fixture's have stopped"
	empty := map[string]string{
		"nodes": running, "lanes": running, "leases": running,
		"search_backfill": "only the upgrade from format 1 writes it, which that format's test runs",
	}
	declared := newDatabase(t)
	frozen := sqliteFile{t, restore(t, declared.version())}
	withRecords := frozen.filledTables()
	for _, table := range declared.tables() {
		name, filled := strings.TrimPrefix(table, store.Prefix), slices.Contains(withRecords, table)
		if reason, excused := empty[name]; excused && filled {
			t.Errorf("the fixture has records in %s, which should be empty: %s", table, reason)
		} else if !excused && !filled {
			t.Errorf("the fixture has no record in %s; have one of its subjects store one, and check it", table)
		}
		delete(empty, name)
	}
	for name := range empty {
		t.Errorf("there is no table %s any more", name)
	}
}
