package grpc

import (
	"cmp"

	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
)

func startRequest(x *exchange, in *wire.StartRequest) camunda.StartRequest {
	return camunda.StartRequest{
		ID: in.Process, Version: int(in.Version), Key: camunda.OptionalKey(in.Definition), Tenant: in.Tenant, Variables: x.variables(in.Variables),
		Tags: in.Tags, BusinessID: in.BusinessId, Reference: reference(in.Reference),
		StartInstructions: mapped(in.Before, func(e *wire.Element) camunda.StartInstruction { return camunda.StartInstruction{Element: e.Id} }),
		RuntimeInstructions: mapped(in.Instructions, func(i *wire.StartRequest_RuntimeInstruction) camunda.RuntimeInstruction {
			return camunda.RuntimeInstruction{After: i.CancelAfter.GetId()}
		}),
	}
}

func started(in *camunda.StartedInstance) *wire.Started {
	return &wire.Started{
		Key: int64(in.Key), Definition: int64(in.Definition), Process: in.Process, Version: int32(in.Version), Tenant: in.Tenant,
		Tags: in.Tags, BusinessId: optional(in.BusinessID),
	}
}

func runRequest(x *exchange, in *wire.RunRequest) camunda.StartRequest {
	req := startRequest(x, cmp.Or(in.Start, &wire.StartRequest{}))
	req.Await, req.Timeout, req.Fetch = true, camunda.Milliseconds(in.Wait), in.Fetch
	return req
}

func ended(in *camunda.StartedInstance) *wire.Ended {
	return &wire.Ended{
		Key: int64(in.Key), Definition: int64(in.Definition), Process: in.Process, Version: int32(in.Version), Tenant: in.Tenant,
		Tags: in.Tags, BusinessId: optional(in.BusinessID), Variables: object(in.Variables),
	}
}

func modifyRequest(x *exchange, in *wire.ModifyRequest) camunda.ModifyRequest {
	scoped := func(s *wire.ModifyRequest_Scoped) camunda.VariableInstruction {
		return camunda.VariableInstruction{Variables: x.variables(s.Variables), Scope: s.Scope}
	}
	start := func(s *wire.ModifyRequest_Start) camunda.ActivateInstruction {
		return camunda.ActivateInstruction{Element: s.Element, Ancestor: camunda.OptionalKey(s.Ancestor), Variables: mapped(s.Scoped, scoped)}
	}
	end := func(e *wire.ModifyRequest_End) camunda.TerminateInstruction {
		return camunda.TerminateInstruction{Token: camunda.OptionalKey(e.Token), Element: e.Element}
	}
	move := func(m *wire.ModifyRequest_Move) camunda.MoveInstruction {
		ancestor := camunda.MoveAncestor{Type: "direct", Token: camunda.OptionalKey(m.Ancestor)}
		switch {
		case m.KeepParent:
			ancestor.Type = "sourceParent"
		case m.InferAncestor:
			ancestor.Type = "inferred"
		}
		return camunda.MoveInstruction{
			Source: camunda.MoveSource{Token: camunda.OptionalKey(m.Token), Element: m.Element}, Target: m.Target, Ancestor: ancestor, Variables: mapped(m.Scoped, scoped),
		}
	}
	return camunda.ModifyRequest{
		Key: x.key(in.Key), Activate: mapped(in.Starts, start), Terminate: mapped(in.Ends, end), Move: mapped(in.Moves, move), Reference: reference(in.Reference),
	}
}

func migrateRequest(x *exchange, in *wire.MigrateRequest) camunda.MigrateRequest {
	return camunda.MigrateRequest{
		Key: x.key(in.Key), Target: camunda.OptionalKey(in.Plan.GetDefinition()), Reference: reference(in.Reference),
		Mappings: mapped(in.Plan.GetMappings(), func(m *wire.MigrateRequest_Mapping) camunda.ElementMapping {
			return camunda.ElementMapping{From: m.From, To: m.To}
		}),
	}
}

func setVariablesRequest(x *exchange, in *wire.SetVariablesRequest) camunda.SetVariablesRequest {
	return camunda.SetVariablesRequest{Key: x.key(in.Key), Variables: x.variables(in.Variables), Local: in.Local, Reference: reference(in.Reference)}
}

func variablesSet(camunda.None) *wire.Receipt {
	return &wire.Receipt{Key: int64(camunda.PlaceholderKey())}
}

func messageRequest(x *exchange, in *wire.MessageRequest) camunda.PublishMessageRequest {
	return camunda.PublishMessageRequest{
		Name: in.Name, CorrelationKey: in.CorrelationKey, TTL: camunda.Milliseconds(in.Ttl), ID: in.Id, Variables: x.variables(in.Variables), Tenant: in.Tenant,
	}
}

func published(m *camunda.PublishedMessage) *wire.Receipt {
	return &wire.Receipt{Key: int64(m.Key), Tenant: m.Tenant}
}

func signalRequest(x *exchange, in *wire.SignalRequest) camunda.BroadcastSignalRequest {
	return camunda.BroadcastSignalRequest{Name: in.Name, Variables: x.variables(in.Variables), Tenant: in.Tenant}
}

func broadcast(s *camunda.Signal) *wire.Receipt {
	return &wire.Receipt{Key: int64(s.Key), Tenant: s.Tenant}
}
