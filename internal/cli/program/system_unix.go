//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// Shell returns the arguments that have the system's shell run a command line.
func Shell(line string) []string { return []string{"/bin/sh", "-c", line} }

// isolate gives the program a process group. So Ctrl-C reaches the worker alone,
// which lets running jobs finish, and a cancellation reaches the program's children.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
