package rest

import (
	"context"
	"net/http"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
)

// pingTimeout is how long the store may take to answer a probe.
const pingTimeout = 2 * time.Second

type health struct {
	Status string `json:"status" enum:"ok"`
}

func (a *API) health() {
	handle(a, Operation{ID: "getHealth", Route: "GET /healthz", Role: Anyone, Summary: "Say that the process is alive"},
		func(context.Context, *struct{}) (*reply[health], error) { return answer(health{"ok"}, nil) })
	handle(a, Operation{ID: "getReadiness", Route: "GET /readyz", Role: Anyone, Summary: "Say whether this node takes work; 503 if not"},
		func(ctx context.Context, _ *struct{}) (*reply[health], error) {
			return answer(health{"ok"}, a.ready(ctx))
		})
}

// ready passes during a pause, or the request to resume could reach no node.
func (a *API) ready(ctx context.Context) error {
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
