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

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

// Events is as [mortise.Tenant.Events].
func (t *Tenant) Events(ctx context.Context, f mortise.EventFilter, p mortise.Paging) (mortise.Page[mortise.Event], error) {
	return list(ctx, t, operations.ListEvents, operations.EventRead{EventQuery: operations.EventQuery(f)}, p)
}

// Event is as [mortise.Tenant.Event].
func (t *Tenant) Event(ctx context.Context, position int64) (*mortise.Event, error) {
	return get(ctx, t, operations.GetEvent, position)
}

// EventEffects is as [mortise.Tenant.EventEffects].
func (t *Tenant) EventEffects(ctx context.Context, position int64, p mortise.Paging) (mortise.Page[mortise.EventEffect], error) {
	return list(ctx, t, operations.ListEventEffects, position, p)
}

// FollowEvents is as [mortise.Tenant.FollowEvents].
func (t *Tenant) FollowEvents(ctx context.Context, f mortise.EventFilter) iter.Seq2[mortise.Event, error] {
	return func(yield func(mortise.Event, error) bool) {
		read := operations.EventRead{EventQuery: operations.EventQuery(f), Accept: operations.EventStreamType}
		body, err := stream(ctx, t, operations.ListEvents, operations.Paged[operations.EventRead]{Of: read})
		if err != nil {
			yield(mortise.Event{}, err)
			return
		}
		defer body.Close()
		for lines := bufio.NewReader(body); ; {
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
		b, err := get(ctx, t, operations.GetBacklog, operations.BacklogWait{Position: position, Wait: operations.Duration(longPoll)})
		if err != nil || b.Delivered >= position {
			return err
		}
	}
}

// Backlog is as [mortise.Tenant.Backlog].
func (t *Tenant) Backlog(ctx context.Context) (mortise.Backlog, error) {
	b, err := get(ctx, t, operations.GetBacklog, operations.BacklogWait{})
	return b.Backlog(), err
}

// Backlogs is as [mortise.Engine.Backlogs].
func (c *Client) Backlogs(ctx context.Context) ([]mortise.Backlog, error) {
	all, err := get(ctx, c, operations.ListBacklogs, none{})
	var backlogs []mortise.Backlog
	for _, b := range all.Items {
		backlogs = append(backlogs, b.Backlog())
	}
	return backlogs, err
}
