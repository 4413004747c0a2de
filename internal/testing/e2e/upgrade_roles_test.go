package e2e_test

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/testdb/daemon"
	"github.com/mortise-engine/mortise/store/mongodb"
)

// upgradeByScripts upgrades a database of the first release as a role that may not change tables.
func upgradeByScripts(t *testing.T, old *e2e.Server, limited string, runScript func(string)) {
	ctx := t.Context()
	script := func() string { return string(must(e2e.Command(t, "upgrade", "--db", limited, "--script").Output())(t)) }
	wantText(t, mustRun(t, 1, "serve", "--db", limited, "--listen", "127.0.0.1:0"), "may not change tables", "mortise upgrade --db URL --script")
	wantText(t, mustRun(t, 1, "upgrade", "--db", limited), script())
	must(old.Client.Tenant("default").Start(ctx, "p", nil))(t)

	runScript(script())
	if _, err := old.Client.Tenant("default").Start(ctx, "p", nil); err == nil {
		t.Error("the old node writes after the script")
	}
	server := e2e.Serve(t, limited)
	server.Await("leaves out a step(?s:.*)the upgrade of the database is finished")
	tenant := server.Client.Tenant("default")
	jobs := must(tenant.ActivateJobs(ctx, mortise.JobRequest{Type: "work", Max: 10}))(t)
	et.Equal(t, len(jobs), 4)
	check(t, tenant.CompleteJob(ctx, jobs[0].Key, nil))
	wantPartitions(t, openDB(t, limited))

	runScript(script()) // which now drops the old indexes
	et.Equal(t, mustRun(t, 0, "upgrade", "--db", limited, "--dry-run"), upToDate)
}

func TestARoleWithoutRightsToTablesGetsAScriptOnPostgres(t *testing.T) {
	server := testdb.StartPostgres(t, "fsync=off")
	psql := func(script string) {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), filepath.Join(filepath.Dir(must(daemon.PostgresPackage().Find())(t)), "psql"), "-X", "-v", "ON_ERROR_STOP=1", server.URL)
		cmd.Stdin = strings.NewReader(script)
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("psql: %v\n%s", err, output)
		}
	}
	psql(`CREATE ROLE "the app" LOGIN; CREATE SCHEMA "new $retry$"; CREATE SCHEMA "old $retry$"; GRANT USAGE ON SCHEMA "new $retry$", "old $retry$" TO "the app"`)
	in := func(schema, user string) string {
		return "postgres://" + user + "@" + server.Address + "/postgres?sslmode=disable&search_path=%22" + schema + "%20$retry$%22"
	}
	old, _ := firstReleaseWith(t, in("old", "postgres"), 3)
	psql(`GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA "old $retry$" TO "the app"`)
	upgradeByScripts(t, old, in("old", "the%20app"), psql)
	wantText(t, lockASlotOfFormat1(t.Context(), openDB(t, in("old", "the%20app"))).Error(), store.Format1Refusal)

	empty := in("new", "the%20app")
	psql(string(must(e2e.Command(t, "upgrade", "--db", empty, "--script").Output())(t)))
	must(e2e.Serve(t, empty).Client.Tenant("default").KV().Put(t.Context(), "k", 1, 0))(t)
}

// The server refuses one application's commands as it would those of a role without the right.
func TestARoleWithoutRightsToTablesGetsAScriptOnMongoDB(t *testing.T) {
	ctx, set := t.Context(), testdb.StartReplicaSet(t, 1)
	old, _ := firstReleaseWith(t, set.URL, 3)
	const unauthorized = 13
	refused := bson.M{"appName": "limited", "errorCode": unauthorized, "failCommands": bson.A{"create", "createIndexes", "dropIndexes", "collMod", "renameCollection"}}
	must(set.Members[0].Run(ctx, bson.D{{Key: "configureFailPoint", Value: "failCommand"}, {Key: "mode", Value: "alwaysOn"}, {Key: "data", Value: refused}}))(t)
	admin := must(mongodb.Open(ctx, set.URL))(t)
	defer admin.Close()
	statement := regexp.MustCompile(`^db\.getSiblingDB\("(\w+)"\)\.runCommand\(EJSON\.parse\((".*"), \{relaxed: false\}\)\);$`)
	upgradeByScripts(t, old, set.URL+"&appName=limited", func(script string) {
		for _, line := range strings.FieldsFunc(script, func(r rune) bool { return r == '\n' }) {
			parts := statement.FindStringSubmatch(line)
			if parts == nil {
				t.Fatalf("the script has the line %s", line)
			}
			var text string
			var command bson.D
			check(t, json.Unmarshal([]byte(parts[2]), &text))
			check(t, bson.UnmarshalExtJSON([]byte(text), false, &command))
			check(t, admin.Database().Client().Database(parts[1]).RunCommand(ctx, command).Err())
		}
	})
}
