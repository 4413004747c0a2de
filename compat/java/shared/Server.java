package compat;

import io.camunda.client.CamundaClient;
import io.camunda.client.CamundaClientBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The real binary on a free port. It ends with this JVM at the latest. */
final class Server implements AutoCloseable {
  private static final Path ROOT = Path.of(System.getProperty("mortise.root")).normalize();
  private static final String BINARY = System.getenv().getOrDefault("MORTISE_BINARY", ROOT.resolve("mortise").toString());

  private final Process process;
  final URI address;

  Server(String... flags) {
    List<String> arguments = new ArrayList<>(List.of("serve", "--listen", "127.0.0.1:0", "--log-level", "error"));
    arguments.addAll(List.of(flags));
    process = run(arguments);
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    address = URI.create(firstLine(process).replace("listening on ", ""));
  }

  /** Runs a command of the binary, and returns the first line that it prints. */
  static String command(String... arguments) {
    return firstLine(run(List.of(arguments)));
  }

  static String model(String name) {
    return ROOT.resolve("internal/api/camunda/rest/testdata").resolve(name).toString();
  }

  /** The requests may wait long, for a machine that is busy. */
  CamundaClientBuilder client() {
    return CamundaClient.newClientBuilder().restAddress(address).grpcAddress(address).defaultRequestTimeout(Duration.ofSeconds(60));
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private static Process run(List<String> arguments) {
    List<String> command = new ArrayList<>(arguments);
    command.add(0, BINARY);
    try {
      return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String firstLine(Process process) {
    return process.inputReader().lines().findFirst().orElseThrow(() -> new IllegalStateException(BINARY + " printed nothing"));
  }
}
