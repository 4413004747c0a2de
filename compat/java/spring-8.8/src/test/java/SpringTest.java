package compat;

import static compat.ClientTest.eventually;
import static compat.ClientTest.only;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.camunda.client.CamundaClient;
import io.camunda.client.api.search.enums.ElementInstanceState;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.SpringApplication;

/** The application as it runs in production, with nothing set but the addresses. */
class SpringTest {
  CamundaClient client;

  @Test
  void itDeploysAndItsWorkerCompletesThrowsAndFails() throws Exception {
    try (var server = new Server("--db", "sqlite::memory:");
        var application = SpringApplication.run(Shop.class, "--spring.main.banner-mode=off",
            "--camunda.client.rest-address=" + server.address, "--camunda.client.grpc-address=" + server.address)) {
      client = application.getBean(CamundaClient.class);
      long paid = order("good"), declined = order("empty"), failed = order("broken");

      eventually(() -> has(paid, "review", ElementInstanceState.ACTIVE));
      assertEquals("\"EUR\"", only(client.newVariableSearchRequest().filter(f -> f.processInstanceKey(paid).name("currency")).execute()).getValue());
      client.newCompleteUserTaskCommand(only(client.newUserTaskSearchRequest().execute()).getUserTaskKey()).execute();
      assertEquals(paid, client.newCorrelateMessageCommand().messageName("paid").correlationKey("good").execute().getProcessInstanceKey());

      eventually(() -> has(declined, "refused", ElementInstanceState.COMPLETED));
      eventually(() -> client.newProcessInstanceGetRequest(failed).execute().getHasIncident());
      assertTrue(only(client.newIncidentSearchRequest().execute()).getErrorMessage().contains("the bank is closed"));
      server.close(); // first, or the application would wait for its poll
    }
  }

  long order(String card) {
    return client.newCreateInstanceCommand().bpmnProcessId("order").latestVersion().variables(Map.of("card", card, "orderId", card)).execute().getProcessInstanceKey();
  }

  boolean has(long instance, String element, ElementInstanceState state) {
    return !client.newElementInstanceSearchRequest().filter(f -> f.processInstanceKey(instance).elementId(element).state(state)).execute().items().isEmpty();
  }
}
