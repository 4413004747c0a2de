package e2e_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/scenario"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// Eight writers share two nodes and a few resources. After a random number of
// writes a node is killed, with the other writers and its delivery in mid-flight.
func TestKillsLeaveOneInstanceForEachStoredVersion(t *testing.T) {
	kills := testdb.Size(4, 60)
	testdb.Each(t, func(t *testing.T, url string) {
		ctx, nodes := t.Context(), []*e2e.Server{e2e.Serve(t, url), e2e.Serve(t, url)}
		var tenants [2]atomic.Pointer[client.Tenant]
		for i, node := range nodes {
			tenants[i].Store(node.Client.Tenant(""))
		}
		must(tenants[0].Load().Resources().PutType(ctx, "doc", mortise.ResourceSpec{}))(t)
		model := bp.Process("p", bp.Start("saved", bp.Signal("mortise:resource.saved")), bp.User("hold"), bp.Flow("saved", "hold"))
		must(tenants[0].Load().Deploy(ctx, mortise.Document{Name: "p.bpmn", Data: model}))(t)

		writing, stop := context.WithCancel(ctx)
		var writers sync.WaitGroup
		defer writers.Wait()
		defer stop()
		written := make(chan string, 1<<16)
		for w := range 8 {
			writers.Go(func() {
				for turn := w; writing.Err() == nil; turn++ {
					// The call itself is never canceled, so none is in flight once the writers end.
					if r, err := saveAgain(ctx, tenants[turn%2].Load().Resources(), fmt.Sprint("d", rand.N(24))); err == nil {
						written <- fmt.Sprintf("%s@%d", r.ID, r.Version)
					}
				}
			})
		}
		var acknowledged []string
		for range kills {
			for range 5 + rand.N(40) {
				acknowledged = append(acknowledged, <-written)
			}
			victim := rand.N(2)
			nodes[victim].Restart()
			tenants[victim].Store(nodes[victim].Client.Tenant(""))
		}
		stop()
		writers.Wait()
		for len(written) > 0 {
			acknowledged = append(acknowledged, <-written)
		}

		// One more write waits for any transaction that a killed node left on the log.
		tenant := tenants[0].Load()
		if err := tenant.WaitDelivered(ctx, must(saveAgain(ctx, tenant.Resources(), "last"))(t).Position); err != nil {
			t.Fatal(err)
		}
		started := map[string]int{}
		for _, in := range must(scenario.AllPages(ctx, tenant.Instances, mortise.InstanceFilter{}))(t) {
			var variables struct{ Event mortise.Event }
			if err := in.Variables.Decode(&variables); err != nil {
				t.Fatal(err)
			}
			started[fmt.Sprintf("%s@%d", variables.Event.ID, variables.Event.Version)]++
		}
		stored := must(scenario.AllPages(ctx, tenant.Resources().Query, mortise.ResourceQuery{Versions: mortise.AllVersions}))(t)
		for _, r := range stored {
			if n := started[fmt.Sprintf("%s@%d", r.ID, r.Version)]; n != 1 {
				t.Errorf("%s@%d started %d instances", r.ID, r.Version, n)
			}
		}
		if len(started) != len(stored) {
			t.Errorf("%d versions started instances, and %d are stored", len(started), len(stored))
		}
		for _, version := range acknowledged {
			started[version]--
			if started[version] != 0 {
				t.Errorf("%s was acknowledged twice, or is lost", version)
			}
		}
		t.Logf("%d kills, %d versions, %d acknowledged", kills, len(stored), len(acknowledged))
	})
}

func saveAgain(ctx context.Context, docs *client.Resources, id string) (*mortise.Resource, error) {
	latest, err := docs.Get(ctx, id)
	if errors.Is(err, mortise.ErrNotFound) {
		return docs.Create(ctx, "doc", id, nil)
	} else if err != nil {
		return nil, err
	}
	return docs.Update(ctx, id, latest.Version, nil)
}
