package operations

import (
	"context"

	"github.com/mortise-engine/mortise"
)

// The operations that erase.
var (
	EraseInstance = declare(Operation{ID: "eraseInstance", Route: "DELETE T/instances/{key}", Role: Operator, Summary: "Erase an ended instance and those that it has called"},
		command((*mortise.Tenant).Erase))

	EraseResource = declare(Operation{ID: "eraseResource", Route: "DELETE T/resources/{id}/versions", Role: Operator, Summary: "Erase every version of a deleted resource"},
		func(ctx context.Context, c *Call, id string, _ None) (None, error) {
			return done(c.Tenant.Resources().Erase(ctx, id))
		})
)
