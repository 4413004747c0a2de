package agent_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	. "github.com/mortise-engine/mortise/internal/testing/modeltest"
)

type order struct {
	ID     string `json:"id" jsonschema:"The order's number"`
	Detail bool   `json:"detail,omitempty"`
}

type verdict struct {
	Refunded bool `json:"refunded"`
}

func workflow[Out any](n *Node, fn func(context.Context) (Out, error)) mortise.Key {
	worker := Must(mortise.Workflow(n.Tenant, "f", func(ctx context.Context, _ struct{}) (Out, error) { return fn(ctx) }))(n.T)
	n.T.Cleanup(func() { worker.Stop(context.Background()) })
	key := n.Begin("f", `{}`)
	n.Advance(0)
	return key
}

func TestAFunctionRepeatsNoAnswerAndNoTool(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		model := New(Call("find", `{"id":"1"}`, "find", `{"id":"2"}`, "find", `{"id":3}`, "approve", `{"id":"1"}`),
			Fail(429, "", "Retry-After", "600"), Say("Refunded."), Say(`{"refunded": true}`))
		var found atomic.Int32
		clerk := &agent.Agent{Name: "clerk", Provider: model, Model: "small", Tools: []agent.Tool{
			agent.StepTool("find", "Finds an order.", func(_ context.Context, o order) (map[string]int, error) {
				found.Add(1)
				if o.ID == "2" {
					return nil, mortise.Permanent(errors.New("no such order"))
				}
				return map[string]int{"total": 40}, nil
			}),
			agent.WaitingTool("approve", "Asks a person.", func(ctx context.Context, _ order) (string, error) {
				_, err := mortise.Ask[struct{}](ctx, "approve", mortise.TaskRequest{})
				return "approved", err
			}),
		}}
		key := workflow(n, func(ctx context.Context) (map[string]any, error) {
			var c agent.Conversation
			text, err := agent.Ask[string](ctx, clerk, &c, "Refund 1.")
			if err != nil {
				return nil, err
			}
			v, err := agent.Ask[verdict](ctx, clerk, &c, "Did you?")
			return map[string]any{"all": fmt.Sprint(text, " ", v, " ", c.Calls(), " ", c.Usage())}, err
		})
		Equal(t, string(model.Requests()[0].Tools[0].Schema),
			`{"type":"object","properties":{"id":{"type":"string","description":"The order's number"},"detail":{"type":"boolean"}},"required":["id"],"additionalProperties":false}`)
		n.Advance(48 * time.Hour)
		n.FinishTask()
		n.Advance(599 * time.Second)
		Equal(t, len(model.Requests()), 2)
		n.Advance(time.Second)
		n.WantVariables(key, `{"all":"Refunded. {true} 3 {30 6}"}`)
		Equal(t, [2]int{len(model.Requests()), int(found.Load())}, [2]int{4, 2})
		Equal(t, Transcript(model.Requests()[3].Messages)[5:], []string{`result: {"total":40}`, `error: step "find" failed: no such order`,
			"error: The tool was not run: its arguments do not fit its schema: at '/id': got number, want string.", "result: approved", "assistant: Refunded.", "user: Did you?"})

		var numbers []string
		for paging := (mortise.Paging{Limit: 1}); ; {
			page := Must(n.ModelCalls(t.Context(), key, paging))(t)
			for _, call := range page.Items {
				numbers = append(numbers, fmt.Sprint(call.Agent, call.Number))
			}
			paging.Cursor = page.Next
			if page.Next == "" {
				break
			}
		}
		Equal(t, numbers, []string{"clerk1", "clerk2", "clerk3"})
	})
}

func TestWhatEndsAnAgentInAFunction(t *testing.T) {
	idle := agent.StepTool("idle", "", func(context.Context, struct{}) (int, error) { return 0, nil })
	for want, a := range map[string]agent.Agent{
		"the agent has reached its limit of model calls, which is 10":                       {Provider: Call("idle", `{}`), Tools: []agent.Tool{idle}},
		`step "a: model call 1" failed: the server answered 400 Bad Request`:                {Provider: Fail(400, "")},
		`step "a: model call 1" failed: no whole answer came in time`:                       {Provider: Reply(Hang), Timeout: time.Millisecond, Tries: 1},
		`the agent "a" cannot run: it needs a Name, a Provider and a Model`:                 {},
		`the agent "a" cannot run: two tools are named "idle"`:                              {Provider: Say(""), Tools: []agent.Tool{idle, idle}},
		`the agent "a" cannot run: the parameters of the tool "bad": they must be a struct`: {Provider: Say(""), Tools: []agent.Tool{agent.StepTool("bad", "", func(context.Context, int) (int, error) { return 0, nil })}},
	} {
		a.Name, a.Model = "a", "small"
		n := calling(t)
		key := workflow(n, func(ctx context.Context) (struct{}, error) {
			return struct{}{}, Err(agent.Ask[string](ctx, &a, nil, "Go."))
		})
		if incidents := n.Get(key).Incidents; len(incidents) != 1 || !strings.Contains(incidents[0].Message, want) {
			t.Errorf("got %+v\nwant %s", incidents, want)
		}
	}
}
