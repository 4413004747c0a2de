package operations

import "github.com/mortise-engine/mortise"

// ListProcessTools shows what the MCP server offers.
var ListProcessTools = declare(Operation{ID: "listProcessTools", Route: "GET T/tools", Role: Viewer, Summary: "List the processes that assistants may start; the limit counts processes"},
	allPages((*mortise.Tenant).ProcessTools))
