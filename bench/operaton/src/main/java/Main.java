import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;

/**
 * Reads a request from each line of its input, runs that load on an empty database, and prints the
 * result as a line. One process serves all rounds, so that its compiled code stays warm.
 */
public final class Main {
  record Request(String url, String workload, int callers, long warmUpMs, long durationMs,
      Engine.Tuning tuning, String decision, List<Workload.Sample> samples, String placeholder) {}

  record Result(double perSecond, double p50Ms) {}

  public static void main(String[] args) {
    var json = new Gson();
    try (var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))) {
      for (var line = input.readLine(); line != null; line = input.readLine()) {
        System.out.println(json.toJson(run(json.fromJson(line, Request.class))));
      }
    } catch (Exception e) {
      e.printStackTrace();
      System.exit(1);
    }
  }

  private static Result run(Request request) throws Exception {
    try (var engine = new Engine(request.url(), request.decision(), request.tuning())) {
      var workload = new Workload(engine, request.workload(), request.samples(), request.placeholder());
      load(workload, request.callers(), request.warmUpMs());
      var result = load(workload, request.callers(), request.durationMs());
      workload.verify();
      return result;
    }
  }

  private static Result load(Workload workload, int callers, long milliseconds) throws Exception {
    long began = System.nanoTime();
    Callable<List<Long>> caller = () -> {
      var latencies = new ArrayList<Long>();
      do {
        long asked = System.nanoTime();
        workload.runOne();
        latencies.add(System.nanoTime() - asked);
      } while (System.nanoTime() - began < milliseconds * 1_000_000);
      return latencies;
    };
    var threads = Executors.newFixedThreadPool(callers);
    var done = threads.invokeAll(Collections.nCopies(callers, caller));
    long elapsed = System.nanoTime() - began;
    threads.shutdown();
    var all = new ArrayList<Long>();
    for (var latencies : done) {
      all.addAll(latencies.get());
    }
    Collections.sort(all);
    return new Result(all.size() * 1e9 / elapsed, all.get(all.size() / 2) / 1e6);
  }
}
