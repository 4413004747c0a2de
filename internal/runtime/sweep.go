package runtime

import "context"

// Sweeper deletes some records that nothing needs any more, and reports whether
// there may be more.
type Sweeper func(context.Context) (more bool, err error)

func (sweep Sweeper) exhaust(ctx context.Context) error {
	for {
		if more, err := sweep(ctx); !more || err != nil {
			return err
		}
	}
}

// Sweep runs each sweeper until it finds no more, as the background work does.
func (r *Runtime) Sweep(ctx context.Context) error {
	for _, sweep := range r.sweepers {
		if err := sweep.exhaust(ctx); err != nil {
			return err
		}
	}
	return nil
}
