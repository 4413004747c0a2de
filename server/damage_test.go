package server_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/service/kv"
	"github.com/mortise-engine/mortise/internal/service/resource"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/server"
)

// fillEveryTable leaves two records or more in each table that a list reads.
func fillEveryTable(t *testing.T, n *enginetest.Node) {
	ctx := t.Context()
	n.Models(bp.Process("p", bp.Start("start"), bp.Parallel("fork"), bp.Service("job"), bp.User("task"), bp.Job("incident", "=missing"),
		bp.Element("task", "many", "", bp.ForEach("for i in 1..30 return i")),
		bp.Flow("start", "many", "fork", "job"), bp.Flow("fork", "task"), bp.Flow("fork", "incident")),
		bp.Process("q", bp.Start("start", bp.Every("R/P1D"))))
	for _, name := range []string{"a", "b"} {
		n.Begin("p", `{"text":"`+strings.Repeat("x", 4000)+`"}`)
		n.Signal("s", `{"n":1}`)
		n.Send("m", name, time.Hour, `{"n":1}`)
		n.SaveResource(name)
		enginetest.Must(n.KV().Put(ctx, name, 1, 0))(t)
		enginetest.Must(n.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionCancel, Filter: mortise.InstanceFilter{Process: "q"}}))(t)
	}
}

func TestNoDamagedRecordBreaksAList(t *testing.T) {
	var requests []string
	for _, list := range strings.Fields("instances jobs tasks incidents operations events definitions resources resource-types kv") {
		requests = append(requests, "GET /api/v1/tenants/default/"+list)
	}
	for _, search := range strings.Fields("process-definitions process-instances element-instances variables jobs incidents user-tasks") {
		requests = append(requests, "POST /v2/"+search+"/search")
	}
	enginetest.Each(t, func(t *testing.T, n *enginetest.Node) {
		fillEveryTable(t, n)
		tried := 0
		for _, kind := range slices.Concat(engine.Kinds(), definition.Kinds(), eventlog.Kinds(), kv.Kinds(), resource.Kinds()) {
			if enginetest.Must(n.DB.Count(t.Context(), store.Query{Kind: kind, AllTenants: true}, ""))(t)[nil] == 0 {
				continue
			}
			for _, column := range kind.Columns[kind.KeyLen:] {
				if column.Type != store.Bytes && column.Name != "waiting" && column.Name != "labels" {
					continue
				}
				tried++
				t.Run(kind.Name+"."+column.Name, func(t *testing.T) {
					defer enginetest.DamageKind(t, n.DB.Driver(), kind, column.Name)()
					cluster := *n.Cluster
					cluster.T = t
					handler := server.New(cluster.Node(engine.Manual).Engine.Engine, server.WithLogger(slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))))
					for _, request := range requests {
						method, path, _ := strings.Cut(request, " ")
						r, w := httptest.NewRequest(method, path, strings.NewReader("{}")), httptest.NewRecorder()
						r.Header.Set("Content-Type", "application/json")
						handler.ServeHTTP(w, r)
						var page struct{ Items []json.RawMessage }
						mayBeEmpty := column.Name == "document" && strings.Contains(path, "variables") // all instances have that model
						if err := json.Unmarshal(w.Body.Bytes(), &page); err != nil || w.Code != http.StatusOK || len(page.Items) == 0 && !mayBeEmpty {
							t.Errorf("%s gave %d %.300s", request, w.Code, w.Body)
						}
					}
				})
			}
		}
		if tried < 15 {
			t.Errorf("only %d columns were damaged", tried)
		}
	})
}
