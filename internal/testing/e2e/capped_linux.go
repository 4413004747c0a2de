package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// Capped is a server that is killed if it uses more than so much memory.
type Capped struct {
	*Server
	Bytes int
	// InCgroup says that the kernel holds it to that, and that nobody has told it its limit.
	InCgroup bool
}

// ServeCapped is [Serve] in a cgroup below the test's own. Where the test may not make one,
// the server gets its limit as a flag, and is killed as soon as its resident memory is seen
// to pass it. Either way, the test must defer [Capped.WantWithinCap].
func ServeCapped(tb testing.TB, bytes int, database string, flags ...string) *Capped {
	tb.Helper()
	procs, err := makeCgroup(tb, bytes)
	if err != nil {
		tb.Logf("the server's memory is watched, because no cgroup can be made: %v", err)
		flags = append(flags, "--max-memory-bytes", strconv.Itoa(bytes))
	}
	launch := func(tb testing.TB, args ...string) *Process {
		cmd := Command(tb, args...)
		cmd.Env = slices.DeleteFunc(cmd.Env, func(entry string) bool { return strings.HasPrefix(entry, "GOMEMLIMIT=") })
		if procs != "" {
			cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", `echo $$ >"$0" && exec "$@"`, procs}, cmd.Args...)
		}
		p := startCommand(tb, cmd, args[0])
		if procs == "" {
			go p.killPast(bytes)
		}
		return p
	}
	return &Capped{Server: serve(tb, launch, database, flags), Bytes: bytes, InCgroup: procs != ""}
}

// makeCgroup returns the file by which a process joins a new cgroup, of version 1 or 2.
func makeCgroup(tb testing.TB, bytes int) (procs string, _ error) {
	own, err := os.ReadFile("/proc/self/cgroup")
	if err != nil {
		return "", err
	}
	root, limit, swap, swapBytes := "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.memsw.limit_in_bytes", bytes
	match := regexp.MustCompile(`(?m)^\d+:memory:(.*)$`).FindSubmatch(own)
	if match == nil {
		root, limit, swap, swapBytes = "/sys/fs/cgroup", "memory.max", "memory.swap.max", 0
		match = regexp.MustCompile(`(?m)^0::(.*)$`).FindSubmatch(own)
	}
	if match == nil {
		return "", errors.New("this process is in none")
	}
	folder, err := os.MkdirTemp(filepath.Join(root, string(match[1])), "mortise-test-")
	if err != nil {
		return "", err
	}
	tb.Cleanup(func() { // after that of the process, which was registered later
		if err := os.Remove(folder); err != nil {
			tb.Errorf("the cgroup is left behind: %v", err)
		}
	})
	set := func(name string, value int) error {
		file, err := os.OpenFile(filepath.Join(folder, name), os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		_, err = fmt.Fprint(file, value)
		return errors.Join(err, file.Close())
	}
	if err := set(limit, bytes); err != nil {
		return "", err
	}
	_ = set(swap, swapBytes) // a kernel without swap has no such file
	return filepath.Join(folder, "cgroup.procs"), nil
}

// peakMemory returns the most that the process has had resident, or 0 if it has ended.
func (p *Process) peakMemory() int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.PID())) // without it there is no peak
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int
	_, _ = fmt.Sscan(rest, &kibibytes) // as above
	return kibibytes << 10
}

func (p *Process) killPast(bytes int) {
	for p.peakMemory() <= bytes {
		select {
		case <-p.exited:
			return
		case <-time.After(10 * time.Millisecond):
		}
	}
	p.Kill()
}

// WantWithinCap fails the test if the server has been killed, or has ever passed its cap.
func (c *Capped) WantWithinCap() {
	c.tb.Helper()
	switch peak := c.peakMemory(); {
	case peak == 0:
		c.tb.Fatalf("the server has ended under its cap of %d MiB", c.Bytes>>20)
	case peak >= c.Bytes:
		c.tb.Fatalf("the server has had %d MiB resident, and its cap is %d MiB", peak>>20, c.Bytes>>20)
	default:
		c.tb.Logf("the server has had at most %d of %d MiB resident (in a cgroup: %t)", peak>>20, c.Bytes>>20, c.InCgroup)
	}
}
