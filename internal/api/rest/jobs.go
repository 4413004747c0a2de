package rest

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/fault"
)

// PlaceQuery selects jobs, tasks or incidents by where they are.
type PlaceQuery struct {
	InTenant
	Paged
	Instance mortise.Key `query:"instance"`
	Process  string      `query:"process"`
	Element  string      `query:"element"`
}

func (a *API) jobs() {
	handle(a, Operation{ID: "listJobs", Route: "GET T/jobs", Role: Viewer, Summary: "List open jobs, oldest first"},
		func(ctx context.Context, in *struct {
			PlaceQuery
			Key  mortise.Key `query:"key"`
			Type string      `query:"type"`
		}) (*page[mortise.Job], error) {
			f := mortise.JobFilter{Key: in.Key, Instance: in.Instance, Type: in.Type, Process: in.Process, Element: in.Element}
			return answer(a.tenant(in.Tenant).Jobs(ctx, f, in.paging()))
		})
	handle(a, Operation{ID: "activateJobs", Route: "POST T/jobs/activate", Role: Worker, Summary: "Lease the oldest jobs of one type"}, a.activateJobs)
	handle(a, Operation{ID: "completeJob", Route: "POST T/jobs/{key}/complete", Role: Worker, Summary: "Complete a job"},
		func(ctx context.Context, in *toKey[operations.JobResult]) (*none, error) {
			b := in.Body
			return done(a.tenant(in.Tenant).CompleteJob(ctx, in.Key, mortise.JobResult{
				Variables: b.Variables, AdHoc: b.AdHoc.Step(), Done: b.Done, Deny: b.Deny, Corrections: b.Corrections,
			}))
		})
	handle(a, Operation{ID: "failJob", Route: "POST T/jobs/{key}/fail", Role: Worker, Summary: "Spend one try of a job"},
		func(ctx context.Context, in *toKey[operations.JobFailure]) (*none, error) {
			b := in.Body
			return done(a.tenant(in.Tenant).FailJob(ctx, in.Key, mortise.JobFailure{
				Message: b.Message, Backoff: time.Duration(b.Backoff), AutoBackoff: b.AutoBackoff, Retries: b.Retries, Variables: b.Variables, Activation: b.Activation,
			}))
		})
	handle(a, Operation{ID: "throwError", Route: "POST T/jobs/{key}/error", Role: Worker, Summary: "End a job with a BPMN error"},
		func(ctx context.Context, in *toKey[operations.JobError]) (*none, error) {
			b := in.Body
			return done(a.tenant(in.Tenant).ThrowError(ctx, in.Key, &mortise.BPMNError{Code: string(b.Code), Message: b.Message, Variables: b.Variables}))
		})
	handle(a, Operation{ID: "renewLease", Route: "POST T/jobs/{key}/renew", Role: Worker, Summary: "Move the end of a job's lease"},
		func(ctx context.Context, in *toKey[operations.JobRenewal]) (*none, error) {
			lease := cmp.Or(time.Duration(in.Body.Lease), jobs.DefaultLease)
			return done(a.tenant(in.Tenant).RenewLease(ctx, in.Key, in.Body.Activation, lease))
		})
	handle(a, Operation{ID: "releaseJob", Route: "POST T/jobs/{key}/release", Role: Worker, Summary: "Give a job back without spending a try"},
		func(ctx context.Context, in *toKey[operations.JobRelease]) (*none, error) {
			return done(a.tenant(in.Tenant).ReleaseJob(ctx, in.Key, in.Body.Activation, time.Duration(in.Body.Backoff)))
		})
	handle(a, Operation{ID: "setJobRetries", Route: "POST T/jobs/{key}/retries", Role: Operator, Summary: "Set how many tries a job has left"},
		func(ctx context.Context, in *toKey[operations.JobRetries]) (*none, error) {
			if in.Body.Retries == nil {
				return nil, fault.New(fault.InvalidRequest, `the field "retries" is missing`)
			}
			return done(a.tenant(in.Tenant).SetJobRetries(ctx, in.Key, *in.Body.Retries))
		})
}

func (a *API) activateJobs(ctx context.Context, in *toTenant[operations.JobRequest]) (*reply[operations.List[mortise.Job]], error) {
	b := in.Body
	return answerList(a.tenant(in.Tenant).ActivateJobs(ctx, mortise.JobRequest{
		Type: b.Type, Max: b.Max, Lease: time.Duration(b.Lease), Wait: time.Duration(b.Wait), Worker: b.Worker, Variables: b.Variables,
	}))
}
