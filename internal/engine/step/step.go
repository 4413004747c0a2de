// Package step changes instances durably. Every change is a step: load the instances
// concerned, let the interpreter decide, and commit its effects if nothing that was
// read has changed. After a conflict the step is made again.
//
// The package owns the records of instances, and the pause that every step verifies. It
// knows no kind of wait: each gives it a [WaitHandler], through [Wiring].
package step

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// stepBudget is how much work the interpreter may do for one commit. What is
// left stays in the instance, which is then due at once, so that a long run or a
// wide fan-out goes in slices and other instances go on.
const stepBudget = 2000

const (
	// If a wait is answered while its instance has unfinished work, its path runs first,
	// for up to aheadBudget units. Otherwise a parallel path could overwrite the result
	// before a gateway reads it.
	aheadBudget = 100
	// maxExtraWork is how far such paths may take a step past its budget. Without it, a
	// loop whose every wait is answered within the step would never commit.
	maxExtraWork = 8 * stepBudget
)

// Step is one attempt at one commit, in one tenant. It may move several instances.
type Step struct {
	*Runner
	Ctx    context.Context
	Tenant string
	Now    time.Time
	Batch  *store.Batch
	// fresh bypasses the cache.
	fresh bool
	// Attempt counts the attempts before this one.
	Attempt int
	// command is the one that is being decided.
	command *command
	// Author is whom that command's history entries name.
	Author Author
	// Lease is the one under which that command answers a job, or 0.
	Lease int64
	// effects are those that are left of the interpreter's latest run. readAhead holds
	// the records of the waits that they close.
	effects   []interpreter.Effect
	readAhead map[int64]any
	// sensitive holds what is sensitive in the loaded families and in what they have thrown.
	// marked caches the tenant's MarkedNames.
	sensitive map[sensitiveName]bool
	marked    map[string]bool
	// globals caches the cluster variables.
	globals Globals
	// changes is room for those of the next entry.
	changes []Change
	// kept holds the large values that history has stored or found in this step.
	kept map[keptValue]bool
	// Cause is the event that is being delivered, if there is one.
	Cause Cause
	// Replaying means that delivery may have passed that event already.
	Replaying bool
	// RecentlyFailed are the instances that a delivery passes over, because one failed on them lately.
	RecentlyFailed []int64
	// Damaged holds the instances in whose parts earlier attempts have found damage.
	Damaged map[int64]*DamageError
	// Receiver is the instance that a delivery last gave its event to.
	Receiver int64
	// traceParent is that of the caller whose command is being decided.
	traceParent string
	// placeBy is the name in whose partition new root instances lie, or empty.
	placeBy string
	// paused caches the answer of IsPaused.
	paused *bool

	// Loaded are the instances that the step has read or created.
	Loaded []*Instance
	// byKey has those after the first few.
	byKey    map[int64]*Instance
	runnable []*Instance
	// followUps answer waits at once, such as a call or a buffered message. They
	// run between the interpreter's runs, and always within this step.
	followUps []func() error
	// pastCap says that the running follow-up arose past maxExtraWork.
	pastCap bool
	// whenIdle holds what waits until no instance can run and no follow-up is left.
	whenIdle []func() error
	// beforeCommit holds what needs the step's final state, before the commit.
	beforeCommit []func() error
	// locals holds a pointer to each value of Local.
	locals []any
	// callbacks are those that EnvOf gave last.
	callbacks callbacks
	// Budget is how many units of work are left. Follow-ups can take it below zero.
	Budget int
	// Account gives the step its memory and processor time, and spent is its expression steps.
	Account *limits.Account
	spent   int
	// outcomes learn whether the attempt has committed.
	outcomes []func(committed bool)
	tallies  map[string]int
}

// Meta returns what a new record of the step's tenant starts with.
func (s *Step) Meta() store.Meta { return store.Meta{Tenant: s.Tenant} }

// Load returns an instance for this step to read and change.
func (s *Step) Load(key int64) (*Instance, error) {
	if in := s.loaded(key); in != nil {
		return in, nil
	}
	if damage := s.Damaged[key]; damage != nil {
		return nil, damage
	}
	if !s.Conn.Lent() {
		if in := s.cache.take(s.Tenant, key); in != nil && !s.fresh {
			in.Unverified = true
			return s.add(in), nil
		}
	}
	in, err := s.read(s.Ctx, s.Batch, s.Tenant, key)
	if err != nil {
		return nil, err
	}
	return s.add(in), nil
}

// fewInstances is how many a step finds faster in a list than in a map.
const fewInstances = 8

// loaded returns an instance that the step has already, or nil.
func (s *Step) loaded(key int64) *Instance {
	for _, in := range s.Loaded[:min(len(s.Loaded), fewInstances)] {
		if in.Key == key {
			return in
		}
	}
	return s.byKey[key]
}

