package client_test

import (
	"context"
	"fmt"
	"log"
	"net/http/httptest"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/server"
	"github.com/mortise-engine/mortise/store/sqlite"
)

type Order struct {
	Total int `json:"total"`
}

type Receipt struct {
	Paid int `json:"paid"`
}

func charge(_ context.Context, order Order) (Receipt, error) { return Receipt{Paid: order.Total}, nil }

func Example() {
	// The server usually runs elsewhere, as "mortise serve".
	ctx := context.Background()
	store, err := sqlite.Open(ctx, ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	engine, err := mortise.New(ctx, store)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()
	site := httptest.NewServer(server.New(engine))
	defer site.Close()
	address := site.URL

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

	const model = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="shop" targetNamespace="example">
	  <process id="order" isExecutable="true">
	    <startEvent id="start"/>
	    <sequenceFlow id="f1" sourceRef="start" targetRef="charge"/>
	    <serviceTask id="charge"><extensionElements><zeebe:taskDefinition type="charge"/></extensionElements></serviceTask>
	  </process>
	</definitions>`
	if _, err := acme.Deploy(ctx, mortise.Document{Data: []byte(model)}); err != nil {
		log.Fatal(err)
	}
	instance, err := acme.Run(ctx, "order", Order{Total: 42})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(instance.State, instance.Variables)
	// Output: completed {"paid":42,"total":42}
}
