package runtime

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// maxCouriers is how many tenants' deliveries may be under way on a node.
	maxCouriers = 8
	// A tenant that has the node to itself delivers in large pieces. While others
	// want their turn it takes small ones, which keeps their flushes short.
	largePiece, smallPiece = 128, 4
	// sharedFor is how long after another tenant's turn the pieces stay small.
	sharedFor = time.Second
)

// deliverer gives a node's share of the tenants' events to those that wait for them.
type deliverer struct {
	*Runtime
	couriers couriers
	// failed holds the instances that could not take an event lately.
	failed failureSet
}

// newDeliverer returns a deliverer that does nothing before Watch or Tick is called.
func newDeliverer(r *Runtime) *deliverer { return &deliverer{Runtime: r} }

// couriers gives the tenants that have events their turns, round robin. It holds
// no events: those stay in the log until they are delivered.
type couriers struct {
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

// watchLogs starts deliveries as events are appended, until the node drains.
func (r *deliverer) watchLogs() {
	rescan := make(chan struct{}, 1)
	defer r.DB.Follow(func(topic string) {
		if tenant, ok := tenantOfLog(topic); ok {
			r.callCourier(tenant)
		} else if topic == "" {
			select {
			case rescan <- struct{}{}:
			default:
			}
		}
	})()
	for {
		ctx, cancel := context.WithTimeout(r.life, roundLimit)
		tenants, err := r.undelivered(ctx)
		if cancel(); err != nil && r.life.Err() == nil {
			r.Logger.Warn("could not look for undelivered events", "error", err)
		}
		for _, tenant := range tenants {
			r.callCourier(tenant)
		}
		if !r.doze(r.life, rescan, pollInterval) {
			return
		}
	}
}

// undelivered returns the tenants in which delivery has something to do.
func (r *deliverer) undelivered(ctx context.Context) ([]string, error) {
	backlogs, err := eventlog.Backlogs(ctx, r.conn)
	if err != nil || len(backlogs) == 0 {
		return nil, err
	}
	lagging, err := laggards.CountBy(ctx, r.conn, store.Query{AllTenants: true, Where: []store.Cond{store.Set("ready")}}, "tenant")
	if err != nil {
		return nil, err
	}
	// A hold outlasts its messages if their last delivery could not remove it.
	holding, err := holds.CountBy(ctx, r.conn, store.Query{AllTenants: true}, "tenant")
	maps.DeleteFunc(backlogs, func(tenant string, b eventlog.Backlog) bool {
		return b.Depth() == 0 && lagging[tenant] == 0 && holding[tenant] == 0
	})
	return slices.Sorted(maps.Keys(backlogs)), err
}

func (r *deliverer) callCourier(tenant string) {
	c := &r.couriers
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
		// watchLogs is itself background work, so Close has not finished waiting.
		if c.running < maxCouriers {
			c.running++
			r.background.Go(r.courier)
		}
	}
}

func (r *deliverer) courier() {
	for tenant, size := r.couriers.next("", false); tenant != ""; {
		moved := false
		if r.draining.Err() == nil {
			var err error
			// After a failure the tenant waits for the next poll, and others go on.
			if moved, err = r.deliverInTime(tenant, size); err != nil && r.life.Err() == nil {
				r.Logger.Warn("events could not be delivered, and will be tried again", "tenant", tenant, "error", err)
			}
			moved = moved && err == nil
		}
		tenant, size = r.couriers.next(tenant, moved)
	}
}

func (r *deliverer) deliverInTime(tenant string, size int) (moved bool, err error) {
	ctx, cancel := context.WithTimeout(r.life, roundLimit)
	defer cancel()
	return r.deliver(ctx, tenant, size)
}

// next ends one tenant's turn, and returns whose is next, or "" if the courier
// is to stop.
func (c *couriers) next(done string, more bool) (tenant string, size int) {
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
	if c.last = tenant; time.Since(c.changed) < sharedFor {
		return tenant, smallPiece
	}
	return tenant, largePiece
}

// deliverAll gives each tenant that has events one turn, for Settle.
func (r *deliverer) deliverAll(ctx context.Context) (progress bool, err error) {
	tenants, err := r.undelivered(ctx)
	for _, tenant := range tenants {
		if err == nil && r.draining.Err() == nil && (r.Confine == "" || r.Confine == tenant) {
			var moved bool
			moved, err = r.deliver(ctx, tenant, largePiece)
			progress = progress || moved
		}
	}
	return progress, err
}
