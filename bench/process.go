package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// These read /proc, and give 0 on a system that has none.

// watchMemory follows a process's peak resident memory, in megabytes.
func watchMemory(pid int) (stop func() int) {
	done, peak := make(chan struct{}), make(chan int)
	go func() {
		for kilobytes := 0; ; {
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
			if _, rest, found := strings.Cut(string(status), "VmHWM:"); found {
				_, _ = fmt.Sscan(rest, &kilobytes)
			}
			select {
			case <-done:
				peak <- kilobytes / 1024
				return
			case <-time.After(100 * time.Millisecond):
			}
		}
	}()
	return func() int {
		close(done)
		return <-peak
	}
}

// cpuTime adds up the time that a process's threads have run.
func cpuTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		var nanoseconds int64
		if stat, err := os.ReadFile(thread); err == nil {
			_, _ = fmt.Sscan(string(stat), &nanoseconds)
		}
		total += time.Duration(nanoseconds)
	}
	return total
}
