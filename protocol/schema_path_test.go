package protocol_test

import (
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestInstallNeverHidesAnExistingTable(t *testing.T) {
	url := testdb.StartPostgres(t, "fsync=off").URL
	db := connect(t, url)
	check(t, orders.Install(t.Context(), db.DB))
	check(t, db.exec("CREATE SCHEMA postgres; CREATE SCHEMA staging"))

	// The default path is "$user", public.
	tx, end := db.begin()
	check(t, orders.Install(t.Context(), tx))
	check(t, end(true))
	if err := orders.Install(t.Context(), connect(t, url+"&search_path=staging,public").DB); err == nil || !strings.Contains(err.Error(), "search_path") {
		t.Errorf("with an empty schema before the table's: got %v, want a refusal", err)
	}
	// These fail if a schema holds anything.
	check(t, db.exec("DROP SCHEMA postgres; DROP SCHEMA staging"))

	check(t, db.exec("CREATE SCHEMA staging"))
	check(t, orders.Install(t.Context(), connect(t, url+"&search_path=staging").DB))
	check(t, orders.Install(t.Context(), connect(t, url+"&search_path=staging,public").DB))
}
