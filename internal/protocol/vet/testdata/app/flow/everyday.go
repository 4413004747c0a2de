package flow

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/protocol"
)

func switchOnError(ctx context.Context, db protocol.DB, d orders.Draft) {
	switch _, err := d.Submit(ctx, db); err {
	case protocol.ErrRefused:
		fmt.Println(d.ID())
	case nil:
		fmt.Println(d.ID()) // want used after
	default:
		fmt.Println(d.ID())
	}
}

func switchOnConditions(ctx context.Context, db protocol.DB, d orders.Draft) {
	_, err := d.Submit(ctx, db)
	switch {
	case errors.Is(err, protocol.ErrRefused), err == protocol.ErrNotFound:
		fmt.Println(d.ID())
	case err != nil:
		fmt.Println(d.ID())
	}
}

func loadAgain(ctx context.Context, db protocol.DB, id string) error {
	for {
		d, err := orders.LoadDraft(ctx, db, id)
		if err != nil {
			return err
		}
		if _, err = d.Submit(ctx, db); !errors.Is(err, protocol.ErrConcurrentTransition) {
			return err
		}
	}
}

func shortCircuit(ctx context.Context, db protocol.DB, d orders.Draft) bool {
	_, err := d.Submit(ctx, db)
	if err != nil && d.Total() > 1 {
		return false
	}
	return err == nil || d.Total() > 1
}

func batch(ctx context.Context, db protocol.DB, drafts []orders.Draft) {
	var wg sync.WaitGroup
	for _, d := range drafts {
		wg.Go(func() { d.Submit(ctx, db) })
	}
	wg.Wait()
}

func heldMethod(ctx context.Context, db protocol.DB, d orders.Draft) {
	submit := orders.Draft.Submit
	submit(d, ctx, db)
	d.Cancel(ctx, db) // want used after
}

func cancelAny[T orders.CanCancel](ctx context.Context, db protocol.DB, open T) { open.Cancel(ctx, db) }

func throughGeneric(ctx context.Context, db protocol.DB, d orders.Draft) {
	cancelAny(ctx, db, d)
	d.Submit(ctx, db) // want used after
}

func reloadOnError(ctx context.Context, db protocol.DB, d orders.Draft) (err error) {
	defer func() {
		if err != nil {
			fmt.Println(d.ID())
		}
	}()
	_, err = d.Submit(ctx, db)
	return err
}

func inSelect(ctx context.Context, db protocol.DB, work <-chan orders.Draft) {
	for {
		select {
		case d, ok := <-work:
			if ok {
				d.Submit(ctx, db)
			}
		case <-ctx.Done():
			return
		}
	}
}
