package container_test

import (
	"runtime/debug"
	"testing"

	"github.com/mortise-engine/mortise/internal/limits/container"
)

// The tests in internal/testing/e2e cover the limit of a cgroup.
func TestGosOwnLimitIsRespected(t *testing.T) {
	const limit = 100 << 20 // as GOMEMLIMIT=100MiB sets it
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(limit))
	if got := container.Memory(); got != limit {
		t.Errorf("the memory is %d, want %d", got, limit)
	}
	for _, c := range [][2]int{{1 << 30, limit}, {80 << 20, 60 << 20}} {
		container.CollectWithin(c[0])
		if got := debug.SetMemoryLimit(-1); got != int64(c[1]) {
			t.Errorf("within %d bytes, the collector's limit is %d, want %d", c[0], got, c[1])
		}
	}
}
