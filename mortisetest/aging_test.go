package mortisetest_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/mortisetest"
)

func deploy(t *testing.T, engine *mortisetest.Engine, models ...[]byte) *mortise.Tenant {
	t.Helper()
	for _, model := range models {
		Must(engine.Tenant("").Deploy(t.Context(), mortise.Document{Data: model}))(t)
	}
	return engine.Tenant("")
}

func TestRetentionFollowsTheVirtualClock(t *testing.T) {
	engine := mortisetest.New(t, mortise.WithRetention(mortise.Retention{Instances: 48 * time.Hour}))
	tenant := deploy(t, engine, bp.Line("p"))
	for _, pass := range []func(time.Duration){engine.Advance, engine.Downtime} {
		key := Must(tenant.Start(t.Context(), "p", nil))(t).Key
		pass(48*time.Hour - time.Second)
		Must(tenant.Instance(t.Context(), key))(t)
		pass(2 * time.Second)
		Refused(t, Err(tenant.Instance(t.Context(), key)), mortise.ErrNotFound)
	}
}

func TestTheAuditTrailFollowsTheVirtualClock(t *testing.T) {
	// One clock is behind the real one, and the other ahead.
	for _, year := range []int{2001, 2201} {
		engine := mortisetest.New(t, mortise.WithRetention(mortise.Retention{Audit: 48 * time.Hour}))
		engine.SetTime(time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC))
		tenant := deploy(t, engine, bp.Line("p"))
		for _, actor := range "abcdefgh" {
			Must(tenant.Start(mortise.WithAudit(t.Context(), mortise.AuditInfo{Actor: string(actor)}), "p", nil))(t)
		}
		actors := func() (all string) {
			for _, entry := range Must(tenant.Audit(t.Context(), mortise.AuditFilter{}, mortise.Paging{}))(t).Items {
				Equal(t, entry.Time.Year(), year)
				all += entry.Actor
			}
			return all
		}
		engine.Advance(48*time.Hour - time.Second)
		Equal(t, actors(), "hgfedcba")
		engine.Advance(2 * time.Second)
		Equal(t, actors(), "")
	}
}

func TestAnIdempotencyKeyLastsADayOnTheVirtualClock(t *testing.T) {
	// One clock is behind the real one, and the other ahead.
	for _, year := range []int{2001, 2201} {
		engine := mortisetest.New(t)
		engine.SetTime(time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC))
		tenant := deploy(t, engine, bp.Line("p"))
		start := func() mortise.Key {
			return Must(tenant.Start(mortise.WithIdempotencyKey(t.Context(), "key"), "p", nil))(t).Key
		}
		first := start()
		engine.Advance(24*time.Hour - time.Second)
		Equal(t, start(), first)
		engine.Advance(2 * time.Second)
		if start() == first {
			t.Errorf("in %d the key was remembered for more than a day", year)
		}
	}
}

func TestAHandlerFindsKeysAgedOnTheWay(t *testing.T) {
	engine := mortisetest.New(t)
	tenant := deploy(t, engine, bp.Line("p"), bp.Process("nightly", bp.Start("start", bp.Every("R3/P2D")), bp.Service("begin"), bp.Flow("start", "begin")))
	Must(mortise.Handle(engine, "begin", func(ctx context.Context, _ struct{}) (any, error) {
		ctx = mortise.WithIdempotencyKey(ctx, "key")
		_, err := tenant.Start(ctx, "p", nil)
		if mortise.Repeated(ctx) {
			err = mortise.Permanent(errors.New("the key of two days ago is still known"))
		}
		return nil, err
	}))(t)
	engine.Advance(7 * 24 * time.Hour)
	Equal(t, Must(tenant.CountInstances(t.Context(), mortise.InstanceFilter{Process: "p"}))(t), 3)
}
