package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"modernc.org/sqlite"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// lockWait is how long Open, a migration or an edit waits for the write lock.
	lockWait = 30 * time.Second
	// openWait is shorter, so that a locked file is reported while someone watches.
	openWait = 5 * time.Second
	// pollEvery is how soon a commit by another process wakes this one.
	pollEvery = 50 * time.Millisecond
	// Another node commits a heartbeat more often than aloneAfter. So if no other process
	// has committed for that long, this node is alone, and polls only every pollAlone.
	aloneAfter, pollAlone = 20 * time.Second, 250 * time.Millisecond
)

// file is the store.Driver.
type file struct {
	session        // reads through the pool
	name    string // as the caller gave it
	path    string // absolute
	temp    bool

	readers, searches *pool
	writer            *writer
	user              *sql.DB
	tables            sync.Map // *store.Kind to *table
}

func openFile(ctx context.Context, name string) (_ *file, err error) {
	f := &file{name: name, temp: name == ":memory:"}
	synchronous := "synchronous(FULL)"
	switch {
	case name == "" || strings.ContainsRune(name, 0):
		return nil, fault.New(fault.InvalidRequest, "%q is not the path of a database; give a file name, or :memory:", name)
	case f.temp:
		// Only a file lets readers run beside the writer.
		var dir string
		dir, err = os.MkdirTemp("", "mortise-")
		f.path, synchronous = filepath.Join(dir, "memory.db"), "synchronous(OFF)"
	default:
		f.path, err = filepath.Abs(name)
	}
	if err != nil {
		return nil, fault.New(fault.StoreUnavailable, "cannot open the database %q: %w", name, err)
	}
	// A commit needs its data on disk, and not the file's timestamps. Where the
	// system makes no such difference, this fails and changes nothing.
	_, _ = sqlite.Fdatasync(true)
	durable := []string{synchronous, "fullfsync(ON)", secureDelete}
	if f.writer, err = openWriter(ctx, f.path, durable); err != nil {
		return nil, errors.Join(f.explainOpen(err), f.removeTemp())
	}
	if real, err := filepath.EvalSymlinks(f.path); err == nil {
		f.path, f.writer.path = real, real // where SQLite keeps its log
	}
	f.readers = newPool(dsn(f.path, "busy_timeout(5000)", "query_only(ON)", "cache_size(-4096)"), min(max(8, runtime.GOMAXPROCS(0)), 16))
	f.searches = newPool(f.readers.dsn, store.SearchConnections)
	f.session = session{f, f.readers}
	f.user, err = sql.Open("sqlite", dsn(f.path, append(durable, "busy_timeout(30000)", "foreign_keys(ON)")...)+"&_txlock=immediate")
	if err != nil {
		return nil, errors.Join(err, f.writer.close(), f.removeTemp())
	}
	return f, nil
}

// dsn escapes the path, so that no character in it has a meaning.
func dsn(path string, pragmas ...string) string {
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // a drive letter
	}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: url.Values{"_pragma": pragmas}.Encode()}).String()
}

func (f *file) removeTemp() error {
	if !f.temp {
		return nil
	}
	return os.RemoveAll(filepath.Dir(f.path))
}

// Close closes the writer last, which folds the log into the file.
func (f *file) Close() error {
	return errors.Join(f.user.Close(), f.readers.close(), f.searches.close(), f.writer.close(), f.removeTemp())
}

func (f *file) Describe(ctx context.Context) (string, error) {
	res, err := f.readers.query(ctx, "SELECT sqlite_version()")
	if err != nil {
		return "", f.explain(err)
	}
	return fmt.Sprintf("SQLite %s", res.rows[0][0]), nil
}

func (f *file) Now(context.Context) (time.Time, error) { return time.Now(), nil }

// Exclusive holds the lock of an empty database beside the real one, whose own
// lock fn needs. The system releases it if the process dies.
func (f *file) Exclusive(ctx context.Context, fn func(context.Context) error) error {
	c, err := connect(ctx, dsn(f.path+"-lock", "busy_timeout(5000)", "journal_mode(OFF)"))
	if err != nil {
		return f.explainOpen(err)
	}
	defer func() { _ = c.close() }() // it holds no data
	_, err = c.exec(ctx, "PRAGMA busy_timeout = 0")
	if err == nil {
		// A migration takes as long as it takes.
		err = whileBusy(ctx, time.Now().AddDate(1, 0, 0), func() error {
			_, err := c.exec(ctx, "BEGIN IMMEDIATE")
			return err
		})
	}
	if err != nil {
		return f.explain(err)
	}
	return fn(ctx)
}

// Notify has nothing to do: Listen in other processes sees the commit itself.
func (f *file) Notify(context.Context, []string) error { return nil }

// Listen watches a number that changes when any other connection commits.
func (f *file) Listen(ctx context.Context, wake func(topic string)) error {
	timer := time.NewTimer(pollEvery)
	defer timer.Stop()
	for seen, changed := f.writer.firstVersion, (time.Time{}); ; {
		select {
		case <-timer.C:
		case <-ctx.Done():
			return ctx.Err()
		}
		version, err := f.writer.poll(ctx)
		if err != nil {
			return f.explain(err)
		}
		if version != seen {
			seen, changed = version, time.Now()
			wake("")
		}
		if time.Since(changed) < aloneAfter {
			timer.Reset(pollEvery)
		} else {
			timer.Reset(pollAlone)
		}
	}
}

// beginUser begins a transaction in the caller's pool. It takes its turn with
// this process's flushes, which would otherwise leave it few gaps.
func (f *file) beginUser(ctx context.Context) (*sql.Tx, error) {
	if err := f.writer.acquire(ctx, time.Now().Add(lockWait)); err != nil {
		return nil, f.explainWait(err)
	}
	defer f.writer.release()
	tx, err := f.user.BeginTx(ctx, nil)
	return tx, f.explainWait(err)
}

var _ store.Driver = (*file)(nil)
