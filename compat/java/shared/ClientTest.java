package compat;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.camunda.client.CamundaClient;
import io.camunda.client.CredentialsProvider;
import io.camunda.client.api.command.ClientException;
import io.camunda.client.api.command.ClientStatusException;
import io.camunda.client.api.command.CreateProcessInstanceCommandStep1.CreateProcessInstanceCommandStep3;
import io.camunda.client.api.command.ProblemException;
import io.camunda.client.api.response.ActivatedJob;
import io.camunda.client.api.response.DeploymentEvent;
import io.camunda.client.api.search.enums.ElementInstanceState;
import io.camunda.client.api.search.enums.JobKind;
import io.camunda.client.api.search.enums.ListenerEventType;
import io.camunda.client.api.search.enums.ProcessInstanceState;
import io.camunda.client.api.search.response.ElementInstance;
import io.camunda.client.api.search.response.SearchResponse;
import io.camunda.client.api.search.response.UserTask;
import io.grpc.Status;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** camunda-client-java, with each protocol preferred. Searches and user tasks are always REST. */
@ParameterizedClass
@ValueSource(strings = {"REST", "gRPC"})
class ClientTest {
  @Parameter String protocol;
  @TempDir Path folder;

  Server server;
  CamundaClient client;
  DeploymentEvent deployed;

  @BeforeEach
  void deploy() {
    server = new Server("--db", database());
    client = server.client().preferRestOverGrpc(protocol.equals("REST")).build();
    deployed = client.newDeployResourceCommand()
        .addResourceFile(Server.model("order.bpmn")).addResourceFile(Server.model("echo.bpmn")).addResourceFile(Server.model("steered.bpmn"))
        .addResourceFile(Server.model("price.dmn")).addResourceFile(Server.model("review.form")).execute();
  }

  @AfterEach
  void stop() {
    server.close(); // first, or the client would wait for its polls
    client.close();
  }

  @Test
  void definitionsAreDeployedEvaluatedAndDeleted() {
    assertEquals(server.address.getPort(), client.newTopologyRequest().execute().getBrokers().get(0).getPort());
    var order = deployed.getProcesses().get(0);
    assertEquals(List.of("order", 1, "<default>"), List.of(order.getBpmnProcessId(), order.getVersion(), order.getTenantId()));
    assertEquals("review", deployed.getForm().get(0).getFormId());
    var file = deployed.getDecisionRequirements().get(0);
    assertEquals(List.of("pricing", "Pricing"), List.of(file.getDmnDecisionRequirementsId(), file.getDmnDecisionRequirementsName()));
    assertEquals(file.getDecisionRequirementsKey(), deployed.getDecisions().get(1).getDecisionRequirementsKey());

    var price = client.newEvaluateDecisionCommand().decisionId("price").variable("total", 200).execute();
    assertEquals(List.of("180", "pricing"), List.of(price.getDecisionOutput(), price.getDecisionRequirementsId()));
    var rule = price.getEvaluatedDecisions().get(0).getMatchedRules().get(0);
    assertEquals(List.of("large", 1, "0.1"), List.of(rule.getRuleId(), rule.getRuleIndex(), rule.getEvaluatedOutputs().get(0).getOutputValue()));

    client.newDeleteResourceCommand(order.getProcessDefinitionKey()).execute();
    refused(404, Status.Code.NOT_FOUND, () -> client.newCreateInstanceCommand().processDefinitionKey(order.getProcessDefinitionKey()).execute());
  }

  @Test
  void anOrderPassesAJobATaskAMessageAndASignal() throws Exception {
    var started = start("order").variables(Map.of("orderId", "o-1", "total", 12.5)).tags("rush").execute();
    long key = started.getProcessInstanceKey();
    assertEquals(Set.of("rush"), started.getTags());

    ActivatedJob job = activate("charge");
    assertEquals(
        List.of(key, started.getProcessDefinitionKey(), "order", 1, "charge", "till", 2, Map.of("currency", "EUR"), 12.5, JobKind.BPMN_ELEMENT, Set.of("rush")),
        List.of(job.getProcessInstanceKey(), job.getProcessDefinitionKey(), job.getBpmnProcessId(), job.getProcessDefinitionVersion(), job.getElementId(),
            job.getWorker(), job.getRetries(), job.getCustomHeaders(), job.getVariable("total"), job.getKind(), job.getTags()));
    client.newUpdateTimeoutCommand(job).timeout(Duration.ofHours(1)).execute();
    var listed = only(client.newJobSearchRequest().filter(f -> f.processInstanceKey(key)).execute());
    assertTrue(listed.getDeadline().toInstant().toEpochMilli() > job.getDeadline() + 3_000_000);
    client.newCompleteCommand(job).variable("receipt", 7).execute();
    refused(404, Status.Code.NOT_FOUND, () -> client.newCompleteCommand(job).execute());

    client.newCompleteUserTaskCommand(task(key).getUserTaskKey()).variable("approved", true).execute();
    assertEquals(key, client.newCorrelateMessageCommand().messageName("paid").correlationKey("o-1").execute().getProcessInstanceKey());
    client.newBroadcastSignalCommand().signalName("shipped").execute();
    eventually(() -> state(key) == ProcessInstanceState.COMPLETED);
    assertEquals("7", only(client.newVariableSearchRequest().filter(f -> f.processInstanceKey(key).name("receipt")).execute()).getValue());
    assertEquals(key, only(client.newProcessInstanceSearchRequest().filter(f -> f.processDefinitionId("order").state(ProcessInstanceState.COMPLETED)).execute())
        .getProcessInstanceKey());
  }

