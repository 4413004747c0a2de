// Package instances starts instances, waits for their end and shows them to callers.
package instances

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/store"
)

// StartRequest says what to start.
type StartRequest struct {
	Process string
	// Version is 0 for the published one. Definition, if set, is a version's key,
	// and stands for both.
	Version    int
	Definition int64
	BusinessID string
	// NeverUsed also refuses a business id that an ended instance had.
	NeverUsed bool
	Tags      []string
	Variables []byte
	// Form holds the variables to the start form, whoever asks.
	Form bool
	// Before names elements to begin at, in place of the start event.
	Before []string
	// CancelAfter names elements whose end cancels the instance.
	CancelAfter []string
	// Wait is how long to wait for the instance's end. If negative, ctx decides.
	Wait time.Duration

	person *auth.Person
}

// Start starts an instance, and returns it as it is after its first step, or
// after the wait.
func Start(ctx context.Context, r *step.Runner, tenant string, req StartRequest) (*Snapshot, error) {
	req.person = auth.PersonOf(ctx)
	held, err := r.AdmitPayload(ctx, tenant, req.Variables)
	if err != nil {
		return nil, err
	}
	defer held.Close()
	variables, err := checkStart(r, tenant, req)
	if err != nil {
		return nil, err
	}
	var (
		first  *Snapshot
		ending *awaiter
	)
	defer func() { ending.leave() }()
	key, err := step.RequestNamed(ctx, r, tenant, req.BusinessID, func(s *step.Step) (int64, error) {
		in, err := start(s, req, variables)
		if err != nil {
			return 0, err
		}
		if req.Wait != 0 {
			// Joining before the commit saves the read that would close the gap.
			ending.leave()
			ending = newAwaiter(r, tenant, in.Key)
		} else {
			s.BeforeCommit(func() (err error) {
				first, err = snapshotOf(s.Ctx, s.Runner, s.Batch, in, true)
				return err
			})
		}
		return in.Key, nil
	})
	held.Close() // a wait for the end needs none of it
	switch {
	case err != nil:
		return nil, err
	case first != nil && first.Key == key:
		return first, nil
	case ending != nil && ending.key == key:
		return following(ctx, r, req.Wait, func() (*Snapshot, error) { return await(ctx, r, ending, req.Wait) })
	default: // an earlier call with the same idempotency key started it
		return Await(ctx, r, tenant, key, req.Wait)
	}
}

func checkStart(r *step.Runner, tenant string, req StartRequest) (*feel.Context, error) {
	err := r.Limits.RunningTenant(tenant)
	if err == nil && req.Definition == 0 {
		err = r.Limits.Identifier("process id", req.Process)
	}
	if err == nil {
		err = r.Limits.OptionalIdentifier("business id", req.BusinessID)
	}
	if err == nil {
		err = checkTags(r.Limits, req.Tags)
	}
	if err == nil && req.NeverUsed && req.BusinessID == "" {
		err = fault.New(fault.InvalidRequest, "the start is to refuse a business id that was used, and has no business id")
	}
	if err == nil && req.person.IsClerk() {
		err = cmp.Or(req.person.Check(r.Limits), checkClerksStart(req))
	}
	if err == nil && req.Wait != 0 && r.Conn.Lent() {
		err = fault.New(fault.InvalidRequest, "an instance cannot be awaited in the transaction that starts it; commit first")
	}
	if err != nil {
		return nil, err
	}
	return r.ParseVariables(req.Variables)
}

func start(s *step.Step, req StartRequest, variables *feel.Context) (*step.Instance, error) {
	if err := s.Admit(); err != nil {
		return nil, err
	}
	model, err := s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, definition.Ref{
		Kind: definition.Process, ID: req.Process, Version: req.Version, Key: req.Definition,
	})
	if model, err = AsSeenBy(req.person, req.Process, model, err); err != nil {
		return nil, err
	}
	if err := interpreter.CheckCancelAfter(model.Process, req.CancelAfter); err != nil {
		return nil, err
	}
	given, err := tasks.CheckStart(s, model, req.person, req.Form, variables)
	if err != nil {
		return nil, err
	}
	var claim func(*step.Instance)
	if req.BusinessID != "" {
		if claim, err = ReserveBusinessID(s, model.ID, req.BusinessID, req.NeverUsed); err != nil {
			return nil, err
		}
	}
	in, err := s.Create(model, nil, given.Variables, nil, req.Before...)
	if err == nil {
		given.KeepFiles(s, in)
		in.Tags, in.CancelAfter = sortedSet(req.Tags), sortedSet(req.CancelAfter)
	}
	if err == nil && req.BusinessID != "" {
		in.BusinessID = req.BusinessID
		claim(in)
	}
	return in, err
}

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{businessIDs.Kind} }
