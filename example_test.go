package mortise_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleHandle() {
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

	type Order struct {
		Total int `json:"total"`
	}
	type Payment struct {
		Charged int `json:"charged"`
	}
	_, err = mortise.Handle(engine, "charge", func(ctx context.Context, order Order) (Payment, error) {
		if order.Total > 1000 {
			return Payment{}, mortise.Throw("declined", "the total is over the limit")
		}
		return Payment{Charged: order.Total}, nil
	}, mortise.WithConcurrency(8))
	if err != nil {
		log.Fatal(err)
	}

	started, err := tenant.Start(ctx, "checkout", map[string]any{"order": "o-1", "total": 40})
	if err != nil {
		log.Fatal(err)
	}
	if err := engine.Settle(ctx); err != nil {
		log.Fatal(err)
	}
	now, err := tenant.Instance(ctx, started.Key)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(now.Active, now.Variables)
	// Output: [packed] {"charged":40,"order":"o-1","total":40}
}

func ExampleTenant_PublishMessage() {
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
	    <sequenceFlow id="f3" sourceRef="packed" targetRef="sign"/>
	    <userTask id="sign"/>
	  </process>
	  <message id="m" name="packed"><extensionElements><zeebe:subscription correlationKey="=order"/></extensionElements></message>
	</definitions>`
	if _, err := tenant.Deploy(ctx, mortise.Document{Data: []byte(model)}); err != nil {
		log.Fatal(err)
	}
	if _, err := tenant.Start(ctx, "checkout", map[string]any{"order": 42}); err != nil {
		log.Fatal(err)
	}

	// The message comes before the instance waits for it, and is kept for an hour.
	_, err = tenant.PublishMessage(ctx, mortise.Message{Name: "packed", Key: "42", TTL: time.Hour})
	if err != nil {
		log.Fatal(err)
	}

	jobs, err := tenant.ActivateJobs(ctx, mortise.JobRequest{Type: "charge"})
	if err != nil {
		log.Fatal(err)
	}
	if err := tenant.CompleteJob(ctx, jobs[0].Key, nil); err != nil {
		log.Fatal(err)
	}
	tasks, err := tenant.Tasks(ctx, mortise.TaskFilter{}, mortise.Paging{})
	if err != nil {
		log.Fatal(err)
	}
	task := tasks.Items[0]
	if err := tenant.CompleteTask(ctx, task.Key, nil); err != nil {
		log.Fatal(err)
	}
	ended, err := tenant.Wait(ctx, task.Instance)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(task.Element, ended.State)
	// Output: sign completed
}

func ExampleTenant_In() {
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
	const model = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="shop" targetNamespace="example">
	  <process id="checkout" isExecutable="true">
	    <startEvent id="start"/>
	    <sequenceFlow id="f1" sourceRef="start" targetRef="sign"/>
	    <userTask id="sign"/>
	  </process>
	</definitions>`
	if _, err := tenant.Deploy(ctx, mortise.Document{Data: []byte(model)}); err != nil {
		log.Fatal(err)
	}
	if _, err := store.DB().ExecContext(ctx, "CREATE TABLE orders (id TEXT)"); err != nil {
		log.Fatal(err)
	}

	for range 2 {
		err := store.Transact(ctx, func(tx *sql.Tx, loan mortise.Loan) error {
			if _, err := tx.ExecContext(ctx, "INSERT INTO orders VALUES ('o-1')"); err != nil {
				return err
			}
			_, err := tenant.In(loan).Start(ctx, "checkout", map[string]any{"order": "o-1"}, mortise.WithBusinessID("o-1"))
			return err
		})
		fmt.Println(errors.Is(err, mortise.ErrDuplicateBusinessID))
	}
	var rows int
	if err := store.DB().QueryRowContext(ctx, "SELECT count(*) FROM orders").Scan(&rows); err != nil {
		log.Fatal(err)
	}
	fmt.Println(rows, "row")
	// Output:
	// false
	// true
	// 1 row
}

func ExampleWithIdempotencyKey() {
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
	const model = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="shop" targetNamespace="example">
	  <process id="checkout" isExecutable="true">
	    <startEvent id="start"/>
	    <sequenceFlow id="f1" sourceRef="start" targetRef="sign"/>
	    <userTask id="sign"/>
	  </process>
	</definitions>`
	if _, err := tenant.Deploy(ctx, mortise.Document{Data: []byte(model)}); err != nil {
		log.Fatal(err)
	}

	ctx = mortise.WithIdempotencyKey(ctx, "request-7")
	first, err := tenant.Start(ctx, "checkout", nil)
	if err != nil {
		log.Fatal(err)
	}
	repeat, err := tenant.Start(ctx, "checkout", nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(first.Key == repeat.Key)
	// Output: true
}

func ExampleEngine_Pause() {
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
	const model = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="shop" targetNamespace="example">
	  <process id="checkout" isExecutable="true">
	    <startEvent id="start"/>
	    <sequenceFlow id="f1" sourceRef="start" targetRef="sign"/>
	    <userTask id="sign"/>
	  </process>
	</definitions>`
	if _, err := tenant.Deploy(ctx, mortise.Document{Data: []byte(model)}); err != nil {
		log.Fatal(err)
	}

	if err := engine.Pause(ctx, "database upgrade", "operations"); err != nil {
		log.Fatal(err)
	}
	_, err = tenant.Start(ctx, "checkout", nil)
	fmt.Println(mortise.CodeOf(err))
	if err := engine.Resume(ctx); err != nil {
		log.Fatal(err)
	}
	// Output: runtime-paused
}
