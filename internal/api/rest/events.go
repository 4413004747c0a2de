package rest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

// heartbeat is how often a stream of events says something, so that proxies keep it open.
const heartbeat = 15 * time.Second

// ByPosition is the input of an operation on one event.
type ByPosition struct {
	InTenant
	Position int64 `path:"position"`
}

func (a *API) events() {
	handle(a, Operation{
		ID: "listEvents", Route: "GET T/events", Role: Viewer, Summary: "List the log, or follow it as server-sent events",
		Returns: []string{jsonType, operations.EventStreamType}, Page: reflect.TypeFor[mortise.Page[mortise.Event]](),
	}, a.listEvents)
	handle(a, Operation{ID: "getEvent", Route: "GET T/events/{position}", Role: Viewer, Summary: "Get one event"},
		func(ctx context.Context, in *ByPosition) (*reply[*mortise.Event], error) {
			return answer(a.tenant(in.Tenant).Event(ctx, in.Position))
		})
	handle(a, Operation{ID: "listEventEffects", Route: "GET T/events/{position}/instances", Role: Viewer, Summary: "List the instances that an event started or resumed"},
		func(ctx context.Context, in *struct {
			ByPosition
			Paged
		}) (*page[mortise.EventEffect], error) {
			return answer(a.tenant(in.Tenant).EventEffects(ctx, in.Position, in.paging()))
		})
	handle(a, Operation{ID: "getBacklog", Route: "GET T/events/backlog", Role: Viewer, Summary: "Say how far delivery lags, or wait for it"}, a.getBacklog)
	handle(a, Operation{ID: "listBacklogs", Route: "GET /api/v1/events/backlog", Role: Admin, Summary: "List the backlog of each tenant"},
		func(ctx context.Context, _ *struct{}) (*reply[operations.List[operations.Backlog]], error) {
			backlogs, err := a.Engine.Backlogs(ctx)
			return answer(operations.BacklogsOf(backlogs), err)
		})
}

func (a *API) getBacklog(ctx context.Context, in *struct {
	InTenant
	Position int64  `query:"position" doc:"With wait, answers as soon as this position is delivered."`
	Wait     string `query:"wait" format:"duration" doc:"How long to wait for that. Compare delivered to see whether it was."`
}) (*reply[operations.Backlog], error) {
	wait, err := durationParameter("wait", in.Wait)
	if err != nil {
		return nil, err
	}
	tenant := a.tenant(in.Tenant)
	if wait > 0 {
		waiting, cancel := context.WithTimeout(ctx, wait)
		defer cancel()
		if err := tenant.WaitDelivered(waiting, in.Position); err != nil && waiting.Err() == nil {
			return nil, err
		}
	}
	backlog, err := tenant.Backlog(ctx)
	return answer(operations.BacklogOf(backlog), err)
}

func (a *API) listEvents(ctx context.Context, in *struct {
	InTenant
	Paged
	After       int64  `query:"after" doc:"Leaves out the events up to this position."`
	Kind        string `query:"kind" doc:"One kind, or resource for all those of resources."`
	Type        string `query:"type"`
	ID          string `query:"id"`
	NewestFirst bool   `query:"newestFirst"`
	Accept      string `header:"Accept" doc:"text/event-stream follows the log."`
	LastEventID string `header:"Last-Event-ID" doc:"Takes the place of after when a stream is resumed."`
}) (_ *stream, err error) {
	tenant := a.tenant(in.Tenant)
	filter := mortise.EventFilter{After: in.After, Kind: in.Kind, Type: in.Type, ID: in.ID, NewestFirst: in.NewestFirst}
	if !strings.Contains(in.Accept, operations.EventStreamType) {
		events, err := tenant.Events(ctx, filter, in.paging())
		return streamOf(jsonType, func(w io.Writer) error { return writeJSON(w, events) }), err
	}
	if in.LastEventID != "" {
		if filter.After, err = strconv.ParseInt(in.LastEventID, 10, 64); err != nil {
			return nil, fault.New(fault.InvalidRequest, "the Last-Event-ID %.40q is not a position", in.LastEventID)
		}
	}
	if in.NewestFirst {
		return nil, fault.New(fault.InvalidRequest, "newestFirst does not go with a stream")
	}
	// A bad filter must be refused while the status can still say so.
	_, err = tenant.Events(ctx, filter, mortise.Paging{Limit: 1})
	return streamOf(operations.EventStreamType, func(w io.Writer) error { return follow(ctx, tenant, filter, w) }), err
}

// follow writes server-sent events until the reader leaves or the node drains.
func follow(ctx context.Context, tenant *mortise.Tenant, filter mortise.EventFilter, w io.Writer) error {
	var following sync.WaitGroup
	defer following.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	events, ended := make(chan mortise.Event), make(chan error, 1)
	following.Go(func() {
		for event, err := range tenant.FollowEvents(ctx, filter) {
			if err != nil {
				ended <- err
				return
			}
			select {
			case events <- event:
			case <-ctx.Done():
				ended <- nil
				return
			}
		}
	})
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	_, err := io.WriteString(w, ":\n\n")
	for err == nil {
		select {
		case event := <-events:
			var data []byte
			data, err = json.Marshal(event)
			if err == nil { // which is one line
				_, err = fmt.Fprintf(w, "id: %d\ndata: %s\n\n", event.Position, data)
			}
		case <-beat.C:
			_, err = io.WriteString(w, ":\n\n")
		case err = <-ended:
			if ctx.Err() != nil || errors.Is(err, mortise.ErrDraining) {
				return nil
			}
		}
	}
	return err
}
