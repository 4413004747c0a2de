package sql

import (
	"database/sql"
	"fmt"
	"strings"

	"example.test/app/helper"
	"github.com/jmoiron/sqlx"
)

var named = map[string]string{"ship": ship, "count": "SELECT count(*) FROM orders"}

func lists(db *sql.DB, name string) {
	db.Exec(named["ship"]) // want SQL updates
	db.Exec(named[name])   // want SQL updates
	db.Query(named["count"])
	steps := []string{"SELECT 1", wipe}
	db.Exec(steps[0])
	db.Exec(steps[1]) // want SQL deletes
	for _, step := range []struct{ name, text string }{{wipe, "SELECT 1"}, {"ship", ship}} {
		db.Exec(step.text) // want SQL updates
	}
}

func formats(db *sql.DB, column string) {
	db.Exec(fmt.Sprintf("UPDATE %[2]s SET %[1]s = 'x'", "status", table))                   // want SQL updates
	db.Exec(fmt.Sprintf("/* 100%% sure */ UPDATE %s SET %s = 'x'", table, "status"))        // want SQL updates
	db.Exec(strings.Join([]string{"UPDATE orders", "SET status = 1"}, " "))                 // want SQL updates
	db.Exec(strings.ReplaceAll("DELETE FROM {table}", "{table}", table))                    // want SQL deletes
	db.Exec("UPDATE orders SET " + strings.Join([]string{"total = 1", "status = 2"}, ", ")) // want SQL updates
	db.Exec(fmt.Sprintf("UPDATE %[2]s SET status = %[1]q", table, "parcels"))

	sets := []string{"total = 1"}
	db.Exec("UPDATE orders SET " + strings.Join(sets, ", "))
	if column != "" {
		sets = append(sets, "status = 2")
	}
	db.Exec("UPDATE orders SET " + strings.Join(sets, ", ")) // want SQL updates
}

func rebound(db *sqlx.DB, text string) { db.MustExec(db.Rebind(text)) }

func set(db *sql.DB, column string) { db.Exec(fmt.Sprintf("UPDATE orders SET %s = ?", column)) }

func shipWhere(db *sql.DB, condition string) {
	db.Exec(ship + " WHERE " + condition) // want SQL updates
}

func migrate(db *sql.DB, steps []string) {
	for i := range steps {
		db.Exec(steps[i])
	}
}

func wrappers(db *sql.DB, x *sqlx.DB, stmt *sql.Stmt) {
	rebound(x, ship)                        // want SQL updates
	set(db, "status")                       // want SQL updates
	helper.Clear(db, table)                 // want SQL deletes
	helper.RunAll(db, "SELECT 1", wipe)     // want SQL deletes
	helper.RunAll(db, []string{wipe}...)    // want SQL deletes
	migrate(db, []string{"SELECT 1", ship}) // want SQL updates
	db.Exec(helper.ShipSQL())               // want SQL updates
	db.Exec(helper.Wipe)                    // want SQL truncates
	run := func(text string) { db.Exec(text) }
	run(ship) // want SQL updates

	run("SELECT 1")
	set(db, "total")
	shipWhere(db, "true")
	helper.Clear(db, "parcels")
	helper.RunAll(db)
	stmt.Exec(wipe) // a value, for a statement that is prepared
}
