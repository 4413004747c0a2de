package mortise_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleEngine_HandleHTTP() {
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

	acme := engine.Tenant("acme")

	_, err = engine.HandleHTTP(mortise.HTTPConfig{Allow: []string{"10.20.0.0/16", "billing.internal:8443"}})
	if err != nil {
		log.Fatal(err)
	}
	// The tenant's HTTP tasks may now write {{secrets.PAY_TOKEN}}.
	if err := acme.PutSecret(ctx, "PAY_TOKEN", "not-a-real-token"); err != nil {
		log.Fatal(err)
	}
	secrets, err := acme.Secrets(ctx, mortise.Paging{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(secrets.Items[0].Name)
	// Output: PAY_TOKEN
}
