package org.dkpro.reward.cli.internal.web;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dkpro.reward.cli.Main;

/** {@code serve} or {@code rate}, running on a free port until it is closed. */
public final class RunningCommand implements AutoCloseable {
  private static final Pattern ADDRESS = Pattern.compile("Listening on (\\S+) ");

  private final CompletableFuture<URI> address = new CompletableFuture<>();
  private final Thread thread;
  private final StringWriter log =
      new StringWriter() {
        @Override
        public void flush() {
          Matcher found = ADDRESS.matcher(toString());
          if (found.find()) {
            address.complete(URI.create(found.group(1)));
          }
        }
      };

  public RunningCommand(Object... args) {
    String[] all =
        Stream.concat(Stream.of(args), Stream.of("--port=0"))
            .map(Object::toString)
            .toArray(String[]::new);
    thread =
        new Thread(
            () -> {
              int status = Main.run(new PrintWriter(log), new PrintWriter(log), all);
              address.completeExceptionally(new AssertionError("exit " + status + ": " + log));
            });
    thread.start();
    address.orTimeout(5, MINUTES).join();
  }

  public Client client() {
    return new Client(address.join());
  }

  public String log() {
    return log.toString();
  }

  @Override
  public void close() throws InterruptedException {
    thread.interrupt();
    thread.join();
  }
}
