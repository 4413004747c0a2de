package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Migrate is as [mortise.Tenant.Migrate].
func (t *Tenant) Migrate(ctx context.Context, instance mortise.Key, m mortise.Migration) error {
	return do(ctx, t, operations.Migrate, instance, m)
}

// CheckMigration is as [mortise.Tenant.CheckMigration].
func (t *Tenant) CheckMigration(ctx context.Context, instance mortise.Key, m mortise.Migration) error {
	return do(ctx, t, operations.CheckMigration, instance, m)
}

// Modify is as [mortise.Tenant.Modify].
func (t *Tenant) Modify(ctx context.Context, instance mortise.Key, m mortise.Modification) error {
	return do(ctx, t, operations.Modify, instance, operations.ModificationOf(m))
}

// StartOperation is as [mortise.Tenant.StartOperation].
func (t *Tenant) StartOperation(ctx context.Context, req mortise.OperationRequest) (*mortise.Operation, error) {
	sent, err := operations.OperationRequestOf(req)
	if err != nil {
		return nil, err
	}
	return call(ctx, t, operations.StartOperation, none{}, sent)
}

// Operation is as [mortise.Tenant.Operation].
func (t *Tenant) Operation(ctx context.Context, key mortise.Key) (*mortise.Operation, error) {
	return get(ctx, t, operations.GetOperation, key)
}

// Operations is as [mortise.Tenant.Operations].
func (t *Tenant) Operations(ctx context.Context, p mortise.Paging) (mortise.Page[mortise.Operation], error) {
	return list(ctx, t, operations.ListOperations, none{}, p)
}

// StopOperation is as [mortise.Tenant.StopOperation].
func (t *Tenant) StopOperation(ctx context.Context, key mortise.Key) error {
	return do(ctx, t, operations.StopOperation, key, none{})
}

// SuspendOperation is as [mortise.Tenant.SuspendOperation].
func (t *Tenant) SuspendOperation(ctx context.Context, key mortise.Key) error {
	return do(ctx, t, operations.SuspendOperation, key, none{})
}

// ResumeOperation is as [mortise.Tenant.ResumeOperation].
func (t *Tenant) ResumeOperation(ctx context.Context, key mortise.Key) error {
	return do(ctx, t, operations.ResumeOperation, key, none{})
}
