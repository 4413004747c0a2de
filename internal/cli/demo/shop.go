package demo

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/mortise-engine/mortise"
)

const (
	// A slow order spends stepTime at each of its two jobs, and the next one comes
	// just before it ends. So one is always on its way, until there are mostOrders.
	stepTime      = 8 * time.Second
	orderInterval = 15 * time.Second
	mostOrders    = 500
)

type order struct {
	Customer string  `json:"customer"`
	Total    float64 `json:"total"`
	Card     string  `json:"card"`
	// Slow makes the handlers take their time, so that a person can watch.
	Slow bool `json:"slow,omitempty"`
}

// shop places orders, and works their jobs.
type shop struct {
	tenant  *mortise.Tenant
	closing <-chan struct{}
	logger  *slog.Logger
}

func (s *shop) open(ctx context.Context) error {
	for jobType, handler := range map[string]func(context.Context, order) (map[string]any, error){
		"charge-card": s.charge, "ship-order": s.ship, "notify-customer": notify,
	} {
		if _, err := mortise.Handle(s.tenant, jobType, handler); err != nil {
			return err
		}
	}
	placed, err := s.tenant.CountInstances(ctx, mortise.InstanceFilter{Process: "order"})
	if err != nil {
		return err
	}
	if placed == 0 {
		for _, o := range []order{
			{Customer: "c-1", Total: 40, Card: "valid"},
			{Customer: "c-2", Total: 75, Card: "expired"},
			{Customer: "c-3", Total: 2500, Card: "valid"},
			{Customer: "c-4", Total: 180, Card: "unreadable"},
		} {
			placed++
			if err := s.place(ctx, placed, o); err != nil {
				return err
			}
		}
	}
	go s.keepOrdering(ctx, placed)
	return nil
}

func (s *shop) keepOrdering(ctx context.Context, placed int64) {
	for n := placed + 1; n <= mostOrders; n++ {
		o := order{Customer: fmt.Sprint("c-", n), Total: float64(20 + n*37%400), Card: "valid", Slow: true}
		if err := s.place(ctx, n, o); err != nil && ctx.Err() == nil {
			s.logger.Warn("the demo could not place an order", "error", err)
		}
		if !s.pass(ctx, orderInterval) {
			return
		}
	}
}

// place skips an order during a pause: a paused cluster must still start, or nobody
// could resume it. It also skips one that another server has placed.
func (s *shop) place(ctx context.Context, n int64, o order) error {
	_, err := s.tenant.Start(ctx, "order", o, mortise.WithBusinessID(fmt.Sprint("order-", 1000+n)))
	if errors.Is(err, mortise.ErrPaused) || errors.Is(err, mortise.ErrDraining) || errors.Is(err, mortise.ErrDuplicateBusinessID) {
		return nil
	}
	return err
}

// pass lets d pass, and reports false if the server stops first.
func (s *shop) pass(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-s.closing:
	case <-ctx.Done():
	}
	return false
}

func (s *shop) charge(ctx context.Context, o order) (map[string]any, error) {
	switch o.Card {
	case "expired":
		return nil, mortise.Throw("card-declined", "the card has expired")
	case "unreadable":
		return nil, mortise.Permanent(errors.New(`the card cannot be read; set the variable card to "valid", and retry`))
	}
	return s.issue(ctx, o, "receipt", "r-"), nil
}

func (s *shop) ship(ctx context.Context, o order) (map[string]any, error) {
	return s.issue(ctx, o, "parcel", "p-"), nil
}

// issue returns a job's result, with a number that every try of the job gets alike.
func (s *shop) issue(ctx context.Context, o order, variable, prefix string) map[string]any {
	if o.Slow {
		s.pass(ctx, stepTime)
	}
	return map[string]any{variable: prefix + mortise.JobFrom(ctx).Key.String()}
}

func notify(context.Context, order) (map[string]any, error) {
	return map[string]any{"notified": true}, nil
}
