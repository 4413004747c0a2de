package client

import (
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

const runtimePath = "/api/v1/runtime"

// Ping reports whether the server takes work: it is not draining, and its store takes writes.
func (c *Client) Ping(ctx context.Context) error {
	return c.Do(ctx, http.MethodGet, "/readyz", nil, nil)
}

// Status is as [mortise.Engine.Status].
func (c *Client) Status(ctx context.Context) (*mortise.Status, error) {
	return get[*mortise.Status](ctx, c, runtimePath, nil)
}

// Nodes is as [mortise.Engine.Nodes].
func (c *Client) Nodes(ctx context.Context) ([]mortise.Node, error) {
	out, err := get[operations.List[mortise.Node]](ctx, c, runtimePath+"/nodes", nil)
	return out.Items, err
}

// Pause is as [mortise.Engine.Pause]. A server with sign-in records the caller in
// place of by.
func (c *Client) Pause(ctx context.Context, reason, by string) error {
	return c.Do(ctx, http.MethodPost, runtimePath+"/pause", operations.PauseRequest{Reason: reason, By: by}, nil)
}

// Resume is as [mortise.Engine.Resume].
func (c *Client) Resume(ctx context.Context) error {
	return c.Do(ctx, http.MethodPost, runtimePath+"/resume", nil, nil)
}

// Drain makes the node that answers take no new work, and returns at once.
// [Client.Status] shows what still runs there.
func (c *Client) Drain(ctx context.Context) error {
	return c.Do(ctx, http.MethodPost, runtimePath+"/drain", nil, nil)
}

// Pause is as [mortise.Tenant.Pause].
func (t *Tenant) Pause(ctx context.Context, reason, by string) error {
	return t.Do(ctx, http.MethodPost, "/runtime/pause", operations.PauseRequest{Reason: reason, By: by}, nil)
}

// Resume is as [mortise.Tenant.Resume].
func (t *Tenant) Resume(ctx context.Context) error {
	return t.Do(ctx, http.MethodPost, "/runtime/resume", nil, nil)
}
