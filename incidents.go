package mortise

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Incident is an element that cannot go on until somebody mends the cause and
// resolves it. The instance's other branches go on meanwhile.
type Incident struct {
	Key      Key    `json:"key"`
	Instance Key    `json:"instance,omitempty"`
	Process  string `json:"process"`
	Version  int    `json:"version"`
	// Definition is the key of the version.
	Definition Key    `json:"definition"`
	Element    string `json:"element"`
	Token      Key    `json:"token,omitempty"`
	// Job is the job that the incident holds up, if there is one.
	Job Key `json:"job,omitempty"`
	// Event is the position of an event that could not start an instance. Such an
	// incident has no Instance.
	Event   int64         `json:"event,omitempty"`
	Code    string        `json:"code"`
	Message string        `json:"message"`
	Created time.Time     `json:"created"`
	State   IncidentState `json:"state"`
	// Resolved is when it was resolved or canceled, and ResolvedBy who made that request.
	Resolved   time.Time `json:"resolved,omitzero"`
	ResolvedBy string    `json:"resolvedBy,omitempty"`
}

func incidentOf(r *incidents.Incident) Incident {
	return Incident{
		Key: Key(r.Key), Instance: Key(r.Instance), Process: r.Process, Version: r.Version, Definition: Key(r.Definition), Element: r.Element,
		Token: Key(r.Token), Job: Key(r.Job), Event: r.Event, Code: r.Code, Message: r.Message, Created: timeOf(r.Created), State: IncidentOpen,
	}
}

// IncidentFilter selects incidents. A zero field selects all.
type IncidentFilter struct {
	Key, Instance          Key
	Process, Element, Code string
	// State is the exception: if it is empty, it selects the open ones.
	State IncidentState
	// Since and Until bound when it was raised. Since includes its own moment, and Until does not.
	Since, Until time.Time
}

// Incidents lists open incidents, oldest first, or ended ones, the last to end first.
func (t *Tenant) Incidents(ctx context.Context, f IncidentFilter, paging Paging) (Page[Incident], error) {
	place := list.PlaceFilter{Key: int64(f.Key), Instance: int64(f.Instance), Process: f.Process, Element: f.Element}
	if f.State != "" && f.State != IncidentOpen {
		return t.endedIncidents(ctx, place, f, paging)
	}
	found, next, err := incidents.List(ctx, t.runner(), t.name, place, f.Code, list.Paging(paging), incidents.RaisedIn(f.Since, f.Until)...)
	return pageOf(found, next, err, incidentOf)
}

// ResolveIncident tries again what failed. A job that has no tries left gets one.
// If the cause remains, a new incident follows. While the instance is suspended or
// paused, the incident is closed at once and the retry waits for the resume.
func (t *Tenant) ResolveIncident(ctx context.Context, incident Key) error {
	return control.ResolveIncident(idempotency.For(ctx, "incident.resolve", incident), t.runner(), t.name, int64(incident))
}
