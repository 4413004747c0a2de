package mortise_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleEngine_HandleInbound() {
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

	err = engine.HandleInbound(mortise.InboundConfig{})
	if err != nil {
		log.Fatal(err)
	}
	deployment, err := engine.Tenant("acme").Deploy(ctx, mortise.Document{Data: []byte(`
		<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0">
		  <process id="shop" isExecutable="true">
		    <startEvent id="ordered"><extensionElements><zeebe:properties>
		      <zeebe:property name="inbound.type" value="io.camunda:webhook:1"/>
		      <zeebe:property name="inbound.context" value="orders"/>
		    </zeebe:properties></extensionElements></startEvent>
		  </process>
		</definitions>`)})
	if err != nil {
		log.Fatal(err)
	}
	// It has no authentication, and the config does not allow that.
	fmt.Println(deployment.Warnings[0].Code)
	// Output: webhook-closed
}
