// Mortise runs, checks and tests BPMN models, serves them over HTTP, and is a
// client of such a server. Run "mortise help" for its commands.
package main

import (
	"os"
	_ "time/tzdata" // timers name time zones, also where the system has none

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent/anthropic"
	"github.com/mortise-engine/mortise/agent/bedrock"
	"github.com/mortise-engine/mortise/agent/mcp"
	"github.com/mortise-engine/mortise/agent/openai"
	"github.com/mortise-engine/mortise/internal/cli"
)

func main() {
	os.Exit(cli.Main(mortise.AgentConfig{OpenAI: openai.New, Anthropic: anthropic.New, Bedrock: bedrock.New, MCP: mcp.Dial}))
}
