package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// JobTypes is as [mortise.Tenant.JobTypes].
func (t *Tenant) JobTypes(ctx context.Context, p mortise.Paging) (mortise.Page[mortise.JobType], error) {
	sent, err := list(ctx, t, operations.ListJobTypes, none{}, p)
	page := mortise.Page[mortise.JobType]{Items: make([]mortise.JobType, len(sent.Items)), Next: sent.Next}
	for i, item := range sent.Items {
		page.Items[i] = item.Received()
	}
	return page, err
}

// JobType is as [mortise.Tenant.JobType].
func (t *Tenant) JobType(ctx context.Context, jobType string) (*mortise.JobType, error) {
	return receivedJobType(get(ctx, t, operations.GetJobType, jobType))
}

// PutJobType is as [mortise.Tenant.PutJobType].
func (t *Tenant) PutJobType(ctx context.Context, jobType string, s mortise.JobTypeSettings) (*mortise.JobType, error) {
	return receivedJobType(call(ctx, t, operations.PutJobType, operations.JobTypeWrite{Type: jobType}, operations.JobTypeSettingsOf(s)))
}

// CompareAndSwapJobType is as [mortise.Tenant.CompareAndSwapJobType].
func (t *Tenant) CompareAndSwapJobType(ctx context.Context, jobType, etag string, s mortise.JobTypeSettings) (*mortise.JobType, error) {
	if etag == "" {
		return nil, errNoETag()
	}
	return receivedJobType(call(ctx, t, operations.PutJobType, operations.JobTypeWrite{Type: jobType, IfMatch: etag}, operations.JobTypeSettingsOf(s)))
}

func receivedJobType(sent *operations.JobType, err error) (*mortise.JobType, error) {
	if sent == nil {
		return nil, err
	}
	return new(sent.Received()), nil
}

// DeclareJobType is as [mortise.Tenant.DeclareJobType].
func (t *Tenant) DeclareJobType(ctx context.Context, jobType string, s mortise.JobTypeSettings) error {
	return do(ctx, t, operations.DeclareJobType, jobType, operations.JobTypeSettingsOf(s))
}

// PauseJobType is as [mortise.Tenant.PauseJobType].
func (t *Tenant) PauseJobType(ctx context.Context, jobType string) error {
	return do(ctx, t, operations.PauseJobType, jobType, none{})
}

// ResumeJobType is as [mortise.Tenant.ResumeJobType].
func (t *Tenant) ResumeJobType(ctx context.Context, jobType string) error {
	return do(ctx, t, operations.ResumeJobType, jobType, none{})
}

// ResetJobType is as [mortise.Tenant.ResetJobType].
func (t *Tenant) ResetJobType(ctx context.Context, jobType string) error {
	return do(ctx, t, operations.ResetJobType, operations.JobTypeWrite{Type: jobType}, none{})
}

// CompareAndResetJobType is as [mortise.Tenant.CompareAndResetJobType].
func (t *Tenant) CompareAndResetJobType(ctx context.Context, jobType, etag string) error {
	if etag == "" {
		return errNoETag()
	}
	return do(ctx, t, operations.ResetJobType, operations.JobTypeWrite{Type: jobType, IfMatch: etag}, none{})
}
