//go:build !unix

package program

import "os/exec"

// Shell returns the arguments that have the system's shell run a command line.
func Shell(line string) []string { return []string{"cmd", "/C", line} }

// isolate does nothing: without process groups, only the program itself is killed.
func isolate(*exec.Cmd) {}
