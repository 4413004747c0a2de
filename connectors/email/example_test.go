package email_test

import (
	"context"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/connectors/email"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleHandle() {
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

	_, err = email.Handle(engine, mortise.HTTPConfig{Allow: []string{"relay.internal:25"}})
	if err != nil {
		log.Fatal(err)
	}
}
