package sqlite

import (
	"context"
	"database/sql"
	"path/filepath"
	"testing"

	"go.uber.org/goleak"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/storetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestSuite(t *testing.T) {
	storetest.Run(t, storetest.Target{
		OneWriter: true,
		Open: func(t *testing.T) func() *store.DB {
			path := filepath.Join(t.TempDir(), "suite.db")
			return func() *store.DB { return store.Unwrap(open(t, path)) }
		},
		Transact: func(ctx context.Context, db *store.DB, fn func(*store.Lent) error) error {
			s := &Store{store.Wrap(db), db.Driver().(*file)}
			return s.Transact(ctx, func(_ *sql.Tx, loan store.Loan) error { return fn(store.UnwrapLoan(loan)) })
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
