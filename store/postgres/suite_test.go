package postgres

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/storetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestSuite(t *testing.T) {
	runSuite(t, func(t *testing.T) string { return testdb.Fresh(t, testdb.Postgres) })
}

func runSuite(t *testing.T, fresh func(*testing.T) string) {
	storetest.Run(t, storetest.Target{
		Open: func(t *testing.T) func() *commit.DB {
			url := fresh(t)
			return func() *commit.DB { return commit.Unwrap(open(t, url)) }
		},
		Transact: func(ctx context.Context, db *commit.DB, fn func(*commit.Lent) error) error {
			d := db.Driver().(*driver)
			s := &Store{handle: commit.Wrap(db), pool: d.ownedPool, driver: d}
			return s.Transact(ctx, func(_ pgx.Tx, loan commit.Loan) error { return fn(commit.UnwrapLoan(loan)) })
		},
	})
}

func open(t *testing.T, url string) *Store {
	t.Helper()
	s, err := Open(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}
