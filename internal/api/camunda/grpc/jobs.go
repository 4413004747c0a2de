package grpc

import (
	"cmp"
	"math"

	"google.golang.org/protobuf/proto"

	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
)

// batchBytes is where an activation goes on in another message. Clients take 4 MiB by default.
const batchBytes = 1 << 20

func activateRequest(_ *exchange, in *wire.ActivateRequest) camunda.ActivateJobsRequest {
	return camunda.ActivateJobsRequest{Max: int(in.Max), Wait: camunda.Milliseconds(in.Wait), Subscription: camunda.Subscription{
		Type: in.Type, Worker: in.Worker, Lease: camunda.Milliseconds(in.Lease), Fetch: in.Fetch, Tenants: in.Tenants, TenantFilter: in.TenantFilter.String(),
	}}
}

// sendActivated sends no message for no jobs.
func sendActivated(x *exchange, activated *camunda.ActivatedJobs) error {
	jobs := mapped(activated.Jobs, job)
	for sent := 0; sent < len(jobs); {
		end, size := sent+1, proto.Size(jobs[sent])
		for ; end < len(jobs); end++ {
			size += proto.Size(jobs[end])
			if size > batchBytes {
				break
			}
		}
		if err := x.sendJobs(activated.Jobs[sent:], &wire.Jobs{Jobs: jobs[sent:end]}); err != nil {
			return err
		}
		sent = end
	}
	return nil
}

func streamRequest(x *exchange, in *wire.StreamRequest) camunda.StreamJobsRequest {
	return camunda.StreamJobsRequest{
		Subscription: camunda.Subscription{
			Type: in.Type, Worker: in.Worker, Lease: camunda.Milliseconds(in.Lease), Fetch: in.Fetch, Tenants: in.Tenants, TenantFilter: in.TenantFilter.String(),
		},
		Send: func(jobs []camunda.ActivatedJob) error {
			for i, j := range jobs {
				if err := x.sendJobs(jobs[i:], job(j)); err != nil {
					return err
				}
			}
			return x.flush()
		},
	}
}

// sendJobs frees the unsent jobs if the message with the first of them does not go out whole.
// Those that went before may have reached the worker, and so stay with it.
func (x *exchange) sendJobs(unsent []camunda.ActivatedJob, m proto.Message) error {
	err := x.ctx.Err()
	if err == nil {
		err = x.send(m)
	}
	if err != nil {
		x.service.ReturnJobs(x.ctx, unsent)
	}
	return err
}

func job(j camunda.ActivatedJob) *wire.Job {
	out := &wire.Job{
		Key: int64(j.Key), Type: j.Type, Instance: int64(j.Instance), Process: j.Process, Version: int32(j.Version), Definition: int64(j.Definition),
		Element: j.Element, Token: int64(j.Token), Headers: object(j.Headers), Worker: j.Worker, Retries: int32(min(j.Retries, math.MaxInt32)),
		Deadline: j.Deadline, Variables: cmp.Or(string(j.Variables), "{}"), Tenant: j.Tenant, Tags: j.Tags,
		Kind: wire.Job_Kind(wire.Job_Kind_value[j.Kind]), ListenerEvent: wire.Job_ListenerEvent(wire.Job_ListenerEvent_value[j.ListenerEvent]),
	}
	if t := j.Task; t != nil {
		out.Task = &wire.ListenerTask{
			Key: optional(int64(t.Key)), Form: optional(int64(t.Form)), Action: optional(t.Action), Changed: t.Changed, Assignee: optional(t.Assignee),
			CandidateUsers: t.CandidateUsers, CandidateGroups: t.CandidateGroups, Due: dateText(t.Due), FollowUp: dateText(t.FollowUp),
		}
		if t.Priority != nil {
			out.Task.Priority = new(int32(*t.Priority))
		}
	}
	return out
}

func completeRequest(x *exchange, in *wire.CompleteRequest) camunda.CompleteJobRequest {
	req := camunda.CompleteJobRequest{Key: x.key(in.Key), Variables: x.variables(in.Variables)}
	if r := in.Result; r != nil {
		req.Result = camunda.JobResult{
			Type: r.Type, Denied: r.Denied, DeniedReason: r.DeniedReason, Corrections: x.corrections(r.Corrections), Done: r.Done, CancelRemaining: r.CancelRemaining,
			Activate: mapped(r.Activate, func(a *wire.JobResult_Activation) camunda.AdHocElement {
				return camunda.AdHocElement{Element: a.Element, Variables: x.variables(a.Variables)}
			}),
		}
	}
	return req
}

// corrections takes a message without fields for none, since the Java client always sends one.
func (x *exchange) corrections(in *wire.Corrections) *camunda.TaskCorrections {
	if proto.Size(in) == 0 {
		return nil
	}
	out := &camunda.TaskCorrections{Assignee: in.Assignee, TaskChangeset: camunda.TaskChangeset{Due: x.date(in.Due), FollowUp: x.date(in.FollowUp)}}
	if in.CandidateUsers != nil {
		out.CandidateUsers = &in.CandidateUsers.Names
	}
	if in.CandidateGroups != nil {
		out.CandidateGroups = &in.CandidateGroups.Names
	}
	if in.Priority != nil {
		out.Priority = new(int(*in.Priority))
	}
	return out
}

func failRequest(x *exchange, in *wire.FailRequest) camunda.FailJobRequest {
	return camunda.FailJobRequest{
		Key: x.key(in.Key), Retries: int(in.Retries), Message: in.Message, Backoff: camunda.Milliseconds(in.Backoff), Variables: x.variables(in.Variables),
	}
}

func throwRequest(x *exchange, in *wire.ThrowRequest) camunda.ThrowErrorRequest {
	return camunda.ThrowErrorRequest{Key: x.key(in.Key), Code: in.Code, Message: in.Message, Variables: x.variables(in.Variables)}
}

func retriesRequest(x *exchange, in *wire.RetriesRequest) camunda.UpdateJobRequest {
	return camunda.UpdateJobRequest{Key: x.key(in.Key), Changeset: camunda.JobChangeset{Retries: new(int(in.Retries))}, Reference: reference(in.Reference)}
}

func leaseRequest(x *exchange, in *wire.LeaseRequest) camunda.UpdateJobRequest {
	return camunda.UpdateJobRequest{Key: x.key(in.Key), Changeset: camunda.JobChangeset{Lease: new(camunda.Milliseconds(in.Lease))}, Reference: reference(in.Reference)}
}
