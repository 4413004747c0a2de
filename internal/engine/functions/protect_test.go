package functions_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

func TestAMigrationOfItsCallerEncryptsAJournal(t *testing.T) {
	t.Parallel()
	const card = "4111-secret-1111"
	url := testdb.URL(t, testdb.SQLite)
	n := NewCluster(t, url).Node(engine.Manual, mortise.WithSecretKeys([]byte(strings.Repeat("k", 32))))
	s := &site{Node: n, host: n.Tenant}
	caller := []bp.Part{bp.Start("start"), bp.Call("call", "f"), bp.Flow("start", "call")}
	s.Models(bp.Process("caller", caller...))
	define(s, "f", func(ctx context.Context, in map[string]string) (none, error) {
		paged, _ := mortise.Step(ctx, "long", func(context.Context) (string, error) { return strings.Repeat(in["card"], 100), nil })
		own, _ := mortise.Step(ctx, "short", func(context.Context) (string, error) { return in["card"], nil })
		_ = mortise.Sleep(ctx, "nap", time.Hour)
		s.note("%.16s %s", paged, own)
		return none{}, nil
	})
	s.start("caller", `{"card":"`+card+`"}`)
	s.pass(time.Minute)
	marked := bp.XML(`<extensionElements><zeebe:properties><zeebe:property name="sensitiveVariables" value="card"/></zeebe:properties></extensionElements>`)
	s.Models(bp.Process("caller", append([]bp.Part{marked}, caller...)...))
	OK(t, s.Migrate(t.Context(), s.All("caller")[0].Key, mortise.Migration{}))
	Must(s.FindInstances(t.Context(), "anything", 1))(t)
	Equal(t, Must(teststore.ReadDump(t.Context(), url))(t).Holding(card), nil)
	s.pass(time.Hour)
	s.wantCalls(card + " " + card)
}
