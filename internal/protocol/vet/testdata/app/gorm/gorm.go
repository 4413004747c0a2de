package gorm

import (
	"context"

	"example.test/app/helper"
	_ "github.com/mortise-engine/mortise/examples/orders"
	"gorm.io/gorm"
)

type Order struct {
	Phase string `gorm:"column:status"`
	Total int64
}

type Parcel struct{ Status string }

func writes(ctx context.Context, db *gorm.DB, order Order) {
	db.Table("orders").Where("total > 1").Update("status", "Shipped")    // want GORM updates orders.status
	db.Table("public.orders o").UpdateColumn("o.STATUS", "Shipped")      // want GORM updates
	db.Model(&Order{}).Update("Phase", "Shipped")                        // want GORM updates
	db.Model(&helper.Row{}).Updates(map[string]any{"status": "Shipped"}) // want GORM updates
	db.Where("true").UpdateColumns(Order{Phase: "Shipped"})              // want GORM updates
	db.Model(&order).Select("Phase").Updates(Order{Total: 1})            // want GORM updates
	db.Updates(&order)                                                   // want GORM updates
	db.Save(&order)                                                      // want GORM saves
	db.Create([]Order{order})                                            // want GORM inserts
	db.Where("true").Delete(&Order{})                                    // want GORM deletes
	db.Exec("DELETE FROM orders")                                        // want SQL deletes
	gorm.G[Order](db).Where("true").Update(ctx, "status", "Shipped")     // want GORM updates
	gorm.G[Order](db).Where("true").Delete(ctx)                          // want GORM deletes

	scope, changes := db.Table("orders"), map[string]any{"total": 1}
	scope.Updates(changes)
	changes["status"] = "Shipped"
	scope.Updates(changes) // want GORM updates
}

func others(db *gorm.DB, order Order) {
	db.Table("orders").Where("status = ?", "Draft").Update("total", 1)
	db.Model(&Order{}).Updates(Order{Total: 1})
	db.Model(&Order{}).Omit("status").Updates(order)
	db.Model(&Order{}).Select("total").Updates(map[string]any{"status": "Shipped", "total": 1})
	db.Model(&Parcel{}).Update("status", "Lost")
	db.Table("archive").Create(&order)
	db.Delete(&Parcel{})
	db.Where("status = ?", "Draft").Find(&order)
}

func own(db *gorm.DB) *gorm.DB { return db.Model(&Order{}) }

func helped(db *gorm.DB) {
	own(db).Update("status", "Shipped")           // want GORM updates
	helper.Orders(db).Update("status", "Shipped") // want GORM updates
	helper.Orders(db).Update("total", 1)
}
