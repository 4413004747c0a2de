package mortise_test

import (
	"context"
	"fmt"

	"github.com/mortise-engine/mortise"
)

func ExampleTenant_EvaluateDecision() {
	engine, stop := scratchEngine()
	defer stop()
	ctx, tenant := context.Background(), engine.Tenant("")
	orPanic(tenant.Deploy(ctx, mortise.Document{Data: []byte(`
		<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="fees" name="Fees" namespace="example">
		  <decision id="shipping" name="Shipping">
		    <literalExpression><text>if total >= 50 then 0 else 4.9</text></literalExpression>
		  </decision>
		</definitions>`)}))

	evaluation := orPanic(tenant.EvaluateDecision(ctx, "shipping", 0, map[string]any{"total": 40}))
	fmt.Println(string(evaluation.Result))
	// Output: 4.9
}
