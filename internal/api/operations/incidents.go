package operations

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise"
)

// The operations on incidents.
var (
	ListIncidents = declare(Operation{ID: "listIncidents", Route: "GET T/incidents", Role: Viewer, Summary: "List open incidents, oldest first, or ended ones, newest first"},
		func(ctx context.Context, c *Call, p Paged[IncidentQuery], _ None) (mortise.Page[mortise.Incident], error) {
			return c.Tenant.Incidents(ctx, mortise.IncidentFilter(p.Of), p.paging())
		})

	ResolveIncident = declare(Operation{ID: "resolveIncident", Route: "POST T/incidents/{key}/resolve", Role: Operator, Summary: "Try again what failed"},
		command((*mortise.Tenant).ResolveIncident))

	GetStaleInputs = declare(Operation{ID: "getStaleInputs", Route: "GET T/incidents/{key}/stale-inputs", Role: Viewer, Summary: "Get the inputs that a retry would keep, although their sources have changed"},
		lookup((*mortise.Tenant).StaleInputs))
)

// IncidentQuery converts to and from a [mortise.IncidentFilter].
type IncidentQuery struct {
	Key      mortise.Key           `query:"key"`
	Instance mortise.Key           `query:"instance"`
	Process  string                `query:"process"`
	Element  string                `query:"element"`
	Code     string                `query:"code"`
	State    mortise.IncidentState `query:"state" enum:"open,resolved,canceled" doc:"open if left out."`
	Since    time.Time             `query:"since" doc:"Selects those that were raised from then on."`
	Until    time.Time             `query:"until" doc:"Selects those that were raised before then."`
}
