package client

import (
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// PutSecret is as [mortise.Tenant.PutSecret].
func (t *Tenant) PutSecret(ctx context.Context, name, value string) error {
	return t.Do(ctx, http.MethodPut, "/secrets/"+segment(name), operations.SecretValue{Value: value}, nil)
}

// DeleteSecret is as [mortise.Tenant.DeleteSecret].
func (t *Tenant) DeleteSecret(ctx context.Context, name string) error {
	return t.Do(ctx, http.MethodDelete, "/secrets/"+segment(name), nil, nil)
}

// InsertSecret is as [mortise.Tenant.InsertSecret].
func (t *Tenant) InsertSecret(ctx context.Context, name, value string) error {
	return t.changeSecret(ctx, http.MethodPut, name, ifAbsent(), operations.SecretValue{Value: value})
}

// CompareAndSwapSecret is as [mortise.Tenant.CompareAndSwapSecret].
func (t *Tenant) CompareAndSwapSecret(ctx context.Context, name, etag, value string) error {
	if etag == "" {
		return errNoETag()
	}
	return t.changeSecret(ctx, http.MethodPut, name, ifMatch(etag), operations.SecretValue{Value: value})
}

// CompareAndDeleteSecret is as [mortise.Tenant.CompareAndDeleteSecret].
func (t *Tenant) CompareAndDeleteSecret(ctx context.Context, name, etag string) error {
	if etag == "" {
		return errNoETag()
	}
	return t.changeSecret(ctx, http.MethodDelete, name, ifMatch(etag), nil)
}

func (t *Tenant) changeSecret(ctx context.Context, method, name string, condition http.Header, body any) error {
	_, err := t.client.send(ctx, method, t.path+"/secrets/"+segment(name), condition, body, nil)
	return err
}

// Secrets is as [mortise.Tenant.Secrets].
func (t *Tenant) Secrets(ctx context.Context, p mortise.Paging) (mortise.Page[mortise.Secret], error) {
	return list[mortise.Secret](ctx, t, "/secrets", query{}, p)
}

// ReencryptSecrets is as [mortise.Engine.ReencryptSecrets].
func (c *Client) ReencryptSecrets(ctx context.Context) (int, error) {
	out, err := call[operations.Reencrypted](ctx, c, http.MethodPost, "/api/v1/secrets/reencrypt", nil)
	return out.Secrets, err
}