func (s *Step) add(in *Instance) *Instance {
	in.Changed, in.loadedRev = false, in.Rev
	if len(s.Loaded) >= fewInstances {
		if s.byKey == nil {
			s.byKey = map[int64]*Instance{}
		}
		s.byKey[in.Key] = in
	}
	s.noteFamily(in)
	s.Loaded = append(s.Loaded, in)
	return in
}

// Schedule has the interpreter run in before the step ends.
func (s *Step) Schedule(in *Instance) {
	in.Changed = true
	if !in.runnable {
		in.runnable = true
		s.runnable = append(s.runnable, in)
	}
}

// FollowUp runs a function once the instances have stopped, and always within this step.
func (s *Step) FollowUp(followUp func() error) {
	pastCap := s.Budget <= -maxExtraWork
	s.followUps = append(s.followUps, func() error {
		s.pastCap = pastCap
		defer func() { s.pastCap = false }()
		return followUp()
	})
}

// Tally adds n to a count that lasts for this attempt, and returns the sum. With it
// a package bounds its own share of the step.
func (s *Step) Tally(name string, n int) int {
	if s.tallies == nil {
		s.tallies = map[string]int{}
	}
	s.tallies[name] += n
	return s.tallies[name]
}

// OnceIdle runs a function once no instance can run and no follow-up is left.
func (s *Step) OnceIdle(fn func() error) { s.whenIdle = append(s.whenIdle, fn) }

// BeforeCommit runs a function on the step's final state, just before the commit.
func (s *Step) BeforeCommit(fn func() error) { s.beforeCommit = append(s.beforeCommit, fn) }

// OnOutcome runs a function when this attempt has committed or failed. The
// instances are back in the cache by then.
func (s *Step) OnOutcome(fn func(committed bool)) { s.outcomes = append(s.outcomes, fn) }

// BudgetLow reports whether the step should take on nothing that can wait for the next.
func (s *Step) BudgetLow() bool { return s.Budget < stepBudget/2 }

// RunUntilIdle runs every instance until it waits or the budget is spent, and turns
// what they did into writes.
func (s *Step) RunUntilIdle() error {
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

func (s *Step) run(in *Instance) error {
	budget := max(s.Budget, 0)
	if in.Interpreter.Large() {
		budget = s.shrink(budget)
	}
	if in.stopped {
		budget, in.stopped = 0, false
	}
	effects, err := in.Interpreter.Run(s.EnvOf(in), budget)
	if err != nil {
		return err
	}
	in.Damage = ""
	s.Budget -= len(effects) + in.Interpreter.TakeValueCost()
	s.chargeCost(in)
	if s.Cause.Position != 0 && in.Cause.Position == 0 && in.Interpreter.Pending() {
		in.Cause = s.Cause
		in.FallBehind(s.Cause.Position)
	}
	if err := s.reserveKeys(in); err != nil {
		return err
	}
	clear(s.readAhead)
	for i, e := range effects {
		s.effects = effects[i:]
		if err := s.effect(in, e); err != nil {
			return err
		}
	}
	s.effects = nil
	return nil
}

// commit stores what the step changed. An instance that it only looked at is
// verified, so that not even a refusal rests on a stale cache entry.
func (s *Step) commit() error {
	if err := s.protectEarlier(); err != nil {
		return err
	}
	changed := false
	for _, in := range s.Loaded {
		switch {
		case in.Interpreter.Err() != nil:
			return in.Interpreter.Err()
		case in.Changed:
			changed = true
			if err := s.save(in); err != nil {
				return err
			}
		case in.Unverified:
			Records.Verify(s.Batch, in.Rev, in.Tenant, in.Key)
		}
	}
	for _, fn := range s.beforeCommit {
		if err := fn(); err != nil {
			return err
		}
	}
	if err := s.Account.Err(); err != nil {
		return err
	}
	s.Account.EndTurn()
	if err := s.Conn.Commit(s.Ctx, s.Batch); err != nil || s.Conn.Lent() {
		return err
	}
	if changed {
		s.Changes.Add(1)
	}
	for _, in := range s.Loaded {
		// An ended one leaves the cache first, for RunsHere. An active one enters it last, since the next step changes it.
		active := in.State == Active
		if !active {
			s.cache.put(in)
		}
		if in.Changed {
			s.observers.notify(s, in)
		}
		if active {
			s.cache.put(in)
		}
	}
	return nil
}

// DryRun returns a step that has loaded in, and is never committed.
func (r *Runner) DryRun(ctx context.Context, in *Instance) *Step {
	s := &Step{Runner: r, Ctx: ctx, Tenant: in.Tenant, Now: r.Clock(), Batch: r.Conn.Begin(), command: new(command)}
	s.add(in)
	return s
}
