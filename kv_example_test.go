package mortise_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleKV_Insert() {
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

	kv := engine.Tenant("acme").KV()
	lock, err := kv.Insert(ctx, "locks/nightly", "node-1", time.Minute)
	if err != nil {
		log.Fatal(err)
	}
	_, err = kv.Insert(ctx, "locks/nightly", "node-2", time.Minute)
	fmt.Println("taken:", errors.Is(err, mortise.ErrPreconditionFailed))

	// The ETag keeps a holder whose time ran out from freeing its successor's lock.
	if err := kv.CompareAndDelete(ctx, "locks/nightly", lock.ETag); err != nil {
		log.Fatal(err)
	}
	// Output: taken: true
}

func ExampleKV_TryDelete() {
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

	kv := engine.Tenant("acme").KV()
	if _, err := kv.Put(ctx, "voucher/7", map[string]int{"amount": 20}, 0); err != nil {
		log.Fatal(err)
	}

	for range 2 {
		redeemed, err := kv.TryDelete(ctx, "voucher/7")
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(redeemed)
	}
	// Output:
	// true
	// false
}

func ExampleEngine_ImportKV() {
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

	if _, err := engine.ImportKV(ctx, strings.NewReader(`
{"key": "theme", "value": "dark", "tenant": null}
{"key": "limit", "value": 10, "tenant": "*"}`)); err != nil {
		log.Fatal(err)
	}
	if _, err := engine.ExportKV(ctx, os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"key":"limit","value":10,"tenant":"*"}
	// {"key":"theme","value":"dark","tenant":"default"}
}
