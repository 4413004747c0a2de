package operations

import (
	"context"

	"github.com/mortise-engine/mortise"
)

// GetVariableHistory lists the values that a variable has had.
var GetVariableHistory = declare(Operation{ID: "getVariableHistory", Route: "GET T/instances/{key}/variables/{name}/history", Role: Viewer, Summary: "List the values that a variable was given, oldest first"},
	func(ctx context.Context, c *Call, p Paged[ByVariable], _ None) (mortise.Page[mortise.VariableVersion], error) {
		return c.Tenant.VariableHistory(ctx, p.Of.Key, p.Of.Name, p.paging())
	})

// ByVariable names a variable of an instance.
type ByVariable struct {
	Key  mortise.Key `path:"key"`
	Name string      `path:"name"`
}
