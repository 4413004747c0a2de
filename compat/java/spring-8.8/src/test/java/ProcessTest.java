package compat;

import static io.camunda.process.test.api.CamundaAssert.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.camunda.client.CamundaClient;
import io.camunda.client.api.response.ProcessInstanceEvent;
import io.camunda.process.test.api.CamundaAssert;
import io.camunda.process.test.api.CamundaProcessTestContext;
import io.camunda.process.test.api.CamundaSpringProcessTest;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** The application under Camunda Process Test, in its remote mode. */
@SpringBootTest(properties = "spring.main.banner-mode=off")
@CamundaSpringProcessTest
class ProcessTest {
  static final Server SERVER = new Server("--test-mode");

  @Autowired CamundaClient client;
  @Autowired CamundaProcessTestContext context;

  @DynamicPropertySource
  static void remote(DynamicPropertyRegistry properties) {
    properties.add("camunda.process-test.runtime-mode", () -> "remote");
    for (String name : new String[] {"client.rest-address", "client.grpc-address", "camunda-monitoring-api-address"}) {
      properties.add("camunda.process-test.remote." + name, () -> SERVER.address);
    }
  }

  /** Each test leaves instances behind and moves the clock, so the later one checks that both were undone. */
  @BeforeEach
  void nothingIsLeftOfAnotherTest() {
    CamundaAssert.setAssertionTimeout(Duration.ofSeconds(60));
    assertEquals(0, client.newProcessInstanceSearchRequest().execute().items().size());
    assertTrue(Duration.between(Instant.now(), context.getCurrentTime()).abs().toHours() < 1);
  }

  @Test
  void aTimerFiresWhenTheClockIsMoved() {
    context.mockJobWorker("remind").thenComplete(Map.of("reminded", true));
    ProcessInstanceEvent reminder = start("reminder", Map.of());
    context.increaseTime(Duration.ofDays(2));
    assertThat(reminder).hasActiveElementsExactly("wait");
    context.increaseTime(Duration.ofDays(1));
    assertThat(reminder).isCompleted().hasCompletedElementsInOrder("start", "wait", "remind", "end").hasVariable("reminded", true);
  }

  @Test
  void theApplicationsWorkerCompletesThrowsAndFails() {
    ProcessInstanceEvent paid = start("order", Map.of("card", "good", "orderId", "o-1"));
    assertThat(paid).hasActiveElements("review").hasVariable("currency", "EUR").hasLocalVariable("review", "note", "check it");
    context.completeUserTask("review");
    client.newCorrelateMessageCommand().messageName("paid").correlationKey("o-1").execute();
    assertThat(paid).hasActiveElementsExactly("shipment").hasNoActiveIncidents();

    assertThat(start("order", Map.of("card", "empty"))).isCompleted().hasTerminatedElements("charge").hasCompletedElements("refused");
    assertThat(start("order", Map.of("card", "broken"))).hasActiveIncidents();
    context.increaseTime(Duration.ofDays(1));
  }

  ProcessInstanceEvent start(String process, Map<String, Object> variables) {
    return client.newCreateInstanceCommand().bpmnProcessId(process).latestVersion().variables(variables).execute();
  }
}
