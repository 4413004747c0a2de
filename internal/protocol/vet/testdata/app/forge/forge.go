package forge

import (
	"context"
	"reflect"
	"unsafe"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/protocol"
)

type (
	mine  orders.Approved
	alias = orders.Approved
)

var _ orders.Order = orders.Draft{}

func literals(ctx context.Context, db protocol.DB, ok bool) (orders.Draft, error) {
	orders.Approved{}.Ship(ctx, db)  // want forged orders.Approved
	_ = &alias{}                     // want forged
	_ = []orders.Shipped{{}}         // want forged
	_ = new(orders.Draft)            // want forged
	orders.Builder{}.Create(ctx, db) // want forged
	var zero orders.Approved
	zero.Ship(ctx, db) // want forged
	var later, captured orders.Draft
	if ok {
		later, _ = orders.LoadDraft(ctx, db, "a")
	}
	later.Submit(ctx, db)
	func() { captured, _ = orders.LoadDraft(ctx, db, "a") }()
	captured.Submit(ctx, db)
	if ok {
		return orders.Draft{}, ctx.Err()
	}
	return orders.Draft{}, nil // want forged
}

func conversions(d orders.Draft, a orders.Approved, m mine) {
	_ = orders.Approved(m)                      // want is converted to
	_ = mine(a)                                 // want is converted to
	_ = *(*orders.Approved)(unsafe.Pointer(&d)) // want is converted to
	_, _, _ = orders.Order(d), alias(a), (*orders.Draft)(nil)
}

func unsafeWrites(d orders.Draft, n int64) {
	*(*int64)(unsafe.Pointer(&d)) = 9 // want unsafe write into orders.Draft
	p := (*struct{ state string })(unsafe.Add(unsafe.Pointer(&d), 8))
	p.state = "Shipped" // want unsafe write
	field := reflect.ValueOf(&d).Elem().Field(1)
	*(*int64)(unsafe.Pointer(field.UnsafeAddr())) = 9 // want unsafe write

	copied := *(*struct{ n int64 })(unsafe.Pointer(&d))
	copied.n = int64(unsafe.Sizeof(d))
	*(*int64)(unsafe.Pointer(&n)) = copied.n
}

// Order is a row of the table; Reply only looks like one.
type Order struct {
	Status   string `db:"status"`
	Revision int64  `db:"revision"`
	Total    int64  `db:"total"`
}

type Reply struct{ Status string }

func reflection(d orders.Draft, row Order, reply Reply) {
	v := reflect.ValueOf(&d).Elem()
	v.SetZero() // want reflect write into orders.Draft
	f := v.Field(1)
	reflect.NewAt(f.Type(), unsafe.Pointer(f.UnsafeAddr())).Elem().SetZero() // want reflect write
	reflect.Indirect(reflect.ValueOf(&d)).Field(0).SetZero()                 // want reflect write
	reflect.ValueOf(&row).Elem().FieldByName("Status").SetString("Shipped")  // want direct write
	reflect.ValueOf(&row).Elem().FieldByName("Total").SetInt(1)
	reflect.ValueOf(&reply).Elem().FieldByName("Status").SetString(v.String())
}

func direct(row *Order, reply *Reply) {
	row.Status = "Shipped" // want direct write to Status, which holds orders.status
	row.Revision++         // want direct write to Revision
	row.Total++
	reply.Status = row.Status
}
