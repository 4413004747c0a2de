package runtime

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/bpmn"
	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// businessID claims a business id for one active instance of a process.
type businessID struct {
	store.Meta
	Process  string `store:"process,key"`
	ID       string `store:"id,key"`
	Instance int64  `store:"instance"`
}

var businessIDs = store.Declare[businessID]("business_ids")

// StartRequest says what to start.
type StartRequest struct {
	Process string
	// Version is 0 for the published one. Definition, if set, is a version's key,
	// and stands for both.
	Version    int
	Definition int64
	BusinessID string
	Variables  []byte
	// Before names elements to begin at, in place of the start event.
	Before []string
	// Wait is how long to wait for the instance's end. If negative, ctx decides.
	Wait time.Duration
}

// Start starts an instance, and returns it as it is after its first step, or
// after the wait.
func (r *Runtime) Start(ctx context.Context, tenant string, req StartRequest) (*Snapshot, error) {
	variables, err := r.checkStart(tenant, req)
	if err != nil {
		return nil, err
	}
	var (
		first  *Snapshot
		ending *awaiter
	)
	defer func() { ending.leave() }()
	key, err := call(ctx, r, tenant, 0, func(s *step) (int64, error) {
		in, err := s.start(req, variables)
		if err != nil {
			return 0, err
		}
		if req.Wait != 0 {
			// Joining before the commit saves the read that would close the gap.
			ending.leave()
			ending = newAwaiter(r, tenant, in.Key)
		} else {
			s.atEnd(func() (err error) {
				first, err = s.Runtime.snapshot(s.ctx, s.b, in, true)
				return err
			})
		}
		return in.Key, nil
	})
	switch {
	case err != nil:
		return nil, err
	case first != nil && first.Key == key:
		return first, nil
	case ending != nil && ending.key == key:
		return r.await(ctx, ending, req.Wait)
	default: // an earlier call with the same idempotency key started it
		return r.Await(ctx, tenant, key, req.Wait)
	}
}

func (r *Runtime) checkStart(tenant string, req StartRequest) (*feel.Context, error) {
	err := r.Limits.RunningTenant(tenant)
	if err == nil && req.Definition == 0 {
		err = r.Limits.Identifier("process id", req.Process)
	}
	if err == nil {
		err = r.Limits.OptionalIdentifier("business id", req.BusinessID)
	}
	if err == nil && req.Wait != 0 && r.conn.Lent() {
		err = fault.New(fault.InvalidRequest, "an instance cannot be awaited in the transaction that starts it; commit first")
	}
	if err != nil {
		return nil, err
	}
	return r.parseVariables(req.Variables)
}

func (s *step) start(req StartRequest, variables *feel.Context) (*live, error) {
	if err := s.admit(); err != nil {
		return nil, err
	}
	model, err := s.defs.Resolve(s.ctx, s.b, s.tenant, definition.Ref{
		Kind: definition.Process, ID: req.Process, Version: req.Version, Key: req.Definition,
	})
	if err != nil {
		return nil, err
	}
	if req.BusinessID != "" {
		if err := s.checkBusinessID(model.ID, req.BusinessID); err != nil {
			return nil, err
		}
	}
	in, err := s.create(model, nil, variables, nil, req.Before...)
	if err == nil && req.BusinessID != "" {
		in.BusinessID = req.BusinessID
		claimBusinessID(s, in, model.ID)
	}
	return in, err
}

func (s *step) checkBusinessID(process, id string) error {
	taken, err := businessIDs.Get(s.ctx, s.b, s.tenant, process, id)
	if taken != nil {
		return fault.New(fault.DuplicateBusinessID, "instance %d of process %q is active with the business id %q", taken.Instance, process, id)
	}
	return err
}

// caller is the wait of a call activity.
type caller struct {
	*live
	wait exec.ID
}

// create makes an instance at a start event, or at the none start event if that
// is nil. Every instance begins here.
func (s *step) create(model *definition.Compiled, start *bpmn.Element, variables *feel.Context, by *caller, before ...string) (*live, error) {
	key, err := s.conn.Keys(s.ctx, firstRange)
	if err != nil {
		return nil, err
	}
	in := &live{model: model, waiting: map[string]int{}, Instance: &Instance{
		Meta: s.meta(), Key: key, Root: key, State: Active,
		Process: model.ID, Version: model.Version, Definition: model.Key, Owner: model.Tenant,
		Arrival: s.arrival(s.now), Started: s.now.UnixMilli(),
	}}
	if in.TraceParent = s.traceParent; by != nil {
		in.TraceParent = by.TraceParent
		in.Parent, in.Root, in.Call = by.Key, by.Root, by.key(by.wait)
		in.CallWait, in.Depth = by.wait, by.Depth+1
	}
	if in.state, err = exec.Start(model.Process, start, variables, s.envOf(in), before...); err != nil {
		s.defs.Forget(s.tenant) // a refusal commits nothing that would notice a stale model
		return nil, err
	}
	s.schedule(s.adopt(in))
	s.tally(s.Meter.Started, in.Process, "")
	return in, nil
}

// Cancel ends an instance and all that it has called.
func (r *Runtime) Cancel(ctx context.Context, tenant string, key int64) error {
	return r.callInstance(ctx, tenant, key, (*step).cancelRoot)
}

func (s *step) cancelRoot(in *live) error {
	if in.Parent != 0 {
		return fault.New(fault.InvalidRequest, "instance %d was called by another; cancel instance %d, which started it all", in.Key, in.Root)
	}
	return s.cancel(in, s.resume)
}

// cancel lifts a suspension too, which would hold up a cancellation in slices.
func (s *step) cancel(in *live, apply func(*live, exec.Command) error) error {
	err := apply(in, exec.Cancel{})
	if err == nil && in.Suspended != 0 {
		s.later(func() error { return s.unsuspend(in) })
	}
	return err
}

// callToken gives a command to the active instance or token with the given key.
func (r *Runtime) callToken(ctx context.Context, tenant string, key int64, command func(*live, exec.ID) exec.Command) error {
	const what = "active instance or element"
	at, err := r.locate(ctx, tenant, what, key)
	if err != nil {
		return err
	}
	return r.callAt(ctx, tenant, at, func(s *step, in *live) error {
		if id := in.id(key); id >= 0 && in.State == Active {
			if err := s.repair(in, command(in, id)); !errors.Is(err, fault.NotFound) {
				return err
			}
		}
		return notFound(what, key)
	})
}

// instanceKinds lists the package's records.
func instanceKinds() []*store.Kind { return []*store.Kind{businessIDs.Kind} }

// claimBusinessID takes an instance's business id, within a process.
func claimBusinessID(s *step, in *live, process string) {
	businessIDs.Insert(s.b, &businessID{Meta: s.meta(), Process: process, ID: in.BusinessID, Instance: in.Key})
}

// releaseBusinessID lets another instance of the process have the business id, if there is one.
func releaseBusinessID(s *step, in *live) {
	if in.BusinessID != "" {
		businessIDs.Remove(s.b, s.tenant, in.Process, in.BusinessID)
	}
}
