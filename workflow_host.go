package mortise

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/functions/replay"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
)

type (
	journalHost = replay.Host
	journaling  = replay.Connector
)

// journalsFor serves the functions of one tenant, or of all if it is empty.
func (e *Engine) journalsFor(tenant string) journaling {
	return func() replay.Backend {
		return replay.Backend{
			Declare: func(ctx context.Context, name string, d functions.Declaration) error {
				return functions.Declare(ctx, e.core.Runner, cmp.Or(tenant, SharedTenant), name, d)
			},
			Write: func(ctx context.Context, tenant string, job int64, w *functions.Write) (*functions.Written, error) {
				ref := jobs.Ref{Tenant: tenant, Key: job}
				if run, _ := ctx.Value(localRunKey{}).(*localRun); run != nil && run.job.Key == job {
					ref = run.job // which knows its instance
				}
				return functions.Apply(ctx, e.core.Runner, ref, w)
			},
			Now: e.settings.Now,
		}
	}
}
