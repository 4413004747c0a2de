package protocol_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/protocol"
)

// bypass is a row of the table in the docs, carried out on the order "a", which
// is Submitted. The SQL is for both dialects unless postgres is given, and each
// of several alternatives must fare the same.
type bypass struct {
	sql, postgres []string
	mongo         func(ctx context.Context, orders, log *mongo.Collection) error
	// finding is what the audit says wherever the docs say that it finds the write.
	finding protocol.FindingKind
}

func bypasses() map[string]bypass {
	type collection = *mongo.Collection
	set := func(fields bson.M) func(context.Context, collection, collection) error {
		return func(ctx context.Context, orders, _ collection) error {
			return second(orders.UpdateMany(ctx, bson.M{}, bson.M{"$set": fields}))
		}
	}
	document := func(id, status string) bson.M {
		return bson.M{"id": id, "tenant": "default", "status": status, "revision": 1, "customer": "", "total": 0}
	}
	insert := func(status string) bypass {
		return bypass{
			sql: []string{`INSERT INTO orders VALUES ('b', 'default', '` + status + `', 1, '', 0)`},
			mongo: func(ctx context.Context, orders, _ collection) error {
				return second(orders.InsertOne(ctx, document("b", status)))
			},
			finding: protocol.UnloggedRow,
		}
	}
	const entry = `INSERT INTO mortise_orders_log VALUES ('default', 'a', 3, `
	const move = `UPDATE orders SET status = 'Approved', revision = 3`
	return map[string]bypass{
		"Set the state": {
			sql:   []string{`UPDATE orders SET status = 'Shipped'`, `UPDATE orders SET status = 'Approved'`, move},
			mongo: set(bson.M{"status": "Shipped"}), finding: protocol.UnloggedChange,
		},
		"Set a state that is not declared": {
			sql: []string{`UPDATE orders SET status = 'submitted'`, `UPDATE orders SET status = NULL`}, mongo: set(bson.M{"status": "Lost"}),
		},
		"Set the revision": {sql: []string{`UPDATE orders SET revision = 3`}, mongo: set(bson.M{"revision": 3}), finding: protocol.UnloggedChange},
		"Set the id or the tenant": {
			sql:   []string{`UPDATE orders SET id = 'b'`, `UPDATE orders SET tenant = 'x'`},
			mongo: set(bson.M{"tenant": "x"}), finding: protocol.UnloggedDelete,
		},
		"Insert a row in a later state":   insert("Shipped"),
		"Insert a row in the first state": insert("Draft"),
		"Replace or upsert a row": {
			sql:      []string{`INSERT OR REPLACE INTO orders VALUES ('a', 'default', 'Draft', 1, '', 0)`, `REPLACE INTO orders SELECT * FROM orders`},
			postgres: []string{`INSERT INTO orders VALUES ('a', 'default', 'Draft', 1, '', 0) ON CONFLICT (tenant, id) DO UPDATE SET status = 'Draft', revision = 1`},
			mongo: func(ctx context.Context, orders, _ collection) error {
				return second(orders.ReplaceOne(ctx, bson.M{}, document("a", "Draft")))
			},
			finding: protocol.UnloggedChange,
		},
		"Delete or truncate": {
			sql: []string{`DELETE FROM orders`}, postgres: []string{`DELETE FROM orders`, `TRUNCATE orders`},
			mongo:   func(ctx context.Context, orders, _ collection) error { return second(orders.DeleteMany(ctx, bson.M{})) },
			finding: protocol.UnloggedDelete,
		},
		"Edit or delete log entries": {
			sql: []string{
				`UPDATE mortise_orders_log SET to_state = 'Shipped'`, `DELETE FROM mortise_orders_log`,
				`REPLACE INTO mortise_orders_log SELECT * FROM mortise_orders_log`,
			},
			postgres: []string{`UPDATE mortise_orders_log SET to_state = 'Shipped'`, `DELETE FROM mortise_orders_log`, `TRUNCATE mortise_orders_log`},
			mongo: func(ctx context.Context, _, log collection) error {
				return second(log.DeleteOne(ctx, bson.M{"revision": 1}))
			},
			finding: protocol.BrokenLog,
		},
		"Log a step that is not declared": {
			sql: []string{entry + `'Ship', 'Submitted', 'Shipped', '2030-01-01')`, entry + `'Delete', 'Submitted', '', '2030-01-01')`},
			mongo: func(ctx context.Context, _, log collection) error {
				return second(log.InsertOne(ctx, bson.M{"tenant": "default", "id": "a", "revision": 3, "transition": "Ship", "from_state": "Submitted", "to_state": "Shipped"}))
			},
			finding: protocol.BrokenLog,
		},
		"Log a declared step, and leave the row": {
			sql: []string{entry + `'Approve', 'Submitted', 'Approved', '2030-01-01')`}, mongo: logApproval, finding: protocol.UnloggedChange,
		},
		"Set the state with `session_replication_role = replica`": {postgres: []string{
			`SET LOCAL session_replication_role = replica; ` + move, `SET LOCAL session_replication_role = replica; TRUNCATE orders`,
			`SET LOCAL session_replication_role = replica; DELETE FROM mortise_orders_log`,
		}},
		"Set the state beside a temporary table named like the log": {
			sql: []string{`CREATE TEMP TABLE mortise_orders_log AS SELECT 'default' AS tenant, 'a' AS id, 3 AS revision,
				'Approve' AS transition, 'Submitted' AS from_state, 'Approved' AS to_state; ` + move + `; DROP TABLE mortise_orders_log`},
		},
		"Turn the guards off, and set any state": {
			sql:      []string{`DROP TRIGGER mortise_orders_update; UPDATE orders SET status = 'Lost'`},
			postgres: []string{`ALTER TABLE orders DISABLE TRIGGER ALL; UPDATE orders SET status = 'Lost'`},
			mongo: func(ctx context.Context, orders, _ collection) error {
				return second(orders.UpdateMany(ctx, bson.M{}, bson.M{"$set": bson.M{"status": "Lost"}}, options.UpdateMany().SetBypassDocumentValidation(true)))
			},
			finding: protocol.UnknownState,
		},
		"Evict a row by `OR REPLACE` on a unique index of your own": {
			sql: []string{`CREATE UNIQUE INDEX one_each ON orders (customer);
				INSERT INTO mortise_orders_log VALUES ('default', 'b', 1, 'Create', '', 'Draft', '');
				INSERT OR REPLACE INTO orders VALUES ('b', 'default', 'Draft', 1, 'Ada', 0)`},
			finding: protocol.UnloggedDelete,
		},
		"Make a declared step and its log entry by hand": {
			sql:      []string{entry + `'Approve', 'Submitted', 'Approved', '2030-01-01'); ` + move},
			postgres: []string{`WITH moved AS (` + move + `) ` + entry + `'Approve', 'Submitted', 'Approved', '2030-01-01')`},
			mongo: func(ctx context.Context, orders, log collection) error {
				return errors.Join(logApproval(ctx, orders, log), set(bson.M{"status": "Approved", "revision": 3})(ctx, orders, log))
			},
		},
		"Set another column": {sql: []string{`UPDATE orders SET total = 9, status = status`}, mongo: set(bson.M{"total": 9})},
	}
}

