package resource_test

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/store/mongodb"
	"github.com/mortise-engine/mortise/store/postgres"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// open returns a store of its driver's own type, which has the method to lend.
func open(ctx context.Context, url string) (mortise.Store, error) {
	if path, ok := strings.CutPrefix(url, "sqlite:"); ok {
		return sqlite.Open(ctx, path)
	} else if strings.HasPrefix(url, "postgres") {
		return postgres.Open(ctx, url)
	}
	return mongodb.Open(ctx, url)
}

// lender starts a node, and returns what runs a function in a transaction lent to it.
func (s *shop) lender() func(func(context.Context, *mortise.Resources) error) error {
	ctx := s.T.Context()
	opened := Must(open(ctx, s.URL))(s.T)
	engine := Must(mortise.New(ctx, opened, engine.Manual))(s.T)
	s.T.Cleanup(func() { OK(s.T, errors.Join(engine.Close(), opened.Close())) })
	return func(fn func(context.Context, *mortise.Resources) error) error {
		in := func(ctx context.Context, tx mortise.Loan) error { return fn(ctx, engine.Tenant("").In(tx).Resources()) }
		switch db := opened.(type) {
		case *postgres.Store:
			return db.Transact(ctx, func(_ pgx.Tx, tx mortise.Loan) error { return in(ctx, tx) })
		case *mongodb.Store:
			return db.Transact(ctx, in)
		}
		return opened.(*sqlite.Store).Transact(ctx, func(_ *sql.Tx, tx mortise.Loan) error { return in(ctx, tx) })
	}
}

func TestARolledBackWriteEmitsNothing(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(reactor("p", "saved"))
		regret := errors.New("the caller changed its mind")
		err := s.lender()(func(ctx context.Context, docs *mortise.Resources) error {
			Must(docs.Create(ctx, "doc", "undone", nil))(t)
			Equal(t, len(Must(docs.Query(ctx, mortise.ResourceQuery{}, mortise.Paging{}))(t).Items), 1)
			return regret
		})
		Equal(t, errors.Is(err, regret), true)
		s.create("kept", "")
		s.Advance(0)
		s.wantEvents(0, "saved kept@1")
		Equal(t, Must(s.Backlog(t.Context()))(t).Head, 1)
		Equal(t, len(s.All("p")), 1)
	})
}

// The first write begins, and the cursor passes a later one before it commits.
func TestWritesThatCommitInAnotherOrderThanTheyBegan(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(reactor("p", "saved"))
		other := shopOn(s.Node.Node(engine.Manual))
		late := other.Stall("cursors", func() error { return Err(other.docs.Create(t.Context(), "doc", "first", nil)) })
		OK(t, s.lender()(func(ctx context.Context, docs *mortise.Resources) error {
			return Err(docs.Create(ctx, "doc", "second", nil))
		}))
		s.Advance(0)
		OK(t, late())
		s.Advance(0)
		s.wantEvents(0, "saved second@1", "saved first@1")
		Equal(t, len(s.All("p")), 2)
	})
}

// With a sequence, the writer that comes second would get the next position and
// commit first, and delivery would then pass over the open transaction's event.
func TestAnOpenTransactionsEventIsNotPassedOver(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(reactor("p", "saved"))
		other, second := shopOn(s.Node.Node(engine.Manual)), make(chan error, 1)
		OK(t, s.lender()(func(ctx context.Context, docs *mortise.Resources) error {
			Must(docs.Create(ctx, "doc", "open", nil))(t)
			commit := other.Stall("cursors", func() error { return Err(other.docs.Create(t.Context(), "doc", "behind", nil)) })
			go func() { second <- commit() }()
			s.Advance(0)
			s.wantEvents(0)
			return nil
		}))
		OK(t, <-second)
		s.Advance(0)
		s.wantEvents(0, "saved open@1", "saved behind@1")
		Equal(t, len(s.All("p")), 2)
	})
}
