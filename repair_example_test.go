package mortise_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleCheck() {
	const model = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="refunds" targetNamespace="example">
	  <process id="refund" name="Refund" isExecutable="true">
	    <startEvent id="requested"/>
	    <sequenceFlow id="flow" sourceRef="requested" targetRef="approve"/>
	    <userTask id="approve" name="Approve"/>
	  </process>
	</definitions>`
	broken := strings.Replace(model, `targetRef="approve"`, `targetRef="review"`, 1)
	report, err := mortise.Check(mortise.Document{Name: "refund.bpmn", Data: []byte(broken)}, mortise.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Executable, report.Problems[0].Element, report.Problems[0].Line)
	// Output: false flow 4
}

func ExampleTenant_ResolveIncident() {
	ctx := context.Background()
	store, err := sqlite.Open(ctx, ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	engine, err := mortise.New(ctx, store)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()

	tenant := engine.Tenant("")
	const model = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="shop" targetNamespace="example">
	  <process id="checkout" isExecutable="true">
	    <startEvent id="start"/>
	    <sequenceFlow id="f1" sourceRef="start" targetRef="charge"/>
	    <serviceTask id="charge"><extensionElements><zeebe:taskDefinition type="charge"/></extensionElements></serviceTask>
	    <sequenceFlow id="f2" sourceRef="charge" targetRef="packed"/>
	    <intermediateCatchEvent id="packed"><messageEventDefinition messageRef="m"/></intermediateCatchEvent>
	  </process>
	  <message id="m" name="packed"><extensionElements><zeebe:subscription correlationKey="=order"/></extensionElements></message>
	</definitions>`
	if _, err := tenant.Deploy(ctx, mortise.Document{Data: []byte(model)}); err != nil {
		log.Fatal(err)
	}
	_, err = mortise.Handle(engine, "charge", func(_ context.Context, order struct{ Card string }) (any, error) {
		if order.Card == "" {
			return nil, mortise.Permanent(errors.New("the order has no card"))
		}
		return nil, nil
	})
	if err != nil {
		log.Fatal(err)
	}
	instance, err := tenant.Start(ctx, "checkout", map[string]any{"order": "o-1"})
	if err != nil {
		log.Fatal(err)
	}
	if err := engine.Settle(ctx); err != nil {
		log.Fatal(err)
	}

	incidents, err := tenant.Incidents(ctx, mortise.IncidentFilter{Instance: instance.Key}, mortise.Paging{})
	if err != nil {
		log.Fatal(err)
	}
	incident := incidents.Items[0]
	fmt.Println(incident.Element, incident.Code)
	if err := tenant.SetVariables(ctx, instance.Key, map[string]any{"card": "4242"}); err != nil {
		log.Fatal(err)
	}
	if err := tenant.ResolveIncident(ctx, incident.Key); err != nil {
		log.Fatal(err)
	}
	if err := engine.Settle(ctx); err != nil {
		log.Fatal(err)
	}
	instance, err = tenant.Instance(ctx, instance.Key)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(instance.Active)
	// Output:
	// charge job-failed
	// [packed]
}

func ExampleTenant_Migrate() {
	const model = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="refunds" targetNamespace="example">
	  <process id="refund" name="Refund" isExecutable="true">
	    <startEvent id="requested"/>
	    <sequenceFlow id="flow" sourceRef="requested" targetRef="approve"/>
	    <userTask id="approve" name="Approve"/>
	  </process>
	</definitions>`
	ctx := context.Background()
	store, err := sqlite.Open(ctx, ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	engine, err := mortise.New(ctx, store)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()

	tenant := engine.Tenant("")
	if _, err := tenant.Deploy(ctx, mortise.Document{Data: []byte(model)}); err != nil {
		log.Fatal(err)
	}
	instance, err := tenant.Start(ctx, "refund", nil)
	if err != nil {
		log.Fatal(err)
	}

	// In version 2, the task at which the instance waits has another id.
	if _, err := tenant.Deploy(ctx, mortise.Document{Data: []byte(strings.ReplaceAll(model, `"approve"`, `"review"`))}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(mortise.CodeOf(tenant.CheckMigration(ctx, instance.Key, mortise.Migration{})))
	if err := tenant.Migrate(ctx, instance.Key, mortise.Migration{Mapping: map[string]string{"approve": "review"}}); err != nil {
		log.Fatal(err)
	}

	instance, err = tenant.Instance(ctx, instance.Key)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(instance.Version, instance.Active)
	// Output:
	// invalid-request
	// 2 [review]
}
