// Agent runs an AI agent that handles a refund with three tools, one of which is a person.
// Without flags its model is a script on this machine, so it needs no account.
package main

import (
	"cmp"
	"context"
	_ "embed"
	"flag"
	"fmt"
	"log"
	"net/url"
	"os"
	"path/filepath"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent/openai"
	"github.com/mortise-engine/mortise/store/sqlite"
)

//go:embed support.bpmn
var support []byte

// Ticket is what the process starts with.
type Ticket struct {
	Question string `json:"question"`
	Model    string `json:"model"`
}

// Order holds the tools' input mappings, and Result is what the model is told.
type (
	Order  struct{ Number string }
	Result struct {
		Value any `json:"toolCallResult"`
	}
)

func main() {
	endpoint := flag.String("endpoint", "", "the `URL` of an OpenAI-compatible API, such as https://api.openai.com/v1; its key is read from API_KEY")
	model := flag.String("model", "gpt-4o-mini", "the `name` of the model")
	question := flag.String("question", "My order A-17 arrived broken. Can I have my money back?", "what the customer writes")
	flag.Parse()
	run(*endpoint, Ticket{*question, *model})
}

func run(endpoint string, ticket Ticket) {
	if endpoint == "" {
		standIn := serveStandIn()
		defer standIn.Close()
		endpoint, ticket.Model = standIn.URL, "stand-in"
	}
	ctx, folder := context.Background(), must(os.MkdirTemp("", "agent"))
	defer func() { check(os.RemoveAll(folder)) }()
	store := must(sqlite.Open(ctx, filepath.Join(folder, "agent.db")))
	defer store.Close()
	engine := must(mortise.New(ctx, store))
	defer engine.Close()

	// Agents call only public addresses unless they are allowed more, and the stand-in is local.
	rules := mortise.HTTPConfig{Allow: []string{must(url.Parse(endpoint)).Host}}
	must(engine.HandleAgents(mortise.AgentConfig{HTTP: rules, OpenAI: openai.New}))

	shop := engine.Tenant("shop")
	check(shop.PutSecret(ctx, "ENDPOINT", endpoint))
	check(shop.PutSecret(ctx, "API_KEY", cmp.Or(os.Getenv("API_KEY"), "no-key-needed")))
	must(shop.Deploy(ctx, mortise.Document{Name: "support.bpmn", Data: support}))
	must(mortise.Handle(shop, "find-order", func(_ context.Context, o Order) (Result, error) {
		return Result{map[string]any{"number": o.Number, "item": "teapot", "total": "40 EUR"}}, nil
	}))
	must(mortise.Handle(shop, "refund", func(_ context.Context, o Order) (Result, error) {
		return Result{"refunded " + o.Number}, nil
	}))

	key := must(shop.Start(ctx, "support", ticket)).Key
	ended := approveUntilTheEnd(ctx, shop, key)
	printConversation(must(shop.ModelCalls(ctx, key, mortise.Paging{})).Items)
	for _, incident := range ended.Incidents {
		fmt.Println("incident:", incident.Message)
	}
}

func printConversation(calls []mortise.ModelCall) {
	var tokens int64
	for _, call := range calls {
		for _, m := range append(call.Sent, *call.Answer) {
			if m.Text != "" {
				fmt.Printf("%s: %s\n", m.Role, m.Text)
			}
			for _, tool := range m.Calls {
				fmt.Printf("  calls %s %s\n", tool.Name, tool.Arguments)
			}
			for _, result := range m.Results {
				fmt.Printf("  gets %s\n", result.Content)
			}
		}
		tokens += call.InputTokens + call.OutputTokens
	}
	fmt.Println(len(calls), "model calls,", tokens, "tokens")
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
