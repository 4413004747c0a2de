package client_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

type Order struct {
	Total int `json:"total"`
}

type Receipt struct {
	Paid int `json:"paid"`
}

func charge(_ context.Context, order Order) (Receipt, error) { return Receipt{Paid: order.Total}, nil }

func Example() {
	address, _, stop := scratchServer()
	defer stop()
	ctx := context.Background()

	c, err := client.New(address)
	if err != nil {
		log.Fatal(err)
	}
	acme := c.Tenant("acme")
	worker, err := mortise.Handle(acme, "charge", charge)
	if err != nil {
		log.Fatal(err)
	}
	defer worker.Stop(ctx)

	if _, err := acme.Deploy(ctx, mortise.Document{Data: []byte(orderModel)}); err != nil {
		log.Fatal(err)
	}
	instance, err := acme.Run(ctx, "order", Order{Total: 42})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(instance.State, instance.Variables)
	// Output: completed {"paid":42,"total":42}
}
