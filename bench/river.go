package main

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

type riverCharge struct {
	Customer int `json:"customer"`
}

func (riverCharge) Kind() string { return "charge" }

// riverQueue inserts n jobs one by one, as the instances are started, and works them until
// all are stored as completed.
func riverQueue(empty database, n int) contender {
	return contender{"River", func(ctx context.Context, callers int) (got result, err error) {
		url, err := empty(ctx)
		if err != nil {
			return got, err
		}
		pool, err := pgxpool.New(ctx, url+"&pool_max_conns=16")
		if err != nil {
			return got, err
		}
		defer pool.Close()
		driver, quiet := riverpgxv5.New(pool), slog.New(slog.DiscardHandler)
		migrator, err := rivermigrate.New(driver, &rivermigrate.Config{Logger: quiet})
		if err == nil {
			_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
		}
		if err != nil {
			return got, err
		}
		workers := river.NewWorkers()
		river.AddWorker(workers, river.WorkFunc(func(context.Context, *river.Job[riverCharge]) error { return nil }))
		// By default River fetches ten times a second, which would be its limit here.
		client, err := river.NewClient(driver, &river.Config{
			Workers: workers, Queues: map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 2000}},
			FetchCooldown: 20 * time.Millisecond, FetchPollInterval: 20 * time.Millisecond, Logger: quiet,
		})
		if err != nil {
			return got, err
		}
		completed, unsubscribe := client.SubscribeConfig(&river.SubscribeConfig{ChanSize: n, Kinds: []river.EventKind{river.EventKindJobCompleted}})
		defer unsubscribe()
		if err := client.Start(ctx); err != nil {
			return got, err
		}
		began := time.Now()
		err = spread(ctx, callers, n, func(ctx context.Context, i int) error {
			_, err := client.Insert(ctx, riverCharge{i % jobKeys}, nil)
			return err
		})
		lost := time.After(lostAfter)
		for done := 0; done < n && err == nil; done++ {
			select {
			case <-completed:
			case <-lost:
				err = errors.New("a job was not completed")
			case <-ctx.Done():
				err = ctx.Err()
			}
		}
		got.PerSecond = float64(n) / time.Since(began).Seconds()
		return got, errors.Join(err, client.Stop(ctx))
	}}
}
