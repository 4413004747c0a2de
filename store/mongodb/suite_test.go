package mongodb

import (
	"context"
	"testing"

	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/storetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestSuite(t *testing.T) {
	runSuite(t, nil, func(t *testing.T) string { return testdb.Fresh(t, testdb.MongoDB) })
}

func runSuite(t *testing.T, only []string, fresh func(*testing.T) string) {
	storetest.Run(t, storetest.Target{
		Only: only,
		Open: func(t *testing.T) func() *commit.DB {
			url := fresh(t)
			return func() *commit.DB { return commit.Unwrap(open(t, url)) }
		},
		Transact: func(ctx context.Context, db *commit.DB, fn func(*commit.Lent) error) error {
			s := &Store{handle: commit.Wrap(db), driver: db.Driver().(*driver)}
			return s.Transact(ctx, func(_ context.Context, loan commit.Loan) error { return fn(commit.UnwrapLoan(loan)) })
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
