package daemon

import (
	"errors"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
)

// account is the user that PostgreSQL runs as when we are root, which it refuses.
type account struct{ uid, gid int }

// unprivileged returns nobody's account if we are root, and else nil.
func unprivileged() (*account, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	nobody, err := user.Lookup("nobody")
	if err != nil {
		return nil, err
	}
	uid, badUID := strconv.Atoi(nobody.Uid)
	gid, badGID := strconv.Atoi(nobody.Gid)
	return &account{uid, gid}, errors.Join(badUID, badGID)
}

// public reports whether every user can reach path.
func public(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.Mode()&0o001 == 0 {
		return false
	}
	return filepath.Dir(path) == path || public(filepath.Dir(path))
}
