package runtime

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// stepBudget is how much work the interpreter may do for one commit. What is
// left stays in the instance, which is then due at once, so that a long run or a
// wide fan-out goes in slices and other instances go on.
const stepBudget = 2000

// When a step cannot be sure to run all that is pending, the answer to a wait goes
// ahead by up to aheadBudget units. That ends for follow-ups that arise beyond an
// overdraft, for the sake of a loop whose every wait is answered within the step.
const aheadBudget, maxOverdraft = 100, 8 * stepBudget

// step is one attempt at one commit, in one tenant. It may move several instances.
type step struct {
	*Runtime
	ctx    context.Context
	tenant string
	now    time.Time
	b      *store.Batch
	// fresh bypasses the cache.
	fresh bool
	// retries counts the attempts before this one.
	retries int
	// cause is the event that is being delivered, if there is one.
	cause cause
	// late means that the cursor may have passed the cause already.
	late bool
	// In a delivery, shunned are the instances on which one has lately failed, and
	// receiver is the instance that was last given the event.
	shunned  []int64
	receiver int64
	// traceParent is that of the caller whose command is being decided.
	traceParent string
	// paused caches the answer of isPaused.
	paused *bool

	loaded   []*live
	byKey    map[int64]*live
	runnable []*live
	// followUps answer waits at once, such as a call or a buffered message. They
	// run between the interpreter's runs, and always within this step.
	followUps []func() error
	// overdrawn says that the running follow-up arose beyond the overdraft.
	overdrawn bool
	// whenIdle holds what waits until no instance can run and no follow-up is left.
	whenIdle []func() error
	// finally holds what needs the step's final state, before the commit.
	finally []func() error
	budget  int
	// outcomes learn whether the attempt has committed.
	outcomes []func(committed bool)
}

func (s *step) meta() store.Meta { return store.Meta{Tenant: s.tenant} }

// load returns an instance for this step to read and change.
func (s *step) load(key int64) (*live, error) {
	if in := s.byKey[key]; in != nil {
		return in, nil
	}
	if !s.conn.Lent() {
		if in := s.cache.take(s.tenant, key); in != nil && !s.fresh {
			in.doubtful = true
			return s.adopt(in), nil
		}
	}
	in, err := s.read(s.ctx, s.b, s.tenant, key)
	if err != nil {
		return nil, err
	}
	return s.adopt(in), nil
}

func (s *step) adopt(in *live) *live {
	in.changed = false
	s.byKey[in.Key] = in
	s.loaded = append(s.loaded, in)
	return in
}

func (s *step) envOf(in *live) exec.Env {
	env := s.env(s.ctx, s.b, in, s.now)
	env.MaySignal = func() (*fault.Error, error) {
		err := s.origin(in).Admit(s.ctx, s.b, s.tenant, s.Limits.Backlog)
		if refusal, ok := errors.AsType[*fault.Error](err); ok && isRefusal(err) {
			return refusal, nil
		}
		return nil, err
	}
	if in.Parent != 0 {
		env.CallerCatches = func(escalation bool, code string) (bool, bool, error) {
			return s.Wiring.CallerCatches(s, in, escalation, code)
		}
	}
	return env
}

// apply gives the interpreter a command. A refusal changes nothing.
func (s *step) apply(in *live, c exec.Command) error {
	var err error
	if isAnswer(c) && (in.state.Pending() || s.budget < aheadBudget) && !s.overdrawn {
		err = in.state.ApplyAhead(c, s.envOf(in), aheadBudget)
	} else {
		err = in.state.Apply(c, s.envOf(in))
	}
	if err == nil {
		s.schedule(in)
	}
	return err
}

func isAnswer(c exec.Command) bool {
	switch c.(type) {
	case exec.Complete, exec.Throw:
		return true
	}
	return false
}

// resume is apply for a command from outside, which ends a real wait and so
// starts the count towards the loop limit anew.
func (s *step) resume(in *live, c exec.Command) error {
	resting := !in.state.Pending()
	if err := s.apply(in, c); err != nil {
		return err
	}
	if in.Waited = true; resting {
		in.state.Rest()
	}
	return nil
}

