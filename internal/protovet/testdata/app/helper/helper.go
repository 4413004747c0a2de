// Package helper is called from other packages, which learn of it through facts.
package helper

import (
	"context"
	"database/sql"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/protocol"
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
