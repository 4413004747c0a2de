package compat;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.camunda.client.api.search.enums.BatchOperationType;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Some of the operations by which operators follow and steer running work. */
class RunningWorkTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void conditionalsDecisionsMessagesAndBatches(boolean rest) {
    try (var server = new Server("--db", "sqlite::memory:"); var client = server.client().preferRestOverGrpc(rest).build()) {
      client.newDeployResourceCommand().addResourceFile(Server.model("work.bpmn"))
          .addResourceFile(Server.model("order.bpmn")).addResourceFile(Server.model("price.dmn")).execute();
      client.newGloballyScopedClusterVariableCreateRequest().create("limit", 40).execute();
      var started = client.newEvaluateConditionalCommand().variables(Map.of("degrees", 45)).execute().getProcessInstances();
      assertEquals(2, started.size());
      long key = started.get(0).getProcessInstanceKey();
      assertEquals(started.get(0).getProcessDefinitionKey(), client.newProcessInstanceGetRequest(key).execute().getProcessDefinitionKey());

      var evaluation = client.newEvaluateDecisionCommand().decisionId("price").variables(Map.of("total", 200)).execute();
      var decision = ClientTest.only(client.newDecisionInstanceSearchRequest().filter(f -> f.decisionDefinitionId("discount")).execute());
      assertEquals(evaluation.getDecisionEvaluationKey(), decision.getDecisionInstanceKey());
      assertEquals("large", client.newDecisionInstanceGetRequest(decision.getDecisionInstanceId()).execute().getMatchedRules().get(0).getRuleId());

      client.newCorrelateMessageCommand().messageName("alerted").correlationKey("a").execute();
      assertEquals("a", ClientTest.only(client.newCorrelatedMessageSubscriptionSearchRequest().execute()).getCorrelationKey());

      client.newCreateInstanceCommand().bpmnProcessId("order").latestVersion().startBeforeElement("payment").variable("orderId", "o").execute();
      assertEquals("paid", ClientTest.only(client.newMessageSubscriptionSearchRequest().execute()).getMessageName());
      assertEquals("Pricing", ClientTest.only(client.newDecisionRequirementsSearchRequest().execute()).getDmnDecisionRequirementsName());
      assertEquals("40", ClientTest.only(client.newClusterVariableSearchRequest().execute()).getValue());
      assertEquals(41, client.newEvaluateExpressionCommand().expression("=camunda.vars.env.limit + 1").execute().getResult());
      assertEquals(1, client.newProcessInstanceSequenceFlowsRequest(key).execute().size());
      assertEquals(2, client.newProcessInstanceElementStatisticsRequest(key).execute().size());
      assertEquals(2, client.newProcessDefinitionInstanceStatisticsRequest().execute().items().size());

      var batch = client.newCreateBatchOperationCommand().processInstanceCancel().filter(f -> f.processInstanceKey(key)).execute();
      assertEquals(BatchOperationType.CANCEL_PROCESS_INSTANCE, client.newBatchOperationGetRequest(batch.getBatchOperationKey()).execute().getType());
      assertEquals(key, ClientTest.only(client.newBatchOperationItemsSearchRequest().execute()).getProcessInstanceKey());
      assertEquals(batch.getBatchOperationKey(), client.newAuditLogSearchRequest().execute().items().get(0).getEntityKey());
    }
  }
}
