package events

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/due"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// maxDeliveries is how many tenants' deliveries may be under way on a node.
	maxDeliveries = 8
	// A tenant that has the node to itself delivers in large pieces. While others
	// want their turn it takes small ones, which keeps their flushes short.
	largePiece, smallPiece = 128, 4
	// sharedFor is how long after another tenant's turn the pieces stay small.
	sharedFor = time.Second
)

// Deliverer gives a node's share of the tenants' events to those that wait for them.
type Deliverer struct {
	*step.Runner
	turns turns
	// failed holds the instances that could not take an event lately.
	failed due.Failures
}

// NewDeliverer returns a deliverer that does nothing before Watch or Tick is called.
func NewDeliverer(r *step.Runner) *Deliverer { return &Deliverer{Runner: r} }

// turns gives the tenants that have events their turns, round robin. It holds
// no events: those stay in the log until they are delivered.
type turns struct {
	mu      sync.Mutex
	line    []string
	state   map[string]turn
	running int
	// last is the latest tenant to have had a turn, and changed is when that was
	// last a different one.
	last    string
	changed time.Time
}

type turn uint8

const (
	inLine turn = iota + 1
	served
	servedAndCalled // called again while being served
)

// Watch starts deliveries as events are appended, until the node drains.
func (r *Deliverer) Watch() {
	rescan := make(chan struct{}, 1)
	defer r.DB.Follow(func(topic string) {
		if tenant, ok := tenantOfLog(topic); ok && r.Share().HasTenant(tenant) {
			r.request(tenant)
		} else if topic == "" {
			select {
			case rescan <- struct{}{}:
			default:
			}
		}
	})()
	for {
		ctx, cancel := context.WithTimeout(r.Lifetime, step.RoundLimit)
		tenants, err := r.undelivered(ctx, r.Share())
		cancel()
		if err != nil && r.Lifetime.Err() == nil {
			r.Logger.Warn("could not look for undelivered events", "error", err)
		}
		for _, tenant := range tenants {
			r.request(tenant)
		}
		if !r.Sleep(r.Lifetime, rescan, step.PollInterval) {
			return
		}
	}
}

// undelivered returns the share's tenants in which delivery has something to do.
func (r *Deliverer) undelivered(ctx context.Context, share store.Share) ([]string, error) {
	backlogs, err := eventlog.Backlogs(ctx, r.Conn, share)
	if err != nil || len(backlogs) == 0 {
		return nil, err
	}
	lagging, err := catchUpMarks.CountBy(ctx, r.Conn, store.Query{AllTenants: true, Where: []store.Cond{store.Set("ready"), share.Cond()}}, "tenant")
	if err != nil {
		return nil, err
	}
	// A hold outlasts its messages if their last delivery could not remove it.
	holding, err := messages.TenantsWithHold(ctx, r.Conn, share)
	maps.DeleteFunc(backlogs, func(tenant string, b eventlog.Backlog) bool {
		return b.Depth() == 0 && lagging[tenant] == 0 && holding[tenant] == 0
	})
	return slices.Sorted(maps.Keys(backlogs)), err
}

func (r *Deliverer) request(tenant string) {
	c := &r.turns
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state == nil {
		c.state = map[string]turn{}
	}
	switch c.state[tenant] {
	case served:
		c.state[tenant] = servedAndCalled
	case 0:
		c.state[tenant], c.line = inLine, append(c.line, tenant)
		// Watch is itself background work, so Close has not finished waiting.
		if c.running < maxDeliveries {
			c.running++
			r.Background.Go(r.serve)
		}
	}
}

func (r *Deliverer) serve() {
	for tenant, size := r.turns.next("", false); tenant != ""; {
		moved := false
		if r.Draining.Err() == nil {
			var err error
			// After a failure the tenant waits for the next poll, and others go on.
			moved, err = r.deliverInTime(tenant, size)
			if err != nil && r.Lifetime.Err() == nil {
				r.Logger.Warn("events could not be delivered, and will be tried again", "tenant", tenant, "error", err)
			}
			// A tenant that another node has taken over is left to it.
			moved = moved && err == nil && r.Share().HasTenant(tenant)
		}
		tenant, size = r.turns.next(tenant, moved)
	}
}

func (r *Deliverer) deliverInTime(tenant string, size int) (moved bool, err error) {
	ctx, cancel := context.WithTimeout(r.Lifetime, step.RoundLimit)
	defer cancel()
	return r.deliver(ctx, tenant, size)
}

// next ends one tenant's turn, and returns whose is next, or "" if the calling goroutine
// is to stop.
func (c *turns) next(done string, more bool) (tenant string, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if more || c.state[done] == servedAndCalled {
		c.state[done], c.line = inLine, append(c.line, done)
	} else {
		delete(c.state, done)
	}
	if len(c.line) == 0 {
		c.running--
		return "", 0
	}
	tenant, c.line = c.line[0], c.line[1:]
	c.state[tenant] = served
	if tenant != c.last && c.last != "" {
		c.changed = time.Now()
	}
	c.last = tenant
	if time.Since(c.changed) < sharedFor {
		return tenant, smallPiece
	}
	return tenant, largePiece
}

// Tick gives each tenant that has events one turn, for Settle.
func (r *Deliverer) Tick(ctx context.Context) (progress bool, err error) {
	tenants, err := r.undelivered(ctx, store.AllPartitions())
	for _, tenant := range tenants {
		if err == nil && r.Draining.Err() == nil && (r.OnlyTenant == "" || r.OnlyTenant == tenant) {
			var moved bool
			moved, err = r.deliver(ctx, tenant, largePiece)
			progress = progress || moved
		}
	}
	return progress, err
}
