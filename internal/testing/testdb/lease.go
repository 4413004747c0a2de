package testdb

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// spare is shared by the tests of a process, which have nothing else in common.
var spare pool

// pool holds the databases that earlier tests have finished with.
type pool struct {
	mu   sync.Mutex
	last int
	free map[server][]string
}

func (p *pool) lease(tb testing.TB, s server, reuse bool) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	name, err := p.take(ctx, s, reuse)
	if err != nil {
		return "", err
	}
	tb.Cleanup(func() {
		if reuse && !tb.Failed() { // a failed test may have left writers behind
			p.mu.Lock()
			defer p.mu.Unlock()
			p.free[s] = append(p.free[s], name)
			return
		}
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		if err := s.drop(ctx, func(n string) bool { return n == name }); err != nil {
			tb.Errorf("drop the test's database: %v", err)
		}
	})
	return s.empty(ctx, name)
}

func (p *pool) take(ctx context.Context, s server, reuse bool) (string, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.free == nil {
		p.free = map[server][]string{}
	}
	free, known := p.free[s]
	if !known {
		// What bears our own id now was left by an earlier process with that id.
		if err := s.drop(ctx, func(name string) bool { return owner(name) == os.Getpid() || abandoned(name) }); err != nil {
			return "", err
		}
		p.free[s] = nil
	}
	if reuse && len(free) > 0 {
		p.free[s] = free[:len(free)-1]
		return free[len(free)-1], nil
	}
	p.last++
	return fmt.Sprintf("%s%d_%d", hostPrefix(), os.Getpid(), p.last), nil
}

// Sweep drops the databases that ended test processes of this machine left on a
// server. Each process also does that before its first test.
func Sweep(ctx context.Context, store, url string) error {
	return serverAt(store, url).drop(ctx, abandoned)
}

// hostPrefix starts the name of each database that this machine's tests create.
func hostPrefix() string {
	host, _ := os.Hostname()
	return fmt.Sprintf("mortise_test_%08x_", crc32.ChecksumIEEE([]byte(host)))
}

// owner returns the process that created a database, or 0 if it is not ours.
func owner(name string) int {
	rest, ours := strings.CutPrefix(name, hostPrefix())
	if !ours {
		return 0
	}
	id, _, _ := strings.Cut(rest, "_")
	pid, _ := strconv.Atoi(id)
	return pid
}

func abandoned(name string) bool {
	pid := owner(name)
	if pid <= 0 {
		return false
	}
	process, err := os.FindProcess(pid)
	if err != nil {
		return true
	}
	defer func() { _ = process.Release() }()
	return errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
