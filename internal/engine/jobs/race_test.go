package jobs_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// witness sees each try begin and end, as a provider that the workers call would.
type witness struct {
	t        *testing.T
	settings mortise.JobTypeSettings

	mu      sync.Mutex
	running map[int]int
	all     int
	next    map[int]int
	// wasted counts the activations that were no try.
	wasted int
}

type charge struct{ Customer, Number int }

// try fails each third job's first try. Between its beginning and its end it makes a round trip.
func (w *witness) try(job mortise.Job, roundTrip func()) error {
	var c charge
	OK(w.t, job.Variables.Decode(&c))
	fails, wantAttempts := c.Number%3 == 0 && job.Attempt == 1, 1
	if c.Number%3 == 0 && !fails {
		wantAttempts = 2
	}
	w.mu.Lock()
	w.all++
	w.running[c.Customer]++
	switch limit := w.settings.ConcurrencyPerKey; {
	case w.settings.Concurrency > 0 && w.all > w.settings.Concurrency, limit > 0 && w.running[c.Customer] > limit:
		w.t.Errorf("%d jobs run, %d of them for customer %d", w.all, w.running[c.Customer], c.Customer)
	case limit == 1 && c.Number != w.next[c.Customer]:
		w.t.Errorf("%+v runs before number %d has ended", c, w.next[c.Customer])
	case job.Attempt != wantAttempts:
		w.t.Errorf("%+v is at attempt %d, want %d", c, job.Attempt, wantAttempts)
	}
	if !fails {
		w.wasted += int(job.Activation) - job.Attempt
	}
	w.mu.Unlock()

	roundTrip()
	runtime.Gosched()

	w.mu.Lock()
	defer w.mu.Unlock()
	w.all--
	w.running[c.Customer]--
	if fails {
		return errors.New("declined")
	}
	w.next[c.Customer]++
	return nil
}

// Three nodes each have a handler and two workers that poll, while jobs arrive at all of them.
func TestLimitsHoldWhileNodesRace(t *testing.T) {
	const customers = 6
	each := testdb.Size(6, 100)
	retry := mortise.RetryPolicy{Backoff: mortise.NoBackoff}
	testdb.Each(t, func(t *testing.T, url string) {
		c := NewCluster(t, url)
		var nodes []*Node
		for range 3 {
			nodes = append(nodes, c.Node(func(s *engine.Settings) { s.Now = time.Now }))
		}
		for name, s := range map[string]mortise.JobTypeSettings{
			"one for each key": {Key: "=customer", ConcurrencyPerKey: 1, Retry: retry},
			"two for each key": {Key: "=customer", ConcurrencyPerKey: 2, Retry: retry},
			"three in all":     {Concurrency: 3, Retry: retry},
		} {
			nodes[0].As(name).Models(bp.Line("p", bp.Service("a")))
			Must(nodes[0].As(name).PutJobType(t.Context(), "a", s))(t)
			w := &witness{t: t, settings: s, running: map[int]int{}, next: map[int]int{}}
			ctx, stop := context.WithTimeout(t.Context(), 5*time.Minute)
			var workers, starters errgroup.Group
			for _, n := range nodes {
				startWorkers(ctx, n.As(name), w, &workers)
			}
			for customer := range customers {
				starters.Go(func() error {
					var keys []mortise.Key
					for number := range each {
						in, err := nodes[(customer+number)%len(nodes)].As(name).Start(ctx, "p", map[string]int{"customer": customer, "number": number})
						if err != nil {
							return err
						}
						keys = append(keys, in.Key)
					}
					for _, key := range keys {
						if _, err := nodes[0].As(name).Wait(ctx, key); err != nil {
							return fmt.Errorf("%s: a job of customer %d is never done: %w", name, customer, err)
						}
					}
					return nil
				})
			}
			err := starters.Wait()
			stop()
			OK(t, errors.Join(err, workers.Wait()))
			// A poll gives a new job back if its commit stalls for a second, as it may on a busy machine.
			if w.wasted > each {
				t.Errorf("%s: %d activations reached no worker", name, w.wasted)
			}
		}
	})
}

func startWorkers(ctx context.Context, n *Node, w *witness, workers *errgroup.Group) {
	const lease = 10 * time.Minute
	try := func(job mortise.Job) error {
		return w.try(job, func() { _, _ = n.Instance(ctx, job.Instance) })
	}
	Must(mortise.Handle(n.Tenant, "a", func(ctx context.Context, _ struct{}) (any, error) {
		return nil, try(*mortise.JobFrom(ctx))
	}, mortise.WithConcurrency(2), mortise.WithLease(lease)))(n.T)
	for range 2 {
		workers.Go(func() (err error) {
			for err == nil {
				var jobs []mortise.Job
				jobs, err = n.ActivateJobs(ctx, mortise.JobRequest{Type: "a", Max: 2, Lease: lease, Wait: time.Minute})
				for _, job := range jobs {
					if try(job) != nil {
						err = errors.Join(err, n.FailJob(ctx, job.Key, mortise.JobFailure{Backoff: mortise.NoBackoff}))
					} else {
						err = errors.Join(err, n.CompleteJob(ctx, job.Key, nil))
					}
				}
			}
			if ctx.Err() != nil {
				return nil
			}
			return err
		})
	}
}
