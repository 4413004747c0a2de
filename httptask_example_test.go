package mortise_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
)

func ExampleEngine_HandleHTTP() {
	engine, stop := scratchEngine()
	defer stop()
	ctx, acme := context.Background(), engine.Tenant("acme")

	_, err := engine.HandleHTTP(mortise.HTTPConfig{Allow: []string{"10.20.0.0/16", "billing.internal:8443"}})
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
