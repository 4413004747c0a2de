package export_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestAnEvaluationOutsideAnInstanceIsExportedOnce(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		ctx, n := t.Context(), NewCluster(t, url).Node(engine.Manual, mortise.WithSecretKeys(make([]byte, 32)))
		evaluate := func(inputs string) { Must(n.EvaluateDecision(ctx, "discount", 0, mortise.Variables(inputs)))(t) }
		Must(n.Deploy(ctx, Discount(15, "one")))(t)
		evaluate(`{"total":500}`)
		marked := bp.XML(`<extensionElements><zeebe:properties><zeebe:property name="sensitiveVariables" value="total"/></zeebe:properties></extensionElements>`)
		n.Models(bp.Process("p", marked, bp.Start("start")))
		evaluate(`{"total":918273}`)

		var w warehouse
		Equal(t, w.loadAll(n), 2)
		first, second := w.entries[0], string(Must(json.Marshal(w.entries[1]))(t))
		Equal(t, []any{first.Instance, first.Type, string(first.Decision.Inputs["total"]), string(first.Decision.Result)}, []any{mortise.Key(0), "decided", "500", "15"})
		if strings.Contains(second, "918273") || strings.Contains(second, `"instance"`) {
			t.Errorf("the second line is %s", second)
		}
		for cursor, began := "", false; cursor != "" || !began; began = true {
			cursor = Must(n.RebuildSearch(ctx, cursor))(t).Next
		}
		Equal(t, w.loadAll(n), 0)

		// The feed keeps an entry for as long as retention does, and a reader learns of one that it has missed.
		evaluate(`{"total":1}`)
		OK(t, n.SetRetention(ctx, "", mortise.RetentionPolicy{History: time.Hour, Instances: 5 * time.Hour}))
		for _, left := range []int{3, 0} {
			n.Advance(4 * time.Hour)
			OK(t, n.Engine.Core.Sweep(ctx))
			Equal(t, new(warehouse).loadAll(n), left)
		}
		Refused(t, Err(w.load(n, -1)), mortise.ErrCursorExpired)
	})
}
