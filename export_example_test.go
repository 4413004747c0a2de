package mortise_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleTenant_ExportHistory() {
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
	_, err = tenant.Deploy(ctx, mortise.Document{Name: "greet.bpmn", Data: []byte(`
<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="d" targetNamespace="urn:example">
  <process id="greet" isExecutable="true"><startEvent id="start"/></process>
</definitions>`)})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := tenant.Start(ctx, "greet", nil); err != nil {
		log.Fatal(err)
	}

	cursor := ""
	for range 2 { // the second export finds nothing new
		for entry, err := range tenant.ExportHistory(ctx, mortise.ExportRequest{Cursor: cursor}) {
			if err != nil {
				log.Fatal(err)
			}
			fmt.Println(entry.Number, entry.Type, entry.Element)
			cursor = entry.Cursor
		}
	}
	// Output:
	// 1 activated greet
	// 2 activated start
	// 3 completed start
	// 4 completed greet
}
