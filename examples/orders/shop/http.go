// Package shop is a small application around package orders: an HTTP API, and a
// workflow that the orders' transitions drive.
package shop

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/protocol"
)

// Handler serves the orders in db.
func Handler(db protocol.DB, log *slog.Logger) http.Handler {
	mux := http.NewServeMux()
	route := func(pattern string, status int, serve func(*http.Request) (any, error)) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			r.Body = http.MaxBytesReader(w, r.Body, 1<<20)
			answer, err := serve(r)
			if err != nil {
				if protocol.ProblemOf(err).Status >= http.StatusInternalServerError {
					log.Error("request failed", "route", pattern, "error", err)
				}
				protocol.WriteProblem(w, err)
				return
			}
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(status)
			_ = json.NewEncoder(w).Encode(answer) // it fails only if the client has gone
		})
	}
	route("POST /orders", http.StatusCreated, func(r *http.Request) (any, error) { return create(r.Context(), db, r.Body) })
	for pattern, act := range map[string]func(context.Context, protocol.DB, string) (orders.Order, error){
		"GET /orders/{id}":          orders.Load,
		"POST /orders/{id}/submit":  submit,
		"POST /orders/{id}/approve": approve,
		"POST /orders/{id}/ship":    ship,
		"POST /orders/{id}/cancel":  cancel,
	} {
		route(pattern, http.StatusOK, func(r *http.Request) (any, error) { return act(r.Context(), db, r.PathValue("id")) })
	}
	route("GET /orders/{id}/history", http.StatusOK, func(r *http.Request) (any, error) {
		return orders.History(r.Context(), db, r.PathValue("id"))
	})
	route("GET /audit", http.StatusOK, func(r *http.Request) (any, error) {
		findings, err := orders.Audit(r.Context(), db)
		return append([]protocol.Finding{}, findings...), err
	})
	return mux
}

func create(ctx context.Context, db protocol.DB, body io.Reader) (orders.Order, error) {
	var in struct {
		Customer string `json:"customer"`
		Total    *int64 `json:"total"`
	}
	data, err := io.ReadAll(body)
	if err == nil {
		err = json.Unmarshal(data, &in)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", protocol.ErrInvalidRequest, err)
	}
	if in.Customer == "" || in.Total == nil || *in.Total < 0 {
		return nil, fmt.Errorf("%w: an order needs a customer, and a total of 0 or more", protocol.ErrInvalidRequest)
	}
	return orders.New().Customer(in.Customer).Total(*in.Total).Create(ctx, db)
}

func submit(ctx context.Context, db protocol.DB, id string) (orders.Order, error) {
	draft, err := orders.LoadDraft(ctx, db, id)
	if err != nil {
		return nil, err
	}
	return draft.Submit(ctx, db)
}

func approve(ctx context.Context, db protocol.DB, id string) (orders.Order, error) {
	submitted, err := orders.LoadSubmitted(ctx, db, id)
	if err != nil {
		return nil, err
	}
	return submitted.Approve(ctx, db)
}

func ship(ctx context.Context, db protocol.DB, id string) (orders.Order, error) {
	approved, err := orders.LoadApproved(ctx, db, id)
	if err != nil {
		return nil, err
	}
	return approved.Ship(ctx, db)
}

func cancel(ctx context.Context, db protocol.DB, id string) (orders.Order, error) {
	open, err := orders.LoadToCancel(ctx, db, id) // a Draft or a Submitted
	if err != nil {
		return nil, err
	}
	return open.Cancel(ctx, db)
}
