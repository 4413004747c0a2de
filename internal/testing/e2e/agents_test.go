package e2e_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	"github.com/mortise-engine/mortise/internal/testing/modeltest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

const agentKey = "sk-hunter2-hunter2"

// serveTools is an MCP server with one tool, which answers as fn says.
func serveTools(t *testing.T, name string, fn func(context.Context) string) *httptest.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "tools"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: name}, func(ctx context.Context, _ *mcp.CallToolRequest, _ struct{}) (*mcp.CallToolResult, any, error) {
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: fn(ctx)}}}, nil, nil
	})
	s := httptest.NewServer(mcp.NewSSEHandler(func(*http.Request) *mcp.Server { return server }, nil))
	t.Cleanup(s.Close)
	return s
}

// checkpoints holds up the first request at each point, so that the test can kill the node there.
type checkpoints struct {
	mu      sync.Mutex
	counts  map[string]int
	reached chan string
}

func (c *checkpoints) pass(ctx context.Context, point string) {
	c.mu.Lock()
	c.counts[point]++
	first := c.counts[point] == 1
	c.mu.Unlock()
	if first {
		c.reached <- point
		<-ctx.Done()
	}
}

// The node is killed while each call of the model and each tool is under way, and while a person has a task. By then it has
// stored all that came before. So each is asked for twice, the first time in vain, and a third time would be a repeat.
func TestKillsRepeatNoStoredAnswerAndNoCompletedTool(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		points := &checkpoints{counts: map[string]int{}, reached: make(chan string, 1)}
		script := []modeltest.Reply{
			modeltest.Call("lookup", `{}`, "approve", `{}`), modeltest.Call("no_such_tool", `{}`), modeltest.Call("MCP_bank___pay", `{}`), modeltest.Say("Paid."),
		}
		model := modeltest.Serve(t, modeltest.Reply(func(ctx context.Context, r *llm.Request) (*llm.Answer, error) {
			turn := len(r.Messages) / 2
			points.pass(ctx, fmt.Sprint("model ", turn+1))
			return script[turn](ctx, r)
		}))
		lookup := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			points.pass(r.Context(), "lookup")
			fmt.Fprint(w, "found")
		}))
		t.Cleanup(lookup.Close)
		over, end := context.WithCancel(t.Context())
		defer end()
		bank := serveTools(t, "pay", func(context.Context) string { points.pass(over, "pay"); return "paid" })

		s := e2e.Serve(t, database, "--log-level", "debug", "--http-allow", "127.0.0.1")
		tenant := s.Client.Tenant("default")
		check(t, tenant.PutSecret(t.Context(), "KEY", agentKey))
		must(tenant.Deploy(t.Context(), mortise.Document{Name: "p.bpmn", Data: bp.Line("p", bp.Agent("payer",
			bp.Inputs("provider", `{type: "anthropic", anthropic: {endpoint: "`+model.URL+`", authentication: {apiKey: "{{secrets.KEY}}"}, model: {model: "m"}}}`, "data.userPrompt.prompt", `"Pay."`),
			bp.Job("lookup", "mortise:http", bp.Inputs("url", `"`+lookup.URL+`"`), bp.TaskHeaders("resultExpression", "={toolCallResult: body}")),
			bp.User("approve"),
			bp.Job("bank", "io.camunda.agenticai:mcpremoteclient:0", bp.Properties("io.camunda.agenticai.gateway.type", "mcpClient"), bp.TaskHeaders("resultVariable", "toolCallResult"),
				bp.Inputs("data", `{connection: {sseUrl: "`+bank.URL+`"}, operation: toolCall}`))))}))(t)
		key := must(tenant.Start(t.Context(), "p", nil))(t).Key

		var log strings.Builder
		restart := func() {
			log.WriteString(s.Output())
			s.Restart()
			tenant = s.Client.Tenant("default")
			// That saves waiting for the dead node's leases to run out.
			for _, job := range must(tenant.Jobs(t.Context(), mortise.JobFilter{Instance: key}, mortise.Paging{}))(t).Items {
				if !job.Deadline.IsZero() {
					check(t, tenant.ReleaseJob(t.Context(), job.Key, job.Activation, 0))
				}
			}
		}
		killAt := func(point string, stored int) {
			t.Helper()
			until(t, "the node comes to "+point, func() bool {
				same(t, must(tenant.Incidents(t.Context(), mortise.IncidentFilter{}, mortise.Paging{}))(t).Items, []mortise.Incident{})
				return len(points.reached) > 0
			})
			same(t, <-points.reached, point)
			same(t, len(must(tenant.ModelCalls(t.Context(), key, mortise.Paging{}))(t).Items), stored)
			restart()
		}
		killAt("model 1", 0)
		killAt("lookup", 1)
		until(t, "only the person is left", func() bool {
			return len(must(tenant.Jobs(t.Context(), mortise.JobFilter{Instance: key}, mortise.Paging{}))(t).Items) == 0
		})
		restart()
		check(t, tenant.CompleteTask(t.Context(), only(t, must(tenant.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{}))(t).Items).Key, nil))
		killAt("model 2", 1)
		killAt("model 3", 2) // the second answer is stored, and its job has not completed
		killAt("pay", 3)
		killAt("model 4", 3)

		same(t, must(tenant.Wait(t.Context(), key))(t).Variables.String(), `{"agent":{"responseText":"Paid."}}`)
		points.mu.Lock()
		defer points.mu.Unlock()
		same(t, maps.Clone(points.counts), map[string]int{"model 1": 2, "lookup": 2, "model 2": 2, "model 3": 2, "pay": 2, "model 4": 2})
		shown := string(must(e2e.Command(t, "instance", "conversation", key.String(), "--server", s.URL).CombinedOutput())(t))
		same(t, strings.Split(shown, "\n"), []string{
			"payer, call 1", "  user: Pay.", "  calls lookup: {}", "  calls approve: {}",
			"payer, call 2", "  result of lookup: found", "  result of approve: The tool has run, and gave no result.", "  calls no_such_tool: {}",
			"payer, call 3", "  error of no_such_tool: The tool was not run: there is no tool of this name.", "  calls MCP_bank___pay: {}",
			"payer, call 4", "  result of MCP_bank___pay: paid", "  assistant: Paid.",
			"model calls: 4, input tokens: 40, output tokens: 8", "",
		})
		if strings.Contains(log.String()+s.Output(), agentKey) {
			t.Error("the log has the key")
		}
	})
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

