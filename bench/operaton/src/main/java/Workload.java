import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The callers' side of a workload, as in internal/cli/workload. */
final class Workload {
  record Sample(String variables, String shipping) {}

  /** A sample as Operaton stores it most cheaply: three plain values, and the rest as one text. */
  private record Order(String tier, double total, String details, String shipping) {}

  private final Engine engine;
  private final String name;
  private final String placeholder;
  private final String definition;
  private final List<Order> orders;
  private final AtomicLong started = new AtomicLong();
  private final Map<String, Long> expectedEnds = new ConcurrentHashMap<>();

  Workload(Engine engine, String name, List<Sample> samples, String placeholder) {
    this.engine = engine;
    this.name = name;
    this.placeholder = placeholder;
    // A start by id saves the query for the newest version.
    definition = engine.operaton.getRepositoryService().createProcessDefinitionQuery().processDefinitionKey(name).singleResult().getId();
    orders = samples.stream().map(sample -> {
      var json = JsonParser.parseString(sample.variables()).getAsJsonObject();
      return new Order(json.get("tier").getAsString(), json.get("total").getAsDouble(), json.get("order").toString(), sample.shipping());
    }).toList();
  }

  /** Takes an instance from its start to its end, and checks the result. */
  void runOne() throws Exception {
    var runtime = engine.operaton.getRuntimeService();
    long n = started.incrementAndGet();
    if (name.equals("tasks")) {
      engine.await(runtime.startProcessInstanceById(definition).getId());
      expectedEnds.merge("end", 1L, Long::sum);
      return;
    }
    var order = orders.get((int) (n % orders.size()));
    var id = "OPERATON-" + (10_000_000_000L + n);
    var instance = runtime.startProcessInstanceById(definition, id,
        Map.of("orderId", id, "tier", order.tier(), "total", order.total(), "order", order.details().replace(placeholder, id)));
    runtime.createMessageCorrelation("payment").processInstanceBusinessKey(id).setVariable("payment", "payment-" + id).correlate();
    var end = engine.await(instance.getId());
    expect("the end of " + id, end.event(), order.shipping());
    expect("the shipping of " + id, end.variables().get("shipping"), order.shipping());
    for (var result : List.of("payment", "reservation", "invoice", "parcel")) {
      expect(result, end.variables().get(result), result + "-" + id);
    }
    expectedEnds.merge(order.shipping(), 1L, Long::sum);
  }

  /** Checks in the database that every instance has ended where it should. */
  void verify() {
    var history = engine.operaton.getHistoryService();
    expect("the count of active instances", engine.operaton.getRuntimeService().createProcessInstanceQuery().count(), 0L);
    expect("the count of completed instances", history.createHistoricProcessInstanceQuery().completed().count(), started.get());
    expectedEnds.forEach((end, count) ->
        expect("the count of ends at " + end, history.createHistoricActivityInstanceQuery().activityId(end).finished().count(), count));
  }

  private static void expect(String what, Object got, Object want) {
    if (!want.equals(got)) {
      throw new IllegalStateException(what + " is " + got + ", and should be " + want);
    }
  }
}
