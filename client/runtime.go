package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Ping reports whether the server takes work: it is not draining, and its store takes writes.
func (c *Client) Ping(ctx context.Context) error {
	return do(ctx, c, operations.GetReadiness, none{}, none{})
}

// Status is as [mortise.Engine.Status].
func (c *Client) Status(ctx context.Context) (*mortise.Status, error) {
	return get(ctx, c, operations.GetRuntime, none{})
}

// Nodes is as [mortise.Engine.Nodes].
func (c *Client) Nodes(ctx context.Context) ([]mortise.Node, error) {
	return items(get(ctx, c, operations.ListNodes, none{}))
}

// Pause is as [mortise.Engine.Pause]. A server with sign-in records the caller in
// place of by.
func (c *Client) Pause(ctx context.Context, reason, by string) error {
	return do(ctx, c, operations.Pause, none{}, operations.PauseRequest{Reason: reason, By: by})
}

// Resume is as [mortise.Engine.Resume].
func (c *Client) Resume(ctx context.Context) error {
	return do(ctx, c, operations.Resume, none{}, operations.ResumeRequest{})
}

// ResumeIf is as [mortise.Engine.ResumeIf].
func (c *Client) ResumeIf(ctx context.Context, seen mortise.Pause) error {
	return do(ctx, c, operations.Resume, none{}, operations.ResumeRequest{If: &seen})
}

// Drain makes the node that answers take no new work, and returns at once.
// [Client.Status] shows what still runs there.
func (c *Client) Drain(ctx context.Context) error {
	return do(ctx, c, operations.Drain, none{}, none{})
}

// Pause is as [mortise.Tenant.Pause].
func (t *Tenant) Pause(ctx context.Context, reason, by string) error {
	return do(ctx, t, operations.PauseTenant, none{}, operations.PauseRequest{Reason: reason, By: by})
}

// Resume is as [mortise.Tenant.Resume].
func (t *Tenant) Resume(ctx context.Context) error {
	return do(ctx, t, operations.ResumeTenant, none{}, operations.ResumeRequest{})
}

// ResumeIf is as [mortise.Tenant.ResumeIf].
func (t *Tenant) ResumeIf(ctx context.Context, seen mortise.Pause) error {
	return do(ctx, t, operations.ResumeTenant, none{}, operations.ResumeRequest{If: &seen})
}
