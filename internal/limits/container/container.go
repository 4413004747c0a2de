// Package container finds out how much memory this process may use.
package container

import (
	"math"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// Memory returns the least of the cgroup's limit, the machine's memory and Go's own
// memory limit, which GOMEMLIMIT sets. It returns 0 if it knows none of them.
func Memory() int {
	least := uint64(min(debug.SetMemoryLimit(-1), math.MaxInt))
	for _, source := range []memlimit.Provider{memlimit.FromCgroup, memlimit.FromSystem} {
		if bytes, err := source(); err == nil && bytes > 0 {
			least = min(least, bytes)
		}
	}
	if least == math.MaxInt {
		return 0
	}
	return int(least)
}

// CollectWithin has the garbage collector keep the process within so many bytes, unless
// GOMEMLIMIT is lower. It leaves a quarter for what Go does not count, such as SQLite's
// pages and the program itself, and for the collector to catch up.
func CollectWithin(bytes int) {
	if bytes > 0 {
		debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), int64(bytes-bytes/4)))
	}
}
