package client_test

import (
	"context"
	"fmt"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

const deliveryModel = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="d">
  <process id="delivery" isExecutable="true">
    <startEvent id="start"><extensionElements><zeebe:formDefinition formId="address"/></extensionElements></startEvent>
    <sequenceFlow id="f" sourceRef="start" targetRef="confirm"/>
    <userTask id="confirm"><extensionElements><zeebe:formDefinition formId="address"/></extensionElements></userTask>
  </process>
</definitions>`

const addressForm = `{"id": "address", "components": [{"type": "textfield", "key": "order.address", "validate": {"required": true}}]}`

func ExampleTenant_SubmitTask() {
	address, _, stop := scratchServer()
	defer stop()
	ctx, tenant := context.Background(), must(client.New(address)).Tenant("default")
	must(tenant.Deploy(ctx, mortise.Document{Data: []byte(deliveryModel)}, mortise.Document{Data: []byte(addressForm)}))

	fmt.Println(must(tenant.StartForm(ctx, "delivery")).ID)
	_, refusal := tenant.Start(ctx, "delivery", nil, mortise.WithForm())
	fmt.Println(refusal)

	instance := must(tenant.Start(ctx, "delivery", mortise.Variables(`{"order": {"address": "1 Old Road", "total": 40.50}}`)))
	task := must(tenant.Tasks(ctx, mortise.TaskFilter{Instance: instance.Key}, mortise.Paging{})).Items[0]
	_, err := tenant.SubmitTask(ctx, task.Key, []mortise.Change{
		{Path: []string{"order", "address"}, From: "1 Old Road", To: "2 New Street"},
	})
	fmt.Println(string(must(tenant.Instance(ctx, instance.Key)).Variables), err)
	// Output:
	// address
	// the values do not fit the form
	//   order.address: is required
	// {"order":{"address":"2 New Street","total":40.50}} <nil>
}
