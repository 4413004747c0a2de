package mortise

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/receipt"
	"github.com/mortise-engine/mortise/internal/secret"
)

// Secret is all that is told about a secret. No call returns its value.
type Secret struct {
	Name    string    `json:"name"`
	Updated time.Time `json:"updated"`
	// Encrypted is false for a secret that an engine without a key has stored.
	Encrypted bool `json:"encrypted"`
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
	return t.engine.secrets.On(t.conn).Put(receipt.For(ctx, "secret.put", name), t.name, name, value)
}

// DeleteSecret deletes a secret, or fails with [ErrNotFound].
func (t *Tenant) DeleteSecret(ctx context.Context, name string) error {
	return t.engine.secrets.On(t.conn).Delete(receipt.For(ctx, "secret.delete", name), t.name, name)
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
