// Order runs one instance of order.bpmn on SQLite, with handlers written in Go.
package main

import (
	"context"
	_ "embed"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

//go:embed order.bpmn
var model []byte

// Order is the variables of an instance.
type Order struct {
	Customer string `json:"customer"`
	Total    int    `json:"total"`
	Card     string `json:"card"`
}

// Payment is what charge adds to them.
type Payment struct {
	Receipt string `json:"receipt"`
}

func main() {
	ctx := context.Background()
	store := must(sqlite.Open(ctx, "order.db"))
	defer store.Close()
	engine := must(mortise.New(ctx, store))
	defer engine.Close()

	shop := engine.Tenant("shop")
	must(shop.Deploy(ctx, mortise.Document{Name: "order.bpmn", Data: model}))
	must(mortise.Handle(shop, "charge-card", charge))
	must(mortise.Handle(shop, "ship-order", ship))
	must(mortise.Handle(shop, "notify-customer", notify))

	order := must(shop.Run(ctx, "order", Order{Customer: "c-17", Total: 40, Card: "valid"}))
	fmt.Println(order.State, order.Variables)
}

func charge(ctx context.Context, o Order) (Payment, error) {
	if o.Card == "expired" {
		return Payment{}, mortise.Throw("card-declined", "the card has expired")
	}
	// A job's key is the same for every try, so a provider can use it to charge once.
	return Payment{Receipt: "r-" + mortise.JobFrom(ctx).Key.String()}, nil
}

func ship(_ context.Context, o Order) (any, error) {
	fmt.Println("shipping to", o.Customer)
	return nil, nil
}

func notify(_ context.Context, o Order) (any, error) {
	fmt.Println("telling", o.Customer, "that the order is canceled")
	return nil, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
