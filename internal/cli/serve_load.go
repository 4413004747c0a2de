package cli

import (
	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/limits/container"
	"github.com/mortise-engine/mortise/server"
)

// leastMemory is what the program and its database driver need, with a little for work.
const leastMemory = 64 << 20

// load holds the flags of serve that bound what the node takes on.
type load struct {
	requests, idle, memory int
	perTenant, perCaller   server.RequestLimits
}

func loadFlags(cmd *cobra.Command) *load {
	l := &load{}
	cmd.Flags().IntVar(&l.requests, "max-requests", server.DefaultMaxRequests, "how many requests may be in progress; more get 429")
	countFlag(cmd, &l.perTenant.InProgress, "max-tenant-requests", 0, "how many of them one tenant may have (default 7/8 of --max-requests)")
	countFlag(cmd, &l.perCaller.InProgress, "max-caller-requests", 0, "how many of them one key or user may have (default 3/4 of --max-requests)")
	countFlag(cmd, &l.perTenant.PerSecond, "max-tenant-rate", server.DefaultTenantRate, "how many requests a second one tenant may send")
	countFlag(cmd, &l.perCaller.PerSecond, "max-caller-rate", server.DefaultCallerRate, "how many requests a second one key or user may send")
	countFlag(cmd, &l.idle, "max-idle-connections", server.DefaultMaxIdleConnections, "how many connections may be open without a request")
	countFlag(cmd, &l.memory, "max-memory-bytes", 0, "the memory to stay within (default the least of the container's limit, the machine's memory and GOMEMLIMIT)")
	return l
}

// prepare settles the node's memory, for the engine and for the garbage collector.
func (l *load) prepare(bounds *mortise.Limits) error {
	if l.memory != 0 && l.memory < leastMemory {
		return usagef("--max-memory-bytes is %d, and must be at least %d (64 MiB)", l.memory, leastMemory)
	}
	bounds.MemoryBytes = l.memory
	if l.memory == 0 {
		bounds.MemoryBytes = container.Memory()
	}
	container.CollectWithin(bounds.MemoryBytes)
	return nil
}

func (l *load) options() []server.Option {
	return []server.Option{server.WithMaxRequests(l.requests), server.WithTenantLimits(l.perTenant), server.WithCallerLimits(l.perCaller)}
}
