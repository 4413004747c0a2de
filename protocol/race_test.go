package protocol_test

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/protocol"
	"github.com/mortise-engine/mortise/protocol/internal/invoices"
)

// Two connections each load the order, meet, and then make different transitions.
func TestTwoConnectionsAtABarrier(t *testing.T) {
	eachWithOrders(t, func(t *testing.T, db *database) {
		ctx := t.Context()
		for round := range 20 {
			id := fmt.Sprint(round)
			must(newDraft(t, db.DB, id).Submit(ctx, db.DB))(t)
			var (
				done    sync.WaitGroup
				barrier = make(chan struct{})
				errs    [2]error
			)
			for i := range errs {
				conn, end := db.DB, func(bool) error { return nil }
				if round%2 == 1 {
					conn, end = db.begin()
				}
				submitted := must(orders.LoadSubmitted(ctx, conn, id))(t)
				done.Go(func() {
					<-barrier
					if i == 0 {
						_, errs[i] = submitted.Approve(ctx, conn)
					} else {
						_, errs[i] = submitted.Cancel(ctx, conn)
					}
					if err := end(errs[i] == nil); errs[i] == nil {
						errs[i] = err
					}
				})
			}
			close(barrier)
			done.Wait()
			winner := slices.Index(errs[:], nil)
			if winner < 0 || !errors.Is(errs[1-winner], protocol.ErrConcurrentTransition) {
				t.Fatalf("round %d: %v", round, errs)
			}
			wantOrder(t, db.DB, id, []string{"Approved 3: Create Submit Approve", "Canceled 3: Create Submit Cancel"}[winner])
		}
	})
}

// Any snapshot ever taken may be used. Only the newest works, even if the state
// has been left and entered again, and the row holds only what winners wrote.
func TestOnlyTheNewestSnapshotMoves(t *testing.T) {
	each(t, func(t *testing.T, d *database) {
		ctx, db := t.Context(), d.DB
		check(t, invoices.Install(ctx, db))
		stories := rapid.SliceOfN(rapid.IntRange(0, 1<<10), 8, 16)
		for seed := range 12 {
			snapshots := []invoices.Invoice{must(invoices.New().Amount(0).Create(ctx, db))(t)}
			for step, n := range stories.Example(seed) {
				pick, next, err := max(0, len(snapshots)-1-n%3), invoices.Invoice(nil), error(nil)
				switch s := snapshots[pick].(type) {
				case invoices.Disputed:
					next, err = s.Reopen(ctx, db)
				case invoices.Open:
					if n%2 == 0 {
						next, err = s.Dispute(ctx, db, nil)
					} else {
						next, err = s.Amend(ctx, db, uint64(step), nil)
					}
				}
				if pick == len(snapshots)-1 {
					check(t, err)
					snapshots = append(snapshots, next)
				} else {
					wantError(t, err, protocol.ErrConcurrentTransition)
				}
				newest := snapshots[len(snapshots)-1]
				if row := must(invoices.Load(ctx, db, newest.ID()))(t); row.State() != newest.State() || row.Amount() != newest.Amount() || row.Revision() != int64(len(snapshots)) {
					t.Fatalf("seed %d, step %d: the row is %v", seed, step, row)
				}
			}
		}
		if findings := must(invoices.Audit(ctx, db))(t); findings != nil {
			t.Error(findings)
		}
	})
}

func TestInstallsRace(t *testing.T) {
	each(t, func(t *testing.T, db *database) {
		var done sync.WaitGroup
		for i := range 4 {
			done.Go(func() {
				err := orders.Install(t.Context(), db.DB)
				if err == nil {
					_, err = orders.New().Customer("Ada").Total(1).ID(fmt.Sprint(i)).Create(t.Context(), db.DB)
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		done.Wait()
		wantFindings(t, db.DB)
	})
}

func BenchmarkTransition(b *testing.B) {
	for _, store := range testdb.Stores() {
		b.Run(store, func(b *testing.B) {
			ctx, db := b.Context(), connect(b, testdb.Fresh(b, store)).DB
			check(b, invoices.Install(ctx, db))
			open := must(invoices.New().Amount(0).Create(ctx, db))(b)
			for b.Loop() {
				open = must(open.Amend(ctx, db, 1, nil))(b)
			}
		})
	}
}
