package mortise_test

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/mortise-engine/mortise"
)

// catalogue starts an engine that has the resource type "product", with a price.
func catalogue() (tenant *mortise.Tenant, stop func()) {
	engine, stop := scratchEngine()
	tenant = engine.Tenant("")
	orPanic(tenant.Resources().PutType(context.Background(), "product", mortise.ResourceSpec{
		Aspects: map[string]json.RawMessage{"price": json.RawMessage(`{"type": "number"}`)},
		Indexes: []string{"aspects.price"},
	}))
	return tenant, stop
}

func ExampleResources_Update() {
	tenant, stop := catalogue()
	defer stop()
	ctx, resources := context.Background(), tenant.Resources()
	read := orPanic(resources.Create(ctx, "product", "lamp", map[string]any{"price": 40}))

	// Two writers have read version 1. The second does not overwrite the first.
	saved := orPanic(resources.Update(ctx, "lamp", read.Version, map[string]any{"price": 45}))
	_, err := resources.Update(ctx, "lamp", read.Version, map[string]any{"price": 35})
	fmt.Println(saved.Version, saved.Aspects, mortise.CodeOf(err))
	// Output: 2 {"price":45} concurrency-conflict
}

func ExampleResources_Query() {
	tenant, stop := catalogue()
	defer stop()
	ctx, resources := context.Background(), tenant.Resources()
	for id, price := range map[string]int{"bulb": 3, "lamp": 40, "desk": 250} {
		orPanic(resources.Create(ctx, "product", id, map[string]any{"price": price}))
	}

	price := mortise.Field("aspects.price")
	query := mortise.ResourceQuery{Type: "product", Where: mortise.And(price.Above(0), price.Below(100)), Sort: []string{"-aspects.price"}}
	for paging := (mortise.Paging{Limit: 1}); ; {
		page := orPanic(resources.Query(ctx, query, paging))
		for _, r := range page.Items {
			fmt.Println(r.ID, r.Aspects)
		}
		paging.Cursor = page.Next
		if page.Next == "" {
			break
		}
	}
	// Output:
	// lamp {"price":40}
	// bulb {"price":3}
}

func ExampleTenant_FollowEvents() {
	tenant, stop := catalogue()
	defer stop()
	ctx := context.Background()
	orPanic(tenant.Resources().Create(ctx, "product", "lamp", map[string]any{"price": 40}))
	last := orPanic(tenant.Resources().Activate(ctx, "lamp", "live", 1)).Position

	for event, err := range tenant.FollowEvents(ctx, mortise.EventFilter{Type: "product"}) {
		orPanic(0, err)
		fmt.Println(event.Position, event.Kind, event.ID)
		if event.Position == last {
			break
		}
	}
	// Output:
	// 1 resource.saved lamp
	// 2 resource.activated lamp
}
