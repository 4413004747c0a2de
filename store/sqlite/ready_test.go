package sqlite

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/storetest"
)

func TestANodeThatCannotWriteIsNotReady(t *testing.T) {
	for name, c := range map[string]struct{ fail, mend string }{
		"full":      {"max_page_count = 1", "max_page_count = 100000"}, // a small write still finds room
		"read-only": {"query_only = ON", "query_only = OFF"},
	} {
		t.Run(name, func(t *testing.T) {
			s, err := Open(t.Context(), filepath.Join(t.TempDir(), "db"))
			must(t, err)
			defer func() { must(t, s.Close()) }()
			pragma := func(setting string) func() {
				return func() {
					_, err := s.DB().Exec("VACUUM") // leaves no free page
					must(t, errors.Join(err, s.file.writer.acquire(t.Context(), time.Now().Add(lockWait))))
					defer s.file.writer.release()
					_, err = s.file.writer.exec(t.Context(), "PRAGMA "+setting)
					must(t, err)
				}
			}
			storetest.RunReadiness(t, commit.Unwrap(s), 100_000, pragma(c.fail), pragma(c.mend))
		})
	}
}
