package client_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
)

func TestResourcesAreAsOnTheEmbeddedEngine(t *testing.T) {
	c, tenant, twin := connect(t)
	ctx, all, remote, local := t.Context(), mortise.Paging{}, tenant.Resources(), twin.Resources()
	const id = "../a?b"
	spec := mortise.ResourceSpec{Aspects: map[string]json.RawMessage{"n": []byte("true")}, Indexes: []string{"aspects.n"}}
	same(t, must(remote.PutType(ctx, "a/b", spec)), must(local.Type(ctx, "a/b", 0)))
	same(t, must(remote.Type(ctx, "a/b", 1)), &must(remote.Types(ctx, all)).Items[0])

	must(remote.Create(ctx, "a/b", id, json.RawMessage(`{"n":12345678901234567890.1}`)))
	must(remote.Update(ctx, id, 1, map[string]int{"n": 2}))
	must(remote.Upgrade(ctx, id, 2, 0, nil))
	must(remote.Activate(ctx, id, "a&b", 1))
	must(remote.Promote(ctx, id, "a&b", "c&d", 1))
	same(t, must(remote.Active(ctx, id, "c&d")), must(local.Version(ctx, id, 1)))
	must(remote.Deactivate(ctx, id, "c&d", 0))
	must(remote.Archive(ctx, id))
	must(remote.Delete(ctx, id))
	last := must(remote.Restore(ctx, id)).Position
	same(t, must(remote.Get(ctx, id)), must(remote.Version(ctx, id, 3)))
	same(t, must(remote.Versions(ctx, id, all)), must(local.Versions(ctx, id, all)))
	q := mortise.ResourceQuery{Type: "a/b", Versions: mortise.AllVersions, Where: mortise.Field("aspects.n").Above(json.Number("12345678901234567890"))}
	same(t, must(remote.Query(ctx, q, all)).Items, []mortise.Resource{*must(local.Version(ctx, id, 1))})

	wantError(t, tenant.WaitDelivered(ctx, last), nil)
	same(t, must(tenant.Backlog(ctx)), mortise.Backlog{Tenant: tenantName, Head: 10, Delivered: 10})
	same(t, must(c.Backlogs(ctx)), []mortise.Backlog{must(twin.Backlog(ctx))})
	same(t, must(tenant.Events(ctx, mortise.EventFilter{ID: id, After: 2}, all)), must(twin.Events(ctx, mortise.EventFilter{After: 2}, all)))
	same(t, len(must(tenant.EventEffects(ctx, 1, all)).Items), 0)
	for event, err := range tenant.FollowEvents(ctx, mortise.EventFilter{Kind: "resource.deleted"}) {
		wantError(t, err, nil)
		same(t, &event, must(tenant.Event(ctx, 9)))
		break
	}
}

func TestALargeImportGoesInPiecesAndKeepsItsLineNumbers(t *testing.T) {
	c, tenant, _ := connect(t)
	ctx := t.Context()
	must(tenant.Resources().PutType(ctx, "t", mortise.ResourceSpec{Aspects: map[string]json.RawMessage{"a": []byte("true")}}))
	must(tenant.Resources().Create(ctx, "t", "x", map[string]int{"a": 1}))
	var export bytes.Buffer
	same(t, must(tenant.Resources().Export(ctx, &export, "")), mortise.ResourceTransfer{Types: 1, Resources: 1})

	padded := strings.Replace(export.String(), "\n", strings.Repeat(" ", 9<<20)+"\n", 1)
	same(t, must(c.Tenant("copy").Resources().Import(ctx, strings.NewReader(padded))), mortise.ResourceTransfer{Types: 1, Resources: 1})
	_, err := c.Tenant("copy").Resources().Import(ctx, strings.NewReader(padded+"{"))
	wantError(t, err, mortise.ErrInvalidRequest)
	same(t, strings.Split(err.Error(), ":")[0], "line 3")
}
