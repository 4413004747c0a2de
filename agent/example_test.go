package agent_test

import (
	"context"
	"log"
	"os"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent"
	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/agent/openai"
)

type Ticket struct{ Text string }

type Order struct {
	Number string `json:"number" jsonschema:"The number of the order, such as A-17"`
}

type Resolution struct {
	Reply    string `json:"reply"`
	Refunded bool   `json:"refunded"`
}

func findOrder(context.Context, Order) (string, error) { return "delivered, 40 EUR", nil }

func ExampleAsk() {
	var engine *mortise.Engine // from mortise.New
	tenant := engine.Tenant("shop")

	support := &agent.Agent{
		Name:     "support",
		Provider: openai.New(llm.Connection{APIKey: os.Getenv("OPENAI_API_KEY")}),
		Model:    "gpt-4o",
		System:   "You answer a shop's customers. A refund needs approval.",
		Tools: []agent.Tool{
			agent.StepTool("find_order", "Looks an order up.", findOrder),
			agent.WaitingTool("approve_refund", "Asks a manager.", func(ctx context.Context, o Order) (map[string]any, error) {
				return mortise.Ask[map[string]any](ctx, "approve", mortise.TaskRequest{Variables: o})
			}),
		},
	}
	_, err := mortise.Workflow(tenant, "ticket", func(ctx context.Context, t Ticket) (Resolution, error) {
		return agent.Ask[Resolution](ctx, support, nil, t.Text)
	})
	if err != nil {
		log.Fatal(err)
	}
}
