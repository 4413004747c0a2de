package mortise_test

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/mortise-engine/mortise"
)

func ExampleCheck() {
	broken := strings.Replace(refundModel, `targetRef="approve"`, `targetRef="review"`, 1)
	report := orPanic(mortise.Check(mortise.Document{Name: "refund.bpmn", Data: []byte(broken)}, mortise.Limits{}))
	fmt.Println(report.Executable, report.Problems[0].Element, report.Problems[0].Line)
	// Output: false flow 4
}

func ExampleTenant_ResolveIncident() {
	_, engine, stop := checkout()
	defer stop()
	ctx, tenant := context.Background(), engine.Tenant("")
	orPanic(mortise.Handle(engine, "charge", func(_ context.Context, order struct{ Card string }) (any, error) {
		if order.Card == "" {
			return nil, mortise.Permanent(errors.New("the order has no card"))
		}
		return nil, nil
	}))
	instance := orPanic(tenant.Start(ctx, "checkout", map[string]any{"order": "o-1"}))
	orPanic(0, engine.Settle(ctx))

	incident := orPanic(tenant.Incidents(ctx, mortise.IncidentFilter{Instance: instance.Key}, mortise.Paging{})).Items[0]
	fmt.Println(incident.Element, incident.Code)
	orPanic(0, tenant.SetVariables(ctx, instance.Key, map[string]any{"card": "4242"}))
	orPanic(0, tenant.ResolveIncident(ctx, incident.Key))
	orPanic(0, engine.Settle(ctx))
	fmt.Println(orPanic(tenant.Instance(ctx, instance.Key)).Active)
	// Output:
	// charge job-failed
	// [packed]
}

func ExampleTenant_Migrate() {
	engine, stop := scratchEngine()
	defer stop()
	ctx, tenant := context.Background(), engine.Tenant("")
	orPanic(tenant.Deploy(ctx, mortise.Document{Data: []byte(refundModel)}))
	instance := orPanic(tenant.Start(ctx, "refund", nil))

	// In version 2, the task at which the instance waits has another id.
	orPanic(tenant.Deploy(ctx, mortise.Document{Data: []byte(strings.ReplaceAll(refundModel, `"approve"`, `"review"`))}))
	fmt.Println(mortise.CodeOf(tenant.CheckMigration(ctx, instance.Key, mortise.Migration{})))
	orPanic(0, tenant.Migrate(ctx, instance.Key, mortise.Migration{Mapping: map[string]string{"approve": "review"}}))

	instance = orPanic(tenant.Instance(ctx, instance.Key))
	fmt.Println(instance.Version, instance.Active)
	// Output:
	// invalid-request
	// 2 [review]
}
