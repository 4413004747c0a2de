package operations

import "github.com/mortise-engine/mortise"

// ListModelCalls lists the conversations of an instance's agents.
var ListModelCalls = declare(Operation{ID: "listModelCalls", Route: "GET T/instances/{key}/model-calls", Role: Viewer, Summary: "List what an instance's agents sent to their models, with the answers and their tokens, oldest first"},
	pages((*mortise.Tenant).ModelCalls))