func logApproval(ctx context.Context, _, log *mongo.Collection) error {
	return second(log.InsertOne(ctx, bson.M{"tenant": "default", "id": "a", "revision": 3, "transition": "Approve", "from_state": "Submitted", "to_state": "Approved"}))
}

// documented returns what the docs claim for each way to write, by store.
func documented(t *testing.T) map[string]map[string]string {
	_, table, _ := strings.Cut(string(must(os.ReadFile("../docs/protocols.md"))(t)), "| Way to write |")
	table, _, _ = strings.Cut(table, "\n\n")
	claims := map[string]map[string]string{}
	for _, line := range strings.Split(table, "\n")[2:] {
		if cells := strings.Split(strings.Trim(line, "| \r"), " | "); !strings.HasPrefix(cells[0], "Go: ") { // those are the compiler's and the analyser's
			claims[cells[0]] = map[string]string{testdb.SQLite: cells[2], testdb.Postgres: cells[3], testdb.MongoDB: cells[4]}
		}
	}
	return claims
}

func TestEveryWayToWriteFaresAsDocumented(t *testing.T) {
	claims, all := documented(t), bypasses()
	if len(claims) != len(all) {
		t.Errorf("the docs have %d ways to write, and this test has %d", len(claims), len(all))
	}
	for way, b := range all {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			eachWithOrders(t, func(t *testing.T, db *database) {
				if claim := claims[way][db.name]; claim != "n/a" {
					b.try(t, db, claim)
				}
			})
		})
	}
}

