package rest

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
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
	handle(a, Operation{ID: "putSecret", Route: "PUT T/secrets/{name}", Role: Operator, Summary: "Store a secret", Unguarded: true},
		func(ctx context.Context, in *struct {
			BySecret
			IfMatch     string `header:"If-Match" doc:"Replaces only the secret with this ETag."`
			IfNoneMatch string `header:"If-None-Match" doc:"* stores the value only if the name is free."`
			Body        operations.SecretValue
		}) (*none, error) {
			create, err := wantsCreation(in.IfMatch, in.IfNoneMatch)
			switch {
			case err != nil:
				return nil, err
			case create:
				return done(a.tenant(in.Tenant).InsertSecret(ctx, in.Name, in.Body.Value))
			case in.IfMatch != "":
				return done(a.tenant(in.Tenant).CompareAndSwapSecret(ctx, in.Name, in.IfMatch, in.Body.Value))
			}
			return done(a.tenant(in.Tenant).PutSecret(ctx, in.Name, in.Body.Value))
		})
	handle(a, Operation{ID: "deleteSecret", Route: "DELETE T/secrets/{name}", Role: Operator, Summary: "Delete a secret", Unguarded: true},
		func(ctx context.Context, in *struct {
			BySecret
			IfMatch string `header:"If-Match" doc:"Deletes only the secret with this ETag."`
		}) (*none, error) {
			if in.IfMatch != "" {
				return done(a.tenant(in.Tenant).CompareAndDeleteSecret(ctx, in.Name, in.IfMatch))
			}
			return done(a.tenant(in.Tenant).DeleteSecret(ctx, in.Name))
		})
	handle(a, Operation{ID: "reencryptSecrets", Route: "POST /api/v1/secrets/reencrypt", Role: Admin, Summary: "Encrypt every tenant's secrets with this node's first key"},
		func(ctx context.Context, _ *none) (*reply[operations.Reencrypted], error) {
			n, err := a.Engine.ReencryptSecrets(ctx)
			return answer(operations.Reencrypted{Secrets: n}, err)
		})
}
