// Package daemon runs private PostgreSQL and MongoDB servers on loopback, for
// tests and benchmarks. Each keeps its data in a temporary folder, which Close
// removes.
package daemon

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"time"

	"github.com/mortise-engine/mortise/internal/sleep"
)

// patience bounds the wait for a server to answer or to end.
const patience = 90 * time.Second

// process is a server's program, which can be started again after it ended.
type process struct {
	command func() *exec.Cmd
	log     string

	running *os.Process
	exited  chan struct{}
}

// start runs the program, and returns once ready succeeds.
func (p *process) start(ctx context.Context, ready func(context.Context) error) error {
	log, err := os.OpenFile(p.log, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	cmd := p.command()
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	p.running, p.exited = cmd.Process, exited
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		cancel(fmt.Errorf("the server ended: %w", cmd.Wait()))
		close(exited)
	}()
	if err := poll(ctx, ready); err != nil {
		p.end(os.Kill)
		text, _ := os.ReadFile(p.log)
		return fmt.Errorf("start %s: %w\n%s", cmd.Path, err, text[max(0, len(text)-2000):])
	}
	return nil
}

// end signals the program, if it runs, and waits until it is gone.
func (p *process) end(signal os.Signal) {
	if p.running == nil {
		return
	}
	if p.running.Signal(signal) != nil {
		_ = p.running.Kill()
	}
	select {
	case <-p.exited:
	case <-time.After(patience):
		_ = p.running.Kill()
		<-p.exited
	}
	p.running = nil
}

// poll calls try until it succeeds.
func poll(ctx context.Context, try func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		err := try(ctx)
		if err == nil {
			return nil
		}
		ended := sleep.For(ctx, 25*time.Millisecond)
		if ended != nil {
			return fmt.Errorf("%w (last answer: %w)", context.Cause(ctx), err)
		}
	}
}

func freePort() (int, error) {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	return l.Addr().(*net.TCPAddr).Port, l.Close()
}
