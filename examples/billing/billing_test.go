package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/mortisetest"
	"github.com/mortise-engine/mortise/store/sqlite"
)

const day = 24 * time.Hour

// shop is the program on a virtual clock, which starts on 1 January 2026, just after midnight.
type shop struct {
	Billing
	*mortisetest.Engine
	t *testing.T
}

func openShop(t *testing.T, subscriptions string) shop {
	store := must(sqlite.Open(t.Context(), ":memory:"))
	t.Cleanup(func() { check(store.Close()) })
	s := shop{Billing{store, NewProvider(), renew}, mortisetest.NewOn(t, store), t}
	s.Advance(time.Minute)
	check(s.Start(t.Context(), s.Tenant("shop")))
	must(store.DB().ExecContext(t.Context(), "INSERT INTO subscriptions "+subscriptions))
	return s
}

func (s shop) wantInvoices(lines ...string) {
	s.t.Helper()
	got := must(statement(s.t.Context(), s.store.DB()))
	if !slices.Equal(strings.Fields(got), strings.Fields(strings.Join(lines, " "))) {
		s.t.Errorf("the invoices are\n%swant\n%s", got, strings.Join(lines, "\n"))
	}
}

func (s shop) wantBalance(customer string, cents int) {
	s.t.Helper()
	if got := s.provider.Balance(customer); got != cents {
		s.t.Errorf("%s has paid %d cents, want %d", customer, got, cents)
	}
}

func TestEachMonthIsBilledOnceEvenAfterDowntime(t *testing.T) {
	s := openShop(t, "VALUES ('acme', 'team', 4900)")
	s.Advance(32 * day)
	s.wantInvoices("2026-02 acme team 49.00 paid")

	s.Downtime(60 * day)
	year := mortise.Backfill{From: time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC), To: s.Now()}
	if months := must(s.Tenant("shop").BackfillSchedule(t.Context(), "billing", "monthly", year)); months != 1 {
		t.Errorf("the backfill added %d months, want only January", months)
	}
	s.Advance(time.Hour)
	s.wantInvoices(
		"2026-01 acme team 49.00 paid",
		"2026-02 acme team 49.00 paid",
		"2026-03 acme team 49.00 paid",
		"2026-04 acme team 49.00 paid",
	)
	s.wantBalance("acme", 4*4900)
}

func TestAChargeIsRefundedWhenItsRenewalRunsOutOfTries(t *testing.T) {
	s := openShop(t, "VALUES ('initech', 'legacy', 1500), ('initech', 'storage', 900)")
	s.Advance(31*day - time.Minute)
	s.wantBalance("initech", 2400) // the first try has failed, and two are left

	s.Advance(time.Minute)
	s.wantInvoices(
		"2026-02 initech legacy 15.00 refunded",
		"2026-02 initech storage 9.00 paid",
	)
	s.wantBalance("initech", 900)
}

func TestACustomersNextChargeWaitsForOneWhoseAnswerWasLost(t *testing.T) {
	s := openShop(t, "VALUES ('acme', 'storage', 900), ('acme', 'team', 4900)")
	var calls []int
	s.provider.Network = func(_ string, cents int) error {
		calls = append(calls, cents)
		if len(calls) == 1 {
			return errors.New("the connection broke")
		}
		return nil
	}
	s.Advance(32 * day)
	if want := []int{900, 900, 4900}; !slices.Equal(calls, want) {
		t.Errorf("the provider got %v, want %v", calls, want)
	}
	s.wantBalance("acme", 5800)
}

func TestTheProviderGetsAtMostFiveCallsASecond(t *testing.T) {
	var rows []string
	for i := range 12 {
		rows = append(rows, fmt.Sprintf("('customer %d', 'legacy', 1500)", i))
	}
	s := openShop(t, "VALUES "+strings.Join(rows, ","))
	var calls []time.Time
	s.provider.Network = func(string, int) error {
		calls = append(calls, s.Now())
		return nil
	}
	s.Advance(32 * day)
	if len(calls) != 24 {
		t.Fatalf("the provider got %d calls, want 12 charges and 12 refunds", len(calls))
	}
	for i := 5; i < len(calls); i++ {
		if span := calls[i].Sub(calls[i-5]); span < time.Second {
			t.Fatalf("the provider got six calls in %v", span)
		}
	}
}

func TestTheProgramBillsNothingMoreWhenItRunsAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	printed, stdout := must(os.Create(filepath.Join(t.TempDir(), "stdout"))), os.Stdout
	os.Stdout = printed
	main()
	main()
	os.Stdout = stdout
	check(printed.Close())

	got := string(must(os.ReadFile(printed.Name())))
	for text, want := range map[string]int{"Billed 2 months": 1, "Billed 0 months": 1, "paid": 2 * 6, "refunded": 2 * 2} {
		if strings.Count(got, text) != want {
			t.Errorf("%q is not printed %d times in\n%s", text, want, got)
		}
	}
}
