// Package demo gives a new server something to show: the order example, with
// handlers for its jobs and a few instances.
package demo

import (
	"context"
	_ "embed"
	"errors"
	"log/slog"

	"github.com/mortise-engine/mortise"
)

// The example is a program, which cannot be imported, so its model is copied here.
//
//go:generate cp ../../examples/order/order.bpmn order.bpmn
//go:embed order.bpmn
var model string

type order struct {
	Customer string  `json:"customer"`
	Total    float64 `json:"total"`
	Card     string  `json:"card"`
}

// Start deploys the example to the default tenant, and works its jobs until the
// engine closes. On a database that has no orders yet, it starts one for each path.
func Start(ctx context.Context, engine *mortise.Engine, logger *slog.Logger) error {
	tenant := engine.Tenant("")
	if _, err := tenant.Deploy(ctx, mortise.Document{Name: "order.bpmn", Data: []byte(model)}); err != nil {
		return err
	}
	for jobType, handler := range map[string]func(context.Context, order) (map[string]any, error){
		"charge-card": charge, "ship-order": ship, "notify-customer": notify,
	} {
		if _, err := mortise.Handle(tenant, jobType, handler); err != nil {
			return err
		}
	}
	logger.Info("the demo is deployed", "process", "order", "tenant", tenant.Name())
	if n, err := tenant.CountInstances(ctx, mortise.InstanceFilter{Process: "order"}); n > 0 || err != nil {
		return err
	}
	for _, o := range []order{{"c-1", 40, "valid"}, {"c-2", 75, "expired"}, {"c-3", 2500, "valid"}} {
		// A paused cluster must still start, or nobody could resume it.
		if _, err := tenant.Start(ctx, "order", o); err != nil && !errors.Is(err, mortise.ErrPaused) {
			return err
		}
	}
	return nil
}

func charge(ctx context.Context, o order) (map[string]any, error) {
	if o.Card == "expired" {
		return nil, mortise.Throw("card-declined", "the card has expired")
	}
	return map[string]any{"receipt": "r-" + mortise.JobFrom(ctx).Key.String()}, nil
}

func ship(ctx context.Context, _ order) (map[string]any, error) {
	return map[string]any{"parcel": "p-" + mortise.JobFrom(ctx).Key.String()}, nil
}

func notify(context.Context, order) (map[string]any, error) {
	return map[string]any{"notified": true}, nil
}
