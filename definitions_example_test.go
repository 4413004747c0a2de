package mortise_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleTenant_DeployFS() {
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

	tenant := engine.Tenant("acme")
	models := fstest.MapFS{ // in an application, an embed.FS
		"models/refund.bpmn":  {Data: []byte(model)},
		"models/approve.form": {Data: []byte(`{"id": "approve", "components": []}`)},
	}

	for range 2 { // the same bytes add no version
		deployment, err := tenant.DeployFS(ctx, models)
		if err != nil {
			log.Fatal(err)
		}
		for _, d := range deployment.Definitions {
			fmt.Println(d.Kind, d.ID, d.Version)
		}
	}
	// Output:
	// form approve 1
	// process refund 1
	// form approve 1
	// process refund 1
}

func ExampleWithRollback() {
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

	tenant := engine.Tenant("acme")
	earlier := mortise.Document{Data: []byte(`{"id": "approve", "components": []}`)}
	current := mortise.Document{Data: []byte(`{"id": "approve", "components": [{"type": "separator"}]}`)}

	// The third deployment is that of an old node which restarts.
	for _, document := range []mortise.Document{earlier, current, earlier} {
		deployment, err := tenant.Deploy(ctx, document)
		if err != nil {
			log.Fatal(err)
		}
		for _, d := range deployment.Skipped {
			fmt.Println("skipped version", d.Version, "and kept", d.PublishedVersion)
		}
	}

	deployment, err := tenant.Deploy(mortise.WithRollback(ctx), earlier)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("published version", deployment.Definitions[0].Version)
	// Output:
	// skipped version 1 and kept 2
	// published version 3
}

func ExampleTenant_SaveDraft() {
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

	tenant := engine.Tenant("acme")
	if _, err := tenant.Deploy(ctx, mortise.Document{Data: []byte(model)}); err != nil {
		log.Fatal(err)
	}

	latest, err := tenant.Definition(ctx, "refund")
	if err != nil {
		log.Fatal(err)
	}
	edited := bytes.ReplaceAll(latest.Document, []byte("Approve"), []byte("Review"))
	draft, err := tenant.SaveDraft(ctx, "refund", latest.ETag, edited)
	if err != nil {
		log.Fatal(err)
	}
	published, err := tenant.PublishDefinition(ctx, "refund", draft.ETag)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("published version", published.Version)

	// Someone who still holds the first ETag overwrites nothing.
	_, err = tenant.SaveDraft(ctx, "refund", latest.ETag, latest.Document)
	fmt.Println(mortise.CodeOf(err))
	// Output:
	// published version 2
	// precondition-failed
}

func ExampleTenant_UpdateLatest() {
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

	tenant := engine.Tenant("acme")
	if _, err := tenant.CreateDraft(ctx, "refund", []byte(model)); err != nil {
		log.Fatal(err)
	}

	for _, team := range []string{"billing", "support"} {
		_, err := tenant.UpdateLatest(ctx, mortise.DefinitionFilter{ID: "refund"},
			func(d mortise.Definition) (bool, error) { return d.Labels["owner"] == "", nil },
			func(d *mortise.Definition) error {
				d.Labels["owner"] = team
				return nil
			})
		switch {
		case errors.Is(err, mortise.ErrConflict):
			fmt.Println(team, "came too late")
		case err != nil:
			log.Fatal(err)
		default:
			fmt.Println(team, "owns it")
		}
	}
	// Output:
	// billing owns it
	// support came too late
}

func ExampleTenant_ExportDefinition() {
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

	staging, production := engine.Tenant("staging"), engine.Tenant("production")
	if _, err := staging.Deploy(ctx, mortise.Document{Data: []byte(model)}); err != nil {
		log.Fatal(err)
	}

	archive, err := staging.ExportDefinition(ctx, "refund")
	if err != nil {
		log.Fatal(err)
	}
	imported, err := production.ImportDefinition(ctx, archive)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(imported.Tenant, imported.Name, imported.Version, imported.Published)
	// Output: production Refund 1 true
}
