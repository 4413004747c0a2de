package cli

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/mortisetest"
	"github.com/mortise-engine/mortise/server"
)

func TestSettingAPolicyKeepsOneThatWasSetMeanwhile(t *testing.T) {
	engine := mortisetest.New(t)
	tenant := engine.Tenant("")
	enginetest.Must(tenant.Deploy(t.Context(), mortise.Document{Data: bp.Process("p", bp.Start("timer", bp.Every("@daily")))}))(t)
	api := server.New(engine.Engine, server.WithLogger(slog.New(slog.DiscardHandler)))
	overtake := sync.OnceValue(func() error {
		return tenant.SetSchedulePolicy(t.Context(), "p", "timer", mortise.SchedulePolicy{Missed: mortise.MissedEach})
	})
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPut && overtake() != nil {
			t.Error(overtake())
		}
		api.ServeHTTP(w, r)
	}))
	t.Cleanup(web.Close)
	testscript.Run(t, testscript.Params{
		Files: []string{"testdata/schedule_overtaken.txtar"},
		Setup: func(env *testscript.Env) error {
			env.Setenv("MORTISE_SERVER", web.URL)
			return nil
		},
	})
}
