package vet

import (
	"strings"
	"testing"
)

func statements() map[string]string {
	const status = "updates orders(status)"
	return map[string]string{
		`uPdAtE ORDERS sEt STATUS='x'`:                                              status,
		`UPDATE "public"."orders" AS o SET o."status" = 'x'`:                        status,
		"UPDATE `orders` SET `status` = ?":                                          status,
		`UPDATE OR REPLACE main.[orders] SET [status] = ?`:                          status,
		`UPDATE 'orders' SET 'status' = ?`:                                          status,
		"UPDATE/**/ONLY orders o -- x\n\tSET status = $1 WHERE a = $2":              status,
		`WITH m AS (UPDATE orders SET status = 'x') SELECT a, b FROM m`:             status,
		`SELECT 1; UPDATE orders SET status = 'x';`:                                 status,
		`DO $$ BEGIN UPDATE orders SET status = 'x'; END $$`:                        status,
		`EXPLAIN ANALYZE UPDATE orders SET status = 'x'`:                            status,
		`MERGE INTO orders USING n ON true WHEN MATCHED THEN UPDATE SET status = 1`: status,
		`UPDATE orders SET (total, status) = (1, 'x')`:                              "updates orders(total,status)",
		`UPDATE orders SET a = f(b, status), status = 'x'`:                          "updates orders(a,status)",
		`UPDATE orders SET a = b IS DISTINCT FROM c, status = 'x'`:                  "updates orders(a,status)",
		`UPDATE orders SET a = 'it''s, status = 1' WHERE status = 'x'`:              "updates orders(a)",
		`UPDATE orders SET a = E'\', status = 1' RETURNING a, status`:               "updates orders(a)",
		`UPDATE orders SET a = CASE WHEN status = 'x' THEN 1 END`:                   "updates orders(a)",
		`UPDATE orders SET a = ARRAY[b, status] /* , status = 1 */`:                 "updates orders(a)",
		`UPDATE parcels orders SET status = o.status FROM orders o, x`:              "updates parcels(status)",
		`INSERT OR REPLACE INTO orders(id) VALUES (1)`:                              "inserts into orders()",
		`REPLACE INTO "Orders" VALUES (1)`:                                          "inserts into orders()",
		`INSERT INTO a SELECT * FROM orders ON CONFLICT DO UPDATE SET status = 1`:   "inserts into a()",
		`DELETE FROM ONLY orders o`:                                                 "deletes from orders()",
		`DELETE FROM a USING orders`:                                                "deletes from a()",
		`TRUNCATE TABLE a, ONLY public.orders CASCADE`:                              "truncates a() truncates orders()",
		`COPY orders (id) FROM STDIN`:                                               "copies into orders()",
		`COPY orders TO STDOUT`:                                                     "",
		`SELECT replace(status, 'a', 'b') FROM orders FOR UPDATE OF orders`:         "",
		`SELECT 'DELETE FROM orders', $q$ TRUNCATE orders $q$`:                      "",
		"-- DELETE FROM orders\nSELECT 1 /* TRUNCATE orders */":                     "",
		`GRANT UPDATE, TRUNCATE ON orders TO a`:                                     "",
		`EXPLAIN DELETE FROM orders`:                                                "",
		`CREATE TABLE a (b int REFERENCES orders ON UPDATE SET NULL)`:               "",
	}
}

func TestSQLWrites(t *testing.T) {
	for statement, want := range statements() {
		var got []string
		for _, w := range sqlWrites(statement) {
			got = append(got, w.verb+" "+w.table+"("+strings.Join(w.columns, ",")+")")
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s\n got %q\nwant %q", statement, got, want)
		}
	}
}

// FuzzSQLWrites checks that no text panics, and that text in a string is never a write.
func FuzzSQLWrites(f *testing.F) {
	for statement := range statements() {
		f.Add(statement)
	}
	f.Fuzz(func(t *testing.T, text string) {
		sqlWrites(text)
		if writes := sqlWrites("SELECT '" + strings.ReplaceAll(text, "'", "''") + "'"); writes != nil {
			t.Errorf("a string was read as %v", writes)
		}
	})
}
