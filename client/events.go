package client

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"strconv"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

func eventQuery(f mortise.EventFilter) query {
	return query{"after": f.After, "kind": f.Kind, "type": f.Type, "id": f.ID, "newestFirst": f.NewestFirst}
}

// Events is as [mortise.Tenant.Events].
func (t *Tenant) Events(ctx context.Context, f mortise.EventFilter, p mortise.Paging) (mortise.Page[mortise.Event], error) {
	return list[mortise.Event](ctx, t, "/events", eventQuery(f), p)
}

// Event is as [mortise.Tenant.Event].
func (t *Tenant) Event(ctx context.Context, position int64) (*mortise.Event, error) {
	return get[*mortise.Event](ctx, t, "/events/"+strconv.FormatInt(position, 10), nil)
}

// EventEffects is as [mortise.Tenant.EventEffects].
func (t *Tenant) EventEffects(ctx context.Context, position int64, p mortise.Paging) (mortise.Page[mortise.EventEffect], error) {
	return list[mortise.EventEffect](ctx, t, "/events/"+strconv.FormatInt(position, 10)+"/instances", query{}, p)
}

// FollowEvents is as [mortise.Tenant.FollowEvents].
func (t *Tenant) FollowEvents(ctx context.Context, f mortise.EventFilter) iter.Seq2[mortise.Event, error] {
	return func(yield func(mortise.Event, error) bool) {
		resp, err := t.client.open(ctx, http.MethodGet, t.path+"/events"+eventQuery(f).String(), http.Header{"Accept": {operations.EventStreamType}}, nil)
		if err != nil {
			yield(mortise.Event{}, err)
			return
		}
		defer resp.Body.Close()
		for lines := bufio.NewReader(resp.Body); ; {
			event, err := nextEvent(lines)
			err = cmp.Or(ctx.Err(), err)
			if !yield(event, err) || err != nil {
				return
			}
		}
	}
}

// nextEvent reads a stream in which each event's data is one line.
func nextEvent(lines *bufio.Reader) (event mortise.Event, err error) {
	for {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return event, fault.New(fault.Draining, "the server ended the stream of events; follow it again from the last position")
		} else if err != nil {
			return event, fmt.Errorf("the stream of events broke off: %w", err)
		}
		if data, isData := bytes.CutPrefix(line, []byte("data:")); isData {
			err = json.Unmarshal(data, &event)
			return event, err
		}
	}
}

// WaitDelivered is as [mortise.Tenant.WaitDelivered].
func (t *Tenant) WaitDelivered(ctx context.Context, position int64) error {
	for {
		b, err := get[operations.Backlog](ctx, t, "/events/backlog", query{"position": position, "wait": 20 * time.Second})
		if err != nil || b.Delivered >= position {
			return err
		}
	}
}

// Backlog is as [mortise.Tenant.Backlog].
func (t *Tenant) Backlog(ctx context.Context) (mortise.Backlog, error) {
	b, err := get[operations.Backlog](ctx, t, "/events/backlog", nil)
	return b.Backlog(), err
}

// Backlogs is as [mortise.Engine.Backlogs].
func (c *Client) Backlogs(ctx context.Context) ([]mortise.Backlog, error) {
	all, err := get[operations.List[operations.Backlog]](ctx, c, "/api/v1/events/backlog", nil)
	var backlogs []mortise.Backlog
	for _, b := range all.Items {
		backlogs = append(backlogs, b.Backlog())
	}
	return backlogs, err
}