// until asks a server again and again, since nothing tells a test that another process has come to rest.
func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for tick, deadline := time.Tick(10*time.Millisecond), time.Now().Add(time.Minute); !holds(); {
		if (<-tick).After(deadline) {
			t.Fatal("waited in vain until", what)
		}
	}
}

func TestPublicAgentModelsRunToTheirEnds(t *testing.T) {
	const folder = "public/camunda8/berndruecker-a2a-and-mcp-playground/"
	for _, c := range []struct {
		files              []string
		process, variables string
		provider           string
		script             []modeltest.Reply
		// answers holds what a person enters, by the task's element.
		answers map[string]string
		results []string
	}{{
		[]string{"example.bpmn"}, "A2aMcpExampleProcess", `{"a2aProvidedInput": {"userRequest": "Help me."}}`, "openai",
		[]modeltest.Reply{modeltest.Call("MCP_Tool_Deepwiki___look_up", `{}`, "HumanTask_AskHuman", `{}`), modeltest.Say("Solved.")},
		map[string]string{"HumanTask_AskHuman": `{"toolCallResult": "Go ahead."}`, "Activity_1l12i0n": `{}`},
		[]string{"looked up", "Go ahead."},
	}, {
		[]string{"camunda-solution/account-support-agent.bpmn", "camunda-solution/customer-communication-information.bpmn", "camunda-solution/escalate.form", "camunda-solution/applause.form"},
		"account-support-agent", `{"supportCase": {"request": "Help me.", "subject": "Account", "communicationContext": {"channel": "phone"}}}`, "bedrock",
		[]modeltest.Reply{
			modeltest.Call("MCP_Task_MCP_AccountManagementTools___look_up", `{}`, "UserTask_Ask_a_specialist", `{"requestToHuman": "May I?"}`),
			modeltest.Call("Tool_InformCustomer", `{"response": "It is done."}`), modeltest.Say("Solved."),
		},
		map[string]string{"UserTask_Ask_a_specialist": `{"responseToRequest": "Yes."}`, "Activity_0ndgmi5": `{}`, "Activity_0zmupl2": `{}`},
		[]string{"looked up", "Yes.", `{"status":"success"}`},
	}} {
		t.Run(c.process, func(t *testing.T) {
			model := modeltest.New(c.script...)
			server, tools := modeltest.Serve(t, model), serveTools(t, "look_up", func(context.Context) string { return "looked up" })
			var documents []mortise.Document
			for _, file := range c.files {
				text := string(must(os.ReadFile(e2e.Shared(t, folder+file)))(t))
				// Only addresses change: that of the MCP server, and that of the provider, which the models leave at its default.
				text = regexp.MustCompile(`https://[^"]*/sse`).ReplaceAllString(text, tools.URL)
				text = strings.ReplaceAll(text, `target="provider.type" />`,
					fmt.Sprintf(`target="provider.type" /><zeebe:input source=%q target="provider.%s.endpoint" />`, server.Endpoint(c.provider), c.provider))
				documents = append(documents, mortise.Document{Name: file, Data: []byte(text)})
			}
			if !strings.Contains(string(documents[0].Data), server.URL) || !strings.Contains(string(documents[0].Data), tools.URL) {
				t.Fatal("the model would call a hosted server")
			}
			tenant := e2e.Serve(t, e2e.SQLite(t), "--http-allow", "127.0.0.1").Client.Tenant("default")
			for _, name := range strings.Fields("OPEN_API_KEY OPEN_API_ORG OPEN_API_PROJ AWS_BEDROCK_ACCESS_KEY AWS_BEDROCK_SECRET_KEY") {
				check(t, tenant.PutSecret(t.Context(), name, "value-of-"+name))
			}
			must(tenant.Deploy(t.Context(), documents...))(t)
			key := must(tenant.Start(t.Context(), c.process, mortise.Variables(c.variables)))(t).Key

			var instance *mortise.Instance
			until(t, "the instance ends", func() bool {
				for _, task := range must(tenant.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{}))(t).Items {
					check(t, tenant.CompleteTask(t.Context(), task.Key, mortise.Variables(c.answers[task.Element])))
					delete(c.answers, task.Element)
				}
				instance = must(tenant.Instance(t.Context(), key))(t)
				if len(instance.Incidents) > 0 {
					t.Fatalf("%+v", instance.Incidents)
				}
				return instance.State == mortise.Completed
			})
			var end struct{ Agent struct{ ResponseText string } }
			check(t, instance.Variables.Decode(&end))
			var results []string
			for _, m := range model.Requests()[len(c.script)-1].Messages {
				for _, result := range m.Results {
					results = append(results, result.Content)
				}
			}
			same(t, []any{end.Agent.ResponseText, results, slices.Collect(maps.Keys(c.answers))}, []any{"Solved.", c.results, []string(nil)})
		})
	}
}
