package client_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
)

func TestARemoteProgramRollsBackOnlyWhenItAsks(t *testing.T) {
	_, remote, _ := connect(t)
	ctx, earlier := t.Context(), mortise.Document{Data: []byte(orderModel)}
	must(remote.Deploy(ctx, mortise.Document{Data: []byte(orderModel + "\n")}))
	if d := must(remote.Deploy(ctx, earlier)); len(d.Skipped) != 1 || d.Skipped[0].Version != 1 || d.Skipped[0].PublishedVersion != 2 {
		t.Errorf("after a restart of the old release: %+v", d)
	}
	if d := must(remote.Deploy(mortise.WithRollback(ctx), earlier)); len(d.Skipped) != 0 || d.Definitions[0].PublishedVersion != 3 {
		t.Errorf("after a rollback: %+v", d)
	}
}