// answer is apply for a follow-up, whose wait an earlier one may have withdrawn.
func (s *step) answer(in *live, c exec.Command) error {
	if err := s.apply(in, c); !errors.Is(err, fault.NotFound) {
		return err
	}
	return nil
}

// schedule has the interpreter run in before the step ends.
func (s *step) schedule(in *live) {
	in.changed = true
	if !in.runnable {
		in.runnable = true
		s.runnable = append(s.runnable, in)
	}
}

// later runs a function once the instances have stopped, and always within this step.
func (s *step) later(followUp func() error) {
	overdrawn := s.budget <= -maxOverdraft
	s.followUps = append(s.followUps, func() error {
		s.overdrawn = overdrawn
		defer func() { s.overdrawn = false }()
		return followUp()
	})
}

// laterWithoutOverdraft is FollowUp for a chain that ends by itself. The paths that
// it resumes go ahead of pending work, however far the step is over its budget.
func (s *step) laterWithoutOverdraft(followUp func() error) {
	s.followUps = append(s.followUps, followUp)
}

// onceIdle runs a function once no instance can run and no follow-up is left.
func (s *step) onceIdle(fn func() error) { s.whenIdle = append(s.whenIdle, fn) }

// atEnd runs a function on the step's final state, just before the commit.
func (s *step) atEnd(fn func() error) { s.finally = append(s.finally, fn) }

// onOutcome runs a function when this attempt has committed or failed. The
// instances are back in the cache by then.
func (s *step) onOutcome(fn func(committed bool)) { s.outcomes = append(s.outcomes, fn) }

// halfSpent reports whether the step should take on nothing that can wait for the next.
func (s *step) halfSpent() bool { return s.budget < stepBudget/2 }

// settle runs every instance until it waits or the budget is spent, and turns
// what they did into writes.
func (s *step) settle() error {
	for {
		var err error
		switch {
		case len(s.runnable) > 0:
			in := s.runnable[0]
			s.runnable, in.runnable = s.runnable[1:], false
			err = s.run(in)
		case len(s.followUps) > 0:
			followUp := s.followUps[0]
			s.followUps = s.followUps[1:]
			err = followUp()
		case len(s.whenIdle) > 0:
			next := s.whenIdle[0]
			s.whenIdle = s.whenIdle[1:]
			err = next()
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (s *step) run(in *live) error {
	budget := max(s.budget, 0)
	if in.stopped {
		budget, in.stopped = 0, false
	}
	effects, err := in.state.Run(s.envOf(in), budget)
	if err != nil {
		return err
	}
	s.budget -= len(effects) + in.state.Bulk()
	if s.cause.Position != 0 && in.Cause.Position == 0 && in.state.Pending() {
		in.Cause = s.cause
		in.fallBehind(s.cause.Position)
	}
	if err := s.reserveKeys(in); err != nil {
		return err
	}
	for _, e := range effects {
		if err := s.effect(in, e); err != nil {
			return err
		}
	}
	return nil
}

// commit stores what the step changed. An instance that it only looked at is
// verified, so that not even a refusal rests on a stale cache entry.
func (s *step) commit() error {
	changed := false
	for _, in := range s.loaded {
		switch {
		case in.changed:
			changed = true
			if err := s.save(in); err != nil {
				return err
			}
		case in.doubtful:
			instances.Verify(s.b, in.Rev, in.Tenant, in.Key)
		}
	}
	for _, fn := range s.finally {
		if err := fn(); err != nil {
			return err
		}
	}
	if err := s.conn.Commit(s.ctx, s.b); err != nil || s.conn.Lent() {
		return err
	}
	if changed {
		s.changes.Add(1)
	}
	for _, in := range s.loaded {
		if in.changed {
			s.observers.notify(s, in)
		}
		s.cache.put(in)
	}
	return nil
}

// dryRun returns a step that has loaded in, and is never committed.
func (r *Runtime) dryRun(ctx context.Context, in *live) *step {
	s := &step{Runtime: r, ctx: ctx, tenant: in.Tenant, now: r.Now(), b: r.conn.Begin(), byKey: map[int64]*live{}}
	s.adopt(in)
	return s
}
