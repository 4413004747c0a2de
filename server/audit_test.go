package server_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func expectTrail(t *testing.T, page mortise.Page[mortise.AuditEntry], want ...string) {
	t.Helper()
	var got []string
	for _, e := range page.Items {
		got = append(got, strings.Join(strings.Fields(fmt.Sprintln(e.Tenant, e.Actor, e.Action, e.Target, e.Result)), " "))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the trail is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestTheTrailHasEachChangeOnce(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		const root = "/api/v1/tenants/acme"
		n, ctx := newNode(t, url), t.Context()
		n.expect(204, putAcme, "1") // a worker's call on an open server
		first := must(n.client("").CreateAPIKey(ctx, mortise.APIKeyRequest{Name: "root", Role: mortise.RoleAdmin}))(t)
		admin, key := n.client(first.Secret), n.key(mortise.RoleOperator, "acme")
		acme := n.client(key.Secret).Tenant("acme")

		n.expect(201, "POST "+root+"/deployments", string(sketch.Line("p", sketch.Service("work"), sketch.User("task"))), as(key.Secret)...)
		n.Advance(time.Second)
		once := mortise.WithIdempotencyKey(ctx, "once")
		instance := must(acme.Start(once, "p", map[string]string{"card": secretText}))(t).Key
		must(acme.Start(once, "p", map[string]string{"card": secretText}))(t)
		check(t, acme.CompleteJob(ctx, must(acme.ActivateJobs(ctx, mortise.JobRequest{Type: "work"}))(t)[0].Key, nil))
		check(t, acme.Cancel(ctx, instance))
		n.expect(404, "POST "+root+"/instances/"+instance.String()+"/cancel", "", as(key.Secret)...)
		n.Advance(time.Second)
		n.expect(204, "DELETE "+root+"/kv/k", "", as(key.Secret)...)
		n.expect(404, "DELETE "+root+"/kv/k", "", as(key.Secret)...)
		n.expect(200, "POST "+root+"/resources/query", "{}", as(key.Secret)...)
		must(n.Tenant("other").KV().Put(mortise.WithAudit(ctx, mortise.AuditInfo{Actor: "app\x00", Action: "save"}), "k", secretText, 0))(t)
		check(t, admin.Pause(ctx, "", ""))
		check(t, admin.Drain(ctx))

		own := []string{
			"acme operator deleteEntry " + root + "/kv/k",
			"acme operator cancel " + root + "/instances/" + instance.String() + "/cancel",
			"acme operator start " + root + "/instances " + instance.String(),
			"acme operator deploy " + root + "/deployments p v1",
		}
		all := must(admin.Audit(ctx, mortise.AuditFilter{}, mortise.Paging{}))(t)
		expectTrail(t, all, slices.Concat([]string{
			"root drain /api/v1/runtime/drain " + must(n.Status(ctx))(t).Node.String(), "root pause /api/v1/runtime/pause", "other app\uFFFD save",
		}, own, []string{"anonymous createKey /api/v1/keys key:" + first.ID})...)
		if t.Failed() {
			return
		}
		if got := all.Items[3].Credential; got != "key:"+key.ID {
			t.Errorf("the credential is %q", got)
		}

		page := must(acme.Audit(ctx, mortise.AuditFilter{}, mortise.Paging{Limit: 3}))(t)
		expectTrail(t, page, own[:3]...)
		expectTrail(t, must(acme.Audit(ctx, mortise.AuditFilter{}, mortise.Paging{Cursor: page.Next}))(t), own[3])
		for filter, want := range map[mortise.AuditFilter][]string{
			{Tenant: "acme"}: own, {Actor: "operator"}: own, {Action: "start"}: own[2:3], {Target: root + "/instances"}: own[1:3],
			{Since: all.Items[5].Time, Until: all.Items[3].Time}: own[1:3],
		} {
			expectTrail(t, must(admin.Audit(ctx, filter, mortise.Paging{}))(t), want...)
		}
	})
}

// Calls on one instance share commits and meet conflicts, and each keeps its own name.
func TestRacingCallsAreEachAuditedOnce(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		nodes := []*node{newNode(t, url), newNode(t, url)}
		nodes[0].deploy("acme", sketch.Line("p", sketch.User("task")))
		instance := must(nodes[0].Tenant("acme").Start(t.Context(), "p", nil))(t).Key
		var racers sync.WaitGroup
		var want, got []string
		for i := range 40 {
			name := fmt.Sprintf("caller%02d", i)
			want = append(want, name)
			racers.Go(func() {
				ctx := mortise.WithAudit(t.Context(), mortise.AuditInfo{Actor: name, Action: "set"})
				if err := nodes[i%2].Tenant("acme").SetVariables(ctx, instance, map[string]int{name: i}); err != nil {
					t.Error(err)
				}
			})
		}
		racers.Wait()
		for _, e := range must(nodes[0].Tenant("acme").Audit(t.Context(), mortise.AuditFilter{}, mortise.Paging{Limit: 500}))(t).Items {
			got = append(got, e.Actor)
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("the trail names %v", got)
		}
	})
}
