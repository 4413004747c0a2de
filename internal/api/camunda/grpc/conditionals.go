package grpc

import (
	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
)

func conditionalRequest(x *exchange, in *wire.ConditionalRequest) camunda.ConditionalRequest {
	return camunda.ConditionalRequest{Key: camunda.OptionalKey(in.Definition), Variables: x.variables(in.Variables), Tenant: in.Tenant}
}

func conditionalResult(result *camunda.ConditionalResult) *wire.ConditionalResult {
	started := func(in camunda.InstanceReference) *wire.ConditionalResult_Started {
		return &wire.ConditionalResult_Started{Definition: int64(in.Definition), Instance: int64(in.Key)}
	}
	return &wire.ConditionalResult{Key: int64(result.Key), Tenant: result.Tenant, Started: mapped(result.Instances, started)}
}
