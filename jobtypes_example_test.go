package mortise_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

const importModel = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="d" targetNamespace="example">
  <process id="upload" isExecutable="true">
    <startEvent id="start"/>
    <sequenceFlow id="f" sourceRef="start" targetRef="import"/>
    <serviceTask id="import"><extensionElements><zeebe:taskDefinition type="import"/></extensionElements></serviceTask>
  </process>
</definitions>`

// One import runs at a time for each customer, and a retry goes on where the last try stopped.
func ExampleWithJobType() {
	ctx := context.Background()
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	store, err := sqlite.Open(ctx, ":memory:")
	check(err)
	defer store.Close()
	engine, err := mortise.New(ctx, store)
	check(err)
	defer engine.Close()
	tenant := engine.Tenant("shop")
	_, err = tenant.Deploy(ctx, mortise.Document{Name: "upload.bpmn", Data: []byte(importModel)})
	check(err)

	type Upload struct{ Rows []string }
	save := func(ctx context.Context, row string) error {
		if row == "b" && mortise.JobFrom(ctx).Attempt == 1 {
			return errors.New("the database is busy")
		}
		fmt.Println("saved", row)
		return nil
	}
	importRows := func(ctx context.Context, upload Upload) (any, error) {
		done := 0
		if progress := mortise.JobFrom(ctx).Progress; progress != nil {
			if err := json.Unmarshal(progress, &done); err != nil {
				return nil, err
			}
		}
		for ; done < len(upload.Rows); done++ {
			if err := save(ctx, upload.Rows[done]); err != nil {
				return nil, err
			}
			if err := mortise.Heartbeat(ctx, done+1); err != nil {
				return nil, err
			}
		}
		return nil, nil
	}
	_, err = mortise.Handle(tenant, "import", importRows,
		mortise.WithJobType(mortise.JobTypeSettings{
			Key: "=customer", ConcurrencyPerKey: 1,
			Rate: mortise.Rate{Count: 100, Per: time.Minute},
		}),
		mortise.WithRetry(mortise.RetryPolicy{Tries: 5, Backoff: 100 * time.Millisecond}),
		mortise.WithTimeout(10*time.Minute))
	check(err)

	_, err = tenant.Start(ctx, "upload", map[string]any{"customer": "c-1", "rows": []string{"a", "b"}})
	check(err)
	_, err = tenant.Run(ctx, "upload", map[string]any{"customer": "c-1", "rows": []string{"c"}})
	check(err)
	// Output:
	// saved a
	// saved b
	// saved c
}
