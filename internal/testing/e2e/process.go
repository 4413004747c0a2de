package e2e

import (
	"os"
	"os/exec"
	"regexp"
	"sync"
	"testing"
	"time"
)

// patience is how long a process may take for anything. It only ends a test that
// would hang, so it is far longer than a busy machine needs.
const patience = 2 * time.Minute

// Process is the binary, running in the background until its test ends.
type Process struct {
	tb      testing.TB
	process *os.Process
	output  transcript
	exited  chan struct{}
	status  int // set before exited is closed
}

// Start starts the binary. If the test fails, it logs what the process printed.
func Start(tb testing.TB, args ...string) *Process {
	tb.Helper()
	return startCommand(tb, Command(tb, args...), args[0])
}

// StartCommand is Start for a result of [Command] that the test has changed.
func StartCommand(tb testing.TB, cmd *exec.Cmd) *Process {
	tb.Helper()
	return startCommand(tb, cmd, cmd.Args[1])
}

func startCommand(tb testing.TB, cmd *exec.Cmd, name string) *Process {
	tb.Helper()
	p := &Process{tb: tb, exited: make(chan struct{}), output: transcript{grew: make(chan struct{})}}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &p.output, &p.output, time.Second
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	p.process = cmd.Process
	go func() {
		_ = cmd.Wait() // the status says how it ended
		p.status = cmd.ProcessState.ExitCode()
		close(p.exited)
	}()
	tb.Cleanup(func() {
		p.Kill()
		if tb.Failed() {
			tb.Logf("mortise %s (process %d) printed:\n%s", name, p.PID(), p.Output())
		}
	})
	return p
}

// PID returns the id of the process.
func (p *Process) PID() int { return p.process.Pid }

// Output returns all that the process has printed, on either stream.
func (p *Process) Output() string {
	text, _ := p.output.read()
	return text
}

// Await waits until the output matches a pattern, and returns the match and its groups.
func (p *Process) Await(pattern string) []string {
	p.tb.Helper()
	re, timeout := regexp.MustCompile(pattern), time.After(patience)
	for ended := false; ; {
		text, grew := p.output.read()
		if match := re.FindStringSubmatch(text); match != nil {
			return match
		}
		if ended {
			p.tb.Fatalf("the process has not printed %q", pattern)
		}
		select {
		case <-grew:
		case <-p.exited:
			ended = true
		case <-timeout:
			ended = true
		}
	}
}

// Signal sends a signal, and does not wait for its effect.
func (p *Process) Signal(signal os.Signal) {
	p.tb.Helper()
	if err := p.process.Signal(signal); err != nil {
		p.tb.Fatal(err)
	}
}

// Wait returns the exit status once the process has ended: -1 if it was killed.
func (p *Process) Wait() int {
	p.tb.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.tb.Fatal("the process has not ended")
	}
	return p.status
}

// Kill is kill -9. It returns once the process is gone.
func (p *Process) Kill() {
	_ = p.process.Kill() // it may have ended already
	<-p.exited
}

// transcript is output that can be waited for.
type transcript struct {
	mu   sync.Mutex
	text []byte
	grew chan struct{} // closed and replaced by each write
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, p...)
	close(t.grew)
	t.grew = make(chan struct{})
	return len(p), nil
}

func (t *transcript) read() (string, <-chan struct{}) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.text), t.grew
}
