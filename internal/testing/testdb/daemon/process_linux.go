package daemon

import "syscall"

// attributes runs a server as an account (nil means ours), apart from the
// terminal's signals, and has the kernel end it if we are killed.
func attributes(as *account, onOrphan syscall.Signal) *syscall.SysProcAttr {
	attr := &syscall.SysProcAttr{Setpgid: true, Pdeathsig: onOrphan}
	if as != nil {
		attr.Credential = &syscall.Credential{Uid: uint32(as.uid), Gid: uint32(as.gid)}
	}
	return attr
}