func (b bypass) try(t *testing.T, db *database, claim string) {
	ctx := t.Context()
	submitted := must(newDraft(t, db.DB, "a").Submit(ctx, db.DB))(t)
	var errs []error
	statements := b.sql
	if db.name == testdb.Postgres && b.postgres != nil {
		statements = b.postgres
	}
	if db.mongo != nil {
		statements, errs = nil, []error{b.mongo(ctx, db.mongo.Collection("orders"), db.mongo.Collection("mortise_orders_log"))}
	}
	for _, statement := range statements {
		err := db.exec(statement) //mortise:allow the bypass is the test
		if err != nil && db.name == testdb.SQLite && strings.HasPrefix(statement, "CREATE TEMP") {
			check(t, db.exec("DROP TABLE temp.mortise_orders_log"))
		}
		errs = append(errs, err)
	}
	if len(errs) == 0 {
		t.Fatalf("nothing tests the claim %q", claim)
	}
	for _, err := range errs {
		refused := err != nil && (strings.Contains(err.Error(), "mortise: orders: ") || strings.Contains(err.Error(), "failed validation") || strings.Contains(err.Error(), "not-null"))
		if refused != (claim == "refused") || !refused && err != nil {
			t.Fatalf("the docs say %q, and the write gave: %v", claim, err)
		}
	}
	switch claim {
	case "refused":
		wantOrder(t, db.DB, "a", "Submitted 2: Create Submit")
		wantFindings(t, db.DB)
	case "audit":
		check(t, orders.Install(ctx, db.DB)) // a restart hides nothing
		if findings := must(orders.Audit(ctx, db.DB))(t); len(findings) == 0 || findings[0].Kind != b.finding {
			t.Errorf("the audit found %v, want %s", findings, b.finding)
		}
	case "allowed":
		wantFindings(t, db.DB)
	default:
		t.Fatalf("the docs say %q", claim)
	}
	if b.finding == protocol.UnknownState {
		wantError(t, second(orders.Load(ctx, db.DB, "a")), protocol.ErrCorruptState)
		wantError(t, second(submitted.Approve(ctx, db.DB)), protocol.ErrCorruptState)
	}
}

func TestAnOlderTableIsAdopted(t *testing.T) {
	each(t, func(t *testing.T, db *database) {
		ctx := t.Context()
		const id = "00000000-0000-0000-0000-00000000000a"
		if db.mongo == nil {
			//mortise:allow the row is older than the protocol
			check(t, db.exec(`CREATE TABLE orders (id uuid PRIMARY KEY, tenant varchar(9), status text, revision int, customer text, total int, note text);
				INSERT INTO orders VALUES ('`+id+`', 'default', 'Approved', 7, 'Ada', 1, 'kept')`))
		} else {
			check(t, db.mongo.CreateCollection(ctx, "orders", options.CreateCollection().SetValidator(bson.M{"total": bson.M{"$gte": 0}})))
			//mortise:allow the document is older than the protocol
			must(db.mongo.Collection("orders").InsertOne(ctx, bson.M{"id": id, "tenant": "default", "status": "Approved", "revision": 7, "total": 1.0}))(t)
		}
		for range 2 {
			check(t, orders.Install(ctx, db.DB))
		}
		must(must(orders.LoadApproved(ctx, db.DB, id))(t).Ship(ctx, db.DB))(t)
		wantOrder(t, db.DB, id, "Shipped 8: Adopt Ship")
		wantError(t, second(orders.Load(ctx, db.DB, "no-uuid")), protocol.ErrNotFound)
		if _, err := orders.New().Customer("Bo").Total(-1).Create(ctx, db.DB); (err != nil) != (db.mongo != nil) {
			t.Errorf("only the collection's own validator refuses a negative total, but: %v", err)
		}
		wantFindings(t, db.DB)
	})
}
