package api

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/wire"
)

// BySecret is the input of an operation on one secret.
type BySecret struct {
	InTenant
	Name string `path:"name"`
}

func (a *API) secrets() {
	handle(a, Operation{ID: "listSecrets", Route: "GET T/secrets", Role: Viewer, Summary: "List the names of secrets; no operation returns a value"},
		func(ctx context.Context, in *struct {
			InTenant
			Paged
		}) (*page[mortise.Secret], error) {
			return answer(a.tenant(in.Tenant).Secrets(ctx, in.paging()))
		})
	handle(a, Operation{ID: "putSecret", Route: "PUT T/secrets/{name}", Role: Operator, Summary: "Store a secret"},
		func(ctx context.Context, in *struct {
			BySecret
			Body wire.SecretValue
		}) (*none, error) {
			return done(a.tenant(in.Tenant).PutSecret(ctx, in.Name, in.Body.Value))
		})
	handle(a, Operation{ID: "deleteSecret", Route: "DELETE T/secrets/{name}", Role: Operator, Summary: "Delete a secret"},
		func(ctx context.Context, in *BySecret) (*none, error) {
			return done(a.tenant(in.Tenant).DeleteSecret(ctx, in.Name))
		})
	handle(a, Operation{ID: "reencryptSecrets", Route: "POST /api/v1/secrets/reencrypt", Role: Admin, Summary: "Encrypt every tenant's secrets with this node's first key"},
		func(ctx context.Context, _ *none) (*reply[wire.Reencrypted], error) {
			n, err := a.Engine.ReencryptSecrets(ctx)
			return answer(wire.Reencrypted{Secrets: n}, err)
		})
}
