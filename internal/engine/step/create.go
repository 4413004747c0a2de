package step

import (
	"cmp"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/store"
)

// BoundRef names the version of a process, decision or form that in means.
func (in *Instance) BoundRef(kind definition.Kind, id, binding, versionTag string) definition.Ref {
	return BoundRef(in.Model, kind, id, binding, versionTag)
}

// BoundRef is the same for a model that has no instance yet.
func BoundRef(model *definition.Compiled, kind definition.Kind, id, binding, versionTag string) definition.Ref {
	ref := definition.Ref{Kind: kind, ID: id}
	switch bpmn.BindingType(binding) {
	case bpmn.BindDeployment:
		ref.Deployment = model.Deployment
	case bpmn.BindVersionTag:
		ref.VersionTag = versionTag
	}
	return ref
}

// Caller is the wait of a call activity.
type Caller struct {
	*Instance
	Wait interpreter.ID
	// Token is the key of the wait's token.
	Token int64
}

// PlaceBy puts the instances that the command starts in the partition of a name, such as
// a business id. So one shard has both the instance and the record that guards the name.
func (s *Step) PlaceBy(name string) { s.placeBy = name }

// Create makes an instance at a start event, or at the none start event if that
// is nil. Every instance begins here.
func (s *Step) Create(model *definition.Compiled, start *bpmn.Element, variables *feel.Context, by *Caller, before ...string) (*Instance, error) {
	partition := int64(store.AnyPartition)
	if by != nil {
		partition = store.PartitionOfKey(by.Root)
	} else if s.placeBy != "" {
		partition = store.PartitionOfName(s.Tenant, s.placeBy)
	}
	key, _, err := s.Conn.KeysIn(s.Ctx, FirstRange, partition)
	if err != nil {
		return nil, err
	}
	in := &Instance{Model: model, WaitCounts: map[string]int{}, Record: &Record{
		Meta: s.Meta(), Key: key, Root: key, State: Active,
		Process: model.ID, Version: model.Version, Definition: model.Key, Owner: model.Tenant,
		Arrival: s.Arrival(s.Now), Started: s.Now.UnixMilli(),
	}}
	in.TraceParent = s.traceParent
	if by != nil {
		in.TraceParent, in.RootBusinessID = by.TraceParent, cmp.Or(by.RootBusinessID, by.BusinessID)
		in.Parent, in.Root, in.Call = by.Key, by.Root, by.KeyOf(by.Wait)
		in.CallWait, in.CallToken, in.Depth = by.Wait, by.Token, by.Depth+1
		if by.Chain.Allowance != 0 {
			by.Chain.Sent++
			in.Chain.Allowance = max(s.PassOn(by.Instance)/by.Chain.Sent, 1) // later calls are not counted yet
		}
	}
	err = cmp.Or(s.Protect(in, model.Process.Sensitive...), s.inherit(in, variables))
	if err == nil {
		in.Interpreter, err = interpreter.Start(model.Process, start, variables, s.EnvOf(in), before...)
	}
	if err != nil {
		s.Defs.Forget(s.Tenant) // a refusal commits nothing that would notice a stale model
		return nil, err
	}
	s.Schedule(s.add(in))
	s.CountOnCommit(s.Meter.Started, in.Process, "")
	return in, nil
}
