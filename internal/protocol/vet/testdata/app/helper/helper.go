// Package helper is called from other packages, which learn of it through facts.
package helper

import (
	"context"
	"database/sql"
	"strings"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/protocol"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"gorm.io/gorm"
)

func Submit(ctx context.Context, db protocol.DB, d orders.Draft) error { return submit(ctx, db, d) }

func submit(ctx context.Context, db protocol.DB, d orders.Draft) error {
	_, err := d.Submit(ctx, db)
	return err
}

func Show(d orders.Draft) string { return d.ID() }

func Run(db *sql.DB, label, statement string) { db.Exec(statement) }

type Row struct {
	Status string
	Total  int64
}

func (Row) TableName() string { return "orders" }

func Clear(db *sql.DB, table string) { db.Exec("DELETE FROM " + table) }

func RunAll(db *sql.DB, statements ...string) {
	for _, statement := range statements {
		Run(db, "step", strings.TrimSpace(statement)+";")
	}
}

func ShipSQL() string { return "UPDATE orders SET status = 'Shipped'" }

var Wipe = "TRUNCATE orders"

type Store struct{ Orders, Parcels *mongo.Collection }

func Open(db *mongo.Database) *Store {
	return &Store{Orders: db.Collection("orders"), Parcels: db.Collection("parcels")}
}

func Orders(db *gorm.DB) *gorm.DB { return db.Table("orders") }
