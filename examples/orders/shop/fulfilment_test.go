package shop_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/examples/orders/shop"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/mortisetest"
	"github.com/mortise-engine/mortise/protocol"
)

type fixture struct {
	*testing.T
	db       *shop.Database
	engine   *mortisetest.Engine
	tenant   *mortise.Tenant
	entities protocol.DB
}

func each(t *testing.T, test func(context.Context, fixture), options ...mortise.Option) {
	testdb.EachFresh(t, func(t *testing.T, url string) {
		f := fixture{T: t}
		var err error
		f.db, err = shop.Open(t.Context(), url)
		f.check(err)
		t.Cleanup(func() { f.check(f.db.Store.Close()) })
		f.check(orders.Install(t.Context(), f.db.Entities))
		f.engine = mortisetest.NewOn(t, f.db.Store, options...)
		f.tenant = f.engine.Tenant("acme")
		f.entities = f.tenant.Entities(f.db.Entities)
		test(t.Context(), f)
	})
}

func (f fixture) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f fixture) draft(id string) orders.Draft {
	draft, err := orders.New().Customer("Ada").Total(42).ID(id).Create(f.Context(), f.entities)
	f.check(err)
	return draft
}

func (f fixture) submitted(id string) orders.Submitted {
	submitted, err := f.draft(id).Submit(f.Context(), f.entities)
	f.check(err)
	return submitted
}

// expect compares an order's state and its instance with a text such as "Approved, active [shipped]".
func (f fixture) expect(id, want string) {
	f.Helper()
	f.check(f.engine.Settle(f.Context()))
	order, err := orders.Load(f.Context(), f.entities, id)
	f.check(err)
	got := order.State()
	page, err := f.tenant.Instances(f.Context(), mortise.InstanceFilter{Process: "fulfilment"}, mortise.Paging{})
	f.check(err)
	for _, listed := range page.Items {
		instance, err := f.tenant.Instance(f.Context(), listed.Key)
		f.check(err)
		var variables struct{ Order string }
		f.check(instance.Variables.Decode(&variables))
		if variables.Order == id {
			got += fmt.Sprintf(", %s %v", instance.State, slices.Sorted(slices.Values(instance.Active)))
		}
	}
	if got != want {
		f.Errorf("order %s: got %q, want %q", id, got, want)
	}
}

func (f fixture) events() (events []string) {
	log, err := eventlog.After(f.Context(), commit.Unwrap(f.db.Store), "acme", 0, 100)
	f.check(err)
	for _, e := range log {
		events = append(events, fmt.Sprintf("%s %s %s %d %s %s %s %s", e.Kind, e.Type, e.ID, e.Version, e.Transition, e.From, e.To, e.Data))
	}
	return events
}

func TestTransitionsDriveTheWorkflow(t *testing.T) {
	each(t, func(ctx context.Context, f fixture) {
		var log strings.Builder
		f.check(shop.Fulfil(ctx, f.tenant, f.db, slog.New(slog.NewTextHandler(&log, nil))))
		wanted, unwanted := f.submitted("wanted"), f.submitted("unwanted")
		f.submitted("forgotten")
		f.expect("wanted", "Submitted, active [decided]")

		approved, err := wanted.Approve(ctx, f.entities)
		f.check(err)
		_, err = unwanted.Cancel(ctx, f.entities)
		f.check(err)
		f.expect("wanted", "Approved, active [shipped]")
		f.expect("unwanted", "Canceled, completed []")
		f.expect("forgotten", "Submitted, active [decided]")

		f.engine.Advance(7 * 24 * time.Hour)
		f.expect("forgotten", "Canceled, completed []")
		_, err = approved.Ship(ctx, f.entities)
		f.check(err)
		f.expect("wanted", "Shipped, completed []")
		if strings.Count(log.String(), "order=wanted") != 2 || strings.Count(log.String(), "\n") != 2 {
			f.Errorf("one order is packed and announced, but the log has:\n%s", &log)
		}
	})
}

func TestATransitionAndItsJobShareACommit(t *testing.T) {
	each(t, func(ctx context.Context, f fixture) {
		_, err := f.tenant.DeployFile(ctx, "fulfilment.bpmn")
		f.check(err)
		f.submitted("a")
		f.engine.Advance(7 * 24 * time.Hour)
		jobs, err := f.tenant.ActivateJobs(ctx, mortise.JobRequest{Type: "expire-order", Max: 1})
		f.check(err)
		if len(jobs) != 1 {
			f.Fatalf("%d jobs", len(jobs))
		}
		want := []string{`entity.transitioned order a 2 Submit Draft Submitted {"customer":"Ada","total":42}`}
		for _, outcome := range []error{errors.New("roll back"), nil} {
			err := f.db.Transact(ctx, func(loan mortise.Loan) error {
				entities := f.tenant.In(loan).Entities(f.db.Entities)
				submitted, err := orders.LoadSubmitted(ctx, entities, "a")
				f.check(err)
				_, err = submitted.Cancel(ctx, entities)
				f.check(err)
				f.check(f.tenant.In(loan).CompleteJob(ctx, jobs[0].Key, nil))
				return outcome
			})
			if !errors.Is(err, outcome) {
				f.Fatal(err)
			}
			if outcome != nil {
				f.expect("a", "Submitted, active [decided expire]")
			} else {
				f.expect("a", "Canceled, completed []")
				want = append(want, `entity.transitioned order a 3 Cancel Submitted Canceled {"customer":"Ada","total":42}`)
			}
			if got := f.events(); !slices.Equal(got, want) {
				f.Errorf("the log has %q, want %q", got, want)
			}
		}
	})
}

func TestAnEventThatIsRefusedUndoesItsTransition(t *testing.T) {
	each(t, func(ctx context.Context, f fixture) {
		if _, err := f.draft("a").Submit(ctx, f.entities); !errors.Is(err, mortise.ErrLimitExceeded) {
			f.Errorf("got %v", err)
		}
		if log, err := orders.History(ctx, f.entities, "a"); err != nil || len(log) != 1 || len(f.events()) != 0 {
			f.Errorf("the order's log is %v (%v), and the engine's %v", log, err, f.events())
		}
		f.expect("a", "Draft")
	}, mortise.WithLimits(mortise.Limits{PayloadBytes: 10}))
}

// Different orders meet at the head of the tenant's log, which is no conflict of theirs.
func TestTransitionsOfDifferentOrdersAllSucceed(t *testing.T) {
	each(t, func(ctx context.Context, f fixture) {
		var done sync.WaitGroup
		barrier := make(chan struct{})
		for i := range 16 {
			draft := f.draft(fmt.Sprint(i))
			done.Go(func() {
				<-barrier
				if _, err := draft.Submit(ctx, f.entities); err != nil {
					f.Error(err)
				}
			})
		}
		close(barrier)
		done.Wait()
		if events := f.events(); len(events) != 16 {
			f.Errorf("%d events", len(events))
		}
	})
}
