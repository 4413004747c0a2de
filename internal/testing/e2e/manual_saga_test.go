package e2e_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/mortisetest"
)

type Purchase struct {
	Item  string
	Total int
}

type Parcel struct{ Number string }

// services stands for a warehouse, a bank and a carrier that is down, and notes their calls.
type services struct{ calls strings.Builder }

func (s *services) fulfil(ctx context.Context, p Purchase) (Parcel, error) {
	reserve := func(ctx context.Context) (string, error) { return s.reserve(ctx, p.Item) }
	if _, err := mortise.StepWithUndo(ctx, "reserve", reserve, s.release); err != nil {
		return Parcel{}, err
	}
	charge := func(ctx context.Context) (string, error) { return s.charge(ctx, p.Total) }
	if _, err := mortise.StepWithUndo(ctx, "charge", charge, s.refund); err != nil {
		return Parcel{}, err
	}
	ship := func(ctx context.Context) (Parcel, error) { return s.ship(ctx, p.Item) }
	return mortise.Step(ctx, "ship", ship, mortise.RetryPolicy{Tries: 2, Backoff: time.Minute})
}

func (s *services) reserve(_ context.Context, item string) (string, error) {
	fmt.Fprintf(&s.calls, "reserve %s: reservation-1\n", item)
	return "reservation-1", nil
}

func (s *services) release(_ context.Context, reservation string) error {
	fmt.Fprintln(&s.calls, "release", reservation)
	return nil
}

func (s *services) charge(_ context.Context, total int) (string, error) {
	fmt.Fprintf(&s.calls, "charge %d: payment-1\n", total)
	return "payment-1", nil
}

func (s *services) refund(_ context.Context, payment string) error {
	fmt.Fprintln(&s.calls, "refund", payment)
	return nil
}

func (s *services) ship(_ context.Context, item string) (Parcel, error) {
	fmt.Fprintf(&s.calls, "ship %s: the carrier is down\n", item)
	return Parcel{}, errors.New("the carrier is down")
}

func TestTheSagaMakesTheCallsThatItsRecipeShows(t *testing.T) {
	_, shown, _ := strings.Cut(string(must(os.ReadFile("../../../docs/recipes/sagas.md"))(t)), "```text\n")
	shown, _, _ = strings.Cut(shown, "```")

	engine, s := mortisetest.New(t, mortise.WithLogger(slog.New(slog.DiscardHandler))), &services{}
	shop := engine.Tenant("shop")
	must(mortise.Workflow(shop, "fulfil", s.fulfil))(t)
	key := must(shop.Start(t.Context(), "fulfil", Purchase{Item: "teapot", Total: 40}))(t).Key
	engine.Advance(5 * time.Minute)
	same(t, s.calls.String(), shown)

	incident := only(t, must(shop.Instance(t.Context(), key))(t).Incidents)
	same(t, incident.Code, "step-failed")
	check(t, shop.ResolveIncident(t.Context(), incident.Key))
	engine.Advance(5 * time.Minute)
	same(t, s.calls.String(), shown+shown)
}
