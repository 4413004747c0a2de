package agent_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent/anthropic"
	"github.com/mortise-engine/mortise/agent/bedrock"
	"github.com/mortise-engine/mortise/agent/mcp"
	"github.com/mortise-engine/mortise/agent/openai"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// The SDKs take long to link, so all tests that need one are in this package.

const apiKey = "sk-hunter2-hunter2"

// calling returns a node whose agents may call those servers.
func calling(t *testing.T, servers ...*httptest.Server) *Node {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	rules := mortise.HTTPConfig{ResponseBytes: 64 << 10}
	for _, s := range servers {
		rules.Allow = append(rules.Allow, s.Listener.Addr().String())
		if s.TLS != nil {
			rules.TLS = s.Client().Transport.(*http.Transport).TLSClientConfig
		}
	}
	worker := Must(n.Engine.HandleAgents(mortise.AgentConfig{HTTP: rules, OpenAI: openai.New, Anthropic: anthropic.New, Bedrock: bedrock.New, MCP: mcp.Dial}))(t)
	t.Cleanup(func() { worker.Stop(context.Background()) })
	OK(t, n.PutSecret(t.Context(), "KEY", apiKey))
	return n
}

func run(n *Node, model []byte) mortise.Key {
	n.T.Helper()
	n.Models(model)
	key := n.Begin("p", `{}`)
	n.Advance(0)
	return key
}

// failure returns the message of the last try of an instance's only job, and whether that was its last.
func failure(n *Node, key mortise.Key) (message string, final bool) {
	n.T.Helper()
	jobs := Must(n.Jobs(n.T.Context(), mortise.JobFilter{Instance: key}, mortise.Paging{}))(n.T).Items
	Equal(n.T, len(jobs), 1)
	return jobs[0].Failure, jobs[0].Incident != 0
}
