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
)

func ExampleKV_Insert() {
	engine, stop := scratchEngine()
	defer stop()
	ctx := context.Background()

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
	engine, stop := scratchEngine()
	defer stop()
	ctx, kv := context.Background(), engine.Tenant("acme").KV()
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
	engine, stop := scratchEngine()
	defer stop()
	ctx := context.Background()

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
