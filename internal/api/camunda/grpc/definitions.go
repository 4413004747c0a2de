package grpc

import (
	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
)

func address(x *exchange, _ *wire.Empty) camunda.Address { return camunda.AddressOf(x.r.Host) }

func cluster(t *camunda.Topology) *wire.Cluster {
	partition := func(p camunda.Partition) *wire.Partition {
		if p.Health != "healthy" {
			return &wire.Partition{Id: int32(p.ID), Health: wire.Partition_UNHEALTHY}
		}
		return &wire.Partition{Id: int32(p.ID)}
	}
	return &wire.Cluster{
		Size: int32(t.ClusterSize), Partitions: int32(t.Partitions), ReplicationFactor: int32(t.ReplicationFactor), Version: t.GatewayVersion,
		Brokers: mapped(t.Brokers, func(b camunda.Broker) *wire.Broker {
			return &wire.Broker{Id: int32(b.ID), Host: b.Host, Port: int32(b.Port), Version: b.Version, Partitions: mapped(b.Partitions, partition)}
		}),
	}
}

func deployRequest(_ *exchange, in *wire.DeployRequest) camunda.DeployRequest {
	return camunda.DeployRequest{Tenant: in.Tenant, Documents: mapped(in.Files, func(f *wire.DeployRequest_File) mortise.Document {
		return mortise.Document{Name: f.Name, Data: f.Content}
	})}
}

func processVersion(p *camunda.DeployedProcess) *wire.Version {
	return &wire.Version{Id: p.ID, Version: int32(p.Version), Key: int64(p.Key), File: p.File, Tenant: p.Tenant}
}

func deployment(d *camunda.Deployment) *wire.Deployment {
	return &wire.Deployment{Key: int64(d.Key), Tenant: d.Tenant, Entries: mapped(d.Entries, deploymentEntry)}
}

func deploymentEntry(e camunda.DeploymentEntry) *wire.Deployment_Entry {
	var entry wire.Deployment_Entry
	switch form, decision, file := e.Form, e.Decision, e.DecisionRequirements; {
	case e.Process != nil:
		entry.Kind = &wire.Deployment_Entry_Process{Process: processVersion(e.Process)}
	case form != nil:
		entry.Kind = &wire.Deployment_Entry_Form{Form: &wire.Version{
			Id: form.ID, Version: int32(form.Version), Key: int64(form.Key), File: form.File, Tenant: form.Tenant,
		}}
	case decision != nil:
		entry.Kind = &wire.Deployment_Entry_Decision{Decision: &wire.DecisionVersion{
			Id: decision.ID, Name: decision.Name, Version: int32(decision.Version), Key: int64(decision.Key),
			FileId: decision.RequirementsID, FileKey: int64(decision.RequirementsKey), Tenant: decision.Tenant,
		}}
	case file != nil:
		entry.Kind = &wire.Deployment_Entry_DecisionFile{DecisionFile: &wire.DecisionFile{
			Id: file.ID, Name: file.Name, Version: int32(file.Version), Key: int64(file.Key), File: file.File, Tenant: file.Tenant,
		}}
	}
	return &entry
}

func processDeployment(d *camunda.Deployment) *wire.ProcessDeployment {
	out := &wire.ProcessDeployment{Key: int64(d.Key)}
	for _, e := range d.Entries {
		if e.Process != nil {
			out.Processes = append(out.Processes, processVersion(e.Process))
		}
	}
	return out
}

func deleteRequest(x *exchange, in *wire.DeleteRequest) camunda.DeleteResourceRequest {
	return camunda.DeleteResourceRequest{Key: x.key(in.Key), History: in.History, Reference: reference(in.Reference)}
}

func deleted(d *camunda.DeletedResource) *wire.Deleted { return &wire.Deleted{Key: d.Key.String()} }

func evaluateRequest(x *exchange, in *wire.EvaluateRequest) camunda.EvaluateRequest {
	return camunda.EvaluateRequest{ID: in.Id, Key: camunda.OptionalKey(in.Definition), Variables: x.variables(in.Variables), Tenant: in.Tenant}
}

func evaluation(e *camunda.Evaluation) *wire.Evaluation {
	return &wire.Evaluation{
		Key: int64(e.Key), InstanceKey: int64(e.InstanceKey), Definition: int64(e.Definition), Id: e.ID, Name: e.Name, Version: int32(e.Version),
		FileId: e.RequirementsID, FileKey: int64(e.RequirementsKey), Output: e.Output, Decisions: mapped(e.Decisions, evaluatedDecision),
		FailedDecision: e.FailedDecision, Failure: e.FailureMessage, Tenant: e.Tenant,
	}
}

func evaluatedDecision(d camunda.EvaluatedDecision) *wire.EvaluatedDecision {
	input := func(v camunda.EvaluatedInput) *wire.EvaluatedDecision_Column {
		return &wire.EvaluatedDecision_Column{Id: v.ID, Name: v.Name, Value: v.Value}
	}
	output := func(v camunda.EvaluatedOutput) *wire.EvaluatedDecision_Column {
		return &wire.EvaluatedDecision_Column{Id: v.ID, Name: v.Name, Value: v.Value}
	}
	rule := func(r camunda.MatchedRule) *wire.EvaluatedDecision_Rule {
		return &wire.EvaluatedDecision_Rule{Id: r.ID, Index: int32(r.Index), Outputs: mapped(r.Outputs, output)}
	}
	return &wire.EvaluatedDecision{
		Key: d.Key, Definition: int64(d.Definition), Id: d.ID, Name: d.Name, Version: int32(d.Version), Type: d.Type, Output: d.Output,
		Rules: mapped(d.Rules, rule), Inputs: mapped(d.Inputs, input), Tenant: d.Tenant,
	}
}
