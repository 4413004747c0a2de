package e2e_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestSixteenSavesWithOneETagHaveOneWinner(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		ctx := t.Context()
		tenants := []*client.Tenant{e2e.Serve(t, url).Client.Tenant("default"), e2e.Serve(t, url).Client.Tenant("default")}
		latest := must(tenants[0].CreateDraft(ctx, "p", bp.Line("p")))(t)
		for round := range 2 * testdb.Size(5, 100) {
			if round%2 == 1 {
				latest = must(tenants[0].PublishDefinition(ctx, "p", latest.ETag))(t)
			}
			document := func(i int) []byte { return bp.Line("p", bp.User(fmt.Sprint("by_", round, "_", i))) }
			saves := make([]func() error, 16)
			for i := range saves {
				saves[i] = func() error { return enginetest.Err(tenants[i%2].SaveDraft(ctx, "p", latest.ETag, document(i))) }
			}
			var winners []int
			for i, err := range enginetest.Race(saves...) {
				if err == nil {
					winners = append(winners, i)
				} else if !errors.Is(err, mortise.ErrPreconditionFailed) {
					t.Fatalf("round %d: a save failed with %s: %v", round, mortise.CodeOf(err), err)
				}
			}
			if len(winners) != 1 {
				t.Fatalf("round %d has the winners %v", round, winners)
			}
			latest = must(tenants[1].Definition(ctx, "p"))(t)
			enginetest.Equal(t, string(latest.Document), string(document(winners[0])))
			enginetest.Equal(t, latest.Version, 1+(round+1)/2)
		}
	})
}

func TestThreeServersShareAPauseTheTimersAndTheWorkOfOneThatDies(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		ctx := t.Context()
		servers := []*e2e.Server{e2e.Serve(t, url), e2e.Serve(t, url), e2e.Serve(t, url)}
		on := func(i int) *client.Tenant { return servers[i%3].Client.Tenant("default") }
		model := bp.Line("p", bp.Service("before"), bp.Catch("timer", bp.After("PT0S")), bp.Service("after"))
		must(on(0).Deploy(ctx, mortise.Document{Name: "p.bpmn", Data: model}))(t)
		const count = 30
		// take leases all the jobs of one type through one server.
		take := func(server int, jobType string, lease time.Duration) map[mortise.Key]bool {
			jobs := map[mortise.Key]bool{}
			for len(jobs) < count {
				some := must(on(server).ActivateJobs(ctx, mortise.JobRequest{Type: jobType, Max: count, Lease: lease, Wait: time.Minute}))(t)
				if len(some) == 0 {
					t.Fatalf("only %d jobs of type %s came", len(jobs), jobType)
				}
				for _, job := range some {
					jobs[job.Key] = true
				}
			}
			return jobs
		}
		for i := range count {
			must(on(i).Start(ctx, "p", nil))(t)
		}
		running := take(1, "before", time.Hour)

		check(t, servers[0].Client.Pause(ctx, "upgrade", "ops"))
		for job := range running {
			check(t, on(int(job/64)).CompleteJob(ctx, job, nil))
		}
		for i, server := range servers {
			enginetest.Refused(t, enginetest.Err(on(i).Start(ctx, "p", nil)), mortise.ErrPaused)
			enginetest.Equal(t, must(server.Client.Status(ctx))(t).Reason, "upgrade")
		}
		servers[0].Restart()
		enginetest.Equal(t, must(on(0).CountInstances(ctx, mortise.InstanceFilter{Element: "timer"}))(t), count)

		check(t, servers[2].Client.Resume(ctx))
		take(2, "after", 500*time.Millisecond)
		servers[2].Kill()
		for job := range take(0, "after", time.Hour) {
			check(t, on(1).CompleteJob(ctx, job, nil))
		}
		for _, in := range instances(t, on(0), mortise.InstanceFilter{}) {
			n := completions(t, on(1), in.Key)
			enginetest.Equal(t, fmt.Sprint(in.State, n["timer"], n["after"]), "completed1 1")
		}
	})
}
