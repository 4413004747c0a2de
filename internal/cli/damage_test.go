package cli

import (
	"fmt"
	"log/slog"
	"net/http/httptest"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/server"
)

func TestADamagedInstanceIsMarkedAndCanBeCanceled(t *testing.T) {
	n := enginetest.NewCluster(t, "sqlite:"+t.TempDir()+"/db").Node(engine.Manual)
	n.Models(sketch.Line("p", sketch.Service("work")))
	damaged, sound := n.Begin("p", ""), n.Begin("p", "")
	n.Damage("instances", "head", store.Eq("key", int64(damaged)))
	web := httptest.NewServer(server.New(n.Node(engine.Manual).Engine.Engine, server.WithLogger(slog.New(slog.DiscardHandler))))
	t.Cleanup(web.Close)
	testscript.Run(t, testscript.Params{
		Files: []string{"testdata/damaged.txtar"},
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			env.Setenv("MORTISE_SERVER", web.URL)
			env.Setenv("DAMAGED", fmt.Sprint(damaged))
			env.Setenv("SOUND", fmt.Sprint(sound))
			return nil
		},
	})
}
