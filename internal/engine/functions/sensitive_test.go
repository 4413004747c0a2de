package functions_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/auth"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

func TestTheJournalOfAnInstanceWithSensitiveVariablesIsEncrypted(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, url string) {
		const card = "4111-secret-1111"
		n := NewCluster(t, url).Node(engine.Manual, mortise.WithSecretKeys([]byte(strings.Repeat("k", 32))))
		s := &site{Node: n, host: n.Tenant}
		marked := bp.XML(`<extensionElements><zeebe:properties><zeebe:property name="sensitiveVariables" value="card"/></zeebe:properties></extensionElements>`)
		s.Models(bp.Process("caller", marked, bp.Start("start"), bp.Call("call", "f"), bp.Flow("start", "call")))
		define(s, "f", func(ctx context.Context, in struct {
			Card  string `json:"card"`
			Again bool
		}) (none, error) {
			stored, _ := mortise.Step(ctx, "copy", func(context.Context) (string, error) { return strings.Repeat(in.Card, 100), nil })
			_, _ = mortise.Step(ctx, "fail", func(context.Context) (none, error) { return none{}, mortise.Permanent(errors.New(in.Card)) })
			_ = mortise.Sleep(ctx, "nap", time.Hour)
			s.note("%.16s", stored)
			in.Again = true
			return none{}, mortise.Continue(in)
		})
		s.start("caller", `{"card":"`+card+`"}`)
		s.pass(time.Hour)
		first := s.All("f")[0].Key
		Must(s.StartFromStep(t.Context(), s.steps(first)[2].Key, ""))(t)
		s.pass(time.Hour)
		s.wantCalls(card, card, card)
		Equal(t, s.steps(first)[1].Error, card)
		viewed := Must(s.Steps(auth.AsViewer(t.Context()), first, mortise.Paging{}))(t).Items
		Equal(t, string(viewed[0].Result)+viewed[1].Error+viewed[1].Tries[0].Error, `"(sensitive)"(sensitive)(sensitive)`)
		Equal(t, len(Must(teststore.ReadDump(t.Context(), url))(t).Holding(card)), 0)
	})
}
