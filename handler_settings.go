package mortise

import (
	"cmp"
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// WithJobType declares the settings of the handler's job type. They are stored before the
// handler takes a job, in place of an earlier declaration, and hold for every worker of the type.
// What an operator sets goes first, so a restart undoes no pause. A handler on an [Engine] declares
// them for each tenant.
//
// A handler that declares nothing leaves the stored declaration as it is. To remove that,
// declare empty settings.
func WithJobType(s JobTypeSettings) HandleOption {
	return declare(func(all *JobTypeSettings) {
		s := s
		s.Retry, s.Timeout = cmp.Or(s.Retry, all.Retry), cmp.Or(s.Timeout, all.Timeout)
		*all = s
	})
}

// WithRetry declares the type's retry policy, as [WithJobType] does.
func WithRetry(p RetryPolicy) HandleOption { return declare(func(s *JobTypeSettings) { s.Retry = p }) }

// WithTimeout declares the time limit of each try, as [WithJobType] does. When it is
// reached the handler's context ends, and the try has failed. The default is an hour.
func WithTimeout(d time.Duration) HandleOption {
	return declare(func(s *JobTypeSettings) { s.Timeout = d })
}

func declare(change func(*JobTypeSettings)) HandleOption {
	return func(c *handlerConfig) {
		s, _ := c.Declared.(JobTypeSettings)
		change(&s)
		c.Declared = s
	}
}

// checkDeclared finds a mistake before a remote engine is asked, which may be down.
func checkDeclared(c handlerConfig) error {
	s, _ := c.Declared.(JobTypeSettings)
	if s.ConcurrencyPerKey != 0 && s.Key == "" {
		return fault.New(fault.InvalidRequest, "the handler of %q declares ConcurrencyPerKey without a Key, such as =customer", c.Type)
	}
	return s.internal().CheckDeclared(limits.Limits{}.OrDefault())
}

// declaration returns the function that stores what a handler declares, or nil.
func (e *Engine) declaration(tenant string, c handlerConfig) func(context.Context) error {
	s, declared := c.Declared.(JobTypeSettings)
	if !declared {
		return nil
	}
	return func(ctx context.Context) error {
		return e.Tenant(cmp.Or(tenant, limits.SharedTenant)).DeclareJobType(ctx, c.Type, s)
	}
}

// Heartbeat stores the progress of the job that a handler is doing, as by encoding/json and
// up to 16 KiB. Operators see it, and the next try finds it in [Job].Progress. It gives
// [ErrConflict] or [ErrNotFound] if the job is no longer the handler's.
func Heartbeat(ctx context.Context, progress any) error {
	data, err := encode(progress)
	if err != nil {
		return err
	}
	if remote := worker.HeartbeatOf(ctx); remote != nil {
		return remote(ctx, data)
	}
	run, _ := ctx.Value(localRunKey{}).(*localRun)
	if run == nil {
		return fault.New(fault.InvalidRequest, "Heartbeat needs the context of a handler")
	}
	// A key that the handler has put in its context is for a call of its own.
	return jobs.Heartbeat(WithIdempotencyKey(ctx, ""), TenantFrom(ctx).runner(), run.job, 0, secretsFrom(ctx).data(data))
}
