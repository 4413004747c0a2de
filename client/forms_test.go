package client_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
)

const deliveryModel = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="d">
  <process id="delivery" isExecutable="true">
    <startEvent id="start"><extensionElements><zeebe:formDefinition formId="address"/></extensionElements></startEvent>
    <sequenceFlow id="f" sourceRef="start" targetRef="confirm"/>
    <userTask id="confirm"><extensionElements><zeebe:formDefinition formId="address"/></extensionElements></userTask>
  </process>
</definitions>`

const addressForm = `{"id": "address", "components": [{"type": "textfield", "key": "order.address", "validate": {"required": true}}]}`

func TestARemoteProgramSubmitsAForm(t *testing.T) {
	_, tenant, _ := connect(t)
	ctx := t.Context()
	must(tenant.Deploy(ctx, mortise.Document{Data: []byte(deliveryModel)}, mortise.Document{Data: []byte(addressForm)}))
	same(t, must(tenant.StartForm(ctx, "delivery")).ID, "address")
	wantError(t, errorOf(tenant.Start(ctx, "delivery", nil, mortise.WithForm())), mortise.ErrFormInvalid)

	instance := must(tenant.Start(ctx, "delivery", mortise.Variables(`{"order": {"address": "1 Old Road", "total": 40.50}}`)))
	task := must(tenant.Tasks(ctx, mortise.TaskFilter{Instance: instance.Key}, mortise.Paging{})).Items[0]
	_, err := tenant.SubmitTask(ctx, task.Key, []mortise.Change{
		{Path: []string{"order", "address"}, From: "1 Old Road", To: "2 New Street"},
	})
	wantError(t, err, nil)
	same(t, string(must(tenant.Instance(ctx, instance.Key)).Variables), `{"order":{"address":"2 New Street","total":40.50}}`)
}
