package mortise

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/service/secret"
)

// Secret is all that is told about a secret. No call returns its value.
type Secret struct {
	Name    string    `json:"name"`
	Updated time.Time `json:"updated"`
	// Encrypted is false for a secret that an engine without a key has stored.
	Encrypted bool `json:"encrypted"`
	// ETag changes with each write, and tells nothing about the value.
	ETag string `json:"etag"`
}

// WithSecretKeys encrypts secrets in the database. Each key is 32 random bytes.
// The first encrypts, and all of them decrypt, so that a key can be changed: see
// [Engine.ReencryptSecrets]. Without a key, secrets are stored as they are.
func WithSecretKeys(keys ...[]byte) Option {
	return func(s *engineConfig) { s.SecretKeys = keys }
}

// PutSecret stores what {{secrets.NAME}} stands for in the tenant's HTTP tasks and
// webhooks, from the next call on. A name is letters, digits, "_", "-" and ".".
// A value is text of up to 64 KiB.
func (t *Tenant) PutSecret(ctx context.Context, name, value string) error {
	return t.engine.secrets.On(t.conn).Put(ctx, t.name, name, value)
}

// DeleteSecret deletes a secret, or fails with [ErrNotFound].
func (t *Tenant) DeleteSecret(ctx context.Context, name string) error {
	return t.engine.secrets.On(t.conn).Delete(idempotency.For(ctx, "secret.delete", name), t.name, name)
}

// InsertSecret is PutSecret for a name that is free. Otherwise it fails with [ErrPreconditionFailed].
func (t *Tenant) InsertSecret(ctx context.Context, name, value string) error {
	return t.engine.secrets.On(t.conn).Insert(ctx, t.name, name, value)
}

// CompareAndSwapSecret is PutSecret for a secret that still has the ETag. Otherwise
// it fails with [ErrPreconditionFailed].
func (t *Tenant) CompareAndSwapSecret(ctx context.Context, name, etag, value string) error {
	return t.engine.secrets.On(t.conn).CompareAndSwap(ctx, t.name, name, etag, value)
}

// CompareAndDeleteSecret deletes a secret that still has the ETag. Otherwise it
// fails with [ErrPreconditionFailed].
func (t *Tenant) CompareAndDeleteSecret(ctx context.Context, name, etag string) error {
	return t.engine.secrets.On(t.conn).CompareAndDelete(idempotency.For(ctx, "secret.delete", name), t.name, name, etag)
}

// Secrets lists the tenant's secrets, in byte order of their names.
func (t *Tenant) Secrets(ctx context.Context, p Paging) (Page[Secret], error) {
	found, next, err := t.engine.secrets.On(t.conn).List(ctx, t.name, p.Limit, p.Cursor)
	return pageOf(found, next, err, func(i secret.Info) Secret { return Secret(i) })
}

// ReencryptSecrets encrypts every tenant's secrets with the first key of
// [WithSecretKeys], and returns how many were not yet. The other keys are then no
// longer needed. It is an administrator's call.
func (e *Engine) ReencryptSecrets(ctx context.Context) (int, error) { return e.secrets.Reencrypt(ctx) }
