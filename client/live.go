package client

import (
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Migrate is as [mortise.Tenant.Migrate].
func (t *Tenant) Migrate(ctx context.Context, instance mortise.Key, m mortise.Migration) error {
	return t.command(ctx, "instances", instance, "migrate", m)
}

// CheckMigration is as [mortise.Tenant.CheckMigration].
func (t *Tenant) CheckMigration(ctx context.Context, instance mortise.Key, m mortise.Migration) error {
	return t.command(ctx, "instances", instance, "check-migration", m)
}

// Modify is as [mortise.Tenant.Modify].
func (t *Tenant) Modify(ctx context.Context, instance mortise.Key, m mortise.Modification) (err error) {
	body := operations.Modification{End: m.End, EndElements: m.EndElements, If: m.If}
	for _, s := range m.Start {
		start := operations.TokenStart{Element: s.Element, Ancestor: s.Ancestor, ScopeVariables: map[string]mortise.Variables{}}
		if start.Variables, err = encode(s.Variables); err != nil {
			return err
		}
		for scope, variables := range s.ScopeVariables {
			if start.ScopeVariables[scope], err = encode(variables); err != nil {
				return err
			}
		}
		body.Start = append(body.Start, start)
	}
	return t.command(ctx, "instances", instance, "modify", body)
}

// StartOperation is as [mortise.Tenant.StartOperation].
func (t *Tenant) StartOperation(ctx context.Context, req mortise.OperationRequest) (*mortise.Operation, error) {
	return call[*mortise.Operation](ctx, t, http.MethodPost, "/operations", operations.OperationRequest{
		Action: req.Action, Filter: operations.InstanceFilter(req.Filter), Instances: req.Instances, Migration: req.Migration, IfAtMost: req.IfAtMost,
	})
}

// Operation is as [mortise.Tenant.Operation].
func (t *Tenant) Operation(ctx context.Context, key mortise.Key) (*mortise.Operation, error) {
	return get[*mortise.Operation](ctx, t, "/operations/"+key.String(), nil)
}

// Operations is as [mortise.Tenant.Operations].
func (t *Tenant) Operations(ctx context.Context, p mortise.Paging) (mortise.Page[mortise.Operation], error) {
	return list[mortise.Operation](ctx, t, "/operations", query{}, p)
}

// StopOperation is as [mortise.Tenant.StopOperation].
func (t *Tenant) StopOperation(ctx context.Context, key mortise.Key) error {
	return t.command(ctx, "operations", key, "stop", nil)
}
