// Package questions is the shop about which docs/recipes/search.md asks. Studio's tests use its models too.
package questions

import (
	"embed"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/mortisetest"
)

//go:embed order.bpmn discount.dmn
var models embed.FS

// Fill runs four orders, one after the other, in about eight hours of the engine's clock. The
// second needs two tries to charge the card, and the third is out of stock and so is refunded.
func Fill(t testing.TB, engine *mortisetest.Engine, tenant *mortise.Tenant) {
	t.Helper()
	ctx := t.Context()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	// work leases the one job of a type, and lets some time pass.
	work := func(jobType string, took time.Duration) mortise.Key {
		t.Helper()
		jobs, err := tenant.ActivateJobs(ctx, mortise.JobRequest{Type: jobType, Worker: "shop-1", Max: 1, Lease: time.Hour})
		if len(jobs) != 1 {
			check(errors.Join(err, fmt.Errorf("there is no job of the type %s", jobType)))
		}
		engine.Advance(took)
		return jobs[0].Key
	}
	_, err := tenant.DeployFS(ctx, models)
	check(err)
	for i, order := range []struct {
		customer, tier, approver string
		total                    int
		approval                 time.Duration
	}{
		{"ada", "gold", "sam", 1200, 30 * time.Minute},
		{"bo", "basic", "kim", 80, time.Hour},
		{"ada", "gold", "kim", 950, 2 * time.Hour},
		{"cy", "basic", "sam", 300, 4 * time.Hour},
	} {
		variables := map[string]any{"customer": order.customer, "tier": order.tier, "total": order.total}
		instance, err := tenant.Start(ctx, "order", variables, mortise.WithBusinessID(fmt.Sprint("order-", i+1)))
		check(err)
		engine.Advance(order.approval)
		tasks, err := tenant.Tasks(ctx, mortise.TaskFilter{Instance: instance.Key}, mortise.Paging{})
		check(err)
		check(tenant.CompleteTask(mortise.WithPerson(ctx, mortise.Person{Name: order.approver}), tasks.Items[0].Key, nil))
		if i == 1 {
			check(tenant.FailJob(ctx, work("charge", 2*time.Second), mortise.JobFailure{Message: "the bank did not answer", Backoff: time.Second}))
			engine.Advance(time.Second)
		}
		check(tenant.CompleteJob(ctx, work("charge", 2*time.Second), nil))
		if i == 2 {
			check(tenant.ThrowError(ctx, work("ship", time.Minute), &mortise.BPMNError{Code: "out-of-stock"}))
			check(tenant.CompleteJob(ctx, work("refund", 3*time.Second), nil))
		} else {
			check(tenant.CompleteJob(ctx, work("ship", 5*time.Minute), nil))
		}
	}
}
