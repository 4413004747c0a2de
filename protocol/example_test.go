package protocol_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/protocol"
	"github.com/mortise-engine/mortise/protocol/onsqlite"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// Package orders is what mortisegen makes of the directives in the package's overview.
func Example() {
	ctx := context.Background()
	store, err := sqlite.Open(ctx, ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	db := onsqlite.New(store.DB())
	if err := orders.Install(ctx, db); err != nil {
		log.Fatal(err)
	}
	draft, err := orders.New().Customer("Ada").Total(4200).ID("o-1").Create(ctx, db)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := draft.Submit(ctx, db); err != nil {
		log.Fatal(err)
	}

	_, err = orders.LoadApproved(ctx, db, "o-1")
	fmt.Println(errors.Is(err, protocol.ErrInvalidTransition), protocol.ProblemOf(err).Status)
	// Output: true 409
}
