package mortisetest_test

import (
	"context"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/mortisetest"
)

func TestReminders(t *testing.T) {
	engine := mortisetest.New(t)
	tenant, reminders := engine.Tenant(""), 0
	model := bp.Process("daily", bp.Start("start", bp.Every("R/P1D")), bp.Service("remind"), bp.Flow("start", "remind"))
	if _, err := tenant.Deploy(t.Context(), mortise.Document{Name: "daily.bpmn", Data: model}); err != nil {
		t.Fatal(err)
	}
	count := func(context.Context, struct{}) (any, error) { reminders++; return nil, nil }
	if _, err := mortise.Handle(engine, "remind", count); err != nil {
		t.Fatal(err)
	}

	engine.Advance(72 * time.Hour)
	if reminders != 3 {
		t.Errorf("%d reminders in three days", reminders)
	}
	engine.Downtime(72 * time.Hour)
	if reminders != 4 {
		t.Errorf("%d reminders; the days missed should fire once in all", reminders)
	}
}
