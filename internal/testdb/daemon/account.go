package daemon

import (
	"errors"
	"io/fs"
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

// mirror repeats an installation at another place, with hard links where it
// can. That lets nobody run programs from root's home, which stays closed.
func mirror(from, to string) error {
	return filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target := filepath.Join(to, path[len(from):])
		switch {
		case entry.IsDir() && (entry.Name() == "include" || entry.Name() == "terminfo" || entry.Name() == "man" || entry.Name() == "doc"):
			return fs.SkipDir
		case entry.IsDir():
			return errors.Join(os.Mkdir(target, 0o755), os.Chmod(target, 0o755))
		case entry.Type() == fs.ModeSymlink:
			link, err := os.Readlink(path)
			return errors.Join(err, os.Symlink(link, target))
		case os.Link(path, target) == nil:
			return nil
		}
		content, err := os.ReadFile(path)
		return errors.Join(err, os.WriteFile(target, content, 0o755))
	})
}
