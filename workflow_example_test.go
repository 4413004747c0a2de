package mortise_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

type Trip struct {
	ID     string
	Cities []string
}

type Receipt struct{ Amount int }

func bookTrip(ctx context.Context, trip Trip) (Receipt, error) {
	_, err := mortise.All(ctx, "hotels", trip.Cities, 4, func(ctx context.Context, city string) (string, error) {
		return mortise.StepWithUndo(ctx, "book",
			func(ctx context.Context) (string, error) { return bookRoom(ctx, city) },
			cancelRoom,
			mortise.RetryPolicy{Tries: 5, Backoff: time.Minute})
	})
	if err != nil {
		return Receipt{}, err
	}
	paid, err := mortise.Receive[Receipt](ctx, "paid", trip.ID, mortise.Within(48*time.Hour))
	if errors.Is(err, mortise.ErrTimeout) {
		return Receipt{}, mortise.Throw("unpaid", "no payment came in two days")
	}
	return paid, err
}

func bookRoom(_ context.Context, city string) (string, error) { return "a room in " + city, nil }

func cancelRoom(_ context.Context, room string) error {
	fmt.Println("giving up", room)
	return nil
}

func ExampleWorkflow() {
	check := func(_ any, err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	ctx := context.Background()
	store, err := sqlite.Open(ctx, ":memory:")
	check(store, err)
	defer store.Close()
	engine, err := mortise.New(ctx, store)
	check(engine, err)
	defer engine.Close()
	travel := engine.Tenant("travel")
	check(mortise.Workflow(travel, "trip", bookTrip))

	// One trip is paid.
	check(travel.PublishMessage(ctx, mortise.Message{Name: "paid", Key: "t1", Variables: Receipt{Amount: 240}}))
	paid, err := travel.Run(ctx, "trip", Trip{ID: "t1", Cities: []string{"Rome", "Bari"}})
	check(paid, err)
	fmt.Println(paid.State, paid.Variables)

	// Another is canceled while it waits for its payment.
	unpaid, err := travel.Start(ctx, "trip", Trip{ID: "t2", Cities: []string{"Oslo"}})
	check(unpaid, err)
	check(nil, errors.Join(engine.Settle(ctx), travel.Cancel(ctx, unpaid.Key)))
	unpaid, err = travel.Wait(ctx, unpaid.Key)
	check(unpaid, err)
	fmt.Println(unpaid.State)
	// Output:
	// completed {"Amount":240,"Cities":["Rome","Bari"],"ID":"t1"}
	// giving up a room in Oslo
	// canceled
}
