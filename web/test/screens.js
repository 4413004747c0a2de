import { apiOf } from "./server.js";

/** Adds to the demo what it lacks, and returns each screen as [name, view, selector to wait for]. */
export async function screensOf(server) {
  const api = apiOf(server, "default");
  await api("POST deployments", decision);
  await api("POST deployments", form);
  const order = (await api("GET definitions/order/document")).text;
  await api("POST deployments", order.replace('name="Ship order"', 'name="Ship by courier"'));
  await api("POST deployments", shop);
  await api("POST operations", { action: "retry", filter: { process: "publishing" } });
  await api("GET events/backlog?position=4&wait=PT30S");
  const instance = async (id) => (await api(`GET instances?businessId=${id}`)).items[0].key;
  const task = (await api("GET tasks?element=approve")).items[0].key;
  return [
    ["home", "", ".bars i"],
    ["insights", "operate/insights?process=order", ".djs-shape.heat-5"],
    ["models", "models", "tbody"],
    ["modeler", "models/process/order", "text=No problems"],
    ["decision", "models/decision/discount", "text=No problems"],
    ["form", "models/form/survey", "text=No problems"],
    ["versions", "models/process/order/versions", ".djs-element.changed"],
    ["webhooks", "models/process/shop/webhooks", "text=Not set"],
    ["instances", "operate?process=order", "a.pin"],
    ["instance", `operate/instances/${await instance("order-1004")}`, ".djs-element.failing"],
    ["history", `operate/instances/${await instance("order-1002")}?tab=history`, ".djs-element.taken"],
    ["incidents", "operate/incidents", "tbody"],
    ["operations", "operate/operations", "tbody"],
    ["task", `tasks/${task}`, ".fjs-input"],
    ["resources", "resources", "tbody"],
    ["types", "resources/types", "tbody"],
    ["resource", "resources/item/spring-catalogue", "textarea"],
    ["resource-versions", "resources/item/spring-catalogue?tab=versions", ".diff"],
    ["events", "events", "tbody"],
    ["event", "events/4", "tbody"],
    ["runtime", "runtime", "text=This node"],
    ["audit", "settings", "tbody"],
    ["secrets", "settings/secrets", ".empty"],
    ["keys", "settings/keys", ".empty"],
  ];
}

export const decision = `<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="d" name="Discount" namespace="urn:test">
  <decision id="discount" name="Discount">
    <decisionTable id="table" hitPolicy="FIRST">
      <input id="in" label="Total"><inputExpression id="total" typeRef="number"><text>total</text></inputExpression></input>
      <output id="out" name="percent" typeRef="number"/>
      <rule id="r1"><inputEntry id="i1"><text>&gt; 1000</text></inputEntry><outputEntry id="o1"><text>10</text></outputEntry></rule>
      <rule id="r2"><inputEntry id="i2"><text>-</text></inputEntry><outputEntry id="o2"><text>0</text></outputEntry></rule>
    </decisionTable>
  </decision>
</definitions>`;

export const form = {
  id: "survey",
  type: "default",
  components: [
    { id: "comment", type: "textfield", key: "comment", label: "Comment", validate: { required: true } },
    { id: "amount", type: "number", key: "order.amount", label: "Amount" },
    { id: "serial", type: "number", key: "serial", label: "Serial" },
  ],
};

export const shop = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="file" targetNamespace="urn:test">
  <message id="m" name="payment"><extensionElements><zeebe:subscription correlationKey="=id"/></extensionElements></message>
  <process id="shop" name="Shop" isExecutable="true">
    <startEvent id="ordered"><extensionElements><zeebe:properties>
      <zeebe:property name="webhook.signature" value="none"/>
      <zeebe:property name="webhook.variables" value="={id: request.body.id}"/>
    </zeebe:properties></extensionElements></startEvent>
    <sequenceFlow id="f" sourceRef="ordered" targetRef="paid"/>
    <receiveTask id="paid" messageRef="m"><extensionElements><zeebe:properties>
      <zeebe:property name="webhook.secret" value="{{secrets.PAY_KEY}}"/>
      <zeebe:property name="webhook.key" value="=request.body.id"/>
    </zeebe:properties></extensionElements></receiveTask>
  </process>
</definitions>`;
