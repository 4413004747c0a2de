package bulk

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/engine/erase"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
)

// Watch advances the operations in the node's share until the node drains.
func Watch(r *step.Runner, x *search.Index) {
	woken, stop := r.DB.Watch(operationTopic)
	defer stop()
	for r.Draining.Err() == nil {
		moved, err := Tick(r.Lifetime, r, x, r.Share())
		if err != nil && r.Lifetime.Err() == nil {
			r.Logger.Warn("an operation could not go on, and will be tried again", "error", err)
		}
		if !moved {
			r.Sleep(r.Lifetime, woken, step.SweepInterval)
		}
	}
}

// Tick does one piece of each of the operations that have waited longest.
func Tick(ctx context.Context, r *step.Runner, x *search.Index, share store.Share) (moved bool, err error) {
	running, err := operations.Find(ctx, r.Conn, store.Query{AllTenants: true, Where: []store.Cond{store.Set("due"), share.Cond()}, Order: store.Asc("due"), Limit: 16})
	for _, op := range running {
		failed := advanceOperation(ctx, r, x, op)
		moved, err = moved || failed == nil, cmp.Or(err, failed)
	}
	return moved, err
}

// advanceOperation does one piece. What follows from an action can fail too, as
// when a child cannot be read. That spoils the step, so a second one passes the instance over.
func advanceOperation(ctx context.Context, r *step.Runner, x *search.Index, op *Operation) error {
	if op.Action == ActionErase {
		if err := erase.FinishOperation(ctx, r, op.Tenant, op.Key); err != nil {
			return err
		}
	}
	var culprit Failure
	try := func(skip Failure) error {
		for tries := 0; ; tries++ {
			found, err := searchPiece(ctx, x, op)
			if err != nil {
				return err
			} else if found != nil {
				found.lenient = tries == strictTries
			}
			err = r.Submit(ctx, op.Tenant, op.Key, func(s *step.Step) error {
				culprit = Failure{}
				return step.RetryStep(advance(s, op.Key, found, skip, &culprit))
			})
			if !errors.Is(err, errChanged) {
				return err
			}
		}
	}
	err := try(Failure{})
	if err != nil && culprit.Instance != 0 {
		err = try(culprit)
	}
	return err
}

// concernsInstance reports whether err concerns one instance, and not the whole step.
func concernsInstance(err error) bool {
	return step.IsRefusal(err) || errors.Is(err, interpreter.ErrCorrupt)
}

func failureOf(instance int64, err error) Failure {
	return Failure{Instance: instance, Code: string(fault.CodeOf(err)), Message: step.Storable(err.Error())}
}

// advance counts skip as failed, and ends the piece there. If an instance spoils
// the step, it sets culprit.
func advance(s *step.Step, key int64, found *matches, skip Failure, culprit *Failure) error {
	op, err := operations.Get(s.Ctx, s.Batch, s.Tenant, key)
	if op == nil || op.State != Running || found != nil && found.at != op.Cursor { // another node has gone on
		return err
	}
	if op.Cursor == allBegun {
		return endErasure(s, op)
	}
	var req Request
	if err := json.Unmarshal(op.Request, &req); err != nil {
		// It ends, or it would keep its place in the queue for ever.
		end(s, op, step.Canceled)
		op.Failures, err = json.Marshal([]Failure{failureOf(0, fmt.Errorf("the stored request cannot be read: %w", err))})
		operations.Replace(s.Batch, op)
		return err
	}
	req.matches = found
	p, err := nextPiece(s, op, &req, max(1, operationPiece>>min(s.Attempt, 8)))
	if err == nil && found != nil {
		err = found.checkCurrent(p)
	}
	if err != nil {
		return err
	}
	items, err := outcomesOf(s, op)
	if err != nil {
		return err
	}
	failures, skips := op.Reasons()
	fail := func(i int, f Failure) {
		items.note(s, i, ItemFailed, f.Code)
		op.Failed++
		if len(failures) < maxFailures {
			failures = append(failures, f)
		}
	}
	unfinished := false
	for i, rec := range p.records {
		if i > 0 && (unfinished || s.Budget <= 0 || p.records[i-1].Key == skip.Instance) {
			p.next = op.Cursor
			break
		}
		before := op.Cursor
		op.Cursor = p.cursors[i]
		if rec.Key == skip.Instance {
			fail(i, skip)
			continue
		}
		s.Author = step.Author{Actor: op.Actor, Operation: op.Key}
		err := act(s, op, req, rec)
		skipped, isSkipped := errors.AsType[skipError](err)
		switch {
		case errors.Is(err, errUnfinished):
			op.Cursor, unfinished = before, true
		case err == nil || isSkipped && op.Instance == rec.Key && op.Retried > 0:
			op.Done++
			items.note(s, i, ItemDone, "")
		case isSkipped:
			items.note(s, i, ItemSkipped, string(skipped.code))
			if len(skips) < maxSkips {
				skips = append(skips, skipped.of(rec.Key))
			}
		case concernsInstance(err):
			fail(i, failureOf(rec.Key, err))
		default:
			return err
		}
		if err := s.RunUntilIdle(); err != nil {
			if concernsInstance(err) {
				*culprit = failureOf(rec.Key, err)
			}
			return err
		}
	}
	items.save(s)
	op.Due = s.Now.UnixMilli()
	if p.next == "" && op.Action == ActionErase {
		op.Cursor = allBegun
	} else if p.next == "" && !unfinished {
		end(s, op, step.Completed)
	}
	op.Failures, err = json.Marshal(slices.Concat(failures, skips))
	operations.Replace(s.Batch, op)
	return err
}

// act does an operation's action to one instance. A refusal changes nothing.
func act(s *step.Step, op *Operation, req Request, chosen *step.Record) error {
	if err := cmp.Or(checkNamed(s, req, chosen), req.matches.check(chosen.Key)); err != nil {
		return err
	}
	if req.Action == ActionErase {
		return erase.Begin(s, chosen.Key, op.Key)
	}
	if req.Action == ActionCancel && chosen.Parent != 0 {
		if err := skipCalled(s, req, chosen); err != nil {
			return err
		}
	}
	in, err := s.Load(chosen.Key)
	if req.Action == ActionCancel && step.IsUnloadable(err) {
		return control.CancelInStep(s, chosen.Key, control.Precondition{}, req.Compensate)
	}
	if err != nil {
		return err
	}
	// The filter matched one revision, and the commit must be guarded by that one.
	in.Unverified = true
	if in.Rev != chosen.Rev {
		return interpreter.ErrStale
	}
	if in.State != step.Active { // an earlier instance of this piece has ended it
		return skipEnded(in.Record)
	}
	switch req.Action {
	case ActionCancel:
		return control.CancelInStep(s, in.Key, control.Precondition{}, req.Compensate)
	case ActionModify:
		moved, err := control.MoveInStep(s, in, req.Moves)
		if err == nil && !moved {
			return skipError{fault.PreconditionFailed, "it had no token to move when its turn came"}
		}
		return err
	case ActionMigrate:
		// A mapping is from the old ids, unless the filter asks for the target's own instances.
		if in.Definition == req.Migration.Definition && req.Filter.Version == 0 {
			return nil
		}
		return control.MigrateInStep(s, in, req.Migration)
	}
	return op.retryNext(s, in, req.Filter.Element)
}