  @Test
  void aJobFailsIntoAnIncidentIsRepairedAndThrows() {
    long key = start("order").execute().getProcessInstanceKey();
    ActivatedJob job = activate("charge");
    client.newFailCommand(job).retries(0).errorMessage("the bank is closed").execute();
    var incident = only(client.newIncidentSearchRequest().filter(f -> f.processInstanceKey(key)).execute());
    assertEquals("the bank is closed", incident.getErrorMessage());

    client.newSetVariablesCommand(job.getElementInstanceKey()).variables(Map.of("bank", "other")).local(true).execute();
    client.newUpdateRetriesCommand(job).retries(4).execute();
    client.newResolveIncidentCommand(incident.getIncidentKey()).operationReference(7).execute();
    job = activate("charge");
    assertEquals(List.of(4, "other"), List.of(job.getRetries(), job.getVariable("bank")));
    client.newThrowErrorCommand(job).errorCode("DECLINED").errorMessage("no funds").execute();
    assertEquals(ElementInstanceState.COMPLETED,
        only(client.newElementInstanceSearchRequest().filter(f -> f.processInstanceKey(key).elementId("refused")).execute()).getState());
  }

  @Test
  void anInstanceIsModifiedMigratedAndCanceled() throws Exception {
    long key = start("order").startBeforeElement("review").execute().getProcessInstanceKey();
    Executable publish = () -> client.newPublishMessageCommand().messageName("paid").correlationKey("o-2").messageId("m-1").execute();
    assertDoesNotThrow(publish);
    refused(409, Status.Code.ALREADY_EXISTS, publish);
    client.newModifyProcessInstanceCommand(key).activateElement("payment").withVariables(Map.of("orderId", "o-2"), "order")
        .and().terminateElement(waiting(key).getElementInstanceKey()).execute();
    assertEquals("shipment", waiting(key).getElementId());

    String renamed = Files.readString(Path.of(Server.model("order.bpmn"))).replace("\"shipment\"", "\"delivery\"");
    var next = client.newDeployResourceCommand().addResourceString(renamed, StandardCharsets.UTF_8, "order.bpmn").execute().getProcesses().get(0);
    client.newMigrateProcessInstanceCommand(key).migrationPlan(next.getProcessDefinitionKey()).addMappingInstruction("shipment", "delivery").execute();
    assertEquals("delivery", waiting(key).getElementId());
    client.newCancelInstanceCommand(key).execute();
    assertEquals(ProcessInstanceState.TERMINATED, state(key));
  }

  @Test
  void anInstanceEndsAfterTheElementThatItsStartNames() {
    long key = start("order").terminateAfterElement("charge").execute().getProcessInstanceKey();
    client.newCompleteCommand(activate("charge")).execute();
    assertEquals(ProcessInstanceState.TERMINATED, state(key));
  }

  @Test
  void listenersAndAnAdHocSubProcessTakeTheirResults() {
    long key = start("steered").execute().getProcessInstanceKey();
    client.newCompleteCommand(activate("agent")).withResult(r -> r.forAdHocSubProcess().activateElement("ask")).execute();
    ActivatedJob entering = activate("entering");
    assertEquals(List.of(JobKind.EXECUTION_LISTENER, ListenerEventType.START), List.of(entering.getKind(), entering.getListenerEventType()));
    client.newCompleteCommand(entering).execute();

    var assigned = client.newAssignUserTaskCommand(task(key).getUserTaskKey()).assignee("first").send();
    ActivatedJob assigning = activate("assigning");
    assertEquals(List.of(ListenerEventType.ASSIGNING, "first"), List.of(assigning.getListenerEventType(), assigning.getUserTask().getAssignee()));
    client.newCompleteCommand(assigning).withResult(r -> r.forUserTask().correctAssignee("deputy").correctPriority(9).correctCandidateGroups(List.of("sales"))).execute();
    assigned.join();
    UserTask task = task(key);
    assertEquals(assigning.getUserTask().getUserTaskKey(), task.getUserTaskKey());
    assertEquals(List.of("deputy", 9, List.of("sales")), List.of(task.getAssignee(), task.getPriority(), task.getCandidateGroups()));
  }

