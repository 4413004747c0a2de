package mortise_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleResources_Update() {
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
	resources := tenant.Resources()
	_, err = resources.PutType(ctx, "product", mortise.ResourceSpec{
		Aspects: map[string]json.RawMessage{"price": json.RawMessage(`{"type": "number"}`)},
		Indexes: []string{"aspects.price"},
	})
	if err != nil {
		log.Fatal(err)
	}
	read, err := resources.Create(ctx, "product", "lamp", map[string]any{"price": 40})
	if err != nil {
		log.Fatal(err)
	}

	// Two writers have read version 1. The second does not overwrite the first.
	saved, err := resources.Update(ctx, "lamp", read.Version, map[string]any{"price": 45})
	if err != nil {
		log.Fatal(err)
	}
	_, err = resources.Update(ctx, "lamp", read.Version, map[string]any{"price": 35})
	fmt.Println(saved.Version, saved.Aspects, mortise.CodeOf(err))
	// Output: 2 {"price":45} concurrency-conflict
}

func ExampleResources_Query() {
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
	resources := tenant.Resources()
	_, err = resources.PutType(ctx, "product", mortise.ResourceSpec{
		Aspects: map[string]json.RawMessage{"price": json.RawMessage(`{"type": "number"}`)},
		Indexes: []string{"aspects.price"},
	})
	if err != nil {
		log.Fatal(err)
	}
	for id, price := range map[string]int{"bulb": 3, "lamp": 40, "desk": 250} {
		if _, err := resources.Create(ctx, "product", id, map[string]any{"price": price}); err != nil {
			log.Fatal(err)
		}
	}

	price := mortise.Field("aspects.price")
	query := mortise.ResourceQuery{Type: "product", Where: mortise.And(price.Above(0), price.Below(100)), Sort: []string{"-aspects.price"}}
	for paging := (mortise.Paging{Limit: 1}); ; {
		page, err := resources.Query(ctx, query, paging)
		if err != nil {
			log.Fatal(err)
		}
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
	resources := tenant.Resources()
	_, err = resources.PutType(ctx, "product", mortise.ResourceSpec{
		Aspects: map[string]json.RawMessage{"price": json.RawMessage(`{"type": "number"}`)},
		Indexes: []string{"aspects.price"},
	})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := resources.Create(ctx, "product", "lamp", map[string]any{"price": 40}); err != nil {
		log.Fatal(err)
	}
	last, err := resources.Activate(ctx, "lamp", "live", 1)
	if err != nil {
		log.Fatal(err)
	}

	for event, err := range tenant.FollowEvents(ctx, mortise.EventFilter{Type: "product"}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(event.Position, event.Kind, event.ID)
		if event.Position == last.Position {
			break
		}
	}
	// Output:
	// 1 resource.saved lamp
	// 2 resource.activated lamp
}
