package rest

import (
	"context"
	"net/http"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

const (
	// pingTimeout is how long the store may take to answer a probe.
	pingTimeout = 2 * time.Second
	// drainGrace is how long a drain lets running handlers finish.
	drainGrace = 30 * time.Second
)

// Drain implements [operations.Server].
func (a *API) Drain(ctx context.Context) {
	go a.drain.Do(func() {
		grace, cancel := context.WithTimeout(context.Background(), drainGrace)
		defer cancel()
		a.Engine.Drain(grace)
	})
	<-a.Engine.Draining()
	// The entry is a best effort: a node must drain even if its store is down.
	ctx, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	if err := auth.Unwrap(a.Engine).RecordAct(ctx); err != nil {
		a.Logger.WarnContext(ctx, "a drain is missing from the audit trail", "error", err)
	}
}

// Ready implements [operations.Server]. It passes during a pause, or the request to
// resume could reach no node.
func (a *API) Ready(ctx context.Context) error {
	select {
	case <-a.Engine.Draining():
		return withStatus(http.StatusServiceUnavailable, fault.New(fault.Draining, "this node is draining"))
	default:
	}
	ctx, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	if err := a.Engine.Ping(ctx); err != nil {
		// The route needs no key, so the cause goes to the log only.
		a.Logger.WarnContext(ctx, "the store does not take writes", "error", err)
		return fault.New(fault.StoreUnavailable, "the store does not take writes")
	}
	return nil
}