  @Test
  void aWorkerWithAStreamServesAwaitedInstancesAfterAHandlerThatThrows() {
    try (var worker = client.newWorker().jobType("echo").handler((jobs, job) -> {
      if (job.getRetries() == 3 && job.getVariable("n").equals(0)) {
        throw new IllegalStateException("not yet");
      }
      jobs.newCompleteCommand(job).variable("twice", 2 * (int) job.getVariable("n")).send();
    }).streamEnabled(true).open()) {
      var results = IntStream.range(0, 12).mapToObj(n -> start("echo").variable("n", n).withResult().fetchVariables("twice").send()).toList();
      for (int n = 0; n < results.size(); n++) {
        assertEquals(Map.of("twice", 2 * n), results.get(n).join().getVariablesAsMap());
      }
    }
  }

  @Test
  void aStreamAloneGetsOldAndNewJobs() throws Exception {
    var jobs = new LinkedBlockingQueue<ActivatedJob>();
    long first = start("echo").variables(Map.of("n", 1, "other", 0)).execute().getProcessInstanceKey();
    var stream = client.newStreamJobsCommand().jobType("echo").consumer(jobs::add).workerName("stream").fetchVariables("n").send();
    ActivatedJob job = jobs.poll(60, SECONDS);
    assertEquals(List.of(first, "stream", Map.of("n", 1)), List.of(job.getProcessInstanceKey(), job.getWorker(), job.getVariablesAsMap()));
    assertEquals(start("echo").execute().getProcessInstanceKey(), jobs.poll(60, SECONDS).getProcessInstanceKey());
    stream.cancel(true);
  }

  @Test
  void clientCredentialsSignInUntilTheKeyIsRevoked() {
    String key = Server.command("key", "create", "--db", database(), "--role", "editor", "--tenant", "acme");
    refused(401, Status.Code.UNAUTHENTICATED, () -> client.newTopologyRequest().execute());
    var credentials = CredentialsProvider.newCredentialsProviderBuilder().clientId("any").clientSecret(key).audience("zeebe.camunda.io")
        .authorizationServerUrl(server.address + "/oauth/token").credentialsCachePath(folder.resolve("tokens").toString()).build();
    try (var acme = server.client().preferRestOverGrpc(protocol.equals("REST")).credentialsProvider(credentials).defaultTenantId("acme").build()) {
      var echo = acme.newDeployResourceCommand().addResourceFile(Server.model("echo.bpmn")).execute().getProcesses().get(0);
      assertEquals("acme", echo.getTenantId());
      assertNotEquals(deployed.getProcesses().get(1).getProcessDefinitionKey(), echo.getProcessDefinitionKey());
      refused(403, Status.Code.PERMISSION_DENIED, () -> acme.newBroadcastSignalCommand().signalName("shipped").tenantId("<default>").execute());
      Server.command("key", "revoke", "--db", database(), key);
      refused(401, Status.Code.UNAUTHENTICATED, () -> acme.newTopologyRequest().execute());
    }
  }

  String database() {
    return "sqlite:" + folder.resolve("mortise.db");
  }

  CreateProcessInstanceCommandStep3 start(String process) {
    return client.newCreateInstanceCommand().bpmnProcessId(process).latestVersion();
  }

  ActivatedJob activate(String type) {
    List<ActivatedJob> jobs = client.newActivateJobsCommand().jobType(type).maxJobsToActivate(5).workerName("till").execute().getJobs();
    assertEquals(1, jobs.size());
    return jobs.get(0);
  }

  ProcessInstanceState state(long key) {
    return client.newProcessInstanceGetRequest(key).execute().getState();
  }

  ElementInstance waiting(long key) {
    return only(client.newElementInstanceSearchRequest().filter(f -> f.processInstanceKey(key).state(ElementInstanceState.ACTIVE)).execute());
  }

  UserTask task(long key) {
    return only(client.newUserTaskSearchRequest().filter(f -> f.processInstanceKey(key)).execute());
  }

  /** The status also shows that the command went over the protocol under test. */
  void refused(int status, Status.Code code, Executable command) {
    ClientException e = assertThrows(ClientException.class, command);
    if (protocol.equals("REST")) {
      assertEquals(status, ((ProblemException) e).details().getStatus());
    } else {
      assertEquals(code, ((ClientStatusException) e).getStatusCode());
    }
  }

  static <T> T only(SearchResponse<T> found) {
    assertEquals(1, found.items().size());
    return found.items().get(0);
  }

  /** Asks until it is so, for what happens in the background. The test's time limit ends it. */
  static void eventually(BooleanSupplier isSo) throws InterruptedException {
    while (!isSo.getAsBoolean()) {
      Thread.sleep(20);
    }
  }
}
