package sqlite

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

var (
	errClosed = errors.New("it is closed")
	errLocked = errors.New("it is locked")
	errBroken = errors.New("the disk failed during an earlier commit; check the disk, and open the database again")
)

// code returns SQLite's extended result code, whose low byte is the primary one.
func code(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code()
	}
	return sqlite3.SQLITE_OK
}

func isBusy(err error) bool {
	return err != nil && (code(err)&0xff == sqlite3.SQLITE_BUSY || errors.Is(err, errLocked))
}

// commitInDoubt reports whether a failed commit may be in the log in full, where
// recovery after a crash would find it.
func commitInDoubt(err error) bool {
	return code(err)&0xff == sqlite3.SQLITE_IOERR && code(err) != sqlite3.SQLITE_IOERR_WRITE
}

// diagnose says what is wrong with the file and what to do, or "" if the file is not the cause.
func diagnose(err error) string {
	switch {
	case isBusy(err):
		return "it is locked by another transaction or program; end that, and try again"
	case errors.Is(err, errClosed):
		return errClosed.Error()
	case errors.Is(err, errBroken):
		return errBroken.Error()
	}
	switch code(err) & 0xff {
	case sqlite3.SQLITE_FULL:
		return "its disk is full; free some space"
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN:
		return "it cannot be written; check the permissions of the file and of its folder"
	case sqlite3.SQLITE_NOTADB:
		return "it is not a SQLite database; choose another path"
	case sqlite3.SQLITE_CORRUPT:
		return "it is damaged; restore a backup"
	case sqlite3.SQLITE_IOERR:
		return fmt.Sprintf("%v; check that the disk is sound and has space", err)
	}
	return ""
}

// explain gives err the form that the store contract asks for.
func (f *file) explain(err error) error {
	if isBusy(err) {
		return fmt.Errorf("%q: %w", f.name, store.ErrBusy)
	}
	return f.explainWait(err)
}

// explainWait is explain where there will be no further waiting for a lock.
func (f *file) explainWait(err error) error {
	if err == nil {
		return nil
	}
	if why := diagnose(err); why != "" {
		return fault.New(fault.StoreUnavailable, "cannot use the database %q: %s", f.name, why)
	}
	return err
}

func (f *file) explainCommit(err error) error {
	if commitInDoubt(err) {
		return fault.New(fault.CommitUnknown, "the disk of %q failed during a commit, which may or may not last: %w", f.name, err)
	}
	return f.explainWait(err)
}

func (f *file) explainOpen(err error) error {
	why := diagnose(err)
	if why == "" {
		return fmt.Errorf("cannot open the database %q: %w", f.name, err)
	}
	if info, err := os.Stat(f.path); err == nil && info.IsDir() {
		why = "it is a folder; name a file in it"
	} else if dir, err := os.Stat(filepath.Dir(f.path)); errors.Is(err, fs.ErrNotExist) || err == nil && !dir.IsDir() {
		why = fmt.Sprintf("the folder %q does not exist; create it first", filepath.Dir(f.name))
	}
	return fault.New(fault.StoreUnavailable, "cannot open the database %q: %s", f.name, why)
}
