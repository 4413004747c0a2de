package sqlite

import (
	"context"
	"database/sql"
	"path/filepath"
	"testing"

	"go.uber.org/goleak"

	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/storetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestSuite(t *testing.T) {
	storetest.Run(t, storetest.Target{
		OneWriter: true,
		Open: func(t *testing.T) func() *commit.DB {
			path := filepath.Join(t.TempDir(), "suite.db")
			return func() *commit.DB { return commit.Unwrap(open(t, path)) }
		},
		Transact: func(ctx context.Context, db *commit.DB, fn func(*commit.Lent) error) error {
			s := &Store{commit.Wrap(db), db.Driver().(*file)}
			return s.Transact(ctx, func(_ *sql.Tx, loan commit.Loan) error { return fn(commit.UnwrapLoan(loan)) })
		},
	})
}

func open(t testing.TB, path string, opts ...Option) *Store {
	t.Helper()
	s, err := Open(t.Context(), path, opts...)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
