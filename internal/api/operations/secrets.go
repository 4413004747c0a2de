package operations

import (
	"context"

	"github.com/mortise-engine/mortise"
)

// The operations on secrets.
var (
	ListSecrets = declare(Operation{ID: "listSecrets", Route: "GET T/secrets", Role: Viewer, Summary: "List the names of secrets; no operation returns a value"},
		allPages((*mortise.Tenant).Secrets))

	PutSecret = declare(Operation{ID: "putSecret", Route: "PUT T/secrets/{name}", Role: Operator, Unguarded: true, Summary: "Store a secret"},
		func(ctx context.Context, c *Call, p SecretWrite, b SecretValue) (None, error) {
			create, err := wantsCreation(p.IfMatch, p.IfNoneMatch)
			switch {
			case err != nil:
				return done(err)
			case create:
				return done(c.Tenant.InsertSecret(ctx, p.Name, b.Value))
			case p.IfMatch != "":
				return done(c.Tenant.CompareAndSwapSecret(ctx, p.Name, p.IfMatch, b.Value))
			}
			return done(c.Tenant.PutSecret(ctx, p.Name, b.Value))
		})

	DeleteSecret = declare(Operation{ID: "deleteSecret", Route: "DELETE T/secrets/{name}", Role: Operator, Unguarded: true, Summary: "Delete a secret"},
		func(ctx context.Context, c *Call, p SecretDeletion, _ None) (None, error) {
			if p.IfMatch != "" {
				return done(c.Tenant.CompareAndDeleteSecret(ctx, p.Name, p.IfMatch))
			}
			return done(c.Tenant.DeleteSecret(ctx, p.Name))
		})

	ReencryptSecrets = declare(Operation{ID: "reencryptSecrets", Route: "POST /api/v1/secrets/reencrypt", Role: Admin, Summary: "Encrypt every tenant's secrets with this node's first key"},
		func(ctx context.Context, c *Call, _, _ None) (Reencrypted, error) {
			n, err := c.Engine.ReencryptSecrets(ctx)
			return Reencrypted{Secrets: n}, err
		})
)

// SecretWrite says which secret is stored, and on what condition.
type SecretWrite struct {
	Name        string `path:"name"`
	IfMatch     string `header:"If-Match" doc:"Replaces only the secret with this ETag."`
	IfNoneMatch string `header:"If-None-Match" doc:"* stores the value only if the name is free."`
}

// SecretDeletion names the secret to delete.
type SecretDeletion struct {
	Name    string `path:"name"`
	IfMatch string `header:"If-Match" doc:"Deletes only the secret with this ETag."`
}

// SecretValue is the body that stores a secret.
type SecretValue struct {
	Value string `json:"value" writeOnly:"true" doc:"Text of up to 64 KiB."`
}

// Reencrypted says how many secrets got a new key.
type Reencrypted struct {
	Secrets int `json:"secrets"`
}
