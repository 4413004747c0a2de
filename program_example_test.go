package mortise_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// A model is mostly drawn in a modeler, embedded, and given to DeployFS.
const greetingModel = `
<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="d" targetNamespace="example">
  <process id="greeting" isExecutable="true">
    <startEvent id="start"/>
    <sequenceFlow id="flow" sourceRef="start" targetRef="greet"/>
    <serviceTask id="greet">
      <extensionElements><zeebe:taskDefinition type="greet"/></extensionElements>
    </serviceTask>
  </process>
</definitions>`

type Visitor struct {
	Name string `json:"name"`
}

type Greeting struct {
	Text string `json:"text"`
}

func Example() {
	ctx := context.Background()
	store, err := sqlite.Open(ctx, ":memory:") // or a file's name
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	engine, err := mortise.New(ctx, store)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()

	_, err = mortise.Handle(engine, "greet", func(ctx context.Context, v Visitor) (Greeting, error) {
		return Greeting{Text: "Hello, " + v.Name}, nil
	})
	if err != nil {
		log.Fatal(err)
	}

	tenant := engine.Tenant(mortise.DefaultTenant)
	if _, err := tenant.Deploy(ctx, mortise.Document{Data: []byte(greetingModel)}); err != nil {
		log.Fatal(err)
	}
	instance, err := tenant.Run(ctx, "greeting", Visitor{Name: "Ada"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(instance.State, instance.Variables)
	// Output: completed {"name":"Ada","text":"Hello, Ada"}
}
