package operations

import (
	"context"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
)

// The operations on a tenant's event log.
var (
	ListEvents = declare(Operation{ID: "listEvents", Route: "GET T/events", Role: Viewer, Returns: []string{EventStreamType}, Summary: "List the log, or follow it as server-sent events"},
		func(ctx context.Context, c *Call, p Paged[EventRead], _ None) (mortise.Page[mortise.Event], error) {
			if strings.Contains(p.Of.Accept, EventStreamType) {
				return mortise.Page[mortise.Event]{}, streamEvents(ctx, c, p.Of)
			}
			return c.Tenant.Events(ctx, mortise.EventFilter(p.Of.EventQuery), p.paging())
		})

	GetEvent = declare(Operation{ID: "getEvent", Route: "GET T/events/{position}", Role: Viewer, Summary: "Get one event"},
		lookup((*mortise.Tenant).Event))

	ListEventEffects = declare(Operation{ID: "listEventEffects", Route: "GET T/events/{position}/instances", Role: Viewer, Summary: "List the instances that an event started or resumed"},
		pages((*mortise.Tenant).EventEffects))

	GetBacklog = declare(Operation{ID: "getBacklog", Route: "GET T/events/backlog", Role: Viewer, Summary: "Say how far delivery lags, or wait for it"},
		func(ctx context.Context, c *Call, p BacklogWait, _ None) (Backlog, error) {
			if p.Wait > 0 {
				waiting, cancel := context.WithTimeout(ctx, time.Duration(p.Wait))
				defer cancel()
				if err := c.Tenant.WaitDelivered(waiting, p.Position); err != nil && waiting.Err() == nil {
					return Backlog{}, err
				}
			}
			backlog, err := c.Tenant.Backlog(ctx)
			return BacklogOf(backlog), err
		})

	ListBacklogs = declare(Operation{ID: "listBacklogs", Route: "GET /api/v1/events/backlog", Role: Admin, Summary: "List the backlog of each tenant"},
		func(ctx context.Context, c *Call, _, _ None) (List[Backlog], error) {
			backlogs, err := c.Engine.Backlogs(ctx)
			return BacklogsOf(backlogs), err
		})
)

// EventQuery converts to and from a [mortise.EventFilter].
type EventQuery struct {
	After       int64  `query:"after" doc:"Leaves out the events up to this position."`
	Kind        string `query:"kind" doc:"One kind, or resource for all those of resources."`
	Type        string `query:"type"`
	ID          string `query:"id"`
	NewestFirst bool   `query:"newestFirst"`
}

// EventRead selects events, as a page or as a stream.
type EventRead struct {
	EventQuery
	Accept      string `header:"Accept" doc:"text/event-stream follows the log."`
	LastEventID string `header:"Last-Event-ID" doc:"Takes the place of after when a stream is resumed."`
}

// BacklogWait asks to wait for delivery.
type BacklogWait struct {
	Position int64    `query:"position" doc:"With wait, answers as soon as this position is delivered."`
	Wait     Duration `query:"wait" doc:"How long to wait for that. Compare delivered to see whether it was."`
}

// Backlog is how far delivery lags behind a tenant's log.
type Backlog struct {
	Tenant    string     `json:"tenant"`
	Head      int64      `json:"head"`
	Delivered int64      `json:"delivered"`
	Depth     int64      `json:"depth"`
	Oldest    *time.Time `json:"oldest" doc:"When the first undelivered event was written, or null."`
	Age       Duration   `json:"age"`
}

// BacklogOf returns b as it is sent.
func BacklogOf(b mortise.Backlog) Backlog {
	sent := Backlog{Tenant: b.Tenant, Head: b.Head, Delivered: b.Delivered, Depth: b.Depth, Age: Duration(b.Age)}
	if !b.Oldest.IsZero() {
		sent.Oldest = &b.Oldest
	}
	return sent
}

// BacklogsOf returns a list of backlogs as it is sent.
func BacklogsOf(backlogs []mortise.Backlog) List[Backlog] {
	list := List[Backlog]{Items: make([]Backlog, len(backlogs))}
	for i, b := range backlogs {
		list.Items[i] = BacklogOf(b)
	}
	return list
}

// Backlog returns b as the engine gives it.
func (b Backlog) Backlog() mortise.Backlog {
	backlog := mortise.Backlog{Tenant: b.Tenant, Head: b.Head, Delivered: b.Delivered, Depth: b.Depth, Age: time.Duration(b.Age)}
	if b.Oldest != nil {
		backlog.Oldest = *b.Oldest
	}
	return backlog
}
