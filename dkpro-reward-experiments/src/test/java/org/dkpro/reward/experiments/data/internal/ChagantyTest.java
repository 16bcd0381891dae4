package org.dkpro.reward.experiments.data.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.internal.hub.Checksum;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChagantyTest {
  private static final String SCORES =
      """
      {"07": [{"id": "07", "ref": "The ferry sailed.", "sys_name": "ml", "sys_summ": "A ▃ sailed.",
               "scores": {"overall": -0.5, "grammar": null}},
              {"id": "07", "ref": "The ferry sailed.", "sys_name": "reference", "sys_summ": "The ferry sailed.",
               "scores": {"overall": 1, "grammar": 0.5}}]}
      """;
  private static final String ARTICLES =
      """
      {"id": "03", "text": "Nobody rated this one."}
      {"id": "07", "text": "The ferry sailed at noon."}
      """;

  @TempDir Path folder;
  private HttpServer server;
  private URI source;

  @BeforeEach
  void serve() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    Map.of(
            "/repo/data/sorted_scores.json",
            SCORES,
            "/repo/data/cdm/raw_json/articles.jsonl",
            ARTICLES)
        .forEach(
            (path, text) ->
                server.createContext(
                    path,
                    exchange -> {
                      try (exchange) {
                        exchange.sendResponseHeaders(200, 0);
                        exchange.getResponseBody().write(text.getBytes(UTF_8));
                      }
                    }));
    server.start();
    source = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/repo");
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void convertsTheAuthorsFiles() throws IOException {
    assertThat(
            new Chaganty(source, checksum(SCORES), checksum(ARTICLES)).fetch(folder, Progress.NONE))
        .containsExactly(
            DocumentRecord.of(
                "07",
                "The ferry sailed at noon.",
                List.of("The ferry sailed."),
                List.of(
                    new SummaryRecord("ml", "A ▃ sailed.", Map.of("overall", -0.5)),
                    new SummaryRecord(
                        "reference",
                        "The ferry sailed.",
                        Map.of("overall", 1.0, "grammar", 0.5)))));
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void refusesOtherContentAndAMissingFile() {
    assertThatThrownBy(() -> new Chaganty(source).fetch(folder, Progress.NONE))
        .isInstanceOf(RewardException.class)
        .hasMessageContainingAll("sorted_scores.json", "checksum 3b6dd904");
    assertThatThrownBy(() -> new Chaganty(source.resolve("/other")).fetch(folder, Progress.NONE))
        .hasMessageEndingWith("HTTP 404");
    assertThat(folder).isEmptyDirectory();
  }

  private static Checksum checksum(String text) {
    return new Checksum(DigestUtils.sha256Hex(text));
  }
}
