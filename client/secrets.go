package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// PutSecret is as [mortise.Tenant.PutSecret].
func (t *Tenant) PutSecret(ctx context.Context, name, value string) error {
	return do(ctx, t, operations.PutSecret, operations.SecretWrite{Name: name}, operations.SecretValue{Value: value})
}

// DeleteSecret is as [mortise.Tenant.DeleteSecret].
func (t *Tenant) DeleteSecret(ctx context.Context, name string) error {
	return do(ctx, t, operations.DeleteSecret, operations.SecretDeletion{Name: name}, none{})
}

// InsertSecret is as [mortise.Tenant.InsertSecret].
func (t *Tenant) InsertSecret(ctx context.Context, name, value string) error {
	return do(ctx, t, operations.PutSecret, operations.SecretWrite{Name: name, IfNoneMatch: "*"}, operations.SecretValue{Value: value})
}

// CompareAndSwapSecret is as [mortise.Tenant.CompareAndSwapSecret].
func (t *Tenant) CompareAndSwapSecret(ctx context.Context, name, etag, value string) error {
	if etag == "" {
		return errNoETag()
	}
	return do(ctx, t, operations.PutSecret, operations.SecretWrite{Name: name, IfMatch: etag}, operations.SecretValue{Value: value})
}

// CompareAndDeleteSecret is as [mortise.Tenant.CompareAndDeleteSecret].
func (t *Tenant) CompareAndDeleteSecret(ctx context.Context, name, etag string) error {
	if etag == "" {
		return errNoETag()
	}
	return do(ctx, t, operations.DeleteSecret, operations.SecretDeletion{Name: name, IfMatch: etag}, none{})
}

// Secrets is as [mortise.Tenant.Secrets].
func (t *Tenant) Secrets(ctx context.Context, p mortise.Paging) (mortise.Page[mortise.Secret], error) {
	return list(ctx, t, operations.ListSecrets, none{}, p)
}

// ReencryptSecrets is as [mortise.Engine.ReencryptSecrets].
func (c *Client) ReencryptSecrets(ctx context.Context) (int, error) {
	out, err := call(ctx, c, operations.ReencryptSecrets, none{}, none{})
	return out.Secrets, err
}
