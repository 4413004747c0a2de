package agent_test

import (
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/agent/anthropic"
	"github.com/mortise-engine/mortise/agent/mcp"
	"github.com/mortise-engine/mortise/agent/openai"
)

// Agents in diagrams need no code but this.
func Example_diagrams() {
	var engine *mortise.Engine // from mortise.New

	_, err := engine.HandleAgents(mortise.AgentConfig{OpenAI: openai.New, Anthropic: anthropic.New, MCP: mcp.Dial})
	if err != nil {
		log.Fatal(err)
	}
}
