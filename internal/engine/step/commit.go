package step

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// command is one caller's part of a step.
type command struct {
	// decide may run several times, on a new step each time. If it refuses, it
	// must have changed nothing, since the other commands of the step go on.
	decide  func(*Step) error
	account *limits.Account
	author  Author
	err     error
	done    chan struct{}
	memo    map[any]any
}

// Memo returns what the command's earlier attempts have noted. With that, a long search
// need not start over after each conflict.
func (s *Step) Memo() map[any]any {
	if s.command.memo == nil {
		s.command.memo = map[any]any{}
	}
	return s.command.memo
}

// errTooLargeTogether has each command tried alone, so that none fails for the memory of another.
var errTooLargeTogether = fault.New(fault.LimitExceeded, "the commands need too much memory for one step")

// perform commits the commands in one step, and sets the outcome of each.
func (r *Runner) perform(ctx context.Context, tenant string, commands []*command) {
	var err error
	var damaged map[int64]*DamageError
	for attempt, staleReads := 0, 0; ; attempt++ {
		commands[0].account.Restart()
		s := &Step{
			Runner: r, Ctx: ctx, Tenant: tenant, Now: r.Clock(), Batch: r.Conn.Begin(),
			fresh: staleReads > 0, Attempt: attempt, Budget: stepBudget,
			Account: commands[0].account, Damaged: damaged,
		}
		err = s.attempt(commands)
		if err != nil {
			// Whatever was refused memory may have passed that off as another failure.
			err = cmp.Or(s.Account.Err(), err)
		}
		for _, outcome := range s.outcomes {
			outcome(err == nil)
		}
		if err == nil {
			s.Account.Restart() // no refusal after the commit may have the step made again
			return
		}
		if s.Account.Err() != nil {
			break
		}
		if conflict, ok := errors.AsType[*store.ConflictError](err); ok {
			r.Defs.Stale(conflict)
			r.forgetPausesAfter(conflict)
		} else if damage := s.confirmDamage(); damage != nil {
			if damaged == nil {
				damaged = map[int64]*DamageError{}
			}
			damaged[damage.Instance] = damage
			attempt = 0 // no other writer was in the way
			continue
		} else {
			staleReads++
			if !s.mayBeStale(err, staleReads) {
				break
			}
		}
		if stop := store.Backoff(ctx, r.Conn, attempt); stop != nil {
			err = stop
			break
		}
	}
	if len(commands) > 1 && !IsOutage(err) {
		// Nothing was written. Each command is tried alone, so that only the one at fault fails.
		for i := range commands {
			r.perform(ctx, tenant, commands[i:i+1])
		}
		return
	}
	for _, c := range commands {
		c.err = err
	}
}

func (s *Step) attempt(commands []*command) (err error) {
	defer func() {
		if v := recover(); v != nil {
			s.Logger.Error("a step panicked", "tenant", s.Tenant, "panic", v, "stack", string(debug.Stack()))
			err = fmt.Errorf("the engine met a state that it cannot handle, and changed nothing: %v", v)
		}
	}()
	for _, c := range commands {
		s.traceParent, s.placeBy, s.command, s.Author, s.Lease = "", "", c, c.author, 0
		c.err = c.decide(s)
		if c.err != nil && !IsRefusal(c.err) {
			return c.err
		}
		if err := s.RunUntilIdle(); err != nil {
			return err
		}
		if len(commands) > 1 && s.Account.Exceeded() {
			return errTooLargeTogether
		}
	}
	if slices.ContainsFunc(commands, func(c *command) bool { return c.err != nil }) {
		// A refusal may rest on an instance and on a record that was read after it had changed.
		for _, in := range s.Loaded {
			in.Unverified = true
		}
	}
	return s.commit()
}

// mayBeStale reports whether err can come from reading an instance's head and
// its parts at different revisions, so that another attempt may not meet it.
func (s *Step) mayBeStale(err error, staleReads int) bool {
	if errors.Is(err, interpreter.ErrStale) || s.suspect() != nil {
		return staleReads < 200
	}
	return staleReads < 2 && fault.CodeOf(err) == fault.Internal &&
		slices.ContainsFunc(s.Loaded, func(in *Instance) bool { return in.Unverified })
}
