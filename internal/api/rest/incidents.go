package rest

import (
	"context"

	"github.com/mortise-engine/mortise"
)

func (a *API) incidents() {
	handle(a, Operation{ID: "listIncidents", Route: "GET T/incidents", Role: Viewer, Summary: "List open incidents, oldest first"},
		func(ctx context.Context, in *struct {
			PlaceQuery
			Key  mortise.Key `query:"key"`
			Code string      `query:"code"`
		}) (*page[mortise.Incident], error) {
			f := mortise.IncidentFilter{Key: in.Key, Instance: in.Instance, Process: in.Process, Element: in.Element, Code: in.Code}
			return answer(a.tenant(in.Tenant).Incidents(ctx, f, in.paging()))
		})
	handle(a, Operation{ID: "resolveIncident", Route: "POST T/incidents/{key}/resolve", Role: Operator, Summary: "Try again what failed"},
		a.command((*mortise.Tenant).ResolveIncident))
}
