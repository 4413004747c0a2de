package operations

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// heartbeat is how often a stream of events says something, so that proxies keep it open.
const heartbeat = 15 * time.Second

func streamEvents(ctx context.Context, c *Call, p EventRead) (err error) {
	filter := mortise.EventFilter(p.EventQuery)
	if p.LastEventID != "" {
		filter.After, err = strconv.ParseInt(p.LastEventID, 10, 64)
		if err != nil {
			return fault.New(fault.InvalidRequest, "the Last-Event-ID %.40q is not a position", p.LastEventID)
		}
	}
	if p.NewestFirst {
		return fault.New(fault.InvalidRequest, "newestFirst does not go with a stream")
	}
	// A bad filter must be refused while the status can still say so.
	if _, err := c.Tenant.Events(ctx, filter, mortise.Paging{Limit: 1}); err != nil {
		return err
	}
	return c.Server.Stream(EventStreamType, func(w io.Writer) error { return follow(ctx, c.Tenant, filter, w) })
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
