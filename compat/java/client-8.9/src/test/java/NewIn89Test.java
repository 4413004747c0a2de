package compat;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.camunda.client.api.command.ClientException;
import io.camunda.client.api.command.enums.TenantFilter;
import io.camunda.client.api.search.enums.ElementInstanceState;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the client of 8.8 cannot ask for. */
class NewIn89Test {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void businessIdsAssignedTenantsAndMoves(boolean rest) {
    try (var server = new Server("--db", "sqlite::memory:"); var client = server.client().preferRestOverGrpc(rest).build()) {
      client.newDeployResourceCommand().addResourceFile(Server.model("order.bpmn")).tenantId("acme").execute();
      var start = client.newCreateInstanceCommand().bpmnProcessId("order").latestVersion().businessId("o-1").tenantId("acme");
      var started = start.execute();
      long key = started.getProcessInstanceKey();
      assertEquals("o-1", started.getBusinessId());
      assertTrue(assertThrows(ClientException.class, start::execute).getMessage().contains("the business id \"o-1\""));

      var jobs = client.newActivateJobsCommand().jobType("charge").maxJobsToActivate(5).tenantFilter(TenantFilter.ASSIGNED).execute().getJobs();
      assertEquals("acme", jobs.get(0).getTenantId());

      client.newModifyProcessInstanceCommand(key).moveElements("charge", "shipment").execute();
      var waiting = client.newElementInstanceSearchRequest().filter(f -> f.processInstanceKey(key).state(ElementInstanceState.ACTIVE)).execute();
      assertEquals("shipment", ClientTest.only(waiting).getElementId());
    }
  }
}
