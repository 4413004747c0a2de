package server_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

func TestAViewerSeesNoSensitiveValueOnAnyRoute(t *testing.T) {
	const root, secret, total = "/api/v1/tenants/default/", "Quagga7Secret9Zebra", "918273645546"
	testdb.Each(t, func(t *testing.T, url string) {
		n, ctx := newNodeWith(t, url, []mortise.Option{mortise.WithSecretKeys(bytes.Repeat([]byte{1}, 32))}), t.Context()
		tenant := n.Tenant("")
		must(tenant.Deploy(ctx, enginetest.Discount(15, "one")))(t)
		n.deploy("", bp.Line("p", enginetest.Rule("percent", "latest"), bp.Throw("tell", bp.Signal("told"), bp.Inputs("card", "card")),
			bp.User("review", bp.Inputs("copy", "card"), bp.Properties("sensitiveVariables", "card, total"))))
		viewer, worker := as(n.key(mortise.RoleViewer, "default").Secret), as(n.key(mortise.RoleWorker, "default").Secret)
		n.expect(201, "POST "+root+"instances", fmt.Sprintf(`{"process":"p","variables":{"card":%q,"total":%s}}`, secret, total), append(worker, "Content-Type", "application/json")...)
		key := must(tenant.Instances(ctx, mortise.InstanceFilter{}, mortise.Paging{}))(t).Items[0].Key.String()
		task := must(tenant.Tasks(ctx, mortise.TaskFilter{}, mortise.Paging{}))(t).Items[0].Key.String()
		token := must(tenant.Tokens(ctx, must(mortise.ParseKey(key))(t)))(t)[0].Key.String()

		shows := func(route, body string, caller []string) bool {
			got := []byte(n.expect(200, route, body, append(caller, "Content-Type", "application/json")...).body)
			return teststore.Holds(got, secret) || teststore.Holds(got, total)
		}
		for _, route := range []string{
			"instances", "instances/" + key, "instances/" + key + "/variables", "instances/" + key + "/history",
			"instances/" + key + "/variables/copy/history", "tasks/" + task + "/variables", "tokens/" + token + "/variables?local=true",
		} {
			if toViewer, toWorker := shows("GET "+root+route, "", viewer), shows("GET "+root+route, "", worker); toViewer || !toWorker {
				t.Errorf("%s shows the value to a viewer: %v, and to a worker: %v", route, toViewer, toWorker)
			}
		}
		for _, route := range []string{
			"GET " + root + "events", "GET " + root + "evaluations", "GET " + root + "instances/" + key + "/waits", "POST " + root + "instances/query",
			"POST /v2/variables/search", "POST /v2/user-tasks/" + task + "/variables/search",
		} {
			if shows(route, map[bool]string{true: "{}"}[strings.HasPrefix(route, "POST")], viewer) {
				t.Errorf("%s shows the value to a viewer", route)
			}
		}
		if teststore.Holds([]byte(n.log.String()), secret) {
			t.Error("the log has the value")
		}
	})
}

func TestHistoryAndTheTrailNameKeys(t *testing.T) {
	n, ctx := newNode(t, anyStore(t)), t.Context()
	n.deploy("", bp.Line("p", bp.Service("a")))
	admin := n.client(n.key(mortise.RoleAdmin).Secret)
	shop := must(admin.CreateAPIKey(ctx, mortise.APIKeyRequest{Name: "shop", Role: mortise.RoleWorker, Tenants: []string{"default", "acme"}}))(t)
	n.expect(200, "POST /v2/process-instances", `{"processDefinitionId":"p","variables":{"a/b":1}}`, append(as(shop.Secret), "Content-Type", "application/json")...)
	tenant := admin.Tenant("")
	key := must(tenant.Instances(ctx, mortise.InstanceFilter{}, mortise.Paging{}))(t).Items[0].Key
	check(t, tenant.SetVariables(ctx, key, mortise.Variables(`{"a/b":2}`)))
	var got []string
	for _, v := range must(tenant.VariableHistory(ctx, key, "a/b", mortise.Paging{}))(t).Items {
		got = append(got, string(v.Value)+" "+v.Actor)
	}
	enginetest.Equal(t, got, []string{"1 shop", "2 admin"})

	check(t, admin.RevokeAPIKey(ctx, shop.ID))
	got = nil
	for _, e := range must(admin.Audit(ctx, mortise.AuditFilter{Target: "/api/v1/keys"}, mortise.Paging{}))(t).Items {
		got = append(got, e.Detail)
	}
	enginetest.Equal(t, got, []string{"shop: worker in default, acme", "shop: worker in default, acme"})
}
