package compat;

import io.camunda.client.annotation.Deployment;
import io.camunda.client.annotation.JobWorker;
import io.camunda.client.annotation.Variable;
import io.camunda.client.api.response.ActivatedJob;
import io.camunda.client.exception.CamundaError;
import java.util.Map;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** An application as its authors would write it for Camunda. */
@SpringBootApplication
@Deployment(resources = {"classpath:reminder.bpmn", "file:../../../internal/api/camunda/rest/testdata/order.bpmn"})
public class Shop {
  @JobWorker
  public Map<String, Object> charge(ActivatedJob job, @Variable String card) {
    return switch (card) {
      case "empty" -> throw CamundaError.bpmnError("DECLINED", "no funds");
      case "broken" -> throw new IllegalStateException("the bank is closed");
      default -> Map.of("currency", job.getCustomHeaders().get("currency"));
    };
  }
}
