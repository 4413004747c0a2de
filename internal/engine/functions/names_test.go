package functions_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/search"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

func TestAValueInAStepsNameIsFoundAndGoesWithItsInstance(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node(engine.Manual)
		s := &site{Node: n, host: n.Tenant}
		define(s, "f", func(ctx context.Context, in struct{ Customer string }) (none, error) {
			return none{}, errors.Join(Err(s.step(ctx, "charge-"+in.Customer)), mortise.Sleep(ctx, "nap-"+in.Customer, time.Hour))
		})
		want := func(where mortise.Filter, count int) {
			t.Helper()
			page := Must(s.QueryInstances(t.Context(), mortise.InstanceQuery{Where: where, Count: true}, mortise.Paging{}))(t)
			Equal(t, len(page.Items), count)
			Equal(t, *page.Total, int64(count))
		}
		erased := s.start("f", `{"customer":"ada-lovelace"}`)
		want(mortise.Field("active").Contains("nap-ada-lovelace"), 1)
		shapes := s.Rows(search.Kinds(), "search_shapes")
		s.start("f", `{"customer":"bob"}`)
		s.start("f", `{"customer":"cy"}`)
		charged := mortise.Field("elements").Contains("charge-bob")
		want(charged, 1)
		want(mortise.Not(charged), 2)
		want(mortise.Or(charged, mortise.Field("active").Contains("nap-cy")), 2)
		want(mortise.And(mortise.Field("process").Equals("f"), mortise.Field("active").Contains("nap")), 0)
		Equal(t, s.Rows(search.Kinds(), "search_shapes"), shapes)

		s.pass(time.Hour)
		Equal(t, Must(s.Statistics(t.Context(), "f", mortise.StatisticsFilter{}))(t).Completed, 3)
		OK(t, s.Erase(t.Context(), erased))
		Equal(t, len(Must(teststore.ReadDump(t.Context(), url))(t).Holding("ada-lovelace")), 0)
	})
}
