package mortise_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleTenant_EvaluateDecision() {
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
	const model = `
		<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="fees" name="Fees" namespace="example">
		  <decision id="shipping" name="Shipping">
		    <literalExpression><text>if total >= 50 then 0 else 4.9</text></literalExpression>
		  </decision>
		</definitions>`
	if _, err := tenant.Deploy(ctx, mortise.Document{Data: []byte(model)}); err != nil {
		log.Fatal(err)
	}

	evaluation, err := tenant.EvaluateDecision(ctx, "shipping", 0, map[string]any{"total": 40})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(evaluation.Result))
	// Output: 4.9
}
