//go:build !linux

package daemon

import "syscall"

// attributes has nothing to offer here: servers run as the caller, who must not be root.
func attributes(*account, syscall.Signal) *syscall.SysProcAttr { return nil }
