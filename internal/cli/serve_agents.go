package cli

import (
	"context"

	"github.com/mortise-engine/mortise"
)

// The providers come from package main, in the command's context. So the tests of this
// package, and of those that import it, link none of the vendors' SDKs.
type agentsKey struct{}

func agentsOf(ctx context.Context) mortise.AgentConfig {
	config, _ := ctx.Value(agentsKey{}).(mortise.AgentConfig)
	return config
}

func (c *calls) startAgents(engine *mortise.Engine) error {
	config := c.agents
	config.HTTP = c.http
	if !c.runs("agent") {
		config.OpenAI, config.Anthropic, config.Bedrock = nil, nil, nil
	}
	if !c.runs("mcp-client") {
		config.MCP = nil
	}
	if config.OpenAI == nil && config.MCP == nil {
		return nil
	}
	_, err := engine.HandleAgents(config)
	return err
}
