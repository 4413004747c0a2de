package mortise_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleTenant_QueryInstances() {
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

	tenant := engine.Tenant("")
	_, err = tenant.Deploy(ctx, mortise.Document{Name: "order.bpmn", Data: []byte(`
		<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL">
			<process id="order" isExecutable="true"><startEvent id="placed"/></process>
		</definitions>`)})
	if err != nil {
		log.Fatal(err)
	}
	for number, customer := range []string{"c-17", "c-42", "c-17"} {
		variables := map[string]any{"customer": map[string]string{"id": customer}}
		if _, err := tenant.Start(ctx, "order", variables, mortise.WithBusinessID(fmt.Sprint("order-", number)), mortise.WithTags("rush")); err != nil {
			log.Fatal(err)
		}
	}

	page, err := tenant.QueryInstances(ctx, mortise.InstanceQuery{
		Where: mortise.And(mortise.Field("variables.customer.id").Equals("c-17"), mortise.Field("tags").Contains("rush")),
		Count: true,
	}, mortise.Paging{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(*page.Total, page.Items[0].BusinessID, page.Items[1].BusinessID)
	// Output: 2 order-2 order-0
}
