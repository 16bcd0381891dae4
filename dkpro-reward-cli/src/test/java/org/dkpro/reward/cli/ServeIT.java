package org.dkpro.reward.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.dkpro.reward.cli.internal.web.Client;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
@DisabledOnOs(OS.WINDOWS)
class ServeIT {
  @Test
  void sigtermLetsTheRealCheckerFinishItsRequest(@TempDir Path folder) throws Exception {
    Process server =
        Launcher.in(folder, Launcher.SCRIPT, "serve", "--port=0", "--no-cache", "--threads=1")
            .start();
    try (BufferedReader log = server.errorReader()) {
      String listening =
          log.lines().filter(line -> line.startsWith("Listening")).findFirst().orElseThrow();
      Client client = new Client(URI.create(listening.split(" ", -1)[2]));
      List<String> claims =
          IntStream.range(0, 30)
              .mapToObj(i -> "\"The boat" + " and the pier".repeat(i) + " will shut down.\"")
              .toList();
      var answer =
          client.postLater(
              "/v1/score",
              "{\"text\": \"The ferry stops in May.\", \"summaries\": " + claims + "}");
      while (!client.get("/health").body().contains("\"working\":1")) {
        Thread.sleep(10);
      }

      server.toHandle().destroy();

      assertThat(Client.json(answer.join())).hasSize(30).allMatch(line -> line.has("reward"));
      assertThat(server.waitFor()).isZero();
    } finally {
      server.destroyForcibly();
    }
  }
}
