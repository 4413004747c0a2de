package cli

import (
	"context"
	"errors"
	"log/slog"
	"net/http/httptest"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/mortisetest"
	"github.com/mortise-engine/mortise/server"
)

func TestStepsAreListedRetriedAndCopied(t *testing.T) {
	engine, failure := mortisetest.New(t), mortise.Permanent(errors.New("the bank is down"))
	tenant := engine.Tenant("")
	enginetest.Must(mortise.Workflow(tenant, "pay", func(ctx context.Context, _ struct{}) (any, error) {
		_, _ = mortise.Step(ctx, "reserve", func(context.Context) (int, error) { return 7, nil })
		return mortise.Step(ctx, "charge", func(context.Context) (_ any, err error) {
			err, failure = failure, nil
			return nil, err
		})
	}))(t)
	key := enginetest.Must(tenant.Start(t.Context(), "pay", nil))(t).Key
	engine.Advance(0)
	web := httptest.NewServer(server.New(engine.Engine, server.WithLogger(slog.New(slog.DiscardHandler))))
	t.Cleanup(web.Close)
	testscript.Run(t, testscript.Params{
		Files: []string{"testdata/steps.txtar"},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "capture": capture, "settle": func(*testscript.TestScript, bool, []string) { engine.Advance(0) },
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("MORTISE_SERVER", web.URL)
			env.Setenv("INSTANCE", key.String())
			return nil
		},
	})
}
