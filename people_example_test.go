package mortise_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

const reviewModel = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="file" targetNamespace="urn:example">
  <process id="review" isExecutable="true">
    <userTask id="check">
      <extensionElements><zeebe:assignmentDefinition candidateGroups="sales"/></extensionElements>
    </userTask>
  </process>
</definitions>`

// An application with its own task list works for one person at a time.
func ExampleWithPerson() {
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
	if _, err := tenant.Deploy(ctx, mortise.Document{Name: "review.bpmn", Data: []byte(reviewModel)}); err != nil {
		log.Fatal(err)
	}
	if _, err := tenant.Start(ctx, "review", nil); err != nil {
		log.Fatal(err)
	}

	ann := mortise.WithPerson(ctx, mortise.Person{Name: "ann", Groups: []string{"sales"}, Role: mortise.RoleClerk})
	offered, err := tenant.Tasks(ann, mortise.TaskFilter{View: mortise.OfferedTasks, Sort: mortise.DueFirst}, mortise.Paging{})
	if err != nil {
		log.Fatal(err)
	}
	if err := tenant.ClaimTask(ann, offered.Items[0].Key, ""); err != nil {
		log.Fatal(err)
	}

	bob := mortise.WithPerson(ctx, mortise.Person{Name: "bob"})
	err = tenant.CompleteTask(bob, offered.Items[0].Key, nil)
	fmt.Println(errors.Is(err, mortise.ErrTaskClaimed))
	// Output: true
}
