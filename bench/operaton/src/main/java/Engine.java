import com.zaxxer.hikari.HikariDataSource;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.operaton.bpm.engine.ProcessEngine;
import org.operaton.bpm.engine.delegate.DelegateExecution;
import org.operaton.bpm.engine.delegate.ExecutionListener;
import org.operaton.bpm.engine.delegate.JavaDelegate;
import org.operaton.bpm.engine.impl.cfg.StandaloneProcessEngineConfiguration;
import org.operaton.bpm.engine.impl.cfg.TransactionState;
import org.operaton.bpm.engine.impl.context.Context;
import org.operaton.bpm.engine.impl.jobexecutor.DefaultJobExecutor;
import org.operaton.bpm.engine.impl.persistence.StrongUuidGenerator;

/** An embedded Operaton with its default history, and with the workloads deployed. */
final class Engine implements AutoCloseable {
  /** The sizes of the pool and of the job executor. */
  record Tuning(int connections, int threads, int jobsPerAcquisition) {}

  /** Where an instance ended, and with which variables. */
  record End(String event, Map<String, Object> variables) {}

  final ProcessEngine operaton;
  private final HikariDataSource pool = new HikariDataSource();
  private final Map<String, CompletableFuture<End>> ends = new ConcurrentHashMap<>();

  Engine(String url, String decision, Tuning tuning) {
    pool.setJdbcUrl(url);
    pool.setMaximumPoolSize(tuning.connections());
    pool.setAutoCommit(false);

    // A commit that creates a job wakes the executor, and an instance's next job stays on its thread.
    var executor = new DefaultJobExecutor();
    executor.setCorePoolSize(tuning.threads());
    executor.setMaxPoolSize(tuning.threads());
    executor.setQueueSize(1024);
    executor.setMaxJobsPerAcquisition(tuning.jobsPerAcquisition());
    executor.setWaitTimeInMillis(10);
    executor.setMaxWait(10);

    var config = new StandaloneProcessEngineConfiguration();
    config.setDataSource(pool);
    config.setDatabaseSchemaUpdate("true");
    config.setIdGenerator(new StrongUuidGenerator());
    config.setEnforceHistoryTimeToLive(false);
    config.setJobExecutor(executor);
    config.setJobExecutorActivate(true);
    config.setBeans(Map.of(
        "nothing", (JavaDelegate) execution -> {},
        "reserve", answer("reservation"), "bill", answer("invoice"), "ship", answer("parcel"),
        "ended", (ExecutionListener) this::ended));
    operaton = config.buildProcessEngine();
    operaton.getRepositoryService().createDeployment()
        .addClasspathResource("workloads.bpmn").addString("shipping.dmn", decision).deploy();
  }

  private static JavaDelegate answer(String result) {
    return execution -> execution.setVariable(result, result + "-" + execution.getVariable("orderId"));
  }

  /** Tells the caller once the end is committed, so that nobody polls for it. */
  private void ended(DelegateExecution execution) {
    var id = execution.getProcessInstanceId();
    var end = new End(execution.getCurrentActivityId(), execution.getBusinessKey() == null ? Map.of() : execution.getVariables());
    Context.getCommandContext().getTransactionContext()
        .addTransactionListener(TransactionState.COMMITTED, context -> endOf(id).complete(end));
  }

  private CompletableFuture<End> endOf(String instance) {
    return ends.computeIfAbsent(instance, id -> new CompletableFuture<>());
  }

  End await(String instance) throws Exception {
    var end = endOf(instance).get(1, TimeUnit.MINUTES);
    ends.remove(instance);
    return end;
  }

  @Override
  public void close() {
    operaton.close();
    pool.close();
  }
}
