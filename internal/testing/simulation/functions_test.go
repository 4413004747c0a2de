package simulation

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/functions/replay"
	"github.com/mortise-engine/mortise/internal/engine/worker"
)

const function = "trip"

// functionBook is what a tenant's workflow functions have done.
type functionBook struct {
	trips []*record
	// leases has every lease of a function's job so far, live or not.
	leases []mortise.Job
	// returned has what each step has returned to any run, by the trip's id and the step's name.
	returned map[string]string
	canceled map[mortise.Key]bool
}

// manualHost hands a function's handler to the simulation, which runs it in its own time.
type manualHost struct {
	worker.Starter[*mortise.Job]
	replay.Connector
}

// handlerOn returns the function's handler. A write that fails may be the worker's last.
func (c *client) handlerOn(crash func(), declare bool) (handler worker.Handler[*mortise.Job]) {
	backend := replay.BackendOf(c.tenant)
	write := backend.Write
	backend.Write = func(ctx context.Context, tenant string, job int64, w *functions.Write) (*functions.Written, error) {
		answer, err := write(ctx, tenant, job, w)
		if c.judge(err) != done && (c.node.link.dead || c.chance(50)) {
			crash()
		}
		return answer, err
	}
	if !declare {
		backend.Declare = func(context.Context, string, functions.Declaration) error { return nil }
	}
	host := manualHost{
		func(h worker.Handler[*mortise.Job]) (func(context.Context), error) { handler = h; return nil, nil },
		func() replay.Backend { return backend },
	}
	must(mortise.Workflow(host, function, c.trip))
	return handler
}

// trip has steps whose results differ in each run. Its branches go one by one, so that a seed replays.
func (c *client) trip(ctx context.Context, in struct{ ID string }) (map[string]string, error) {
	results := map[string]string{}
	fresh := func(name string) func(context.Context) (string, error) {
		return func(ctx context.Context) (string, error) {
			if name == "hotel" && mortise.StepFrom(ctx).Attempt == 1 {
				return "", io.EOF
			}
			return fmt.Sprint(len(c.trace), "/", c.random.Uint32()), nil
		}
	}
	keep := func(name, result string) {
		if earlier, found := c.returned[in.ID+" "+name]; found && earlier != result {
			c.violation = violation(fmt.Sprintf("the step %s of %s returned %s, and later %s", name, in.ID, earlier, result))
		}
		c.returned[in.ID+" "+name], results[name] = result, result
	}
	_, err := mortise.All(ctx, "book", []string{"flight", "hotel"}, 1, func(ctx context.Context, name string) (string, error) {
		result, err := mortise.StepWithUndo(ctx, name, fresh(name), func(_ context.Context, booked string) error {
			keep(name, booked)
			return nil
		})
		keep(name, result)
		return result, err
	})
	if err != nil {
		return nil, err
	}
	_, _ = mortise.Receive[struct{}](ctx, "paid", in.ID, mortise.Within(20*time.Second))
	result, err := mortise.Step(ctx, "confirm", fresh("confirm"))
	keep("confirm", result)
	return results, err
}

func (c *client) startTrip() {
	c.write(&c.trips, func(ctx context.Context, id string) error {
		in, err := c.tenant.Start(ctx, function, map[string]string{"id": id})
		if err == nil {
			c.instances, c.canceled[in.Key] = append(c.instances, in.Key), false
		}
		return err
	})
	c.runTrip()
}

// cancelTrip never cancels twice, which would cut the undoing short.
func (c *client) cancelTrip() {
	key := c.someInstance()
	if again, isTrip := c.canceled[key]; isTrip && !again {
		c.canceled[key] = true
		c.judge(c.tenant.Cancel(c.ctx, key))
	}
}

// runTrip runs the function under a new lease, or under one that may be long over.
func (c *client) runTrip() {
	leased, err := c.tenant.ActivateJobs(c.ctx, mortise.JobRequest{Type: "function:" + function})
	c.judge(err)
	if len(leased) > 0 && c.chance(75) {
		c.runFunction(leased[0])
		return
	}
	c.leases = append(c.leases, leased...) // their workers stall
	if len(c.leases) > 0 && c.chance(50) {
		i := c.random.IntN(len(c.leases))
		job := c.leases[i]
		c.leases = slices.Delete(c.leases, i, i+1)
		c.runFunction(job)
	}
}

func (c *client) runFunction(job mortise.Job) {
	ctx, crash := context.WithCancel(c.ctx)
	defer crash()
	handler := c.handlerOn(crash, false)
	result, err := handler.Do(ctx, &job)
	outcome := handler.Outcome(err)
	c.note("the function under lease %d of its job ends with %v", job.Activation, err)
	switch _, settled := result.(worker.Settled); {
	case ctx.Err() != nil || settled:
	case outcome.Action == worker.Complete:
		c.judge(c.tenant.CompleteJob(c.ctx, job.Key, result))
	case outcome.Action == worker.Release:
		c.judge(c.tenant.ReleaseJob(c.ctx, job.Key, job.Activation, outcome.Backoff))
	case outcome.Action == worker.Fail:
		c.failf("the function failed: %v", err)
	}
}

// finishTrips runs the functions that are ready, and reports whether there were any.
func (c *client) finishTrips() bool {
	leased := must(c.tenant.ActivateJobs(c.ctx, mortise.JobRequest{Type: "function:" + function, Max: 500}))
	for _, job := range leased {
		c.runFunction(job)
	}
	return len(leased) > 0
}

// checkTrips checks that each step was stored once, with what it returned, and undone exactly if its trip was canceled.
func (c *client) checkTrips(trips []mortise.Instance) {
	c.once("trips", c.trips, ids(trips))
	for _, trip := range trips {
		var variables map[string]string
		ok(trip.Variables.Decode(&variables))
		if trip.State == mortise.Active || trip.State == mortise.Canceled && !c.canceled[trip.Key] {
			c.failf("trip %s is %s", variables["id"], trip.State)
		}
		stored := 0
		for _, step := range must(c.tenant.Steps(c.ctx, trip.Key, mortise.Paging{})).Items {
			if step.Kind != "step" || step.Result == nil {
				continue
			}
			stored++
			returned, seen := c.returned[variables["id"]+" "+step.Name]
			wantUndone := trip.State == mortise.Canceled && step.Name != "confirm"
			if seen && string(step.Result) != `"`+returned+`"` || (step.State == "undone") != wantUndone ||
				trip.State == mortise.Completed && variables[step.Name] != returned {
				c.failf("in the %s trip %v, the step that returned %q is stored as %+v", trip.State, variables, returned, step)
			}
			if succeeded := slices.DeleteFunc(step.Tries, func(t mortise.StepAttempt) bool { return t.Error != "" }); len(succeeded) != 1 {
				c.failf("the step %s of trip %s was stored %d times", step.Name, variables["id"], len(succeeded))
			}
		}
		if trip.State == mortise.Completed && stored != 3 {
			c.failf("trip %s has completed with %d steps", variables["id"], stored)
		}
	}
}
