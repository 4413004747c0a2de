package audit_test

import (
	"errors"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

func TestASweepTakesOnlyWhatIsOld(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		ctx := audit.With(t.Context(), audit.Act{Actor: "ann"})
		db, err := teststore.Open(ctx, url)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = db.Close() }()
		record := func(tenant string, n int) error {
			return store.Update(ctx, db, func(b *store.Batch) error {
				for range n {
					audit.Record(ctx, b, tenant, "a payload")
				}
				return nil
			})
		}
		err = errors.Join(db.Start(ctx, upgrade.Schema{Version: 1, Kinds: audit.Kinds()}), record("old", store.PurgeWindow+44), record(store.Cluster, 1))
		between := time.Now().Add(time.Microsecond)
		if err = errors.Join(err, db.Ping(ctx), record("young", 1)); err != nil {
			t.Fatal(err)
		}
		for _, c := range []struct {
			keep time.Duration
			left int // on the first page
		}{{0, 500}, {2 * time.Hour, 500}, {time.Hour, 46}, {time.Hour, 1}, {time.Hour, 1}} {
			_, err := audit.Sweep(ctx, db, between.Add(time.Hour), c.keep)
			left, _, listErr := audit.List(ctx, db, audit.Filter{}, 500, "")
			err = errors.Join(err, listErr)
			if err != nil || len(left) != c.left || left[0].Tenant != "young" || left[0].Result != "" {
				t.Fatalf("keeping %s left %d entries (%v), want %d", c.keep, len(left), err, c.left)
			}
		}
	})
}
